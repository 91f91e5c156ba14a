"""Read a Canvas gradebook, a Moodle worksheet, a Blackboard grade file or a plain class list."""

import re
from dataclasses import dataclass
from pathlib import Path

from iriskit.problem import Problem
from iriskit.roster.person import ANONYMOUS, LASTING, Person, split_name, within
from iriskit.roster.sheet import Row, Sheet, read_sheet, simplified

_LOGIN = ("sisloginid", "username", "benutzername", "login")
_EMAIL = ("emailaddress", "email", "emailadresse")
_NAME = ("student", "fullname", "vollständigername", "name", "studentname")
_FIRST, _LAST = ("firstname", "vorname", "givenname"), ("lastname", "nachname", "surname")
_PARTICIPANT = re.compile(r"\D+?(\d+)")


@dataclass(frozen=True)
class Roster:
    platform: str  # canvas, moodle, blackboard, or "" for a plain list
    sheet: Sheet
    people: list[tuple[Row, Person]]


def read_roster(path: Path, assignment: str) -> Roster:
    sheet = read_sheet(path, lambda sheet: _platform(sheet) is not None)
    if sheet is None:
        raise Problem(
            f"{path} has no header row that names its students. Give Canvas's gradebook "
            "(Student, ID, Section), Moodle's grading worksheet (Identifier), Blackboard's grade "
            "file (Username), or a CSV with a column id or email."
        )
    platform = _platform(sheet) or ""
    rows = [row for row in sheet.rows if any(row.cells) and row.cells != sheet.header.cells]
    found = [(row, _person(platform, sheet, row, assignment)) for row in rows]
    roster = Roster(platform, sheet, [(row, person) for row, person in found if person])
    _check(roster, within(assignment, "moodle"))
    return roster


def _platform(sheet: Sheet) -> str | None:
    def has(*names: str) -> bool:
        return sheet.column(*names) is not None

    if has("id") and has("student", "lastname") and has("section", "sisloginid", "sisuserid"):
        return "canvas"
    if has("identifier") or has("zuletztgeändertbewertung") or _is_translated_worksheet(sheet):
        return "moodle"
    if has("username", "benutzername"):
        return "blackboard"
    return "" if has("id", "studentid", *_LOGIN, *_EMAIL) else None


def _is_translated_worksheet(sheet: Sheet) -> bool:
    """In any language it has two `Last modified (…)` columns and numbers its participants."""
    modified = [cell.split("(")[0] for cell in sheet.header.cells if cell.endswith(")")]
    numbered = bool(sheet.rows and _PARTICIPANT.fullmatch(sheet.rows[0].cell(0)))
    return numbered and len(set(modified)) < len(modified)


def _person(platform: str, sheet: Sheet, row: Row, assignment: str) -> Person | None:
    """None for a row that is not a student's, such as Canvas's Points Possible."""

    def cell(*names: str) -> str:
        return row.cell(sheet.column(*names))

    first, last = cell(*_FIRST), cell(*_LAST)
    if not first and not last:
        first, last = split_name(cell(*_NAME))
    keys = {"login": cell(*_LOGIN), "email": cell(*_EMAIL) or _address(row, platform)}
    if platform == "canvas":
        number = keys["canvas"] = _number(sheet, row, cell("id"), r"(\d+)(?:[.,]0+)?")
    elif platform == "moodle":
        identifier = row.cell(sheet.column("identifier", "id") or 0)
        number = _number(sheet, row, identifier, _PARTICIPANT.pattern)
        keys[within(assignment, "moodle")] = number
        keys[ANONYMOUS] = "" if last or keys["email"] else "yes"
    else:
        keys["login"] = keys["login"] or (cell("id", "studentid") if not platform else "")
        keys["login"] = re.sub(r"^(\d+)\.0$", r"\1", keys["login"])  # as a spreadsheet saves it
        number = keys["login"] or keys["email"]
    is_remark = " " in number and sum(map(bool, row.cells)) == 1 < len(sheet.header.cells)
    if is_remark or not simplified(number):
        return None
    if "@" in keys["login"]:
        keys["email"] = keys["email"] or keys["login"]
    handle = keys["login"] or keys["email"].lower()
    label = handle.split("@")[0] or f"{first} {last or 'participant'} {number}".lower()
    return Person(label, {kind: key.casefold() for kind, key in keys.items() if key}, first, last)


def _address(row: Row, platform: str) -> str:
    """Moodle translates its headings, but an e-mail address shows what it is."""
    cells = row.cells[:4] if platform == "moodle" else []
    return next((cell for cell in cells if re.fullmatch(r"\S+@\S+", cell)), "")


def _number(sheet: Sheet, row: Row, text: str, form: str) -> str:
    if found := re.fullmatch(form, text):
        return found[1]
    if text and sum(map(bool, row.cells)) > 1 and simplified(text) != "total":
        raise Problem(
            f"{sheet.where(row)}: {text[:40]!r} is not an identifier as the platform writes it. "
            "Download the file again, and do not save it from a spreadsheet."
        )
    return ""


def _check(roster: Roster, participant: str) -> None:
    sheet, seen = roster.sheet, dict[str, Row]()
    if not roster.people:
        raise Problem(f"{sheet.path} lists no students. Download it again, with no filter on.")
    for row, person in roster.people:
        if any(row.cells[len(sheet.header.cells) :]):
            raise Problem(
                f"{sheet.where(row)} has more cells than the header, so its columns are unclear. "
                f"Put quotes round any cell that holds {sheet.separator!r}."
            )
        surest = next(kind for kind in (participant, *LASTING) if kind in person.keys)
        if (earlier := seen.setdefault(person.keys[surest], row)).cells != row.cells:
            raise Problem(
                f"{sheet.where(row)} is the same student as line {earlier.line}, with other "
                "details. Remove one of the two."
            )
