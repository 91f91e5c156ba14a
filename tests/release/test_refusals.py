"""`release` refuses an unsound assignment, names the cell, and leaves the earlier release."""

import shutil

import pytest

from tests.kit import files_in
from tests.tiny import lesson

SOLUTION = lesson.MODELS["spread"]
# name: (the cell to edit, old text, new text, the cell named, words in the message)
FAULTS = {
    "wrong_model": ("middle", "/ len(values)", "/ 3", "middle_test", "model answer scores"),
    "one_hidden_marker": (
        "middle_test",
        "BEGIN HIDDEN",
        "BEGIN HIDEN",
        "middle_test",
        '"### BEGIN HIDDEN TESTS"?',
    ),
    "both_hidden_markers": (
        "middle_test",
        "HIDDEN TESTS",
        "HIDDEN TEST",
        "middle_test",
        "not a marker",
    ),
    "both_solution_markers": ("spread", "SOLUTION", "Soluton", "spread", '"### BEGIN SOLUTION"?'),
    "scheme_marker": ("why", "END MARK SCHEME", "END MARKING SCHEME", "why", "END MARK SCHEME"),
    "no_hidden_markers": (
        "middle_test",
        "HIDDEN TESTS",
        "of part two",
        "middle_test",
        "would reach students",
    ),
    "unopened_region": ("middle_test", "### BEGIN HIDDEN TESTS", "", "middle_test", "has no"),
    "solution_in_the_lesson": (
        "spread_prompt",
        "Write",
        f"{SOLUTION}\nWrite",
        "spread",
        "also in cell spread_prompt",
    ),
    "scheme_in_the_lesson": (
        "why_prompt",
        "Why",
        f"{lesson.SCHEME} Why",
        "why",
        "mark scheme is also in",
    ),
    "written_answer_in_the_lesson": (
        "title",
        "tiny",
        lesson.WRITTEN_MODEL,
        "why",
        "solution is also in",
    ),
    "notebook_name_in_judge": (
        "middle_test",
        "np.arange(5.0)",
        "heights",
        "middle_test",
        "`heights`",
    ),
    "uncaught_mistake": (
        "middle_test",
        "    question.agrees(",
        "    question.agrees('one', case(np.ones(1)))  # ",
        "middle_test",
        "not_divided passes",
    ),
    "misspelt_check": (
        "middle_test",
        "check(middle)",
        "check(midle)",
        "middle_test",
        "mean middle?",
    ),
    "missing_import": ("look", "plt.plot", "sns.histplot", "look", "`sns` is never defined"),
    "no_description": ("middle_test", '"on a few", ', "", "middle_test", "its description"),
    "unquoted_name": ("middle_test", '"middle"', "middle", "middle_test", "in quotes"),
    "features_for_draws": (
        "middle_test",
        ", reference)",
        ", reference, draws=[])",
        "middle_test",
        "draws must be a function",
    ),
    "plot_without_draws": (
        "middle_test",
        ", reference)",
        ", print)",
        "middle_test",
        "every result is None",
    ),
    "opaque_result": (
        "middle_test",
        ", reference)",
        ", iter)",
        "middle_test",
        "cannot be compared",
    ),
    "broken_test": ("middle_test", "np.arange(5.0)", "1 / 0", "middle_test", "ZeroDivisionError"),
}


@pytest.fixture(scope="module")
def refused(tiny, tmp_path_factory):
    """One run, on a copy of the assignment for each fault."""
    course = tiny.copy(tmp_path_factory.mktemp("refusals"))
    notebooks = {}
    for name, (cell, old, new, *_) in FAULTS.items():
        assert old in course.source().text(cell)
        notebooks[name] = course.source().answer(
            **{cell: course.source().text(cell).replace(old, new)}
        )
    notebooks["lost_signature"] = course.source().answer(
        middle="def middle(v):\n    return np.mean(v)"
    )
    notebooks["blank_scores"] = course.source()
    notebooks["blank_scores"].cells.append(lesson.hidden("free", "assert 1 + 1 == 2"))
    notebooks["repeated_id"] = course.source()
    notebooks["repeated_id"].cells.append(lesson.cell("1", "look", locked=True) | {"id": "other"})
    notebooks["solution_in_a_script"] = course.source().answer(look="import extras")
    for name, notebook in notebooks.items():
        for step in ("source", "release"):
            shutil.copytree(course.root / step / "tiny", course.root / step / name)
        notebook.save(course.root / "source" / name / "tiny.ipynb")
    (course.root / "source/solution_in_a_script/extras.py").write_text(f"'''{SOLUTION}'''")
    before = files_in(course.root / "release")
    output = course.run("release", ok=False)
    assert files_in(course.root / "release") == before
    return output.splitlines()


@pytest.mark.parametrize(
    ("name", "cell", "words"),
    [(name, *fault[3:]) for name, fault in FAULTS.items()]
    + [
        ("lost_signature", "middle", "would not get the signature"),
        ("blank_scores", "free_test", "a blank notebook scores 2"),
        ("repeated_id", "look", "2 cells have this id"),
        ("solution_in_a_script", "spread", "also in extras.py"),
    ],
)
def test_an_unsound_assignment_is_refused(refused, name, cell, words):
    lines = [line for line in refused if line.startswith(f"source/{name}/tiny.ipynb, cell {cell}:")]
    assert any(words in line for line in lines), "\n".join(refused)
    assert not any(f"Released release/{name}" in line for line in refused)


def test_a_sound_assignment_is_released_beside_unsound_ones(refused):
    assert "Released release/tiny (8 points)." in refused


def test_a_faulty_test_never_becomes_a_students_zero(course):
    course.submit("all_right", course.solved())
    course.run("grade")
    reference = course.root / "tiny_reference.py"
    reference.write_text(reference.read_text().replace("2 * values", "30 * values"))
    assert "cell doubled_test: the model answer scores 0" in course.run("grade", ok=False)
    assert course.totals() == {"all_right": lesson.FULL}
