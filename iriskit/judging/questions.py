"""Mark the `judge` questions: call each answer in the sandbox, and compare out here."""

import re
from dataclasses import dataclass, replace

from iriskit.checks.calling import Outcome
from iriskit.checks.diagnosis import recognise
from iriskit.checks.errors import Error
from iriskit.checks.explanation import Explanation, explain, simplest_failure
from iriskit.checks.question import EXAMPLE, Attempt, Question, Trial
from iriskit.course.assignment import Cell
from iriskit.judging.following import model_code, used_by
from iriskit.judging.result import Verdict
from iriskit.judging.session import Asked, Session
from iriskit.judging.wording import limit_hint
from iriskit.rebuild.plan import Step
from iriskit.sandbox.messages import safe_picture
from iriskit.storage import digest


@dataclass(frozen=True)
class Judged:
    verdict: Verdict
    picture: str = ""
    step: Step | None = None  # that defined the answer
    reused: tuple[str, ...] = ()
    attempts: tuple[Attempt, ...] = ()


def judge_questions(session: Session) -> dict[str, Judged]:
    """By question name, in the notebook's order."""
    tests = {c.question.name: (c, c.question) for c in session.rebuilt.notebook.cells if c.question}
    judged = {name: _judge(session, *test) for name, test in tests.items()}
    answers = {name: one.step for name, one in judged.items() if one.step}
    uses = {name: used_by(name, session.steps, answers, set(tests)) for name in tests}
    failed: list[str] = []
    for name, one in judged.items():
        code = "\n\n".join(step.statement.source for step in uses[name].steps)
        explanation = _root_cause(session, one.verdict.explanation)
        one = replace(one, verdict=replace(one.verdict, answer=code, explanation=explanation))
        judged[name] = one
        if one.verdict.outcome == "right":
            continue
        # Two functions defined only through each other have no right part to credit.
        earlier = [n for n in failed if n in uses[name].names and name not in uses[n].names]
        if earlier and one.step:
            judged[name] = _follow_through(session, *tests[name], one, earlier)
        if judged[name].verdict.outcome != "right":
            failed.append(name)
    return judged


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


def _trials(question: Question) -> list[Trial]:
    """Drawing is slow, so a plot's examples are left to the visible check."""
    return [trial for trial in question.trials if trial.check != EXAMPLE or not question.draws]


def _judge(session: Session, cell: Cell, question: Question) -> Judged:
    trials = _trials(question)
    asked = session.ask(question, [trial.case for trial in trials], picture=question.draws)
    if asked.step is None and asked.stopped is None:
        return Judged(_undefined(session, cell, question))
    attempts = _attempts(trials, asked)
    verdict = _verdict(cell, question, attempts, asked)
    picture = asked.outcomes[0].picture if asked.outcomes else ""
    if question.draws and verdict.outcome == "wrong":
        shown = simplest_failure(attempts)
        if shown is not attempts[0]:
            again = session.ask(question, [shown.trial.case], picture=True)
            picture = again.outcomes[0].picture if again.outcomes else ""
    return Judged(verdict, safe_picture(picture), asked.step, tuple(asked.reused), tuple(attempts))


def _attempts(trials: list[Trial], asked: Asked) -> list[Attempt]:
    last = [Outcome(error=Error(asked.stopped.kind))] if asked.stopped else []
    return [Attempt.of(trial, outcome) for trial, outcome in zip(trials, asked.outcomes + last)]


def _verdict(cell: Cell, question: Question, attempts: list[Attempt], asked: Asked) -> Verdict:
    # The examples count with the first check, so that no known failure scores in full.
    lost = {max(attempt.trial.check, 0) for attempt in attempts if attempt.complaints}
    checks = [(text, not asked.stopped and i not in lost) for i, text in enumerate(question.checks)]
    points = cell.points * sum(passed for _, passed in checks) / len(checks)
    verdict = Verdict(cell.grade_id, question.name, "right", points, cell.points, checks=checks)
    if asked.stopped:
        known, hint = recognise(question, attempts), limit_hint(asked.stopped)
        explanation = Explanation(
            hint=f"{hint} {known.hint}" if known else hint,
            mistake=known.name if known else "",
            tried=attempts[-1].trial.case.spelt(question.name) if asked.step else "",
        )
        return replace(verdict, outcome="limit", explanation=explanation)
    if not lost:
        return replace(verdict, points=cell.points)
    explanation = explain(question, attempts)
    return replace(
        verdict, outcome="wrong", explanation=explanation, signature=_signature(question, attempts)
    )


def _signature(question: Question, attempts: list[Attempt]) -> str:
    def essence(attempt: Attempt) -> object:
        kinds = [complaint.kind for complaint in attempt.complaints]
        if error := attempt.outcome.error:
            return error.kind
        return kinds if question.draws or not kinds else attempt.outcome.value

    return digest(re.sub(r"(\.\d{5})\d+", r"\1", repr([essence(one) for one in attempts])))


def _undefined(session: Session, cell: Cell, question: Question) -> Verdict:
    """No function of that name: either its definition failed, or there was none."""
    name, checks = question.name, [(text, False) for text in question.checks]
    verdict = Verdict(cell.grade_id, name, "wrong", 0, cell.points, checks=checks)
    for number, step in reversed(list(enumerate(session.steps))):
        if step.position is None or step.statement.is_stub or name not in step.statement.binds:
            continue
        if stop := session.stopped.get(number):
            return replace(verdict, outcome="limit", explanation=Explanation(limit_hint(stop)))
        if number in session.ran and (error := session.ran[number].error):
            return replace(verdict, explanation=Explanation(error.meaning, error=error))
        hint = f"`{name}` holds a value, not a function. Define it with `def {name}(…):`."
        return replace(verdict, explanation=Explanation(hint))
    hint = f"No answer was found. The function must be named exactly `{name}`."
    return replace(verdict, outcome="unanswered", explanation=Explanation(hint))


def _follow_through(
    session: Session, cell: Cell, question: Question, first: Judged, earlier: list[str]
) -> Judged:
    """Try again on the earlier model answers. That child has seen them, so its text is dropped."""
    session.close()
    trials, models = _trials(question), [model_code(session.rebuilt.notebook, n) for n in earlier]
    asked = session.ask(question, [trial.case for trial in trials], False, models)
    session.close()
    attempts = _attempts(trials, asked)
    second = _verdict(cell, question, attempts, asked)
    if asked.step is None or (second.points or 0) < (first.verdict.points or 0):
        return first
    verdict = replace(first.verdict, points=second.points, checks=second.checks, followed=earlier)
    if second.explanation is None:
        verdict = replace(verdict, outcome="right", explanation=None, signature="")
    elif verdict.explanation:
        shown = _with_own_fault(question, first, attempts) or verdict.explanation
        hint, mistake = second.explanation.hint, second.explanation.mistake
        if not mistake and any(map(str.isdigit, hint)):  # figures could carry a message out
            hint = "Put the earlier function right first, then work through this input by hand."
        verdict = replace(verdict, explanation=replace(shown, hint=hint, mistake=mistake))
    return replace(first, verdict=verdict)


def _with_own_fault(question: Question, first: Judged, second: list[Attempt]) -> Explanation | None:
    """What the first try gave on an input that is still wrong on the second."""
    both = [
        one for one, again in zip(first.attempts, second) if one.complaints and again.complaints
    ]
    is_plain = first.verdict.outcome == "wrong" and not question.draws
    return explain(question, both) if both and is_plain else None
