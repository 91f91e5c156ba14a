"""Where each student stands: the autograder's result, with a marker's work and any penalty."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from iriskit.result import Result, Verdict

# Only "marked" has a total. "ungraded" is work that `grade` has not seen in its present form.
Status = Literal["marked", "unmarked", "unreadable", "failed", "ungraded", "missing"]


@dataclass(frozen=True)
class Student:
    id: str
    name: str = ""
    email: str = ""


@dataclass(frozen=True)
class Mark:
    notebook: str
    verdict: Verdict
    points: float | None  # None: waiting for a marker
    by_hand: bool = False
    comment: str = ""
    review: str = ""  # why a marker must look again

    @property
    def is_settled(self) -> bool:
        return self.points is not None and not self.review


@dataclass(frozen=True)
class Standing:
    student: Student
    status: Status
    reason: str = ""
    result: Result | None = None
    marks: list[Mark] = field(default_factory=list)
    handed_in: datetime | None = None  # UTC
    late_days: int = 0
    late_percent: float = 0
    notes: list[str] = field(default_factory=list)  # for the instructor
    before: float | None = None  # the earned points, if this run has just moved them

    @property
    def earned(self) -> float:
        """The points settled so far, before any penalty."""
        return sum(mark.points or 0 for mark in self.marks if mark.is_settled)

    @property
    def penalty(self) -> float:
        return round(self.earned * self.late_percent / 100, 4)

    @property
    def so_far(self) -> float:
        return round(self.earned - self.penalty, 4)

    @property
    def total(self) -> float | None:
        return self.so_far if self.status == "marked" else None

    @property
    def waiting(self) -> list[Mark]:
        return [mark for mark in self.marks if not mark.is_settled]


def points(value: float) -> str:
    return f"{round(value, 2):g}"
