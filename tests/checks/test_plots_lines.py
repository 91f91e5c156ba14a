"""Straight lines and traces."""

import numpy as np
import pytest

from iriskit.checks import plots
from tests.checks.test_plots import RIGHT, each, faults, verdict

x, y = np.array([3.0, 1.0, 4.0, 2.0, 6.0]), np.array([2.0, 1.5, 3.9, 2.2, 4.0])
X, Y = np.meshgrid(np.linspace(0, 7, 60), np.linspace(-6, 6, 60))
LINE = {"x": x, "y": y, "m": 0.625, "c": 0.75, "X": X, "Y": Y, "Z": 2 * Y - 1.25 * X - 1.5}
FIT = [plots.Points(x, y), plots.Line(0.625, 0.75)]
DRAWN = "plt.plot(x, m * x + c);"


@each(
    {
        RIGHT: [
            DRAWN,
            "plt.plot(x, m * x + c, 'o--')",
            "plt.plot([0, 9], [c, 9 * m + c])",
            "plt.axline((0, c), slope=m)",
            "plt.axline((0, c), (1, m + c))",
            "sns.lineplot(x=x, y=m * x + c)",
            "pd.Series(m * x + c, x).plot()",
            "plt.contour(X, Y, Z, [0])",
            "plt.contourf(X, Y, Z); plt.plot(x, m * x + c, 'w')",
            "plt.contour(X, Y, 1 / (1 + np.exp(-3 * Z)), [0.5])",
            "plt.clabel(plt.contour(X, Y, 1 / (1 + np.exp(-Z)), [0.1, 0.5, 0.9]))",
            "plt.contour(X, Y, Z > 0, [0.5])",
            DRAWN + "plt.contourf(X, Y, Z); plt.fill_between(x, m * x + c, 9)",
            DRAWN + "plt.axhline(y.mean()); plt.axvline(x.mean()); plt.vlines(x, y, m * x + c)",
            DRAWN + "[plt.plot([a, a], [b, m * a + c]) for a, b in zip(x, y)]",
            DRAWN + "plt.figure(); plt.scatter(x, y - m * x - c); plt.axhline(0)",
        ],
        "no-line": [
            "plt.axhline(2)",
            "plt.plot(x, m * x + c, alpha=0)",
            "plt.plot(x, m * x + c, linewidth=0)",
            "plt.plot(x, m * x + c, color='white')",
            "plt.plot([1], [m + c])",
            "plt.show();" + DRAWN,
        ],
        "other-line": [
            "plt.plot(x, 0.62 * x + c)",
            "plt.plot(x, m * x + c + 0.001)",
            "plt.plot(m * x + c, x)",
            "sns.regplot(x=x, y=y, ci=None)",
            "plt.contour(X, Y, Z, [0.01])",
            "plt.contour(X, Y, 1 / (1 + np.exp(-Z)), [0.51])",
        ],
        "bent-line": ["plt.plot(np.sort(x), m * x + c)"],
        "several-answers": [
            DRAWN + "plt.plot(x, -m * x - c)",
            DRAWN + "plt.figure(); plt.scatter(x, y); plt.plot(x, m * x)",
        ],
    }
)
def test_a_line_may_be_drawn_in_any_way_but_must_be_the_one_given(code, kinds):
    assert verdict(FIT, "plt.scatter(x, y);" + code, LINE) == kinds


@pytest.mark.parametrize(
    "code",
    [
        "plt.plot(x, -m * x - c)",
        "plt.axline((0, -c), slope=-m)",
        "plt.contour(X, Y, np.tanh(Y + m * X + c), [0])",
    ],
)
def test_a_wrong_line_leaves_the_same_evidence_however_it_is_drawn(code):
    assert faults(FIT[1:], code, LINE)[0].evidence == pytest.approx([-0.625, -0.75])


@each({RIGHT: ["plt.axhline(2)", "plt.plot(x, 0 * x + 2)"], "no-line": ["plt.axhline(3)"]})
def test_a_level_line_can_be_the_answer(code, kinds):
    assert verdict([plots.Line(0, 2)], code, LINE) == kinds


longer = 1e6 * 0.01 ** np.arange(8) + 1e-7
TRACE = {"n": np.arange(7), "t": longer[:-1], "longer": longer}
DESCENT = [plots.Trace(range(7), longer[:-1]), plots.LogScale("y")]


@each(
    {
        RIGHT: [
            "plt.semilogy(t)",
            "[plt.semilogy(t[: i + 1]) for i in n]",
            "plt.plot(n, t, 'o-'); plt.gca().set_yscale('log', base=2)",
            "plt.scatter(n[::-1], t[::-1]); plt.yscale('log')",
            "plt.yscale('log'); sns.lineplot(x=n, y=t)",
            "[plt.semilogy(a, b, '.') for a, b in zip(n, t)]",
            "[plt.semilogy(n[i : i + 2], t[i : i + 2]) for i in range(6)]",
            "pd.Series(t).plot(logy=True, drawstyle='steps-post')",
            "plt.semilogy(t); plt.axhline(t[-1]); plt.plot(6, t[-1], '*'); plt.twinx().plot(n)",
            "plt.subplot(121).plot(t); plt.subplot(122).semilogy(t)",
        ],
        "linear-axis": ["plt.plot(t)"],
        "other-trace linear-axis": ["plt.plot(np.log(t))"],
        "no-trace": ["plt.semilogy(t, alpha=0)"],
        "swapped": ["plt.semilogy(t, n)"],
        "trace-length": ["plt.semilogy(t[1:])", "plt.semilogy(t[:-1])", "plt.semilogy(longer)"],
        "trace-offset": [
            "plt.semilogy(n + 1, t)",
            "plt.semilogy(longer[1:])",
            "plt.semilogy([t[0], *t[:-1]])",
        ],
        "other-trace": ["plt.semilogy(t / 5)", "plt.semilogy(t + 1e-4)", "plt.semilogy(0 * t + 1)"],
        "out-of-view": ["plt.semilogy(t); plt.xlim(left=1)"],
        "log-across": ["plt.loglog(t)"],
        "several-answers": ["plt.semilogy(t); plt.semilogy(t / 5)"],
    }
)
def test_a_trace_has_each_value_at_its_own_step(code, kinds):
    assert verdict(DESCENT, code, TRACE) == kinds


@each(
    {
        RIGHT: ["plt.plot(x, y, 'o');" + DRAWN, "plt.plot(x, m * x + c, 'o--')"],
        "joined-points": ["plt.plot(x, y, 'o-');" + DRAWN],
    }
)
def test_a_question_may_refuse_a_zigzag_beside_its_line(code, kinds):
    assert verdict([plots.Line(0.625, 0.75, alone=True)], code, LINE) == kinds
