"""Make nbgrader's own commands and the formgrader's buttons use this engine.

nbgrader's preprocessors run too late for that: by then it has skipped renamed files, followed
links and deleted the old release. So `start` is rebound on three converters, and hands back to
nbgrader for any course that has not asked. Two steps of the exchange are guarded the same way.
"""

import os
import sqlite3
import sys
import sysconfig
from collections.abc import Callable
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any

from iriskit.binding import converters as ours
from iriskit.binding import exchange as guards
from iriskit.course.folders import Course, open_course
from iriskit.problem import Problem

_COURSES: set[Path] = set()
_OVERRIDABLE = ["db_url", "course_id", "student_id_exclude", "directory_structure"]
_OVERRIDABLE += [
    f"{s}_directory" for s in ("source", "release", "submitted", "autograded", "feedback")
]


def use_iriskit(config_file: str) -> None:
    """Call from a course's `nbgrader_config.py`, with `__file__`."""
    folder = Path(config_file).resolve().parent
    _COURSES.add(folder)
    if "nbgrader.converters" in sys.modules:  # `iriskit` reads the file too, without nbgrader
        _rebind()
        # Kernels inherit this, so a source notebook imports the course's own copy of the reference.
        _extend("PYTHONPATH", str(folder))


@cache
def _rebind() -> None:
    from nbgrader import converters
    from nbgrader.exchange import default as exchange
    from sqlalchemy import Engine, event

    _route(converters.GenerateAssignment, ours.release)
    _route(converters.Autograde, ours.grade)
    _route(converters.GenerateFeedback, ours.feedback)
    _guard(exchange.ExchangeCollect, guards.collect)
    _guard(exchange.ExchangeReleaseFeedback, guards.return_feedback)
    event.listen(Engine, "connect", _wait_for_locks)
    _extend("PATH", sysconfig.get_path("scripts"))  # nbgrader runs `alembic` to make a gradebook


def _extend(variable: str, folder: str) -> None:
    folders = [*filter(None, os.environ.get(variable, "").split(os.pathsep)), folder]
    os.environ[variable] = os.pathsep.join(dict.fromkeys(folders))


def _wait_for_locks(connection: Any, _: Any) -> None:
    from iriskit.gradebook.connection import LOCK_SECONDS

    if isinstance(connection, sqlite3.Connection):
        connection.execute(f"PRAGMA busy_timeout = {LOCK_SECONDS * 1000}")


def _route(converter: Any, action: Callable[[Any, Course, list[str]], None]) -> None:
    from nbgrader.converters import NbGraderException

    stock = converter.start

    def start(self: Any) -> None:
        if not (home := _home(self.coursedir)):
            return stock(self)
        try:
            course, wanted = _course_at(home, self.coursedir), self.coursedir.assignment_id
            names = [name for name in course.assignments() if fnmatchcase(name, wanted)]
            return action(self, course, names or [wanted])
        except (Problem, OSError) as problem:
            self.log.error("%s", problem)
            raise NbGraderException(str(problem)) from None

    converter.start = start


def _guard(step: Any, action: Callable[[Any, Callable[[Any], None]], None]) -> None:
    stock = step.copy_files
    step.copy_files = lambda self: action(self, stock) if _home(self.coursedir) else stock(self)


def _home(coursedir: Any) -> Path | None:
    """The folder of the configuration that asked for this engine on the course's behalf."""
    root = Path(coursedir.root).resolve()
    if root in _COURSES:
        return root
    for folder in sorted(_COURSES):
        with suppress(Problem):  # another course's fault is not this one's
            if open_course(folder).root == root:
                return folder
    return None


def _course_at(home: Path, coursedir: Any) -> Course:
    """The course, with whatever nbgrader's command line says of its folders."""
    course = open_course(home)
    course.config.CourseDirectory.update({name: getattr(coursedir, name) for name in _OVERRIDABLE})
    return course
