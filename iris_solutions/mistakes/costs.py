"""Known mistakes in dot products, splitting, and the cost of a line."""

import math
from itertools import combinations

import numpy as np

from iris_solutions.arrays import Integers, Matrix, Vector
from iris_solutions.costs import (
    best_fit,
    centred,
    cost,
    cost_grid,
    dot,
    draw_contours,
    plot_cost_contours,
    plot_fit,
    r_squared,
    residuals,
    squared_length,
    train_test_indices,
)
from iriskit import Call, mistake

Split = tuple[Integers, Integers]


@mistake(dot, "You have the products, but a dot product is one number. What is left to do?")
def not_summed(u: Vector, v: Vector) -> Vector:
    return u * v


@mistake(dot, "You add up each vector and then multiply. Which should come first?")
def product_of_sums(u: Vector, v: Vector) -> float:
    return u.sum() * v.sum()


@mistake(dot, "Only the first pair counts. Is your `return` indented inside the loop?")
def first_product(u: Vector, v: Vector) -> float:
    return u[0] * v[0]


@mistake(dot, "Only the last pair counts. Does your loop add to the total, or replace it?")
def last_product(u: Vector, v: Vector) -> float:
    return u[-1] * v[-1]


@mistake(squared_length, "You add and then square, so entries can cancel. Which should come first?")
def sum_then_square(v: Vector) -> float:
    return v.sum() ** 2


@mistake(squared_length, "That is the length itself. The question asks for its square.")
def length(v: Vector) -> float:
    return math.sqrt(squared_length(v))


@mistake(squared_length, "You have the squares, but the squared length is one number.")
def squares_not_summed(v: Vector) -> Vector:
    return v * v


@mistake(squared_length, "`len` counts the entries. Here, length means the length of the arrow.")
def counts_entries(v: Vector) -> float:
    return len(v) ** 2


@mistake(squared_length, "You double each entry. In Python a square is `a ** 2`, with two stars.")
def doubled(v: Vector) -> float:
    return 2 * v.sum()


def with_the_rest(train: Integers, n: int) -> Split:
    return train, np.setdiff1d(np.arange(n), train)


def complains(calls: list[Call], words: str) -> bool:
    return any(words in fault for call in calls for fault in call.faults)


def repeats_rows(calls: list[Call]) -> bool:
    """Whether rows repeat, or `train` always falls short as it does once repeats are dropped."""
    short = all(
        len(train) <= call.args[0] * call.args[1] for call in calls for train, _ in call.got
    )
    return complains(calls, "more than once") or (short and complains(calls, "varies"))


def size_varies(calls: list[Call]) -> bool:
    return complains(calls, "varies")


def same_seed_differs(calls: list[Call]) -> bool:
    return complains(calls, "The same seed")


REPLACEMENT = (
    "You draw with replacement, so the same row can come up again. "
    "How does dealing from a pack of cards avoid that?"
)


@mistake(train_test_indices, REPLACEMENT, spotted_by=repeats_rows)
def with_replacement(n: int, fraction: float, seed: int) -> Split:
    return with_the_rest(np.random.RandomState(seed).choice(n, int(n * fraction)), n)


@mistake(train_test_indices, REPLACEMENT)
def repeats_dropped(n: int, fraction: float, seed: int) -> Split:
    return with_the_rest(np.unique(with_replacement(n, fraction, seed)[0]), n)


@mistake(
    train_test_indices,
    "You cut the rows in their original order, so a sorted file would give a lopsided split. "
    "Do you shuffle before you cut, and cut the shuffled rows?",
)
def first_rows(n: int, fraction: float, seed: int) -> Split:
    return with_the_rest(np.arange(int(n * fraction)), n)


@mistake(
    train_test_indices,
    "Your split does not depend on `seed`. Is a fixed number standing where the parameter should?",
)
def one_split_for_every_seed(n: int, fraction: float, seed: int) -> Split:
    return train_test_indices(n, fraction, 7)


