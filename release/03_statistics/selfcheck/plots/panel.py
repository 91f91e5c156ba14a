"""Read the description of a figure, which may be any JSON at all, into panels of arrays."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..values import is_number

MOST_PANELS = 60
MOST_ROWS = 30_000  # in all the tables of all the panels
MOST_TEXTS = 200
LONGEST_TEXT = 300

# A colour is 0xRRGGBB. Rows of one block were drawn together, as one line or one scatter.
_BARS = "left right bottom height colour block"
TABLES = {
    "markers": "x y colour joined hollow block",
    "bars": _BARS,
    "steps": _BARS,
    "surfaces": "x y z block",
    "arrows": "x y dx dy to_scale block",
    "lines": "x y cell_x cell_y block",  # a contour is only as exact as its grid's cells
    "shadings": "x y block",
}
_NUMBERS = ("figure", "stretch")

Table = np.ndarray  # with a named field for each column


@dataclass(frozen=True, eq=False)
class Panel:
    """One pair of axes."""

    markers: Table
    bars: Table
    steps: Table
    surfaces: Table
    arrows: Table
    lines: Table
    shadings: Table
    figure: float
    view: list[float]  # left, right, bottom, top
    stretch: float  # how many times longer a unit is up than across
    xscale: str
    yscale: str
    xlabel: str
    ylabel: str
    title: str
    legend: list[tuple[str, float]]  # text and colour
    ticks: list[tuple[str, float]]  # text and place

    def in_view(self, x: np.ndarray, y: np.ndarray) -> bool:
        left, right, bottom, top = self.view
        return _within(x, left, right, self.xscale) and _within(y, bottom, top, self.yscale)


def _within(values: np.ndarray, low: float, high: float, scale: str) -> bool:
    below, above = (abs(low), abs(high)) if scale == "log" else (high - low, high - low)
    return bool(((low - 1e-6 * below <= values) & (values <= high + 1e-6 * above)).all())


def blocks(table: Table) -> list[Table]:
    return np.split(table, np.flatnonzero(np.diff(table["block"])) + 1) if len(table) else []


def read(description: Any) -> list[Panel]:
    """The panels described. Whatever is malformed counts as not drawn."""
    listed = _list(description.get("panels")) if isinstance(description, dict) else []
    panels, room = [], MOST_ROWS
    for data in (item for item in listed[:MOST_PANELS] if isinstance(item, dict)):
        tables = {}
        for name, columns in TABLES.items():
            rows = _list(data.get(name))[:room]
            room -= len(rows)
            tables[name] = _table(rows, columns.split())
        panels.append(_panel(data, tables))
    return panels


def _panel(data: dict[str, Any], tables: dict[str, Any]) -> Panel:
    texts = ("xscale", "yscale", "xlabel", "ylabel", "title")
    fields: dict[str, Any] = {
        **{name: _text(data.get(name)) for name in texts},
        **{name: _entries(data.get(name)) for name in ("legend", "ticks")},
        **{name: float(data[name]) if _is_finite(data.get(name)) else 0.0 for name in _NUMBERS},
    }
    view = data["view"] if _is_row(data.get("view"), 4) else [0, 0, 0, 0]
    return Panel(**tables, **fields, view=[float(limit) for limit in view])


def _table(rows: list[Any], columns: list[str]) -> Table:
    sound = [tuple(row) for row in rows if _is_row(row, len(columns))]
    return np.array(sound, dtype=[(column, float) for column in columns])


def _entries(value: Any) -> list[tuple[str, float]]:
    pairs = [pair for pair in _list(value)[:MOST_TEXTS] if len(_list(pair)) == 2]
    return [(_text(text), float(number)) for text, number in pairs if _is_finite(number)]


def _is_row(value: Any, length: int) -> bool:
    return len(_list(value)) == length and all(map(_is_finite, value))


def _is_finite(value: Any) -> bool:
    return is_number(value) and -1e308 < value < 1e308


def _list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _text(value: Any) -> str:
    return value[:LONGEST_TEXT].strip() if isinstance(value, str) else ""
