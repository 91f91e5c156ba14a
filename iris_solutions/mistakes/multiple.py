"""Known mistakes in assignment 7."""

from collections.abc import Callable, Sequence

import numpy as np

from iris_solutions.arrays import Integers, Matrix, Vector
from iris_solutions.multiple import cost_gradient, fit_linear, fit_minibatch, predict, standardize
from iriskit import Call, mistake

Standardized = tuple[Matrix, Vector, Vector]
Pair = tuple[Vector, float]
Gradient = Callable[[Matrix, Vector, Vector, float], Pair]

UPHILL = "Your steps climb. The gradient points uphill: which way should a step go?"
B_STUCK = "Your `b` stays at 0. It has a slope of its own, and must move at every step as `w` does."
B_LATE = "`b` moves by a slope measured after `w` has moved. Both need the gradient at one point."
STALE = "Every step uses the gradient at the start. It changes as `w` and `b` move."
TOO_FEW = "You take one step too few. How many times does your loop run when `steps` is 1?"
TOO_MANY = "You take one step too many. How many times does your loop run when `steps` is 1?"
ONE_STEP = "You get no further than one step. Is `return`, or the starting point, inside the loop?"
EARLY = "You stop once the steps are small. Here, take exactly `steps` of them, however small."
PER_ROW = "Your function works only when `X` is square. Is there a weight for each row, or column?"
THREE = "Your function works only for three columns. Take their number from the shape of `X`."


def descend(gradient: Gradient, X: Matrix, y: Vector, eta: float, steps: int, w: Vector) -> Pair:
    b = 0.0
    for _ in range(steps):
        dw, db = gradient(X, y, w, b)
        w, b = w - eta * dw, b - eta * db
    return w, b


def right_only_for_columns(calls: list[Call], k: int) -> bool:
    fitting = [call for call in calls if call.args[0].shape[1] == k]
    others = [call for call in calls if call.args[0].shape[1] != k]
    return bool(fitting) and not any(c.faults for c in fitting) and all(c.faults for c in others)


def right_only_for_three_columns(calls: list[Call]) -> bool:
    return right_only_for_columns(calls, 3)


def falls_short_with_tiny_steps(calls: list[Call], fit: Callable[..., Pair]) -> bool:
    """Whether a few ordinary steps go right, while tiny ones end where fewer would."""
    if any(call.faults for call in calls if call.args[3] <= 3):
        return False
    tiny = [call for call in calls if call.args[2] < 1e-6]
    return bool(tiny) and all(
        any(
            np.allclose(np.hstack(call.got), np.hstack(fit(*call.args[:3], fewer)), atol=0)
            for fewer in range(call.args[3])
        )
        for call in tiny
    )


# standardize

BY_ROW = "You average along each row, mixing one flower's measurements. Which `axis` runs down?"
WHOLE = "You take one mean and one deviation for the whole table. Each column needs its own."


def has_a_mean_for_each_row(calls: list[Call]) -> bool:
    """Without `keepdims`, means by row fit a square table alone, and raise on any other."""
    returned = [call for call in calls if not call.error]
    return bool(returned) and all(
        np.allclose(np.ravel(call.got[1]), call.args[0].mean(axis=1)) for call in returned
    )


def has_one_mean(calls: list[Call]) -> bool:
    return all(np.allclose(call.got[1], call.args[0].mean()) for call in calls)


@mistake(standardize, BY_ROW, spotted_by=has_a_mean_for_each_row)
def by_row(X: Matrix) -> Standardized:
    Z, means, deviations = standardize(X.T)
    return Z.T, means, deviations


@mistake(standardize, WHOLE, spotted_by=has_one_mean)
def whole_array(X: Matrix) -> tuple[Matrix, float, float]:
    return (X - X.mean()) / X.std(ddof=1), X.mean(), X.std(ddof=1)


@mistake(standardize, "Your deviations divide by n, as NumPy's do by default. Look up `ddof`.")
def divides_by_n(X: Matrix) -> Standardized:
    return (X - X.mean(axis=0)) / X.std(axis=0), X.mean(axis=0), X.std(axis=0)


@mistake(standardize, "You divide by the variance. How does a deviation differ from it?")
def variance(X: Matrix) -> Standardized:
    _, means, deviations = standardize(X)
    return (X - means) / deviations**2, means, deviations**2


@mistake(standardize, "Only the means get divided. Python divides before it subtracts.")
def brackets_lost(X: Matrix) -> Standardized:
    _, means, deviations = standardize(X)
    return X - means / deviations, means, deviations


@mistake(standardize, "`Z` is right, but there are three things to return. See the docstring.")
def only_the_table(X: Matrix) -> Matrix:
    return standardize(X)[0]


