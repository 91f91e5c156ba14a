"""Grouped bars, histograms, and the curve over a histogram."""

import numpy as np
import pandas as pd
import pytest

from iriskit.checks import plots
from tests.checks.test_plots import RIGHT, each, faults, verdict

centers = 1 + np.arange(4) / 3
counts = {"oak": [3, 1, 0, 0], "ash": [0, 2, 5, 0], "elm": [0, 0, 3, 1]}
table = pd.DataFrame(counts, index=centers)
GROUPED = {
    "c": centers,
    "at": np.arange(4),
    "table": table,
    "long": table.reset_index().melt("index"),
    "groups": [(i, name, np.array(heights)) for i, (name, heights) in enumerate(counts.items())],
}


def bars(arguments, then="plt.legend()"):
    return f"[plt.bar({arguments}, label=n) for i, n, h in groups]; {then}"


@each(
    {
        RIGHT: [
            bars("c + (i - 1) * 0.1, h, 0.1"),
            bars("c + (i - 1) / 9, h, 1 / 9"),
            bars("c + i * 0.1, h, 0.1"),
            bars("c + i / 9, h, 1 / 9, align='edge'"),
            bars("c[h > 0] + (1 - i) * 0.1, h[h > 0], 0.08"),
            bars("at + i / 4, h, 0.25", "plt.xticks(at + 0.25, c.round(1)); plt.legend()"),
            bars("at + (i - 1) / 4, h, 0.25", "plt.xticks(at[::2], c[::2].round(2)); plt.legend()"),
            "table.plot.bar()",
            "sns.barplot(long, x='index', y='value', hue='variable')",
            "sns.barplot(long, x='index', y='value', hue='variable', native_scale=True)",
            "plt.hist([c] * 3, np.linspace(5 / 6, 13 / 6, 5), weights=table.values);"
            "plt.legend(table.columns)",
        ],
        "no-bars": ["table.plot()", bars("c + i * 0.1, h, 0.1, alpha=0")],
        "overlap": [
            bars("c, h, 0.3, alpha=0.5"),
            bars("c + i * 0.1, h"),
            bars("c + i * 0.2, h, 0.2"),
        ],
        "stacked": ["table.plot.bar(stacked=True)"],
        "heights": [bars("c + i * 0.1, h / 2, 0.1"), "table[['oak', 'ash']].plot.bar()"],
        "bar-places": [
            bars("at + i / 4, h, 0.25"),
            bars("c + 1 / 3 + (i - 1) * 0.1, h, 0.1"),
            bars("c - 1 / 6 + (i - 1) * 0.1, h, 0.1"),
            bars("c + i * 2, h, 0.1"),
            "table.reset_index(drop=True).plot.bar()",
        ],
        "one-colour": [bars("c + i * 0.1, h, 0.1, color='k'")],
        "no-legend": ["table.plot.bar(legend=False)"],
        "legend-contradicts": [
            "table.plot.bar(); plt.legend(['ash', 'oak', 'elm'])",
            "table.plot.bar(); plt.legend(['elm', 'ash', 'oak'])",
        ],
    }
)
def test_grouped_bars_stand_side_by_side_at_their_centres(code, kinds):
    assert verdict([plots.GroupedBars(centers, counts)], code, GROUPED) == kinds


def bell(x, wider=1.0, shift=0.0):
    sigma = v.std(ddof=1) * wider
    return np.exp(-(((x - v.mean() - shift) / sigma) ** 2) / 2) / sigma / np.sqrt(2 * np.pi)


# Some values lie on an edge, and one bucket is empty.
v = np.array([1.0, 1.2, 1.4, 1.5, 1.5, 1.7, 1.8, 2.0, 2.1, 2.2, 2.3, 3.1, 3.5])
h, e = np.histogram(v, 5)
fine = np.linspace(-2, 6, 81)
FIT = {"v": v, "h": h, "e": e, "c": e[1:] - 0.25, "x": np.linspace(1, 3.5), "bell": bell}
FEATURES = [plots.Histogram(v, 5), plots.DensityCurve(fine, bell(fine), len(v))]
CURVE = ";plt.plot(x, 6.5 * bell(x))"


