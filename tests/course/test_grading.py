"""The whole course, graded by the command."""

import re
import shutil

import pytest

from bench.classroom import styled
from iriskit.course.filling import filled
from iriskit.course.folders import open_course
from iriskit.judging.result import RESULT_FILE, Result
from iriskit.release.prepared import prepare
from iriskit.storage import load
from iriskit.synthetic import mistakes, right_answers
from tests import kit
from tests.course import lessons
from tests.tiny import lesson


@pytest.fixture(scope="module")
def graded(iris, tmp_path_factory):
    root = iris.copy(tmp_path_factory.mktemp("iris")).root
    assignments = {one.name: one for one in prepare(open_course(root), lessons.ASSIGNMENTS)}
    for name, assignment in assignments.items():
        (notebook,) = assignment.notebooks
        students = {style: styled(assignment, style) for style in ("loops", "library")}
        students |= {"model": right_answers(notebook), "blank": {}}
        students |= {
            q: right_answers(notebook) | mistakes(notebook, q)[0] for q in notebook.questions
        }
        for student, answers in students.items():
            kit.Course(root, name).submit(student, {"work.ipynb": filled(notebook, answers)})
    later = kit.Course(root, "06_descent", "descent").solved()
    kit.Course(root, "04_cost").submit("sends_a_later_one", {"cost.ipynb": later.strip_metadata()})
    kit.run(root, "iriskit", "grade")
    return root, assignments


def result(root, assignment, student):
    return load(root / "autograded" / student / assignment / RESULT_FILE, Result)


def lost(root, assignment, student):
    verdicts = result(root, assignment, student).verdicts.values()
    return {v.title: v.explanation for v in verdicts if v.is_test and v.points < v.maximum}


@pytest.mark.parametrize("name", lessons.ASSIGNMENTS)
def test_right_answers_score_in_full_and_a_blank_scores_nothing(graded, name):
    root, assignments = graded
    totals = kit.Course(root, name).totals()
    full = sum(cell.points for cell in assignments[name].notebooks[0].cells if cell.question)
    assert [totals[s] for s in ("model", "loops", "library", "blank")] == [full, full, full, 0]


@pytest.mark.parametrize("name", lessons.ASSIGNMENTS)
def test_one_mistake_costs_one_question_and_draws_its_hint(graded, name):
    root, assignments = graded
    for question in assignments[name].notebooks[0].questions.values():
        found = lost(root, name, question.name)
        assert {title: one.hint for title, one in found.items()} == {
            question.name: question.mistakes[0].hint
        }


def test_a_later_assignment_that_hands_out_these_answers_is_not_taken_for_this_one(graded):
    assert "it is 06_descent" in result(graded[0], "04_cost", "sends_a_later_one").reason


def test_the_course_has_52_questions_each_with_a_reference(graded):
    import iris_solutions

    names = [name for one in graded[1].values() for name in one.notebooks[0].questions]
    assert len(set(names)) == 52
    assert all(callable(getattr(iris_solutions, name)) for name in names)


def test_the_committed_release_is_fresh(iris):
    committed = kit.files_in(kit.ROOT / "release")
    committed = {name: content for name, content in committed.items() if "__pycache__" not in name}
    fresh = kit.files_in(iris.root / "release")
    assert committed.keys() == fresh.keys(), "run `iriskit release`"
    assert [name for name in fresh if not same(name, committed[name], fresh[name])] == []


def same(name, committed, fresh):
    """Examples hold computed numbers, whose last digits vary between processors."""
    if not name.endswith(".json"):
        return committed == fresh
    number = rb"-?\d+\.\d+(?:e[-+]\d+)?"
    old, new = ([float(n) for n in re.findall(number, text)] for text in (committed, fresh))
    words_agree = re.sub(number, b"", committed) == re.sub(number, b"", fresh)
    return words_agree and old == pytest.approx(new, rel=1e-6, abs=1e-6)


def test_a_ninth_assignment_needs_no_change_to_the_engine(iris, tmp_path):
    course = kit.Course(iris.copy(tmp_path).root, "09_range", "range")
    (tmp_path / "iris_solutions/ranges.py").write_text(
        "def value_range(values):\n    return values.max() - values.min()\n"
    )
    (tmp_path / "iris_solutions/mistakes/ranges.py").write_text(
        "from iris_solutions.ranges import value_range\nfrom iriskit import mistake\n\n"
        "@mistake(value_range, 'Is the input sorted?')\ndef ends(v):\n    return v[-1] - v[0]\n"
    )
    region = """
        from iris_solutions.ranges import value_range as reference
        from iris_solutions.samples import column, vector
        from iriskit import case, judge

        with judge("value_range", reference) as question:
            question.examples(case(vector(4, 9, 1)))
            question.agrees("on the flowers", case(column("petal_width")), case(vector(2, -3)))
    """
    cells = [
        lesson.cell("from selfcheck import check", "setup", locked=True),
        lesson.answer("value_range", "return max(values) - min(values)"),
        lesson.hidden("value_range", region, "check(value_range)"),
    ]
    lesson.write(course.path("source"), cells)
    shutil.copy(tmp_path / "source/03_statistics/selfcheck.py", course.path("source").parent)
    course.run("release", "09_range")
    course.submit("right", course.solved())
    course.submit(
        "assumes_sorted", course.solved(value_range="def value_range(a): return a[-1] - a[0]")
    )
    course.run("grade")
    assert course.totals() == {"right": 2, "assumes_sorted": 0}
    assert "Is the input sorted?" in course.feedback("assumes_sorted")
