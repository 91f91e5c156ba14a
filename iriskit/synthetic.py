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


def mistakes(notebook: Notebook, name: str) -> list[dict[str, str]]:
    """A question's answer cell, holding each of its known mistakes in turn."""
    codes = [known.code.source for known in notebook.questions[name].mistakes if known.code]
    return [{notebook.cell_defining(name).grade_id: code} for code in codes]


def _submissions(notebook: Notebook) -> dict[str, bytes]:
    right, names = right_answers(notebook), list(notebook.questions)
    first = [notebook.cell_defining(name).grade_id for name in names[:1]]
    students = {
        "synthetic-all-right": right,
        "synthetic-blank": {},
        SHOWCASE: right | _erring(notebook, slice(1, None, 2), 0),
        "synthetic-one-mistake": right | _erring(notebook, slice(1, 2), 0),
        "synthetic-other-mistakes": right | _erring(notebook, slice(0, None, 2), 1),
        "synthetic-prints-a-result": right | {cell: _printing(right[cell]) for cell in first},
    }
    files = {student: filled(notebook, answers) for student, answers in students.items()}
    return files | {"synthetic-truncated-file": filled(notebook, right)[:2000]}


def _erring(notebook: Notebook, questions: slice, which: int) -> dict[str, str]:
    """Mistakes that borrow nothing from the reference, and so read like a student's."""
    known = [
        [m for m in mistakes(notebook, q) if "def _" not in str(m)] for q in notebook.questions
    ]
    known = [own for own in known if own]
    chosen = [own[which % len(own)] for own in known[questions] or known]
    return {cell: code for answer in chosen for cell, code in answer.items()}


def _printing(source: str) -> str:
    return re.sub(r"\breturn (.*)", r"print(\1)", ast.unparse(ast.parse(source)))
