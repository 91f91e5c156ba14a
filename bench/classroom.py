"""A synthetic class in which every submission is different: loops, library calls and mistakes."""

import random
from collections.abc import Iterator
from pathlib import Path

from iriskit.course.assignment import Assignment, Notebook
from iriskit.course.filling import filled
from iriskit.rebuild.plan import Step, providing
from iriskit.rebuild.statements import statements
from iriskit.synthetic import mistakes, right_answers

ANSWERS = Path(__file__).parents[1] / "tests" / "course" / "answers"
_MISTAKEN = 0.15  # of all answers


def styled(assignment: Assignment, style: str) -> dict[str, str]:
    """The answer cells of a student who writes `loops`, or `library` calls."""
    notebook = assignment.notebooks[0]
    script = (ANSWERS / assignment.name / f"{style}.py").read_text(encoding="utf-8")
    steps = [Step(part, 0, 0) for part in statements(script)]
    cells = {}
    for name in notebook.questions:
        others = set(notebook.questions) - {name}
        own = providing([step for step in steps if not step.statement.binds & others], [name])
        cells[notebook.cell_defining(name).grade_id] = "\n".join(s.statement.source for s in own)
    return cells


def class_answers(assignment: Assignment, size: int) -> Iterator[tuple[str, dict[str, str]]]:
    notebook, chance = assignment.notebooks[0], random.Random(assignment.name)
    right = right_answers(notebook)
    styles = [right, styled(assignment, "loops"), styled(assignment, "library")]
    for number in range(size):
        answers = dict(right)
        for name in notebook.questions:
            cell = notebook.cell_defining(name).grade_id
            answers[cell] = chance.choice(styles)[cell]
            if chance.random() < _MISTAKEN:
                answers |= chance.choice(mistakes(notebook, name))
            answers[cell] += f"\nstudent_number = {number}"
        yield f"synthetic-mixed-{number:04}", answers


def hand_in(root: Path, assignment: Assignment, size: int) -> None:
    notebook: Notebook = assignment.notebooks[0]
    for student, answers in class_answers(assignment, size):
        folder = root / "submitted" / student / assignment.name
        folder.mkdir(parents=True)
        (folder / f"{notebook.name}.ipynb").write_bytes(filled(notebook, answers))
