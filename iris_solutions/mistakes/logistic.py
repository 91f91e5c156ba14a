"""Known mistakes in assignment 8."""

import math
from collections.abc import Callable

import numpy as np

from iris_solutions.arrays import Matrix, Vector
from iris_solutions.logistic import (
    accuracy,
    draw_classes_and_line,
    fit_logistic,
    log_loss,
    log_loss_gradient,
    plot_decision_boundary,
    sigmoid,
)
from iris_solutions.mistakes.multiple import (
    B_LATE,
    B_STUCK,
    EARLY,
    ONE_STEP,
    PER_ROW,
    STALE,
    TOO_FEW,
    TOO_MANY,
    UPHILL,
    Pair,
    descend,
    falls_short_with_tiny_steps,
    right_only_for_columns,
)
from iris_solutions.multiple import cost_gradient, fit_linear, predict
from iriskit import Call, mistake

# sigmoid

NAN = "A large score gives `nan`, as `inf / inf` and `0 * inf` do. Where does your `inf` go?"
OVERFLOWS = "`math.exp` raises on a large number, where `np.exp` gives `inf` and carries on."
ONE_NUMBER = "Your code handles one number, but `z` is a whole array. An `if` cannot test them all."


def raises_only_far_out(calls: list[Call]) -> bool:
    wrong = [call for call in calls if call.faults]
    return all(call.error == "OverflowError" and abs(call.args[0]).max() > 700 for call in wrong)


def is_nan_only_far_out(calls: list[Call]) -> bool:
    return all(np.isnan(c.got).any() and abs(c.args[0]).max() > 700 for c in calls if c.faults)


@mistake(sigmoid, "Your curve falls from 1 to 0, and should rise. Check the sign in the exponent.")
def sign(z: Vector) -> Vector:
    return sigmoid(-z)


@mistake(sigmoid, NAN, spotted_by=is_nan_only_far_out)
def nan_when_large(z: Vector) -> Vector:
    return np.exp(z) / (1 + np.exp(z))


@mistake(sigmoid, "Your results exceed 1. Python divides before it adds: check your brackets.")
def brackets_lost(z: Vector) -> Vector:
    return 1 / 1 + np.exp(-z)


@mistake(sigmoid, OVERFLOWS, spotted_by=raises_only_far_out)
def overflow_error(z: Vector) -> list[float]:
    return [1 / (1 + math.exp(-score)) for score in z]


def has_a_base_near_e(calls: list[Call]) -> bool:
    z, p = np.hstack([[call.args[0], call.got] for call in calls])
    ordinary = (z != 0) & (np.abs(z) < 5)
    bases = (1 / p[ordinary] - 1) ** (-1 / z[ordinary])
    return bool(np.ptp(bases) < 1e-9 < abs(bases[0] - math.e) < 0.02)


@mistake(sigmoid, "Your e has too few digits. `np.exp` has them all.", spotted_by=has_a_base_near_e)
def short_e(z: Vector) -> Vector:
    return sigmoid(z * math.log(2.718))


@mistake(sigmoid, "You cut the scores off at ±10, where the curve has not yet reached 0 and 1.")
def clipped_at_ten(z: Vector) -> Vector:
    return sigmoid(z.clip(-10, 10))


@mistake(sigmoid, ONE_NUMBER)
def takes_one_number(z: Vector) -> Vector:
    return 1 / (1 + np.exp(-z)) if z >= 0 else np.exp(z) / (1 + np.exp(z))


# log_loss

LOG_OF_ZERO = (
    "With a large score the probability rounds to exactly 0 or 1, and you take the logarithm of 0. "
    "Keep it away from both ends."
)
COARSE = "Your guard against log(0) is large enough to change ordinary results. Make it smaller."
ONE_CLASS = "Only the rows of one class add to your loss. The formula has a term for each label."


def probabilities(X: Matrix, w: Vector, b: float) -> Vector:
    return np.clip(sigmoid(predict(X, w, b)), 1e-15, 1 - 1e-15)


def is_far_out(call: Call) -> bool:
    X, _, w, b = call.args
    return bool(np.abs(predict(X, w, b)).max() > 10)


