"""Fill in one column of the file that a platform gave out. A cell gets a mark or is left alone."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from iriskit.course.assignment import Assignment
from iriskit.export.columns import Column, find_column, out_of, read_number
from iriskit.export.table import number
from iriskit.gradebook.standing import Standing
from iriskit.problem import Problem
from iriskit.roster.person import Person, within
from iriskit.roster.reading import Roster
from iriskit.roster.register import Register
from iriskit.roster.sheet import Row
from iriskit.roster.wording import counted, listed

_UPLOADING = {
    "canvas": "Upload it in Grades, with Import.",
    "moodle": (
        "Upload it before any feedback, with Upload grading worksheet. Moodle skips rows that it "
        "thinks stale unless you allow updating them; check any marks of 0 afterwards."
    ),
    "blackboard": "Upload it in the Grade Center, with Work Offline.",
}


@dataclass(frozen=True)
class Filled:
    content: bytes
    lines: list[str]


def fill(
    roster: Roster, wanted: str, assignment: Assignment, marks: list[Standing], register: Register
) -> Filled:
    column = find_column(roster, assignment, wanted)
    ours, theirs = assignment.maximum, out_of(roster.sheet, column)
    if not ours:
        raise Problem(f"{assignment.name} carries no points, so there is no mark to export.")
    rows = _rows(roster, assignment.name, register)
    values, remarks = {}, defaultdict(list)
    for standing in marks:
        if (mark := standing.total) is not None:
            row, mark = rows.get(standing.student.id), round(mark * theirs / ours, 2)
            value, remark = _entry(roster, row, column, mark, theirs)
            remarks[remark].append(standing.student.id)
            if row and value is not None:
                values[row.line] = number(value)
    lines = [f'{counted(len(values), "mark")} in the column "{column.title}".']
    if abs(ours - theirs) > 1e-9:
        lines.append(f"Scaled from {number(ours)} points to the column's {number(theirs)}.")
    lines += [f"{remark}: {listed(ids)}." for remark, ids in remarks.items() if remark]
    lines.append(_UPLOADING[roster.platform])
    return Filled(roster.sheet.filled(column.place, values), lines)


def _entry(
    roster: Roster, row: Row | None, column: Column, mark: float, most: float
) -> tuple[float | None, str]:
    """What to write, if anything, and what the instructor should hear about it."""
    if row is None:
        return None, "Not found in this file (`iriskit collect` with --roster links them to it)"
    old = row.cell(column.place)
    if old.casefold() in ("ex", "n/a", "exempt"):
        return None, "Left alone, as excused, not assigned or not yet posted"
    changeable = row.cell(roster.sheet.column("gradecanbechanged", "bewertungkanngeändertwerden"))
    if changeable.casefold() in ("no", "nein"):
        return None, "Left alone, as Moodle has locked the grade"
    if roster.platform == "moodle" and not 0 <= mark <= most:
        return min(max(mark, 0), most), f"Held to 0–{number(most)}, as Moodle takes nothing else"
    if (before := read_number(old)) == mark:
        return mark, ""
    return mark, "Replaces a different grade in the file" * (before is not None)


def _rows(roster: Roster, assignment: str, register: Register) -> dict[str, Row]:
    """Each student's row, by the platform's ids. A name is never enough to place a mark."""
    if roster.platform == "moodle":
        _check_worksheet(roster, assignment, register)
    found = [(_students(person, register), row) for row, person in roster.people]
    claims = Counter(
        id for ids, _ in {(tuple(ids), tuple(r.cells)) for ids, r in found} for id in ids
    )
    return {ids[0]: row for ids, row in found if len(ids) == 1 and claims[ids[0]] == 1}


def _students(person: Person, register: Register) -> list[str]:
    return register.by_passing_key(person) or register.by_lasting_key(person)


def _check_worksheet(roster: Roster, assignment: str, register: Register) -> None:
    kind = within(assignment, "moodle")
    ours = {one.keys[kind] for one in register.students.values() if kind in one.keys}
    if ours and not ours & {person.keys[kind] for _, person in roster.people}:
        raise Problem(
            f"{roster.sheet.path} has none of the participants collected for {assignment}, so it "
            "is another assignment's worksheet. Download this one's."
        )
