"""Known mistakes in summary statistics and the normal curve."""

import math

import numpy as np

from iris_solutions.arrays import Matrix, Vector
from iris_solutions.statistics import (
    correlation,
    mean,
    normal_cdf,
    normal_curve,
    normal_pdf,
    plot_correlation,
    plot_normal_fit,
    standard_deviation,
    tail_probability,
)
from iriskit import Call, mistake

FIXED_LENGTH = "You assume a fixed number of values. How can the function find out how many it has?"


def one_length_for_all(calls: list[Call]) -> bool:
    """Whether every total, of all the values or of the first few, is divided by one number."""
    returned = [(call.args[0], call.got) for call in calls if not call.error]
    return len(returned) > 1 and any(
        all(math.isclose(values[:stop].sum() / n, got) for values, got in returned)
        for n in range(2, 151)
        for stop in (None, n)
    )


@mistake(mean, FIXED_LENGTH, spotted_by=one_length_for_all)
def fixed_length(values: Vector) -> float:
    return values.sum() / 50


@mistake(mean, FIXED_LENGTH)
def fixed_length_150(values: Vector) -> float:
    return values.sum() / 150


@mistake(mean, FIXED_LENGTH)
def fixed_length_3(values: Vector) -> float:
    return values.sum() / 3


@mistake(mean, "That is the total. It has still to be shared out among the values.")
def total(values: Vector) -> float:
    return values.sum()


@mistake(mean, "You share the total among one value too few. Count them again.")
def mean_over_n_minus_1(values: Vector) -> float:
    return values.sum() / (len(values) - 1)


@mistake(mean, "Your result has lost its fraction. Are you using `//` or `int`?")
def floor_division(values: Vector) -> float:
    return values.sum() // len(values)


@mistake(mean, "Only the first value counts. Is your `return` indented inside the loop?")
def returns_in_the_loop(values: Vector) -> float:
    return values[0] / len(values)


@mistake(mean, "Only the last value counts. Does your loop add to the total, or replace it?")
def total_overwritten(values: Vector) -> float:
    return values[-1] / len(values)


@mistake(mean, "That is the middle value, the median. The mean depends on the size of every value.")
def median(values: Vector) -> float:
    return float(np.median(values))


@mistake(
    standard_deviation,
    "You divide by n, as `np.std` does unless told otherwise. "
    "What does a sample's standard deviation divide by?",
)
def divides_by_n(values: Vector) -> float:
    return float(np.std(values))


@mistake(standard_deviation, "That is the variance, in square centimetres. One step is missing.")
def variance(values: Vector) -> float:
    return standard_deviation(values) ** 2


@mistake(
    standard_deviation,
    "That is a variance, and one that divides by n. Compare your last two steps with the formula.",
)
def population_variance(values: Vector) -> float:
    return float(np.var(values))


@mistake(standard_deviation, "You divide after taking the root. How far does the root sign reach?")
def divides_outside_the_root(values: Vector) -> float:
    return standard_deviation(values) / math.sqrt(len(values) - 1)


@mistake(standard_deviation, "You take the root of the squares' total. Average them first.")
def squares_not_averaged(values: Vector) -> float:
    return standard_deviation(values) * math.sqrt(len(values) - 1)


@mistake(standard_deviation, "Python reads `a / n - 1` as `(a / n) - 1`. Check your brackets.")
def one_taken_from_the_quotient(values: Vector) -> float:
    return math.sqrt(np.var(values) - 1)


@mistake(standard_deviation, "You square the values themselves. What is a deviation measured from?")
def mean_not_subtracted(values: Vector) -> float:
    return math.sqrt(values @ values / (len(values) - 1))


@mistake(
    correlation,
    "Your covariance divides by n - 1, but your standard deviations divide by n, as `np.std` "
    "does unless told otherwise. They have to match.",
)
def population_deviations(xs: Vector, ys: Vector) -> float:
    return correlation(xs, ys) * len(xs) / (len(xs) - 1)


@mistake(
    correlation,
    "Your covariance divides by n, but your standard deviations divide by n - 1. "
    "They have to match.",
)
def population_covariance(xs: Vector, ys: Vector) -> float:
    return correlation(xs, ys) * (len(xs) - 1) / len(xs)


@mistake(correlation, "That is r squared, which cannot tell a falling line from a rising one.")
def r_is_squared(xs: Vector, ys: Vector) -> float:
    return correlation(xs, ys) ** 2


@mistake(correlation, "Your r is never negative. Where does a falling line lose its sign?")
def sign_of_r_lost(xs: Vector, ys: Vector) -> float:
    return abs(correlation(xs, ys))


@mistake(correlation, "That is the covariance, which still has units. What removes them?")
def covariance(xs: Vector, ys: Vector) -> float:
    return float(np.cov(xs, ys)[0, 1])


@mistake(correlation, "You add up the products, but the covariance is their average.")
def products_not_averaged(xs: Vector, ys: Vector) -> float:
    return correlation(xs, ys) * (len(xs) - 1)


