"""The reference of `tiny`, the small assignment that the engine is tested on."""

import numpy as np

from iriskit import mistake


def middle(values):
    return float(np.mean(values))


def spread(values):
    return float(np.mean(np.abs(values - np.mean(values))))


def doubled(values):
    return 2 * values


def plot_points(xs, ys):
    import matplotlib.pyplot as plt

    plt.scatter(xs, ys)
    plt.xlabel("x")
    plt.ylabel("y")


@mistake(middle, "You add the values up, but never divide.")
def not_divided(values):
    return float(np.sum(values))
