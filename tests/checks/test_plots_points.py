"""Scatter plots, their colours and their legends."""

import numpy as np
import pandas as pd

from iriskit.checks import plots
from iriskit.checks.patterns import Tolerance
from tests.checks.test_plots import RIGHT, draw, each, verdict

# The first and last points coincide, and are of different groups.
x = np.array([1.0, 2.5, 3.0, 4.2, 5.0, 6.1, 7.0, 1.0])
y = np.array([9.0, 7.5, 8.0, 3.0, 4.4, 2.0, 6.0, 9.0])
g = np.array(["oak", "ash", "red oak", "oak", "ash", "red oak", "oak", "ash"])
names, codes = np.unique(g, return_inverse=True)
frame = pd.DataFrame({"x": x, "y": y, "z": x * y, "g": g})
NAMES = {"x": x, "y": y, "g": g, "names": list(names), "codes": codes, "frame": frame}
BY_GROUP = "[plt.scatter(x[g == n], y[g == n], label=n) for n in names];"
PAINTED = "plt.scatter(x, y, c=[f'C{i}' for i in codes]);"


@each(
    {
        RIGHT: [
            "plt.scatter(x, y)",
            "plt.plot(x, y, 'k.')",
            "[plt.plot(a, b, 'o') for a, b in zip(x, y)]",
            "[plt.scatter(a, b) for a, b in zip(x, y)]",
            "plt.scatter(x, y, c=y, s=x, marker='x'); plt.colorbar()",
            "plt.scatter(x, y, facecolors='none', edgecolors='k')",
            "plt.errorbar(x, y, fmt='o')",
            "frame.plot.scatter('x', 'y')",
            "frame.plot('x', 'y', style='o')",
            "sns.regplot(frame, x='x', y='y', ci=None)",
            "sns.jointplot(frame, x='x', y='y')",
            "plt.scatter(x, y); plt.plot(x.mean(), y.mean(), 'r*'); plt.text(1, 1, 'a')",
            "plt.scatter(x, y); plt.plot(x, 9 - x, 'o-'); plt.scatter(x, 9 - x)",
            "plt.subplot(211).scatter(x, y - 9 + x); plt.subplot(212).scatter(x, y)",
        ],
        "no-points": [
            "plt.plot(x, y)",
            "plt.scatter(x, y, alpha=0)",
            "plt.scatter(x, y, s=0)",
            "plt.scatter(x, y, color='white')",
            "plt.scatter(x, y, marker='none')",
            "plt.scatter(x, y, visible=False)",
            "plt.plot(x, y, 'o', markersize=0)",
            "plt.subplot(projection='3d').scatter(x, y)",
        ],
        "swapped": ["plt.scatter(y, x)", "frame.plot('y', 'x', style='.')"],
        "other-points": [
            "plt.scatter(x[:-2], y[:-2])",
            "plt.scatter(x, y + 0.001)",
            "plt.scatter(np.sort(x), np.sort(y))",
            "plt.scatter([*x, 0], [*y, 0])",
            "plt.scatter(x, y); plt.scatter(x, y * 2)",
        ],
        "several-answers": [
            "plt.scatter(x, y); plt.scatter(y, x)",
            "plt.scatter(x, y); plt.figure(); plt.scatter(y, x)",
        ],
        "out-of-view": ["plt.scatter(x, y); plt.xlim(2, 8)"],
    }
)
def test_points_may_be_drawn_in_any_way_but_must_be_those_given(code, kinds):
    assert verdict([plots.Points(x, y)], code, NAMES) == kinds


