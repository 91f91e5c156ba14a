"""Assignment 8 accepts every guard against overflow and log(0) that its text allows."""

import numpy as np
import pytest

from iris_solutions import sigmoid
from tests.course import lessons


def faults(name, function):
    return lessons.faults(lessons.questions("08_logistic")[name], function)


@pytest.mark.parametrize("limit", [20, 500, np.inf])
def test_a_sigmoid_may_clip_its_scores(limit):
    assert faults("sigmoid", lambda z: 1 / (1 + np.exp(-np.clip(z, -limit, limit)))) == []


@pytest.mark.parametrize("guard", [1e-15, 1e-12, 1e-8])
@pytest.mark.parametrize(
    "guarded", [np.add, lambda p, guard: np.clip(p, guard, 1 - guard)], ids=["added", "clipped"]
)
def test_a_log_loss_may_use_any_tiny_guard(guarded, guard):
    def log_loss(X, y, w, b):
        p = sigmoid(X @ w + b)
        return -np.mean(np.log(guarded(np.where(y == 1, p, 1 - p), guard)))

    assert faults("log_loss", log_loss) == []
