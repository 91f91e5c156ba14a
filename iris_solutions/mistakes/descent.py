"""Known mistakes in 06_descent."""

import math
from collections.abc import Callable

import numpy as np

from iris_solutions.arrays import Integers, Vector
from iris_solutions.costs import best_fit, cost
from iris_solutions.descent import (
    BOUND,
    Descent,
    curvatures,
    descent_costs,
    descent_step,
    gradient_descent,
    has_diverged,
    holdout_errors,
    largest_stable_eta,
    plot_descent,
)
from iris_solutions.gradients import grad_c, grad_m
from iriskit import Call, mistake

Pair = tuple[float, float]

UPHILL = "Your step raises the cost. Which way does the gradient point, and which way is down?"
STALE = (
    "One parameter is right, but the other is computed after the first has already moved. "
    "Both slopes belong to the point that the step starts from."
)


@mistake(descent_step, UPHILL)
def uphill(x: Vector, y: Vector, m: float, c: float, eta: float) -> Pair:
    return descent_step(x, y, m, c, -eta)


@mistake(descent_step, STALE)
def c_from_new_m(x: Vector, y: Vector, m: float, c: float, eta: float) -> Pair:
    m = m - eta * grad_m(x, y, m, c)
    return m, c - eta * grad_c(x, y, m, c)


@mistake(descent_step, STALE)
def m_from_new_c(x: Vector, y: Vector, m: float, c: float, eta: float) -> Pair:
    c = c - eta * grad_c(x, y, m, c)
    return m - eta * grad_m(x, y, m, c), c


@mistake(descent_step, "Your step is as long as the whole gradient. What is `eta` for?")
def eta_left_out(x: Vector, y: Vector, m: float, c: float, eta: float) -> Pair:
    return descent_step(x, y, m, c, 1)


@mistake(descent_step, "You return the move itself. The question asks where the move ends.")
def returns_the_move(x: Vector, y: Vector, m: float, c: float, eta: float) -> Pair:
    return -eta * grad_m(x, y, m, c), -eta * grad_c(x, y, m, c)


@mistake(descent_step, "Each parameter is moved by the other one's slope. Which belongs to `m`?")
def slopes_swapped(x: Vector, y: Vector, m: float, c: float, eta: float) -> Pair:
    return m - eta * grad_c(x, y, m, c), c - eta * grad_m(x, y, m, c)


@mistake(descent_step, "Your step is too short by a factor of n. This cost is a sum, not a mean.")
def averages_the_gradient(x: Vector, y: Vector, m: float, c: float, eta: float) -> Pair:
    return descent_step(x, y, m, c, eta / len(x))


def descend(
    x: Vector,
    y: Vector,
    m: float,
    c: float,
    eta: float,
    tolerance: float,
    max_steps: int,
    change: Callable[[float, float], float] = lambda dm, dc: max(abs(dm), abs(dc)),
    diverged: Callable[[float, float], bool] = has_diverged,
    step: Callable[..., Pair] = descent_step,
) -> Descent:
    """Gradient descent with a part to swap for a wrong one."""
    for steps in range(1, max_steps + 1):
        old_m, old_c = m, c
        m, c = step(x, y, m, c, eta)
        if diverged(m, c):
            return m, c, steps, "diverged"
        if change(m - old_m, c - old_c) <= tolerance:
            return m, c, steps, "converged"
    return m, c, max_steps, "max_steps"


