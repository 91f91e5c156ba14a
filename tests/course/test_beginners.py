"""Slips that the catalogue does not list still cost once, and draw a hint that names them."""

import pytest

from iriskit.judging.result import RESULT_FILE, Result
from iriskit.storage import load
from tests import kit

COST, STATISTICS, BUCKETING = "04_cost", "03_statistics", "02_bucketing"
LABELS = "plt.xlabel('x'); plt.ylabel('y')"
STUDENTS = {
    "squares_with_a_caret": (
        COST,
        {"squared_length": "def squared_length(v): return sum(v ^ 2)"},
        {"squared_length": "`^` is not a power"},
    ),
    "shapes_without_brackets": (
        COST,
        {"cost_grid": "def cost_grid(x, y, ms, cs): return np.zeros(len(ms), len(cs))"},
        {"cost_grid": "A shape is one argument"},
    ),
    "slices_by_a_float": (
        COST,
        {"dot": "def dot(u, v): return u[: len(u) / 1] @ v"},
        {"dot": "whole number"},
    ),
    "does_not_indent": (
        COST,
        {"dot": 'def dot(u, v):\n    """The dot product."""\nreturn u @ v'},
        {"dot": "indented"},
    ),
    "shows_half_way": (
        COST,
        {
            "plot_fit": "def plot_fit(x, y, m, c):\n"
            f"    plt.scatter(x, y); plt.show(); plt.plot(x, m * x + c); {LABELS}"
        },
        {"plot_fit": "more than one figure"},
    ),
    "sorts_the_callers_array": (
        STATISTICS,
        {"mean": "def mean(v): v.sort(); return v.sum() / len(v)"},
        {"correlation": "changed in place"},
    ),
    "builds_on_a_wrong_curve_that_takes_arrays": (
        STATISTICS,
        {
            "normal_pdf": "def normal_pdf(x, m, s): return np.exp(-(x - m) ** 2 / 2 / s**2)",
            "plot_normal_fit": "def plot_normal_fit(v, n):\n"
            "    plt.hist(v, n); x = np.linspace(min(v), max(v))\n"
            "    plt.plot(x, len(v) * np.ptp(v) / n * normal_pdf(x, v.mean(), v.std(ddof=1)))\n"
            f"    {LABELS}",
        },
        {"normal_pdf": ""},
    ),
    "builds_on_wrong_counts_in_an_array": (
        BUCKETING,
        {
            "bucket_count": "def bucket_count(v, edges): return np.histogram(v, edges)[0] + 1",
            "histogram": "def histogram(v, n):\n"
            "    edges, centers = get_buckets(min(v), max(v), n)\n"
            "    return centers, bucket_count(v, edges).tolist()",
        },
        {"bucket_count": ""},
    ),
}


@pytest.fixture(scope="module")
def root(iris, tmp_path_factory):
    root = iris.copy(tmp_path_factory.mktemp("beginners")).root
    for student, (name, answers, _) in STUDENTS.items():
        course = kit.Course(root, name, name[3:])
        course.submit(student, course.solved(**answers))
    kit.run(root, "iriskit", "grade")
    return root


@pytest.mark.parametrize("student", STUDENTS)
def test_a_slip_costs_its_own_question_and_is_named(root, student):
    name, _, wanted = STUDENTS[student]
    verdicts = load(root / "autograded" / student / name / RESULT_FILE, Result).verdicts.values()
    hints = {v.title: v.explanation.hint for v in verdicts if v.is_test and v.points < v.maximum}
    assert hints.keys() == wanted.keys()
    assert all(words in hints[question] for question, words in wanted.items()), hints
