"""Read a submission's folder: regular files only, within the size limit."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from iriskit.course.folders import Course
from iriskit.course.settings import MB
from iriskit.storage import as_bytes, digest

TIMESTAMP_FILE = "timestamp.txt"
SECRET_FILE = "submission_secret.txt"
MOST_FILES = 10_000
_NOT_WORK = {"__MACOSX", "__pycache__", "feedback", "selfcheck", TIMESTAMP_FILE, SECRET_FILE}


class Unreadable(Exception):
    """There is a submission, but no mark can be given for it. The message says why."""


@dataclass(frozen=True)
class Submission:
    files: dict[str, bytes]
    links: list[str]
    refusal: str = ""

    @property
    def digest(self) -> str:
        contents = (part for pair in self.files.items() for part in pair)
        return digest(self.refusal, *self.links, *contents)


def read_submission(course: Course, assignment: str, student: str) -> Submission:
    folder, limit = course.folder("submitted", assignment, student), course.settings.submission_mb
    files, links, size = {}, [], 0
    if as_bytes(student).decode() != student:
        return Submission({}, [], "The name of this student's folder is not valid text. Rename it.")
    if folder.is_symlink() or (folder.parent.name == student and folder.parent.is_symlink()):
        return Submission({}, [], "The submission's folder is a link, which is not followed.")
    try:
        for count, entry in enumerate(_entries(folder)):
            name = entry.path[len(str(folder)) + 1 :]
            if count >= MOST_FILES:
                return Submission({}, [], f"The submission holds more than {MOST_FILES:,} files.")
            if entry.is_symlink():
                links.append(name)
            elif entry.is_file():
                if (size := size + entry.stat().st_size) > limit * MB:
                    return Submission({}, [], f"The submission is over the limit of {limit:g} MB.")
                files[name] = Path(entry).read_bytes()
    except OSError as error:
        return Submission({}, [], f"A submitted file cannot be read: {error.strerror}.")
    return Submission(dict(sorted(files.items())), sorted(links))


def _entries(folder: Path) -> Iterator[os.DirEntry[str]]:
    waiting = [str(folder)]
    while waiting:
        with os.scandir(waiting.pop()) as entries:
            for entry in entries:
                if not entry.name.startswith(".") and entry.name not in _NOT_WORK:
                    yield entry
                    if entry.is_dir(follow_symlinks=False):
                        waiting.append(entry.path)


def read_receipt(folder: Path, name: str) -> str:
    """One of the small files that collecting leaves beside the work; "" if it is not there."""
    path = folder / name
    if path.is_symlink() or not path.is_file():
        return ""
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(1000)