def fails_only_far_out(calls: list[Call]) -> bool:
    """NumPy's log(0) is infinite, and `math.log(0)` raises."""
    wrong = [call for call in calls if call.faults]
    return all(
        is_far_out(c) and (c.faults == ["infinite"] or c.error == "ValueError") for c in wrong
    )


def matches_nearby(calls: list[Call], wrong: Callable[..., float]) -> bool:
    """Whether the results are `wrong`'s, however the answer guards against log(0), if at all."""
    nearby = [call for call in calls if not is_far_out(call)]
    return all(np.isclose(call.got, wrong(*call.args), rtol=1e-4, atol=1e-7) for call in nearby)


def is_negative(calls: list[Call]) -> bool:
    return matches_nearby(calls, negative)


def counts_one_class(calls: list[Call]) -> bool:
    return matches_nearby(calls, only_ones) or matches_nearby(calls, only_zeros)


def has_minus_on_one_term(calls: list[Call]) -> bool:
    return matches_nearby(calls, minus_on_one_term)


def is_the_total(calls: list[Call]) -> bool:
    return matches_nearby(calls, total_loss)


@mistake(
    log_loss, "Your loss is negative. A probability's logarithm is below 0.", spotted_by=is_negative
)
def negative(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return -log_loss(X, y, w, b)


@mistake(log_loss, ONE_CLASS, spotted_by=counts_one_class)
def only_ones(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return float(-np.mean(y * np.log(probabilities(X, w, b))))


@mistake(log_loss, ONE_CLASS)
def only_zeros(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return float(-np.mean((1 - y) * np.log(1 - probabilities(X, w, b))))


@mistake(log_loss, LOG_OF_ZERO, spotted_by=fails_only_far_out)
def log_of_zero(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    p = sigmoid(predict(X, w, b))
    return float(-np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)))


@mistake(
    log_loss,
    "Your minus sign reaches only the first term. Check your brackets.",
    spotted_by=has_minus_on_one_term,
)
def minus_on_one_term(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    p = probabilities(X, w, b)
    return float(np.mean(-y * np.log(p) + (1 - y) * np.log(1 - p)))


@mistake(
    log_loss, "You add up the rows' losses. The log loss is their mean.", spotted_by=is_the_total
)
def total_loss(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return log_loss(X, y, w, b) * len(y)


@mistake(log_loss, "You charge each row for the other label. Which label is `p` the chance of?")
def labels_swapped(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return log_loss(X, 1 - y, w, b)


def guarded_losses(X: Matrix, y: Vector, w: Vector, b: float, guard: float) -> list[float]:
    """The loss with `guard` added inside the logarithm, and with the probabilities clipped."""
    chances = sigmoid((2 * y - 1) * predict(X, w, b))
    return [float(-np.log(p).mean()) for p in (chances + guard, chances.clip(guard, 1 - guard))]


def has_a_coarse_guard(calls: list[Call]) -> bool:
    nearby = [call for call in calls if not is_far_out(call)]
    got = np.array([[call.got] for call in nearby])
    for guard in (1e-7, 1e-6, 1e-5, 1e-4, 1e-3, 1e-2):
        losses = [guarded_losses(X, y, w, b, guard) for X, y, w, b in (c.args for c in nearby)]
        if np.isclose(got, losses, rtol=1e-9, atol=1e-12).all(axis=0).any():
            return True
    return False


@mistake(log_loss, COARSE, spotted_by=has_a_coarse_guard)
def coarse_guard(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return guarded_losses(X, y, w, b, 1e-3)[0]


@mistake(log_loss, "Your logarithm has base 10. The log loss uses the natural one.")
def base_ten(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return float(log_loss(X, y, w, b) / np.log(10))


@mistake(log_loss, "Your logarithm has base 2. The log loss uses the natural one.")
def base_two(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return float(log_loss(X, y, w, b) / np.log(2))


# log_loss_gradient

NO_SIGMOID = "You compare the labels with raw scores. What turns a score into a probability?"


@mistake(log_loss_gradient, NO_SIGMOID)
def no_sigmoid(X: Matrix, y: Vector, w: Vector, b: float) -> Pair:
    dw, db = cost_gradient(X, y, w, b)
    return dw / 2, db / 2


@mistake(log_loss_gradient, NO_SIGMOID)
def squared_error_gradient(X: Matrix, y: Vector, w: Vector, b: float) -> Pair:
    return cost_gradient(X, y, w, b)


@mistake(log_loss_gradient, "This is the gradient of the summed loss. The log loss is a mean.")
def the_sum(X: Matrix, y: Vector, w: Vector, b: float) -> Pair:
    dw, db = log_loss_gradient(X, y, w, b)
    return dw * len(y), db * len(y)


@mistake(log_loss_gradient, "Your slopes are doubled. The 2 came from a square, and here is none.")
def factor_two(X: Matrix, y: Vector, w: Vector, b: float) -> Pair:
    dw, db = log_loss_gradient(X, y, w, b)
    return 2 * dw, 2 * db


@mistake(log_loss_gradient, "Your signs are flipped. Which is subtracted from which in an error?")
def errors_reversed(X: Matrix, y: Vector, w: Vector, b: float) -> Pair:
    dw, db = log_loss_gradient(X, y, w, b)
    return -dw, -db


@mistake(log_loss_gradient, "Your probabilities come from scores that leave out `b`.")
def scores_without_b(X: Matrix, y: Vector, w: Vector, b: float) -> Pair:
    return log_loss_gradient(X, y, w, 0.0)


@mistake(log_loss_gradient, "You round each probability to 0 or 1. The errors need it as it is.")
def calls_for_probabilities(X: Matrix, y: Vector, w: Vector, b: float) -> Pair:
    errors = (predict(X, w, b) > 0) - y
    return errors @ X / len(y), float(errors.mean())


# fit_logistic

TWO = "Your function works only for two columns. Take their number from the shape of `X`."


def right_only_for_two_columns(calls: list[Call]) -> bool:
    return right_only_for_columns(calls, 2)


@mistake(fit_logistic, UPHILL)
def uphill(X: Matrix, y: Vector, eta: float, steps: int) -> Pair:
    return fit_logistic(X, y, -eta, steps)


@mistake(fit_logistic, "You descend the squared error, as in assignment 7. Which gradient is due?")
def fits_a_line(X: Matrix, y: Vector, eta: float, steps: int) -> Pair:
    return fit_linear(X, y, eta, steps)


@mistake(fit_logistic, B_STUCK)
def b_never_updated(X: Matrix, y: Vector, eta: float, steps: int) -> Pair:
    w = np.zeros(X.shape[1])
    for _ in range(steps):
        w = w - eta * log_loss_gradient(X, y, w, 0.0)[0]
    return w, 0.0


@mistake(fit_logistic, B_LATE)
def b_from_new_w(X: Matrix, y: Vector, eta: float, steps: int) -> Pair:
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(steps):
        w = w - eta * log_loss_gradient(X, y, w, b)[0]
        b = b - eta * log_loss_gradient(X, y, w, b)[1]
    return w, b


@mistake(fit_logistic, STALE)
def gradient_computed_once(X: Matrix, y: Vector, eta: float, steps: int) -> Pair:
    return fit_logistic(X, y, eta * steps, 1)


@mistake(fit_logistic, TOO_FEW)
def one_step_short(X: Matrix, y: Vector, eta: float, steps: int) -> Pair:
    return fit_logistic(X, y, eta, steps - 1)


@mistake(fit_logistic, TOO_MANY)
def one_step_over(X: Matrix, y: Vector, eta: float, steps: int) -> Pair:
    return fit_logistic(X, y, eta, steps + 1)


@mistake(fit_logistic, ONE_STEP)
def restarts_each_step(X: Matrix, y: Vector, eta: float, steps: int) -> Pair:
    return fit_logistic(X, y, eta, min(steps, 1))


@mistake(fit_logistic, ONE_STEP)
def returns_in_the_loop(X: Matrix, y: Vector, eta: float, steps: int) -> Pair | None:
    return fit_logistic(X, y, eta, 1) if steps else None


def stops_when_settled(calls: list[Call]) -> bool:
    return falls_short_with_tiny_steps(calls, fit_logistic)


@mistake(fit_logistic, EARLY, spotted_by=stops_when_settled)
def stops_early(X: Matrix, y: Vector, eta: float, steps: int) -> Pair:
    return fit_logistic(X, y, eta, steps if eta > 1e-6 else min(steps, 1))


@mistake(fit_logistic, PER_ROW)
def a_weight_per_row(X: Matrix, y: Vector, eta: float, steps: int) -> Pair:
    return descend(log_loss_gradient, X, y, eta, steps, np.zeros(len(X)))


@mistake(fit_logistic, TWO, spotted_by=right_only_for_two_columns)
def two_weights(X: Matrix, y: Vector, eta: float, steps: int) -> Pair:
    return descend(log_loss_gradient, X, y, eta, steps, np.zeros(2))


# accuracy


@mistake(accuracy, "You cut the score at 0.5. Which score has a probability of 0.5?")
def cuts_the_score(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return accuracy(X, y, w, b - 0.5)


@mistake(accuracy, "You return a percentage. A share runs from 0 to 1.")
def per_cent(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return 100 * accuracy(X, y, w, b)


@mistake(accuracy, "You return how many rows are right. What share of all the rows is that?")
def count(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return accuracy(X, y, w, b) * len(y)


@mistake(accuracy, "This is the share classified wrongly. Check which way each comparison goes.")
def error_rate(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return 1 - accuracy(X, y, w, b)


@mistake(accuracy, "This is the share called virginica. Compare each call with the row's label.")
def ignores_the_labels(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return float(np.mean(predict(X, w, b) > 0))


@mistake(accuracy, "You call every row virginica. A probability is always above 0: cut elsewhere.")
def cuts_the_probability_at_zero(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return float(y.mean())


def scores_virginica_alone(calls: list[Call]) -> bool:
    mixed = [call for call in calls if call.args[1].any()]
    return all(np.isclose(call.got, only_virginica(*call.args)) for call in mixed)


@mistake(
    accuracy,
    "You score only the virginica rows. A versicolor called versicolor is right too.",
    spotted_by=scores_virginica_alone,
)
def only_virginica(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return float(np.sum(y * (predict(X, w, b) > 0)) / y.sum())


@mistake(accuracy, "Your scores leave out `b`.")
def accuracy_without_b(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return accuracy(X, y, w, 0.0)


# plot_decision_boundary

MINUS = "A sign is wrong in your line. Each term changes sign when it crosses the equals sign."


@mistake(plot_decision_boundary, MINUS)
def minus_lost(X: Matrix, y: Vector, w: Vector, b: float) -> None:
    draw_classes_and_line(X, y, w[0] / w[1], b / w[1])


@mistake(plot_decision_boundary, MINUS)
def minus_lost_on_b(X: Matrix, y: Vector, w: Vector, b: float) -> None:
    draw_classes_and_line(X, y, -w[0] / w[1], b / w[1])


@mistake(plot_decision_boundary, MINUS)
def minus_lost_on_the_slope(X: Matrix, y: Vector, w: Vector, b: float) -> None:
    draw_classes_and_line(X, y, w[0] / w[1], -b / w[1])


@mistake(plot_decision_boundary, "Your line has the right slope, but goes through (0, 0). Use `b`.")
def b_left_out(X: Matrix, y: Vector, w: Vector, b: float) -> None:
    draw_classes_and_line(X, y, -w[0] / w[1], 0.0)


@mistake(plot_decision_boundary, "You draw where the score is 0.5, not where the probability is.")
def score_of_a_half(X: Matrix, y: Vector, w: Vector, b: float) -> None:
    plot_decision_boundary(X, y, w, b - 0.5)


@mistake(plot_decision_boundary, "Your weights are swapped. Which multiplies the feature across?")
def weights_swapped(X: Matrix, y: Vector, w: Vector, b: float) -> None:
    plot_decision_boundary(X, y, w[::-1], b)


@mistake(plot_decision_boundary, "Both classes have one colour. Draw each label's rows in its own.")
def one_colour(X: Matrix, y: Vector, w: Vector, b: float) -> None:
    plot_decision_boundary(X, np.zeros(len(y)), w, b)
