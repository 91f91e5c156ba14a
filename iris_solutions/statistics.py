"""Summary statistics and the normal curve.

Sums of squares are taken about the mean. The one-pass formula, Σx² - n mean², loses every digit
on values that lie close together and far from zero.
"""

import math

import numpy as np

from iris_solutions.arrays import Vector

__all__ = [
    "correlation",
    "mean",
    "normal_cdf",
    "normal_pdf",
    "plot_correlation",
    "plot_normal_fit",
    "standard_deviation",
    "tail_probability",
]


def mean(values: Vector) -> float:
    """Σ x / n."""
    return float(np.mean(values))


def standard_deviation(values: Vector) -> float:
    """The sample standard deviation: √(Σ (x - mean)² / (n - 1))."""
    return float(np.std(values, ddof=1))


def z_scores(values: Vector) -> Vector:
    """How many standard deviations each value lies above the mean."""
    return (np.asarray(values) - mean(values)) / standard_deviation(values)


def correlation(xs: Vector, ys: Vector) -> float:
    """Pearson's r: the sum of the products of paired z-scores, over n - 1."""
    return float(z_scores(xs) @ z_scores(ys) / (len(xs) - 1))


def normal_pdf(x: float, mu: float, sigma: float) -> float:
    """The normal curve's height at x: exp(-z² / 2) / (σ √(2π))."""
    z = (x - mu) / sigma
    return math.exp(-z * z / 2) / (sigma * math.sqrt(2 * math.pi))


def normal_cdf(x: float, mu: float, sigma: float) -> float:
    """The probability of at most x: (1 + erf(z / √2)) / 2."""
    # erfc keeps its digits far out in the tail, where 1 + erf rounds to zero.
    return math.erfc((mu - x) / (sigma * math.sqrt(2))) / 2


def tail_probability(values: Vector, threshold: float) -> float:
    """The probability above `threshold`, under the normal curve fitted to the values."""
    # The curve is symmetric, and mirroring it avoids the cancellation in 1 - cdf.
    return normal_cdf(-threshold, -mean(values), standard_deviation(values))


def normal_curve(values: Vector, points: int = 200, reach: float = 4.0) -> tuple[Vector, Vector]:
    """Positions out to `reach` deviations either side of the mean, and the density at each."""
    mu, sigma = mean(values), standard_deviation(values)
    positions = mu + sigma * np.linspace(-reach, reach, points)
    return positions, np.array([normal_pdf(x, mu, sigma) for x in positions])


def plot_normal_fit(values: Vector, n: int) -> None:
    """The counts in n equal buckets, and the fitted normal curve scaled to them."""
    import matplotlib.pyplot as plt

    edges = plt.hist(values, bins=n, color="0.75", edgecolor="white")[1]
    positions, density = normal_curve(values)
    plt.plot(positions, len(values) * (edges[1] - edges[0]) * density, color="black")
    plt.xlabel("measurement (cm)")
    plt.ylabel("number of flowers")


def plot_correlation(xs: Vector, ys: Vector) -> None:
    """A scatter plot of ys against xs, with r in its title."""
    import matplotlib.pyplot as plt

    plt.scatter(xs, ys)
    plt.title(f"r = {correlation(xs, ys):.2f}")
    plt.xlabel("first measurement (cm)")
    plt.ylabel("second measurement (cm)")
