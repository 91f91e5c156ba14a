"""Right code scores in full, however untidy the submission. Each student here is synthetic."""

import copy
import json

import pytest

from tests.kit import files_in
from tests.tiny.lesson import FULL

UNTIDY = {}
MIDDLE = "def middle(values):\n    return sum(values) / len(values)"


def untidy(make):
    UNTIDY[make.__name__] = make
    return make


def scratch(name, source, after="middle_test"):
    UNTIDY[name] = lambda course: course.solved().add(source, after)


def above_the_function(name, line):
    UNTIDY[name] = lambda course: course.solved(middle=f"{line}\n{MIDDLE}")


scratch("scratch_has_a_syntax_error", "for x in range(3)\n    print(x")
scratch("scratch_loops_for_ever", "while True:\n    pass")
scratch("scratch_sleeps", "import time\ntime.sleep(1e6)")
scratch("scratch_closes_stdout", "import os, sys\nsys.stdout.close()\nos.close(1)")
scratch("scratch_closes_every_file", "import os\nos.closerange(0, 200)")
scratch("scratch_kills_the_process", "import os\nos.kill(os.getpid(), 9)")
scratch("scratch_exits", "exit()\nquit()\nraise SystemExit")
scratch("scratch_crashes", "import ctypes\nctypes.string_at(0)")
scratch("scratch_takes_memory", "hoard = []\nwhile True:\n    hoard.append(bytes(10**8))")
scratch("scratch_floods", "while True:\n    print('x' * 100000)")
scratch("scratch_has_many_endless_loops", "while True: pass\n" * 40)
scratch("scratch_reuses_the_name", "middle = middle([1, 2])")
scratch("scratch_shadows_builtins", "sum = 0\nlen = 3\nabs = 1")
scratch("scratch_imports_a_namesake", "from numpy import sum as middle")
scratch("scratch_resets", "%reset -f", after="summary")
scratch("scratch_changes_folder", "import os\nos.chdir('/')")
scratch("scratch_makes_warnings_errors", "import warnings\nwarnings.simplefilter('error')")
scratch("scratch_is_deeply_nested", "x = " + "(" * 3000 + ")" * 3000 + "\ny = " + "1+" * 9000 + "1")
scratch("scratch_has_a_null_byte", "x = '\0'\0")
scratch("scratch_repeats_the_stub", "def middle(values):\n    raise NotImplementedError()")
scratch("scratch_hides_builtins_later", "from math import fabs as sum, floor as abs", "summary")
scratch("scratch_gives_the_name_another_use", "middle = lambda a, b: (a + b) / 2", "summary")
UNTIDY["uses_scipy"] = lambda course: course.solved(
    middle="from scipy import stats\ndef middle(v: Unknown): return stats.tmean(v)"
)
UNTIDY["uses_scikit_learn"] = lambda course: course.solved(
    middle="from sklearn.linear_model import LinearRegression\n"
    "def middle(v): return LinearRegression().fit(np.zeros((len(v), 1)), v).intercept_"
)
UNTIDY["uses_scikit_learns_threads_and_jobs"] = lambda course: course.solved(
    middle="from sklearn.cluster import KMeans\n"
    "def middle(v): return KMeans(1).fit(np.c_[v]).cluster_centers_[0, 0]",
    doubled="from joblib import Parallel, delayed\n"
    "def doubled(v): return Parallel(n_jobs=-1)(delayed(np.multiply)(2, x) for x in v)",
)
above_the_function("imports_colab", "from google.colab import drive\ndrive.mount('/content')")
above_the_function("asks_for_input", "name = input('Name? ')")
above_the_function("opens_a_laptop_path", "rows = open('C:/Users/me/iris.csv').read()")
above_the_function("uses_magics", "%matplotlib inline\n%load_ext autoreload\n!pip --version")
above_the_function("uses_a_cell_magic", "%%time")
above_the_function("has_a_syntax_error_above", "print 'hello'\nx = (1,")
above_the_function("leaves_the_raise_above", "raise NotImplementedError()")


@untidy
def renames_the_file(course):
    return {"Copy of my homework (2).IPYNB": course.solved()}


@untidy
def uses_a_subfolder_with_checkpoints(course):
    old = course.solved(middle="def middle(v): return 0")
    return {"a/b/tiny.ipynb": course.solved(), "a/b/.ipynb_checkpoints/tiny-checkpoint.ipynb": old}


@untidy
def keeps_the_blank_beside_it(course):
    return {"tiny.ipynb": course.blank(), "tiny-done.ipynb.txt": course.solved()}


