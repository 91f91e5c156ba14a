"""The floor: the students' own code, run in one warm process with no sandbox and no judging."""

import io
import time
from contextlib import chdir, redirect_stdout, suppress
from pathlib import Path
from typing import Any

import matplotlib

from bench.classroom import class_answers
from iriskit.checks.calling import call
from iriskit.checks.question import EXAMPLE
from iriskit.course.assignment import Assignment
from iriskit.rebuild.statements import statements


def floor_seconds(root: Path, assignment: Assignment, size: int) -> float:
    """Define each answer and call it on its cases, rendering one picture of each plot."""
    matplotlib.use("agg")
    cells = [cell for cell in assignment.notebooks[0].cells if cell.kind == "code"]
    given = [
        part.source
        for cell in cells
        for part in statements(cell.released if cell.role == "given" else "")
        if "selfcheck" not in part.source
        and (cell is cells[0] or part.is_import or part.is_definition)
    ]
    students = [answers for _, answers in class_answers(assignment, size)]
    with chdir(root / "release" / assignment.name), redirect_stdout(io.StringIO()):
        _run(assignment, given, students[0])
        start = time.perf_counter()
        for answers in students:
            _run(assignment, given, answers)
    return time.perf_counter() - start


def _run(assignment: Assignment, given: list[str], answers: dict[str, str]) -> None:
    notebook = assignment.notebooks[0]
    names: dict[str, Any] = {}
    for source in given + [answers[notebook.cell_defining(n).grade_id] for n in notebook.questions]:
        with suppress(NameError):
            exec(source, names)
    for name, question in notebook.questions.items():
        trials = [t for t in question.trials if t.check != EXAMPLE or not question.draws]
        for number, trial in enumerate(trials):
            call(names[name], trial.case, question.draws, picture=number == 0)
