"""Make nbgrader's own commands and the formgrader's buttons use this engine.

nbgrader's preprocessors run too late for that: by then it has skipped renamed files, followed
links and deleted the old release. So `start` is rebound on three converters, and hands back to
nbgrader for any course that has not asked.
"""

import os
import sqlite3
import sys
import sysconfig
from collections.abc import Callable
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any

from iriskit.course.folders import Course, open_course
from iriskit.problem import Problem

_COURSES: set[Path] = set()
_OVERRIDABLE = ["db_url", "course_id", "student_id_exclude", "directory_structure"]
_OVERRIDABLE += [
    f"{s}_directory" for s in ("source", "release", "submitted", "autograded", "feedback")
]


def use_iriskit(config_file: str) -> None:
    """Call from a course's `nbgrader_config.py`, with `__file__`."""
    _COURSES.add(Path(config_file).resolve().parent)
    if "nbgrader.converters" in sys.modules:  # `iriskit` reads the file too, without nbgrader
        _rebind()


@cache
def _rebind() -> None:
    from nbgrader import converters
    from sqlalchemy import Engine, event

    _route(converters.GenerateAssignment, _release)
    _route(converters.Autograde, _grade)
    _route(converters.GenerateFeedback, _feedback)
    event.listen(Engine, "connect", _wait_for_locks)
    # nbgrader runs `alembic` from the PATH to create a gradebook.
    os.environ["PATH"] = os.environ.get("PATH", "") + os.pathsep + sysconfig.get_path("scripts")


def _wait_for_locks(connection: Any, _: Any) -> None:
    from iriskit.gradebook.connection import LOCK_SECONDS

    if isinstance(connection, sqlite3.Connection):
        connection.execute(f"PRAGMA busy_timeout = {LOCK_SECONDS * 1000}")


def _route(converter: Any, action: Callable[[Any, Course, list[str]], None]) -> None:
    from nbgrader.converters import NbGraderException

    stock = converter.start

    def start(self: Any) -> None:
        if Path(self.coursedir.root).resolve() not in _COURSES:
            return stock(self)
        try:
            course, wanted = _course_of(self.coursedir), self.coursedir.assignment_id
            names = [name for name in course.assignments() if fnmatchcase(name, wanted)]
            return action(self, course, names or [wanted])
        except Problem as problem:
            self.log.error("%s", problem)
            raise NbGraderException(str(problem)) from None

    converter.start = start


def _course_of(coursedir: Any) -> Course:
    """The course, with whatever nbgrader's command line says of its folders."""
    course = open_course(Path(coursedir.root))
    course.config.CourseDirectory.update({name: getattr(coursedir, name) for name in _OVERRIDABLE})
    return course


def _release(converter: Any, course: Course, names: list[str]) -> None:
    from iriskit.release.publishing import release

    released = release(course, names, record=not converter.no_database)
    for note in released.notes:
        converter.log.info("%s", note)
    if released.refusals:
        raise Problem(released.refusal)


def _grade(converter: Any, course: Course, names: list[str]) -> None:
    from iriskit.grading import grade
    from iriskit.standing import points

    wanted = converter.coursedir.student_id
    graded = grade(course, names, wanted, converter.force)
    for assignment, everyone in graded.classes:
        for one in everyone:
            if one.result and wanted in ("*", one.student.id):
                mark = [f"{points(one.on_tests)} on the tests"] if one.marks else []
                line = f"{assignment.name}, {one.student.id}: {'; '.join(mark + one.remarks)}"
                (converter.log.info if one.marks else converter.log.warning)("%s", line)
                if wanted != "*" and not one.marks:
                    raise Problem(line)
    if graded.faults:
        raise Problem("\n".join(graded.faults))


def _feedback(converter: Any, course: Course, names: list[str]) -> None:
    from iriskit.feedback.pages import write_feedback
    from iriskit.marking import standings
    from iriskit.release.prepared import prepare

    with course.lock():
        for assignment in prepare(course, course.assignments(names)):
            everyone = standings(course, assignment)
            write_feedback(course, assignment, everyone)
            if waiting := [one.student.id for one in everyone if one.status == "ungraded"]:
                converter.log.warning("Autograde these first: %s", ", ".join(waiting))
            converter.log.info("The feedback on %s is up to date.", assignment.name)
