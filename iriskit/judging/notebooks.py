"""Mark one rebuilt notebook."""

from dataclasses import dataclass, replace

from iriskit.course.assignment import Cell
from iriskit.judging.ordinary import judge_ordinary, without_secrets
from iriskit.judging.questions import judge_questions
from iriskit.judging.result import NotebookResult, Verdict
from iriskit.judging.session import Session
from iriskit.judging.trying import Judged
from iriskit.judging.wording import skipped
from iriskit.rebuild.layout import Rebuilt
from iriskit.sandbox.messages import Ran

_MOST_REPAIRS = 20


@dataclass(frozen=True)
class MarkedNotebook:
    result: NotebookResult
    rebuilt: Rebuilt
    outputs: dict[int, list[Ran]]  # by rebuilt cell
    pictures: dict[str, str]  # by test cell


def mark_notebook(session: Session, file: str) -> MarkedNotebook:
    rebuilt = session.rebuilt
    session.load()
    judged = judge_questions(session)
    verdicts = [
        judged[cell.question.name].verdict if cell.question else _verdict(session, cell, file)
        for cell in rebuilt.notebook.cells
        if cell.is_marked
    ]
    untouched = [
        cell.slot.grade_id
        for cell in rebuilt.cells
        if cell.slot and cell.slot.is_students and not cell.is_work
    ]
    repairs = list(dict.fromkeys(rebuilt.repairs + _repairs(session, judged)))[:_MOST_REPAIRS]
    outputs: dict[int, list[Ran]] = {}
    for number, ran in sorted(session.ran.items()):
        outputs.setdefault(session.steps[number].cell, []).append(ran)
    return MarkedNotebook(
        NotebookResult(rebuilt.notebook.name, file, verdicts, repairs, untouched),
        rebuilt,
        outputs,
        {one.verdict.cell: one.picture for one in judged.values() if one.picture},
    )


def _verdict(session: Session, cell: Cell, file: str) -> Verdict:
    work = [one for one in session.rebuilt.cells if one.is_work]
    if cell.role == "test":
        slot = session.rebuilt.notebook.answer_to(cell)
        answer = [one.source for one in work if one.slot is slot]
        return judge_ordinary(session, cell, "\n\n".join(answer))
    answer = [one.source for one in work if cell.role == "task" or one.slot is cell]
    # Text that the student added elsewhere may be this answer, which only a person can tell.
    strays = [one for one in work if one.slot is None and one.kind == cell.kind]
    text = "\n\n".join(answer)
    verdict = Verdict(
        cell.grade_id, cell.grade_id, "manual", None, cell.points, text, is_test=False
    )
    if answer or strays or (cell.role == "task" and file):
        return verdict
    return replace(verdict, outcome="unanswered", points=0)


def _repairs(session: Session, judged: dict[str, Judged]) -> list[str]:
    notes = []
    for number, step in enumerate(session.steps):
        error = session.ran[number].error if number in session.ran else None
        if step.position is None or (error and error.kind == "NotImplementedError"):
            continue
        if stop := session.stopped.get(number):
            notes.append(skipped(step.statement.source, stop))
        elif error:
            error = without_secrets(session.rebuilt.notebook, error)
            notes.append(skipped(step.statement.source, error))
    return notes + _readings(session, judged)


def _readings(session: Session, judged: dict[str, Judged]) -> list[str]:
    """Where a name had more than one meaning, which was taken."""
    own = [step.statement for step in session.steps if step.position is not None]
    known = {name for step in session.steps for name in step.statement.binds}
    reused = known.intersection(name for one in judged.values() for name in one.asked.reused)
    notes = [
        f"The name `{name}` was later given to a value. Your answers were tried with the function."
        for name in sorted(reused)
    ]
    for name, one in judged.items():
        versions = {s.source for s in own if s.makes_function and name in s.binds and not s.is_stub}
        if len(versions) > 1:
            notes.append(f"`{name}` is defined more than once. The last that fits was graded.")
        if one.at_end:
            notes.append(f"`{name}` was tried with your last version of what it uses.")
    return notes
