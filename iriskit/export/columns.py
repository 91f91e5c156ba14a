"""Find the column of a platform's file that takes the marks, and what it is out of."""

import re
from dataclasses import dataclass

from iriskit.course.assignment import Assignment
from iriskit.problem import Problem
from iriskit.roster.reading import Roster
from iriskit.roster.sheet import Row, Sheet, simplified

_CANVAS = re.compile(r"(?P<title>.*?) *\((?P<id>\d+)\)", re.DOTALL)
_BLACKBOARD = re.compile(r"(?P<title>.*?) *(?:\[[^\[:]*:(?P<points>[^\[]*)\])? *\| *(?P<id>\d+)")
_NOT_POINTS = re.compile(r"(?i)letter|percent|text|complete|up to")


@dataclass(frozen=True)
class Column:
    place: int
    title: str
    id: str = ""
    points: str = ""  # as the file has it


def find_column(roster: Roster, assignment: Assignment, wanted: str) -> Column:
    sheet = roster.sheet
    if roster.platform == "moodle":
        return _moodle(roster, wanted)
    columns = _canvas(sheet) if roster.platform == "canvas" else _blackboard(sheet)
    if not columns:
        raise Problem(
            f"{sheet.path} has no column for marks. Create the assignment in "
            f"{roster.platform.title()}, then download the file again."
        )
    if wanted:
        return _named(sheet, columns, wanted)
    ours = [assignment.name, *(text for n in assignment.notebooks for text in (n.name, n.title))]
    found = [one for one in columns if _words(one.title) in map(_words, ours)] or columns
    if len(found) > 1:
        raise Problem(f"Which column of {sheet.path} is {assignment.name}? {_choices(found)}")
    return found[0]


def _words(title: str) -> str:
    return simplified(re.sub(r"(?<!\d)0+(?=\d)", "", title))


def _named(sheet: Sheet, columns: list[Column], wanted: str) -> Column:
    key = simplified(wanted)
    found = [
        one
        for one in columns
        if key in (simplified(one.title), one.id, simplified(sheet.header.cells[one.place]))
    ]
    if len(found) != 1:
        count = "more than one" if found else "no"
        raise Problem(f"{sheet.path} has {count} column {wanted!r}. {_choices(found or columns)}")
    return found[0]


def _choices(columns: list[Column]) -> str:
    names = [f'"{one.title}"' + f" (or {one.id})" * bool(one.id) for one in columns]
    return f"Give --column one of: {', '.join(names)}."


def _canvas(sheet: Sheet) -> list[Column]:
    rows = (row for row in sheet.rows if not row.cell(sheet.column("id")))
    possible = next((r for r in rows if "pointspossible" in simplified("".join(r.cells))), None)
    columns = [
        Column(place, found["title"], found["id"], possible.cell(place) if possible else "")
        for place, heading in enumerate(sheet.header.cells)
        if (found := _CANVAS.fullmatch(heading))
    ]
    return [one for one in columns if "read only" not in one.points]


def _blackboard(sheet: Sheet) -> list[Column]:
    """Calculated columns are out of "up to" so many points."""
    return [
        Column(place, found["title"], found["id"], (found["points"] or "").strip())
        for place, heading in enumerate(sheet.header.cells)
        if (found := _BLACKBOARD.fullmatch(heading)) and "up to" not in (found["points"] or "")
    ]


def _moodle(roster: Roster, wanted: str) -> Column:
    """Whatever the language, the maximum comes straight after the grade."""
    sheet, row = roster.sheet, roster.people[0][0]
    headings = [Column(place, heading) for place, heading in enumerate(sheet.header.cells)]
    place = sheet.column("grade", "bewertung")
    if place is None and not wanted:
        raise Problem(f"Which column of {sheet.path} is the grade? {_choices(headings)}")
    if place is None:
        place = _named(sheet, headings, wanted).place
    if sheet.column("scale", "skala") is not None:
        raise Problem(f"{sheet.path} is graded on a scale. In Moodle, set the grade type to Point.")
    most = sheet.column("maximumgrade", "bestwertung")
    return Column(place, sheet.header.cells[place], points=_first(row, most, place + 1))


def _first(row: Row, *places: int | None) -> str:
    return row.cell(next(place for place in places if place is not None))


def out_of(sheet: Sheet, column: Column) -> float:
    found = re.fullmatch(r"(\d[\d.,'’\s]*)([^\d]*)", column.points)
    most = read_number(found[1]) if found and not _NOT_POINTS.search(found[2]) else None
    if not most:
        says = f"{column.points!r}" if column.points else "nothing"
        raise Problem(
            f'How many points is "{column.title}" out of? {sheet.path} says {says}. On the '
            "platform, give it a maximum and show it as points; then download the file again."
        )
    return most


def read_number(text: str) -> float | None:
    """The last `.` or `,` is the decimal mark. None for `1,000`, which could be 1."""
    text = re.sub(r"['’\s]", "", text)
    found = re.fullmatch(r"(\d+|\d{1,3}(?:[.,]\d{3})+(?=[.,]))(?:[.,](\d+))?", text)
    if not found or re.fullmatch(r"[1-9]\d{0,2},\d{3}|[1-9]\.\d{3}", text):
        return None
    return float(f"{re.sub('[.,]', '', found[1])}.{found[2] or 0}")
