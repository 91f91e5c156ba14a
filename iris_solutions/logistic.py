"""Assignment 8: logistic regression, for labels of 0 and 1."""

import numpy as np

from iris_solutions.arrays import Matrix, Vector
from iris_solutions.multiple import predict

__all__ = [
    "accuracy",
    "fit_logistic",
    "log_loss",
    "log_loss_gradient",
    "plot_decision_boundary",
    "sigmoid",
]


def sigmoid(z: Vector) -> Vector:
    """1 / (1 + exp(-z)), in a form that cannot overflow."""
    return np.exp(-np.logaddexp(0, -z))


def log_loss(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    """The mean of -log(probability of the true label), exact however large the scores."""
    scores = predict(X, w, b)
    return float(np.mean(y * np.logaddexp(0, -scores) + (1 - y) * np.logaddexp(0, scores)))


def log_loss_gradient(X: Matrix, y: Vector, w: Vector, b: float) -> tuple[Vector, float]:
    """Slopes of the log loss along w and b: Xᵀ(p - y) / n and Σ(p - y) / n."""
    errors = sigmoid(predict(X, w, b)) - y
    return errors @ X / len(y), float(errors.mean())


def fit_logistic(X: Matrix, y: Vector, eta: float, steps: int) -> tuple[Vector, float]:
    """(w, b) after `steps` steps of descent from zeros."""
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(steps):
        dw, db = log_loss_gradient(X, y, w, b)
        w, b = w - eta * dw, b - eta * db
    return w, b


def accuracy(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    """The share of rows classified correctly. A probability above 0.5 is a score above 0."""
    return float(np.mean((predict(X, w, b) > 0) == y))


def plot_decision_boundary(X: Matrix, y: Vector, w: Vector, b: float) -> None:
    """The two classes, and the line on which the score is 0."""
    draw_classes_and_line(X, y, -w[0] / w[1], -b / w[1])


def draw_classes_and_line(X: Matrix, y: Vector, slope: float, intercept: float) -> None:
    import matplotlib.pyplot as plt

    for label, name, colour in ((0, "versicolor", "#E69F00"), (1, "virginica", "#009E73")):
        plt.scatter(X[y == label, 0], X[y == label, 1], color=colour, label=name)
    ends = np.array([X[:, 0].min(), X[:, 0].max()])
    plt.plot(ends, slope * ends + intercept, color="black")
    plt.xlabel("petal length (cm)")
    plt.ylabel("petal width (cm)")
    plt.legend()
