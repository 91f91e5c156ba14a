"""A pattern is an expectation that more than one result can meet."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, ClassVar


@dataclass(frozen=True)
class Complaint:
    """One thing wrong with a result.

    Two results are wrong in the same way when `kind` and `evidence` agree, which is how a known
    mistake is recognised however it was written.
    """

    kind: str
    message: str
    evidence: Any = None


@dataclass(frozen=True)
class Tolerance:
    relative: float = 1e-9
    absolute: float = 1e-12


class Pattern:
    """Base of dataclasses whose fields are data, so that they can be stored and shipped.

    A pattern is rebuilt from its stored fields before use: by then an array has become a list.
    """

    named: ClassVar[dict[str, type[Pattern]]] = {}

    def __init_subclass__(cls) -> None:
        Pattern.named[cls.__name__] = cls

    def complaints(self, got: Any, tolerance: Tolerance) -> list[Complaint]:
        raise NotImplementedError

    def __str__(self) -> str:
        """What is expected, as a phrase for the student."""
        raise NotImplementedError


def revive(expected: Any) -> Pattern | None:
    """The pattern that a stored expectation stands for, if it is one."""
    if isinstance(expected, dict) and expected.get("$") == "pattern":
        return Pattern.named[expected["name"]](**expected["fields"])
    return None