@each(
    {
        RIGHT: [
            BY_GROUP + "plt.legend()",
            BY_GROUP + "plt.figlegend()",
            BY_GROUP + "plt.legend([f'Tree-{n.upper()} (n = 3)' for n in names], title='oak')",
            BY_GROUP + "plt.scatter(x, y, s=99, facecolors='none', edgecolors='k'); plt.legend()",
            BY_GROUP + "plt.axhline(5, color='k', label='mean of oak'); plt.legend()",
            "plt.scatter(x, y, color='grey');" + BY_GROUP + "plt.legend()",
            "[plt.plot(x[g == n], y[g == n], '+', label=n, alpha=0.5) for n in names];plt.legend()",
            "[plt.plot(a, b, f'C{i}o', label=names[i]) for a, b, i in zip(x, y, codes)];"
            "plt.legend()",
            PAINTED
            + "plt.legend(handles=[Patch(color=f'C{i}', label=names[i]) for i in (2, 0, 1)])",
            "plt.legend(plt.scatter(x, y, c=codes, cmap='Set1').legend_elements()[0], names)",
            "sns.scatterplot(frame, x='x', y='y', hue='g', style='g')",
            "sns.relplot(frame, x='x', y='y', hue='g')",
            "sns.lmplot(frame, x='x', y='y', hue='g', ci=None)",
        ],
        "one-colour": [
            "plt.scatter(x, y)",
            "[plt.plot(x[g == n], y[g == n], 'k.', label=n) for n in names]; plt.legend()",
            "[plt.scatter(x, y, label=n) for n in names]; plt.legend()",
            "plt.scatter(x, y, c=codes, vmax=1000)",
        ],
        "mixed-colours": [
            "plt.scatter(x, y, c=x)",
            "plt.scatter(x, y, c=np.sort(codes))",
            "plt.scatter(x, y, c=codes > 0)",
        ],
        "no-legend": [
            BY_GROUP,
            BY_GROUP + "plt.legend().set_visible(False)",
            BY_GROUP + "plt.legend(['0', '1', '2'])",
            BY_GROUP + "plt.legend(names[:2])",
            BY_GROUP + "plt.legend([' '.join(names)] * 3)",
        ],
        "legend-contradicts": [
            BY_GROUP + "plt.legend(names[::-1])",
            PAINTED + "plt.legend(handles=[Patch(color='k', label=n) for n in names])",
        ],
        "swapped": ["plt.scatter(y, x)", "sns.scatterplot(frame, x='y', y='x', hue='g')"],
    }
)
def test_each_group_has_its_colour_and_a_true_legend(code, kinds):
    assert verdict([plots.Groups(x, y, g)], code, NAMES) == kinds


@each({RIGHT: ["plt.scatter(x, y, c=codes > 0)"], "one-colour": ["plt.scatter(x, y)"]})
def test_groups_may_be_numbers_and_go_without_a_legend(code, kinds):
    assert verdict([plots.Groups(x, y, (codes > 0) * 1.0, legend=False)], code, NAMES) == kinds


@each(
    {
        RIGHT: [
            "sns.pairplot(frame, hue='g')",
            "sns.pairplot(frame, hue='g', corner=True, diag_kind='hist')",
            "pd.plotting.scatter_matrix(frame, c=codes)",
        ],
        "one-colour": ["sns.pairplot(frame)", "pd.plotting.scatter_matrix(frame)"],
        "mixed-colours": ["pd.plotting.scatter_matrix(frame, c=x)"],
        "no-grid": ["sns.pairplot(frame, hue='g', vars=['x', 'y'])", PAINTED],
    }
)
def test_a_pair_grid_shows_every_pair_by_group(code, kinds):
    assert verdict([plots.PairGrid({name: frame[name] for name in "xyz"}, g)], code, NAMES) == kinds


def test_a_point_with_a_missing_value_need_not_be_drawn():
    holed = np.where(x == 3.0, np.nan, x)
    drawn = draw(BY_GROUP + "plt.legend()", NAMES | {"x": holed})
    assert drawn.error is None
    for feature in (plots.Points(holed, y), plots.Groups(holed, y, g)):
        assert feature.complaints(drawn.value, Tolerance()) == []
