"""The marks as a CSV, with a column a question. Where there is no mark the cell is empty."""

import csv
import io
from collections.abc import Iterable, Sequence

from iriskit.course.assignment import Assignment
from iriskit.gradebook.standing import Standing, Student

UNGRADED, UNTIMED = "not yet graded", "time of handing in unknown"
_STATUSES = {
    "unmarked": "not yet marked",
    "ungraded": UNGRADED,
    "failed": "grading failed",
}
_STUDENT = ["student", "name", "email"]


def status(standing: Standing) -> str:
    if standing.status == "marked" and standing.wants_time:
        return UNTIMED
    return _STATUSES.get(standing.status, standing.status)


def number(value: float | None) -> str:
    return "" if value is None else f"{round(value, 4) + 0:.4f}".rstrip("0").rstrip(".")


def marks_table(assignment: Assignment, standings: list[Standing]) -> bytes:
    cells = [(n.name, c.grade_id) for n in assignment.notebooks for c in n.cells if c.is_marked]
    is_one = len(assignment.notebooks) == 1
    questions = [_text(cell if is_one else f"{notebook}/{cell}") for notebook, cell in cells]
    header = [*_STUDENT, "status", "total", "maximum", *questions]
    header += ["handed_in_utc", "days_late", "late_penalty", "notes"]
    most = assignment.maximum
    return _csv([header, *(_row(standing, cells, most) for standing in standings)])


def _row(standing: Standing, cells: list[tuple[str, str]], most: float) -> list[str]:
    settled = {(m.notebook, m.verdict.cell): m.points for m in standing.marks if m.is_settled}
    total, handed_in = standing.total, standing.handed_in
    return [
        *_who(standing.student),
        status(standing),
        *map(number, [total, most, *map(settled.get, cells)]),
        f"{handed_in:%Y-%m-%d %H:%M:%S}" if handed_in else "",
        str(standing.late_days) if handed_in else "",
        "" if total is None else number(standing.penalty),
        _text(" ".join(filter(None, [standing.reason, *standing.notes]))),
    ]


def course_table(classes: dict[str, list[Standing]]) -> bytes:
    """A column of totals for each assignment."""
    students = {s.student.id: s.student for standings in classes.values() for s in standings}
    totals = [{s.student.id: s.total for s in standings} for standings in classes.values()]
    rows = [[*_who(students[id]), *(number(t.get(id)) for t in totals)] for id in sorted(students)]
    return _csv([[*_STUDENT, *map(_text, classes)], *rows])


def _who(student: Student) -> list[str]:
    return [_text(student.id), _text(student.name), _text(student.email)]


def _text(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    text = " ".join(text.split())
    return f"'{text}" if text.startswith(tuple("=+-@＝＋－＠")) else text


def _csv(rows: Iterable[Sequence[str]]) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    return file.getvalue().encode("utf-8-sig", "replace")  # Excel needs the mark to read UTF-8
