"""The reference arrives at the figures that 06_descent quotes and prints."""

import pytest

from iris_solutions import best_fit, gradient_descent, largest_stable_eta
from iris_solutions.samples import column

SETOSA = column("petal_length", "setosa"), column("petal_width", "setosa")


def test_a_tight_tolerance_finds_the_best_line_to_six_places():
    m, c, steps, status = gradient_descent(*SETOSA, 1.0, 1.0, 0.0001, 1e-11, 200_000)
    assert (round(m, 6), round(c, 6), status) == (0.189262, -0.033080, "converged")
    assert (m, c) == pytest.approx(best_fit(*SETOSA), abs=5e-7)
    assert steps == pytest.approx(160_000, rel=0.01)


def test_a_loose_tolerance_converges_on_a_slope_of_the_wrong_sign():
    m, _, steps, status = gradient_descent(*SETOSA, 1.0, 1.0, 0.0001, 1e-4, 200_000)
    assert (round(m, 4), steps, status) == (-0.0288, 181, "converged")


def test_waiting_for_no_change_at_all_takes_about_312_000_steps():
    _, _, steps, status = gradient_descent(*SETOSA, 1.0, 1.0, 0.0001, 0.0, 400_000)
    assert status == "converged"
    assert steps == pytest.approx(312_000, rel=0.01)


@pytest.mark.parametrize(
    ("species", "limit"), [("setosa", 0.006322), ("versicolor", 0.001033), ("", 0.000369)]
)
def test_descent_diverges_just_above_the_largest_stable_eta(species, limit):
    x, y = column("petal_length", species), column("petal_width", species)
    eta = largest_stable_eta(x)
    assert round(eta, 6) == limit
    assert gradient_descent(x, y, 1.0, 1.0, 1.01 * eta, 1e-6, 20_000)[3] == "diverged"
    assert gradient_descent(x, y, 1.0, 1.0, 0.99 * eta, 1e-6, 20_000)[3] == "converged"
