"""Features that cover the plane: contours of a surface, and arrows along a field."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..patterns import Complaint
from .numerics import floats, interpolate, slack
from .panel import Panel, Table, blocks
from .points import SWAPPED
from .shows import SEVERAL, Feature

_MOST_SURFACES = 12
_WIDEST_ANGLE = np.radians(1.5)
_STILL = 1e-7  # of the longest arrow: anything shorter is rounding


@dataclass(frozen=True)
class Contours(Feature):
    across: Any
    up: Any
    grid: Any
    rivals = ("transposed", "swapped", "other-contours")

    def fault(self, panel: Panel) -> Complaint | None:
        faults = [self._fault_of(surface) for surface in blocks(panel.surfaces)[:_MOST_SURFACES]]
        if not faults:
            return Complaint("no-contours", "The figure shows no contours. See `plt.contour`.")
        return SEVERAL if None in faults and any(faults) else faults[0]

    def _fault_of(self, surface: Table) -> Complaint | None:
        x, y, z, grid = surface["x"], surface["y"], surface["z"], floats(self.grid)
        turned = [grid.T] if len(self.across) == len(self.up) else []
        if self._fits(x, y, z, grid):
            return None
        if any(self._fits(x, y, z, other) for other in turned):
            message = "The contours are those of the grid with its rows and columns exchanged."
            return Complaint("transposed", message)
        if any(self._fits(y, x, z, other) for other in (grid, *turned)):
            return SWAPPED
        if not self._covered(x, y):
            return Complaint("other-contours", f"The contours should cover {self._area}.", "range")
        return Complaint("other-contours", "The contours are not those of the right values.")

    def _fits(self, x: np.ndarray, y: np.ndarray, z: np.ndarray, grid: np.ndarray) -> bool:
        if not self._covered(x, y):
            return False
        return _rise_together(interpolate(self.across, self.up, grid, x, y), z)

    def _covered(self, x: np.ndarray, y: np.ndarray) -> bool:
        return all(
            max(abs(drawn.min() - min(given)), abs(drawn.max() - max(given))) <= np.ptp(given) / 4
            for drawn, given in ((x, self.across), (y, self.up))
        )

    @property
    def _area(self) -> str:
        across, up = (f"{min(axis):g} to {max(axis):g}" for axis in (self.across, self.up))
        return f"{across} across and {up} up"

    def __str__(self) -> str:
        return f"contours over {self._area}"


def _rise_together(heights: np.ndarray, z: np.ndarray) -> bool:
    """Whether `z` has the contours of `heights`, as its log or its root has: it must put the
    nodes in the same order. It may be cut off at the top."""
    order = np.argsort(heights)
    heights, z = heights[order], z[order]
    clearly_lower = np.searchsorted(heights, heights - slack(heights))
    highest_below = np.concatenate([[-np.inf], np.maximum.accumulate(z)])[clearly_lower]
    rises = (z > highest_below) | (z == z.max())
    return bool(rises.all() and np.isfinite(heights).all() and len(np.unique(z)) > 2)


@dataclass(frozen=True)
class Arrows(Feature):
    across: Any
    up: Any
    u: Any
    v: Any
    everywhere: bool = False  # whether each point of the grid needs an arrow
    rivals = ("components-swapped", "reversed", "other-arrows")

    def fault(self, panel: Panel) -> Complaint | None:
        arrows = panel.arrows[np.hypot(panel.arrows["dx"], panel.arrows["dy"]) > 0]
        if len(arrows) < 2:
            return Complaint("no-arrows", "The figure shows no field of arrows. See `plt.quiver`.")
        drawn = arrows["dx"] + 1j * arrows["dy"]
        fields = self._fields(arrows)
        if any(_along(drawn, field) for field in fields):
            return self._gap(arrows) if self.everywhere else None
        if any(_along(drawn, field.imag + 1j * field.real) for field in fields):
            message = "Each arrow's part across and its part up are exchanged."
            return Complaint("components-swapped", message)
        if any(_along(-drawn, field) for field in fields):
            return Complaint("reversed", "The arrows point the opposite way to the one asked for.")
        return Complaint("other-arrows", "The arrows do not all point the right way.")

    def _gap(self, arrows: Table) -> Complaint | None:
        """An arrow serves the points within half a cell of it, so another grid may do."""
        across, up, size = floats(self.across), floats(self.up), np.hypot(self.u, self.v)
        served = np.zeros(size.shape, dtype=bool)
        for reach in (0, arrows["to_scale"] / 2):
            columns = _nearby(across, arrows["x"] + reach * arrows["dx"])
            served |= _nearby(up, arrows["y"] + reach * arrows["dy"]) @ columns.T
        bare = np.argwhere(~served & (size > _STILL * size.max()))
        if not len(bare):
            return None
        place = f"({across[bare[0, 1]]:g}, {up[bare[0, 0]]:g})"
        message = f"There is no arrow at {len(bare)} of the {size.size} points, such as {place}."
        return Complaint("missing-arrows", message)

    def _fields(self, arrows: Table) -> list[np.ndarray]:
        """The right directions, as complex numbers, for each fair way of drawing the arrows."""
        u, v = floats(self.u), floats(self.v)
        reach = arrows["to_scale"] / 2
        tails = arrows["x"], arrows["y"]
        middles = tails[0] + reach * arrows["dx"], tails[1] + reach * arrows["dy"]
        ways = [(u, v, tails), (u, v, middles), (_one_sided(u.T).T, _one_sided(v), tails)]
        fields = [
            interpolate(self.across, self.up, across, *at)
            + 1j * interpolate(self.across, self.up, up, *at)
            for across, up, at in ways
        ]
        still = _STILL * np.hypot(u, v).max()
        return [np.where(np.abs(field) <= still, 0, field) for field in fields]

    def __str__(self) -> str:
        return "arrows that point the right way at each place"


def _nearby(axis: np.ndarray, places: np.ndarray) -> np.ndarray:
    """In [i, j], whether place j is within half a cell of the axis's value i."""
    return np.abs(axis[:, None] - places) <= 0.501 * np.abs(np.diff(axis)).max(initial=0)


def _one_sided(slopes: np.ndarray) -> np.ndarray:
    """At a grid's border, `np.gradient` measures the slope half a cell further in."""
    slopes = slopes.copy()
    if len(slopes) > 1:
        slopes[[0, -1]] = (slopes[[0, -1]] + slopes[[1, -2]]) / 2
    return slopes


def _along(drawn: np.ndarray, field: np.ndarray) -> bool:
    """Where the field is zero, an arrow has no right direction."""
    moving = field != 0
    angles = np.abs(np.angle(drawn[moving] / field[moving]))
    return bool(moving.any() and (angles <= _WIDEST_ANGLE).all())
