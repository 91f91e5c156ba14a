"""Grade the model answers and the blank, by the same path as a student's work."""

from dataclasses import replace

from iriskit.checks.values import shorten
from iriskit.course.assignment import Assignment
from iriskit.course.filling import filled, model_answers
from iriskit.course.folders import Course
from iriskit.judging.result import REFUSED, Result, Verdict, points
from iriskit.judging.submissions import grade_submission, paper_for
from iriskit.problem import Problem
from iriskit.rebuild.files import Submission
from iriskit.sandbox.warm import Warm


def prove(course: Course, assignment: Assignment, warm: Warm) -> list[str]:
    """Raises Problem unless the model scores in full. Returns objections to what the blank gets."""
    model = _graded(course, assignment, warm, with_answers=True)
    for where, verdict in _tests(course, assignment, model):
        if verdict.outcome != "right":
            skipped = [note for notebook in model.notebooks for note in notebook.repairs][:2]
            cause = " ".join([_cause(verdict), *skipped])
            fix = (
                f"Here {REFUSED}."
                if "PermissionError" in cause
                else "Correct the answer or the test."
            )
            raise Problem(f"{where}: the model answer scores {_score(verdict)}. {cause} {fix}")
    blank = _graded(course, assignment, warm, with_answers=False)
    return [
        f"{where}: a blank notebook scores {_score(verdict)}. Add a test that the stub fails."
        for where, verdict in _tests(course, assignment, blank)
        if verdict.points
    ]


def _graded(course: Course, assignment: Assignment, warm: Warm, with_answers: bool) -> Result:
    files = {
        f"{notebook.name}.ipynb": filled(notebook, model_answers(notebook) if with_answers else {})
        for notebook in assignment.notebooks
    }
    paper = replace(paper_for(course, assignment), others=dict)
    return grade_submission(paper, Submission(files, []), warm).result


def _tests(course: Course, assignment: Assignment, result: Result) -> list[tuple[str, Verdict]]:
    source = course.shown(course.folder("source", assignment.name))
    if result.status != "graded":
        raise Problem(f"{source}: {result.reason}")
    return [
        (f"{source}/{notebook}.ipynb, cell {cell}", verdict)
        for (notebook, cell), verdict in result.verdicts.items()
        if verdict.is_test
    ]


def _score(verdict: Verdict) -> str:
    return f"{points(verdict.points or 0)} of {points(verdict.maximum)}"


def _cause(verdict: Verdict) -> str:
    fields = verdict.explanation.fields if verdict.explanation else []
    facts = [f"{label}: {shorten(text, 150)}" for label, text in fields[:-1] or fields]
    return " ".join("; ".join(facts).split()).rstrip(".") + "."
