"""The contours and arrows of one artist."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from matplotlib.contour import ContourSet
from matplotlib.patches import ArrowStyle, FancyArrow, FancyArrowPatch
from matplotlib.quiver import Quiver
from matplotlib.text import Annotation
from matplotlib.tri import Triangulation

from .marks import Blocks, rows
from .paint import is_painted

_SURFACE = "_watched_surface"
_MOST_NODES = 900


def remember_surface(original: Callable[..., Any], drawn: Any, *args: Any, **kwargs: Any) -> Any:
    """Keep the heights that contours are made from. A ContourSet keeps only the curves, which
    depend on the choice of levels and are cut up by `clabel`."""
    given = original(drawn, *args, **kwargs)
    x, y, z = (given[0].x, given[0].y, given[1]) if isinstance(given[0], Triangulation) else given
    setattr(drawn, _SURFACE, rows(x, y, z))
    return given


def surfaces(artist: Any) -> Blocks:
    if _has_contours(artist):
        nodes = getattr(artist, _SURFACE)
        if len(nodes) > _MOST_NODES:  # a fixed stride could keep to one column of the grid
            some = np.random.default_rng(0).choice(len(nodes), _MOST_NODES, replace=False)
            nodes = nodes[[0, *some, -1]]
        yield nodes


def boundaries(artist: Any) -> Blocks:
    """As lines: a lone contour, or the one at 0.5 of a probability, or else the one at 0."""
    if not _has_contours(artist) or artist.filled:
        return
    x, y, z = getattr(artist, _SURFACE).T
    middle = 0.5 if np.nanmin(z) >= 0 and np.nanmax(z) <= 1 else 0.0
    cell = [np.ptp(axis) / max(len(np.unique(axis)) - 1, 1) for axis in (x, y)]
    for level, path in zip(artist.levels, artist.get_paths()):
        if len(artist.levels) == 1 or math.isclose(level, middle, abs_tol=1e-9):
            exact = _straightened(np.asarray(path.vertices), level, x, y, z)
            yield rows(*path.vertices.T, *cell) if exact is None else rows(*exact.T, 0, 0)


def _straightened(vertices: np.ndarray, level: float, x: Any, y: Any, z: Any) -> np.ndarray | None:
    """The vertices moved onto the true contour, if z or its log-odds is a plane, so that a coarse
    grid neither hides a wrong line nor blurs a right one."""
    heights = np.append(z, level)
    unsaturated = np.where((heights > 1e-6) & (heights < 1 - 1e-6), heights, np.nan)
    for values in (heights, np.log(unsaturated / (1 - unsaturated))):
        above = values[:-1] - values[-1]
        nodes, above = rows(x, y, 1)[np.isfinite(above)], above[np.isfinite(above)]
        if len(np.unique(above)) > 3:
            plane, _, rank, _ = np.linalg.lstsq(nodes, above, rcond=None)
            if rank == 3 and np.abs(nodes @ plane - above).max() < 1e-8 * np.ptp(above):
                uphill = plane[:2]
                return vertices - np.outer(vertices @ uphill + plane[2], uphill / (uphill @ uphill))
    return None


def _has_contours(artist: Any) -> bool:
    return (
        isinstance(artist, ContourSet)
        and hasattr(artist, _SURFACE)
        and any(np.size(path.vertices) for path in artist.get_paths())
        and is_painted(artist)
    )


def arrows(artist: Any) -> Blocks:
    if isinstance(artist, Quiver):
        if is_painted(artist):
            yield _quiver(artist)
    elif ends := _ends(artist):
        tail, head = np.array(ends, dtype=float)
        yield rows(*tail, *(head - tail), True)


def _quiver(quiver: Any) -> np.ndarray:
    u, v = (np.where(quiver.Umask, np.nan, part) for part in (quiver.U, quiver.V))
    if not isinstance(quiver.angles, str):
        angles = np.radians(np.ravel(quiver.angles))
        u, v = np.cos(angles), np.sin(angles)
    if not isinstance(quiver.angles, str) or quiver.angles == "uv":  # directions on the screen
        u = -u if quiver.axes.xaxis_inverted() else u
        v = -v if quiver.axes.yaxis_inverted() else v
    return rows(quiver.X, quiver.Y, u, v, False)


def _ends(artist: Any) -> Any:
    """A single arrow's tail and head. An arrow from a note only points something out."""
    if isinstance(artist, FancyArrow) and is_painted(artist):
        x, y, dx, dy = (getattr(artist, name) for name in ("_x", "_y", "_dx", "_dy"))
        return (x, y), (x + dx, y + dy)
    if isinstance(artist, FancyArrowPatch):
        return _directed(artist, *vars(artist)["_posA_posB"])
    if isinstance(artist, Annotation) and artist.arrow_patch and not artist.get_text().strip():
        units = (artist.xycoords, artist.anncoords)
        if units == ("data", "data"):
            return _directed(artist.arrow_patch, artist.xyann, artist.xy)
    return None


def _directed(patch: FancyArrowPatch, start: Any, end: Any) -> Any:
    style = patch.get_arrowstyle()
    if not is_painted(patch) or type(style) is ArrowStyle.Curve:
        return None
    return (end, start) if getattr(style, "arrow", "").startswith("<") else (start, end)