# predict

NOT_SUMMED = "You return a table of products. Each row's products must add up to one prediction."


@mistake(predict, NOT_SUMMED)
def not_summed(X: Matrix, w: Vector, b: float) -> Matrix:
    return X * w + b


@mistake(predict, "Every prediction is off by the same amount. Where is `b`?")
def b_left_out(X: Matrix, w: Vector, b: float) -> Vector:
    return X @ w


@mistake(predict, "You add `b` once for each column. A prediction holds it only once.")
def b_in_every_term(X: Matrix, w: Vector, b: float) -> Vector:
    return (X * w + b).sum(axis=1)


@mistake(predict, "You add up the whole table into one number. Each row needs a sum of its own.")
def one_total(X: Matrix, w: Vector, b: float) -> float:
    return float((X * w).sum() + b)


@mistake(predict, "You add down the columns. A prediction adds along one flower's row.")
def summed_by_column(X: Matrix, w: Vector, b: float) -> Vector:
    return (X * w).sum(axis=0) + b


@mistake(predict, THREE, spotted_by=right_only_for_three_columns)
def three_terms(X: Matrix, w: Vector, b: float) -> Vector:
    return w[0] * X[:, 0] + w[1] * X[:, 1] + w[2] * X[:, 2] + b


# cost_gradient


@mistake(cost_gradient, "This is the gradient of the sum. The cost is now a mean over the rows.")
def the_sum(X: Matrix, y: Vector, w: Vector, b: float) -> Pair:
    dw, db = cost_gradient(X, y, w, b)
    return dw * len(y), db * len(y)


@mistake(
    cost_gradient, "Your slopes are half the size. This cost has no ½ to cancel the square's 2."
)
def factor_two(X: Matrix, y: Vector, w: Vector, b: float) -> Pair:
    dw, db = cost_gradient(X, y, w, b)
    return dw / 2, db / 2


@mistake(cost_gradient, "Your signs are flipped. Which is subtracted from which in an error?")
def sign(X: Matrix, y: Vector, w: Vector, b: float) -> Pair:
    dw, db = cost_gradient(X, y, w, b)
    return -dw, -db


@mistake(cost_gradient, "You divide by the number of columns. What does n count?")
def divides_by_columns(X: Matrix, y: Vector, w: Vector, b: float) -> Pair:
    dw, db = cost_gradient(X, y, w, b)
    return dw * len(y) / len(w), db * len(y) / len(w)


@mistake(
    cost_gradient, "`dw` is right, but `db` has a value for each row. It should be one number."
)
def db_not_summed(X: Matrix, y: Vector, w: Vector, b: float) -> tuple[Vector, Vector]:
    return cost_gradient(X, y, w, b)[0], 2 * (predict(X, w, b) - y) / len(y)


@mistake(cost_gradient, "`dw` is right, but `db` is a sum. It is a mean over the rows too.")
def db_summed(X: Matrix, y: Vector, w: Vector, b: float) -> Pair:
    dw, db = cost_gradient(X, y, w, b)
    return dw, db * len(y)


@mistake(cost_gradient, "Your errors come from predictions that leave out `b`.")
def errors_without_b(X: Matrix, y: Vector, w: Vector, b: float) -> Pair:
    return cost_gradient(X, y, w, 0.0)


# fit_linear


@mistake(fit_linear, B_STUCK)
def b_never_updated(X: Matrix, y: Vector, eta: float, steps: int) -> Pair:
    w = np.zeros(X.shape[1])
    for _ in range(steps):
        w = w - eta * cost_gradient(X, y, w, 0.0)[0]
    return w, 0.0


@mistake(fit_linear, UPHILL)
def uphill(X: Matrix, y: Vector, eta: float, steps: int) -> Pair:
    return fit_linear(X, y, -eta, steps)


@mistake(fit_linear, B_LATE)
def b_from_new_w(X: Matrix, y: Vector, eta: float, steps: int) -> Pair:
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(steps):
        w = w - eta * cost_gradient(X, y, w, b)[0]
        b = b - eta * cost_gradient(X, y, w, b)[1]
    return w, b


@mistake(fit_linear, STALE)
def gradient_computed_once(X: Matrix, y: Vector, eta: float, steps: int) -> Pair:
    return fit_linear(X, y, eta * steps, 1)


@mistake(fit_linear, TOO_FEW)
def one_step_short(X: Matrix, y: Vector, eta: float, steps: int) -> Pair:
    return fit_linear(X, y, eta, steps - 1)


@mistake(fit_linear, TOO_MANY)
def one_step_over(X: Matrix, y: Vector, eta: float, steps: int) -> Pair:
    return fit_linear(X, y, eta, steps + 1)


