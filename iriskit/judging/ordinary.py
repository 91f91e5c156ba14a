"""Mark an ordinary nbgrader test cell, which ran beside the student's code."""

from dataclasses import replace

from iriskit.checks.errors import Error
from iriskit.checks.explanation import Explanation
from iriskit.course.assignment import Cell, Notebook
from iriskit.judging.result import Verdict, points
from iriskit.judging.session import Session
from iriskit.judging.wording import limit_hint
from iriskit.rebuild.reading import squeezed
from iriskit.rebuild.statements import as_python
from iriskit.sandbox.messages import Ran

_QUOTATION = 10  # characters in a row that count as quoting a hidden test


class FaultyTest(Exception):
    """A test's own fault, which must never become a student's zero."""


def judge_ordinary(session: Session, cell: Cell, answer: str) -> Verdict:
    verdict = Verdict(cell.grade_id, cell.grade_id, "wrong", 0, cell.points, answer)
    cells = session.rebuilt.cells
    number = next(n for n, step in enumerate(session.steps) if cells[step.cell].slot is cell)
    if number not in session.ran:
        stop = session.stopped.get(number) or session.out_of_time()
        return replace(verdict, outcome="limit", explanation=Explanation(limit_hint(stop)))
    ran = session.ran[number]
    if ran.error and not answer:
        hint = "No answer was found in this question's cell."
        return replace(verdict, outcome="unanswered", explanation=Explanation(hint))
    if ran.error:
        explanation = _failure(session, cell, ran, ran.error)
        return replace(verdict, explanation=explanation, signature=f"{ran.line} {ran.error.kind}")
    earned = _earned(cell, ran)
    if earned == cell.points:
        return replace(verdict, outcome="right", points=earned)
    hint = f"The test gave {points(earned)} of its points. Reread what the question asks for."
    return replace(verdict, points=earned, explanation=Explanation(hint))


def _earned(cell: Cell, ran: Ran) -> float:
    """nbgrader's rule: a last expression from 0 to the maximum is the mark."""
    if isinstance(ran.final, bool):
        return cell.points * ran.final
    if ran.final is None or not ran.final >= 0:
        return cell.points
    if ran.final > cell.points:
        raise FaultyTest(
            f"The test {cell.grade_id} ends in {ran.final:g}, which nbgrader reads as a mark, "
            f"but its maximum is {cell.points:g}. End the cell with an `assert` or a `;`."
        )
    return ran.final


def _failure(session: Session, cell: Cell, ran: Ran, error: Error) -> Explanation:
    lines = as_python(cell.full).splitlines()
    line = lines[ran.line - 1].strip() if 0 < ran.line <= len(lines) else ""
    visible = line if line in map(str.strip, cell.released.splitlines()) else ""
    if line and error.line == line[:200]:  # raised by the test, not inside the student's code
        hint = (
            "This line of the test failed. Run it in your notebook and print what your code gives."
            if visible
            else "A hidden test failed. Try inputs of other sizes and signs, and every case that "
            "the question mentions."
        )
        shown = without_secrets(session.rebuilt.notebook, error) if visible else None
        return Explanation(hint, tried=visible, error=shown and replace(shown, line=""))
    error = without_secrets(session.rebuilt.notebook, error)
    return Explanation(error.meaning, tried=visible, error=error)


def without_secrets(notebook: Notebook, error: Error) -> Error:
    """An error from a process that held hidden tests, less any text that quotes them."""
    tests = [cell for cell in notebook.cells if cell.is_ordinary_test]
    hidden = "\0".join(
        squeezed(line) for c in tests for line in c.full.splitlines() if line not in c.released
    )

    def safe(text: str) -> str:
        flat = squeezed(text)
        pieces = (flat[i : i + _QUOTATION] for i in range(len(flat) - _QUOTATION + 1))
        return "" if any(piece in hidden for piece in pieces) else text

    is_pythons = Error(error.kind).meaning != Error("").meaning  # by its name alone
    kind = error.kind if is_pythons else safe(error.kind) or "Error"
    return Error(kind, safe(error.message), safe(error.line))
