"""Grade the model answers and the blank, by the same path as a student's work."""

from dataclasses import replace

from iriskit.checks.values import shorten
from iriskit.course.assignment import Assignment
from iriskit.course.filling import filled, model_answers
from iriskit.course.folders import Course
from iriskit.judging.result import Verdict, points
from iriskit.judging.submissions import grade_submission, paper_for
from iriskit.problem import Problem
from iriskit.rebuild.files import Submission
from iriskit.sandbox.warm import Warm


def prove(course: Course, assignment: Assignment, warm: Warm) -> list[str]:
    """Raises Problem unless the model scores in full. Returns objections to what the blank gets."""
    for where, verdict in _verdicts(course, assignment, warm, with_answers=True):
        if verdict.outcome not in ("right", "manual"):
            raise Problem(
                f"{where}: the model answer scores {_score(verdict)}. {_cause(verdict)} "
                "Correct the answer or the test."
            )
    return [
        f"{where}: a blank notebook scores {_score(verdict)}. Add a test that the stub fails."
        for where, verdict in _verdicts(course, assignment, warm, with_answers=False)
        if verdict.points
    ]


def _verdicts(
    course: Course, assignment: Assignment, warm: Warm, with_answers: bool
) -> list[tuple[str, Verdict]]:
    files = {
        f"{notebook.name}.ipynb": filled(notebook, model_answers(notebook) if with_answers else {})
        for notebook in assignment.notebooks
    }
    source = course.shown(course.folder("source", assignment.name))
    paper = replace(paper_for(course, assignment), others=dict)
    result = grade_submission(paper, Submission(files, []), warm).result
    if result.status != "graded":
        raise Problem(f"{source}: {result.reason}")
    tests = {
        (n.name, c.grade_id) for n in assignment.notebooks for c in n.cells if c.role == "test"
    }
    return [
        (f"{source}/{notebook}.ipynb, cell {cell}", verdict)
        for (notebook, cell), verdict in result.verdicts.items()
        if (notebook, cell) in tests
    ]


def _score(verdict: Verdict) -> str:
    return f"{points(verdict.points or 0)} of {points(verdict.maximum)}"


def _cause(verdict: Verdict) -> str:
    fields = verdict.explanation.fields if verdict.explanation else []
    facts = [f"{label}: {shorten(text, 150)}" for label, text in fields[:-1] or fields]
    return " ".join("; ".join(facts).split()).rstrip(".") + "."
