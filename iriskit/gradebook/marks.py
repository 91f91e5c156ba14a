"""Write results into the gradebook, and read back what markers have added.

A manual mark or comment is never changed here.
"""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, select

from iriskit.course.assignment import Assignment
from iriskit.gradebook import tables as t
from iriskit.gradebook.connection import Changes
from iriskit.gradebook.deadlines import Deadline
from iriskit.gradebook.rows import Stored, read_rows
from iriskit.gradebook.standing import Mark, Standing, late_penalty
from iriskit.gradebook.structure import Key, Structure
from iriskit.judging.result import Verdict, points
from iriskit.storage import digest

_ORDER = [t.student, t.submission, t.submitted_notebook, t.grade, t.comment, t.marked_answer]


class Ledger:
    """One assignment's rows, read at once, and the changes to them."""

    def __init__(
        self, connection: Connection, assignment: Assignment, structure: Structure
    ) -> None:
        self._connection, self._structure, self._changes = connection, structure, Changes()
        self._students = set(connection.scalars(select(t.student.c.id)))
        self._stored = read_rows(connection, assignment.name, structure.assignment)
        self._comment_on = {
            (notebook.name, cell.grade_id): (notebook.name, owner.grade_id)
            for notebook in assignment.notebooks
            for cell in notebook.cells
            if (owner := notebook.answer_to(cell) if cell.role == "test" else cell)
        }

    def enter(self, standing: Standing, deadline: Deadline) -> Standing:
        """Record a standing's result, and return it with its marks."""
        student, stored = standing.student.id, self._stored[standing.student.id]
        result = standing.result if standing.status == "unmarked" else None
        if result is None and stored.submission is None:
            return standing
        if student not in self._students:
            self._changes.put(t.student, None, {"id": student})
        handed_in = standing.handed_in if result else stored.submission.timestamp
        parents = self._parents(student, stored, handed_in, deadline)
        untouched = {(n.name, c) for n in result.notebooks for c in n.untouched} if result else None
        comments = self._comments(stored, parents, untouched)
        marks = []
        for key in self._structure.graded:
            if result:
                comment = comments.get(self._comment_on.get(key, key), "")
                marks.append(self._mark(stored, parents, key, result.verdicts[key], comment))
            else:
                self._no_mark(stored, parents, key, standing.status == "unreadable")
        if result is None:
            return standing
        settled = all(mark.is_settled for mark in marks)
        standing = replace(
            standing,
            status="marked" if settled else "unmarked",
            marks=marks,
            notes=standing.notes + _retired_notes(stored),
            before=_moved(stored, marks),
        )
        return self._penalised(standing, deadline, stored, parents)

    def save(self) -> None:
        self._changes.save(self._connection, _ORDER)

    def _parents(
        self, student: str, stored: Stored, handed_in: datetime | None, deadline: Deadline
    ) -> dict[str, str]:
        """The id of the student's copy of each notebook."""
        submission = self._changes.put(
            t.submission,
            stored.submission,
            {"assignment_id": self._structure.assignment, "student_id": student},
            timestamp=handed_in,
            extension=deadline.extensions.get(student) if deadline.due else None,
        )
        return {
            name: self._changes.put(
                t.submitted_notebook,
                stored.notebooks.get(id),
                {"assignment_id": submission, "notebook_id": id, "flagged": False},
            )
            for name, id in self._structure.notebooks.items()
        }

    def _comments(
        self, stored: Stored, parents: dict[str, str], untouched: set[Key] | None
    ) -> dict[Key, str]:
        found = {}
        for key, cell in self._structure.commented.items():
            row = stored.comments.get(cell)
            manual = {} if row else self._returning(stored, key, "manual_comment")
            place = {"notebook_id": parents[key[0]], "cell_id": cell, **manual}
            if untouched is None:
                self._changes.put(t.comment, row, place)
            else:
                note = "No response." if key in untouched else None
                self._changes.put(t.comment, row, place, auto_comment=note)
            found[key] = (row.manual_comment if row else manual["manual_comment"]) or ""
        return found

    def _grade_row(self, stored: Stored, parents: dict[str, str], key: Key) -> tuple[Any, Any]:
        """The stored row, if any, and the fields of a new one."""
        cell = self._structure.graded[key]
        if row := stored.grades.get(cell):
            return row, row._asdict()
        manual = self._returning(stored, key, "manual_score", "extra_credit")
        return None, {"notebook_id": parents[key[0]], "cell_id": cell, **manual}

    def _no_mark(self, stored: Stored, parents: dict[str, str], key: Key, withdraw: bool) -> None:
        row, fields = self._grade_row(stored, parents, key)
        if row is None or withdraw:
            self._changes.put(t.grade, row, fields, auto_score=None, needs_manual_grade=True)

    def _mark(
        self, stored: Stored, parents: dict[str, str], key: Key, verdict: Verdict, comment: str
    ) -> Mark:
        row, fields = self._grade_row(stored, parents, key)
        manual, extra = fields["manual_score"], fields["extra_credit"]
        record = stored.answers.get(row.id) if row else None
        by_hand = repr((manual, extra, comment)) if manual is not None or extra or comment else None
        answer, doubted = _doubt(record, digest(verdict.answer), by_hand, row)
        review = "the answer has changed since it was marked" if doubted else ""
        if manual is not None and manual > verdict.maximum:
            review = f"{points(manual)} is above the maximum of {points(verdict.maximum)}"
        score = verdict.points if manual is None else manual
        needed = bool(review) or score is None
        id = self._changes.put(
            t.grade, row, fields, auto_score=verdict.points, needs_manual_grade=needed
        )
        self._changes.put(t.marked_answer, record, {"id": id}, digest=answer, doubted=doubted)
        total = None if score is None else score + (extra or 0)
        return Mark(key[0], verdict, total, manual is not None or bool(extra), comment, review)

    def _returning(self, stored: Stored, key: Key, *columns: str) -> dict[str, Any]:
        """What a marker gave this cell before it was removed, taken back out of retirement."""
        for row in stored.retired:
            values = {name: getattr(row, name) for name in columns}
            if (row.notebook, row.cell) == key and any(v is not None for v in values.values()):
                stored.retired.remove(row)
                self._connection.execute(t.retired.delete().where(t.retired.c.id == row.id))
                return values
        return dict.fromkeys(columns)

    def _penalised(
        self, standing: Standing, deadline: Deadline, stored: Stored, parents: dict[str, str]
    ) -> Standing:
        earned = {
            name: sum(m.points or 0 for m in standing.marks if m.notebook == name and m.is_settled)
            for name in parents
        }
        late = deadline.lateness(standing.student.id, standing.handed_in, list(earned.values()))
        for name, id in self._structure.notebooks.items():
            row = stored.notebooks.get(id) or _Unpenalised(parents[name])
            penalty = late_penalty(earned[name], late.percent) or None
            self._changes.put(t.submitted_notebook, row, {}, late_submission_penalty=penalty)
        return replace(standing, late_days=late.days, late_percent=late.percent)


