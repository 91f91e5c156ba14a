"""The reference gives the cost lesson's figures, and keeps its digits on hard data."""

import numpy as np
import pytest

import iris_solutions as reference
from iris_solutions.mistakes.costs import uses_the_notebooks_data
from iris_solutions.samples import column

TRAINING_ROWS = [0, 3, 4, 5, *range(7, 13), 14, 16, 22, 24, 27, 28, 29, 31, *range(33, 50)]
PETALS = column("petal_length", "versicolor")[TRAINING_ROWS]
SEPALS = column("sepal_length", "versicolor")[TRAINING_ROWS]


def six_places(value):
    return pytest.approx(value, abs=5e-7)


@pytest.mark.parametrize(
    ("species", "line", "r_squared"),
    [("", (0.416419, -0.366514), 0.926901), ("setosa", (0.189262, -0.033080), 0.093825)],
)
def test_petal_width_on_petal_length(species, line, r_squared):
    x, y = column("petal_length", species), column("petal_width", species)
    m, c = reference.best_fit(x, y)
    assert (m, c) == six_places(line)
    assert reference.r_squared(x, y, m, c) == six_places(r_squared)


@pytest.mark.parametrize(
    ("m", "c", "cost"), [(0.9, 2.6, 14.5115), (0.9, 2.61, 14.8992), (0.91, 2.6, 16.204895)]
)
def test_costs_on_the_training_rows(m, c, cost):
    assert reference.cost(PETALS, SEPALS, m, c) == six_places(cost)


def test_the_best_line_of_the_training_rows():
    assert reference.best_fit(PETALS, SEPALS) == six_places((0.790594, 2.510336))


def test_the_mistake_of_using_the_notebooks_data_stands_for_the_training_rows():
    mistaken = uses_the_notebooks_data(np.zeros(1), np.zeros(1), -0.5, 2.0)
    assert mistaken == pytest.approx(reference.cost(PETALS, SEPALS, -0.5, 2.0))


def test_the_best_line_keeps_its_digits_far_from_the_origin():
    x, y = 1e9 + np.array([1.0, 2.0, 3.0]), np.array([2.0, 9.0, 4.0])
    m, c = reference.best_fit(x, y)
    assert (m, c) == pytest.approx((1, 3 - 1e9), rel=1e-14)
    assert reference.r_squared(x, y, m, c) == pytest.approx(1 / 13, rel=1e-12)
