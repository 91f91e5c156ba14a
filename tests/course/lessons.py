"""The course's notebooks and the further answers in `answers/`, loaded for testing."""

import ast
import json
import re
import runpy
import sys
from contextlib import chdir, redirect_stdout
from functools import cache
from io import StringIO
from pathlib import Path

import matplotlib

from iriskit.authoring import selfcheck
from iriskit.authoring.judging import record
from iriskit.checks.calling import call, seed
from iriskit.checks.question import EXAMPLE, Attempt

matplotlib.use("agg")
sys.modules["selfcheck"] = selfcheck
ROOT = Path(__file__).parents[2]
ANSWERS = Path(__file__).with_name("answers")
ASSIGNMENTS = sorted(path.parent.name for path in ROOT.glob("source/*/*.ipynb"))


def notebook_path(assignment):
    return ROOT / "source" / assignment / f"{assignment[3:]}.ipynb"


def code_cells(assignment):
    """Each code cell's nbgrader metadata and source."""
    cells = json.loads(notebook_path(assignment).read_text(encoding="utf-8"))["cells"]
    return [
        (cell["metadata"].get("nbgrader", {}), "".join(cell["source"]))
        for cell in cells
        if cell["cell_type"] == "code"
    ]


@cache
def questions(assignment):
    regions = [
        region
        for _, source in code_cells(assignment)
        for region in re.findall(r"(?s)### BEGIN HIDDEN TESTS\n(.*?)### END HIDDEN", source)
    ]
    found = [q for n, region in enumerate(regions) for q in record(region, f"<{assignment} {n}>")]
    return {question.name: question for question in found}


def model_answers(assignment):
    cells = code_cells(assignment)
    return {meta["grade_id"]: source for meta, source in cells if meta.get("solution")}


def namespace(assignment, **answers):
    """The notebook's imports, constants and functions, with `answers` in place of the models."""
    names = {"__name__": "__main__"}
    with chdir(notebook_path(assignment).parent), redirect_stdout(StringIO()):
        for index, (meta, source) in enumerate(code_cells(assignment)):
            if meta.get("solution"):
                exec(answers.get(meta["grade_id"], source), names)
            elif not meta.get("grade"):
                body = ast.parse(source).body
                kinds = (ast.Import, ast.ImportFrom, ast.FunctionDef) if index else ast.stmt
                kept = [node for node in body if isinstance(node, kinds)]
                exec(compile(ast.Module(kept, []), "<given>", "exec"), names)
    return names


@cache
def further(assignment, style):
    return runpy.run_path(str(ANSWERS / assignment / f"{style}.py"))


def attempts(question, function):
    """Lazily, how `function` fares on each trial that carries points."""
    seed()
    for trial in question.trials:
        if trial.check != EXAMPLE or not question.draws:
            yield Attempt.of(trial, call(function, trial.case, question.draws))


def faults(question, function):
    return [c.message for attempt in attempts(question, function) for c in attempt.complaints]
