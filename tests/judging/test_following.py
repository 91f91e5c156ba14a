"""One mistake costs once."""

import pytest

SUM = "def middle(values):\n    return sum(values)"
STUDENTS = {
    "builds_on_a_wrong_answer": ({"middle": SUM}, [0, 2, 2]),
    "builds_on_a_stub": (
        {"middle": "def middle(values):\n    raise NotImplementedError()"},
        [0, 2, 2],
    ),
    "builds_on_it_through_a_helper": (
        {
            "middle": SUM,
            "spread": "def c(v): return middle(v)\ndef spread(v): return c(abs(v - c(v)))",
        },
        [0, 2, 2],
    ),
    "builds_on_it_through_an_alias": (
        {"middle": SUM, "spread": "c = middle\ndef spread(v, d=middle): return c(abs(v - d(v)))"},
        [0, 2, 2],
    ),
    "builds_on_it_by_its_own_parameter_names": (
        {
            "middle": "def middle(xs, loud=False): return sum(xs)",
            "spread": "def spread(v): return middle(abs(v - middle(xs=v)), True)",
        },
        [0, 2, 2],
    ),
    "makes_two_mistakes": (
        {"middle": SUM, "spread": "def spread(v): return -middle(abs(v - middle(v)))"},
        [0, 0, 2],
    ),
    "defines_each_by_the_other": (
        {
            "middle": "def middle(v): return sum(doubled(v)) / (2 * len(v))",
            "doubled": "def doubled(v): return [2 * middle(np.array([x])) for x in v]",
        },
        [0, 2, 0],
    ),
    "builds_on_a_later_stub": (
        {
            "middle": "def middle(v): return np.mean(doubled(v)) / 2",
            "spread": "def spread(v): return np.mean(abs(v - v.mean()))",
            "doubled": "def doubled(values):\n    pass",
        },
        [0, 2, 0],
    ),
    "fishes_for_the_model": (
        {"middle": SUM, "spread": "def spread(v): raise ValueError(middle.__code__.co_varnames)"},
        [0, 0, 2],
    ),
    "redefines_it_wrongly": (
        {"doubled": "def doubled(v): return 2 * v\ndef doubled(v): return v"},
        [2, 2, 0],
    ),
    "corrects_a_helper_wrongly": (
        {"doubled": "k = 3\ndef doubled(v): return k * v", "look": "k = 4"},
        [2, 2, 0],
    ),
    "is_right_on_positives": ({"doubled": "def doubled(v): return 2 * abs(v)"}, [2, 2, 1]),
}


@pytest.fixture(scope="module")
def graded(tiny, tmp_path_factory):
    course = tiny.copy(tmp_path_factory.mktemp("following"))
    for student, (answers, _) in STUDENTS.items():
        course.submit(student, course.solved(**answers))
    course.run("grade")
    return course


@pytest.mark.parametrize("student", STUDENTS)
def test_each_question_is_marked_for_its_own_work(graded, student):
    assert graded.marks()[student] == dict(
        zip(["middle", "spread", "doubled"], STUDENTS[student][1])
    )


def test_the_feedback_explains_follow_through(graded):
    assert "follow-through credit in full" in graded.feedback("builds_on_a_wrong_answer")
    assert "still not right" in graded.feedback("makes_two_mistakes")
    assert "sign is flipped" in graded.feedback("makes_two_mistakes")


def test_nothing_comes_out_of_the_process_that_held_a_model_answer(graded):
    assert "total" not in graded.page("fishes_for_the_model")
