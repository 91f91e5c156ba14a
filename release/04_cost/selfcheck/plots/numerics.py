"""The arithmetic that several features share."""

from __future__ import annotations

import re
from typing import Any

import numpy as np

_NUMBER = re.compile(r"(-?(?:[0-9]+\.?([0-9]*)|\.([0-9]+)))(?:e([-+]?[0-9]{1,2}))?")


def floats(values: Any) -> np.ndarray:
    return np.asarray(values, dtype=float)


def slack(values: np.ndarray) -> float:
    """How far rounding could have moved any of these values."""
    return float(1e-6 * np.ptp(values) + 1e-9 * np.abs(values).max() + 1e-12)


def fit_line(x: np.ndarray, y: np.ndarray) -> tuple[float, float]:
    """The least-squares slope and intercept: nan for points one above another."""
    across = x - x.mean()
    slope = across @ (y - y.mean()) / (across @ across)
    return float(slope), float(y.mean() - slope * x.mean())


def is_flat(values: np.ndarray) -> bool:
    return bool(np.ptp(values) <= slack(values))


def is_straight(x: np.ndarray, y: np.ndarray) -> bool:
    slope, intercept = fit_line(x, y)
    return bool(np.abs(slope * x + intercept - y).max() <= slack(y))


def stencil(nodes: np.ndarray, at: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each of `at`, the indices of three nearby nodes and their weights in the parabola
    through them. Unlike straight interpolation, this adds no error to a quadratic."""
    ordered, order = np.unique(nodes, return_index=True)
    count = min(3, len(ordered))
    first = np.clip(np.searchsorted(ordered, at) - 1, 0, len(ordered) - count)
    near = first[:, None] + np.arange(count)
    x, weights = ordered[near], np.ones(near.shape)
    for i, j in np.argwhere(~np.eye(count, dtype=bool)):
        weights[:, i] *= (at - x[:, j]) / (x[:, i] - x[:, j])
    return order[near], weights


def interpolate(across: Any, up: Any, grid: Any, x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The values at (x, y) of a surface that is `grid[i, j]` at `(across[j], up[i])`."""
    (columns, by_column), (rows, by_row) = stencil(floats(across), x), stencil(floats(up), y)
    near = floats(grid)[rows[:, :, None], columns[:, None, :]]
    return np.einsum("pij,pi,pj->p", near, by_row, by_column)


def numbers_in(text: str) -> list[tuple[float, int]]:
    """Each number written in the text, and its count of decimal places."""
    text = re.sub(r"\.[0-9]f", "", re.sub("[−–]", "-", text))  # `.2f` is a format, left unfilled
    return [
        (float(f"{digits}e{power or 0}"), len(decimals or bare) - int(power or 0))
        for digits, decimals, bare, power in _NUMBER.findall(text)
    ]


def rounds_to(value: float, shown: float, places: int) -> bool:
    return abs(value - shown) <= 0.5 * 10.0**-places + 1e-9
