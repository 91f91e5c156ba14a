"""Right answers by other formulas, with the boundary drawn as a contour of the probability."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd


def sigmoid(z):
    return (1 + np.tanh(z / 2)) / 2


def log_loss(X, y, w, b):
    z = np.dot(X, w) + b
    return np.average(np.maximum(z, 0) - y * z + np.log1p(np.exp(-np.abs(z))))


def log_loss_gradient(X, y, w, b):
    errors = sigmoid(np.dot(X, w) + b) - y
    return pd.DataFrame(X).mul(errors, axis=0).mean(), errors.mean()


def fit_logistic(X, y, eta, steps):
    signed = np.column_stack([X, np.ones(len(X))]) * (2 * y - 1)[:, None]
    model = np.zeros(signed.shape[1])
    for _ in range(steps):
        model += eta * sigmoid(-signed @ model) @ signed / len(X)
    return model[:-1], model[-1]


def accuracy(X, y, w, b):
    return 1 - pd.Series(np.round(sigmoid(X @ w + b)) - y).abs().mean()


def plot_decision_boundary(X, y, w, b):
    _, axes = plt.subplots()
    axes.scatter(*X.T, c=y, cmap="coolwarm")
    across, up = np.meshgrid(*np.linspace(X.min(axis=0) - 0.5, X.max(axis=0) + 0.5, 100).T)
    axes.contour(across, up, sigmoid(w[0] * across + w[1] * up + b), levels=[0.5])
    axes.set(xlabel="first feature", ylabel="second feature")
    return axes
