"""nbgrader's markers: the regions between them, and lines that only look like one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

from iriskit.course.folders import Course

_SYNONYMS = {"START": "BEGIN", "BEGINNING": "BEGIN", "STOP": "END", "FINISH": "END", "ENDS": "END"}


class BadMarker(Exception):
    pass


@dataclass(frozen=True)
class Pair:
    what: str
    begin: str
    end: str

    def regions(self, source: str) -> list[str]:
        found: list[list[str]] = []
        inside = False
        for line in source.split("\n"):
            if self.begin in line:
                if inside:
                    raise BadMarker(f'"{self.begin}" comes twice. Put "{self.end}" between them.')
                found.append([])
            elif self.end in line and not inside:
                raise BadMarker(
                    f'"{self.end}" has no "{self.begin}" above it, so this {self.what} would '
                    "reach students. Add that line."
                )
            elif inside and self.end not in line:
                found[-1].append(line)
            inside = self.begin in line or (inside and self.end not in line)
        if inside:
            raise BadMarker(f'"{self.begin}" has no "{self.end}" below it. Add that line.')
        return ["\n".join(lines) for lines in found]


@dataclass(frozen=True)
class Markers:
    solution: Pair
    hidden: Pair
    scheme: Pair

    def __iter__(self) -> Iterator[Pair]:
        return iter((self.solution, self.hidden, self.scheme))

    def verify(self, source: str) -> None:
        """Raises BadMarker."""
        exact = [(pair, marker) for pair in self for marker in (pair.begin, pair.end)]
        for line in source.split("\n"):
            if len(line) > 80 or any(marker in line for _, marker in exact):
                continue
            likeness, pair, marker = max(
                ((_likeness(line, marker), pair, marker) for pair, marker in exact),
                key=lambda candidate: candidate[0],
            )
            if likeness:
                lead = re.match(r"\s*([#= ]*)", line)[1] * marker[0].isalpha()  # type: ignore[index]
                raise BadMarker(
                    f'"{line.strip()}" is not a marker, so this {pair.what} would not be taken '
                    f'out as you meant. Did you mean "{lead}{marker}"?'
                )
        for pair in self:
            pair.regions(source)


def course_markers(course: Course) -> Markers:
    def pair(what: str, option: str, words: str) -> Pair:
        ends = ("begin", "end")
        return Pair(what, *(course.option(option % end, f"{end.upper()} {words}") for end in ends))

    return Markers(
        pair("solution", "ClearSolutions.%s_solution_delimeter", "SOLUTION"),
        pair("hidden test", "ClearHiddenTests.%s_test_delimeter", "HIDDEN TESTS"),
        pair("mark scheme", "ClearMarkScheme.%s_mark_scheme_delimeter", "MARK SCHEME"),
    )


def _likeness(line: str, marker: str) -> float:
    """Above 0 if the line is an attempt at the marker."""
    wanted, words = _words(marker), [_SYNONYMS.get(word, word) for word in _words(line)]
    is_set_off = line.lstrip().startswith(("#", "=", "<!--", "%", "*")) or line.isupper()
    if not words or not wanted or not is_set_off:
        return 0
    if (whole := _ratio("".join(words), "".join(wanted))) >= 0.9:
        return 1 + whole
    rest = "".join(wanted[1:])
    for first, *others in (words, words[-1:] + words[:-1]):
        said = "".join(word for word in others if word not in ("OF", "THE"))
        is_short_form = line.isupper() and len(said) > 2 and said in rest
        opens_alike = first != "AND" and _ratio(first, wanted[0]) >= 0.6
        if opens_alike and (is_short_form or _ratio(said, rest) >= 0.75):
            return (_ratio(first, wanted[0]) + _ratio(said, rest)) / 2
    return 0


def _words(text: str) -> list[str]:
    return re.findall(r"[A-Z]+", text.upper())


def _ratio(first: str, second: str) -> float:
    return SequenceMatcher(None, first, second).ratio()
