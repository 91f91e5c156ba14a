"""`iriskit grade`: submissions to results, results to the gradebook, and both to feedback."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase

from iriskit.course.assignment import Assignment
from iriskit.course.folders import Course
from iriskit.feedback.pages import write_feedback
from iriskit.gradebook.standing import Standing
from iriskit.judging.result import current_result
from iriskit.marking import standings
from iriskit.problem import Problem, suggestion
from iriskit.rebuild.files import read_submission
from iriskit.release.prepared import prepare_each


@dataclass(frozen=True)
class GradedClass:
    classes: list[tuple[Assignment, list[Standing]]]
    ran: int
    problems: list[str]  # assignments that could not be graded

    @property
    def faults(self) -> list[str]:
        """What the instructor must put right before everyone can have a mark."""
        return [f"{problem} That assignment was not graded." for problem in self.problems] + [
            f"{assignment.name}, {one.student.id}: {one.reason}"
            for assignment, everyone in self.classes
            for one in everyone
            if one.status == "failed"
        ]


def grade_classes(
    course: Course,
    names: Iterable[str],
    student: str = "*",
    force: bool = False,
    workers: int | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> GradedClass:
    with course.lock():
        chosen = _chosen(course, list(names), student)
        assignments, problems = prepare_each(course, chosen)
        jobs = [
            (assignment, name)
            for assignment in assignments
            for name in chosen[assignment.name]
            if force or _is_pending(course, assignment, name)
        ]
        if jobs:
            from iriskit.grading.batch import (
                grade_batch,  # a run with nothing new is spared the import
            )

            grade_batch(course, jobs, workers, progress)
        classes = []
        for assignment in assignments:
            shown = standings(course, assignment, () if student == "*" else chosen[assignment.name])
            write_feedback(course, assignment, shown)
            classes.append((assignment, shown))
    return GradedClass(classes, len(jobs), problems)


def _chosen(course: Course, names: list[str], student: str) -> dict[str, list[str]]:
    everyone = {name: course.students("submitted", name) for name in course.assignments(names)}
    chosen = {
        name: matching
        for name, students in everyone.items()
        if (
            matching := [s for s in students if s == student]
            or [s for s in students if fnmatchcase(s, student)]
        )
    }
    known = sorted({name for students in everyone.values() for name in students})
    if known and not chosen:
        raise Problem(f"{student!r} has handed nothing in. {suggestion(student, known)}")
    if not chosen:
        folder = course.shown(
            course.folder("submitted", names[0] if names else "ASSIGNMENT", "STUDENT")
        )
        raise Problem(f"There is nothing to grade in {folder}. Use `iriskit collect` first.")
    return chosen


def _is_pending(course: Course, assignment: Assignment, student: str) -> bool:
    submission = read_submission(course, assignment.name, student)
    result = current_result(course, assignment, student, submission)
    return result is None or result.status == "failed"