@mistake(
    train_test_indices,
    "Your split cannot be repeated. Is the generator that you draw from started from `seed`, "
    "inside the function, on every call?",
    spotted_by=same_seed_differs,
)
def new_split_on_every_call(n: int, fraction: float, seed: int) -> Split:
    return with_the_rest(np.random.permutation(n)[: int(n * fraction)], n)


@mistake(train_test_indices, "You draw the two parts separately. Which rows are left for `test`?")
def parts_overlap(n: int, fraction: float, seed: int) -> Split:
    return train_test_indices(n, fraction, seed)[0], train_test_indices(n, fraction, seed + 1)[1]


@mistake(
    train_test_indices,
    "Tossing a coin for each row gives the right size only on average. It has to be exact.",
    spotted_by=size_varies,
)
def coin_for_each_row(n: int, fraction: float, seed: int) -> Split:
    return with_the_rest(np.flatnonzero(np.random.RandomState(seed).rand(n) < fraction), n)


@mistake(train_test_indices, "`fraction` is the share for `train`, and `train` is returned first.")
def parts_swapped(n: int, fraction: float, seed: int) -> Split:
    return train_test_indices(n, fraction, seed)[::-1]


ROUNDS = "When `n * fraction` is not whole, you round it up. Which way does `int` round?"


@mistake(train_test_indices, ROUNDS)
def size_rounded(n: int, fraction: float, seed: int) -> Split:
    return train_test_indices(n, (round(n * fraction) + 0.5) / n, seed)


@mistake(train_test_indices, ROUNDS)
def size_rounded_up(n: int, fraction: float, seed: int) -> Split:
    return train_test_indices(n, (math.ceil(n * fraction) + 0.5) / n, seed)


@mistake(cost, "That is the mean of the squared errors. This cost is their total.")
def mean_squared_error(x: Vector, y: Vector, m: float, c: float) -> float:
    return cost(x, y, m, c) / len(x)


@mistake(cost, "You add the errors and then square, so they can cancel. Which should come first?")
def square_of_the_sum(x: Vector, y: Vector, m: float, c: float) -> float:
    return residuals(x, y, m, c).sum() ** 2


@mistake(cost, "Your slope multiplies the intercept too. Check the brackets in your prediction.")
def slope_times_intercept(x: Vector, y: Vector, m: float, c: float) -> float:
    return cost(x, y, m, m * c)


def ignores_the_points(calls: list[Call]) -> bool:
    """Whether the result follows the line, but stays put when the points change."""
    returned = [call for call in calls if isinstance(call.got, float)]
    return len({call.got for call in returned}) > 1 and any(
        one.args[2:] == other.args[2:] and one.got == other.got
        for one, other in combinations(returned, 2)
    )


@mistake(
    cost,
    "Your result does not follow the points that it is given. Do you use this notebook's arrays "
    "in place of the parameters `x` and `y`?",
    spotted_by=ignores_the_points,
)
def uses_the_notebooks_data(x: Vector, y: Vector, m: float, c: float) -> float:
    # The training flowers' Σx², Σx, Σxy, Σy and Σy², which are all that their cost depends on.
    xx, sx, xy, sy, yy = 624.95, 146.9, 862.85, 204.0, 1198.14
    return yy + m * m * xx + 35 * c * c - 2 * m * xy - 2 * c * sy + 2 * m * c * sx


@mistake(cost, "Your intercept has the wrong sign. Do you subtract the whole of the prediction?")
def intercept_added(x: Vector, y: Vector, m: float, c: float) -> float:
    return cost(x, y, m, -c)


@mistake(cost, "Your prediction never uses the intercept.")
def intercept_left_out(x: Vector, y: Vector, m: float, c: float) -> float:
    return cost(x, y, m, 0)


NOT_SQUARED = "You add up the errors without squaring them."


@mistake(cost, NOT_SQUARED)
def errors_not_squared(x: Vector, y: Vector, m: float, c: float) -> float:
    return residuals(x, y, m, c).sum()


