"""Known mistakes in 05_gradients."""

import math

import numpy as np

from iris_solutions.arrays import Vector
from iris_solutions.costs import cost_grid, plot_cost_contours, residuals
from iris_solutions.gradients import (
    Surface,
    directional_change,
    grad_c,
    grad_m,
    gradient_grids,
    numeric_gradient,
    plot_gradient_field,
    steepest_and_level,
)
from iriskit import Call, mistake

Pair = tuple[float, float]
Directions = tuple[Vector, Vector]

ONE_SIDED = "You measure from `(m, c)` to one side only. Where should the step's middle be?"
OWN_FUNCTION = "Your result does not depend on `f`. Call the parameter, not the notebook's cost."
OWN_DATA = "Your result does not depend on `x` and `y`. Use them, not the notebook's flowers."


def depends_only_on_the_numbers(calls: list[Call]) -> bool:
    """Calls that differ only in their arrays or their function all give one result."""
    results: dict[tuple[float, ...], list[str]] = {}
    for call in calls:
        numbers = tuple(argument for argument in call.args if isinstance(argument, float))
        results.setdefault(numbers, []).append(repr(call.got))
    return (
        not any(call.error for call in calls)
        and len(results) < len(calls)
        and all(len(set(group)) == 1 for group in results.values())
        and len({group[0] for group in results.values()}) > 1
    )


def another_surface(m: float, c: float) -> float:
    return (7.0 - 4.7 * m - c) ** 2 + (5.5 - 4.0 * m - c) ** 2


@mistake(numeric_gradient, ONE_SIDED)
def forward_difference(f: Surface, m: float, c: float, h: float) -> Pair:
    return (f(m + h, c) - f(m, c)) / h, (f(m, c + h) - f(m, c)) / h


@mistake(numeric_gradient, ONE_SIDED)
def backward_difference(f: Surface, m: float, c: float, h: float) -> Pair:
    return forward_difference(f, m, c, -h)


@mistake(numeric_gradient, ONE_SIDED)
def forward_half_difference(f: Surface, m: float, c: float, h: float) -> Pair:
    return forward_difference(f, m, c, h / 2)


@mistake(numeric_gradient, "You return how much `f` rises. A slope is the rise per what?")
def not_divided_by_h(f: Surface, m: float, c: float, h: float) -> Pair:
    return directional_change(f, m, c, h, 0), directional_change(f, m, c, 0, h)


TOO_WIDE = "Your two points are `2 * h` apart. How far to either side should each be?"


@mistake(numeric_gradient, TOO_WIDE)
def h_to_either_side(f: Surface, m: float, c: float, h: float) -> Pair:
    return numeric_gradient(f, m, c, 2 * h)


@mistake(numeric_gradient, TOO_WIDE)
def h_to_either_side_over_h(f: Surface, m: float, c: float, h: float) -> Pair:
    along_m, along_c = numeric_gradient(f, m, c, 2 * h)
    return 2 * along_m, 2 * along_c


@mistake(
    numeric_gradient, "Your slopes are half what they should be. How far apart are the points?"
)
def divided_by_twice_h(f: Surface, m: float, c: float, h: float) -> Pair:
    along_m, along_c = numeric_gradient(f, m, c, h)
    return along_m / 2, along_c / 2


@mistake(numeric_gradient, "Only one of your two values of `f` is divided. Look at the brackets.")
def brackets_left_out(f: Surface, m: float, c: float, h: float) -> Pair:
    return f(m + h / 2, c) - f(m - h / 2, c) / h, f(m, c + h / 2) - f(m, c - h / 2) / h


@mistake(numeric_gradient, "You move `m` and `c` together. Each slope holds the other one still.")
def both_moved_at_once(f: Surface, m: float, c: float, h: float) -> Pair:
    slope = directional_change(f, m, c, h, h) / h
    return slope, slope


@mistake(numeric_gradient, "Both slopes are right, but in the other order. Which comes first?")
def c_first(f: Surface, m: float, c: float, h: float) -> Pair:
    return numeric_gradient(f, m, c, h)[::-1]


@mistake(numeric_gradient, "You lose the sign. Where `f` falls, its slope is negative.")
def sizes_of_the_slopes(f: Surface, m: float, c: float, h: float) -> Pair:
    along_m, along_c = numeric_gradient(f, m, c, h)
    return abs(along_m), abs(along_c)