@mistake(gradient_descent, "You stop as soon as one of `m` and `c` settles. What about the other?")
def either_settles(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    return descend(x, y, m, c, eta, tolerance, max_steps, lambda dm, dc: min(abs(dm), abs(dc)))


ONE_CHANGE = "Your test for convergence looks at only one of the two changes."


@mistake(gradient_descent, ONE_CHANGE)
def only_m_settles(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    return descend(x, y, m, c, eta, tolerance, max_steps, lambda dm, dc: abs(dm))


@mistake(gradient_descent, ONE_CHANGE)
def only_c_settles(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    return descend(x, y, m, c, eta, tolerance, max_steps, lambda dm, dc: abs(dc))


SIGNED = "A large change passes your test when it is negative. It is a change's size that counts."


@mistake(gradient_descent, SIGNED)
def signed_change(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    return descend(x, y, m, c, eta, tolerance, max_steps, lambda dm, dc: max(dm, dc))


@mistake(gradient_descent, SIGNED)
def signed_change_backwards(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    return descend(x, y, m, c, eta, tolerance, max_steps, lambda dm, dc: max(-dm, -dc))


@mistake(gradient_descent, 'You go on when a change equals `tolerance`. What does "at most" allow?')
def strictly_less(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    return gradient_descent(x, y, m, c, eta, math.nextafter(tolerance, -1), max_steps)


COMBINED = "You combine the two changes into one number. Each has to meet `tolerance` on its own."


@mistake(gradient_descent, COMBINED)
def length_of_the_step(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    return descend(x, y, m, c, eta, tolerance, max_steps, lambda dm, dc: math.hypot(dm, dc))


@mistake(gradient_descent, COMBINED)
def sum_of_the_changes(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    return descend(x, y, m, c, eta, tolerance, max_steps, lambda dm, dc: abs(dm) + abs(dc))


@mistake(gradient_descent, "You compare the gradient with `tolerance`. How far did the step move?")
def tolerance_on_the_gradient(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    return gradient_descent(x, y, m, c, eta, tolerance * eta, max_steps)


@mistake(
    gradient_descent,
    "You stop at once, as if nothing had moved. Are the old values saved before the step "
    "overwrites them?",
)
def compares_new_with_new(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    return gradient_descent(x, y, m, c, eta, math.inf, max_steps)


def stops_at_once_on_large_values(calls: list[Call]) -> bool:
    """Only a relative tolerance takes the first step from a large start for the last."""
    early = [call for call in calls if call.faults and call.got[2:] == [1, "converged"]]
    return bool(early) and all(min(call.args[2:4]) > 1e9 for call in early)


@mistake(
    gradient_descent,
    "You stop too early when `m` and `c` are large. `isclose` and `allclose` add a relative "
    "tolerance of their own, which the question does not allow.",
    spotted_by=stops_at_once_on_large_values,
)
def relative_tolerance(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    for steps in range(1, max_steps + 1):
        old = m, c
        m, c = descent_step(x, y, m, c, eta)
        if has_diverged(m, c):
            return m, c, steps, "diverged"
        if all(math.isclose(a, b, abs_tol=tolerance) for a, b in zip(old, (m, c))):
            return m, c, steps, "converged"
    return m, c, max_steps, "max_steps"


def never_says_diverged(calls: list[Call]) -> bool:
    statuses = [call.got[3] for call in calls if not call.error]
    blown = [call.got[3] for call in calls if not call.error and abs(call.got[0]) > 1e15]
    return "diverged" not in statuses and "max_steps" in blown


@mistake(
    gradient_descent,
    'The values have blown up, yet you carry on and report "max_steps". What should be tested '
    "first after each step?",
    spotted_by=never_says_diverged,
)
def no_test_for_divergence(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    return descend(x, y, m, c, eta, tolerance, max_steps, diverged=lambda m, c: False)


@mistake(
    gradient_descent,
    "You catch `nan`, but carry on past a value that is finite and huge. When else does `m` or "
    "`c` count as diverged?",
)
def waits_for_infinity(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    return descend(
        x, y, m, c, eta, tolerance, max_steps, diverged=lambda m, c: not math.isfinite(m + c)
    )


@mistake(gradient_descent, "You notice divergence only once the loop is over. When did it happen?")
def divergence_tested_afterwards(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    m, c, steps, status = no_test_for_divergence(x, y, m, c, eta, tolerance, max_steps)
    return m, c, steps, "diverged" if has_diverged(m, c) else status


@mistake(gradient_descent, "`nan` slips past your test. Try `math.nan > 1e12` in a cell.")
def misses_nan(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    return descend(
        x, y, m, c, eta, tolerance, max_steps, diverged=lambda m, c: max(abs(m), abs(c)) > BOUND
    )


@mistake(gradient_descent, "A huge negative value slips past your test for divergence.")
def only_diverges_upwards(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    return descend(
        x, y, m, c, eta, tolerance, max_steps, diverged=lambda m, c: not max(m, c) <= BOUND
    )


@mistake(gradient_descent, "You call a value of exactly ±1e12 diverged. Is that beyond the bound?")
def diverges_on_the_bound(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    return descend(
        x, y, m, c, eta, tolerance, max_steps, diverged=lambda m, c: not max(abs(m), abs(c)) < BOUND
    )


ONE_BLOWS_UP = "Either of `m` and `c` can blow up while the other stays small. Your test misses it."


@mistake(gradient_descent, ONE_BLOWS_UP)
def only_m_diverges(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    return descend(x, y, m, c, eta, tolerance, max_steps, diverged=lambda m, c: has_diverged(m, 0))


@mistake(gradient_descent, ONE_BLOWS_UP)
def both_must_diverge(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    return descend(
        x,
        y,
        m,
        c,
        eta,
        tolerance,
        max_steps,
        diverged=lambda m, c: has_diverged(m, 0) and has_diverged(0, c),
    )


@mistake(
    gradient_descent,
    'You say "converged" of values that are beyond the bound. Which test comes first?',
)
def convergence_tested_first(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    unbounded = no_test_for_divergence(x, y, m, c, eta, tolerance, max_steps)
    result = gradient_descent(x, y, m, c, eta, tolerance, max_steps)
    return unbounded if unbounded[2:] == (result[2], "converged") else result


@mistake(
    gradient_descent,
    'You say "max_steps" whenever the last allowed step is taken. That step can still converge '
    "or diverge.",
)
def limit_tested_first(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    m, c, steps, status = gradient_descent(x, y, m, c, eta, tolerance, max_steps)
    return m, c, steps, "max_steps" if steps == max_steps else status


def runs_past_the_limit(calls: list[Call]) -> bool:
    return any(
        call.error == "TimeLimit" or (not call.error and call.got[2] > call.args[6] + 2)
        for call in calls
    )


@mistake(
    gradient_descent,
    "Your loop runs on past `max_steps`. What ends it if the values never settle?",
    spotted_by=runs_past_the_limit,
)
def ignores_max_steps(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    return gradient_descent(x, y, m, c, eta, tolerance, 100_000)


@mistake(gradient_descent, "You take one step more than `max_steps`. Trace your loop for 1.")
def one_step_too_many(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    return gradient_descent(x, y, m, c, eta, tolerance, max_steps + 1)


TOO_FEW = "You stop one step short of `max_steps`. Where does your `range` end?"


@mistake(gradient_descent, TOO_FEW)
def one_step_too_few(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    return gradient_descent(x, y, m, c, eta, tolerance, max_steps - 1)


@mistake(gradient_descent, TOO_FEW)
def one_step_too_few_uncounted(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    m, c, steps, status = gradient_descent(x, y, m, c, eta, tolerance, max_steps - 1)
    return m, c, steps + (status == "max_steps"), status


FROM_ZERO = "Your count of steps is one too low. The step after which you stop counts as well."


@mistake(gradient_descent, FROM_ZERO)
def counts_from_zero(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    m, c, steps, status = gradient_descent(x, y, m, c, eta, tolerance, max_steps)
    return m, c, steps - 1, status


@mistake(gradient_descent, FROM_ZERO)
def last_step_not_counted(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    m, c, steps, status = gradient_descent(x, y, m, c, eta, tolerance, max_steps)
    return m, c, steps - (status != "max_steps"), status


BEFORE = "You return `m` and `c` as they were before the last step, not after it."


@mistake(gradient_descent, BEFORE)
def returns_the_old_values(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    _, _, steps, status = gradient_descent(x, y, m, c, eta, tolerance, max_steps)
    m, c, _, _ = gradient_descent(x, y, m, c, eta, tolerance, steps - (status != "max_steps"))
    return m, c, steps, status


@mistake(gradient_descent, BEFORE)
def returns_the_old_values_on_converging(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    _, _, steps, status = gradient_descent(x, y, m, c, eta, tolerance, max_steps)
    m, c, _, _ = gradient_descent(x, y, m, c, eta, tolerance, steps - (status == "converged"))
    return m, c, steps, status


def always_gives_the_best_line(calls: list[Call]) -> bool:
    stopped_short = [call for call in calls if not call.error and call.args[6] <= 4]
    return bool(stopped_short) and all(
        np.allclose(call.got[:2], best_fit(*call.args[:2]), rtol=1e-9, atol=1e-9)
        for call in stopped_short
    )


@mistake(
    gradient_descent,
    "You return the best line, wherever descent starts and however soon it stops. The question "
    "asks where the steps themselves have got to.",
    spotted_by=always_gives_the_best_line,
)
def closed_form_fit(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    return *best_fit(x, y), 1, "converged"


@mistake(gradient_descent, f"{UPHILL} If you call `descent_step`, mend that first.")
def climbs(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    return gradient_descent(x, y, m, c, -eta, tolerance, max_steps)


@mistake(gradient_descent, "In each step, `c` is updated from the new `m`. Look at your step.")
def steps_one_at_a_time(
    x: Vector, y: Vector, m: float, c: float, eta: float, tolerance: float, max_steps: int
) -> Descent:
    return descend(x, y, m, c, eta, tolerance, max_steps, step=c_from_new_m)


FACTOR = "You are out by a factor of 2. The 2 in the gradient is already allowed for in the limit."


@mistake(largest_stable_eta, FACTOR)
def twice_the_limit(x: Vector) -> float:
    return 2 * largest_stable_eta(x)


@mistake(largest_stable_eta, FACTOR)
def half_the_limit(x: Vector) -> float:
    return largest_stable_eta(x) / 2


@mistake(
    largest_stable_eta,
    "You use the gentle bend along the valley. Which eigenvalue makes a step overshoot first?",
)
def smallest_eigenvalue(x: Vector) -> float:
    return float(1 / curvatures(x).min())


@mistake(largest_stable_eta, "That is the eigenvalue. Does a sharper bend allow a longer step?")
def eigenvalue_itself(x: Vector) -> float:
    return 1 / largest_stable_eta(x)


@mistake(largest_stable_eta, "You add the values up and then square. In Σx², which comes first?")
def square_of_the_sum(x: Vector) -> float:
    return float(1 / np.linalg.eigvalsh([[x.sum() ** 2, x.sum()], [x.sum(), len(x)]]).max())


@mistake(largest_stable_eta, "You use the matrix's largest entry, which is not an eigenvalue.")
def largest_entry(x: Vector) -> float:
    return float(1 / max(float(x @ x), len(x)))


@mistake(largest_stable_eta, "Your limit is n times too large. The matrix holds sums, not means.")
def matrix_of_means(x: Vector) -> float:
    return largest_stable_eta(x) * len(x)


@mistake(largest_stable_eta, "Your n is always 50. How many values does `x` hold?")
def always_fifty_flowers(x: Vector) -> float:
    return float(1 / np.linalg.eigvalsh([[np.sum(x**2), x.sum()], [x.sum(), 50]]).max())


def mean_error(x: Vector, y: Vector, fitted: Integers, scored: Integers) -> float:
    return holdout_errors(x, y, fitted, scored)[1]


PEEKS = "Your line has seen the test rows. Which rows may it be fitted to?"


@mistake(holdout_errors, PEEKS)
def fitted_on_everything(x: Vector, y: Vector, train: Integers, test: Integers) -> Pair:
    rows = np.arange(len(x))
    return mean_error(x, y, rows, train), mean_error(x, y, rows, test)


@mistake(holdout_errors, PEEKS)
def fitted_on_both_sets(x: Vector, y: Vector, train: Integers, test: Integers) -> Pair:
    rows = np.concatenate([train, test])
    return mean_error(x, y, rows, train), mean_error(x, y, rows, test)


@mistake(holdout_errors, "Your two errors are the same number. Which rows is the second one for?")
def scored_on_train_twice(x: Vector, y: Vector, train: Integers, test: Integers) -> Pair:
    return holdout_errors(x, y, train, train)


def fits_the_test_rows(calls: list[Call]) -> bool:
    """One row has no best line, and each way of fitting fails on it differently."""
    fitting = [(call.got[1], *call.args) for call in calls if len(call.args[3]) > 1]
    return all(np.isclose(got, mean_error(x, y, test, test)) for got, x, y, _, test in fitting)


@mistake(
    holdout_errors,
    "You fit a second line to the test rows. Both errors are of one line.",
    spotted_by=fits_the_test_rows,
)
def fitted_again_on_test(x: Vector, y: Vector, train: Integers, test: Integers) -> Pair:
    m, c = np.polyfit(x[test], y[test], 1)
    return mean_error(x, y, train, train), cost(x[test], y[test], m, c) / len(test)


@mistake(holdout_errors, "These are sums, so the larger set looks worse. What makes them fair?")
def sums_of_squares(x: Vector, y: Vector, train: Integers, test: Integers) -> Pair:
    train_error, test_error = holdout_errors(x, y, train, test)
    return train_error * len(train), test_error * len(test)


DIVISOR = "A sum is divided by the wrong count. How many rows went into each?"


@mistake(holdout_errors, DIVISOR)
def divides_by_all_rows(x: Vector, y: Vector, train: Integers, test: Integers) -> Pair:
    train_sum, test_sum = sums_of_squares(x, y, train, test)
    return train_sum / len(x), test_sum / len(x)


@mistake(holdout_errors, DIVISOR)
def divides_both_by_train(x: Vector, y: Vector, train: Integers, test: Integers) -> Pair:
    train_sum, test_sum = sums_of_squares(x, y, train, test)
    return train_sum / len(train), test_sum / len(train)


@mistake(holdout_errors, "You take a square root. The question asks for mean squared errors.")
def root_mean_square(x: Vector, y: Vector, train: Integers, test: Integers) -> Pair:
    train_error, test_error = holdout_errors(x, y, train, test)
    return math.sqrt(train_error), math.sqrt(test_error)


@mistake(holdout_errors, "You score every row outside `train`. `test` may name fewer than that.")
def tests_on_all_other_rows(x: Vector, y: Vector, train: Integers, test: Integers) -> Pair:
    return holdout_errors(x, y, train, np.setdiff1d(np.arange(len(x)), train))


def draw_costs(steps: range, costs: list[float], scale: str = "log") -> None:
    import matplotlib.pyplot as plt

    _, axes = plt.subplots()
    axes.plot(steps, costs)
    axes.set(xlabel="step", ylabel="cost", yscale=scale)


LOGARITHMS = "You plot the logarithms of the costs. Plot the costs, and change the axis instead."


@mistake(plot_descent, LOGARITHMS)
def natural_logarithms(x: Vector, y: Vector, m: float, c: float, eta: float, steps: int) -> None:
    draw_costs(range(steps + 1), np.log(descent_costs(x, y, m, c, eta, steps)).tolist(), "linear")


@mistake(plot_descent, LOGARITHMS)
def common_logarithms(x: Vector, y: Vector, m: float, c: float, eta: float, steps: int) -> None:
    draw_costs(range(steps + 1), np.log10(descent_costs(x, y, m, c, eta, steps)).tolist(), "linear")


@mistake(plot_descent, "One cost is missing. Do you have both the start and the last step?")
def one_cost_short(x: Vector, y: Vector, m: float, c: float, eta: float, steps: int) -> None:
    draw_costs(range(steps), descent_costs(x, y, m, c, eta, steps)[1:])


@mistake(plot_descent, "You draw one cost too many. How many steps does your loop take?")
def one_cost_over(x: Vector, y: Vector, m: float, c: float, eta: float, steps: int) -> None:
    plot_descent(x, y, m, c, eta, steps + 1)


@mistake(plot_descent, "You plot the mean squared error. This notebook's cost is the sum.")
def mean_cost(x: Vector, y: Vector, m: float, c: float, eta: float, steps: int) -> None:
    draw_costs(
        range(steps + 1), [total / len(x) for total in descent_costs(x, y, m, c, eta, steps)]
    )


@mistake(plot_descent, "Your costs are out of line with their step numbers. What is step 0?")
def numbered_from_one(x: Vector, y: Vector, m: float, c: float, eta: float, steps: int) -> None:
    draw_costs(range(1, steps + 2), descent_costs(x, y, m, c, eta, steps))


@mistake(plot_descent, "Your cost never changes. What becomes of the values that a step returns?")
def never_moves(x: Vector, y: Vector, m: float, c: float, eta: float, steps: int) -> None:
    draw_costs(range(steps + 1), [cost(x, y, m, c)] * (steps + 1))


@mistake(plot_descent, "On a linear axis the later steps look flat. Which scale was asked for?")
def linear_axis(x: Vector, y: Vector, m: float, c: float, eta: float, steps: int) -> None:
    draw_costs(range(steps + 1), descent_costs(x, y, m, c, eta, steps), "linear")
