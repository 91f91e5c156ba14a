"""A synthetic class, made from the released notebooks and the catalogue of known mistakes."""

import ast
import re

from iriskit import storage
from iriskit.course.assignment import Assignment, Notebook
from iriskit.course.filling import filled, model_answers
from iriskit.course.folders import Course

SHOWCASE = "synthetic-some-mistakes"
_WRITTEN = "I am a synthetic student, so this answer only shows where yours would appear."


def hand_in(course: Course, assignment: Assignment) -> None:
    for notebook in assignment.notebooks:
        for student, content in _submissions(notebook).items():
            folder = course.folder("submitted", assignment.name, student)
            storage.write(folder / f"{notebook.name}.ipynb", content)


def right_answers(notebook: Notebook) -> dict[str, str]:
    written = {c.grade_id: _WRITTEN for c in notebook.cells if c.is_students and c.kind != "code"}
    return model_answers(notebook) | written


def mistaken(notebook: Notebook, name: str, which: int) -> dict[str, str]:
    """A question's answer cell, holding one of its known mistakes."""
    codes = [known.code.source for known in notebook.questions[name].mistakes if known.code]
    return {_cell_of(notebook, name): codes[which % len(codes)]} if codes else {}


def _submissions(notebook: Notebook) -> dict[str, bytes]:
    right, names = right_answers(notebook), list(notebook.questions)

    def erring(names: list[str], which: int) -> dict[str, str]:
        return right | {c: code for n in names for c, code in mistaken(notebook, n, which).items()}

    printing = {cell: _printing(right[cell]) for cell in (_cell_of(notebook, n) for n in names[:1])}
    students = {
        "synthetic-all-right": right,
        "synthetic-blank": {},
        SHOWCASE: erring(names[1:2] + names[3:4] + names[-1:], 0),
        "synthetic-other-mistakes": erring(names[1:2], 0) | mistaken(notebook, names[2], 1)
        if names[2:]
        else right,
        "synthetic-prints-a-result": right | printing,
    }
    files = {student: filled(notebook, answers) for student, answers in students.items()}
    return files | {"synthetic-truncated-file": filled(notebook, right)[:2000]}


def _cell_of(notebook: Notebook, name: str) -> str:
    return next(cell.grade_id for cell in notebook.cells if name in cell.defines)


def _printing(source: str) -> str:
    return re.sub(r"\breturn (.*)", r"print(\1)", ast.unparse(ast.parse(source)))