@mistake(correlation, "Python reads `a / b * c` as `(a / b) * c`. Check your last division.")
def multiplies_by_a_deviation(xs: Vector, ys: Vector) -> float:
    return correlation(xs, ys) * standard_deviation(ys) ** 2


@mistake(correlation, "`np.corrcoef` gives a table of correlations. Which entry pairs xs with ys?")
def correlation_matrix(xs: Vector, ys: Vector) -> Matrix:
    return np.asarray(np.corrcoef(xs, ys))


@mistake(
    normal_pdf,
    "Python reads `/ 2 * sigma**2` as: divide by 2, then multiply by sigma squared. "
    "Check the exponent's brackets.",
)
def exponent_unbracketed(x: float, mu: float, sigma: float) -> float:
    return math.exp(-((x - mu) ** 2) / 2 * sigma**2) / (sigma * math.sqrt(2 * math.pi))


@mistake(
    normal_pdf,
    "Python reads `1 / a * b` as `(1 / a) * b`. Check the brackets of the fraction in front.",
)
def front_unbracketed(x: float, mu: float, sigma: float) -> float:
    return normal_pdf(x, mu, sigma) * 2 * math.pi


@mistake(
    normal_pdf,
    "Python reads `a / b * c` as `(a / b) * c`. That affects both of the formula's fractions.",
)
def both_unbracketed(x: float, mu: float, sigma: float) -> float:
    return exponent_unbracketed(x, mu, sigma) * 2 * math.pi


@mistake(
    normal_pdf,
    "Your curve grows away from the mean. Is the exponent's minus sign missing, or being squared?",
)
def exponent_positive(x: float, mu: float, sigma: float) -> float:
    return math.exp(((x - mu) / sigma) ** 2 / 2) / (sigma * math.sqrt(2 * math.pi))


@mistake(normal_pdf, "Your curve has the wrong width. Look at the power of sigma in the exponent.")
def sigma_not_squared(x: float, mu: float, sigma: float) -> float:
    return math.exp(-((x - mu) ** 2) / (2 * sigma)) / (sigma * math.sqrt(2 * math.pi))


@mistake(normal_pdf, "In the fraction in front, sigma has slipped under the root sign.")
def sigma_under_the_root(x: float, mu: float, sigma: float) -> float:
    return normal_pdf(x, mu, sigma) * math.sqrt(sigma)


@mistake(
    normal_pdf, "A wider curve must be lower, to keep its area 1. Check the fraction in front."
)
def sigma_left_out_in_front(x: float, mu: float, sigma: float) -> float:
    return normal_pdf(x, mu, sigma) * sigma


def off_by_a_hair(calls: list[Call]) -> bool:
    """Whether every height is the same, nearly right, multiple of the true one."""
    ratios = [call.got / normal_pdf(*call.args) for call in calls if call.faults]
    return len(ratios) > 1 and np.ptp(ratios) < 1e-11 and abs(ratios[0] - 1) < 1e-3


@mistake(
    normal_pdf,
    "You are very close. Have you typed a few digits of π where Python has them all?",
    spotted_by=off_by_a_hair,
)
def short_pi(x: float, mu: float, sigma: float) -> float:
    return normal_pdf(x, mu, sigma) * math.sqrt(math.pi / 3.14)


@mistake(normal_cdf, "What you pass to `math.erf` is too large: its denominator has lost a factor.")
def root_two_left_out(x: float, mu: float, sigma: float) -> float:
    return (1 + math.erf((x - mu) / sigma)) / 2


@mistake(normal_cdf, "Python reads `a / b * c` as `(a / b) * c`. Check the brackets inside `erf`.")
def multiplies_by_root_two(x: float, mu: float, sigma: float) -> float:
    return (1 + math.erf((x - mu) / sigma * math.sqrt(2))) / 2


@mistake(normal_cdf, "`erf` runs from -1 to 1, and a probability from 0 to 1. Finish the formula.")
def bare_erf(x: float, mu: float, sigma: float) -> float:
    return 2 * normal_cdf(x, mu, sigma) - 1


@mistake(
    normal_cdf, "Your result is 0.5 too large. How much of the formula does the half apply to?"
)
def halves_only_erf(x: float, mu: float, sigma: float) -> float:
    return normal_cdf(x, mu, sigma) + 0.5


@mistake(normal_cdf, "That is the area to the right of x. Check the order of your subtraction.")
def area_to_the_right(x: float, mu: float, sigma: float) -> float:
    return 1 - normal_cdf(x, mu, sigma)


@mistake(normal_cdf, "Below the mean, the area should be under a half. Where is the sign lost?")
def only_above_the_mean(x: float, mu: float, sigma: float) -> float:
    return normal_cdf(abs(x - mu), 0, sigma)


@mistake(tail_probability, "That is the area below the threshold. Which side is asked for?")
def lower_tail(values: Vector, threshold: float) -> float:
    return 1 - tail_probability(values, threshold)


