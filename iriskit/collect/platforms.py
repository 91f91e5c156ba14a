"""Read whose each file is from the names that Canvas, Moodle and Blackboard give them."""

import os
import re
from collections import defaultdict
from datetime import datetime

from iriskit.collect.archive import Entry, Refused
from iriskit.collect.download import Attempt, Download, Work
from iriskit.roster.person import ANONYMOUS, Person, split_name, within

CANVAS_LATE = "Canvas calls this work late but gives no time"
# From the left: the student's own file name may hold digits and underscores too.
_CANVAS = re.compile(
    r"(?:(?P<hidden_late>LATE_)?anon_(?P<anon>[A-Za-z0-9]{5})"
    r"|(?P<name>\S*?)_(?P<late>LATE_)?(?P<user>[1-9][0-9]*))"
    r"_(?:(?P<upload>[1-9][0-9]*)_(?P<file>.+)|(?P<typed>(?:text|link)\.html))"
)
_MOODLE = re.compile(r"([^_]*)_([0-9]+)_assignsubmission_[a-z]+(?:_(.*))?")
_BLACKBOARD = re.compile(r"(.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)")
_PARTICIPANT = re.compile(r"(?i)participante?|teilnehmer(\W?in)?|deelnemer|partecipante")
_LONGEST_RECEIPT = 2**20


def from_platform(entries: list[Entry], assignment: str) -> Download | None:
    """None if no platform named these files. One student's odd file name decides nothing."""
    canvas = [entry for entry in entries if _CANVAS.fullmatch(entry.name)]
    fitting = {
        _moodle: [entry for entry in entries if any(map(_MOODLE.fullmatch, entry.parts))],
        _blackboard: [entry for entry in entries if _BLACKBOARD.fullmatch(entry.name)],
        _canvas: canvas if _has_one_name_each(canvas) else [],
    }
    read, named = max(fitting.items(), key=lambda pair: len(pair[1]))
    paths = {entry.parts for entry in named}
    others = sum(entry.name.endswith(".ipynb") and entry.parts not in paths for entry in entries)
    return read(entries, assignment) if len(named) >= max(others, 1) else None


def _has_one_name_each(entries: list[Entry]) -> bool:
    """`ann_2027_11_05.ipynb` fits Canvas's pattern too, but then a number has several names."""
    matches = filter(None, (_CANVAS.fullmatch(entry.name) for entry in entries))
    names = {(found["user"], found["name"]) for found in matches}
    return len(names) == len(dict(names))


def _canvas(entries: list[Entry], assignment: str) -> Download:
    download, works = Download("canvas"), dict[str, Work]()
    for entry in entries:
        if not (found := _CANVAS.fullmatch(entry.name)):
            download.leave(entry)
            continue
        if user := found["user"]:
            person = Person(f"{found['name'][:30]}-{user}", {"canvas": user})
        else:
            keys = {within(assignment, "canvas-anon"): found["anon"], ANONYMOUS: "yes"}
            person = Person(f"anon-{found['anon']}", keys)
        work = works.setdefault(person.label, Work(person, [Attempt()]))
        attempt = work.attempts[0]
        attempt.add(entry, found["file"] or found["typed"])
        attempt.doubt = CANVAS_LATE if found["late"] or found["hidden_late"] else attempt.doubt
        if upload := found["upload"]:
            attempt.uploads[found["file"]] = upload
            attempt.order = max(attempt.order, upload.zfill(20))
            # The one thing that an anonymous download shares with the later, named one.
            work.person.keys[within(assignment, "canvas-upload")] = attempt.order
    download.work = list(works.values())
    return download


def _moodle(entries: list[Entry], assignment: str) -> Download:
    download, names = Download("moodle"), dict[str, str]()
    attempts: dict[str, Attempt] = defaultdict(Attempt)
    for entry in entries:
        matches = [(place, _MOODLE.fullmatch(part)) for place, part in enumerate(entry.parts, 1)]
        place, found = next(((p, found) for p, found in matches if found), (0, None))
        if found is None:
            download.leave(entry)
            continue
        names[found[2]] = found[1]
        parts = [part for part in (found[3], *entry.parts[place:]) if part]
        attempts[found[2]].add(entry, *parts or ["file"])
    is_blind = len(names) > 2 and len(set(names.values())) == 1
    for number, name in names.items():
        keys = {within(assignment, "moodle"): number}
        if is_blind or _PARTICIPANT.fullmatch(name):
            person = Person(f"participant-{number}", keys | {ANONYMOUS: "yes"})
        else:
            person = Person(name.lower(), keys, *split_name(name))
        download.work.append(Work(person, [attempts[number]]))
    return download


def _blackboard(entries: list[Entry], assignment: str) -> Download:
    download, people = Download("blackboard"), dict[str, Person]()
    attempts: dict[str, dict[str, Attempt]] = defaultdict(lambda: defaultdict(Attempt))
    for entry in entries:
        found = _BLACKBOARD.fullmatch(entry.name)
        if not found or not (clock := _stamp(found[2])):
            download.leave(entry)
            continue
        attempt = attempts[found[1]][found[2]]
        attempt.set_clock(clock)
        if found[3]:
            attempt.add(entry, found[3])
        elif person := _read_receipt(entry, found[1], attempt):
            people[found[1]] = person
    title = _title(list(attempts), people, assignment)
    for start, by_stamp in attempts.items():
        if not title or not start.startswith(title):
            advice = f"it is not part of {title[:-1]}" if title else "its .txt receipt is missing"
            download.unplaced.append(f"{start}_attempt_…: {advice}")
            continue
        login = start.removeprefix(title)
        person = people.get(start) or Person(login, {"login": login.casefold()})
        made = [by_stamp[stamp] for stamp in sorted(by_stamp)]
        if (with_files := [one for one in made if one.entries]) and not made[-1].entries:
            download.unplaced.append(f"{start}_attempt_{made[-1].order}: it has no file")
        download.work.append(Work(person, with_files or made[-1:]))
    return download


def _stamp(text: str) -> datetime | None:
    try:
        return datetime.fromisoformat(f"{text[:10]}T{text[11:].replace('-', ':')}")
    except ValueError:
        return None


def _read_receipt(entry: Entry, start: str, attempt: Attempt) -> Person | None:
    """Its labels are translated, so go by place. Only its first lines are not the student's."""
    try:
        content = entry.read() if entry.size < _LONGEST_RECEIPT else b""
    except Refused:
        return None
    first, *rest = content.decode("utf-8-sig", "replace").strip().splitlines()[:3] or [""]
    if rest and (zone := re.search(r"\d:\d\d.* (?![AP]M\b)([A-Z]{2,5})\s*$", rest[-1])):
        attempt.abbreviation = zone[1]
    found = re.fullmatch(r"[^:：]+[:：](.*)\(([^()]+)\)\s*", first)
    if not found or not start.endswith(f"_{found[2]}"):
        return None
    return Person(found[2], {"login": found[2].casefold()}, *split_name(found[1]))


def _title(starts: list[str], people: dict[str, Person], assignment: str) -> str:
    """What comes before the username. Both may hold `_`, so a receipt is the best evidence."""
    if titles := [start.removesuffix(person.label) for start, person in people.items()]:
        return max(sorted(set(titles)), key=titles.count)
    shared = os.path.commonprefix(starts)
    if shared.startswith(f"{assignment}_"):
        return f"{assignment}_"
    return shared[: shared.rfind("_") + 1] if len(starts) > 1 or shared.count("_") == 1 else ""
