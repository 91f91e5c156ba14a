"""Every question's checks accept right answers and refuse wrong ones."""

from dataclasses import replace

import pytest

from iriskit.checks.diagnosis import recognise
from iriskit.checks.question import EXAMPLE
from iriskit.checks.visible import PASSED, report
from tests.course import lessons

each_assignment = pytest.mark.parametrize("assignment", lessons.ASSIGNMENTS)


@each_assignment
@pytest.mark.parametrize("style", ["model", "reference", "loops", "library"])
def test_right_answers_pass_every_example_and_check(assignment, style):
    import iris_solutions

    if style in ("loops", "library"):
        answers = lessons.further(assignment, style)
    else:
        answers = lessons.namespace(assignment) if style == "model" else vars(iris_solutions)
    for name, question in lessons.questions(assignment).items():
        result = report(question, answers[name])
        assert result.status == PASSED, result.text


@each_assignment
def test_each_known_mistake_loses_points_and_draws_its_own_hint(assignment):
    for question in lessons.questions(assignment).values():
        assert question.mistakes, f"{question.name} has no known mistake"
        for mistake in question.mistakes:
            attempts = list(lessons.attempts(question, mistake.code.function()))
            label = f"{question.name}: {mistake.name}"
            assert any(a.complaints for a in attempts if a.trial.check != EXAMPLE), label
            assert getattr(recognise(question, attempts), "hint", None) == mistake.hint, label


@each_assignment
def test_a_mistake_is_recognised_however_it_is_written(assignment):
    """`wrong.py` names its functions QUESTION__MISTAKE, or QUESTION__unlisted_ANYTHING."""
    wrong = {name: f for name, f in lessons.further(assignment, "wrong").items() if name[0] != "_"}
    wrong = {name: function for name, function in wrong.items() if "__" in name}
    assert wrong
    for label, function in wrong.items():
        name, mistake = label.split("__")[:2]
        question = lessons.questions(assignment)[name]
        attempts = list(lessons.attempts(question, function))
        assert any(attempt.complaints for attempt in attempts), f"{label} scores in full"
        hints = {known.name: known.hint for known in question.mistakes}
        expected = None if mistake.startswith("unlisted") else hints[mistake]
        assert getattr(recognise(question, attempts), "hint", None) == expected, label


@each_assignment
def test_no_hidden_case_is_also_an_example(assignment):
    for question in lessons.questions(assignment).values():
        examples = [repr(t.case) for t in question.trials if t.check == EXAMPLE]
        hidden = [repr(t.case) for t in question.trials if t.check != EXAMPLE]
        assert examples, question.name
        assert not set(examples) & set(hidden), question.name


@each_assignment
def test_a_constant_passes_no_check(assignment):
    for name, question in lessons.questions(assignment).items():
        if question.draws:
            continue
        model = lessons.namespace(assignment)[name]
        for check, description in enumerate(question.checks):
            one = replace(question, trials=[t for t in question.trials if t.check == check])
            for attempt in lessons.attempts(one, model):
                constant = [t.complaints(attempt.outcome) for t in one.trials]
                assert any(constant), f"{name}: {description}"
