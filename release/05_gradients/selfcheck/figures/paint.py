"""The colour that an artist appears in, as the number 0xRRGGBB, or UNSEEN."""

from __future__ import annotations

from typing import Any

import numpy as np
from matplotlib.collections import Collection, QuadMesh
from matplotlib.colors import to_rgba_array
from matplotlib.contour import ContourSet
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

UNSEEN = -1.0
_FAINTEST = 0.02
_NO_STYLE = ("None", "none", "", " ", None)


def colours(artist: Any) -> np.ndarray:
    """The colour of each of the artist's shapes: its fill or, when it is hollow, its edge."""
    face, edge = _face_and_edge(artist)
    count = max(len(face), len(edge))
    face = np.resize(_against_background(artist, face), count)
    if (face != UNSEEN).all():
        return face
    return np.where(face == UNSEEN, np.resize(_against_background(artist, edge), count), face)


def colour(artist: Any) -> float:
    return float(colours(artist)[0])


def is_painted(artist: Any) -> bool:
    return bool((colours(artist) != UNSEEN).any())


def is_hollow(artist: Any) -> bool:
    return bool((_face_and_edge(artist)[0] == UNSEEN).all())


def has_markers(line: Line2D) -> bool:
    marker = line.get_marker()
    unmarked = (marker is None or isinstance(marker, str)) and marker in _NO_STYLE
    return not unmarked and line.get_markersize() > 0


def has_stroke(line: Line2D) -> bool:
    drawn = line.get_linestyle() not in _NO_STYLE and line.get_linewidth() > 0
    paint = _numbers(line.get_color(), line.get_alpha())
    return bool(drawn and _against_background(line, paint)[0] != UNSEEN)


def _against_background(artist: Any, paints: np.ndarray) -> np.ndarray:
    """White cannot be seen on white, but is the usual choice over filled contours."""
    ax = getattr(artist, "axes", None)
    if ax is None or not (hidden := paints == _numbers(ax.get_facecolor())).any():
        return paints
    shaded = ax.images or any(
        isinstance(other, QuadMesh) or (isinstance(other, ContourSet) and other.filled)
        for other in ax.collections
    )
    return paints if shaded else np.where(hidden, UNSEEN, paints)


def _face_and_edge(artist: Any) -> tuple[np.ndarray, np.ndarray]:
    if isinstance(artist, Line2D):
        if not has_markers(artist):
            return _numbers("none"), _numbers(artist.get_color(), artist.get_alpha())
        face, edge = artist.get_markerfacecolor(), artist.get_markeredgecolor()
        return _numbers(face, artist.get_alpha()), _numbers(edge, artist.get_alpha())
    if isinstance(artist, Collection):
        artist.update_scalarmappable()  # a colormap is otherwise applied only while rendering
    elif not isinstance(artist, Patch):
        return _numbers("none"), _numbers("none")
    has_edge = np.any(artist.get_linewidth())
    return _numbers(artist.get_facecolor()), _numbers(
        artist.get_edgecolor() if has_edge else "none"
    )


def _numbers(paint: Any, alpha: float | None = None) -> np.ndarray:
    rgba = to_rgba_array(paint, alpha)
    if not len(rgba):
        return np.array([UNSEEN])
    packed = np.round(rgba[:, :3] * 255) @ [65536.0, 256.0, 1.0]
    return np.where(rgba[:, 3] < _FAINTEST, UNSEEN, packed)
