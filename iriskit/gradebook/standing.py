"""Where each student stands: the autograder's result, with a marker's work and any penalty."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from iriskit.judging.result import REFUSED, Result, Verdict, points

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

    @property
    def success(self) -> Literal["full", "part", "none", "blank", "waiting"]:
        if not self.is_settled:
            return "waiting"
        if self.points:
            return "full" if self.points >= self.verdict.maximum else "part"
        outcomes: dict[str, Literal["full", "blank"]] = {"right": "full", "unanswered": "blank"}
        return outcomes.get(self.verdict.outcome, "none") if not self.by_hand else "none"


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
    wants_time: bool = False  # may be late, by a time that nobody has given
    notes: list[str] = field(default_factory=list)  # for the instructor
    before: float | None = None  # the earned points, if this run has just moved them

    @property
    def earned(self) -> float:
        """The points settled so far, before any penalty."""
        return sum(mark.points or 0 for mark in self.marks if mark.is_settled)

    @property
    def on_tests(self) -> float:
        return sum(mark.points or 0 for mark in self.marks if mark.verdict.is_test)

    @property
    def penalty(self) -> float:
        return late_penalty(self.earned, self.late_percent)

    @property
    def so_far(self) -> float:
        return round(self.earned - self.penalty, 4)

    @property
    def total(self) -> float | None:
        return self.so_far if self.status == "marked" and not self.wants_time else None

    @property
    def waiting(self) -> list[Mark]:
        return [mark for mark in self.marks if not mark.is_settled]

    @property
    def obstacles(self) -> list[str]:
        """Points that may have been lost only because the code was run here."""
        verdicts = [mark.verdict for mark in self.marks if mark.verdict.outcome == "wrong"]
        found = [f"{verdict.title}: {verdict.obstacle}" for verdict in verdicts if verdict.obstacle]
        notebooks = self.result.notebooks if self.result and verdicts else []
        if any("(PermissionError" in repair for one in notebooks for repair in one.repairs):
            found.append(f"a statement was skipped: {REFUSED}")
        return found

    @property
    def remarks(self) -> list[str]:
        """Why the instructor might look at this student."""
        remarks = [f"{self.status}: {self.reason}"] if self.reason else []
        if unmarked := sum(not mark.review for mark in self.waiting):
            remarks.append(f"{unmarked} not marked yet")
        for mark in self.marks:
            if mark.review:
                remarks.append(f"review {mark.verdict.cell}: {mark.review}")
            elif mark.verdict.outcome == "limit":
                remarks.append(f"{mark.verdict.title} was stopped at a limit")
        remarks += self.obstacles
        if self.late_days:
            remarks.append(f"{self.late_days} d late, −{points(self.late_percent)}%")
        return remarks + self.notes


def late_penalty(earned: float, percent: float) -> float:
    return round(earned * percent / 100, 4)
