"""Compare a plain result with what was expected: type, then shape, then values."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import Any

from .cases import Code
from .patterns import Complaint, Pattern, Tolerance, revive
from .values import columns_of, is_number, kind_of, shorten, show


def complaints(expected: Any, got: Any, tolerance: Tolerance) -> list[Complaint]:
    """What is wrong with `got`, which may be any JSON at all. Empty when it is right."""
    if pattern := revive(expected):
        return pattern.complaints(got, tolerance)
    found = _difference(expected, got, tolerance, "the result")
    return [replace(found, evidence=got)] if found else []


def same(first: Any, second: Any, tolerance: Tolerance) -> bool:
    """Whether `second` equals the trusted plain value `first`."""
    return _difference(first, second, tolerance, "") is None


def _difference(expected: Any, got: Any, tolerance: Tolerance, where: str) -> Complaint | None:
    if is_number(expected) and is_number(got):
        return None if _close(expected, got, tolerance) else _wrong_value(expected, got, where)
    if pattern := revive(expected):
        return next(iter(pattern.complaints(got, tolerance)), None)
    if kind_of(expected) != kind_of(got):
        return Complaint("type", _sentence(where, f"be {kind_of(expected)}", kind_of(got)))
    if isinstance(expected, list):
        if len(expected) != len(got):
            return Complaint("shape", _sentence(where, f"be {_size(expected)}", _size(got)))
        parts = [(f"[{i}]", *pair) for i, pair in enumerate(zip(expected, got))]
    elif isinstance(expected, dict) and expected.get("$") != "object":
        if columns_of(expected) is not None:
            expected, got = expected["columns"], got["columns"]
        if expected.keys() != got.keys():
            wanted, found = (shorten(", ".join(keys), 200) or "none" for keys in (expected, got))
            message = f"The names in {where} should be {wanted}, but they are {found}."
            return Complaint("shape", message)
        parts = [(f"[{key}]", item, got[key]) for key, item in expected.items()]
    else:
        return None if expected == got else _wrong_value(expected, got, where)
    inside = where.removeprefix("the ")
    differences = (_difference(e, g, tolerance, inside + step) for step, e, g in parts)
    return next(filter(None, differences), None)


def _close(expected: float, got: float, tolerance: Tolerance) -> bool:
    if math.isnan(expected):
        return math.isnan(got)
    return math.isclose(expected, got, rel_tol=tolerance.relative, abs_tol=tolerance.absolute)


def _wrong_value(expected: Any, got: Any, where: str) -> Complaint:
    return Complaint("value", _sentence(where, f"be {show(expected)}", show(got)))


def _sentence(where: str, wanted: str, found: str) -> str:
    return f"{where.replace('the result', 'The result')} should {wanted}, but it is {found}."


def _size(items: list[Any]) -> str:
    if items and all(isinstance(row, list) and len(row) == len(items[0]) for row in items):
        return f"{len(items)} × {len(items[0])}"
    return f"{len(items)} item{'s' * (len(items) != 1)} long"


@dataclass(frozen=True)
class Anything(Pattern):
    """A part of the result that the question leaves open."""

    def complaints(self, got: Any, tolerance: Tolerance) -> list[Complaint]:
        return []

    def __str__(self) -> str:
        return "anything"


@dataclass(frozen=True)
class Finite(Pattern):
    def complaints(self, got: Any, tolerance: Tolerance) -> list[Complaint]:
        if not is_number(got):
            return [Complaint("type", _sentence("the result", "be a number", kind_of(got)))]
        if not math.isfinite(got):
            return [Complaint("infinite", _sentence("the result", "be finite", show(got)))]
        return []

    def __str__(self) -> str:
        return "any finite number"


@dataclass(frozen=True)
class OneOf(Pattern):
    choices: list[Any]

    def complaints(self, got: Any, tolerance: Tolerance) -> list[Complaint]:
        if all(complaints(choice, got, tolerance) for choice in self.choices):
            return [Complaint("value", f"Expected {self}, but found {show(got)}.", got)]
        return []

    def __str__(self) -> str:
        return " or ".join(show(choice, trusted=True) for choice in self.choices)


@dataclass(frozen=True)
class Rule(Pattern):
    """A property: the function `name` of `source` returns a complaint as text, or None."""

    description: str
    source: str
    name: str
    given: list[Any]

    def complaints(self, got: Any, tolerance: Tolerance) -> list[Complaint]:
        function = Code(self.source, self.name).function()
        try:
            message = function(got, *self.given)
        except (TypeError, ValueError, LookupError, AttributeError, ArithmeticError):
            # `release` has proved the rule on right results, so this one has another form.
            return [Complaint("type", f"The result should be {self}.")]
        return [Complaint(message, message)] if message else []

    def __str__(self) -> str:
        return self.description