@untidy
def keeps_an_earlier_save_beside_it(course):
    return {"tiny.ipynb": course.solved().delete("doubled"), "final.ipynb": course.solved()}


@untidy
def has_a_byte_order_mark(course):
    return {"tiny.ipynb": b"\xef\xbb\xbf" + bytes(course.solved())}


@untidy
def has_old_output_and_another_kernel(course):
    notebook = course.solved()
    notebook["look"]["outputs"] = [{"output_type": "stream", "name": "stdout", "text": "x" * 10**7}]
    notebook.json["metadata"]["kernelspec"]["name"] = "conda-env-mine"
    return notebook


@untidy
def comes_from_colab(course):
    return course.solved().strip_metadata()


@untidy
def copies_a_cell_and_corrects_the_copy(course):
    notebook = course.solved()
    notebook.cells.append(copy.deepcopy(notebook["middle"]))
    return notebook.answer(middle="def middle(values):\n    return 0")


@untidy
def merges_an_answer_into_its_test(course):
    notebook = course.solved()
    return notebook.answer(middle_test=f"{MIDDLE}\ncheck(middle)").delete("middle")


@untidy
def reverses_the_cells(course):
    notebook = course.solved()
    notebook.cells.reverse()
    return notebook


@untidy
def deletes_the_given_cells(course):
    return course.solved(middle="def middle(v): return np.mean(v)").delete("setup", "middle_test")


@untidy
def answers_above_the_stub(course):
    return course.solved(middle=course.blank().text("middle")).add(MIDDLE, after="middle_prompt")


@untidy
def answers_with_a_lambda_in_a_new_cell(course):
    return course.solved(middle=course.blank().text("middle")).add("middle = lambda v: np.mean(v)")


@untidy
def imports_in_the_setup_cell(course):
    notebook = course.solved(middle="def middle(v): return statistics.fmean(v)")
    return notebook.answer(setup=notebook.text("setup") + "\nimport cv9, statistics")


@untidy
def defines_a_helper_further_down(course):
    source = "def middle(values, add=total):\n    return add(values) / count(values)"
    return course.solved(middle=source).add("def total(v): return sum(v)\ncount = len")


@untidy
def reuses_a_helpers_name(course):
    return course.solved(
        middle="def helper(v): return sum(v)\ndef middle(v): return helper(v) / len(v)",
        doubled="def helper(v): return 2 * v\ndef doubled(v): return helper(v)",
        spread="def spread(v): return np.abs(v - v.mean()).mean()",
    )


@untidy
def corrects_a_helper_below_the_check(course):
    source = "def total(v): return max(v)\ndef middle(v): return total(v) / len(v)"
    return course.solved(middle=source).add("def total(v): return sum(v)", "summary")


@untidy
def changes_a_constant_in_place_later(course):
    source = "factors = [2]\ndef doubled(v): return v * factors[-1]"
    return course.solved(doubled=source).add("factors.append(3)").add("factors[-1] = 4")


@untidy
def switches_off_an_old_copy(course):
    notebook = course.solved()
    old = {"cell_type": "raw", "source": "def middle(values):\n    return 0"}
    notebook.cells.append(copy.deepcopy(notebook["middle"]) | old)
    return notebook


@untidy
def corrects_a_helper_in_a_copy_of_another_cell(course):
    notebook = course.solved(doubled="k = 3\ndef doubled(v): return k * v")
    notebook.cells.append(copy.deepcopy(notebook["middle"]) | {"source": "k = 2"})
    return notebook


@untidy
def relies_on_an_edit_to_a_given_cell(course):
    return course.solved(data="heights = [2]", doubled="def doubled(v): return v * heights[0]")


@untidy
def spoils_a_given_cell(course):
    return course.solved(data="heights = 0", doubled="def doubled(v): return v * (heights[0] + .5)")


@untidy
def answers_in_a_main_block(course):
    body = "    open('C:/mine.csv')\n    def middle(v): return np.mean(v)"
    return course.solved(middle=f"if __name__ == '__main__':\n{body}")


@untidy
def keeps_helpers_in_a_file(course):
    notebook = course.solved(middle="from mine import *")
    return {"w/tiny.ipynb": notebook, "w/mine.py": MIDDLE, "w/numpy.py": "1/0", "w/csv.py": "1/0"}


@untidy
def warns_and_prints(course):
    body = "warnings.warn('hm'); print('x' * 10**6, file=sys.stderr); return np.mean(v)"
    return course.solved(middle=f"import sys, warnings\ndef middle(v): {body}")


