"""Describe each pair of axes in a figure, without rendering it."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np
from matplotlib.legend import Legend
from matplotlib.ticker import LogFormatter, ScalarFormatter

from ..plots.panel import LONGEST_TEXT, MOST_PANELS, MOST_ROWS, MOST_TEXTS, TABLES
from . import fields, marks
from .paint import colour

Description = dict[str, Any]

_READERS: list[tuple[str, Callable[[Any], marks.Blocks]]] = [
    ("markers", marks.markers),
    ("lines", marks.lines),
    ("lines", fields.boundaries),
    ("shadings", marks.shadings),
    ("bars", marks.bars),
    ("steps", marks.steps),
    ("surfaces", fields.surfaces),
    ("arrows", fields.arrows),
]
_LONGEST_BLOCK = 10_001


def describe(figure: Any) -> list[Description]:
    everything = [ax for ax in figure.axes if ax.get_visible() and not hasattr(ax, "_colorbar")]
    drawn_on = [ax for ax in everything if ax.has_data() or ax.texts]
    return [_panel(ax, everything) for ax in drawn_on[:MOST_PANELS] if figure.get_visible()]


def size(panels: list[Description]) -> int:
    return sum(len(panel[table]) for panel in panels for table in TABLES)


def bounded(figures: list[list[Description]]) -> list[Description]:
    """The panels of all the figures, as far as there is room."""
    panels = [{**p, "figure": float(n)} for n, figure in enumerate(figures) for p in figure]
    room = MOST_ROWS
    for panel in panels[:MOST_PANELS]:
        for table in TABLES:
            panel[table] = panel[table][:room]
            room -= len(panel[table])
    return panels[:MOST_PANELS]


def _panel(ax: Any, everything: list[Any]) -> Description:
    view = [float(limit) for limit in (*sorted(ax.get_xlim()), *sorted(ax.get_ylim()))]
    place = ax.get_position(original=True).bounds
    twins = [other for other in everything if other.get_position(original=True).bounds == place]
    tables = _tables(ax)
    return {
        **tables,
        "view": view,
        "stretch": _stretch(ax, view),
        "xscale": ax.get_xscale(),
        "yscale": ax.get_yscale(),
        "xlabel": _label(ax, "x", twins),
        "ylabel": _label(ax, "y", twins),
        "title": _title(ax, twins),
        "legend": _legend(ax, everything),
        "ticks": _ticks(ax) if tables["bars"] else [],
    }


def _tables(ax: Any) -> dict[str, list[list[float]]]:
    """Each row ends with the number of its block. Later blocks are drawn over earlier ones."""
    tables: dict[str, list[list[float]]] = {table: [] for table in TABLES}
    artists = [*ax.collections, *ax.patches, *ax.lines, *ax.texts, *ax.artists]
    shown = [artist for artist in artists if artist.get_visible() and ax.name == "rectilinear"]
    for artist in sorted(shown, key=lambda artist: artist.get_zorder()):
        for table, read in _READERS:
            with suppress(Exception):  # a decoration that cannot be read must cost no marks
                _extend(tables[table], read(artist))
    return tables


def _extend(table: list[list[float]], blocks: marks.Blocks) -> None:
    for block in blocks:
        if len(table) >= MOST_ROWS:
            return
        block = block[np.isfinite(block).all(axis=1)]
        if len(block) > _LONGEST_BLOCK:
            block = block[np.linspace(0, len(block) - 1, _LONGEST_BLOCK).astype(int)]
        number = float(len(table))
        table += [[*row, number] for row in block.tolist()]


def _stretch(ax: Any, view: list[float]) -> float:
    """How many times longer a unit is up than across."""
    if ax.name != "rectilinear":
        return 0.0
    if ax.get_aspect() != "auto":
        return float(ax.get_aspect())
    box = ax.get_position(original=True).transformed(ax.figure.transSubfigure)
    shape = ax.get_box_aspect() or (box.height / box.width if box.width else 0)
    return float(shape * (view[1] - view[0]) / (view[3] - view[2]))


def _figures(ax: Any) -> list[Any]:
    """The subfigure that holds the axes, if there is one, and the whole figure."""
    return list(dict.fromkeys([ax.figure, ax.figure.figure]))


def _label(ax: Any, name: str, twins: list[Any]) -> str:
    sharing = getattr(ax, f"get_shared_{name}_axes")().get_siblings(ax)
    axes = [getattr(other, f"{name}axis") for other in (ax, *twins, *sharing) if other.axison]
    texts = [_text(axis.label) for axis in axes if axis.get_visible()]
    texts += [getattr(figure, f"get_sup{name}label")().strip() for figure in _figures(ax)]
    return next(filter(None, texts), "")[:LONGEST_TEXT]


def _title(ax: Any, twins: list[Any]) -> str:
    texts = [_text(twin.title) for twin in twins]
    texts += [twin.get_title(side) for twin in twins for side in ("left", "right")]
    texts += [figure.get_suptitle() for figure in _figures(ax)]
    return "\n".join(filter(None, texts)).strip()[:LONGEST_TEXT]


def _text(text: Any) -> str:
    return text.get_text().strip() if text.get_visible() and text.get_alpha() != 0 else ""


def _legend(ax: Any, everything: list[Any]) -> list[list[Any]]:
    """The entries of the panel's own legends or, failing that, of any in the figure."""
    legends = _legends_on(ax) + [one for figure in _figures(ax) for one in figure.legends]
    legends = legends or [one for other in everything for one in _legends_on(other)]
    return [
        [_text(text)[:LONGEST_TEXT], colour(handle)]
        for legend in legends
        if legend.get_visible()
        for text, handle in zip(legend.get_texts(), legend.legend_handles)
    ][:MOST_TEXTS]


def _legends_on(ax: Any) -> list[Legend]:
    return [one for one in (ax.get_legend(), *ax.artists) if isinstance(one, Legend)]


def _ticks(ax: Any) -> list[list[Any]]:
    """Tick labels that were chosen, and so may say something other than their position."""
    formatter = ax.xaxis.get_major_formatter()
    if isinstance(formatter, (ScalarFormatter, LogFormatter)):
        return []
    places = ax.xaxis.get_majorticklocs()[:MOST_TEXTS]
    labels = formatter.format_ticks(places)
    return [[str(label)[:LONGEST_TEXT], float(place)] for label, place in zip(labels, places)]