@mistake(fit_linear, ONE_STEP)
def restarts_each_step(X: Matrix, y: Vector, eta: float, steps: int) -> Pair:
    return fit_linear(X, y, eta, min(steps, 1))


@mistake(fit_linear, ONE_STEP)
def returns_in_the_loop(X: Matrix, y: Vector, eta: float, steps: int) -> Pair | None:
    return fit_linear(X, y, eta, 1) if steps else None


@mistake(fit_linear, "You standardize inside the fit. Descend on `X` just as it is given.")
def standardizes(X: Matrix, y: Vector, eta: float, steps: int) -> Pair:
    return fit_linear(standardize(X)[0], y, eta, steps)


@mistake(
    fit_linear, "This is the best fit. The question asks where descent is after `steps` steps."
)
def closed_form(X: Matrix, y: Vector, eta: float, steps: int) -> Pair:
    solution = np.linalg.lstsq(np.c_[X, np.ones(len(X))], y, rcond=None)[0]
    return solution[:-1].astype(float), float(solution[-1])


def stops_when_settled(calls: list[Call]) -> bool:
    return falls_short_with_tiny_steps(calls, fit_linear)


@mistake(fit_linear, EARLY, spotted_by=stops_when_settled)
def stops_early(X: Matrix, y: Vector, eta: float, steps: int) -> Pair:
    return fit_linear(X, y, eta, steps if eta > 1e-6 else min(steps, 1))


@mistake(fit_linear, PER_ROW)
def a_weight_per_row(X: Matrix, y: Vector, eta: float, steps: int) -> Pair:
    return descend(cost_gradient, X, y, eta, steps, np.zeros(len(X)))


@mistake(fit_linear, THREE, spotted_by=right_only_for_three_columns)
def three_weights(X: Matrix, y: Vector, eta: float, steps: int) -> Pair:
    return descend(cost_gradient, X, y, eta, steps, np.zeros(3))


# fit_minibatch

Batches = Sequence[Integers]


def descend_scaled(X: Matrix, y: Vector, etas: list[float], batches: Batches) -> Pair:
    w, b = np.zeros(X.shape[1]), 0.0
    for eta, rows in zip(etas, batches):
        dw, db = cost_gradient(X[rows], y[rows], w, b)
        w, b = w - eta * dw, b - eta * db
    return w, b


@mistake(fit_minibatch, "Every step uses all the rows. It should see only those in its batch.")
def all_rows(X: Matrix, y: Vector, eta: float, batches: Batches) -> Pair:
    return fit_linear(X, y, eta, len(batches))


@mistake(fit_minibatch, "You divide by the whole table's length. A step averages over its batch.")
def divides_by_all_rows(X: Matrix, y: Vector, eta: float, batches: Batches) -> Pair:
    return descend_scaled(X, y, [eta * len(rows) / len(y) for rows in batches], batches)


@mistake(fit_minibatch, "You add up the slopes of a batch's rows. A step uses their mean.")
def batch_summed(X: Matrix, y: Vector, eta: float, batches: Batches) -> Pair:
    return descend_scaled(X, y, [eta * len(rows) for rows in batches], batches)


@mistake(fit_minibatch, "You take a step for every row. A whole batch makes one step.")
def a_step_per_row(X: Matrix, y: Vector, eta: float, batches: Batches) -> Pair:
    return fit_minibatch(X, y, eta, np.concatenate(batches).reshape(-1, 1))


@mistake(
    fit_minibatch, "Only the last batch counts. Each step must start where the last one ended."
)
def restarts(X: Matrix, y: Vector, eta: float, batches: Batches) -> Pair:
    return fit_minibatch(X, y, eta, batches[-1:])


@mistake(fit_minibatch, "Only the first batch counts. Is `return` inside the loop?")
def first_batch_only(X: Matrix, y: Vector, eta: float, batches: Batches) -> Pair:
    return fit_minibatch(X, y, eta, batches[:1])


@mistake(fit_minibatch, UPHILL)
def batches_uphill(X: Matrix, y: Vector, eta: float, batches: Batches) -> Pair:
    return fit_minibatch(X, y, -eta, batches)


@mistake(fit_minibatch, "You divide by the first batch's size. Batches may differ in size.")
def one_batch_size(X: Matrix, y: Vector, eta: float, batches: Batches) -> Pair:
    return descend_scaled(X, y, [eta * len(rows) / len(batches[0]) for rows in batches], batches)


@mistake(fit_minibatch, "A row that is listed twice in a batch counts only once in your step.")
def repeats_dropped(X: Matrix, y: Vector, eta: float, batches: Batches) -> Pair:
    return fit_minibatch(X, y, eta, [np.unique(rows) for rows in batches])
