"""Results as plain JSON data, which is all that is ever compared, stored or shown.

Every sequence becomes a list. A mapping becomes a dict keyed by the `repr` of its keys, which
leaves the key "$" free to tag frames, patterns and objects of other types.
"""

from __future__ import annotations

import datetime
import numbers
import sys
from collections.abc import Mapping, Sequence, Set, ValuesView
from decimal import Decimal
from typing import Any

import numpy as np

from .patterns import Pattern, revive

DEEPEST = 20
MOST_ITEMS = 200_000


class TooLarge(ValueError):
    """A result holds more items, or nests deeper, than any answer could need."""


def plain(value: Any, keyed: bool = False) -> Any:
    """If `keyed`, a Series or column whose rows have labels becomes a mapping from them."""
    return _plain(value, keyed, 0, [MOST_ITEMS])


def _plain(value: Any, keyed: bool, depth: int, room: list[int]) -> Any:
    room[0] -= 1
    if depth > DEEPEST or room[0] < 0:
        raise TooLarge("the result is far larger than expected")

    def inner(item: Any) -> Any:
        return _plain(item, keyed, depth + 1, room)

    if value is None or type(value) in (float, str, bool):
        return value
    if isinstance(value, np.bool_):
        return bool(value)
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, numbers.Integral):
        whole = int(value)
        return whole if whole.bit_length() < 1000 else float("inf") * (1 if whole > 0 else -1)
    if isinstance(value, (numbers.Real, Decimal)):
        return float(value)
    if isinstance(value, Pattern):
        fields = {name: inner(field) for name, field in vars(value).items()}
        return {"$": "pattern", "name": type(value).__name__, "fields": fields}
    if isinstance(value, Mapping) or (keyed and _has_labels(value)):
        return {repr(inner(key)): inner(item) for key, item in value.items()}
    if is_frame(value):
        columns = {repr(inner(name)): inner(column) for name, column in value.items()}
        return {"$": "frame", "columns": columns}
    if isinstance(value, np.ndarray) and value.size > MOST_ITEMS:
        raise TooLarge("the result is far larger than expected")
    if isinstance(value, np.ndarray) or _is_pandas_sequence(value):
        return inner(value.tolist())
    if isinstance(value, (Sequence, ValuesView)) and not isinstance(value, (bytes, bytearray)):
        return [inner(item) for item in value]
    if isinstance(value, Set):
        return _spelt("set", f"{{{', '.join(sorted(repr(inner(item)) for item in value))}}}")
    if type(value).__name__ in ("NAType", "NaTType"):
        return float("nan")
    if isinstance(value, (datetime.date, datetime.timedelta)):
        return _spelt("time", str(value).removesuffix(" 00:00:00"))
    if isinstance(value, numbers.Complex):
        return inner({"real": value.real, "imag": value.imag})
    return {"$": "object", "type": type(value).__name__}


def _spelt(kind: str, text: str) -> dict[str, str]:
    return {"$": "object", "type": kind, "text": text}


def opaque_type(value: Any) -> str:
    """The type of the first part of a plain value of which nothing but the type was kept."""
    if isinstance(value, dict) and value.get("$") == "object":
        return "" if "text" in value else value["type"]
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return next(filter(None, map(opaque_type, parts)), "")


def _has_labels(value: Any) -> bool:
    """Row numbers, even those that a filter or a sort leaves, are no labels."""
    if "pandas" not in sys.modules or not isinstance(value, sys.modules["pandas"].Series):
        return False
    index = value.index
    return index.is_unique and (index.name is not None or index.dtype.kind not in "iu")


def is_frame(value: Any) -> bool:
    return "pandas" in sys.modules and isinstance(value, sys.modules["pandas"].DataFrame)


def _is_pandas_sequence(value: Any) -> bool:
    pd = sys.modules.get("pandas")
    return pd is not None and isinstance(
        value, (pd.Series, pd.Index, pd.api.extensions.ExtensionArray)
    )


def is_number(value: Any) -> bool:
    return type(value) in (int, float)


def columns_of(value: Any) -> dict[str, Any] | None:
    """A plain frame's columns; None for anything else."""
    if isinstance(value, dict) and value.get("$") == "frame":
        columns = value.get("columns")
        return columns if isinstance(columns, dict) else None
    return None


def kind_of(value: Any) -> str:
    """What sort of thing a plain value is, in a student's words."""
    if value is None:
        return "None"
    if isinstance(value, bool):
        return "True or False"
    if is_number(value):
        return "a number"
    if isinstance(value, str):
        return "text"
    if isinstance(value, list):
        return "a sequence"
    if columns_of(value) is not None:
        return "a DataFrame"
    if "$" in value:
        return f"an object of type {str(value.get('type'))[:40]}"
    return "a dictionary"


def show(value: Any, most: int = 12, trusted: bool = False) -> str:
    """A plain value as short text. Patterns are spelt out only in a `trusted` expectation."""

    def listed(items: list[str], count: int) -> str:
        return ", ".join(items) + (f", … ({count} in all)" if count > most else "")

    def inner(item: Any) -> str:
        return show(item, max(most * 2 // 3, 2), trusted)

    if isinstance(value, float):
        return repr(float(f"{value:.12g}"))
    if isinstance(value, list):
        return f"[{listed([inner(item) for item in value[:most]], len(value))}]"
    if not isinstance(value, dict):
        return shorten(repr(value), 120)
    if trusted and (pattern := revive(value)):
        return str(pattern)
    if (columns := columns_of(value)) is not None:
        return f"DataFrame({show(columns, most, trusted)})"
    if "$" in value:
        return shorten(str(value.get("text", f"<{kind_of(value)}>")), 200)
    pairs = [f"{shorten(key, 40)}: {inner(item)}" for key, item in list(value.items())[:most]]
    return f"{{{listed(pairs, len(value))}}}"


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"
