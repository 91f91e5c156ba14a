"""A question as data: its cases, what each should give, and how known mistakes go wrong."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from .calling import Outcome
from .cases import Case, Code
from .compare import complaints
from .patterns import Complaint, Tolerance

EXAMPLE = -1


@dataclass(frozen=True)
class Trial:
    check: int  # which of the question's checks it counts for, or EXAMPLE
    case: Case
    expected: Any
    tolerance: Tolerance
    mistaken: list[list[Complaint]]  # for each known mistake, how it goes wrong here

    def complaints(self, outcome: Outcome) -> list[Complaint]:
        if outcome.error:
            return [Complaint("error", outcome.error.meaning, outcome.error.kind)]
        return complaints(self.expected, outcome.value, self.tolerance)


@dataclass(frozen=True)
class KnownMistake:
    name: str
    hint: str
    code: Code | None = None  # nearly the answer, so never shipped
    spotter: Code | None = None


@dataclass(frozen=True)
class Question:
    name: str
    draws: bool
    checks: list[str]
    trials: list[Trial]
    mistakes: list[KnownMistake]


@dataclass(frozen=True)
class Attempt:
    """A trial, and how an answer fared on it."""

    trial: Trial
    outcome: Outcome
    complaints: list[Complaint]

    @classmethod
    def of(cls, trial: Trial, outcome: Outcome) -> Attempt:
        return cls(trial, outcome, trial.complaints(outcome))
