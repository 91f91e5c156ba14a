"""Any mix of untidy edits keeps the marks, right or wrong."""

import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from iriskit.course.folders import open_course
from iriskit.judging.submissions import grade_submission, paper_for
from iriskit.rebuild.files import Submission
from iriskit.release.prepared import prepare
from iriskit.sandbox.warm import Warm, why_unconfinable

pytestmark = pytest.mark.skipif(bool(why_unconfinable()), reason="this system cannot confine")
SCRATCH = [
    "1 +",
    "import google.colab",
    "%matplotlib inline",
    "middle = 3",
    "input()",
    "print(heights)",
]


def text(cell):
    return "".join(cell["source"])


def duplicate(cells, i, j):
    cells.insert(j, copy.deepcopy(cells[i]))


def move(cells, i, j):
    cells.insert(j, cells.pop(i))


def merge(cells, i, j):
    code = [cell for cell in cells if cell["cell_type"] == "code"]
    if len(code) > 1:
        first, second = code[i % (len(code) - 1) :][:2]
        kept, lost = (first, second) if j % 2 else (second, first)
        kept["source"] = f"{text(first)}\n{text(second)}"
        cells[:] = [cell for cell in cells if cell is not lost]


def delete(cells, i, j):
    if "def " not in text(cells[i]):
        del cells[i]


def add(cells, i, j):
    cells.insert(i, {"cell_type": "code", "metadata": {}, "source": SCRATCH[j % len(SCRATCH)]})


def put_a_line_above(cells, i, j):
    if cells[i]["cell_type"] == "code":
        cells[i]["source"] = f"{SCRATCH[j % len(SCRATCH)]}\n{text(cells[i])}"


def forget_metadata(cells, i, j):
    for cell in cells if j % 2 else cells[i : i + 1]:
        cell["metadata"] = {}


def forget_ids(cells, i, j):
    for cell in cells:
        cell.pop("id", None)


def answer_in_a_new_cell(cells, i, j):
    if "def " in text(cells[i]):
        answer, cells[i]["source"] = text(cells[i]), "raise NotImplementedError()"
        cells.insert(j, {"cell_type": "code", "metadata": {}, "source": answer})


EDITS = [duplicate, move, merge, delete, add, put_a_line_above]
EDITS += [forget_metadata, forget_ids, answer_in_a_new_cell]
places = st.integers(0, 40)


@pytest.fixture(scope="module")
def marks_of(tiny, tmp_path_factory):
    course = open_course(tiny.copy(tmp_path_factory.mktemp("properties")).root)
    paper = paper_for(course, *prepare(course, ["tiny"]))
    with Warm(course.settings, [course.root], []) as warm:

        def marks(notebook):
            result = grade_submission(
                paper, Submission({"a.ipynb": bytes(notebook)}, []), warm
            ).result
            return [verdict.points for verdict in result.verdicts.values() if verdict.is_test]

        yield marks


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.sampled_from(EDITS), places, places), max_size=12), st.booleans())
def test_any_mix_of_untidy_edits_keeps_the_marks(tiny, marks_of, edits, is_right):
    notebook = (
        tiny.solved() if is_right else tiny.solved(middle="def middle(v):\n    return max(v)")
    )
    for edit, i, j in edits:
        edit(notebook.cells, i % len(notebook.cells), j % len(notebook.cells))
    assert marks_of(notebook) == [2 * is_right, 2, 2]
