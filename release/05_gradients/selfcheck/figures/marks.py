"""The markers, lines and bars of one artist. Each reader yields blocks of its table's rows."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib.collections import LineCollection, PathCollection, PolyCollection
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon, Rectangle, StepPatch
from matplotlib.quiver import Quiver

from .paint import UNSEEN, colour, colours, has_markers, has_stroke, is_hollow

Blocks = Iterator[np.ndarray]
_MOST_STEPS = 2000


def rows(*columns: Any) -> np.ndarray:
    """Columns side by side. A single number fills its column, and a masked one becomes nan."""
    filled: list[Any] = [np.ma.asarray(c, dtype=float).filled(np.nan).ravel() for c in columns]
    return np.column_stack(np.broadcast_arrays(*filled))


def in_data(artist: Any, points: Any, transform: Any = None) -> np.ndarray:
    """Points in the units of the axes, whatever units the artist keeps them in."""
    transform = transform or artist.get_transform()
    points = rows(*np.ma.asarray(points).reshape(-1, 2).T)
    return (transform - artist.axes.transData).transform(points)


def markers(artist: Any) -> Blocks:
    if isinstance(artist, Line2D) and has_markers(artist):
        x, y = in_data(artist, artist.get_xydata()).T
        sizes, joined = np.ones(1), has_stroke(artist) and len(x) > 1
    elif isinstance(artist, PathCollection) and np.size(artist.get_paths()[0].vertices):
        x, y = in_data(artist, artist.get_offsets(), artist.get_offset_transform()).T
        sizes, joined = artist.get_sizes(), False
    else:
        return
    paints = np.resize(colours(artist), len(x))
    shown = (paints != UNSEEN) & (np.resize(sizes, len(x)) > 0)
    yield rows(x, y, paints, joined, is_hollow(artist))[shown]


def lines(artist: Any) -> Blocks:
    if isinstance(artist, Line2D) and has_stroke(artist):
        paths: list[Any] = [artist.get_xydata()]
    elif isinstance(artist, LineCollection) and colour(artist) != UNSEEN:
        paths = artist.get_segments()
    else:
        return
    for path in paths:
        points = in_data(artist, path)
        gaps = np.flatnonzero(~np.isfinite(points).all(axis=1))
        for piece in np.split(points, gaps):
            yield rows(*piece.T, 0, 0)


def shadings(artist: Any) -> Blocks:
    """The upper edge of an area filled from zero, which is a way to draw a curve."""
    for outline in _areas(artist):
        if outline[:, 1].min() == 0:
            yield outline[outline[:, 1] > 0]


def bars(artist: Any) -> Blocks:
    data = artist.axes.transData
    if not isinstance(artist, Rectangle) or artist.get_data_transform() != data:
        return
    box = artist.get_bbox()
    if box.width and (paint := colour(artist)) != UNSEEN:
        yield np.array([[box.xmin, box.xmax, box.y0, box.height, paint]])


def steps(artist: Any) -> Blocks:
    """The bars under a staircase, as `stairs`, `step` and `hist(histtype="step")` draw them."""
    if isinstance(artist, StepPatch) and colour(artist) != UNSEEN:
        heights, edges, _ = artist.get_data()
        yield rows(edges[:-1], edges[1:], 0, heights, colour(artist))
    elif isinstance(artist, Line2D):
        if has_stroke(artist) and np.size(artist.get_xdata()) > 1:
            yield from _under(_staircase(artist), colour(artist))
    else:
        for outline in _areas(artist):
            yield from _under(outline, colour(artist))


def _areas(artist: Any) -> list[np.ndarray]:
    if isinstance(artist, Polygon):
        outlines = [artist.get_xy()]
    elif isinstance(artist, PolyCollection) and not isinstance(artist, Quiver):
        outlines = [np.asarray(path.vertices) for path in artist.get_paths()[:_MOST_STEPS]]
    else:
        return []
    return [in_data(artist, outline) for outline in outlines] if colour(artist) != UNSEEN else []


def _staircase(line: Line2D) -> np.ndarray:
    corners = in_data(line, line.get_path().vertices)
    if line.get_drawstyle() == "steps-mid":  # its first and last steps are drawn half as wide
        corners[[0, -1], 0] += corners[[0, -1], 0] - corners[[1, -2], 0]
    return corners


def _under(outline: np.ndarray, paint: float) -> Blocks:
    x, y = outline.T
    level, edges = np.diff(y) == 0, np.unique(x)
    if not 2 < len(edges) <= _MOST_STEPS or not (level | (np.diff(x) == 0)).all():
        return
    middles = (edges[:-1] + edges[1:])[:, None] / 2
    above = (np.minimum(x[:-1], x[1:]) < middles) & (middles < np.maximum(x[:-1], x[1:]))
    yield rows(edges[:-1], edges[1:], 0, np.where(above, y[1:], 0).max(axis=1), paint)
