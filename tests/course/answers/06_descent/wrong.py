"""Wrong answers, written otherwise than in the catalogue."""

import itertools
import math
from functools import partial

import matplotlib.pyplot as plt
import numpy as np


def _slopes(x, y, m, c):
    misses = m * x + c - y
    return 2 * sum(misses * x), 2 * sum(misses)


def _step(x, y, m, c, eta):
    along_m, along_c = _slopes(x, y, m, c)
    return m - eta * along_m, c - eta * along_c


def descent_step__uphill(x, y, m, c, eta):
    return np.array([m, c]) + eta * np.array(_slopes(x, y, m, c))


def descent_step__c_from_new_m(x, y, m, c, eta):
    m -= eta * _slopes(x, y, m, c)[0]
    c -= eta * _slopes(x, y, m, c)[1]
    return [m, c]


def descent_step__unlisted_rounded(x, y, m, c, eta):
    return np.round(_step(x, y, m, c, eta), 6)


def descent_step__unlisted_last_row_dropped(x, y, m, c, eta):
    return _step(x[:-1], y[:-1], m, c, eta)


def descent_step__unlisted_fixed_eta(x, y, m, c, eta):
    return _step(x, y, m, c, 0.0001)


def _blown(line):
    return not all(np.isfinite(line)) or any(np.abs(line) > 1e12)


def _still(new, old, tolerance):
    return all(np.abs(new - old) <= tolerance)


def _descent(x, y, m, c, eta, tolerance, max_steps, blown=_blown, still=_still, numbers=None):
    line, number = np.array([m, c]), 0
    for number in numbers(max_steps) if numbers else range(1, max_steps + 1):
        old, line = line, np.array(_step(x, y, *line, eta))
        if blown(line):
            return *line, number, "diverged"
        if still(line, old, tolerance):
            return *line, number, "converged"
    return *line, number, "max_steps"


gradient_descent__either_settles = partial(_descent, still=lambda a, b, t: any(abs(a - b) <= t))
gradient_descent__signed_change = partial(_descent, still=lambda a, b, t: all(a - b <= t))
gradient_descent__strictly_less = partial(_descent, still=lambda a, b, t: all(abs(a - b) < t))
gradient_descent__length_of_the_step = partial(
    _descent, still=lambda a, b, t: np.linalg.norm(a - b) <= t
)
gradient_descent__relative_tolerance = partial(
    _descent, still=lambda a, b, t: np.allclose(a, b, atol=t)
)
gradient_descent__no_test_for_divergence = partial(_descent, blown=lambda line: False)
gradient_descent__no_test_for_divergence__2 = partial(
    _descent, blown=lambda line: line[0] == math.nan, numbers=range
)
gradient_descent__waits_for_infinity = partial(_descent, blown=lambda v: not all(np.isfinite(v)))
gradient_descent__misses_nan = partial(_descent, blown=lambda line: any(abs(line) > 1e12))
gradient_descent__only_diverges_upwards = partial(
    _descent, blown=lambda line: any(np.isnan(line)) or any(line > 1e12)
)
gradient_descent__ignores_max_steps = partial(_descent, numbers=lambda _: itertools.count(1))
gradient_descent__ignores_max_steps__2 = partial(_descent, numbers=lambda _: range(1000))
gradient_descent__counts_from_zero = partial(_descent, numbers=range)
gradient_descent__one_step_too_few = partial(_descent, numbers=lambda limit: range(1, limit))
gradient_descent__unlisted_ten_times_the_bound = partial(
    _descent, blown=lambda line: _blown(line / 10)
)
gradient_descent__unlisted_bound_on_the_length = partial(
    _descent, blown=lambda line: not np.linalg.norm(line) <= 1e12
)
gradient_descent__unlisted_only_c_diverges = partial(_descent, blown=lambda v: _blown(v[1:]))
gradient_descent__unlisted_fixed_tolerance = partial(
    _descent, still=lambda a, b, _: _still(a, b, 1e-9)
)
gradient_descent__unlisted_one_abs_lost = partial(
    _descent, still=lambda a, b, t: abs(a[0] - b[0]) <= t and a[1] - b[1] <= t
)


