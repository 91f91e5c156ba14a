"""What `collect` knows about one attempt, kept beside its files."""

from dataclasses import dataclass, field
from pathlib import Path

from iriskit import storage

RECORD_FILE = ".collected.json"


@dataclass(frozen=True)
class Record:
    digest: str  # of the files, as they were collected
    platform: str = ""
    order: str = ""  # sorts one platform's attempts by age, where it gives the means
    modified: float = 0  # the files' own date: a hint of their age, never evidence of lateness
    timestamp: str = ""
    doubt: str = ""  # why the work may be late though it has no time
    uploads: dict[str, str] = field(default_factory=dict)  # Canvas's attachment ids, by file


def read_record(folder: Path) -> Record | None:
    path = folder / RECORD_FILE
    return storage.load(path, Record) if path.is_file() and not path.is_symlink() else None


def write_record(folder: Path, record: Record) -> None:
    storage.write(folder / RECORD_FILE, storage.to_json(record))
