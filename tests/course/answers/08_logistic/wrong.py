"""Wrong answers, named QUESTION__MISTAKE, or QUESTION__unlisted_WHAT where no hint is due."""

import math

import matplotlib.pyplot as plt
import numpy as np


def _chances(X, w, b, guard=0.0):
    return np.clip(1 / (1 + np.exp(-np.dot(X, w) - b)), guard, 1 - guard)


def _loss(p, y):
    return -np.mean(np.log(np.where(y == 1, p, 1 - p)))


def _gradient(X, y, w, b):
    errors = _chances(X, w, b) - y
    return np.mean(X.T * errors, axis=1), np.mean(errors)


def _descend(X, y, eta, steps, gradient=_gradient):
    w, b = np.zeros(len(X[0])), 0
    for _ in range(steps):
        dw, db = gradient(X, y, w, b)
        w -= eta * dw
        b -= eta * db
    return w, b


def _draw(X, colours, height):
    plt.scatter(X[:, 0], X[:, 1], c=colours)
    across = np.linspace(X[:, 0].min(), X[:, 0].max())
    plt.plot(across, height(across))
    plt.xlabel("length")
    plt.ylabel("width")


def sigmoid__sign(z):
    return 1 / (1 + np.e**z)


def sigmoid__nan_when_large(z):
    odds = np.e**z
    return odds / (odds + 1)


def sigmoid__nan_when_large__2(z):
    return 1 - np.exp(-z) / (1 + np.exp(-z))


def sigmoid__overflow_error(z):
    return [math.exp(score) / (1 + math.exp(score)) for score in z]


def sigmoid__takes_one_number(z):
    if z < -700:
        return 0
    return 1 / (1 + np.exp(-z))


def sigmoid__unlisted_rounded(z):
    return np.round(1 / (1 + np.exp(-z)), 6)


def sigmoid__short_e(z):
    return 1 / (1 + 2.71828**-z)


def sigmoid__clipped_at_ten(z):
    return 1 / (1 + np.exp(-np.clip(z, -10, 10)))


def sigmoid__unlisted_only_positive(z):
    return 1 / (1 + np.exp(-np.abs(z)))


def log_loss__negative(X, y, w, b):
    p = _chances(X, w, b, 1e-12)
    return np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))


def log_loss__negative__2(X, y, w, b):
    return -_loss(_chances(X, w, b), y)


def log_loss__only_ones(X, y, w, b):
    return -sum(np.log(_chances(X, w, b)[y == 1] + 1e-15)) / len(y)


def log_loss__only_ones__2(X, y, w, b):
    return -np.mean(y * np.log(_chances(X, w, b)))


def log_loss__only_zeros(X, y, w, b):
    return -sum(np.log(1 - _chances(X, w, b, 1e-9)[y == 0])) / len(y)


def log_loss__log_of_zero(X, y, w, b):
    return _loss(_chances(X, w, b), y)


def log_loss__log_of_zero__2(X, y, w, b):
    pairs = zip(_chances(X, w, b), y)
    return -sum(math.log(p if label else 1 - p) for p, label in pairs) / len(y)


def log_loss__log_of_zero__3(X, y, w, b):
    return _loss(np.maximum(_chances(X, w, b), 1e-15), y)


def log_loss__total_loss(X, y, w, b):
    p = _chances(X, w, b, 1e-10)
    return -(y @ np.log(p) + (1 - y) @ np.log(1 - p))


def log_loss__unlisted_rounded(X, y, w, b):
    return round(_loss(_chances(X, w, b, 1e-15), y), 6)


def log_loss__coarse_guard__2(X, y, w, b):
    p = _chances(X, w, b)
    return -np.mean(y * np.log(p + 1e-7) + (1 - y) * np.log(1 - p + 1e-7))


def log_loss__coarse_guard(X, y, w, b):
    return _loss(_chances(X, w, b, 1e-4), y)


def log_loss__unlisted_b_ignored(X, y, w, b):
    return _loss(_chances(X, w, 0, 1e-15), y)


def log_loss_gradient__no_sigmoid(X, y, w, b):
    errors = X @ w + b - y
    return X.T @ errors / len(X), sum(errors) / len(X)


def log_loss_gradient__the_sum(X, y, w, b):
    errors = _chances(X, w, b) - y
    return [feature @ errors for feature in X.T], sum(errors)


def log_loss_gradient__calls_for_probabilities(X, y, w, b):
    errors = (X @ w + b > 0) - y
    return errors @ X / len(X), errors.mean()


def log_loss_gradient__unlisted_rounded(X, y, w, b):
    dw, db = _gradient(X, y, w, b)
    return dw.round(6), round(db, 6)


def fit_logistic__uphill(X, y, eta, steps):
    return _descend(X, y, eta, steps, lambda *model: [-g for g in _gradient(*model)])


def fit_logistic__b_never_updated(X, y, eta, steps):
    return _descend(X, y, eta, steps, lambda *model: (_gradient(*model)[0], 0))


def fit_logistic__unlisted_steps_ignored(X, y, eta, steps):
    return _descend(X, y, eta, 100)


def fit_logistic__unlisted_rounded(X, y, eta, steps):
    w, b = _descend(X, y, eta, steps)
    return w.round(6), round(b, 6)


def accuracy__cuts_the_score(X, y, w, b):
    return sum(int(row @ w + b >= 0.5) == label for row, label in zip(X, y)) / len(y)


def accuracy__per_cent(X, y, w, b):
    return np.count_nonzero(_chances(X, w, b).round() == y) * 100 / len(y)


def accuracy__unlisted_rounded(X, y, w, b):
    return round(np.mean(_chances(X, w, b).round() == y), 6)


def accuracy__only_virginica(X, y, w, b):
    return np.mean(_chances(X, w, b)[y == 1] > 0.5)


def accuracy__unlisted_cut_a_little_high(X, y, w, b):
    return np.mean((_chances(X, w, b).round(2) > 0.5) == y)


def plot_decision_boundary__minus_lost(X, y, w, b):
    _draw(X, y, lambda across: (w[0] * across + b) / w[1])


def plot_decision_boundary__minus_lost_on_b(X, y, w, b):
    _draw(X, y, lambda across: (-w[0] * across + b) / w[1])


def plot_decision_boundary__b_left_out(X, y, w, b):
    _draw(X, y, lambda across: -w[0] * across / w[1])


def plot_decision_boundary__one_colour(X, y, w, b):
    _draw(X, "blue", lambda across: -(w[0] * across + b) / w[1])


def plot_decision_boundary__unlisted_coloured_by_call(X, y, w, b):
    _draw(X, X @ w + b > 0, lambda across: -(w[0] * across + b) / w[1])


def plot_decision_boundary__unlisted_not_divided(X, y, w, b):
    _draw(X, y, lambda across: -(w[0] * across + b))


def plot_decision_boundary__unlisted_points_joined(X, y, w, b):
    for label in (0, 1):
        plt.plot(*X[y == label].T, "o-")
    plt.axline((0, -b / w[1]), slope=-w[0] / w[1])
    plt.gca().set(xlabel="length", ylabel="width")


def fit_logistic__stops_early(X, y, eta, steps):
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(steps):
        dw, db = _gradient(X, y, w, b)
        if np.abs(eta * dw).max() < 1e-6:
            break
        w, b = w - eta * dw, b - eta * db
    return w, b