COUNTS = (
    "You count the values themselves, which says nothing beyond the ends of the data. "
    "Ask the normal curve instead."
)


@mistake(tail_probability, COUNTS)
def counts_the_values(values: Vector, threshold: float) -> float:
    return float(np.mean(values > threshold))


@mistake(tail_probability, COUNTS)
def number_above(values: Vector, threshold: float) -> float:
    return float(np.sum(values > threshold))


@mistake(
    tail_probability,
    "Your curve is too narrow: its standard deviation divides by n, as `np.std` does unless "
    "told otherwise.",
)
def population_curve(values: Vector, threshold: float) -> float:
    return 1 - normal_cdf(threshold, mean(values), float(np.std(values)))


HEIGHT = "You use the curve's height at the threshold. A probability is an area under the curve."


@mistake(tail_probability, HEIGHT)
def height(values: Vector, threshold: float) -> float:
    return normal_pdf(threshold, mean(values), standard_deviation(values))


@mistake(tail_probability, HEIGHT)
def one_minus_height(values: Vector, threshold: float) -> float:
    return 1 - height(values, threshold)


@mistake(tail_probability, "That is a percentage. A probability runs from 0 to 1.")
def per_cent(values: Vector, threshold: float) -> float:
    return 100 * tail_probability(values, threshold)


@mistake(tail_probability, "You always answer for 8 cm. Which parameter says where to cut?")
def threshold_ignored(values: Vector, threshold: float) -> float:
    return tail_probability(values, 8)


@mistake(plot_correlation, "Your axes are swapped. Which argument should run across the page?")
def axes_swapped(xs: Vector, ys: Vector) -> None:
    import matplotlib.pyplot as plt

    plt.scatter(ys, xs)
    plt.title(f"r = {np.corrcoef(xs, ys)[0, 1]:.2f}")
    plt.xlabel("xs")
    plt.ylabel("ys")


def draw_fit(values: Vector, n: int, scale: float, density: bool = False) -> None:
    import matplotlib.pyplot as plt

    positions, heights = normal_curve(values)
    plt.hist(values, bins=n, density=density)
    plt.plot(positions, scale * heights)
    plt.xlabel("measurement (cm)")
    plt.ylabel("number of flowers")


@mistake(
    plot_normal_fit,
    "Your curve is still a density, with area 1, while the bars count values. Scale it to them.",
)
def curve_unscaled(values: Vector, n: int) -> None:
    draw_fit(values, n, 1)


def wrongly_scaled(calls: list[Call]) -> bool:
    return any("scale" in call.faults for call in calls)


@mistake(
    plot_normal_fit,
    "Your curve has the right shape but the wrong scale. No fixed number will do: the scale "
    "depends both on how many values there are and on how wide the bars that you drew are.",
    spotted_by=wrongly_scaled,
)
def fixed_scale(values: Vector, n: int) -> None:
    draw_fit(values, n, 6.5)


@mistake(
    plot_normal_fit,
    "You shrank the bars to match the curve. Keep them as counts, and scale the curve instead.",
)
def bars_as_density(values: Vector, n: int) -> None:
    draw_fit(values, n, 1, density=True)


@mistake(
    plot_normal_fit, "A wider bucket catches more values. Does your curve's scale allow for it?"
)
def width_left_out(values: Vector, n: int) -> None:
    draw_fit(values, n, len(values))


@mistake(plot_normal_fit, "Your curve shows each bucket's probability. How many values is that?")
def count_left_out(values: Vector, n: int) -> None:
    draw_fit(values, n, np.ptp(values) / n)


@mistake(
    plot_normal_fit,
    "You scale by a bucket width that is not that of your bars. `histogram` and `plt.hist` cut "
    "differently, so take the width from the buckets that you draw.",
)
def other_width(values: Vector, n: int) -> None:
    draw_fit(values, n, len(values) * np.ptp(values) / (n - 1))


def draw_curve(values: Vector, n: int, positions: Vector, bell: tuple[float, float]) -> None:
    import matplotlib.pyplot as plt

    scale = len(values) * np.ptp(values) / n
    plt.hist(values, bins=n)
    plt.plot(positions, [scale * normal_pdf(x, *bell) for x in positions])
    plt.xlabel("measurement (cm)")
    plt.ylabel("number of flowers")


@mistake(
    plot_normal_fit,
    "Your curve is too narrow: its standard deviation divides by n, as `np.std` does unless "
    "told otherwise.",
)
def narrow_curve(values: Vector, n: int) -> None:
    bell = mean(values), float(np.std(values))
    positions = np.linspace(min(values), max(values), 50)
    draw_curve(values, n, positions, bell)


@mistake(
    plot_normal_fit,
    "`plt.plot` joins points in the order given, and the values are not sorted. "
    "At which positions should the curve be worked out?",
)
def curve_through_the_values(values: Vector, n: int) -> None:
    draw_curve(values, n, values, (mean(values), standard_deviation(values)))