@mistake(cost, NOT_SQUARED)
def absolute_errors(x: Vector, y: Vector, m: float, c: float) -> float:
    return np.abs(residuals(x, y, m, c)).sum()


@mistake(cost, "You have each point's squared error, but the cost is one number for them all.")
def errors_not_summed(x: Vector, y: Vector, m: float, c: float) -> Vector:
    return residuals(x, y, m, c) ** 2


@mistake(best_fit, "You have both numbers, but in the other order. Which one comes first?")
def intercept_first(x: Vector, y: Vector) -> tuple[float, float]:
    return best_fit(x, y)[::-1]


@mistake(best_fit, "Your line predicts x from y. Which of the two is meant to be predicted?")
def x_fitted_on_y(x: Vector, y: Vector) -> tuple[float, float]:
    return best_fit(y, x)


def through_the_means(x: Vector, y: Vector, m: float) -> tuple[float, float]:
    return m, y.mean() - m * x.mean()


@mistake(best_fit, "Check the bottom of the slope's fraction. Whose deviations are squared there?")
def divides_by_spread_of_y(x: Vector, y: Vector) -> tuple[float, float]:
    return through_the_means(x, y, best_fit(y, x)[0])


@mistake(best_fit, "Your slope uses the values themselves. The formula uses their deviations.")
def not_centred(x: Vector, y: Vector) -> tuple[float, float]:
    return through_the_means(x, y, dot(x, y) / dot(x, x))


@mistake(
    best_fit, "Your slope's top and bottom do not match: `np.cov` uses n - 1, `np.var` uses n."
)
def mixed_denominators(x: Vector, y: Vector) -> tuple[float, float]:
    return through_the_means(x, y, best_fit(x, y)[0] * len(x) / (len(x) - 1))


@mistake(best_fit, "Your slope is right, but the line misses the average point. Check c's signs.")
def intercept_sign(x: Vector, y: Vector) -> tuple[float, float]:
    m = best_fit(x, y)[0]
    return m, y.mean() + m * x.mean()


@mistake(
    best_fit,
    "Your slope is right, but your intercept is always 0. Do you take the means for c after "
    "replacing x and y by their deviations?",
)
def means_of_the_deviations(x: Vector, y: Vector) -> tuple[float, float]:
    return best_fit(x, y)[0], 0.0


IS_R = "That is r rather than R². Start from the line's cost, and take no root."


@mistake(r_squared, IS_R)
def correlation_itself(x: Vector, y: Vector, m: float, c: float) -> float:
    return float(np.corrcoef(x, y)[0, 1])


@mistake(r_squared, IS_R)
def correlation_with_predictions(x: Vector, y: Vector, m: float, c: float) -> float:
    return float(np.corrcoef(m * x + c, y)[0, 1])


@mistake(r_squared, IS_R)
def root_taken(x: Vector, y: Vector, m: float, c: float) -> float:
    return math.sqrt(r_squared(x, y, m, c))


@mistake(
    r_squared,
    "You score the best line, whichever line you are given. Your result has to depend on m and c.",
)
def ignores_the_line(x: Vector, y: Vector, m: float, c: float) -> float:
    return r_squared(x, y, *best_fit(x, y))


@mistake(r_squared, "That is the share of the cost that remains. R² is the share that has gone.")
def share_remaining(x: Vector, y: Vector, m: float, c: float) -> float:
    return 1 - r_squared(x, y, m, c)


@mistake(
    r_squared,
    "You measure how much the predictions vary, which gives R² only for the best line. "
    "Start from the line's cost.",
)
def spread_of_predictions(x: Vector, y: Vector, m: float, c: float) -> float:
    return squared_length(m * x + c - y.mean()) / squared_length(centred(y))


@mistake(r_squared, "You divide a total by an average. The lazy cost is a total too.")
def divides_by_variance(x: Vector, y: Vector, m: float, c: float) -> float:
    return 1 - cost(x, y, m, c) / float(np.var(y))