OWN_H = "You use a small width of your own. Use the `h` that you are given, even if it is large."


@mistake(numeric_gradient, OWN_H)
def h_is_a_hundredth(f: Surface, m: float, c: float, h: float) -> Pair:
    return numeric_gradient(f, m, c, 0.01)


@mistake(numeric_gradient, OWN_H)
def h_is_tiny(f: Surface, m: float, c: float, h: float) -> Pair:
    return numeric_gradient(f, m, c, 1e-5)


@mistake(numeric_gradient, OWN_FUNCTION, spotted_by=depends_only_on_the_numbers)
def slopes_of_another_function(f: Surface, m: float, c: float, h: float) -> Pair:
    return numeric_gradient(another_surface, m, c, h)


@mistake(directional_change, ONE_SIDED)
def step_starts_at_the_point(f: Surface, m: float, c: float, dm: float, dc: float) -> float:
    return f(m + dm, c + dc) - f(m, c)


@mistake(directional_change, ONE_SIDED)
def half_step_from_the_point(f: Surface, m: float, c: float, dm: float, dc: float) -> float:
    return f(m + dm / 2, c + dc / 2) - f(m, c)


@mistake(
    directional_change, "You divide by the step's length. This question wants the rise itself."
)
def divided_by_the_length(f: Surface, m: float, c: float, dm: float, dc: float) -> float:
    return directional_change(f, m, c, dm, dc) / math.hypot(dm, dc)


@mistake(directional_change, "Your step is twice as long as it should be. How much lies each side?")
def whole_step_either_side(f: Surface, m: float, c: float, dm: float, dc: float) -> float:
    return directional_change(f, m, c, 2 * dm, 2 * dc)


@mistake(directional_change, "You move along `m` and along `c` separately. Make it one step.")
def two_separate_steps(f: Surface, m: float, c: float, dm: float, dc: float) -> float:
    return directional_change(f, m, c, dm, 0) + directional_change(f, m, c, 0, dc)


@mistake(directional_change, "You lose the sign. A step downhill has a negative change.")
def size_of_the_change(f: Surface, m: float, c: float, dm: float, dc: float) -> float:
    return abs(directional_change(f, m, c, dm, dc))


@mistake(directional_change, OWN_FUNCTION, spotted_by=depends_only_on_the_numbers)
def change_in_another_function(f: Surface, m: float, c: float, dm: float, dc: float) -> float:
    return directional_change(another_surface, m, c, dm, dc)


SIGN = "The sign is flipped. When the line rises, does `y - (m*x + c)` go up or down?"
TWO = "Your slope is half what it should be. What does the slope of a square bring with it?"
MEAN = "You take a mean. The cost is a sum over the points, and so is its slope."
BRACKETS = "`c` has the wrong sign in your errors. Is all of `m*x + c` taken away from `y`?"
UNSUMMED = "You return one number for each point. The slope of the whole cost is a single number."


@mistake(grad_c, SIGN)
def c_sign(x: Vector, y: Vector, m: float, c: float) -> float:
    return -grad_c(x, y, m, c)


@mistake(grad_c, TWO)
def c_without_the_two(x: Vector, y: Vector, m: float, c: float) -> float:
    return grad_c(x, y, m, c) / 2


@mistake(grad_c, "You weight each error by its `x`. Does raising `c` lift some points more?")
def c_with_x(x: Vector, y: Vector, m: float, c: float) -> float:
    return grad_m(x, y, m, c)


@mistake(grad_c, MEAN)
def c_mean(x: Vector, y: Vector, m: float, c: float) -> float:
    return grad_c(x, y, m, c) / len(x)


@mistake(grad_c, BRACKETS)
def c_brackets(x: Vector, y: Vector, m: float, c: float) -> float:
    return grad_c(x, y, m, -c)


@mistake(grad_c, UNSUMMED)
def c_not_summed(x: Vector, y: Vector, m: float, c: float) -> Vector:
    return -2 * residuals(x, y, m, c)


@mistake(grad_c, "Your errors are still squared. Squares belong to the cost, not to its slope.")
def c_still_squared(x: Vector, y: Vector, m: float, c: float) -> float:
    return float(-2 * np.sum(residuals(x, y, m, c) ** 2))


