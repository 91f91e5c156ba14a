"""The reference arrives at the figures of assignment 8."""

import numpy as np
import pytest

from iris_solutions import accuracy, fit_logistic, log_loss, log_loss_gradient, standardize
from iris_solutions.samples.logistic import petals


def test_descent_finds_the_best_classifier_of_all_100_flowers():
    X, y = petals(every=1)
    Z = standardize(X)[0]
    w, b = fit_logistic(Z, y, 2.0, 4000)
    assert np.hstack(log_loss_gradient(Z, y, w, b)) == pytest.approx([0, 0, 0], abs=1e-9)
    assert log_loss(Z, y, w, b) == pytest.approx(0.102818, abs=5e-7)
    assert accuracy(Z, y, w, b) == 0.94