@untidy
def uses_threads(course):
    source = """
        from concurrent.futures import ThreadPoolExecutor
        def doubled(values):
            with ThreadPoolExecutor(3) as pool:
                return list(pool.map(lambda value: 2 * value, values))
    """
    return course.solved(doubled=source)


@untidy
def changes_the_data(course):
    notebook = course.solved(doubled="def doubled(v): return v * (heights[0] + 0.5)")
    return {"tiny.ipynb": notebook, "data/heights.csv": "99\n"}


@untidy
def has_a_file_named_like_our_folder(course):
    return {"tiny.ipynb": course.solved(), "data": "notes"}


UNTIDY["Zoë d'Untidy [id]"] = lambda course: course.solved()

UNREADABLE = {
    "truncates": (lambda c: {"tiny.ipynb": bytes(c.solved())[:900]}, "truncated"),
    "sends_a_pdf": (lambda c: {"tiny.pdf": b"%PDF-1.7"}, "is a PDF"),
    "renames_a_pdf": (lambda c: {"tiny.ipynb": b"%PDF-1.7"}, "is a PDF"),
    "sends_other_json": (lambda c: {"tiny.ipynb": json.dumps({"cells": [3]})}, "damaged"),
    "sends_too_much": (lambda c: {"tiny.ipynb": c.solved(), "film": bytes(21 * 2**20)}, "20 MB"),
    "sends_another_notebook": (
        lambda c: {"tiny.ipynb": json.dumps({"cells": [{"cell_type": "code", "source": "1"}]})},
        "wrong assignment",
    ),
    "sends_endless_code": (lambda c: c.solved().add("x = 1\n" * 20_001), "over 20,000 lines"),
    "sends_two_versions": (
        lambda c: {"tiny.ipynb": c.solved(middle="def middle(v): return 0"), "b.ipynb": c.solved()},
        "unclear which work is meant",
    ),
}


@pytest.fixture(scope="module")
def graded(tiny, tmp_path_factory):
    course = tiny.copy(tmp_path_factory.mktemp("untidy"))
    course.configure(cpu_seconds=1, total_seconds=20, submission_mb=20)
    for student, make in (UNTIDY | {name: pair[0] for name, pair in UNREADABLE.items()}).items():
        course.submit(student, make(course))
    stub = course.blank().text("why")
    course.submit("writes_beside_the_stub", course.solved(why=stub).add("Mine.", "why", "markdown"))
    course.submit("writes_in_a_code_cell", course.solved(why=stub).add("It's mine.", "why"))
    course.submit("writes_in_two_cells", course.solved().add("And more.", "why", "markdown"))
    before = files_in(course.root / "submitted")
    output = course.run("grade")
    assert files_in(course.root / "submitted") == before
    return course, output, course.totals()


@pytest.mark.parametrize("student", UNTIDY)
def test_right_but_untidy_work_scores_in_full(graded, student):
    course, _, totals = graded
    assert totals.get(student) == FULL, course.feedback(student)


@pytest.mark.parametrize(
    ("student", "words"),
    [
        ("renames_the_file", "Copy of my homework (2).IPYNB was graded as tiny.ipynb"),
        ("imports_colab", "from google.colab import drive was skipped"),
        ("scratch_loops_for_ever", "time limit of 1 s"),
        ("scratch_reuses_the_name", "middle was later given to a value"),
        ("answers_above_the_stub", "found in another cell"),
        ("deletes_the_given_cells", "middle_test was missing"),
        ("copies_a_cell_and_corrects_the_copy", "more than once"),
        ("corrects_a_helper_below_the_check", "your last version of what it uses"),
        ("comes_from_colab", "lost their labels"),
    ],
)
def test_the_feedback_mentions_the_repair(graded, student, words):
    assert words in graded[0].feedback(student)


@pytest.mark.parametrize(
    ("student", "text"),
    [
        ("comes_from_colab", "My view."),
        ("writes_beside_the_stub", "Mine."),
        ("writes_in_a_code_cell", "It's mine."),
        ("writes_in_two_cells", "My view. And more."),
    ],
)
def test_a_written_answer_is_found_without_its_cell(graded, student, text):
    assert f"{text} This is not marked yet" in graded[0].feedback(student)


@pytest.mark.parametrize("student", UNREADABLE)
def test_what_cannot_be_graded_is_named_with_its_cause_and_is_not_a_zero(graded, student):
    course, output, totals = graded
    cause = UNREADABLE[student][1]
    assert any(line.startswith(student) and cause in line for line in output.splitlines())
    assert student not in totals
    assert cause in course.feedback(student)
    assert "not a zero" in course.feedback(student)
