"""Read an instructor's notebook, and take its secrets out with nbgrader's own preprocessors."""

import copy
import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from typing import Any

import nbformat
from nbgrader import preprocessors as steps
from nbgrader import utils
from nbgrader.nbgraderformat import MetadataValidator, ValidationError

from iriskit.course.assignment import Cell, Notebook, Role
from iriskit.course.folders import Course
from iriskit.problem import Problem
from iriskit.rebuild.statements import statements
from iriskit.release.markers import BadMarker, Markers
from iriskit.release.specifying import BadTest, question_in

_TO_FULL = ("LockCells", "ClearSolutions", "ClearOutput", "ComputeChecksums")
_TO_RELEASED = ("ClearHiddenTests", "ClearMarkScheme", "ComputeChecksums")


def read_notebook(course: Course, assignment: str, path: Path, markers: Markers) -> Notebook:
    where = course.shown(path)
    model = _load(course, assignment, path)
    released, cells = copy.deepcopy(model), []
    stages = [
        [getattr(steps, name)(config=course.config) for name in names]
        for names in (_TO_FULL, _TO_RELEASED)
    ]
    for number, (original, cell) in enumerate(zip(model.cells, released.cells), 1):
        with _in_cell(where, _grade_id(original) or f"number {number}"):
            markers.verify(original.source)
            cells.append(_strip(original.source, cell, stages, markers, f"<{where}, {number}>"))
    for grade_id, count in Counter(cell.grade_id for cell in cells if cell.grade_id).items():
        if count > 1:
            raise Problem(f"{where}, cell {grade_id}: {count} cells have this id. Rename the copy.")
    for clutter in ("celltoolbar", "widgets"):
        released.metadata.pop(clutter, None)
    metadata = {"kernelspec": model.metadata.kernelspec} if "kernelspec" in model.metadata else {}
    notebook = Notebook(path.stem, _title(cells, path.stem), cells, metadata, _text(released))
    _verify_signatures(where, notebook)
    return notebook


def _load(course: Course, assignment: str, path: Path) -> Any:
    resources = {
        "metadata": {"path": str(path.parent)},
        "nbgrader": {"assignment": assignment, "notebook": path.stem},
    }
    try:
        notebook = nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
        language = notebook.metadata.get("kernelspec", {}).get("language", "python")
        if language.lower() != "python":
            raise ValueError(f"its language is {language}, and only Python is supported")
        with chdir(course.root):
            for step in (steps.IncludeHeaderFooter, steps.InstantiateTests):
                notebook, _ = step(config=course.config).preprocess(notebook, resources)
    except Exception as error:
        cause = str(error).partition("\n")[0][:200]
        raise Problem(f"{course.shown(path)} cannot be read: {cause}.") from None
    return notebook


@contextmanager
def _in_cell(where: str, cell: str) -> Iterator[None]:
    try:
        yield
    except (BadMarker, BadTest, RuntimeError, ValidationError) as error:
        raise Problem(f"{where}, cell {cell}: {str(error).splitlines()[0]}") from None


def _strip(model: str, cell: Any, stages: list[list[Any]], markers: Markers, label: str) -> Cell:
    """Turns `cell` into its released form."""
    MetadataValidator().validate_cell(cell)
    alone, versions = nbformat.v4.new_notebook(), []
    alone.cells = [cell]
    for stage in stages:
        for step in stage:
            step.preprocess(alone, {})
        versions.append((cell.source, json.loads(json.dumps(cell.metadata))))
    (full, metadata), role = versions[0], _role(cell)
    asked = _asked_for(model, cell.source) if cell.cell_type == "code" and role != "test" else []
    return Cell(
        id=cell.get("id", ""),
        grade_id=_grade_id(cell),
        kind=cell.cell_type,
        role=role,
        locked=bool(utils.is_locked(cell)),
        points=float(metadata["nbgrader"]["points"]) if role in ("test", "manual", "task") else 0,
        model=model,
        full=full,
        released=cell.source,
        metadata=metadata,
        attachments=cell.get("attachments", {}),
        defines=asked,
        question=question_in(markers.hidden.regions(full), cell.source, label)
        if role == "test"
        else None,
    )


def _asked_for(model: str, released: str) -> list[str]:
    """The functions and classes that the model answer defines and the stub does not."""
    if model == released:
        return []
    given = {part.shape for part in statements(released)}
    written = [part for part in statements(model) if part.shape not in given]
    return sorted({name for part in written if part.makes_function for name in part.binds})


def _role(cell: Any) -> Role:
    if utils.is_task(cell):
        return "task"
    if utils.is_solution(cell):
        return "manual" if utils.is_grade(cell) else "answer"
    return "test" if utils.is_grade(cell) else "given"


def _verify_signatures(where: str, notebook: Notebook) -> None:
    for test in notebook.cells:
        if test.question is None:
            continue
        name = test.question.name
        if notebook.questions[name] is not test.question:
            raise Problem(f"{where}, cell {test.grade_id}: {name} is judged in another cell too.")
        answer = next((c for c in notebook.cells if c.is_students and name in c.defines), None)
        if answer is None:
            raise Problem(
                f"{where}, cell {test.grade_id}: no answer cell has a solution for {name}. Mark "
                'its cell "Autograded answer" and put its body between the solution markers.'
            )
        if not any(name in part.binds for part in statements(answer.released)):
            raise Problem(
                f"{where}, cell {answer.grade_id}: students would not get the signature of {name}. "
                'Put "### BEGIN SOLUTION" and "### END SOLUTION" round its body only.'
            )


def _grade_id(cell: Any) -> str:
    return cell.metadata.get("nbgrader", {}).get("grade_id", "")


def _title(cells: list[Cell], fallback: str) -> str:
    text = "\n".join(cell.released for cell in cells if cell.kind == "markdown")
    return heading[1] if (heading := re.search(r"^# +(.+)", text, re.MULTILINE)) else fallback


def _text(notebook: Any) -> str:
    return nbformat.writes(notebook) + "\n"
