"""List the files in a folder or a zip. A zip is checked from its index, before any is read."""

import calendar
import io
import os
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from iriskit.course.settings import MB

MOST_ENTRIES = 200_000
_CLUTTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini"}
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError)
_ENCRYPTED, _UTF8 = 0x1, 0x800


class Refused(Exception):
    """A file that will not be opened. The message is the rest of a sentence about it."""


@dataclass(frozen=True)
class Entry:
    parts: tuple[str, ...]
    size: int
    modified: float
    read: Callable[[], bytes]  # raises Refused

    @property
    def name(self) -> str:
        return self.parts[-1]

    @property
    def path(self) -> str:
        return "/".join(self.parts)


def is_clutter(name: str) -> bool:
    return name.startswith(".") or name.casefold() in _CLUTTER


def in_folder(folder: Path, above: tuple[str, ...] = ()) -> Iterator[Entry]:
    for path in sorted(folder.iterdir()):
        if not is_clutter(path.name):
            entry = of_file(path, above)
            is_folder = path.is_dir() and not path.is_symlink()
            yield from in_folder(path, entry.parts) if is_folder else [entry]


def of_file(path: Path, above: tuple[str, ...] = ()) -> Entry:
    status = path.lstat()
    read = partial(_read_file, path) if stat.S_ISREG(status.st_mode) else _link
    return Entry((*above, _text(os.fsencode(path.name))), status.st_size, status.st_mtime, read)


def _read_file(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise Refused(f"cannot be read: {error.strerror}") from None


def _link() -> bytes:
    raise Refused("is a link or a device, which is not followed")


def _text(name: bytes) -> str:
    return unicodedata.normalize("NFC", name.decode(errors="backslashreplace"))


def in_zip(source: io.BufferedIOBase, limit: float) -> list[Entry]:
    """`limit` is the most bytes that it may expand to."""
    try:
        archive = zipfile.ZipFile(source)
    except _DAMAGE:
        raise Refused("is not a whole zip archive") from None
    members = archive.infolist()
    if len(members) > MOST_ENTRIES:
        raise Refused(f"holds more than {MOST_ENTRIES:,} files")
    if (size := sum(member.file_size for member in members)) > limit:
        raise Refused(f"expands to {size / MB:,.0f} MB, past the limit of {limit / MB:,.0f} MB")
    found = [(member, _parts(member)) for member in members]
    return [
        Entry(parts, member.file_size, _modified(member), partial(_read_member, archive, member))
        for member, parts in found
        if parts and not member.filename.endswith(("/", "\\")) and not any(map(is_clutter, parts))
    ]


def _parts(member: zipfile.ZipInfo) -> tuple[str, ...]:
    # macOS and others write UTF-8 names without saying so, which zipfile takes for cp437.
    name = member.filename.replace("\\", "/")
    name = _text(name.encode("utf-8" if member.flag_bits & _UTF8 else "cp437", "replace"))
    parts = tuple(part for part in name.split("/") if part not in ("", "."))
    if ".." in parts or (parts and re.match("/|[A-Za-z]:/", name)):
        raise Refused(f"has an entry that escapes its folder, {name[:80]!r}")
    return parts


def _modified(member: zipfile.ZipInfo) -> float:
    return (
        calendar.timegm(member.date_time)
        if 1 <= member.date_time[1] <= 12 and member.date_time[2]
        else 0
    )


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if stat.S_ISLNK(member.external_attr >> 16):
        return _link()
    if member.flag_bits & _ENCRYPTED:
        raise Refused("needs a password")
    # Only for these two does zipfile stop at the size that the index states.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Refused("is compressed in an unusual way; zip it again in the ordinary way")
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except _DAMAGE:
        raise Refused("is damaged in the archive") from None
