"""Turn one attempt's uploads into the files of a submission, opening the zips among them."""

import io
import re
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import PurePosixPath

from iriskit.collect.archive import Entry, Refused, in_zip, is_clutter
from iriskit.course.settings import MB
from iriskit.rebuild.files import MOST_FILES, SECRET_FILE, TIMESTAMP_FILE

NOTHING_FILE = "nothing-could-be-collected.txt"
_DEEPEST_ZIP = 3
_DEEPEST_FOLDER = 8
_LONGEST_NAME = 100  # bytes


@dataclass
class Unpacked:
    limit: float  # bytes
    files: dict[str, bytes] = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)
    _used: int = 0
    _is_folder: dict[str, bool] = field(default_factory=dict)  # by path, in lower case

    def add(self, entry: Entry, depth: int = 0) -> None:
        try:
            content = self._read(entry)
        except Refused as refusal:
            self.left_out.append(f"{entry.path} {refusal}")
            return
        inside = self._inside(entry, content, depth) if entry.name.lower().endswith(".zip") else []
        if inside:
            self._used -= len(content)
        else:
            self.files[self._free_name(entry.parts)] = content
        for one in sorted(inside, key=lambda one: one.size):
            self.add(one, depth + 1)

    def _read(self, entry: Entry) -> bytes:
        if any(is_clutter(p) or p.casefold() in (TIMESTAMP_FILE, SECRET_FILE) for p in entry.parts):
            raise Refused("is not a student's to supply")
        if self._used + entry.size > self.limit:
            raise Refused(f"takes the submission past {self.limit / MB:g} MB (submission_mb)")
        content = entry.read()
        self._used += len(content)
        return content

    def _inside(self, entry: Entry, content: bytes, depth: int) -> list[Entry]:
        """Nothing for a zip that stays as it is: one that is refused, or that holds only data."""
        try:
            if depth >= _DEEPEST_ZIP:
                raise Refused(f"is inside {depth} other zips")
            found = in_zip(io.BytesIO(content), self.limit - self._used + len(content))
            if len(self.files) + len(found) > MOST_FILES:
                raise Refused(f"takes the submission past {MOST_FILES:,} files")
        except Refused as refusal:
            self.left_out.append(f"{entry.path} {refusal}, so it was not opened")
            return []
        if not any(one.name.lower().endswith((".ipynb", ".zip")) for one in found):
            return []
        while all(len(one.parts) > 1 and one.parts[0] == found[0].parts[0] for one in found):
            found = [replace(one, parts=one.parts[1:]) for one in found]
        return [replace(one, parts=entry.parts[:-1] + one.parts) for one in found]

    def _free_name(self, parts: tuple[str, ...]) -> str:
        """No file takes the place of another file or of a folder, even where case is ignored."""
        path, parts = PurePosixPath(), parts[-_DEEPEST_FOLDER:]
        for place, part in enumerate(parts, 1):
            is_folder, name = place < len(parts), PurePosixPath(_tidy(part))
            options = (f"{name.stem} ({n}){name.suffix}" if n > 1 else name for n in count(1))
            path /= next(one for one in options if self._claim(path / one, is_folder))
        return str(path)

    def _claim(self, path: PurePosixPath, is_folder: bool) -> bool:
        key = str(path).casefold()
        if key in self._is_folder:
            return is_folder and self._is_folder[key]
        self._is_folder[key] = is_folder
        return True


def _tidy(name: str) -> str:
    name = re.sub(r"[\x00-\x1f\x7f\\]", "_", name)
    if len(name.encode()) <= _LONGEST_NAME:
        return name
    return name.encode()[: _LONGEST_NAME - 40].decode(errors="ignore") + name[-10:]


def unpack(entries: list[Entry], limit: float) -> Unpacked:
    """Smallest first, so that a huge data file does not crowd out the notebook."""
    unpacked = Unpacked(limit)
    for entry in sorted(entries, key=lambda entry: entry.size):
        unpacked.add(entry)
    if not unpacked.files:
        # Something was handed in, so grading must find it unreadable rather than missing.
        unpacked.left_out = unpacked.left_out or ["no file was attached"]
        unpacked.files[NOTHING_FILE] = "\n".join(unpacked.left_out).encode()
    return unpacked
