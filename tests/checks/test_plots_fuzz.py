"""A description comes from a student's process, so it may hold anything."""

import json
import time

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from iriskit.checks import plots
from iriskit.checks.compare import complaints
from iriskit.checks.patterns import Tolerance
from iriskit.checks.plots.panel import TABLES
from iriskit.checks.values import plain

AXIS, GRID = [0.0, 1.0, 2.0], np.arange(9.0).reshape(3, 3)
EVERYTHING = plain(
    plots.Shows(
        [
            plots.AxisLabels(),
            plots.Points([0, 1], [1, 2]),
            plots.Groups([0, 1], [1, 2], ["a", "b"]),
            plots.PairGrid({"x": [0, 1], "y": [1, 2]}, ["a", "b"]),
            plots.GroupedBars(AXIS, {"a": [1, 0, 0], "b": [0, 1, 0]}),
            plots.Histogram(AXIS, 2),
            plots.DensityCurve(AXIS, [0.2, 0.5, 0.2], 3),
            plots.TitleNumber(0.5),
            plots.Line(1, 1),
            plots.Trace(AXIS, [3, 2, 1]),
            plots.LogScale("y"),
            plots.Contours(AXIS, AXIS, GRID),
            plots.Arrows(AXIS, AXIS, GRID, GRID.T),
            plots.EqualScale(),
        ]
    )
)
quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)
scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5)
keys = st.sampled_from(["panels", "view", "title", "legend", "ticks", "stretch", "$", *TABLES])
anything = st.recursive(scalars, lambda inner: st.lists(inner) | st.dictionaries(keys, inner))
NUMBERS = [0, 1, 2, 3, 0.5, -1, 1e-320, 9e307, -9e307, 10**400, float("nan")]
TEXTS = ["", "a", "b", "log", "1", "0.5", "9" * 400, "1e99", "0." + "0" * 400]


def assert_refused(description):
    found = complaints(EVERYTHING, description, Tolerance())
    assert found
    json.dumps([vars(complaint) for complaint in found])


@quick
@given(anything)
def test_any_json_draws_complaints(junk):
    for description in (junk, {"panels": junk}, {"panels": [junk]}):
        assert_refused(description)


def odd_panel(random):
    """Well formed, so that it gets past the reader, and made of few values, so that they meet."""
    numbers = random.sample(NUMBERS, random.randint(1, 5))

    def rows(width):
        blocks = sorted(random.choices([0, 0, 0, 1], k=random.choice([0, 1, 2, 3, 5, 9])))
        return [[*random.choices(numbers, k=width - 1), block] for block in blocks]

    return {
        **{name: rows(len(columns.split())) for name, columns in TABLES.items()},
        **{name: [[random.choice(TEXTS), n] for n in numbers] for name in ("legend", "ticks")},
        **{name: random.choice(TEXTS) for name in ("title", "yscale")},
        "view": random.choices(numbers, k=4),
    }


@quick
@given(st.randoms(use_true_random=True))
def test_a_figure_of_odd_numbers_draws_complaints(random):
    assert_refused({"panels": [odd_panel(random) for _ in range(3)]})


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("per_block", [3, 10**6])
def test_a_huge_description_is_judged_quickly(table, per_block):
    rows = np.random.default_rng(0).random((40_000, len(TABLES[table].split())))
    rows[:, -1] = np.arange(len(rows)) // per_block
    start = time.process_time()
    assert_refused({"panels": [{table: rows.tolist()}] * 1000})
    assert time.process_time() - start < 3
