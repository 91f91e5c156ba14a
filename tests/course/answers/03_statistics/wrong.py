"""Wrong answers: known mistakes in other spellings, and near misses that have no hint."""

import math
import statistics
from statistics import NormalDist

import matplotlib.pyplot as plt
import numpy as np


def mean__fixed_length(data):
    total = 0
    for value in data:
        total += value / 50
    return total


def mean__fixed_length__2(data):
    return sum(data[i] for i in range(50)) / 50


def mean__fixed_length__3(data):
    return sum(data) / 49


def mean__fixed_length__4(data):
    return sum(data[:150]) / 150


def mean__fixed_length__5(data):
    return (data[0] + data[1] + data[2]) / 3


def mean__mean_over_n_minus_1(data):
    return float(sum(data)) / (len(data) - 1)


def mean__unlisted_rounded(data):
    return round(np.mean(data), 6)


def mean__unlisted_first_dropped(data):
    return sum(data[1:]) / len(data)


def mean__unlisted_only_positive(data):
    return np.abs(data).mean()


def mean__unlisted_repeats_dropped(data):
    return np.unique(data).mean()


def standard_deviation__divides_by_n(data):
    return statistics.pstdev(data.tolist())


def standard_deviation__variance(data):
    return sum((v - data.mean()) ** 2 for v in data) / (len(data) - 1)


def standard_deviation__one_taken_from_the_quotient(data):
    return np.sqrt(sum((data - data.mean()) ** 2) / len(data) - 1)


def standard_deviation__unlisted_rounded(data):
    return round(data.std(ddof=1), 6)


def standard_deviation__unlisted_rounded_mean(data):
    return math.sqrt(sum((data - round(data.mean(), 3)) ** 2) / (len(data) - 1))


def standard_deviation__unlisted_absolute_deviations(data):
    return sum(abs(data - data.mean())) / (len(data) - 1)


def correlation__population_deviations(a, b):
    return np.cov(a, b)[0][1] / (np.std(a) * np.std(b))


def correlation__population_covariance(a, b):
    return np.mean((a - a.mean()) * (b - b.mean())) / a.std(ddof=1) / b.std(ddof=1)


def correlation__r_is_squared(a, b):
    return np.cov(a, b)[0, 1] ** 2 / (a.var(ddof=1) * b.var(ddof=1))


def correlation__multiplies_by_a_deviation(a, b):
    return np.cov(a, b)[0, 1] / a.std(ddof=1) * b.std(ddof=1)


def correlation__unlisted_sorted(a, b):
    return np.corrcoef(sorted(a), sorted(b))[0, 1]


def correlation__unlisted_rounded(a, b):
    return round(np.corrcoef(a, b)[0, 1], 6)


def correlation__unlisted_last_dropped(a, b):
    return np.corrcoef(a[:-1], b[:-1])[0, 1]


def normal_pdf__exponent_unbracketed(x, m, s):
    return 1 / (s * np.sqrt(2 * np.pi)) * np.exp(-((x - m) ** 2) / 2 * s**2)


def normal_pdf__front_unbracketed(x, m, s):
    return 1 / s * math.sqrt(2 * math.pi) * math.exp(-0.5 * ((x - m) / s) ** 2)


def normal_pdf__exponent_positive(x, m, s):
    return np.exp((-(x - m)) ** 2 / (2 * s * s)) / (s * np.sqrt(2 * np.pi))


def normal_pdf__short_pi(x, m, s):
    return math.exp(-0.5 * ((x - m) / s) ** 2) / (s * math.sqrt(2 * 3.14159))


def normal_pdf__unlisted_rounded(x, m, s):
    return round(NormalDist(m, s).pdf(x), 6)


def normal_pdf__unlisted_only_positive(x, m, s):
    return NormalDist(m, s).pdf(abs(x))


def normal_cdf__root_two_left_out(x, m, s):
    return 0.5 * math.erfc((m - x) / s)


def normal_cdf__multiplies_by_root_two(x, m, s):
    return 0.5 + 0.5 * math.erf((x - m) / s * 2**0.5)


def normal_cdf__only_above_the_mean(x, m, s):
    return NormalDist().cdf(abs(x - m) / s)


def normal_cdf__unlisted_rounded(x, m, s):
    return round(NormalDist(m, s).cdf(x), 6)


def tail_probability__lower_tail(data, limit):
    return NormalDist(data.mean(), data.std(ddof=1)).cdf(limit)


def tail_probability__counts_the_values(data, limit):
    return len([v for v in data if v >= limit]) / len(data)


def tail_probability__counts_the_values__2(data, limit):
    return sum(1 for v in data if v > limit)


def tail_probability__population_curve(data, limit):
    return 1 - NormalDist(np.mean(data), np.std(data)).cdf(limit)


def tail_probability__unlisted_nearer_tail(data, limit):
    return NormalDist().cdf(-abs(limit - data.mean()) / data.std(ddof=1))


def tail_probability__threshold_ignored(data, limit):
    return 1 - NormalDist(data.mean(), data.std(ddof=1)).cdf(8)


def tail_probability__unlisted_rounded(data, limit):
    return round(1 - NormalDist(data.mean(), data.std(ddof=1)).cdf(limit), 6)


def _scatter(a, b, title, labelled=True):
    plt.plot(a, b, "o")
    plt.title(title)
    if labelled:
        plt.gca().set(xlabel="a", ylabel="b")


def plot_correlation__axes_swapped(a, b):
    _scatter(b, a, f"r is {np.corrcoef(a, b)[0, 1]:.3f}")


def plot_correlation__unlisted_one_place(a, b):
    _scatter(a, b, f"r is {np.corrcoef(a, b)[0, 1]:.1f}")


def plot_correlation__unlisted_sign_lost(a, b):
    _scatter(a, b, f"r is {abs(np.corrcoef(a, b)[0, 1]):.2f}")


def plot_correlation__unlisted_no_labels(a, b):
    _scatter(a, b, f"r is {np.corrcoef(a, b)[0, 1]:.2f}", labelled=False)


def _fit(data, n, scale, ddof=1):
    """Buckets centred on the extremes, under a curve multiplied by `scale(width)`."""
    centres, width = np.linspace(data.min(), data.max(), n, retstep=True)
    counts, _ = np.histogram(data, n, (data.min() - width / 2, data.max() + width / 2))
    plt.bar(centres, counts, width)
    grid = np.linspace(data.min(), data.max(), 100)
    curve = NormalDist(data.mean(), data.std(ddof=ddof))
    plt.plot(grid, [scale(width) * curve.pdf(v) for v in grid])
    plt.gca().set(xlabel="a", ylabel="b")


def plot_normal_fit__curve_unscaled(data, n):
    _fit(data, n, lambda width: 1)


def plot_normal_fit__fixed_scale(data, n):
    _fit(data, n, lambda width: 10)


def plot_normal_fit__fixed_scale__2(data, n):
    _fit(data, n, lambda width: 50 * width)


def plot_normal_fit__other_width(data, n):
    _fit(data, n, lambda width: len(data) * np.ptp(data) / n)


def plot_normal_fit__unlisted_n_ignored(data, n):
    _fit(data, 10, lambda width: len(data) * width)


def plot_normal_fit__narrow_curve(data, n):
    _fit(data, n, lambda width: len(data) * width, ddof=0)


def plot_normal_fit__curve_through_the_values(data, n):
    edges = plt.hist(data, n)[1]
    curve = NormalDist.from_samples(data)
    plt.plot(data, [len(data) * (edges[1] - edges[0]) * curve.pdf(v) for v in data])
    plt.gca().set(xlabel="a", ylabel="b")
