"""A straight line, and a trace of values."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..patterns import Complaint
from .numerics import fit_line, floats, is_flat, slack
from .panel import Panel, Table, blocks
from .points import SWAPPED
from .shows import OUT_OF_VIEW, SEVERAL, Feature

_MOST_LINES = 500
_BLURRIEST = 0.02  # of a contour's extent: a coarser grid cannot show where a line is


@dataclass(frozen=True)
class Line(Feature):
    slope: float
    intercept: float
    alone: bool = False  # whether to refuse a zigzag through the markers, too
    rivals = ("other-line",)

    def fault(self, panel: Panel) -> Complaint | None:
        lines = _lines(panel)
        right = [_follows(line, self.slope, self.intercept) for line in lines]
        # Level lines mark a mean or an axis, as upright ones do a residual.
        others = [line for line, ok in zip(lines, right) if not ok and not is_flat(line["y"])]
        straight = [line for line in others if _follows(line, *fit_line(line["x"], line["y"]))]
        if self.alone and any(_joins_markers(line, panel) for line in others):
            message = "The points are joined by a line. Draw them as markers alone."
            return Complaint("joined-points", message)
        if any(right):
            return SEVERAL if straight else None
        if straight:
            slope, intercept = self._measure(straight[0])
            message = f"The line is {_equation(slope, intercept)}, but should be {self._equation}."
            return Complaint("other-line", message, [slope, intercept])
        if others:
            return Complaint("bent-line", f"The line bends, but should be {self._equation}.")
        return Complaint("no-line", f"The figure does not show {self}.")

    def _measure(self, line: Table) -> tuple[float, float]:
        """A contour is inexact, so it is first tried against the usual slips of sign."""
        slips = [(a * self.slope, b * self.intercept) for a in (1, -1) for b in (1, -1, 0)]
        fitting = (slip for slip in slips if _follows(line, *slip))
        return next(fitting, fit_line(line["x"], line["y"]))

    @property
    def _equation(self) -> str:
        return _equation(self.slope, self.intercept)

    def __str__(self) -> str:
        return f"the straight line {self._equation}"


def _equation(slope: float, intercept: float) -> str:
    return f"y = {slope:.6g}x {'-' if intercept < 0 else '+'} {abs(intercept):.6g}"


def _lines(panel: Panel) -> list[Table]:
    """The lines that are not upright, longest first."""
    lines = [line for line in blocks(panel.lines) if line["x"].min() < line["x"].max()]
    lines = [line for line in lines[:_MOST_LINES] if not is_flat(line["x"])]
    return sorted(lines, key=lambda line: -np.ptp(line["x"]))


def _joins_markers(line: Table, panel: Panel) -> bool:
    markers = panel.markers[panel.markers["joined"] == 1]
    marked = np.isin(line["x"] + 1j * line["y"], markers["x"] + 1j * markers["y"])
    return bool(marked.all()) and not _follows(line, *fit_line(line["x"], line["y"]))


def _follows(line: Table, slope: float, intercept: float) -> bool:
    x, y = line["x"], line["y"]
    errors = slope * x + intercept - y
    cell = max(line["cell_y"][0], abs(slope) * line["cell_x"][0])
    bias = min(cell / 2, _BLURRIEST * max(np.ptp(x), np.ptp(y)))
    rounding = slack(y) + 1e-9 * abs(intercept)
    close = np.abs(errors).max() <= rounding + 0.6 * cell and abs(errors.mean()) <= rounding + bias
    return bool(close and math.isfinite(slope + intercept))


@dataclass(frozen=True)
class Trace(Feature):
    xs: Any
    ys: Any
    rivals = ("swapped", "trace-offset")

    def fault(self, panel: Panel) -> Complaint | None:
        xs, ys = _in_order(floats(self.xs), floats(self.ys))
        lines, markers = _lines(panel), blocks(panel.markers)[:_MOST_LINES]
        whole = [*lines, *(block for block in markers if len(block) > 1)]
        # A loop may draw the trace one marker or one segment at a time.
        pieces = [[m for m in markers if len(m) == 1], [line for line in lines if len(line) == 2]]
        pooled = [np.concatenate(some) for some in pieces if some]
        traces = [_in_order(table["x"], table["y"]) for table in (*whole, *pooled)]
        faults = [_trace_fault(x, y, xs, ys) for x, y in traces]
        attempts = [(fault, y) for fault, (_, y) in zip(faults, traces) if not is_flat(y)]
        if None in faults:
            # Plotting inside the loop draws each beginning of the trace, which is no rival to it.
            rivals = [y for fault, y in attempts if fault and not _agree(y, ys[: len(y)])]
            if any(len(y) >= max(3, len(xs) - 1) for y in rivals):
                return SEVERAL
            if panel.xscale == "log" and xs[0] <= 0:
                message = f"The axis across is logarithmic, so it has no place for {xs[0]:g}."
                return Complaint("log-across", message)
            return None if _mostly_in_view(panel, xs, ys) else OUT_OF_VIEW
        if not traces:
            return Complaint("no-trace", f"The figure does not show {self}.")
        return max(attempts, key=lambda pair: len(pair[1]))[0] if attempts else faults[0]

    def __str__(self) -> str:
        ends = [f"({self.xs[end]:g}, {self.ys[end]:.6g})" for end in (0, -1)]
        return f"a line or markers through {len(self.xs)} values, from {ends[0]} to {ends[1]}"


def _mostly_in_view(panel: Panel, xs: np.ndarray, ys: np.ndarray) -> bool:
    """A log axis has no place for a value that has fallen to zero."""
    return panel.in_view(xs, ys[ys > 0] if panel.yscale == "log" else ys)


def _in_order(x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    points = np.unique(np.column_stack([x, y])[np.isfinite(y)], axis=0)
    return points[:, 0], points[:, 1]


def _agree(found: np.ndarray, wanted: np.ndarray) -> bool:
    if len(found) != len(wanted) or not len(wanted):
        return False
    return np.allclose(found, wanted, rtol=1e-6, atol=1e-12 * abs(wanted[0]) + 1e-15)


def _trace_fault(x: np.ndarray, y: np.ndarray, xs: np.ndarray, ys: np.ndarray) -> Complaint | None:
    if _agree(x, xs) and _agree(y, ys):
        return None
    if all(map(_agree, _in_order(y, x), (xs, ys))):
        return SWAPPED
    if _agree(y, ys):
        message = f"The values run from {x[0]:g} to {x[-1]:g} across, not {xs[0]:g} to {xs[-1]:g}."
        return Complaint("trace-offset", message)
    late = _start_alike(y, ys[1:]) or _start_alike(y[1:], ys)
    if len(y) != len(ys) and (late or _start_alike(y, ys)):
        message = f"The figure shows {len(y)} values, but should show {len(ys)}."
        excess = len(y) - len(ys)
        return Complaint("trace-length", message, excess if abs(excess) == 1 else None)
    if late:
        message = f"The values are one place out. At {xs[0]:g} the value should be {ys[0]:.6g}."
        return Complaint("trace-offset", message)
    return _other_trace(y, xs, ys)


def _start_alike(found: np.ndarray, wanted: np.ndarray) -> bool:
    shared = min(len(found), len(wanted))
    return shared > 1 and _agree(found[:shared], wanted[:shared])


def _other_trace(y: np.ndarray, xs: np.ndarray, ys: np.ndarray) -> Complaint:
    shared = min(len(y), len(ys))
    i = np.isclose(y[:shared], ys[:shared], rtol=1e-6, atol=0).argmin()
    message = f"At {xs[i]:g} across the value should be {ys[i]:.6g}, but {y[i]:.6g} is drawn."
    return Complaint("other-trace", message, y[:3].tolist())
