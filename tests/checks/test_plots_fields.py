"""Contours and arrows."""

import numpy as np

from iriskit.checks import plots
from tests.checks.test_plots import RIGHT, each, verdict


def bowl(x, y):
    return (x - 1.1) ** 2 + 3 * (x - 1.1) * (y - 5.2) + 4 * (y - 5.2) ** 2 + 0.1


a, b = np.linspace(0, 3, 7), np.linspace(4, 6, 7)
X, Y = np.meshgrid(a, b)
Z, U, V = bowl(X, Y), 2 * (X - 1.1) + 3 * (Y - 5.2), 3 * (X - 1.1) + 8 * (Y - 5.2)
NAMES = {"a": a, "b": b, "X": X, "Y": Y, "Z": Z, "U": U, "V": V, "bowl": bowl}
NAMES["tips"] = list(zip(X.flat, Y.flat, U.ravel() / 50, V.ravel() / 50))[::5]


@each(
    {
        RIGHT: [
            "plt.contour(a, b, Z)",
            "plt.contourf(X, Y, Z, 30); plt.colorbar(); plt.contour(X, Y, Z, colors='white')",
            "plt.clabel(plt.contour(a, b, Z, [0.5, 1, 4])); plt.plot(1.1, 5.2, '*')",
            "plt.contour(a, b, np.log10(Z))",
            "plt.contour(a, b, np.sqrt(Z))",
            "plt.contourf(a, b, Z, norm='log')",
            "plt.contour(a, b, np.minimum(Z, 4))",
            "plt.contour(X.T, Y.T, Z.T)",
            "plt.contour(Z, extent=(0, 3, 4, 6))",
            "plt.tricontour(X.ravel(), Y.ravel(), Z.ravel())",
            "X, Y = np.meshgrid(np.linspace(0, 3, 200), np.linspace(4, 6, 90));"
            "plt.contour(X, Y, bowl(X, Y))",
        ],
        "no-contours": [
            "plt.pcolormesh(a, b, Z)",
            "plt.contour(a, b, Z, alpha=0)",
            "plt.contour(a, b, Z, [1000])",
        ],
        "transposed": ["plt.contour(a, b, Z.T)", "plt.contourf(X, Y, np.log(Z.T), 20)"],
        "swapped": ["plt.contour(b, a, Z.T)", "plt.contour(Y, X, Z)", "plt.contour(b, a, Z)"],
        "other-contours": [
            "plt.contour(Z)",
            "plt.contour(a, b, Z[::-1])",
            "plt.contour(a, b, -Z)",
            "plt.contour(a, b, Z.astype(int))",
            "plt.contour(a, b, bowl(X + 0.05, Y))",
            "plt.contour(a[:3], b, Z[:, :3])",
        ],
        "several-answers": [
            "plt.contour(a, b, Z); plt.contour(a, b, Z.T)",
            "plt.subplot(121).contour(a, b, Z.T); plt.subplot(122).contour(a, b, Z)",
        ],
    }
)
def test_contours_may_have_any_levels_but_must_be_of_the_grid(code, kinds):
    assert verdict([plots.Contours(a, b, Z)], code, NAMES) == kinds


@each(
    {
        RIGHT: [
            "plt.quiver(a, b, U, V)",
            "plt.quiver(X, Y, U / np.hypot(U, V), V / np.hypot(U, V), Z, angles='xy', pivot='mid')",
            "plt.quiver(*(grid[1::2, ::3] for grid in (X, Y, U, V)))",
            "plt.contourf(a, b, Z); plt.quiver(a, b, U, V, color='white')",
            "plt.quiver(X, Y, 1, 1, angles=np.degrees(np.arctan2(V, U)).ravel())",
            "plt.quiver(X + 0.1, Y, U + 0.2, V + 0.3)",
            "plt.quiver(a, b, *np.gradient(Z, b, a)[::-1])",
            "[plt.quiver(*tip) for tip in tips]",
            "[plt.arrow(*tip) for tip in tips]",
            "[plt.arrow(x - u / 2, y - v / 2, u, v) for x, y, u, v in tips]",
            "[plt.annotate('', (x + u, y + v), (x, y), arrowprops={}) for x, y, u, v in tips]",
            "[plt.annotate('', (x, y), (x + u, y + v), arrowprops={'arrowstyle': '<-'})"
            " for x, y, u, v in tips]",
            "plt.quiver(a, b, U, V); plt.annotate('least', (1, 5), (2, 5), arrowprops={})",
        ],
        "no-arrows": ["plt.contour(a, b, Z)", "plt.quiver(a, b, U, V, alpha=0)"],
        "components-swapped": [
            "plt.quiver(a, b, V, U)",
            "[plt.arrow(x, y, v, u) for x, y, u, v in tips]",
        ],
        "reversed": ["plt.quiver(a, b, -U, -V)"],
        "other-arrows": [
            "plt.quiver(U, V)",
            "plt.quiver(a, b, U.T, V.T)",
            "plt.quiver(a, b, U / 2, V)",
            "plt.quiver(a, b, -V, U)",
            "plt.quiver(a, b, U, V); plt.quiver(a, b, V, U)",
            "plt.quiver(a, b, U, V); plt.gca().invert_yaxis()",
        ],
    }
)
def test_arrows_may_have_any_length_but_must_follow_the_field(code, kinds):
    assert verdict([plots.Arrows(a, b, U, V)], code, NAMES) == kinds


@each(
    {
        RIGHT: [
            "plt.quiver(a, b, U, V)",
            "plt.quiver(X + 0.1, Y, U + 0.2, V + 0.3)",
            "[plt.arrow(*tip) for tip in zip(X.flat, Y.flat, (U / 9).flat, (V / 9).flat)]",
            "[plt.arrow(x - u, y - v, 2 * u, 2 * v)"
            " for x, y, u, v in zip(X.flat, Y.flat, (U / 9).flat, (V / 9).flat)]",
        ],
        "missing-arrows": [
            "plt.quiver(X[-1], Y[-1], U[-1], V[-1])",
            "plt.quiver(a[:-1], b, U[:, :-1], V[:, :-1])",
        ],
    }
)
def test_a_question_may_ask_for_an_arrow_at_every_point(code, kinds):
    assert verdict([plots.Arrows(a, b, U, V, everywhere=True)], code, NAMES) == kinds
