"""The reference gives the statistics lesson's figures, and keeps its digits on hard data."""

import numpy as np
import pytest

import iris_solutions as reference
from iris_solutions.samples import column


def six_places(value):
    return pytest.approx(value, abs=5e-7)


@pytest.mark.parametrize(
    ("measurement", "species", "mean", "deviation"),
    [
        ("petal_length", "setosa", 1.464, 0.173511),
        ("petal_length", "versicolor", 4.26, 0.469911),
        ("petal_length", "virginica", 5.552, 0.551895),
        ("sepal_length", "virginica", 6.588, 0.635880),
    ],
)
def test_means_and_deviations(measurement, species, mean, deviation):
    values = column(measurement, species)
    assert reference.mean(values) == six_places(mean)
    assert reference.standard_deviation(values) == six_places(deviation)


def test_only_measurements_of_the_same_flowers_are_correlated():
    same = column("petal_length", "versicolor"), column("sepal_length", "versicolor")
    unrelated = column("petal_width", "versicolor"), column("petal_width", "virginica")
    assert reference.correlation(*same) == six_places(0.754049)
    assert reference.correlation(*unrelated) == six_places(0.009845)


def test_the_chance_of_a_virginica_sepal_over_8_cm():
    sepals = column("sepal_length", "virginica")
    assert reference.tail_probability(sepals, 8.0) == six_places(0.013191)


def test_the_curve_scale_for_24_buckets_of_virginica_sepals():
    sepals = column("sepal_length", "virginica")
    centers, _ = reference.histogram(sepals, 24)
    assert len(sepals) * (centers[1] - centers[0]) == pytest.approx(6.5217, abs=5e-5)


def test_values_that_differ_only_in_their_ninth_digit_keep_their_spread():
    steps = np.array([0, *[-1, 1] * 500])
    values = 10_000_000.2 + steps / 10
    assert reference.mean(values) == pytest.approx(10_000_000.2, rel=1e-14)
    # Storing the values as doubles already moves each by up to a hundred-millionth of the spread.
    assert reference.standard_deviation(values) == pytest.approx(0.1, rel=1e-7)
    assert reference.correlation(values, -steps) == pytest.approx(-1, rel=1e-12)


def test_a_probability_ten_deviations_out_is_not_rounded_to_zero():
    expected = pytest.approx(7.619853e-24, rel=1e-6, abs=0)
    assert reference.normal_cdf(-10.0, 0.0, 1.0) == expected
    assert reference.tail_probability(np.array([-1.0, 0.0, 1.0]), 10.0) == expected
