"""Gather a class's results and the gradebook's manual marks into one standing a student."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import select

from iriskit.collect.record import read_record
from iriskit.course.assignment import Assignment
from iriskit.course.folders import Course
from iriskit.gradebook import tables
from iriskit.gradebook.connection import open_gradebook
from iriskit.gradebook.deadlines import Deadline, read_deadline
from iriskit.gradebook.marks import Ledger
from iriskit.gradebook.standing import Standing, Student
from iriskit.gradebook.structure import record_structure
from iriskit.judging.result import current_result
from iriskit.problem import Problem
from iriskit.rebuild.files import TIMESTAMP_FILE, read_receipt, read_submission
from iriskit.times import read_time


def standings(course: Course, assignment: Assignment, only: Sequence[str] = ()) -> list[Standing]:
    """Bring the gradebook up to date, without running any student code. Hold the course's lock."""
    found = {
        student: _from_result(course, assignment, student)
        for student in only or course.students("submitted", assignment.name)
    }
    with open_gradebook(course) as connection:
        ledger = Ledger(connection, assignment, record_structure(connection, course, assignment))
        deadline = read_deadline(connection, course, assignment.name)
        known = {
            row.id: Student(
                row.id, f"{row.first_name or ''} {row.last_name or ''}".strip(), row.email or ""
            )
            for row in connection.execute(select(tables.student))
        }
        everyone = []
        for id in only or sorted(found.keys() | known.keys()):
            standing = found.get(id) or Standing(Student(id), "missing", "Nothing was handed in.")
            standing = replace(standing, student=known.get(id, standing.student))
            everyone.append(
                ledger.enter(_with_time(course, assignment, standing, deadline), deadline)
            )
        ledger.save()
    return everyone


def _from_result(course: Course, assignment: Assignment, student: str) -> Standing:
    submission = read_submission(course, assignment.name, student)
    result = current_result(course, assignment, student, submission)
    if result is None:
        reason = "This work, or the assignment, is new since the last `iriskit grade`."
        return Standing(Student(student), "ungraded", reason)
    status = "unmarked" if result.status == "graded" else result.status
    return Standing(Student(student), status, result.reason, result)


def _with_time(
    course: Course, assignment: Assignment, standing: Standing, deadline: Deadline
) -> Standing:
    folder = course.folder("submitted", assignment.name, standing.student.id)
    try:
        handed_in = _utc(folder, deadline)
    except Problem as doubt:
        held = "The late penalty is unknown, so the mark is not exported"
        outcome = held if deadline.penalises else "No penalty was applied"
        how = f"iriskit due {assignment.name} --student {standing.student.id} --handed-in WHEN"
        note = f"{doubt}. {outcome}: give the time with `{how}`"
        return replace(standing, notes=[note], wants_time=deadline.penalises)
    return replace(standing, handed_in=handed_in)


def _utc(folder: Path, deadline: Deadline) -> datetime | None:
    """When the work was handed in. A time with no zone is UTC, as in nbgrader."""
    if stamp := read_receipt(folder, TIMESTAMP_FILE).strip():
        try:
            return read_time(stamp, UTC)
        except Problem:
            raise Problem(f"{TIMESTAMP_FILE} holds no clear time ({stamp[:40]!r})") from None
    if deadline.due and (record := read_record(folder)) and record.doubt:
        raise Problem(record.doubt)
    return None
