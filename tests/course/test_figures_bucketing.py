"""The reference arrives at the figures of assignment 2, and no mark there hangs on rounding."""

from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from iris_solutions import bucket_count, counts_by_species, get_buckets, histogram
from iris_solutions.samples import column, flowers, vector
from iris_solutions.samples.bucketing import off_edges
from tests.course import lessons


def test_petal_lengths_in_20_buckets():
    _, counts = counts_by_species(column("petal_length"), flowers()["species"].to_numpy(), 20)
    assert {name: row.tolist() for name, row in counts.items()} == {
        "setosa": [2, 21, 25, 2] + [0] * 16,
        "versicolor": [0] * 6 + [1, 2, 3, 5, 12, 13, 10, 4] + [0] * 6,
        "virginica": [0] * 11 + [1, 2, 13, 9, 12, 7, 2, 3, 1],
    }


@pytest.mark.parametrize("slip", [-1e-10, 1e-10])
def test_edges_that_round_another_way_cost_no_points(slip):
    def edges_and_centers(values, n):
        edges, centers = get_buckets(min(values), max(values), n)
        return edges + slip * np.abs(edges).max(), centers

    def histogram(values, n):
        edges, centers = edges_and_centers(values, n)
        return centers, bucket_count(values, edges)

    def counts_by_species(values, species, n):
        edges, centers = edges_and_centers(values, n)
        return centers, {name: bucket_count(values[species == name], edges) for name in species}

    for answer in (histogram, counts_by_species):
        assert lessons.faults(lessons.questions("02_bucketing")[answer.__name__], answer) == []


def test_every_given_edge_is_exact_in_binary():
    for trial in lessons.questions("02_bucketing")["bucket_count"].trials:
        [(_, edges)] = trial.case.arguments()
        assert [Fraction(str(edge)) for edge in edges] == [Fraction(edge) for edge in edges]


@pytest.mark.parametrize("inclusive", ["left", "both", "neither"])
def test_each_check_refuses_every_other_rule_for_edges(inclusive):
    def count(values, edges):
        return [pd.Series(values).between(*pair, inclusive).sum() for pair in zip(edges, edges[1:])]

    attempts = list(lessons.attempts(lessons.questions("02_bucketing")["bucket_count"], count))
    assert {a.trial.check for a in attempts if a.complaints} == {a.trial.check for a in attempts}


def test_a_case_with_a_value_on_a_computed_edge_is_refused():
    with pytest.raises(ValueError, match="0.2 lies on an edge"):
        off_edges(vector(0.1, 0.2, 0.3), n=2)


@pytest.mark.parametrize(("values", "n"), [(vector(2, 2), 3), (vector(1, 2), 1)])
def test_buckets_without_a_width_are_refused(values, n):
    with pytest.raises(ValueError, match="low < high and n ≥ 2"):
        histogram(values, n)
