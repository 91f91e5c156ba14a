"""Right answers by matrices and library calls."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd


def numeric_gradient(f, m, c, h):
    point = np.array([m, c])
    return np.array([f(*(point + half)) - f(*(point - half)) for half in np.eye(2) * h / 2]) / h


def directional_change(f, m, c, dm, dc):
    ends = np.array([m, c]) + np.outer([-0.5, 0.5], [dm, dc])
    return np.diff([f(*end) for end in ends])[0]


def grad_c(x, y, m, c):
    return 2 * len(x) * (m * pd.Series(x).mean() + c - pd.Series(y).mean())


def grad_m(x, y, m, c):
    y -= np.polyval([m, c], x)
    return -2 * np.inner(x, y)


def steepest_and_level(gradient):
    gradient /= np.linalg.norm(gradient)
    return np.vstack([gradient, np.linalg.svd(gradient[np.newaxis])[2][1]])


def plot_gradient_field(x, y, ms, cs):
    intercepts, slopes = np.meshgrid(cs, ms)
    misses = slopes[..., np.newaxis] * x + intercepts[..., np.newaxis] - y
    across, up = misses.sum(axis=-1), misses @ x
    length = np.hypot(across, up)
    figure, axes = plt.subplots(subplot_kw={"aspect": 1, "xlabel": "intercept", "ylabel": "slope"})
    figure.colorbar(axes.contourf(intercepts, slopes, np.log((misses**2).sum(axis=-1))))
    axes.quiver(intercepts, slopes, across / length, up / length, angles="xy", pivot="mid")
    return figure
