"""Tell the instructor what was collected, and what needs their eye."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime

from iriskit.collect.collecting import Collected
from iriskit.course.folders import Course
from iriskit.gradebook.connection import open_gradebook
from iriskit.gradebook.deadlines import Deadline, read_deadline
from iriskit.rebuild.files import TIMESTAMP_FILE
from iriskit.roster.wording import counted, listed
from iriskit.times import local_zone


def summary(course: Course, assignment: str, collected: Collected) -> Iterator[str]:
    with open_gradebook(course) as connection:
        deadline = read_deadline(connection, course, assignment)
    yield from _filed(course, assignment, collected)
    yield from _identities(collected, deadline)
    yield from _times(course, assignment, collected, deadline)
    if unplaced := collected.download.unplaced:
        yield f"Not placed ({len(unplaced)}):"
        yield from (f"  {line}" for line in unplaced)
    if collected.outcomes:
        yield f"Next: iriskit grade {assignment}"


def _filed(course: Course, assignment: str, collected: Collected) -> Iterator[str]:
    outcomes, platform = collected.outcomes, collected.download.platform
    if collected.download.work:
        source = f"a {platform.title()} download" if platform else "plain files"
        counts = [f"{n} {outcome}" for outcome, n in sorted(Counter(outcomes.values()).items())]
        total = counted(len(outcomes), "submission")
        yield f"{assignment}: {total} from {source} ({', '.join(counts) or 'none filed'})."
    repeated = [id for id, work in collected.enrolled.work.items() if len(work.attempts) > 1]
    if earlier := {*repeated, *(id for id in outcomes if outcomes[id] == "replaced")}:
        yield f"Earlier attempts are kept under attempts/ for {listed(earlier)}."
    if older := [id for id in outcomes if outcomes[id] == "older"]:
        yield (
            f"Older than the work already here, so kept under attempts/: {listed(older)}. To grade "
            f"it instead, move {course.shown(course.folder('submitted', assignment, 'STUDENT'))} "
            "out of the course and collect again."
        )
    if collected.without_notebook:
        yield f"Handed in, but with no notebook: {listed(collected.without_notebook)}."
    if roster := set(collected.enrolled.listed):
        missing = roster - set(course.students("submitted", assignment))
        absent = f" Nothing handed in: {listed(missing)}." if missing else ""
        yield f"The roster has {counted(len(roster), 'student')}.{absent}"
        if strangers := outcomes.keys() - roster:
            yield f"Not on the roster: {listed(strangers)}."


def _identities(collected: Collected, deadline: Deadline) -> Iterator[str]:
    register = collected.enrolled.register
    advice = "" if collected.enrolled.listed else " Collect again with --roster FILE to be sure."
    if register.by_name:
        yield f"Recognised by their name alone: {listed(register.by_name)}.{advice}"
    if register.namesakes:
        yield f"Kept apart from another student of one name: {listed(register.namesakes)}.{advice}"
    if register.moves:
        yield f"Refiled, with any marks: {listed(f'{a} as {b}' for a, b in register.moves)}."
    if unknown := deadline.extensions.keys() - register.students.keys():
        yield f"An extension is set for {listed(unknown)}, but no student has that id."


def _times(
    course: Course, assignment: str, collected: Collected, deadline: Deadline
) -> Iterator[str]:
    latest = {id: work.attempts[-1] for id, work in collected.enrolled.work.items()}
    here = datetime.now(local_zone()).tzname()
    if not collected.zone and any(a.clock and not a.abbreviation for a in latest.values()):
        yield (
            f"The platform's times were read in this computer's zone ({here}). "
            "If it showed them in another, collect again with --timezone."
        )
    untimed = defaultdict(list)
    for id, attempt in latest.items():
        if not (course.folder("submitted", assignment, id) / TIMESTAMP_FILE).exists():
            untimed[attempt.doubt].append(id)
    on_time = untimed.pop("", [])
    if on_time and deadline.penalises and collected.download.platform != "canvas":
        hint = " Moodle's worksheet has the times: give it as --roster."
        hint *= collected.download.platform == "moodle"
        yield f"No time of handing in, so counted as on time: {listed(on_time)}.{hint}"
    for doubt, students in untimed.items():
        yield f"{listed(students)}: {doubt}."
    if untimed:
        zone = " Or collect again with --timezone." * any("zone" in doubt for doubt in untimed)
        yield (
            "Under a late penalty, such a mark is not exported until you give the time: "
            f"iriskit due {assignment} --student ID --handed-in WHEN.{zone}"
        )
