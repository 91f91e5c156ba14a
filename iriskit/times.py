"""Read times and durations as people type them, and ask when they could mean two things.

Times that leave this module are naive UTC, as in nbgrader.
"""

import re
from datetime import UTC, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from dateutil import parser, tz

from iriskit.problem import Problem

EXAMPLE = "2027-03-01 23:59 America/New_York"
# Left out, as each names several zones: AST, BST, CST, IST and others.
_ABBREVIATIONS = {
    abbreviation: zone
    for zone, abbreviations in {
        "America/New_York": "EST EDT ET",
        "America/Chicago": "CDT CT",
        "America/Denver": "MST MDT MT",
        "America/Los_Angeles": "PST PDT PT",
        "America/Anchorage": "AKST AKDT",
        "Pacific/Honolulu": "HST",
        "Europe/Lisbon": "WET WEST",
        "Europe/Berlin": "CET CEST",
        "Europe/Athens": "EET EEST",
        "Africa/Johannesburg": "SAST",
        "Asia/Hong_Kong": "HKT",
        "Asia/Seoul": "KST",
        "Asia/Tokyo": "JST",
        "Australia/Perth": "AWST",
        "Australia/Sydney": "AEST AEDT",
        "Pacific/Auckland": "NZST NZDT",
    }.items()
    for abbreviation in abbreviations.split()
}
_OFFSET = r"(?:UTC|GMT)? ?([+-])(0?\d|1[0-4])(?::?([0-5]\d))?"
_ZONE = re.compile(rf"(?:{_OFFSET}|(?<![a-z])[a-z]+(?:/[a-z][\w+-]*)*)$", re.IGNORECASE)
_CLOCK = re.compile(r"\d:\d\d|\d ?[ap]m\b|\dT\d{4}", re.IGNORECASE)
_WORDS = parser.parserinfo()
_UNITS = {"weeks": 604_800, "days": 86_400, "hours": 3600, "minutes": 60, "seconds": 1}


def local_zone() -> tzinfo:
    return tz.tzlocal()


def read_time(text: str, zone: tzinfo, day_ends: time | None = None) -> datetime:
    """`zone` applies unless the text names one. A date alone is refused without `day_ends`."""
    rest, named = _split(text)
    clock = read_clock(rest, day_ends)
    if named.isalpha() and (named.upper() in _ABBREVIATIONS or not _find_zone(named)):
        return by_abbreviation(clock, named.upper(), zone)
    return in_utc(clock, read_zone(named) if named else zone)


def _split(text: str) -> tuple[str, str]:
    """The date and time, and the zone that follows them."""
    text = " ".join(text.replace("−", "-").split())
    text = re.sub(r"(?i)(?<![a-z])([ap])\.m\.?", r"\1m", text)
    text = re.sub(r"(?i)\b(12(:00)? )?noon\b", "12:00", text)
    text = re.sub(r"^(\d{4}-\d\d-\d\d)-(\d\d)-(\d\d)-(\d\d)", r"\1 \2:\3:\4", text)
    found = _ZONE.search(text)
    if not found or (found[1] and not _CLOCK.search(text[: found.start()])):
        return text, ""
    word = found[0].strip()
    is_date = any(kind(word) is not None for kind in (_WORDS.ampm, _WORDS.month, _WORDS.weekday))
    return (text, "") if is_date else (text[: found.start()].strip(" ,"), word)


def read_clock(text: str, day_ends: time | None = None) -> datetime:
    """A date and time with no zone. Nothing is filled in from today's date."""
    if re.fullmatch(r"\d{4}-\d\d-\d\d[ T]\d\d:\d\d(:\d\d(\.\d+)?)?", text):
        return _parse(text, None)
    clock, other = _parse(text, datetime(2000, 1, 1)), _parse(text, datetime(2004, 3, 8, 1))
    if clock.date() != other.date() or str(clock.year) not in text:
        raise Problem(f"Which day, month and year is {text!r}? Give all three, as in {EXAMPLE}.")
    numbers = re.search(r"(?<![\d:./-])(\d\d?)[./ -]+(\d\d?)[./ -]+\d{4}", text)
    if numbers and clock.day <= 12 and {clock.day, clock.month} == set(map(int, numbers.groups())):
        swapped = clock.replace(day=clock.month, month=clock.day)
        if swapped != clock:
            raise Problem(
                f"Is {numbers[0]} {_day(clock)} or {_day(swapped)}? "
                f"Write {clock:%Y-%m-%d} or {swapped:%Y-%m-%d}."
            )
    if {_WORDS.weekday(word) for word in re.findall(r"[A-Za-z]+", text)} - {None, clock.weekday()}:
        raise Problem(f"{_day(clock)} is a {clock:%A}. Which day does {text!r} mean?")
    if clock.hour == other.hour:
        return clock
    if day_ends is None:
        raise Problem(f"What time of day on {_day(clock)}? Give one, as in {EXAMPLE}.")
    return datetime.combine(clock, day_ends)


