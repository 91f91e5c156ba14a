"""The gradebook's students, with the keys by which the learning platforms know them."""

from collections import defaultdict

from sqlalchemy import Connection, select

from iriskit.gradebook import tables as t
from iriskit.gradebook.connection import Changes
from iriskit.roster.person import ANONYMOUS, Person


def read_students(connection: Connection) -> dict[str, Person]:
    keys: dict[str, dict[str, str]] = defaultdict(dict)
    for student, kind, value in connection.execute(select(t.platform_key)):
        keys[student][kind] = value
    students = {}
    for row in connection.execute(select(t.student)):
        # A class list that was imported with nbgrader's own commands counts too.
        canvas = row.lms_user_id if (row.lms_user_id or "").isdecimal() else ""
        theirs = {"email": (row.email or "").casefold(), "canvas": canvas}
        known = {kind: key for kind, key in theirs.items() if key} | keys[row.id]
        students[row.id] = Person(row.id, known, row.first_name or "", row.last_name or "")
    return students


def write_students(connection: Connection, students: dict[str, Person]) -> None:
    """`students` is the whole class, as `read_students` gave it and `Register` added to it."""
    rows, changes = {row.id: row for row in connection.execute(select(t.student))}, Changes()
    for id, person in students.items():
        row = rows.get(id)
        changes.put(
            t.student,
            row,
            {"id": id},
            first_name=person.first_name or None,
            last_name=person.last_name or None,
            email=(row and row.email) or person.keys.get("email"),
        )
    changes.save(connection, [t.student])
    connection.execute(t.platform_key.delete())
    if keys := [
        {"student": id, "kind": kind, "value": value}
        for id, person in students.items()
        for kind, value in person.keys.items()
    ]:
        connection.execute(t.platform_key.insert(), keys)


def hand_over(connection: Connection, assignment: str, former: str, student: str) -> None:
    """Give one student's marks, comments and extension for an assignment to another."""
    parent = connection.scalar(select(t.assignment.c.id).filter_by(name=assignment))
    for table, column, place in (
        (t.submission, "student_id", {"assignment_id": parent}),
        (t.extension, "student", {"assignment": assignment}),
        (t.retired, "student", {"assignment": assignment}),
    ):
        if not connection.execute(select(table).filter_by(**place, **{column: student})).first():
            theirs = table.update().filter_by(**place, **{column: former})
            connection.execute(theirs.values({column: student}))


def remove_if_unused(connection: Connection, student: str) -> None:
    has_work = connection.execute(select(t.submission).filter_by(student_id=student)).first()
    keys = connection.scalars(select(t.platform_key.c.kind).filter_by(student=student))
    if not has_work and set(keys) <= {ANONYMOUS}:
        connection.execute(t.platform_key.delete().filter_by(student=student))
        connection.execute(t.student.delete().filter_by(id=student))
