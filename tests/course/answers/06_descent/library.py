"""Right answers by matrices and library calls."""

import numpy as np
import pandas as pd


def design(x):
    return np.column_stack([x, np.ones(len(x))])


def descent_step(x, y, m, c, eta):
    line = np.array([m, c])
    return line - 2 * eta * (design(x).T @ design(x) @ line - design(x).T @ y)


def gradient_descent(x, y, m, c, eta, tolerance, max_steps):
    line = np.array([m, c])
    for taken in np.arange(max_steps) + 1:
        move = 2 * eta * design(x).T @ (y - design(x) @ line)
        line += move
        if not np.isfinite(line).all() or np.abs(line).max() > 10**12:
            return *line, taken, "diverged"
        if np.linalg.norm(move, np.inf) <= tolerance:
            return *line, taken, "converged"
    return *line, taken, "max_steps"


def largest_stable_eta(x):
    return np.linalg.norm(design(x), 2) ** -2


def plot_descent(x, y, m, c, eta, steps):
    lines = [(m, c)]
    while len(lines) <= steps:
        lines.append(descent_step(x, y, *lines[-1], eta))
    costs = pd.Series([np.sum((np.polyval(line, x) - y) ** 2) for line in lines])
    return costs.plot(logy=True, marker="o", xlabel="iteration", ylabel="SSE")


def holdout_errors(x, y, train, test):
    y -= np.polyval(np.polyfit(x[train], y[train], 1), x)
    squares = pd.Series(y) ** 2
    return np.array([squares.iloc[train].mean(), squares.iloc[test].mean()])
