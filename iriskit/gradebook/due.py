"""Change an assignment's deadline, late policy or extensions, and say what now holds."""

import re
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlalchemy import Connection

from iriskit import storage
from iriskit.course.folders import Course
from iriskit.gradebook import deadlines
from iriskit.gradebook.connection import open_gradebook
from iriskit.gradebook.deadlines import Deadline, read_deadline
from iriskit.gradebook.students import read_students
from iriskit.problem import Problem, suggestion
from iriskit.rebuild.files import TIMESTAMP_FILE
from iriskit.roster.person import Person, safe_id
from iriskit.roster.register import Register
from iriskit.times import EXAMPLE, as_timestamp, duration_in_words, time_in_words


@dataclass(frozen=True)
class Change:
    when: datetime | None = None
    grace: timedelta | None = None
    per_day: float | None = None
    student: str = ""
    extend: timedelta | None = None
    handed_in: datetime | None = None
    clear: bool = False


def read_percent(text: str) -> float:
    found = re.fullmatch(r"(\d+(?:\.\d+)?) ?%?", text.strip())
    if not found or float(found[1]) > 100:
        raise Problem(f"--per-day takes a per cent from 0 to 100, such as 10, not {text!r}.")
    return float(found[1])


def change_deadline(course: Course, assignment: str, change: Change) -> list[str]:
    _check(change)
    with course.lock(), open_gradebook(course) as connection:
        students = {id: Person(id) for id in course.students("submitted", assignment)}
        register, lines = Register(students | read_students(connection)), []
        if change.student:
            change = replace(change, student=_student(register, change.student))
            lines = _change_for_student(connection, course, assignment, change)
        else:
            _change_for_class(connection, course, assignment, change)
        deadline = read_deadline(connection, course, assignment)
    return _in_words(assignment, deadline, register, change.student) + lines


def _check(change: Change) -> None:
    has_policy = change.grace is not None or change.per_day is not None
    for is_wrong, message in (
        (
            not change.student and (change.extend is not None or change.handed_in),
            "--extend and --handed-in are for one student. Whom? Add --student ID.",
        ),
        (
            change.student and has_policy,
            "--grace and --per-day are for the whole class. Set them without --student.",
        ),
        (change.when and change.extend is not None, "Give a student a time or --extend, not both."),
        (
            change.clear and (change.when or change.extend or has_policy or change.handed_in),
            "--clear only removes. Run it by itself, or with --student.",
        ),
    ):
        if is_wrong:
            raise Problem(message)


def _student(register: Register, typed: str) -> str:
    """Someone unknown is accepted: an extension can come before their first submission."""
    found = register.called(typed)
    if len(found) > 1:
        raise Problem(f"Which {typed}? Give one of these ids: {', '.join(found)}.")
    if not found and safe_id(typed) != typed:
        raise Problem(
            f"No student is called {typed!r}. Give their id, or first add the class list with "
            "`iriskit collect ASSIGNMENT --roster FILE`."
        )
    return found[0] if found else typed


def _change_for_class(connection: Connection, course: Course, name: str, change: Change) -> None:
    if change.when or change.clear:
        deadlines.write_due(connection, course, name, change.when)
    if change.clear:
        deadlines.write_policy(connection, name, None)
    elif change.grace is not None or change.per_day is not None:
        old = read_deadline(connection, course, name)
        grace = old.grace if change.grace is None else change.grace
        per_day = old.percent_per_day if change.per_day is None else change.per_day
        deadlines.write_policy(connection, name, Deadline(old.due, grace, per_day))


def _change_for_student(
    connection: Connection, course: Course, name: str, change: Change
) -> list[str]:
    due, granted = read_deadline(connection, course, name).due, change.when or change.extend
    if granted and due is None:
        raise Problem(f"{name} has no deadline to extend. Set one: iriskit due {name} {EXAMPLE}")
    if change.when and due and change.when < due:
        raise Problem(
            f"{time_in_words(change.when)} is before the class's deadline, {time_in_words(due)}. "
            "An extension must be later."
        )
    if granted is not None or change.clear:
        deadlines.write_extension(connection, name, change.student, granted)
    if change.handed_in is None:
        return []
    folder = course.folder("submitted", name, change.student)
    if not folder.is_dir() or folder.is_symlink() or folder.parent.is_symlink():
        raise Problem(f"{course.shown(folder)} holds no work. Collect it before giving its time.")
    storage.write(folder / TIMESTAMP_FILE, as_timestamp(change.handed_in))
    return [f"{change.student} handed in on {time_in_words(change.handed_in)}."]


def _in_words(name: str, deadline: Deadline, register: Register, student: str) -> list[str]:
    if deadline.due is None:
        kept = [f"Once it has one: {_policy(deadline)}"] * bool(deadline.percent_per_day)
        return [f"{name} has no deadline.", *kept]
    lines = [f"{name} is due on {time_in_words(deadline.due)}.", _policy(deadline)]
    for id in [student] if student else sorted(deadline.extensions):
        if extra := deadline.extensions.get(id):
            until = time_in_words(deadline.due + extra)
            lines.append(f"{id} has {duration_in_words(extra)} more, until {until}.")
        else:
            lines.append(f"{id} has no extension.")
        if id not in register.students:
            hint = suggestion(id, register.students)
            hint = f" {hint}" if hint.endswith("?") else ""
            lines.append(f"No student has the id {id} yet: this holds once one does.{hint}")
    return lines


def _policy(deadline: Deadline) -> str:
    grace = f", after {duration_in_words(deadline.grace)} of grace" if deadline.grace else ""
    if deadline.plugin:
        return "Late work loses what the course's late plugin says. --per-day replaces that."
    if not deadline.percent_per_day:
        return f"Late work is noted{grace}, and loses nothing. Set a penalty with --per-day."
    return f"Late work loses {deadline.percent_per_day:g}% of its mark for each day begun{grace}."