def gradient_descent__closed_form_fit(x, y, m, c, eta, tolerance, max_steps):
    return *np.polyfit(x, y, 1), 0, "converged"


def gradient_descent__closed_form_fit__2(x, y, m, c, eta, tolerance, max_steps):
    return *np.polyfit(x, y, 1), *_descent(x, y, m, c, eta, tolerance, max_steps)[2:]


def gradient_descent__limit_tested_first(x, y, m, c, eta, tolerance, max_steps):
    for number in itertools.count(1):
        old = np.array([m, c])
        m, c = line = np.array(_step(x, y, m, c, eta))
        if number >= max_steps:
            return m, c, number, "max_steps"
        if _blown(line) or _still(line, old, tolerance):
            return m, c, number, "diverged" if _blown(line) else "converged"
    return None


def gradient_descent__unlisted_start_is_tested(x, y, m, c, eta, tolerance, max_steps):
    if _blown([m, c]):
        return m, c, 0, "diverged"
    return _descent(x, y, m, c, eta, tolerance, max_steps)


def gradient_descent__unlisted_rounded(*arguments):
    m, c, steps, status = _descent(*arguments)
    return round(m, 6), round(c, 6), steps, status


def _eigenvalues(x):
    return np.linalg.eigvals([[sum(x * x), sum(x)], [sum(x), x.size]]).real


def largest_stable_eta__twice_the_limit(x):
    return 2 / max(_eigenvalues(x))


def largest_stable_eta__half_the_limit(x):
    return 1 / max(2 * _eigenvalues(x))


def largest_stable_eta__smallest_eigenvalue(x):
    return max(1 / _eigenvalues(x))


def largest_stable_eta__unlisted_eigenvalues_unsorted(x):
    return 1 / _eigenvalues(x)[0]


def largest_stable_eta__unlisted_only_positive(x):
    return 1 / max(_eigenvalues(abs(x)))


def largest_stable_eta__unlisted_rounded(x):
    return round(1 / max(_eigenvalues(x)), 6)


def _squares(x, y, rows):
    return (y - np.polyval(np.polyfit(x[rows], y[rows], 1), x)) ** 2


def holdout_errors__fitted_on_everything(x, y, train, test):
    squares = _squares(x, y, slice(None))
    return squares[train].mean(), squares[test].mean()


def holdout_errors__scored_on_train_twice(x, y, train, test):
    return [_squares(x, y, train)[train].mean()] * 2


def holdout_errors__sums_of_squares(x, y, train, test):
    return [sum(_squares(x, y, train)[rows]) for rows in (train, test)]


def holdout_errors__unlisted_first_rows(x, y, train, test):
    squares = _squares(x, y, slice(len(train)))
    return squares[: len(train)].mean(), squares[len(train) :].mean()


def holdout_errors__unlisted_rounded(x, y, train, test):
    return [round(_squares(x, y, train)[rows].mean(), 6) for rows in (train, test)]


def _costs(x, y, m, c, eta, steps):
    for _ in range(steps + 1):
        yield sum((m * x + c - y) ** 2)
        m, c = _step(x, y, m, c, eta)


def _label():
    plt.xlabel("step")
    plt.ylabel("cost")


def plot_descent__linear_axis(*arguments):
    costs = list(_costs(*arguments))
    plt.scatter(range(len(costs)), costs)
    _label()


def plot_descent__one_cost_short(*arguments):
    plt.semilogy(list(_costs(*arguments))[:-1])
    _label()


def plot_descent__natural_logarithms(*arguments):
    plt.plot([math.log(total) for total in _costs(*arguments)], "o-")
    _label()


def plot_descent__unlisted_no_labels(*arguments):
    plt.semilogy(list(_costs(*arguments)))


def plot_descent__mean_cost(x, *arguments):
    plt.semilogy([total / len(x) for total in _costs(x, *arguments)])
    _label()


def holdout_errors__fitted_again_on_test__by_formula(x, y, train, test):
    def least_error(xs, ys):
        xs, ys = xs - xs.mean(), ys - ys.mean()
        return np.mean((ys - xs * (xs @ ys) / (xs @ xs)) ** 2)

    return least_error(x[train], y[train]), least_error(x[test], y[test])
