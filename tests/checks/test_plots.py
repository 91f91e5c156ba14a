"""A figure's frame and panels, and the way in which all the plot tests draw and judge."""

import json
import subprocess
import sys

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
import seaborn as sns
from matplotlib.patches import Patch

from iriskit.checks import plots
from iriskit.checks.calling import call
from iriskit.checks.cases import case
from iriskit.checks.compare import complaints
from iriskit.checks.patterns import Tolerance
from iriskit.checks.values import plain, show

RIGHT = ""


def draw(code, names=(), picture=False):
    namespace = {"plt": plt, "np": np, "pd": pd, "sns": sns, "Patch": Patch, **dict(names)}
    return call(lambda: exec(code, namespace), case(), draws=True, picture=picture)


def faults(features, code, names=()):
    """Expectation and description both go through JSON, as they do in grading."""
    outcome = draw(code, names)
    assert outcome.error is None, outcome.error
    stored = json.dumps([plain(plots.Shows(features)), outcome.value], allow_nan=False)
    return complaints(*json.loads(stored), Tolerance())


def verdict(features, code, names=()):
    return " ".join(fault.kind for fault in faults(features, code, names))


def each(verdicts):
    """Run a test on each piece of code, with the verdict that it is listed under."""
    pairs = [(code, kinds) for kinds, codes in verdicts.items() for code in codes]
    return pytest.mark.parametrize(("code", "kinds"), pairs)


LABELLED = "plt.plot([1, 2]); plt.xlabel('a'); plt.ylabel('b')"


@each(
    {
        RIGHT: [
            LABELLED,
            "f, ax = plt.subplots(); ax.plot([1, 2]); f.supxlabel('a'); f.supylabel('b')",
            "_, (a, b) = plt.subplots(2, sharex=True); a.plot([1]); a.set_ylabel('b');"
            "b.set_xlabel('a')",
            "plt.xlabel('a'); plt.twinx().plot([1, 2]); plt.ylabel('b')",
            "plt.figure().subfigures(1, 2)[0].subplots();" + LABELLED,
        ],
        "no-label": [
            "plt.plot([1, 2]); plt.xlabel('a')",
            "plt.plot([1, 2]); plt.xlabel('a'); plt.ylabel(' ')",
            "plt.plot([1, 2]); plt.show(); plt.xlabel('a'); plt.ylabel('b')",
            "plt.scatter([1], [1], c=[1]); plt.xlabel('a'); plt.colorbar(label='b')",
            LABELLED + "; plt.axis('off')",
            LABELLED + "; plt.gca().xaxis.label.set_visible(False)",
        ],
        "no-figure": ["pass", "plt.subplots()", LABELLED + "; plt.gca().set_visible(False)"],
    }
)
def test_both_axes_need_a_label(code, kinds):
    assert verdict([plots.AxisLabels()], code) == kinds


@pytest.mark.parametrize(
    ("value", "title", "evidence"),
    [
        (0.7584, "r = 0.76", None),
        (0.7584, "r=.758, n = 50, r² = 0.58", None),
        (0.7584, "Correlation 0.7584.", None),
        (0.7584, "r = 0.75", None),
        (-0.7584, "$r = −0.76$", None),
        (0.8012, "r = 0.8", None),
        (0.00098, "r = 9.80e-04", None),
        (-0.001, "r = -0.00", None),
        (0.7584, "r = 0.8", "too few places"),
        (0.7584, "r = 0.58", "its square"),
        (-0.7584, "r = 0.5752", "its square"),
        (-0.7584, "r = 0.76", "another number"),
        (0.7584, "r = 0.7600", "another number"),
        (0.7584, "r = {r:.2f}", "no number"),
    ],
)
def test_a_title_holds_the_number_to_enough_places(value, title, evidence):
    found = faults([plots.TitleNumber(value)], f"plt.plot([1]); plt.title({title!r})")
    assert [fault.evidence for fault in found] == ([evidence] if evidence else [])


@each(
    {
        RIGHT: ["plt.suptitle('0.76')", "plt.title('0.76', loc='left')"],
        "no-title": ["plt.xlabel('0.76')"],
        "several-answers": ["plt.title('0.76 or -0.76')", "plt.title(np.arange(70, 80) / 100)"],
    }
)
def test_any_title_will_do_but_not_a_list_of_guesses(code, kinds):
    assert verdict([plots.TitleNumber(0.7584)], "plt.plot([1]);" + code) == kinds


@each(
    {
        RIGHT: [
            "plt.axis('equal')",
            "plt.axis('scaled')",
            "plt.gca().set_aspect(1)",
            "plt.axis([0, 4, 0, 2]); plt.gca().set_box_aspect(0.5)",
        ],
        "unequal-scale": [
            "pass",
            "plt.gca().set_aspect(2)",
            "plt.gca().set_box_aspect(1)",
            "plt.axis('equal'); plt.axis('auto')",
        ],
    }
)
def test_equal_scales_may_be_asked_for_in_any_way(code, kinds):
    assert verdict([plots.EqualScale()], "plt.plot([0, 4], [0, 2]);" + code) == kinds


def test_no_figure_is_one_complaint():
    assert verdict([plots.Points([1], [2]), plots.AxisLabels()], "pass") == "no-figure"


def test_what_is_expected_is_put_in_words():
    expected = plain(plots.Shows([plots.Line(2, -1), plots.AxisLabels()]))
    assert show(expected, trusted=True) == (
        "a figure with the straight line y = 2x - 1; a label on both axes"
    )


def test_judging_a_figure_needs_no_plotting_library():
    code = "import sys, iriskit.checks.plots; print({'matplotlib', 'pandas'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
