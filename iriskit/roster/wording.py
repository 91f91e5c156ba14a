"""Speak of students in a line, however large the class."""

from collections.abc import Iterable

_MOST = 12


def listed(students: Iterable[str]) -> str:
    names = sorted(students)
    more = f" and {len(names) - _MOST:,} more" if len(names) > _MOST else ""
    return ", ".join(names[:_MOST]) + more


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
