"""Assignment 7: linear regression on several features, by gradient descent."""

from collections.abc import Iterable

import numpy as np

from iris_solutions.arrays import Integers, Matrix, Vector

__all__ = ["cost_gradient", "fit_linear", "fit_minibatch", "predict", "standardize"]


def standardize(X: Matrix) -> tuple[Matrix, Vector, Vector]:
    """Each column in sample deviations from its mean, then those means and deviations."""
    means, deviations = X.mean(axis=0), X.std(axis=0, ddof=1)
    return (X - means) / deviations, means, deviations


def predict(X: Matrix, w: Vector, b: float) -> Vector:
    """One prediction for each row: X w + b."""
    return X @ w + b


def cost_gradient(X: Matrix, y: Vector, w: Vector, b: float) -> tuple[Vector, float]:
    """Slopes of the mean squared error along w and b: 2 Xᵀe / n and 2 Σe / n."""
    errors = predict(X, w, b) - y
    return 2 * (errors @ X) / len(y), float(2 * errors.mean())


def fit_linear(X: Matrix, y: Vector, eta: float, steps: int) -> tuple[Vector, float]:
    """(w, b) after `steps` steps of descent from zeros."""
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(steps):
        dw, db = cost_gradient(X, y, w, b)
        w, b = w - eta * dw, b - eta * db
    return w, b


def fit_minibatch(
    X: Matrix, y: Vector, eta: float, batches: Iterable[Integers]
) -> tuple[Vector, float]:
    """(w, b) from zeros, after one step on each batch of row numbers."""
    w, b = np.zeros(X.shape[1]), 0.0
    for rows in batches:
        dw, db = cost_gradient(X[rows], y[rows], w, b)
        w, b = w - eta * dw, b - eta * db
    return w, b
