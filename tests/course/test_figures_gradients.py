"""The reference arrives at the figures that 05_gradients quotes and prints."""

from functools import partial

import numpy as np
import pytest

from iris_solutions import (
    best_fit,
    cost,
    directional_change,
    grad_c,
    grad_m,
    numeric_gradient,
    steepest_and_level,
)
from iris_solutions.samples import column

ROWS = [0, 3, 4, 5, *range(7, 13), 14, 16, 22, 24, 27, 28, 29, 31, *range(33, 50)]
TRAINING = column("petal_length", "versicolor")[ROWS], column("sepal_length", "versicolor")[ROWS]
GRADIENT = np.array([163.09, 38.42])
flower_cost = partial(cost, *TRAINING)


def test_the_costs_of_the_line_and_its_two_nudges():
    costs = flower_cost(0.9, 2.6), flower_cost(0.9, 2.61), flower_cost(0.91, 2.6)
    assert costs == pytest.approx((14.5115, 14.8992, 16.204895), abs=5e-7)


def test_calculus_and_measurement_give_the_same_gradient():
    assert (grad_m(*TRAINING, 0.9, 2.6), grad_c(*TRAINING, 0.9, 2.6)) == pytest.approx(GRADIENT)
    assert numeric_gradient(flower_cost, 0.9, 2.6, 0.01) == pytest.approx(GRADIENT)


def test_the_gradient_vanishes_at_the_best_line():
    best = best_fit(*TRAINING)
    assert best == pytest.approx((0.790594, 2.510336), abs=5e-7)
    assert (grad_m(*TRAINING, *best), grad_c(*TRAINING, *best)) == pytest.approx((0, 0), abs=1e-9)


def test_the_cost_rises_at_the_gradients_length_uphill_and_not_at_all_on_the_level():
    changes = [directional_change(flower_cost, 0.9, 2.6, *v) for v in steepest_and_level(GRADIENT)]
    assert changes == pytest.approx([np.linalg.norm(GRADIENT), 0], abs=1e-9)
