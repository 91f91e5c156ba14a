"""Which statements of a rebuilt notebook to run."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from iriskit.rebuild.layout import Rebuilt
from iriskit.rebuild.statements import Statement, as_python, statements

# Through these a statement can define names that its text does not show.
OPAQUE = {"exec", "eval", "globals", "get_ipython", "sys", "importlib", "runpy", "setattr"}


@dataclass(frozen=True)
class Step:
    statement: Statement
    cell: int  # in the rebuilt notebook
    position: int | None  # of its cell in the student's notebook; None for the instructor's code
    is_test: bool = False  # a whole ordinary test cell
    is_needed: bool = True  # False: no answer depends on it, as far as its text shows


def plan(rebuilt: Rebuilt) -> list[Step]:
    """All of the student's statements, and those of the instructor's cells that they use."""
    steps = _steps(rebuilt)
    if rebuilt.notebook.runs_whole:
        return steps
    own = [step for step in steps if step.position is not None]
    used = {name for step in own for name in step.statement.uses}
    steps = _with_what_they_use(steps, own, used)
    needed = {id(step) for step in providing(steps, rebuilt.notebook.questions)}
    return [
        Step(s.statement, s.cell, s.position, is_needed=id(s) in needed or _always(s.statement))
        for s in steps
    ]


def _steps(rebuilt: Rebuilt) -> list[Step]:
    steps = []
    answers = [cell for cell in rebuilt.notebook.cells if cell.role == "answer"]
    skeletons = {
        part.shape
        for cell in answers
        for part in statements(cell.released)
        if part.binds.intersection(cell.defines) and "NotImplementedError" in part.uses
    }
    for index, cell in enumerate(rebuilt.cells):
        if cell.kind != "code" or (cell.slot and cell.slot.question):
            continue
        if cell.slot and cell.slot.is_ordinary_test:
            steps.append(Step(Statement(as_python(cell.source)), index, None, is_test=True))
        else:
            for part in statements(cell.source):
                if "NotImplementedError" in part.uses and part.shape in skeletons:
                    part = replace(part, is_stub=True)
                steps.append(Step(part, index, cell.position))
    return steps


def _with_what_they_use(steps: list[Step], own: list[Step], used: set[str]) -> list[Step]:
    given = [step for step in steps if step.position is None]
    stubs = [step for step in given if step.statement.is_stub]
    imports = [step for step in given if step.statement.is_import]
    kept = {id(step) for step in (*own, *stubs, *imports, *providing(given, used))}
    return [step for step in steps if id(step) in kept]


def _always(statement: Statement) -> bool:
    return statement.is_import or statement.is_definition or bool(statement.uses & OPAQUE)


def providing(steps: list[Step], names: Iterable[str]) -> list[Step]:
    """The steps that give `names` their values, and whatever those need in turn, in order."""
    modules = {name for s in steps if s.statement.is_import for name in s.statement.binds}
    providers: dict[str, list[Step]] = {}
    for step in steps:
        for name in step.statement.binds | (step.statement.changes - modules):
            providers.setdefault(name, []).append(step)
    waiting, found = list(names), set()
    while waiting:
        for step in providers.pop(waiting.pop(), []):
            if id(step) not in found:
                found.add(id(step))
                waiting += step.statement.uses
    return [step for step in steps if id(step) in found]
