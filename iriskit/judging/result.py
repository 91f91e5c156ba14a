"""What grading one submission found. Everything after grading reads this, and nothing else."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

from iriskit import storage
from iriskit.checks.explanation import Explanation
from iriskit.course.assignment import Assignment
from iriskit.course.folders import Course
from iriskit.rebuild.files import Submission

RESULT_FILE = "result.json"
PICTURES_FILE = "pictures.json"
REFUSED = "the sandbox refused it something; see c.Iriskit.allow_processes and readable"

Outcome = Literal["right", "wrong", "unanswered", "limit", "manual"]


@dataclass(frozen=True)
class Verdict:
    """One marked cell."""

    cell: str  # its grade_id
    title: str
    outcome: Outcome
    points: float | None  # None when a person must mark it
    maximum: float
    answer: str = ""  # the student's code or text
    checks: list[tuple[str, bool]] = field(default_factory=list)
    explanation: Explanation | None = None
    followed: list[str] = field(default_factory=list)  # earlier answers replaced by the model's
    signature: str = ""  # equal for answers with the same wrong results
    is_test: bool = True

    @property
    def obstacle(self) -> str:
        """For the instructor, if the answer may have failed only for being run here."""
        error = self.explanation.error if self.explanation else None
        if error and error.kind == "ModuleNotFoundError":
            return f"{error.message}; install it and grade with --force"
        return REFUSED if error and error.kind == "PermissionError" else ""


@dataclass(frozen=True)
class NotebookResult:
    name: str
    file: str  # as submitted; "" if this notebook was not handed in
    verdicts: list[Verdict]
    repairs: list[str] = field(default_factory=list)
    untouched: list[str] = field(default_factory=list)  # answer cells that are still the stub


@dataclass(frozen=True)
class Result:
    fingerprint: str
    status: Literal["graded", "unreadable", "failed"]  # failed: our fault or the test's
    reason: str = ""
    notebooks: list[NotebookResult] = field(default_factory=list)
    version: Literal[1] = 1

    @cached_property
    def verdicts(self) -> dict[tuple[str, str], Verdict]:
        return {(n.name, verdict.cell): verdict for n in self.notebooks for verdict in n.verdicts}


def fingerprint(assignment: Assignment, submission: Submission) -> str:
    return storage.digest(assignment.digest, submission.digest)


def current_result(
    course: Course, assignment: Assignment, student: str, submission: Submission
) -> Result | None:
    """The stored result, unless something that it depends on has changed."""
    folder = course.folder("autograded", assignment.name, student)
    result = storage.load(folder / RESULT_FILE, Result)
    return result if result and result.fingerprint == fingerprint(assignment, submission) else None


def load_pictures(folder: Path) -> dict[str, dict[str, str]]:
    """The student's plots as base64 PNGs, by notebook and then by cell."""
    return storage.load(folder / PICTURES_FILE, dict[str, dict[str, str]]) or {}


def points(value: float) -> str:
    return f"{round(value, 2):g}"
