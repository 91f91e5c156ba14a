"""05_gradients: the slope of the cost, by measurement and by calculus."""

from collections.abc import Callable

import numpy as np

from iris_solutions.arrays import Matrix, Vector
from iris_solutions.costs import plot_cost_contours, residuals

__all__ = [
    "directional_change",
    "grad_c",
    "grad_m",
    "numeric_gradient",
    "plot_gradient_field",
    "steepest_and_level",
]

Surface = Callable[[float, float], float]


def numeric_gradient(f: Surface, m: float, c: float, h: float) -> tuple[float, float]:
    """(df/dm, df/dc), from points h/2 to either side."""
    return directional_change(f, m, c, h, 0) / h, directional_change(f, m, c, 0, h) / h


def directional_change(f: Surface, m: float, c: float, dm: float, dc: float) -> float:
    """How much f rises over the step (dm, dc) whose middle is (m, c)."""
    return f(m + dm / 2, c + dc / 2) - f(m - dm / 2, c - dc / 2)


def grad_m(x: Vector, y: Vector, m: float, c: float) -> float:
    """Slope of the cost along m: -2 Σ x (y - m x - c)."""
    return float(-2 * x @ residuals(x, y, m, c))


def grad_c(x: Vector, y: Vector, m: float, c: float) -> float:
    """Slope of the cost along c: -2 Σ (y - m x - c)."""
    return float(-2 * np.sum(residuals(x, y, m, c)))


def steepest_and_level(gradient: Vector) -> tuple[Vector, Vector]:
    """Unit vectors straight uphill, and along the contour."""
    uphill = np.asarray(gradient) / np.linalg.norm(gradient)
    return uphill, np.array([-uphill[1], uphill[0]])


def gradient_grids(x: Vector, y: Vector, ms: Vector, cs: Vector) -> tuple[Matrix, Matrix]:
    """The slopes along m and along c, each with the value at (ms[i], cs[j]) in [i, j]."""
    return (
        np.array([[grad_m(x, y, m, c) for c in cs] for m in ms]),
        np.array([[grad_c(x, y, m, c) for c in cs] for m in ms]),
    )


def plot_gradient_field(x: Vector, y: Vector, ms: Vector, cs: Vector) -> None:
    """Cost contours, c across and m up, crossed at right angles by the gradient's arrows."""
    import matplotlib.pyplot as plt

    along_m, along_c = gradient_grids(x, y, ms, cs)
    plot_cost_contours(x, y, ms, cs)
    plt.quiver(cs, ms, along_c, along_m)
    plt.gca().set_aspect("equal")
