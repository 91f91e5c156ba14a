"""The commands that make, release and grade a course."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from iriskit.commands.terminal import say
from iriskit.problem import Problem

if TYPE_CHECKING:
    from iriskit.course.assignment import Assignment
    from iriskit.course.folders import Course

Assignments = Annotated[
    list[str] | None, typer.Argument(metavar="[ASSIGNMENT]...", help="By default, all of them.")
]


def demo(
    folder: Annotated[Path | None, typer.Argument(metavar="[DIR]", help="A new folder.")] = None,
) -> None:
    """Release a scratch course and grade a synthetic class."""
    import tempfile

    from iriskit.course.folders import open_course
    from iriskit.feedback.pages import page_path
    from iriskit.sandbox.warm import why_unconfinable
    from iriskit.starter import write_course
    from iriskit.synthetic import SHOWCASE, hand_in

    folder = folder or Path(tempfile.mkdtemp(prefix="iriskit-demo-"))
    write_course(folder)
    course = _unconfined(open_course(folder), bool(why_unconfinable()))
    assignments = _release(course, [])
    for assignment in assignments:
        hand_in(course, assignment)
    _grade(course, [])
    _report(course, [])
    shown = assignments[len(assignments) // 3]
    say(f"A feedback page to open: {page_path(course, shown, SHOWCASE)}")


def init(folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder.")]) -> None:
    """Write a fresh copy of the course."""
    from iriskit.starter import write_course

    write_course(folder)
    say(f"The course is in {folder}. Change to that folder and run `iriskit release`.")


def release(assignments: Assignments = None) -> None:
    """Prove assignments sound, then write them to release/."""
    _release(_here(), assignments or [])


def grade(
    assignments: Assignments = None,
    student: Annotated[str, typer.Option(metavar="ID", help="Only this student.")] = "*",
    force: Annotated[bool, typer.Option("--force", help="Also what has not changed.")] = False,
    workers: Annotated[int | None, typer.Option(min=1, help="By default, one a core.")] = None,
    unconfined: Annotated[
        bool, typer.Option("--unconfined", help="Run student code with all of your own rights.")
    ] = False,
) -> None:
    """Grade submitted/, fill the gradebook and write feedback."""
    _grade(_unconfined(_here(), unconfined), assignments or [], student, force, workers)


def report(assignments: Assignments = None) -> None:
    """Write one page on what the class got wrong."""
    _report(_here(), assignments or [])


def _here() -> "Course":
    from iriskit.course.folders import open_course

    return open_course(Path.cwd())


def _unconfined(course: "Course", wanted: bool) -> "Course":
    return replace(course, settings=replace(course.settings, unconfined=True)) if wanted else course


def _release(course: "Course", names: list[str]) -> "list[Assignment]":
    from iriskit.release import publishing

    released = publishing.release(course, names)
    for note in released.notes:
        say(note)
    if released.refusals:
        raise Problem(released.refusal)
    return released.assignments


def _grade(
    course: "Course",
    names: list[str],
    student: str = "*",
    force: bool = False,
    workers: int | None = None,
) -> None:
    from iriskit.commands.summary import progress_bar, say_marks
    from iriskit.grading.classes import grade_classes

    with progress_bar() as progress:
        graded = grade_classes(course, names, student, force, workers, progress)
    for assignment, everyone in graded.classes:
        say_marks(assignment, everyone)
    if graded.classes:
        where = course.shown(course.folder("feedback", "ASSIGNMENT", "STUDENT"))
        say(f"\nGraded {graded.ran} new or changed. Feedback is in {where}.")
    if graded.faults:
        raise Problem("\n".join(graded.faults))


def _report(course: "Course", names: list[str]) -> None:
    from iriskit.feedback.report import write_report

    say(f"The class report: {write_report(course, names)}")
