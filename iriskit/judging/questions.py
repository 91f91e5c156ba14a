"""Mark the `judge` questions, with a second try where a first failure may not be the answer's."""

from dataclasses import replace

from iriskit.checks.explanation import Explanation, explain
from iriskit.checks.question import Question
from iriskit.course.assignment import Cell
from iriskit.judging.following import model_code, used_by
from iriskit.judging.session import Session
from iriskit.judging.trying import Judged, try_answer
from iriskit.sandbox.messages import Model

Test = tuple[Cell, Question]


def judge_questions(session: Session) -> dict[str, Judged]:
    """By question name, in the notebook's order."""
    notebook = session.rebuilt.notebook
    tests = {c.question.name: (c, c.question) for c in notebook.cells if c.question}
    judged = {name: try_answer(session, *test, pictured=True) for name, test in tests.items()}
    answers = {name: one.asked.step for name, one in judged.items() if one.asked.step}
    uses = {name: used_by(name, session.steps, answers, set(tests)) for name in tests}
    helpers = {name: uses[name].names - set(tests) for name in tests}
    for name, one in judged.items():
        one = _or_at_the_end(session, tests[name], one, helpers[name], pictured=True)
        code = "\n\n".join(step.statement.source for step in uses[name].steps)
        explanation = _root_cause(session, one.verdict.explanation)
        judged[name] = replace(
            one, verdict=replace(one.verdict, answer=code, explanation=explanation)
        )
    failed: list[str] = []
    for name, one in judged.items():
        # Two functions defined only through each other have no right part to credit.
        earlier = [n for n in failed if n in uses[name].names and name not in uses[n].names]
        if earlier and one.asked.step and one.verdict.outcome != "right":
            models = [Model(model_code(notebook, n), not judged[n].asked.stopped) for n in earlier]
            with session.on_models(models) as other:
                second = try_answer(other, *tests[name], pictured=False)
                second = _or_at_the_end(other, tests[name], second, helpers[name], pictured=False)
            judged[name] = _followed_through(tests[name][1], one, second, earlier)
        if judged[name].verdict.outcome != "right":
            failed.append(name)
    return judged


def _or_at_the_end(
    session: Session, test: Test, first: Judged, helpers: set[str], pictured: bool
) -> Judged:
    """A helper's name that is defined again further down may be reused there, or corrected."""
    if first.verdict.outcome == "right" or helpers.isdisjoint(first.asked.later):
        return first
    second = try_answer(session, *test, pictured, at_end=True)
    return second if second.points > first.points else first


def _root_cause(session: Session, found: Explanation | None) -> Explanation | None:
    """When a name has no value because the line that gives it one failed, show that line."""
    if found and found.error and found.error.kind == "NameError":
        for number, ran in session.ran.items():
            step = session.steps[number]
            named = [
                name for name in step.statement.binds if f"name '{name}'" in found.error.message
            ]
            if ran.error and named and step.position is not None:
                hint = f"`{named[0]}` has no value, because its line failed. {ran.error.meaning}"
                return replace(found, hint=hint, mistake="", error=ran.error)
    return found


def _followed_through(
    question: Question, first: Judged, second: Judged, earlier: list[str]
) -> Judged:
    """The second try's child has seen model answers, so its text is dropped."""
    if second.asked.step is None or second.points < first.points:
        return first
    again = second.verdict
    verdict = replace(first.verdict, points=again.points, checks=again.checks, followed=earlier)
    if again.explanation is None:
        verdict = replace(verdict, outcome="right", explanation=None, signature="")
    elif verdict.explanation:
        shown = _with_own_fault(question, first, second) or verdict.explanation
        hint, mistake = again.explanation.hint, again.explanation.mistake
        if not mistake and any(map(str.isdigit, hint)):  # figures could carry a message out
            hint = "Put the earlier function right first, then work through this input by hand."
        verdict = replace(verdict, explanation=replace(shown, hint=hint, mistake=mistake))
    return replace(first, verdict=verdict)


def _with_own_fault(question: Question, first: Judged, second: Judged) -> Explanation | None:
    """What the first try gave on an input that is still wrong on the second."""
    pairs = zip(first.attempts, second.attempts)
    both = [one for one, again in pairs if one.complaints and again.complaints]
    is_plain = first.verdict.outcome == "wrong" and not question.draws
    return explain(question, both) if both and is_plain else None
