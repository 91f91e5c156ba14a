"""The cost of a line y = m x + c, and the line that costs least."""

import numpy as np

from iris_solutions.arrays import Integers, Matrix, Vector

__all__ = [
    "best_fit",
    "cost",
    "cost_grid",
    "dot",
    "plot_cost_contours",
    "plot_fit",
    "r_squared",
    "squared_length",
    "train_test_indices",
]


def dot(u: Vector, v: Vector) -> float:
    """Σ u v."""
    return float(np.dot(u, v))


def squared_length(v: Vector) -> float:
    """v · v."""
    return dot(v, v)


def train_test_indices(n: int, fraction: float, seed: int) -> tuple[Integers, Integers]:
    """A random partition of range(n), with int(n * fraction) rows in the first part."""
    shuffled = np.random.default_rng(seed).permutation(n)
    size = int(n * fraction)
    return shuffled[:size], shuffled[size:]


def residuals(x: Vector, y: Vector, m: float, c: float) -> Vector:
    """How far each point lies above the line: y - (m x + c)."""
    return y - (m * x + c)


def cost(x: Vector, y: Vector, m: float, c: float) -> float:
    """The sum of squared errors: Σ (y - m x - c)²."""
    return squared_length(residuals(x, y, m, c))


def centred(values: Vector) -> Vector:
    """Each value's distance above the mean."""
    return values - np.mean(values)


def best_fit(x: Vector, y: Vector) -> tuple[float, float]:
    """The least-squares (m, c). Centring first keeps the digits that raw sums would cancel."""
    m = dot(centred(x), centred(y)) / squared_length(centred(x))
    return m, float(np.mean(y - m * x))


def r_squared(x: Vector, y: Vector, m: float, c: float) -> float:
    """1 - cost / Σ (y - mean)². Negative for a line that does worse than the mean."""
    return 1 - cost(x, y, m, c) / squared_length(centred(y))


def cost_grid(x: Vector, y: Vector, ms: Vector, cs: Vector) -> Matrix:
    """The cost at (ms[i], cs[j]) in [i, j]."""
    predictions = np.outer(ms, x)[:, np.newaxis, :] + np.reshape(cs, (-1, 1))
    return np.sum((y - predictions) ** 2, axis=-1)


def plot_fit(x: Vector, y: Vector, m: float, c: float) -> None:
    """The points, and the line across their range."""
    import matplotlib.pyplot as plt

    ends = np.array([np.min(x), np.max(x)])
    plt.scatter(x, y)
    plt.plot(ends, m * ends + c, color="black")
    plt.xlabel("x (cm)")
    plt.ylabel("y (cm)")


def draw_contours(across: Vector, up: Vector, grid: Matrix) -> None:
    """Contours of costs, each a fixed multiple of the last, so that the valley's floor shows."""
    import matplotlib.pyplot as plt

    # A line through every point costs 0, where no geometric series can start.
    lowest = max(grid.min(), grid.max() * 1e-6)
    plt.contour(across, up, grid, levels=np.geomspace(lowest, grid.max(), 14)[1:-1], norm="log")
    plt.xlabel("intercept c (cm)")
    plt.ylabel("slope m")


def plot_cost_contours(x: Vector, y: Vector, ms: Vector, cs: Vector) -> None:
    """Contours of the cost, c across and m up."""
    draw_contours(cs, ms, cost_grid(x, y, ms, cs))
