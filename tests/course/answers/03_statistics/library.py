"""Right answers by library calls."""

import statistics

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd


def mean(values):
    return statistics.fmean(values)


def standard_deviation(values):
    return pd.Series(values).std()


def correlation(xs, ys):
    return np.corrcoef(xs, ys)[0, 1]


def plot_correlation(xs, ys):
    frame = pd.DataFrame({"across": xs, "up": ys})
    r = frame["across"].corr(frame["up"])
    return frame.plot.scatter("across", "up", title=f"{len(frame)} pairs, $r = {r:.3f}$")


def normal_pdf(x, mu, sigma):
    return statistics.NormalDist(mu, sigma).pdf(x)


def normal_cdf(x, mu, sigma):
    return statistics.NormalDist(mu, sigma).cdf(x)


def tail_probability(values, threshold):
    values -= threshold
    return statistics.NormalDist.from_samples((-values).tolist()).cdf(0)


def plot_normal_fit(values, n):
    figure, axes = plt.subplots()
    _, edges, _ = axes.hist(values, bins=n, label="data")
    curve = statistics.NormalDist.from_samples(values.tolist())
    grid = np.linspace(curve.mean - 4 * curve.stdev, curve.mean + 4 * curve.stdev, 300)
    axes.plot(grid, np.vectorize(curve.pdf)(grid) * values.size * np.diff(edges)[0], label="fit")
    axes.axvline(curve.mean, linestyle=":")
    axes.set(xlabel="cm", ylabel="count")
    axes.legend()
    return figure
