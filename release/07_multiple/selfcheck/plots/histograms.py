"""A histogram, and a curve scaled to it."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..patterns import Complaint
from .bars import NO_BARS, middles, overlap
from .numerics import fit_line, floats, is_flat, slack, stencil
from .panel import Panel, Table, blocks
from .shows import SEVERAL, Feature

_DENSITY = Complaint("density", "The heights of the bars are shares or densities, not counts.")
_ZIGZAG = Complaint("zigzag", "The curve jumps back and forth instead of running smoothly.")
_CLOSE = 5e-4  # dividing by n for n - 1 moves the peak further, for up to 1000 values
_MOST_CURVES = 50


@dataclass(frozen=True)
class Histogram(Feature):
    values: Any
    n: int

    def fault(self, panel: Panel) -> Complaint | None:
        bars = _bars(panel)
        if not len(bars):
            return NO_BARS
        width, heights = _buckets(bars)
        if len(heights) != self.n:
            message = f"The histogram has {len(heights)} bars, but should have {self.n}."
            excess = len(heights) - self.n
            return Complaint("bar-count", message, excess if abs(excess) == 1 else None)
        if math.isnan(width):
            return Complaint("bar-places", "The buckets are not all of one width.")
        if overlap(bars):
            return Complaint("overlap", "The bars are wider than their buckets, so they overlap.")
        # A bar narrower than its bucket stands in the middle of it or at its left edge.
        for start in (middles(bars)[0] - width / 2, bars["left"][0]):
            if self._counted(start + width * np.arange(self.n + 1), heights):
                return None
        if _are_shares(width, heights):
            return _DENSITY
        message = "The bars should cover all the values, each as high as the count of those in it."
        return Complaint("heights", message)

    def _counted(self, edges: np.ndarray, heights: np.ndarray) -> bool:
        values = np.sort(floats(self.values))
        totals = np.concatenate([[0], np.cumsum(heights)])
        fewest = np.searchsorted(values, edges - slack(values), "left")
        most = np.searchsorted(values, edges + slack(values), "right")
        possible = (fewest <= totals.round()) & (totals.round() <= most)
        complete = totals[-1].round() == len(values) and (heights >= 0).all()
        return bool(possible.all() and complete and _are_whole(heights))

    def __str__(self) -> str:
        return f"{self.n} bars of equal width that count the {len(self.values)} values"


@dataclass(frozen=True)
class DensityCurve(Feature):
    xs: Any
    density: Any
    count: int
    rivals = ("unscaled", "scale", "other-curve")

    def fault(self, panel: Panel) -> Complaint | None:
        bars = _bars(panel)
        if not len(bars):
            return NO_BARS
        faults = [self._curve_fault(curve, bars) for curve in _curves(panel)]
        if not faults:
            return Complaint("no-curve", "There is no curve on the same axes as the bars.")
        if rivals := [fault for fault in faults if fault and _is_another_bell(fault)]:
            return SEVERAL if None in faults else rivals[0]
        return None if None in faults else faults[0]

    def _curve_fault(self, curve: Table, bars: Table) -> Complaint | None:
        width, heights = _buckets(bars)
        xs = floats(self.xs)
        known = curve[(xs.min() <= curve["x"]) & (curve["x"] <= xs.max())]
        # A bell's logarithm is a parabola, so this is exact however finely it was tabulated.
        near, weights = stencil(xs, known["x"])
        density = np.exp((np.log(np.maximum(self.density, 1e-300))[near] * weights).sum(axis=1))
        scale = known["y"] @ density / (density @ density)
        error = np.abs(known["y"] - scale * density).max(initial=0)
        if len(known) < 3 or not error <= _CLOSE * known["y"].max():
            message = "The curve has the wrong shape. Check where its middle is, and its spread."
            return Complaint("other-curve", message, _bell(curve))
        if not math.isclose(scale, self.count * width, rel_tol=_CLOSE) and not math.isnan(width):
            return (
                _DENSITY if _are_shares(width, heights) else self._scale_fault(scale, width, bars)
            )
        if not _spans(curve["x"], bars):
            return Complaint("short-curve", "The curve should run smoothly across all the bars.")
        return _ZIGZAG if _doubles_back(curve) else None

    def _scale_fault(self, scale: float, width: float, bars: Table) -> Complaint:
        if math.isclose(scale, 1, rel_tol=_CLOSE):
            return Complaint("unscaled", "The curve is the bare density, not scaled to the bars.")
        full, n = self.count * width, max(len(_buckets(bars)[1]), 2)
        slips = [
            (self.count, "no width"),
            (width, "no count"),
            (full * n / (n - 1), "other width"),
            (full * (n - 1) / n, "other width"),
        ]
        slip = next((why for by, why in slips if math.isclose(scale, by, rel_tol=1e-6)), None)
        message = f"The curve is {scale:.4g} times the density, but these bars need {full:.4g}."
        return Complaint("scale", message, slip)

    def __str__(self) -> str:
        return "the curve over the bars, scaled to their counts"


def _bars(panel: Panel) -> Table:
    """The bars from left to right. One drawn twice, as a fill and an outline, counts once."""
    bars = panel.bars if len(panel.bars) else panel.steps
    shapes = np.column_stack([bars["left"], bars["right"], bars["height"]])
    return bars[np.unique(shapes, axis=0, return_index=True)[1]]


def _buckets(bars: Table) -> tuple[float, np.ndarray]:
    """The buckets' width (nan if they differ) and heights. Empty ones may have had no bar."""
    places, widths = middles(bars), bars["right"] - bars["left"]
    if len(bars) == 1:
        return float(widths[0]), bars["height"]
    for width in (np.diff(places).min(), widths[0]):
        slots = (places - places[0]) / width
        if _are_whole(slots) and (np.diff(slots) > 0.5).all() and slots[-1] < 10_000:
            return float(width), np.bincount(slots.round().astype(int), bars["height"])
    return math.nan, bars["height"]


