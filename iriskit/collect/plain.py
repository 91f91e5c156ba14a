"""A folder or zip in which each student has a file, a zip or a folder named after them."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property

from iriskit.collect.archive import Entry
from iriskit.collect.download import Attempt, Download, Work
from iriskit.roster.person import Person, split_name, within

_WORK = re.compile(r"(?i)(.+?)( \(\d+\))?(\.(ipynb|zip|pdf|html?|py|docx?)(\.json|\.txt)?)+")
_WRAPPERS = ("submitted", "submissions")


@dataclass(frozen=True)
class Names:
    """The names in a download that are not a student's."""

    assignment: str
    notebooks: list[str]
    other_assignments: list[str]
    download: str

    @cached_property
    def _ours(self) -> re.Pattern[str]:
        names = sorted([self.assignment, *self.notebooks], key=len, reverse=True)
        ours = "|".join(map(re.escape, names))
        return re.compile(rf"(?i)^(copy of )?({ours})([ _.-]+|$)|[ _.-]+({ours})$")

    def owner(self, entry: Entry) -> str:
        if len(entry.parts) > 1:
            return self._ours.sub("", entry.parts[0])
        found = _WORK.fullmatch(entry.name)
        return self._ours.sub("", found[1]) if found else ""


def from_plain_files(entries: list[Entry], names: Names) -> Download:
    download, attempts = Download(""), defaultdict[str, Attempt](Attempt)
    for entry in _unwrapped(entries, names):
        inside = entry.parts[1:] or entry.parts
        if not (owner := names.owner(entry)):
            download.leave(entry, "its name does not say whose work it is")
        elif len(inside) > 1 and inside[0] in names.other_assignments:
            download.leave(entry, f"it belongs to {inside[0]}")
        else:
            is_nested = len(inside) > 1 and inside[0] == names.assignment
            attempts[owner].add(entry, *inside[is_nested:])
    for owner, attempt in attempts.items():
        label = owner.lower() if " " in owner else owner
        keys = {within(names.assignment, "file"): owner}
        person = Person(label, keys, *split_name(owner), is_file_name=True)
        download.work.append(Work(person, [attempt]))
    return download


def _unwrapped(entries: list[Entry], names: Names) -> list[Entry]:
    """Take off a folder that is round the whole class, but not one student's own."""
    while all(len(entry.parts) > 1 and entry.parts[0] == entries[0].parts[0] for entry in entries):
        inner = [replace(entry, parts=entry.parts[1:]) for entry in entries]
        owners = {names.owner(one) for one in inner if one.name.endswith((".ipynb", ".zip"))}
        is_named_so = entries[0].parts[0] in (names.download, names.assignment, *_WRAPPERS)
        if "" in owners and len(owners) < 3 or len(owners) < 2 and not is_named_so:
            break
        entries = inner
    return entries
