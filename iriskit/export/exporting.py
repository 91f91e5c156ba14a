"""The steps of `iriskit export`. No student code runs."""

from collections import defaultdict
from collections.abc import Iterator

from iriskit import storage
from iriskit.collect.record import read_record
from iriskit.course.assignment import Assignment
from iriskit.course.folders import Course
from iriskit.export.feedback import pack_feedback
from iriskit.export.gradebook import fill
from iriskit.export.request import Request
from iriskit.export.table import UNGRADED, UNTIMED, course_table, marks_table, status
from iriskit.feedback.pages import write_feedback
from iriskit.gradebook.connection import open_gradebook
from iriskit.gradebook.deadlines import read_deadline
from iriskit.gradebook.standing import Standing
from iriskit.gradebook.students import read_students
from iriskit.marking import standings
from iriskit.release.prepared import prepare
from iriskit.roster.person import Person
from iriskit.roster.register import Register
from iriskit.roster.wording import counted, listed


def export(course: Course, request: Request) -> Iterator[str]:
    """Writes the files as it yields the lines that describe them."""
    with course.lock():
        classes = {}
        for assignment in prepare(course, request.assignments):
            if request.form == "gradescope":
                yield _gradescope(course, assignment, request)
                continue
            everyone = classes[assignment.name] = standings(course, assignment)
            write_feedback(course, assignment, everyone)
            write = _table if request.form == "csv" else _for_platform
            yield from write(course, assignment, everyone, request)
            yield from _without_marks(assignment, everyone)
            yield from _without_times(course, assignment, everyone)
        if len(classes) > 1:
            storage.write(path := request.path(course, "all-totals.csv"), course_table(classes))
            yield f"{course.shown(path)}: the totals of {counted(len(classes), 'assignment')}."


def _gradescope(course: Course, assignment: Assignment, request: Request) -> str:
    from iriskit.gradescope.bundle import write_bundle

    path = request.path(course, f"{assignment.name}-gradescope.zip")
    path.parent.mkdir(parents=True, exist_ok=True)
    write_bundle(course, assignment, path)
    return f"{course.shown(path)}: upload it in Gradescope, under Configure Autograder."


def _table(
    course: Course, assignment: Assignment, everyone: list[Standing], request: Request
) -> Iterator[str]:
    path = request.path(course, f"{assignment.name}.csv")
    storage.write(path, marks_table(assignment, everyone))
    marked = sum(standing.total is not None for standing in everyone)
    yield f"{course.shown(path)}: {counted(len(everyone), 'student')}, {marked:,} with a mark."


def _for_platform(
    course: Course, assignment: Assignment, everyone: list[Standing], request: Request
) -> Iterator[str]:
    with open_gradebook(course) as connection:
        people = {one.student.id: Person("") for one in everyone} | read_students(connection)
    form, roster = request.form, request.roster
    suffix = (roster and roster.sheet.path.suffix) or ".csv"
    path = request.path(course, f"{assignment.name}-{form}{suffix}")
    is_zip = path.suffix == ".zip" and not roster
    packed = path if is_zip else path.with_name(f"{path.stem}-feedback.zip")
    if roster:
        filled = fill(roster, request.column, assignment, everyone, Register(people))
        storage.write(path, filled.content)
        yield f"{course.shown(path)}: {filled.lines[0]}"
        yield from (f"  {line}" for line in filled.lines[1:])
    else:
        yield f"For the marks, download {form.title()}'s file and add --gradebook FILE."
    if form == "blackboard":
        yield "Blackboard takes no feedback in bulk. The pages are under feedback/."
    else:
        yield from pack_feedback(course, assignment, form, everyone, people, packed)


def _without_marks(assignment: Assignment, everyone: list[Standing]) -> Iterator[str]:
    groups = defaultdict(list)
    for standing in everyone:
        if standing.total is None:
            groups[status(standing)].append(standing.student.id)
    advice = {
        UNGRADED: f" Run `iriskit grade {assignment.name}`.",
        UNTIMED: f" Give it with `iriskit due {assignment.name} --student ID --handed-in WHEN`.",
    }
    for reason, students in sorted(groups.items()):
        yield f"No mark exported, {reason}: {listed(students)}.{advice.get(reason, '')}"


def _without_times(
    course: Course, assignment: Assignment, everyone: list[Standing]
) -> Iterator[str]:
    """Canvas vouches for work that it does not call late. Nothing vouches for other work."""
    with open_gradebook(course) as connection:
        if not read_deadline(connection, course, assignment.name).penalises:
            return
    untimed = [s.student.id for s in everyone if not s.handed_in and s.total is not None]
    records = {id: read_record(course.folder("submitted", assignment.name, id)) for id in untimed}
    if ids := [id for id, record in records.items() if not record or record.platform != "canvas"]:
        yield f"No time of handing in, so counted as on time: {listed(ids)}."
