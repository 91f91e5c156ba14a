"""The steps of `iriskit collect`: open the download, sort it, enrol its people, file their work."""

import io
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from datetime import tzinfo
from pathlib import Path

from iriskit.collect.archive import Entry, Refused, in_folder, in_zip, of_file
from iriskit.collect.download import Attempt, Download, Work
from iriskit.collect.enrolling import Enrolled, enrol
from iriskit.collect.filing import Outcome, Shelf, contents_digest
from iriskit.collect.plain import Names, from_plain_files
from iriskit.collect.platforms import from_platform
from iriskit.collect.recognising import refuse_another_assignment
from iriskit.collect.record import Record
from iriskit.collect.unpacking import unpack
from iriskit.course.folders import Course
from iriskit.course.settings import MB
from iriskit.problem import Problem
from iriskit.roster.reading import Roster
from iriskit.times import as_timestamp, by_abbreviation, in_utc, local_zone

# A zip may expand to this many times its size, but always to the least and never past the most.
EXPANSION, LEAST_MB, MOST_MB = 100, 200, 20_000


@dataclass(frozen=True)
class Collected:
    download: Download
    enrolled: Enrolled
    zone: tzinfo | None  # as the instructor gave it
    outcomes: dict[str, Outcome] = field(default_factory=dict)
    without_notebook: list[str] = field(default_factory=list)


def collect(
    course: Course, assignment: str, path: Path | None, roster: Roster | None, zone: tzinfo | None
) -> Collected:
    with ExitStack() as stack:
        download = _sort(course, assignment, path, _open(path, stack)) if path else Download("")
        stack.enter_context(course.lock())
        collected = Collected(download, enrol(course, assignment, download, roster), zone)
        for student, work in collected.enrolled.work.items():
            _file(Shelf(course, assignment, student), work, collected)
    return collected


def _open(path: Path, stack: ExitStack) -> list[Entry]:
    if path.is_dir():
        return list(in_folder(path))
    file = stack.enter_context(path.open("rb"))
    if path.suffix.lower() != ".zip" and (path.suffix or file.read(2) != b"PK"):
        return [of_file(path)]
    try:
        return in_zip(file, _limit(path.stat().st_size))
    except Refused as refusal:
        raise Problem(f"{path} {refusal}. Nothing was collected. Download it again.") from None


def _limit(size: int) -> int:
    return min(max(EXPANSION * size, LEAST_MB * MB), MOST_MB * MB)


def _sort(course: Course, assignment: str, path: Path, entries: list[Entry]) -> Download:
    if not entries:
        raise Problem(f"{path} holds no files. Give the download, or the folder of notebooks.")
    if course.folder("submitted", assignment, "any").is_relative_to(path.resolve()):
        raise Problem(f"{path} holds this course's own submissions. Give the download itself.")
    notebooks = [one.stem for one in course.folder("source", assignment).glob("*.ipynb")]
    others = [name for name in course.assignments() if name != assignment]
    download = (
        from_platform(entries, assignment)
        or _from_wrapped_zip(entries, assignment)
        or from_plain_files(entries, Names(assignment, notebooks, others, path.stem))
    )
    if not download.work:
        raise Problem(
            f"Nothing in {path} could be placed ({download.unplaced[0]}). Give a platform's "
            "download as it comes, or name each notebook, or its folder, after its student."
        )
    refuse_another_assignment(course, assignment, download)
    return download


def _from_wrapped_zip(entries: list[Entry], assignment: str) -> Download | None:
    """A platform's download that is alone in a folder, or was zipped again."""
    only = entries[0]
    if len(entries) == 1 and only.name.lower().endswith(".zip"):
        with suppress(Refused):
            return from_platform(in_zip(io.BytesIO(only.read()), _limit(only.size)), assignment)
    return None


def _file(shelf: Shelf, work: Work, collected: Collected) -> None:
    unplaced = collected.download.unplaced
    if shelf.is_linked:
        unplaced.append(f"{shelf.student}: their folder in the course is a link; remove it")
        return
    for attempt in reversed(work.attempts):
        unpacked = unpack(attempt.entries, shelf.course.settings.submission_mb * MB)
        record = _record(attempt, contents_digest(unpacked.files), collected)
        unplaced += [f"{shelf.student}: {reason}" for reason in unpacked.left_out[:10]]
        if attempt is not work.attempts[-1]:
            shelf.keep(unpacked.files, record)
            continue
        outcome = shelf.file(unpacked.files, record, retime=collected.zone is not None)
        collected.outcomes[shelf.student] = outcome
        if outcome != "older" and not any(".ipynb" in name.lower() for name in unpacked.files):
            collected.without_notebook.append(shelf.student)


def _record(attempt: Attempt, digest: str, collected: Collected) -> Record:
    try:
        timestamp = _timestamp(attempt, collected.zone)
    except Problem as question:
        timestamp, attempt.doubt = "", f"the time is unclear ({str(question).split('? ')[0]}?)"
    modified = max((entry.modified for entry in attempt.entries), default=0)
    platform = collected.download.platform
    return Record(
        digest, platform, attempt.order, modified, timestamp, attempt.doubt, attempt.uploads
    )


def _timestamp(attempt: Attempt, zone: tzinfo | None) -> str:
    """A zone that the instructor gives comes before the one on a receipt."""
    if attempt.clock is None:
        return ""
    if zone:
        names = {attempt.clock.replace(tzinfo=zone, fold=fold).tzname() for fold in (0, 1)}
        abbreviation = attempt.abbreviation if attempt.abbreviation in names else ""
    else:
        zone, abbreviation = local_zone(), attempt.abbreviation
    if abbreviation:
        return as_timestamp(by_abbreviation(attempt.clock, abbreviation, zone))
    return as_timestamp(in_utc(attempt.clock, zone))