@dataclass(frozen=True)
class _Unpenalised:
    """Stands for a notebook's row that is still waiting to be inserted."""

    id: str
    late_submission_penalty: None = None


def _doubt(record: Any, answer: str, by_hand: str | None, row: Any) -> tuple[str, str | None]:
    """The answer that the marker's work belongs to, and that work if it is now in doubt.

    A doubt ends when the marker changes the mark or comment, or presses Resolve.
    """
    if record is None or by_hand is None or record.digest == answer:
        return answer, None
    if record.doubted and (record.doubted != by_hand or not row.needs_manual_grade):
        return answer, None
    return record.digest, by_hand


def _moved(stored: Stored, marks: list[Mark]) -> float | None:
    rows = stored.grades.values()
    scores = [row.auto_score if row.manual_score is None else row.manual_score for row in rows]
    if all(row.auto_score is None for row in rows):
        return None
    before = sum(s + (row.extra_credit or 0) for s, row in zip(scores, rows) if s is not None)
    return before if abs(before - sum(mark.points or 0 for mark in marks)) > 1e-9 else None


def _retired_notes(stored: Stored) -> list[str]:
    return [
        f"`{row.cell}` is no longer in the assignment; its manual "
        + ("comment" if row.manual_comment else f"mark of {points(row.manual_score or 0)}")
        + " is kept, and not counted"
        for row in stored.retired
    ]
