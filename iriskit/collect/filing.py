"""Put an attempt in its place: the newest under `submitted/`, every other under `attempts/`.

A folder is built under a hidden name and then renamed, so none is ever seen half written.
"""

import shutil
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import UTC
from itertools import count
from pathlib import Path
from typing import Literal

from iriskit import storage
from iriskit.collect.record import RECORD_FILE, Record, read_record, write_record
from iriskit.course.folders import Course
from iriskit.problem import Problem
from iriskit.rebuild.files import TIMESTAMP_FILE, read_receipt, read_submission
from iriskit.times import as_timestamp, read_time

Outcome = Literal["new", "replaced", "unchanged", "older"]


def contents_digest(files: Mapping[str, bytes]) -> str:
    """Without the names: platforms rename files."""
    return storage.digest(*sorted(files.values()))


@dataclass
class Shelf:
    """One student's attempts at one assignment."""

    course: Course
    assignment: str
    student: str

    def __post_init__(self) -> None:
        self.current = self.course.folder("submitted", self.assignment, self.student)
        self.earlier = self.course.root / "attempts" / self.student / self.assignment
        self._staged = _hidden(self.current)

    @property
    def is_linked(self) -> bool:
        places = [self.current, self._staged, self.earlier, self.earlier.parent]
        places += [self.current.parent] * (self.current.parent.name == self.student)
        return any(place.is_symlink() for place in places)

    def file(self, files: Mapping[str, bytes], record: Record, retime: bool) -> Outcome:
        """`retime` lets the same attempt take a new time, as when its zone is corrected."""
        self._finish_interrupted()
        if not self.current.exists():
            _build(self._staged, files, record).rename(self.current)
            return "new"
        held = read_record(self.current) or self._adopt()
        if held.digest == record.digest and not _are_ordered(held, record):
            self._refresh(held, record, retime)
            return "unchanged"
        if self._is_older(record, held):
            self.keep(files, record)
            return "older"
        _build(self._staged, files, record)
        shutil.move(self.current, self._free_place(held))
        self._staged.rename(self.current)
        return "replaced"

    def keep(self, files: Mapping[str, bytes], record: Record) -> None:
        """Keep an attempt that is not the one to grade, unless it is here already."""
        known = [*self._kept(), *filter(None, [read_record(self.current)])]
        if not any(one.digest == record.digest and not _are_ordered(one, record) for one in known):
            place = self._free_place(record)
            _build(_hidden(place), files, record).rename(place)

    def _finish_interrupted(self) -> None:
        if (self._staged / RECORD_FILE).exists() and not self.current.exists():
            self._staged.rename(self.current)

    def _adopt(self) -> Record:
        """Describe work that came another way, such as through nbgrader's exchange."""
        files = read_submission(self.course, self.assignment, self.student).files
        try:
            stamp = as_timestamp(read_time(read_receipt(self.current, TIMESTAMP_FILE), UTC))
        except Problem:
            stamp = ""
        record = Record(contents_digest(files), timestamp=stamp)
        write_record(self.current, record)
        return record

    def _refresh(self, held: Record, record: Record, retime: bool) -> None:
        """The same work again may bring a time, or ids, that were not known before."""
        if held.timestamp and not (retime and record.timestamp):
            record = replace(record, timestamp=held.timestamp)
        elif record.timestamp != held.timestamp:
            storage.write(self.current / TIMESTAMP_FILE, record.timestamp)
        record = replace(record, modified=max(held.modified, record.modified))
        if record != held and (record.order or not held.order):
            write_record(self.current, record)

    def _is_older(self, record: Record, held: Record) -> bool:
        ordered = _are_ordered(held, record)
        # Moodle's times come from a separate file, which may be newer than the download.
        is_sure = ordered and record.platform != "moodle"
        if not is_sure and record.digest in {one.digest for one in self._kept()} - {held.digest}:
            return True
        if ordered:
            return record.order < held.order
        if record.timestamp and held.timestamp and record.timestamp != held.timestamp:
            return record.timestamp < held.timestamp
        return record.platform == held.platform and record.modified < held.modified

    def _kept(self) -> list[Record]:
        return [record for place in self.earlier.glob("[!.]*") if (record := read_record(place))]

    def _free_place(self, record: Record) -> Path:
        self.earlier.mkdir(parents=True, exist_ok=True)
        stamp = record.timestamp[:19].replace(" ", "-").replace(":", "-")
        # A record may have come through the exchange, so only a time is taken from it.
        name = f"{stamp}-UTC" if stamp.replace("-", "").isdecimal() else "undated"
        places = (self.earlier / f"{name}-{number}" for number in count(1))
        return next(place for place in places if not place.exists())


def _are_ordered(one: Record, other: Record) -> bool:
    """Whether the platform tells these apart as an earlier and a later attempt."""
    return one.platform == other.platform and "" != one.order != other.order != ""


def _hidden(folder: Path) -> Path:
    return folder.with_name(f".{folder.name}.partial")


def _build(folder: Path, files: Mapping[str, bytes], record: Record) -> Path:
    """The record comes last: it shows that the folder is whole."""
    if folder.exists():
        (folder / RECORD_FILE).unlink(missing_ok=True)
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    for name, content in files.items():
        if "/" in name:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    if record.timestamp:
        (folder / TIMESTAMP_FILE).write_text(record.timestamp)
    write_record(folder, record)
    return folder
