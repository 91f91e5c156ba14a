"""A download, sorted into people and their attempts."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from iriskit.collect.archive import Entry
from iriskit.roster.person import Person


@dataclass
class Attempt:
    entries: list[Entry] = field(default_factory=list)
    order: str = ""
    clock: datetime | None = None  # as the platform showed it, with no zone
    abbreviation: str = ""  # of the clock's zone
    doubt: str = ""
    uploads: dict[str, str] = field(default_factory=dict)

    def add(self, entry: Entry, *parts: str) -> None:
        """`parts` is the file's path as the student had it."""
        self.entries.append(replace(entry, parts=parts))

    def set_clock(self, clock: datetime) -> None:
        self.clock, self.order = clock, f"{clock:%Y-%m-%d-%H-%M-%S}"


@dataclass
class Work:
    person: Person
    attempts: list[Attempt]  # oldest first


@dataclass
class Download:
    platform: str  # canvas, moodle, blackboard, or "" for plain files
    work: list[Work] = field(default_factory=list)
    unplaced: list[str] = field(default_factory=list)

    def leave(self, entry: Entry, reason: str = "") -> None:
        reason = reason or f"its name is not one that {self.platform.title()} gives a submission"
        self.unplaced.append(f"{entry.path}: {reason}")
