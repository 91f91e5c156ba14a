"""The catalogue of known mistakes, kept on the reference function that each gets wrong."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from iriskit.checks.diagnosis import Call

Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class Mistake:
    function: Callable[..., Any]
    hint: str
    spotted_by: Callable[[list[Call]], bool] | None


def mistake(
    reference: Callable[..., Any], hint: str, spotted_by: Callable[[list[Call]], bool] | None = None
) -> Callable[[Function], Function]:
    """Mark a function as a wrong version of `reference`.

    An answer that gives the same wrong results gets the hint. For a mistake with many possible
    results, `spotted_by` recognises the rest from an answer's calls.
    """
    if not callable(reference):
        raise TypeError(f"@mistake takes the reference function itself, not {reference!r}")

    def register(function: Function) -> Function:
        vars(reference).setdefault("mistakes", []).append(Mistake(function, hint, spotted_by))
        return function

    return register


def mistakes_of(reference: Callable[..., Any]) -> list[Mistake]:
    return getattr(reference, "mistakes", [])
