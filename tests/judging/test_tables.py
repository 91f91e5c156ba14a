"""A question on other data: labelled rows, dates and sets are compared by what they hold."""

import pytest

from tests import kit
from tests.tiny import lesson

REGION = """
    import pandas as pd
    from iriskit import case, judge

    days = pd.to_datetime(["2027-03-02", "2027-03-01", "2027-03-05"])
    sales = pd.DataFrame({{"city": ["Oslo", "Lima", "Oslo"], "units": [1, 4, 8], "day": days}})
    with judge("{name}", lambda sales: {reference}) as question:
        question.examples(case(sales[:2]))
        question.agrees("on three sales", case(sales))
"""
# question: (the reference, another right answer, a wrong one)
QUESTIONS = {
    "series": (
        "sales.groupby('city').units.sum()",
        "dict(sales.groupby('city', sort=False).units.sum())",
        "sales.groupby('city').units.sum().set_axis(['Oslo', 'Lima'])",
    ),
    "frame": (
        "sales.groupby('city')[['units']].sum()",
        "sales.groupby('city', sort=False)[['units']].sum()",
        "sales.groupby('city')[['units']].sum().reset_index(drop=True)",
    ),
    "rows": (
        "sales[sales.units > 1]",
        "sales.query('units > 1').reset_index(drop=True)",
        "sales[sales.units > 1].assign(day=sales.day.min())",
    ),
    "date": ("sales.day.max()", "sorted(sales.day.dt.date)[-1]", "sales.day.min()"),
    "cities": ("set(sales.city)", "frozenset(sales.city[::-1])", "set(sales.units)"),
}


@pytest.fixture(scope="module")
def marks(tmp_path_factory):
    course = kit.Course(tmp_path_factory.mktemp("tables"), "sales", "sales")
    cells = []
    for name, (reference, *_) in QUESTIONS.items():
        cells += [lesson.answer(name, f"result = {reference}\nreturn result", "sales")]
        cells += [lesson.hidden(name, REGION.format(name=name, reference=reference))]
    lesson.write(course.path("source"), cells)
    course.run("release")
    for student, place in (("right", 1), ("wrong", 2)):
        answers = {q: f"def {q}(sales): return {ways[place]}" for q, ways in QUESTIONS.items()}
        course.submit(student, course.blank().answer(**answers))
    course.run("grade")
    return course.marks()


@pytest.mark.parametrize("question", QUESTIONS)
def test_the_right_answer_scores_and_the_wrong_one_does_not(marks, question):
    assert (marks["right"][question], marks["wrong"][question]) == (2, 0)
