"""`iriskit report`: what the class got wrong, and who needs a person."""

import os
import statistics
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from iriskit import storage
from iriskit.course.assignment import Assignment
from iriskit.course.folders import Course
from iriskit.feedback.pages import page_path, write_feedback
from iriskit.feedback.rendering import render
from iriskit.gradebook.standing import Mark, Standing
from iriskit.judging.result import Verdict
from iriskit.marking import standings
from iriskit.problem import Problem
from iriskit.release.prepared import prepare

_BANDS = 10


@dataclass(frozen=True)
class Group:
    """Students who went wrong in the same way."""

    example: Mark
    students: list[str]


@dataclass(frozen=True)
class Success:
    mark: Mark
    counts: Counter[str]  # full, part, none, blank, waiting


@dataclass(frozen=True)
class ClassReport:
    assignment: Assignment
    everyone: list[Standing]
    graded: list[Standing]
    on_tests_alone: bool  # until every written answer is marked
    out_of: float
    scores: list[float]
    questions: list[Success]
    known: list[Group]
    unknown: list[Group]
    links: dict[str, str]

    @property
    def median(self) -> float:
        return statistics.median(self.scores)

    @property
    def bands(self) -> list[int]:
        """How many scored in each tenth of the maximum."""
        counts = Counter(min(int(_BANDS * s / (self.out_of or 1)), _BANDS - 1) for s in self.scores)
        return [counts[band] for band in range(_BANDS)]

    @property
    def attention(self) -> dict[str, list[Standing]]:
        """Students by what a person must do about them, the most pressing first."""
        lists: dict[str, list[Standing]] = {
            "Grading failed": [s for s in self.everyone if s.status == "failed"],
            "Unreadable": [s for s in self.everyone if s.status == "unreadable"],
            "Not graded yet": [s for s in self.everyone if s.status == "ungraded"],
            "Timed out, or stopped at another limit": [
                s for s in self.graded if any(m.verdict.outcome == "limit" for m in s.marks)
            ],
            "To review": [
                s
                for s in self.everyone
                if s.notes or s.obstacles or any(mark.review for mark in s.marks)
            ],
            "Missing": [s for s in self.everyone if s.status == "missing"],
            "Written answers to mark": [
                s for s in self.graded if any(not mark.review for mark in s.waiting)
            ],
        }
        return {title: people for title, people in lists.items() if people}


def write_report(course: Course, names: Iterable[str]) -> Path:
    asked = course.assignments(names) if (names := list(names)) else []
    path = course.root / "reports" / f"{asked[0] if len(asked) == 1 else 'course'}.html"
    wanted = asked or [name for name in course.assignments() if course.students("submitted", name)]
    if not wanted:
        raise Problem(
            "Nothing has been handed in yet. Use `iriskit collect`, then `iriskit grade`."
        )
    reports = []
    with course.lock():
        for assignment in prepare(course, wanted):
            everyone = standings(course, assignment)
            write_feedback(course, assignment, everyone)
            links = {
                one.student.id: _link(page_path(course, assignment, one.student.id), path)
                for one in everyone
                if one.result
            }
            reports.append(_summarise(assignment, everyone, links))
        storage.write(path, render("report.html", reports=reports))
    return path


def _link(page: Path, report: Path) -> str:
    return quote(os.path.relpath(page, report.parent), errors="replace")


def _summarise(
    assignment: Assignment, everyone: list[Standing], links: dict[str, str]
) -> ClassReport:
    graded = [standing for standing in everyone if standing.marks]
    tests_alone = any(standing.total is None for standing in graded)
    tests = [cell for n in assignment.notebooks for cell in n.cells if cell.role == "test"]
    return ClassReport(
        assignment,
        everyone,
        graded,
        tests_alone,
        sum(cell.points for cell in tests) if tests_alone else assignment.maximum,
        [standing.on_tests if tests_alone else standing.so_far for standing in graded],
        [
            Success(marks[0], Counter(mark.success for mark in marks))
            for marks in zip(*(s.marks for s in graded))
        ],
        _groups(graded, _known, fewest=1),
        _groups(graded, _unknown, fewest=2),
        links,
    )


def _known(verdict: Verdict) -> str:
    found = verdict.explanation
    return found.hint if found and found.mistake else ""


def _unknown(verdict: Verdict) -> str:
    return "" if _known(verdict) or verdict.followed else verdict.signature


def _groups(graded: list[Standing], way: Callable[[Verdict], str], fewest: int) -> list[Group]:
    groups: dict[Hashable, Group] = {}
    for standing in graded:
        for mark in standing.marks:
            if key := way(mark.verdict):
                group = groups.setdefault((mark.notebook, mark.verdict.cell, key), Group(mark, []))
                group.students.append(standing.student.id)
    shared = [group for group in groups.values() if len(group.students) >= fewest]
    return sorted(shared, key=lambda group: -len(group.students))
