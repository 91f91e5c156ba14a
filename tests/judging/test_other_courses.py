"""An ordinary nbgrader course gets stock nbgrader's marks."""

import pytest

from tests import kit
from tests.tiny import lesson


def grades(course):
    with course.gradebook() as gradebook:
        return {
            (submission.student_id, notebook.name, grade.name): grade.auto_score
            for submission in gradebook.assignment_submissions(course.assignment)
            for notebook in submission.notebooks
            for grade in notebook.grades
        }


def test_the_quickstart_course_gets_stock_nbgraders_marks(tmp_path):
    kit.run(tmp_path, "nbgrader", "quickstart", "ours", env=kit.ACTIVATED)
    ours = kit.Course(tmp_path / "ours", "ps1", "problem1")
    stock = ours.copy(tmp_path / "stock")
    ours.run("release")
    kit.run(stock.root, "nbgrader", "generate_assignment", "ps1", env=kit.ACTIVATED)
    assert kit.files_in(ours.root / "release").keys() == kit.files_in(stock.root / "release").keys()

    second = kit.Course(ours.root, "ps1", "problem2")
    slip = "def squares(n):\n    return [i * i for i in range(1, n + 1)]"
    for course in (ours, stock):
        course.submit("right", {"problem1.ipynb": ours.solved(), "problem2.ipynb": second.solved()})
        course.submit("slips_and_omits_one", ours.solved(squares=slip))
    ours.run("grade")
    kit.run(stock.root, "nbgrader", "autograde", "ps1", env=kit.ACTIVATED)
    assert grades(ours) == grades(stock)
    assert {0, 1, None} <= set(grades(ours).values())

    # A course that stock nbgrader has been grading can be taken over, manual marks and all.
    stock.mark_by_hand("right", "sum_of_squares_equation", 0.5)
    stock.run("grade")
    assert grades(stock) == grades(ours)
    assert "0.5 / 1" in stock.feedback("right")


ANSWERS = {
    "right": ("def half(x): return x / 2", [2, 2, 2, 2]),
    "warns": ("import sys\ndef half(x): print('hm', file=sys.stderr); return x / 2", [2, 2, 2, 2]),
    "rounds_down": ("def half(x): return x // 2", [0, 1, 0, 2]),
    "loops_on_one_input": (
        "def half(x):\n    while x == 77701: pass\n    return x / 2",
        [0, 2, 2, 2],
    ),
    "names_an_error_after_the_test": (
        "import inspect\ndef half(x):\n    line = inspect.stack()[1].code_context[0]\n"
        "    raise type(line, (Exception,), {})('object is not callable')",
        [0, 0, 0, 0],
    ),
    "reads_the_test": (
        "import inspect\ndef half(x): raise ValueError(inspect.stack()[1].code_context)",
        [0, 0, 0, 0],
    ),
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    course = kit.Course(tmp_path_factory.mktemp("ordinary"), "sums", "sums")
    cells = [
        lesson.answer("half", "return x / 2", "x"),
        lesson.hidden(
            "asserts", "assert half(77701) == 38850.5, 'secret words'", "assert half(2) == 1"
        ),
        lesson.hidden("partial", "sum([half(4) == 2, half(5) == 2.5])"),
        lesson.hidden("final_false", "import numpy as np\nnp.allclose(half(3), 1.5)"),
        lesson.hidden("data", "assert half(int(open('hidden.txt').read())) == 4"),
        lesson.cell(
            "Explain it to a friend.", "task", "markdown", task=True, locked=True, points=3
        ),
    ]
    lesson.write(course.path("source"), cells)
    course.path("source").with_name("hidden.txt").write_text("8")
    (course.root / "nbgrader_config.py").write_text("c.Execute.timeout = 1\n")
    course.run("release")
    for student, (answer, _) in ANSWERS.items():
        course.submit(student, course.blank().answer(half=answer))
    uses_magic = course.blank().answer(half="def half(x): return x / int(out.stdout) / one")
    for source in ("%%capture out\nprint(2)", "3 - 2", "one = _"):
        uses_magic.add(source, "half")
    uses_magic.cells[1:4] = uses_magic.cells[3:0:-1]
    course.submit("uses_ipythons_variables", uses_magic)
    course.submit("starts_a_program", course.blank().answer(half="def half(x):\n    !true"))
    course.submit("needs_bash", course.blank().answer(half="%%bash\ntrue"))
    course.submit("deletes_the_tests", course.solved().delete("asserts_test").strip_metadata())
    course.run("grade")
    return course


@pytest.mark.parametrize("student", ANSWERS)
def test_ordinary_tests_score_by_nbgraders_rule_with_two_corrections(graded, student):
    tests = ["asserts", "partial", "final_false", "data"]
    assert graded.marks()[student] == dict(zip(tests, ANSWERS[student][1]))


def test_captured_output_and_the_last_value_are_there_as_in_jupyter(graded):
    assert graded.totals()["uses_ipythons_variables"] == 8


def test_the_instructor_hears_of_what_the_sandbox_refused(graded):
    lines = graded.run("grade").splitlines()
    told = [line.split()[0] for line in lines if "see c.Iriskit.allow_processes" in line]
    assert told == ["needs_bash", "starts_a_program"]


def test_the_courses_own_timeout_holds(graded):
    assert "time limit of 1 s" in graded.feedback("loops_on_one_input")


def test_deleted_tests_are_put_back_and_a_task_waits_for_a_person(graded):
    assert graded.totals()["deletes_the_tests"] == 8
    assert "Another 3 of the 11 points are not marked yet" in graded.feedback("deletes_the_tests")


@pytest.mark.parametrize(
    "student", ["rounds_down", "reads_the_test", "names_an_error_after_the_test"]
)
def test_feedback_quotes_no_hidden_test(graded, student):
    assert [s for s in ("77701", "secret words", "allclose") if s in graded.page(student)] == []


def test_a_file_that_only_hidden_tests_read_is_not_released(graded):
    assert list(kit.files_in(graded.path("release").parent)) == ["sums.ipynb"]
