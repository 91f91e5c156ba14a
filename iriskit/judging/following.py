"""What an answer is built on, and the model answers that can stand in for earlier ones."""

from dataclasses import dataclass

from iriskit.checks.cases import Code
from iriskit.course.assignment import Notebook
from iriskit.rebuild.plan import Step, providing
from iriskit.rebuild.statements import statements


@dataclass(frozen=True)
class Uses:
    names: set[str]  # all that it reaches, also through other answers
    steps: list[Step]  # the answer and its own helpers, for showing


def used_by(name: str, steps: list[Step], answers: dict[str, Step], questions: set[str]) -> Uses:
    own = [s for s in steps if s.position is not None and not s.statement.is_stub]
    others = [step for step in own if not step.statement.binds & questions]
    helpers = [s for s in others if s.statement.makes_function or s.statement.is_broken]
    attempted = [step for step in own if name in step.statement.binds][-1:]
    answer = [answers[name]] if name in answers else attempted
    direct = {used for step in answer for used in step.statement.uses}
    reached = providing([*others, *answers.values()], direct)
    names = direct | {used for step in reached for used in step.statement.uses}
    shown = {step.statement.source: step for step in [*providing(helpers, direct), *answer]}
    return Uses(names, list(shown.values()))


def model_code(notebook: Notebook, name: str) -> Code:
    """The model answer as a script of its own, so that it calls none of the student's code."""
    steps = [
        Step(part, index, None)
        for index, cell in enumerate(notebook.cells)
        if cell.kind == "code" and cell.role != "test"
        for part in statements(cell.model)
    ]
    return Code("\n".join(step.statement.source for step in providing(steps, [name])), name)
