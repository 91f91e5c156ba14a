"""Right answers by library calls."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd


def dot(u, v):
    return u @ v


def squared_length(v):
    return np.linalg.norm(v) ** 2


def train_test_indices(n, fraction, seed):
    rows = pd.Series(range(n))
    train = rows.sample(int(n * fraction), random_state=seed)
    return train.sort_values(), rows.drop(train.index).index


def cost(x, y, m, c):
    y -= np.polyval([m, c], x)
    return np.square(y).sum()


def best_fit(x, y):
    return np.polyfit(x, y, 1)


def plot_fit(x, y, m, c):
    axes = pd.DataFrame({"petal": x, "sepal": y}).plot.scatter("petal", "sepal")
    axes.axline((x.mean(), m * x.mean() + c), slope=m)
    axes.vlines(x, y, m * x + c, linestyles=":")
    return axes


def r_squared(x, y, m, c):
    return 1 - np.mean((np.polyval([m, c], x) - y) ** 2) / np.var(y)


def cost_grid(x, y, ms, cs):
    c, m = np.meshgrid(cs, ms)
    return sum((m * a + c - b) ** 2 for a, b in zip(x, y))


def plot_cost_contours(x, y, ms, cs):
    figure, axes = plt.subplots()
    filled = axes.contourf(*np.meshgrid(cs, ms), np.log10(cost_grid(x, y, ms, cs)))
    figure.colorbar(filled, label="log of the cost")
    axes.set(xlabel="$c$", ylabel="$m$")
    return figure