@mistake(r_squared, "Your lazy prediction is 0 for every point. What should it predict?")
def lazy_cost_about_zero(x: Vector, y: Vector, m: float, c: float) -> float:
    return 1 - cost(x, y, m, c) / squared_length(y)


@mistake(
    r_squared,
    "Your result does not change with c, but a line that runs too high is a worse line. "
    "Start from the line's cost.",
)
def variance_of_the_errors(x: Vector, y: Vector, m: float, c: float) -> float:
    return float(1 - np.var(residuals(x, y, m, c)) / np.var(y))


@mistake(r_squared, "You never go below 0, but a line that is worse than lazy should.")
def never_negative(x: Vector, y: Vector, m: float, c: float) -> float:
    return max(0.0, r_squared(x, y, m, c))


@mistake(cost_grid, "Your rows and columns are exchanged. Which of m and c picks the row?")
def transposed(x: Vector, y: Vector, ms: Vector, cs: Vector) -> Matrix:
    return cost_grid(x, y, ms, cs).T


@mistake(
    cost_grid,
    "Your costs have lost their fractions. An array that is made of ints can hold only ints: "
    "how did you make yours?",
)
def integer_array(x: Vector, y: Vector, ms: Vector, cs: Vector) -> Integers:
    return cost_grid(x, y, ms, cs).astype(int)


@mistake(cost_grid, "Your costs are in one long list. Each slope needs a row of its own.")
def flat(x: Vector, y: Vector, ms: Vector, cs: Vector) -> Vector:
    return cost_grid(x, y, ms, cs).ravel()


@mistake(cost_grid, "Every row is the same list, as `[row] * n` makes it, so the last slope wins.")
def one_row_shared(x: Vector, y: Vector, ms: Vector, cs: Vector) -> Matrix:
    return cost_grid(x, y, np.full(len(ms), ms[-1]), cs)


@mistake(cost_grid, "You use the positions i and j as slope and intercept, not the values there.")
def positions_as_values(x: Vector, y: Vector, ms: Vector, cs: Vector) -> Matrix:
    return cost_grid(x, y, np.arange(len(ms), dtype=float), np.arange(len(cs), dtype=float))


@mistake(cost_grid, "You pass the slope as the intercept, and the intercept as the slope.")
def arguments_swapped(x: Vector, y: Vector, ms: Vector, cs: Vector) -> Matrix:
    return cost_grid(x, y, cs, ms).T


def draws_another_line(calls: list[Call]) -> bool:
    return complains(calls, "other-line")


ANOTHER_LINE = (
    "You draw another line than the one you were given. "
    "Work out its heights from the parameters m and c, and nothing else."
)


@mistake(plot_fit, ANOTHER_LINE, spotted_by=draws_another_line)
def another_line(x: Vector, y: Vector, m: float, c: float) -> None:
    plot_fit(x, y, *best_fit(x, y))


@mistake(plot_fit, ANOTHER_LINE)
def line_through_the_origin(x: Vector, y: Vector, m: float, c: float) -> None:
    plot_fit(x, y, m, 0)


@mistake(plot_fit, ANOTHER_LINE)
def slope_and_intercept_swapped(x: Vector, y: Vector, m: float, c: float) -> None:
    plot_fit(x, y, c, m)


@mistake(
    plot_cost_contours,
    "Your table of costs is transposed. `plt.contour` wants a row for each value that runs up.",
)
def grid_transposed(x: Vector, y: Vector, ms: Vector, cs: Vector) -> None:
    draw_contours(cs, ms, cost_grid(x, y, ms, cs).T)


@mistake(plot_cost_contours, "You have m across and c up. Which does `plt.contour` take first?")
def axes_swapped(x: Vector, y: Vector, ms: Vector, cs: Vector) -> None:
    draw_contours(ms, cs, cost_grid(x, y, ms, cs).T)
