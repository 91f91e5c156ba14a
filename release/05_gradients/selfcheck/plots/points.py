"""Features made of markers: a scatter plot, its groups, and a matrix of them."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations, compress
from typing import Any

import numpy as np

from ..patterns import Complaint
from ..values import columns_of
from .colours import MIXED_COLOURS, colour_fault, legend_fault, name_of
from .numerics import floats, is_straight, slack
from .panel import Panel, Table
from .shows import OUT_OF_VIEW, SEVERAL, Feature

SWAPPED = Complaint("swapped", "The axes are swapped: what belongs across is drawn up.")


@dataclass(frozen=True)
class Points(Feature):
    xs: Any
    ys: Any
    rivals = ("swapped",)

    def fault(self, panel: Panel) -> Complaint | None:
        xs, ys = _drawable(self.xs, self.ys)
        return _points_fault(panel, xs, ys, spare=2)

    def __str__(self) -> str:
        return f"a marker at each of the {len(self.xs)} points"


@dataclass(frozen=True)
class Groups(Feature):
    xs: Any
    ys: Any
    groups: Any
    legend: bool = True
    rivals = ("swapped",)

    def fault(self, panel: Panel) -> Complaint | None:
        xs, ys, groups = _drawable(self.xs, self.ys, self.groups)
        if fault := _points_fault(panel, xs, ys, spare=max(2, len(set(self.groups)))):
            return fault
        colours = _colours(panel.markers, xs, ys, groups)
        if colours is None:
            return MIXED_COLOURS
        fault = colour_fault(list(colours.values()))
        return fault or (legend_fault(panel, colours) if self.legend else None)

    def __str__(self) -> str:
        legend = " and a legend that names them" if self.legend else ""
        return f"the {len(self.xs)} points, with {_a_colour_each(self.groups)}{legend}"


@dataclass(frozen=True)
class PairGrid(Feature):
    columns: Any
    groups: Any

    def overall_fault(self, panels: list[Panel]) -> Complaint | None:
        figures = dict.fromkeys(panel.figure for panel in panels)
        faults = [self._fault_in([p for p in panels if p.figure == n]) for n in figures]
        return min(faults, key=lambda fault: (bool(fault), fault and fault.kind == "no-grid"))

    def _fault_in(self, panels: list[Panel]) -> Complaint | None:
        colourings = []
        for (first, across), (second, up) in combinations(self._columns().items(), 2):
            xs, ys, groups = _drawable(across, up, self.groups)
            found = [
                _colours(panel.markers, x, y, groups)
                for panel in panels
                for x, y in ((xs, ys), (ys, xs))
                if len(panel.markers) and not _points_fault(panel, x, y, len(set(self.groups)))
            ]
            if not found:
                message = f"No panel of one figure shows all the points of {first} and {second}."
                return Complaint("no-grid", message)
            colourings += found
        if colourings[0] is None or any(other != colourings[0] for other in colourings):
            return MIXED_COLOURS
        return colour_fault(list(colourings[0].values()))

    def _columns(self) -> dict[str, np.ndarray]:
        columns = columns_of(self.columns) or self.columns
        return {name_of(name): floats(values) for name, values in columns.items()}

    def __str__(self) -> str:
        names = ", ".join(map(name_of, columns_of(self.columns) or self.columns))
        return f"a scatter plot for each pair of {names}, with {_a_colour_each(self.groups)}"


def _a_colour_each(groups: Any) -> str:
    return f"a colour for each group ({', '.join(dict.fromkeys(map(name_of, groups)))})"


def _drawable(xs: Any, ys: Any, *labels: Any) -> tuple[Any, ...]:
    """Without the points that have a missing value, which matplotlib leaves out."""
    x, y = floats(xs), floats(ys)
    kept = np.isfinite(x) & np.isfinite(y)
    return x[kept], y[kept], *(list(compress(one, kept)) for one in labels)


def _hits(markers: Table, xs: np.ndarray, ys: np.ndarray) -> np.ndarray:
    """[i, j] is whether marker j lies on point i."""
    across = np.abs(markers["x"] - xs[:, None]) <= slack(xs)
    return across & (np.abs(markers["y"] - ys[:, None]) <= slack(ys))


def _points_fault(panel: Panel, xs: np.ndarray, ys: np.ndarray, spare: int) -> Complaint | None:
    """`spare` further markers may point something out, such as a mean."""
    markers = panel.markers
    if not len(markers):
        message = "The figure shows no points. Draw a marker for each, as `plt.scatter` does."
        return Complaint("no-points", message)
    hits, mirrored = _hits(markers, xs, ys), _hits(markers, ys, xs)
    drawn, wanted = hits.sum(axis=1) > 0, hits.sum(axis=0) > 0
    swapped = mirrored.any(axis=1).all()
    if not drawn.all():
        return SWAPPED if swapped else _missing(xs, ys, drawn, wanted)
    if swapped and (mirrored.any(axis=0) & ~wanted).any():
        return SEVERAL
    if len(strays := _strays(markers, wanted, spare)):
        place = f"({strays['x'][0]:g}, {strays['y'][0]:g})"
        return Complaint("other-points", f"There is a marker at {place}, but no point.", "extra")
    return None if panel.in_view(xs, ys) else OUT_OF_VIEW


def _missing(xs: np.ndarray, ys: np.ndarray, drawn: np.ndarray, wanted: np.ndarray) -> Complaint:
    first, count = drawn.argmin(), f"{(~drawn).sum()} of the {len(xs)} points"
    message = f"There is no marker at {count}, such as ({xs[first]:g}, {ys[first]:g})."
    return Complaint("other-points", message, "too few" if wanted.all() else "elsewhere")


def _strays(markers: Table, wanted: np.ndarray, spare: int) -> Table:
    """The markers that are neither data nor decoration."""
    extra = markers[~wanted & (markers["joined"] == 0)]
    if len(extra) > 2 and is_straight(extra["x"], extra["y"]):  # a line's values, marked
        return extra[:0]
    among_data = np.isin(extra["block"], markers["block"][wanted])
    return extra if len(extra) > spare else extra[among_data]


def _colours(
    markers: Table, xs: np.ndarray, ys: np.ndarray, groups: Any
) -> dict[str, float] | None:
    """Each group's colour: the topmost that all its points have. None if some group has none.

    Points of two groups may coincide, and a ring around a point does not hide it.
    """
    markers = markers[np.argsort(-markers["hollow"], kind="stable")]
    hits, names = _hits(markers, xs, ys), np.array([name_of(group) for group in groups])
    colours = {}
    for name in dict.fromkeys(names.tolist()):
        at_points = [markers["colour"][hit].tolist() for hit in hits[names == name]]
        common = set(at_points[0]).intersection(*at_points)
        if not common:
            return None
        colours[name] = next(paint for paint in reversed(at_points[0]) if paint in common)
    return colours
