"""The reference arrives at the figures of assignment 7."""

import numpy as np
import pytest

from iris_solutions import fit_linear, predict, standardize
from iris_solutions.samples.multiple import petal_widths

X, y = petal_widths(every=1)
Z, means, deviations = standardize(X)


def test_descent_finds_the_least_squares_model_of_petal_width():
    w, b = fit_linear(Z, y, 0.1, 2000)
    assert w / deviations == pytest.approx([-0.210271, 0.228777, 0.526088], abs=5e-7)
    assert b - w / deviations @ means == pytest.approx(-0.248724, abs=5e-7)


@pytest.mark.parametrize(
    ("features", "stable", "unstable"),
    [(X, 0.01645, 0.01655), (Z, 0.49985, 0.49995)],
    ids=["raw: 0.0165", "standardized: 0.4999"],
)
def test_descent_diverges_just_above_the_largest_stable_eta(features, stable, unstable):
    def cost(eta, steps):
        return np.mean((predict(features, *fit_linear(features, y, eta, steps)) - y) ** 2)

    assert cost(stable, 2000) < cost(stable, 1000)
    assert cost(unstable, 2000) > cost(unstable, 1000)