@mistake(grad_c, OWN_DATA, spotted_by=depends_only_on_the_numbers)
def c_of_other_data(x: Vector, y: Vector, m: float, c: float) -> float:
    return grad_c(np.array([4.7, 4.0]), np.array([7.0, 5.5]), m, c)


@mistake(grad_m, SIGN)
def m_sign(x: Vector, y: Vector, m: float, c: float) -> float:
    return -grad_m(x, y, m, c)


@mistake(grad_m, TWO)
def m_without_the_two(x: Vector, y: Vector, m: float, c: float) -> float:
    return grad_m(x, y, m, c) / 2


@mistake(grad_m, "That is the slope along `c`. When `m` rises, does every error change equally?")
def m_without_x(x: Vector, y: Vector, m: float, c: float) -> float:
    return grad_c(x, y, m, c)


@mistake(grad_m, "You multiply two totals. Each error has its own `x`: multiply before you add.")
def m_product_of_sums(x: Vector, y: Vector, m: float, c: float) -> float:
    return float(x.sum() * grad_c(x, y, m, c))


@mistake(grad_m, MEAN)
def m_mean(x: Vector, y: Vector, m: float, c: float) -> float:
    return grad_m(x, y, m, c) / len(x)


@mistake(grad_m, BRACKETS)
def m_brackets(x: Vector, y: Vector, m: float, c: float) -> float:
    return grad_m(x, y, m, -c)


@mistake(grad_m, UNSUMMED)
def m_not_summed(x: Vector, y: Vector, m: float, c: float) -> Vector:
    return -2 * x * residuals(x, y, m, c)


@mistake(grad_m, OWN_DATA, spotted_by=depends_only_on_the_numbers)
def m_of_other_data(x: Vector, y: Vector, m: float, c: float) -> float:
    return grad_m(np.array([4.7, 4.0]), np.array([7.0, 5.5]), m, c)


def bearings(calls: list[Call]) -> Vector:
    """For each call, the cosine of each returned vector's angle to the gradient."""
    return np.array(
        [
            [np.dot(v, call.args[0]) / math.hypot(*v) / math.hypot(*call.args[0]) for v in call.got]
            for call in calls
        ]
    )


def only_lengths_are_wrong(calls: list[Call]) -> bool:
    lengths = [math.hypot(*v) for call in calls for v in call.got]
    right_ways = np.allclose(bearings(calls), [1, 0], atol=1e-9)
    return right_ways and not np.allclose(lengths, 1, atol=0.1)


def level_is_off_the_contour(calls: list[Call]) -> bool:
    uphill, level = bearings(calls).T
    return np.allclose(uphill, 1) and bool((np.abs(level) > 0.01).any())


def fails_only_along_an_axis(calls: list[Call]) -> bool:
    wrong = [call for call in calls if call.faults]
    return all(0 in call.args[0] and (call.error or np.isnan(call.got).any()) for call in wrong)


def is_sometimes_downhill(calls: list[Call]) -> bool:
    uphill = bearings([call for call in calls if not call.error])[:, 0]
    return np.allclose(np.abs(uphill), 1) and uphill.min() < 0 < uphill.max()


def first_is_downhill(calls: list[Call]) -> bool:
    return np.allclose(bearings(calls)[:, 0], -1)


def level_comes_first(calls: list[Call]) -> bool:
    return np.allclose(bearings(calls), [0, 1], atol=1e-9)


# The level direction may point either way, and the examples are matched by result alone, so the
# commonest mistakes are listed with both.
UNIT = "The directions are right, but not the lengths. How long is a unit vector?"


@mistake(steepest_and_level, UNIT, spotted_by=only_lengths_are_wrong)
def not_unit_length(gradient: Vector) -> Directions:
    return gradient, np.array([-gradient[1], gradient[0]])


@mistake(steepest_and_level, UNIT)
def not_unit_length_turned_right(gradient: Vector) -> Directions:
    return gradient, np.array([gradient[1], -gradient[0]])


@mistake(steepest_and_level, UNIT)
def divided_by_squared_length(gradient: Vector) -> Directions:
    return not_unit_length(gradient / (gradient @ gradient))


SKEW = "Your second vector is not level. What should its dot product with the gradient be?"


