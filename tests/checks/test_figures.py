"""Watching a function draw: what counts as shown, the picture, and what is left behind."""

import base64
import io
import json

import matplotlib.pyplot as plt
import nbformat
import numpy as np
import pytest
from matplotlib.contour import QuadContourSet
from matplotlib.figure import Figure
from nbclient import NotebookClient

from iriskit.checks import plots
from tests.checks.test_plots import RIGHT, draw, each, verdict

POINTS = "f, ax = plt.subplots(); ax.scatter([1, 2], [5, 3]);"


def pixels(picture):
    return plt.imread(io.BytesIO(base64.b64decode(picture)))[..., :3]


@each(
    {
        RIGHT: [
            POINTS + "plt.tight_layout(); plt.show()",
            POINTS + "plt.show(block=True); plt.close()",
            POINTS + "plt.show(); plt.clf(); f.clear()",
            POINTS + "f.show(); plt.close('all')",
            POINTS + "f.show(); plt.clf()",
            POINTS + "plt.savefig('never/written.png'); plt.clf()",
            POINTS + "import io; f.savefig(io.BytesIO()); plt.pause(100)",
            POINTS + "plt.close(f)",
            POINTS + "plt.show(); plt.hist([1, 2])",
            POINTS + "ax.twinx().plot([0, 1]); ax.inset_axes((0, 0, 0.2, 0.2))",
            "plt.scatter([5, 3], [1, 2]); plt.close();" + POINTS,
            "f = plt.figure(); plt.scatter(1, 5); f.show(); plt.scatter(2, 3)",
            "plt.Figure().subplots().scatter([1, 2], [5, 3])",
        ],
        "no-figure": [POINTS + "plt.clf(); plt.show()"],
        "other-points": ["plt.scatter(1, 5); plt.show(); plt.scatter(2, 3)"],
    }
)
def test_a_figure_counts_as_a_notebook_would_show_it(code, kinds):
    assert verdict([plots.Points([1, 2], [5, 3])], code) == kinds


def test_a_show_imported_earlier_is_watched_too():
    code = POINTS + "show(); plt.clf()"
    assert verdict([plots.Points([1, 2], [5, 3])], code, {"show": plt.show}) == RIGHT


@pytest.mark.parametrize("ending", ["pass", "1 / 0", "raise SystemExit"])
def test_nothing_is_left_behind(ending):
    def state():
        return [plt.show, plt.pause, dict(plt.rcParams), {**vars(Figure), **vars(QuadContourSet)}]

    plt.plot([1, 2])
    before = state()
    assert draw("pass").value == {"panels": []}
    draw("sns.set_theme(); plt.ion();" + POINTS + ending)
    assert state() == before
    assert not plt.get_fignums()


@pytest.mark.parametrize("picture", [False, True])
@pytest.mark.parametrize(
    "code",
    [
        POINTS + "f.savefig('a.png'); plt.tight_layout(); plt.show()",
        POINTS + "f.set_layout_engine('constrained'); f.show()",
        "sns.relplot(x=[1, 2], y=[5, 3], hue=['a', 'b'])",
    ],
)
def test_a_figure_is_rendered_once_for_a_picture_and_otherwise_never(code, picture, monkeypatch):
    drawings, original = [], Figure.draw
    monkeypatch.setattr(Figure, "draw", lambda *args: drawings.append(original(*args)))
    assert bool(draw(code, picture=picture).picture) == picture
    assert len(drawings) == picture


def test_the_picture_is_small_and_cuts_nothing_off():
    code = POINTS + "plt.ylabel('a\\nb\\nc\\nd'); plt.legend(['far out'], loc=(1.2, 0)); f.show()"
    image = pixels(draw(code + "; f.clear()", picture=True).picture)
    assert 480 <= image.shape[1] <= 640
    assert image.min() < 0.5
    assert all((edge == 1).all() for edge in (image[0], image[-1], image[:, 0], image[:, -1]))


def test_a_picture_changes_nothing_in_the_description():
    code = POINTS + "plt.axis('equal'); plt.tight_layout(); f.show()"
    assert draw(code, picture=True).value == draw(code).value


def test_a_figure_that_cannot_be_rendered_is_still_described():
    outcome = draw(POINTS + r"plt.title(r'$\nonsense$')", picture=True)
    assert (outcome.error, outcome.picture) == (None, "")
    assert outcome.value["panels"]


def test_a_description_is_bounded():
    names = {"many": np.random.default_rng(0).random(100_000)}
    outcome = draw("[plt.plot(many, 'o-') for _ in range(9)]; plt.title('a' * 10**6)", names)
    assert len(json.dumps(outcome.value)) < 3_000_000


def test_in_a_notebook_nothing_is_shown_and_later_plots_still_are(monkeypatch):
    monkeypatch.delenv("MPLBACKEND", raising=False)
    watched = """
import matplotlib.pyplot as plt
from iriskit.checks.figures import watch
for finish in (lambda f: plt.show(), lambda f: f.show(), display, lambda f: None):
    with watch(True) as drawn:
        finish(plt.scatter([1], [2]).figure)
    assert len(drawn.description["panels"]) == 1 and drawn.picture
"""
    cells = [nbformat.v4.new_code_cell(source) for source in (watched, "plt.plot([1, 2]);")]
    cells = NotebookClient(nbformat.v4.new_notebook(cells=cells), timeout=60).execute().cells
    assert cells[0].outputs == []
    assert ["image/png" in output.data for output in cells[1].outputs] == [True]