def _parse(text: str, default: datetime | None) -> datetime:
    """With no default, the text is in ISO form."""
    try:
        if default is None:
            clock = datetime.fromisoformat(text)
        else:
            clock = parser.parse(text, default=default, tzinfos=_refuse_zone)
        if 1970 < clock.year < 3000:
            return clock
    except (ValueError, ArithmeticError):
        pass
    raise Problem(f"{text[:60]!r} is not a date and time. Write it as in {EXAMPLE}.")


def _refuse_zone(name: str | None, offset: int | None) -> None:
    """dateutil reverses `UTC+2` and drops names that it does not know, so it reads no zones."""
    if name or offset is not None:
        raise ValueError(name)


def read_zone(name: str) -> tzinfo:
    if zone := _find_zone(name.strip()):
        return zone
    raise Problem(f"Which time zone is {name!r}? Give a name, such as Europe/Berlin, or +0100.")


def _find_zone(name: str) -> tzinfo | None:
    if name.upper() in ("UTC", "GMT", "Z"):
        return UTC
    if offset := re.fullmatch(_OFFSET, name, re.IGNORECASE):
        size = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(-size if offset[1] == "-" else size)
    known = _ABBREVIATIONS.get(name.upper()) or _zones().get(name.lower())
    return ZoneInfo(known) if known else None


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones()}


def by_abbreviation(clock: datetime, abbreviation: str, zone: tzinfo) -> datetime:
    """An abbreviation that `zone` uses at that time is its own; any other must be unmistakable."""
    home = _find_zone(abbreviation)
    for candidate in filter(None, (zone, home)):
        for fold in (0, 1):
            moment = clock.replace(tzinfo=candidate, fold=fold)
            if moment.tzname() == abbreviation and tz.datetime_exists(moment):
                return _naive(moment)
    if home is None:
        raise Problem(f"Which time zone is {abbreviation}? Name it, as in {EXAMPLE}, or as -0500.")
    moment = in_utc(clock, home)
    if home is UTC or len(abbreviation) == 2:
        return moment
    raise Problem(
        f"On {_day(clock)}, {home} is on {clock.replace(tzinfo=home):%Z}, not {abbreviation}. "
        f"Which is meant? Write {home} for the time on its clocks, or give an offset."
    )


def in_utc(clock: datetime, zone: tzinfo) -> datetime:
    first, second = (clock.replace(tzinfo=zone, fold=fold) for fold in (0, 1))
    if not tz.datetime_exists(first):
        raise Problem(
            f"There is no {clock:%H:%M} on {_day(clock)}: the clocks go forward over it. "
            "Which time is meant?"
        )
    if first.utcoffset() != second.utcoffset():
        raise Problem(
            f"{clock:%H:%M} comes twice on {_day(clock)}, as the clocks go back. "
            f"Which is meant? Write {first:%H:%M %z} for the first or {second:%H:%M %z}."
        )
    return _naive(first)


def _naive(moment: datetime) -> datetime:
    return moment.astimezone(UTC).replace(tzinfo=None)


def read_duration(text: str) -> timedelta:
    """Such as `15m`, `2 days` or `1d 12h`."""
    part = r"(\d{1,6}(?:\.\d+)?) ?([a-z]+)[ ,]*(?:and )?"
    typed = " ".join(text.lower().split()).lstrip("+")
    parts = re.findall(part, typed) if re.fullmatch(f"(?:{part})+", typed) else []
    sizes = [float(number) * _seconds(unit) for number, unit in parts if _seconds(unit)]
    if typed != "0" and (not parts or len(sizes) < len(parts) or sum(sizes) > 3650 * 86_400):
        raise Problem(f"How long is {text!r}? Write it as in 15m, 12h, 2d or 1d12h.")
    return timedelta(seconds=sum(sizes))


def _seconds(unit: str) -> int:
    unit = unit.removesuffix("s") if len(unit) > 2 else unit
    unit = {"hr": "h", "wk": "w"}.get(unit, unit)
    return next((size for name, size in _UNITS.items() if name.startswith(unit)), 0)


def duration_in_words(duration: timedelta) -> str:
    left, words = round(duration.total_seconds()), []
    for name, size in list(_UNITS.items())[1:]:
        count, left = divmod(left, size)
        words += [f"{count} {name[:-1] if count == 1 else name}"] * bool(count)
    return " ".join(words) or "0 minutes"


def time_in_words(moment: datetime) -> str:
    here = moment.replace(tzinfo=UTC).astimezone(local_zone())
    clock = "%H:%M:%S" if moment.second else "%H:%M"
    return f"{here:%A} {_day(here)}, {here:{clock} %Z} local time ({moment:%Y-%m-%d {clock}} UTC)"


def as_timestamp(moment: datetime) -> str:
    """The form that nbgrader's exchange writes, and that its parser cannot misread."""
    return f"{moment:%Y-%m-%d %H:%M:%S.%f} UTC"


def _day(clock: datetime) -> str:
    return f"{clock.day} {clock:%B %Y}"