def _are_whole(values: np.ndarray) -> bool:
    return bool((np.abs(values - values.round()) < 1e-6).all())


def _are_shares(width: float, heights: np.ndarray) -> bool:
    return any(math.isclose(heights.sum() * unit, 1, rel_tol=1e-6) for unit in (width, 1, 0.01))


def _curves(panel: Panel) -> list[Table]:
    """Lines other than mean lines and the histogram's own outline; or else what stands for one."""
    for table in (panel.lines, panel.shadings, panel.markers):
        long = [block for block in blocks(table) if len(block) > 2][:_MOST_CURVES]
        curves = [c for c in long if not (is_flat(c["x"]) or is_flat(c["y"]))]
        if curves := [c for c in curves if not (c["y"] == c["y"].round()).all()]:
            return curves
    return []


def _is_another_bell(fault: Complaint) -> bool:
    """A curve of some other shape, such as seaborn's smoothed outline, is only decoration."""
    if fault.kind == "other-curve":
        return fault.evidence is not None
    return fault.kind in ("unscaled", "scale", "density")


def _doubles_back(curve: Table) -> bool:
    """Markers and the edge of a shaded area look the same in any order, but a line does not."""
    is_line = "cell_x" in (curve.dtype.names or ())
    return bool(is_line and np.abs(np.diff(curve["x"])).sum() > 1.01 * np.ptp(curve["x"]))


def _spans(x: np.ndarray, bars: Table) -> bool:
    places = middles(bars)
    under = (x.min() - slack(x) <= places) & (places <= x.max() + slack(x))
    smooth = len(np.unique(x)) >= min(len(bars), 8)
    return bool(smooth and bars["height"][under].sum() >= 0.7 * bars["height"].sum())


def _bell(curve: Table) -> list[float] | None:
    """The middle and spread of a bell, which say how it is wrong wherever it was sampled."""
    curve = curve[curve["y"] > 1e-200]
    x, first = np.unique(curve["x"], return_index=True)
    if len(x) < 4:
        return None
    between, slopes = (x[1:] + x[:-1]) / 2, np.diff(np.log(curve["y"][first])) / np.diff(x)
    bend, offset = fit_line(between, slopes)
    if not (bend < 0 and np.abs(bend * between + offset - slopes).max() <= slack(slopes)):
        return None
    return [-offset / bend, (-bend) ** -0.5]
