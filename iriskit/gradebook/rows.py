"""What the gradebook already holds for an assignment, read in a few queries."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, Table, select

from iriskit.gradebook import tables as t


@dataclass
class Stored:
    """One student's rows for one assignment."""

    submission: Any = None
    notebooks: dict[str, Any] = field(default_factory=dict)
    grades: dict[str, Any] = field(default_factory=dict)
    comments: dict[str, Any] = field(default_factory=dict)
    answers: dict[str, Any] = field(default_factory=dict)
    retired: list[Any] = field(default_factory=list)


def read_rows(connection: Connection, name: str, assignment: str) -> dict[str, Stored]:
    stored: dict[str, Stored] = defaultdict(Stored)
    for row in connection.execute(select(t.submission).filter_by(assignment_id=assignment)):
        stored[row.student_id].submission = row
    for row in connection.execute(select(t.retired).filter_by(assignment=name)):
        stored[row.student].retired.append(row)
    notebooks = t.submission.join(
        t.submitted_notebook, t.submitted_notebook.c.assignment_id == t.submission.c.id
    )
    grades = notebooks.join(t.grade, t.grade.c.notebook_id == t.submitted_notebook.c.id)
    comments = notebooks.join(t.comment, t.comment.c.notebook_id == t.submitted_notebook.c.id)
    answers = grades.join(t.marked_answer, t.marked_answer.c.id == t.grade.c.id)
    parts: list[tuple[str, Table, Any, str]] = [
        ("notebooks", t.submitted_notebook, notebooks, "notebook_id"),
        ("grades", t.grade, grades, "cell_id"),
        ("comments", t.comment, comments, "cell_id"),
        ("answers", t.marked_answer, answers, "id"),
    ]
    for part, table, joined, key in parts:
        query = select(t.submission.c.student_id, table).select_from(joined)
        for row in connection.execute(query.where(t.submission.c.assignment_id == assignment)):
            getattr(stored[row.student_id], part)[getattr(row, key)] = row
    return stored
