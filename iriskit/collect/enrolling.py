"""Give each person in a download, and on its roster, their id in the course."""

from dataclasses import dataclass, replace

from sqlalchemy import Connection

from iriskit.collect.download import Download, Work
from iriskit.collect.filing import Shelf
from iriskit.collect.record import RECORD_FILE
from iriskit.course.folders import Course
from iriskit.gradebook.connection import open_gradebook
from iriskit.gradebook.deadlines import pass_on_extensions
from iriskit.gradebook.students import hand_over, read_students, remove_if_unused, write_students
from iriskit.problem import Problem
from iriskit.roster.person import Person, comparable, within
from iriskit.roster.reading import Roster
from iriskit.roster.register import Register
from iriskit.times import read_clock

_HANDED_IN = ("lastmodifiedsubmission", "zuletztgeändertabgabe")


@dataclass(frozen=True)
class Enrolled:
    work: dict[str, Work]
    listed: list[str]  # the roster's students
    register: Register


def enrol(course: Course, assignment: str, download: Download, roster: Roster | None) -> Enrolled:
    if roster and roster.platform == download.platform == "moodle":
        _join_worksheet(assignment, download, roster)
    with open_gradebook(course) as connection:
        register = Register(_filed_by_hand(course, assignment) | read_students(connection))
        listed = register.enrol(_listed(roster)) if roster else []
        works = [work for work in download.work if _is_clear(work, register, download)]
        ids = register.enrol([work.person for work in works])
        write_students(connection, register.students)
        pass_on_extensions(connection, register.called)
        _refile(connection, course, assignment, register.moves)
    return Enrolled(dict(zip(ids, works)), listed, register)


def _filed_by_hand(course: Course, assignment: str) -> dict[str, Person]:
    """Without our own folders, whose students get the same ids again if the gradebook is lost."""
    folders = {
        id: course.folder("submitted", assignment, id)
        for id in course.students("submitted", assignment)
    }
    return {id: Person(id) for id, folder in folders.items() if not (folder / RECORD_FILE).exists()}


def _listed(roster: Roster) -> list[Person]:
    """Each once, and without the student that Canvas adds for its Student View."""
    people = {repr(person.keys): person for _, person in roster.people}.values()
    return [one for one in people if (roster.platform, one.name) != ("canvas", "Test Student")]


def _is_clear(work: Work, register: Register, download: Download) -> bool:
    """A file that is named for two students is neither's until the instructor says."""
    person = work.person
    if not person.is_file_name or register.by_passing_key(person):
        return True
    if len(found := register.called(person.label)) > 1:
        advice = f"it may be {' or '.join(found)}; rename it to one of those ids"
        download.unplaced.append(f"{person.name}: {advice}")
    return len(found) < 2


def _join_worksheet(assignment: str, download: Download, roster: Roster) -> None:
    """Participant numbers differ between assignments, so another's worksheet must not pass."""
    kind, sheet = within(assignment, "moodle"), roster.sheet
    rows = {person.keys[kind]: (row, person) for row, person in roster.people}
    pairs = [(work, *rows[n]) for work in download.work if (n := work.person.keys[kind]) in rows]
    if not any(_may_be(work.person, person) for work, _, person in pairs):
        raise Problem(
            f"{sheet.path} has none of this download's participants, so it is another "
            "assignment's worksheet. Download this one's. Nothing was collected."
        )
    modified = [place for place, cell in enumerate(sheet.header.cells) if cell.endswith(")")]
    column = sheet.column(*_HANDED_IN) or (modified[0] if len(modified) > 1 else None)
    for work, row, person in pairs:
        work.person = replace(work.person, first_name=person.first_name, last_name=person.last_name)
        if row.cell(column) not in ("", "-"):
            try:
                work.attempts[0].set_clock(read_clock(row.cell(column)))
            except Problem:
                work.attempts[0].doubt = f"the worksheet's time, {row.cell(column)!r}, is unclear"


def _may_be(one: Person, other: Person) -> bool:
    words = [set(comparable(person.name).split()) for person in (one, other)]
    return not all(words) or words[0] <= words[1] or words[1] <= words[0]


def _refile(
    connection: Connection, course: Course, assignment: str, moves: list[tuple[str, str]]
) -> None:
    """Move work, with its marks, from a stand-in to the student whose it has proved to be."""
    for former, student in moves:
        old, new = Shelf(course, assignment, former), Shelf(course, assignment, student)
        if old.is_linked or new.is_linked or (old.current.exists() and new.current.exists()):
            raise Problem(
                f"{course.shown(old.current)} has proved to be {student}'s, who already has "
                f"{course.shown(new.current)}. Move one of them out of the course's folders, "
                "and collect again."
            )
        steps = ("submitted", "autograded", "feedback")
        pairs = [
            [course.folder(step, assignment, id) for id in (former, student)] for step in steps
        ]
        for source, target in [*pairs, [old.earlier, new.earlier]]:
            if source.exists() and not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                source.rename(target)
                if source.parent.name == former and not any(source.parent.iterdir()):
                    source.parent.rmdir()
        hand_over(connection, assignment, former, student)
        remove_if_unused(connection, former)