@mistake(steepest_and_level, SKEW, spotted_by=level_is_off_the_contour)
def not_perpendicular(gradient: Vector) -> Directions:
    uphill, _ = steepest_and_level(gradient)
    return uphill, uphill[::-1]


@mistake(steepest_and_level, SKEW)
def level_is_downhill(gradient: Vector) -> Directions:
    uphill, _ = steepest_and_level(gradient)
    return uphill, -uphill


@mistake(steepest_and_level, SKEW)
def level_is_a_mirror_image(gradient: Vector) -> Directions:
    uphill, _ = steepest_and_level(gradient)
    return uphill, uphill * [-1, 1]


@mistake(
    steepest_and_level,
    "Your first vector points straight downhill. Which way does the gradient point?",
    spotted_by=first_is_downhill,
)
def downhill(gradient: Vector) -> Directions:
    return steepest_and_level(-gradient)


@mistake(
    steepest_and_level,
    "Your level direction comes first. Which order does the docstring ask for?",
    spotted_by=level_comes_first,
)
def level_first(gradient: Vector) -> Directions:
    return steepest_and_level(gradient)[::-1]


@mistake(
    steepest_and_level,
    "You divide by one part of the gradient, which may be zero. Its length never is.",
    spotted_by=fails_only_along_an_axis,
)
def divided_by_one_part(gradient: Vector) -> Directions:
    level = np.array([1, -gradient[0] / gradient[1]])
    return steepest_and_level(gradient)[0], level / np.linalg.norm(level)


@mistake(
    steepest_and_level,
    "For some gradients your first vector points downhill. A ratio of the two parts, as in "
    "`atan`, cannot tell (3, 4) from (-3, -4).",
    spotted_by=is_sometimes_downhill,
)
def quadrant_lost(gradient: Vector) -> Directions:
    return steepest_and_level(-gradient if gradient[0] < 0 else gradient)


@mistake(plot_gradient_field, "You have `m` across and `c` up. Which goes on which axis?")
def m_across(x: Vector, y: Vector, ms: Vector, cs: Vector) -> None:
    import matplotlib.pyplot as plt

    along_m, along_c = gradient_grids(x, y, ms, cs)
    plt.contour(ms, cs, cost_grid(x, y, ms, cs).T)
    plt.quiver(ms, cs, along_m.T, along_c.T)
    plt.gca().set(xlabel="m", ylabel="c", aspect="equal")


@mistake(
    plot_gradient_field,
    "Each arrow's two parts are exchanged. With `c` across, which slope is the part across?",
)
def components_swapped(x: Vector, y: Vector, ms: Vector, cs: Vector) -> None:
    import matplotlib.pyplot as plt

    plot_cost_contours(x, y, ms, cs)
    plt.quiver(cs, ms, *gradient_grids(x, y, ms, cs))
    plt.gca().set_aspect("equal")


@mistake(plot_gradient_field, "Your arrows point downhill. Which way does the gradient point?")
def arrows_downhill(x: Vector, y: Vector, ms: Vector, cs: Vector) -> None:
    import matplotlib.pyplot as plt

    along_m, along_c = gradient_grids(x, y, ms, cs)
    plot_cost_contours(x, y, ms, cs)
    plt.quiver(cs, ms, -along_c, -along_m)
    plt.gca().set_aspect("equal")


@mistake(
    plot_gradient_field,
    "One axis is stretched, as in the skewed picture, so right angles do not look right. "
    "A square figure does not cure that, nor does `angles`. What does?",
)
def unequal_scales(x: Vector, y: Vector, ms: Vector, cs: Vector) -> None:
    import matplotlib.pyplot as plt

    plot_gradient_field(x, y, ms, cs)
    plt.gca().set_aspect("auto")


@mistake(
    plot_gradient_field,
    "Part of the grid has no arrows. Do your loops reach every `m` and every `c`, and keep "
    "what they find?",
)
def last_row_of_arrows(x: Vector, y: Vector, ms: Vector, cs: Vector) -> None:
    import matplotlib.pyplot as plt

    along_m, along_c = gradient_grids(x, y, ms[-1:], cs)
    plot_cost_contours(x, y, ms, cs)
    plt.quiver(cs, ms[-1:], along_c, along_m)
    plt.gca().set_aspect("equal")
