"""06_descent: walking downhill to the best line, and knowing when to stop."""

import numpy as np

from iris_solutions.arrays import Integers, Vector
from iris_solutions.costs import best_fit, cost
from iris_solutions.gradients import grad_c, grad_m

__all__ = [
    "descent_step",
    "gradient_descent",
    "holdout_errors",
    "largest_stable_eta",
    "plot_descent",
]

BOUND = 1e12

Descent = tuple[float, float, int, str]


def descent_step(x: Vector, y: Vector, m: float, c: float, eta: float) -> tuple[float, float]:
    """The next (m, c), both from the old values."""
    return m - eta * grad_m(x, y, m, c), c - eta * grad_c(x, y, m, c)


def gradient_descent(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    """(m, c, steps, status) once descent has diverged, converged or used up its steps."""
    for steps in range(1, max_steps + 1):
        old_m, old_c = m, c
        m, c = descent_step(x, y, m, c, eta)
        if has_diverged(m, c):
            return m, c, steps, "diverged"
        if abs(m - old_m) <= tolerance and abs(c - old_c) <= tolerance:
            return m, c, steps, "converged"
    return m, c, max_steps, "max_steps"


def has_diverged(m: float, c: float) -> bool:
    # Asked this way round because every comparison with nan is false.
    return not (abs(m) <= BOUND and abs(c) <= BOUND)


def largest_stable_eta(x: Vector) -> float:
    """1 ÷ the largest eigenvalue of [[Σx², Σx], [Σx, n]]."""
    return float(1 / curvatures(x).max())


def curvatures(x: Vector) -> Vector:
    """How sharply the cost bends along its valley, and across it."""
    return np.linalg.eigvalsh([[np.sum(x**2), x.sum()], [x.sum(), len(x)]]).astype(float)


def holdout_errors(x: Vector, y: Vector, train: Integers, test: Integers) -> tuple[float, float]:
    """Mean squared errors, on `train` and on `test`, of the line fitted to `train`."""
    m, c = best_fit(x[train], y[train])
    return cost(x[train], y[train], m, c) / len(train), cost(x[test], y[test], m, c) / len(test)


def descent_costs(x: Vector, y: Vector, m: float, c: float, eta: float, steps: int) -> list[float]:
    """The cost at the start and after each step."""
    costs = [cost(x, y, m, c)]
    for _ in range(steps):
        m, c = descent_step(x, y, m, c, eta)
        costs.append(cost(x, y, m, c))
    return costs


def plot_descent(x: Vector, y: Vector, m: float, c: float, eta: float, steps: int) -> None:
    """The cost against the step number, on a log axis."""
    import matplotlib.pyplot as plt

    _, axes = plt.subplots()
    axes.plot(descent_costs(x, y, m, c, eta, steps))
    axes.set(xlabel="step", ylabel="cost", yscale="log")