@each(
    {
        RIGHT: [
            "plt.hist(v, 5)",
            "plt.hist(v, 5, rwidth=0.8)",
            "plt.hist(v, 5, histtype='step')",
            "plt.hist(v, 5, histtype='stepfilled')",
            "plt.hist(v, 5, alpha=0.3); plt.hist(v, 5, fill=False)",
            "plt.bar(c, [5, 3, 3, 0, 2], 0.5)",
            "plt.bar(c[h > 0], h[h > 0], 0.45)",
            "plt.bar(e[:-1], h, 0.4, align='edge')",
            "plt.stairs(h, e)",
            "plt.step(c, h, where='mid')",
            "plt.step(e, [*h, h[-1]], where='post')",
            "plt.fill_between(e, [*h, h[-1]], step='post')",
            "pd.Series(v).plot.hist(bins=5)",
            "sns.histplot(v, bins=5)",
            "sns.histplot(v, bins=5, element='step')",
            "sns.histplot(v, bins=5, element='step', fill=False)",
            "plt.hist(v, 5); plt.axvline(2); plt.axvspan(1, 2); plt.axhline(1); sns.rugplot(v)",
        ],
        "no-bars": ["plt.plot(c, h)", "plt.hist(v, 5, alpha=0)"],
        "bar-count": ["plt.hist(v, 5, (1, 3.5), visible=False); plt.hist(v, 6, (1, 4))"],
        "overlap": ["plt.bar(c, h)"],
        "bar-places": ["plt.hist(v, [1, 1.3, 2, 2.5, 3, 3.5])"],
        "heights": [
            "plt.hist(v[1:], e)",
            "plt.bar(e[:-1], h, 0.5)",
            "plt.bar(c, h[::-1], 0.5)",
            "plt.hist(v, 5, cumulative=True)",
        ],
    }
)
def test_a_histogram_counts_the_values_in_equal_buckets(code, kinds):
    assert verdict(FEATURES, code + CURVE, FIT) == kinds


@each(
    {
        RIGHT: [
            "plt.plot(c, 6.5 * bell(c), 'o-')",
            "x = np.linspace(-10, 10, 50_000); plt.plot(x, 6.5 * bell(x))",
            "plt.plot(np.sort(v), 6.5 * bell(np.sort(v)))",
            "sns.lineplot(x=x, y=6.5 * bell(x))",
            "plt.fill_between(x, 6.5 * bell(x))",
            "plt.plot(x, 6.5 * bell(x), '.')",
            "plt.plot(x[::-1], 6.5 * bell(x[::-1]))",
            "plt.plot(np.roll(v, 5), 6.5 * bell(np.roll(v, 5)), '.')",
            "plt.clf(); sns.histplot(v, bins=5, kde=True)" + CURVE,
            "plt.plot(c, h); plt.fill_between(x[40:], 6.5 * bell(x[40:]))" + CURVE,
        ],
        "no-curve": ["plt.axvline(2)", "plt.twinx()" + CURVE, "plt.show()" + CURVE],
        "unscaled": [
            "plt.plot(x, bell(x))",
            "plt.clf(); sns.histplot(v, bins=5, kde=True); plt.plot(x, bell(x))",
        ],
        "zigzag": ["plt.plot(np.roll(v, 5), 6.5 * bell(np.roll(v, 5)))"],
        "scale": ["plt.plot(x, 6.52 * bell(x))", "plt.plot(x, 13 * 0.625 * bell(x))"],
        "other-curve": [
            "plt.plot(x, 6.5 * bell(x, (149 / 150) ** 0.5))",
            "plt.plot(x, 6.5 * bell(x, shift=0.01))",
            "plt.clf(); sns.histplot(v, bins=5, kde=True)",
        ],
        "short-curve": ["plt.plot(x[:9], 6.5 * bell(x[:9]))"],
        "several-answers": [
            "plt.plot(x, bell(x))" + CURVE,
            "plt.plot(x, 6.5 * bell(x, 0.9))" + CURVE,
        ],
        "density": ["plt.clf(); plt.hist(v, 5, density=True); plt.plot(x, bell(x))"],
    }
)
def test_the_curve_is_scaled_to_the_bars(code, kinds):
    assert verdict(FEATURES, "plt.hist(v, 5);" + code, FIT) == kinds


def test_the_buckets_may_be_any_that_cover_the_values():
    code = "plt.hist(v, 5, (0.6875, 3.8125)); plt.plot(x, 13 * 0.625 * bell(x))"
    assert verdict(FEATURES, code, FIT) == RIGHT


def test_each_slip_of_scale_has_its_own_evidence():
    codes = [f"plt.hist(v, 5); plt.plot(x, {by} * bell(x))" for by in (13, 0.5, 8.125, 7, 20)]
    found = [faults(FEATURES, code, FIT)[0].evidence for code in codes]
    assert found == ["no width", "no count", "other width", None, None]


@pytest.mark.parametrize("x", ["c", "np.linspace(-1, 9, 333)"])
def test_a_wrong_bell_leaves_the_same_evidence_wherever_it_is_sampled(x):
    [fault] = faults(FEATURES, f"plt.hist(v, 5); plt.plot({x}, bell({x}, 0.9))", FIT)
    assert fault.evidence == pytest.approx([v.mean(), 0.9 * v.std(ddof=1)], rel=1e-9)
