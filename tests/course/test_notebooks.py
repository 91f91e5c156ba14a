"""The notebooks in a real kernel: as a student has them, and under stock nbgrader."""

import json
import shutil

import nbformat
import pytest
from nbclient import NotebookClient

from tests import kit
from tests.course import lessons

# A student has neither of our packages, nor anything that comes only with them.
ABSENT = ["iriskit", "iris_solutions", "nbgrader", "msgspec", "scipy", "sklearn"]
BARE = f"import sys; sys.modules.update(dict.fromkeys({ABSENT}))"


def outputs_for_a_student(course, notebook, folder):
    """Each cell's outputs, by grade_id."""
    shutil.copytree(course.path("release").parent, folder)
    ran = nbformat.reads(json.dumps(notebook.json), as_version=4)
    ran.cells.insert(0, nbformat.v4.new_code_cell(BARE))
    NotebookClient(ran, allow_errors=True, resources={"metadata": {"path": folder}}).execute()
    return {
        c.metadata.get("nbgrader", {}).get("grade_id", c.id): c.get("outputs", [])
        for c in ran.cells
    }


def printed(outputs):
    return "".join(one.get("text") or one.get("data", {}).get("text/plain", "") for one in outputs)


@pytest.mark.parametrize("name", lessons.ASSIGNMENTS)
def test_a_solved_release_runs_cleanly_and_arrives_at_its_figures(iris, name, tmp_path):
    course = kit.Course(iris.root, name, name[3:])
    cells = outputs_for_a_student(course, course.solved(), tmp_path / "mine")
    outputs = [output for cell in cells.values() for output in cell]
    assert [
        one for one in outputs if one.output_type == "error" or one.get("name") == "stderr"
    ] == []
    assert sum("image/png" in one.get("data", {}) for one in outputs) >= 4
    count = len(lessons.questions(name))
    assert f"{count} of {count} functions pass" in printed(cells["summary"])
    figures = (lessons.ANSWERS / name / "figures.txt").read_text(encoding="utf-8").splitlines()
    assert figures
    assert [figure for figure in figures if figure not in printed(outputs)] == []


def test_check_answers_at_once_and_calmly(tiny, tmp_path):
    notebook = tiny.solved(
        middle="def middle(v): return sum(v)", spread=tiny.blank().text("spread")
    )
    notebook.add("doubled = 3\ncheck(doubled)")
    cells = outputs_for_a_student(tiny, notebook, tmp_path / "mine")
    assert not any(one.output_type == "error" for cell in cells.values() for one in cell)
    for words in (
        "middle(np.array([1.0, 2.0, 6.0]))",
        "Expected: 3.0",
        "Got:      9.0",
        "never divide",
    ):
        assert words in printed(cells["middle_test"])
    assert "not answered yet" in printed(cells["spread_test"])
    assert "Hidden checks will try other inputs" in printed(cells["doubled_test"])
    assert "1 of 3 functions pass" in printed(cells["summary"])
    assert "holds a value, not a function" in printed(list(cells.values())[-1])


def test_stock_nbgrader_gives_the_model_and_the_blank_the_same_marks(iris, tmp_path):
    ours = iris.copy(tmp_path / "ours")
    ours.submit("model", ours.solved())
    ours.submit("blank", ours.blank())
    stock = ours.copy(tmp_path / "stock")
    for name in ("nbgrader_config.py", "gradebook.db"):
        (stock.root / name).unlink()
    kit.run(
        stock.root, "nbgrader", "generate_assignment", "--force", ours.assignment, env=kit.ACTIVATED
    )
    kit.run(stock.root, "nbgrader", "autograde", ours.assignment, env=kit.ACTIVATED)
    ours.run("grade")
    assert stock.marks() == ours.marks()
    assert ours.totals() == {"model": 17, "blank": 0}


def test_every_assignment_has_the_same_data():
    copies = [*kit.ROOT.glob("source/*/data/iris.csv"), kit.ROOT / "iris_solutions/data/iris.csv"]
    assert len(copies) == 9
    assert len({path.read_bytes() for path in copies}) == 1
