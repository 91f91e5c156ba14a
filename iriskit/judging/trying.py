"""Try one answer: call it in the sandbox, and compare out here."""

import re
from dataclasses import dataclass, field, replace

from iriskit.checks.calling import Outcome
from iriskit.checks.diagnosis import recognise
from iriskit.checks.errors import Error
from iriskit.checks.explanation import Explanation, explain, simplest_failure
from iriskit.checks.question import EXAMPLE, Attempt, Question, Trial
from iriskit.course.assignment import Cell
from iriskit.judging.result import Verdict
from iriskit.judging.session import Asked, Session
from iriskit.judging.wording import limit_hint
from iriskit.rebuild.statements import statements
from iriskit.sandbox.messages import safe_picture
from iriskit.storage import digest


@dataclass(frozen=True)
class Judged:
    verdict: Verdict
    asked: Asked = field(default_factory=Asked)
    attempts: tuple[Attempt, ...] = ()
    picture: str = ""
    at_end: bool = False

    @property
    def points(self) -> float:
        return self.verdict.points or 0


def try_answer(
    session: Session, cell: Cell, question: Question, pictured: bool, at_end: bool = False
) -> Judged:
    trials, pictured = _trials(question), pictured and question.draws
    asked = session.ask(question, [trial.case for trial in trials], pictured, at_end)
    if asked.step is None and asked.stopped is None:
        return Judged(_undefined(session, cell, question))
    attempts = _attempts(trials, asked)
    verdict, drawn = _verdict(cell, question, attempts, asked), asked
    if pictured and verdict.outcome == "wrong":
        shown = simplest_failure(attempts)
        if shown is not attempts[0]:
            drawn = session.ask(question, [shown.trial.case], pictured, at_end)
    picture = drawn.outcomes[0].picture if drawn.outcomes else ""
    return Judged(verdict, asked, tuple(attempts), safe_picture(picture), at_end)


def _trials(question: Question) -> list[Trial]:
    """Drawing is slow, so a plot's examples are left to the visible check."""
    return [trial for trial in question.trials if trial.check != EXAMPLE or not question.draws]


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
    slot = session.rebuilt.notebook.cell_defining(name)
    written = "\n\n".join(c.source for c in session.rebuilt.cells if c.is_work and c.slot is slot)
    hint = f"This is not answered. It needs a function named exactly `{name}`."
    if any(part.is_stub and name in part.binds for part in statements(written)):
        hint = f"`{name}` has no code in it. Are your lines indented, under its `def`?"
    return replace(verdict, outcome="unanswered", explanation=Explanation(hint))
