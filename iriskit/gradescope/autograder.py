"""What the zip's two scripts run in Gradescope's container.

python -m iriskit.gradescope.autograder prepare|grade ROOT
"""

import shutil
import sys
import traceback
from dataclasses import replace
from pathlib import Path

from iriskit import storage
from iriskit.collect.archive import in_folder
from iriskit.collect.unpacking import unpack
from iriskit.course.assignment import Assignment
from iriskit.course.folders import Course, open_course
from iriskit.course.settings import MB
from iriskit.gradescope import layout
from iriskit.gradescope.results import Json, failed, results
from iriskit.judging.result import points
from iriskit.judging.submissions import Paper, grade_submission, paper_for
from iriskit.problem import Problem
from iriskit.rebuild.choosing import Lessons
from iriskit.rebuild.files import read_submission
from iriskit.release.prepared import prepare
from iriskit.sandbox.warm import Warm, why_unconfinable

_STUDENT = "student"
_MOST_NOTES = 10


def prepare_image(root: Path) -> None:
    """Build and prove the assignment now, so that no run has to."""
    _, assignment = _open(root)
    if assignment.objections:
        raise Problem("\n".join(assignment.objections))
    tests = sum(c.points for n in assignment.notebooks for c in n.cells if c.role == "test")
    print(f"{assignment.name} is ready. Set the autograder's points to {points(tests)}.")
    print(f"Another {points(assignment.maximum - tests)} are for manual grading.")
    print("No late penalty is applied here: deadlines and lateness are Gradescope's.")
    if refusal := _refusal():
        print(f"Warning: if runs are like this build, none will be graded. {refusal}")


def grade(root: Path) -> None:
    try:
        outcome = _results(root)
    except Problem as problem:
        print(problem)
        outcome = failed(str(problem))
    except Exception:
        outcome = failed(f"A fault in iriskit:\n{traceback.format_exc()}")
    storage.write(root / "results" / "results.json", storage.to_json(outcome, indent=1))


def _results(root: Path) -> Json:
    if refusal := _refusal():
        raise Problem(refusal)
    course, assignment = _open(root)
    hidden = [root / "source", root / "results", root / "submission_metadata.json"]
    with Warm(course.settings, hidden, assignment.references) as warm:
        notes = _collect(course, assignment, root / "submission")
        submission = read_submission(course, assignment.name, _STUDENT)
        graded = grade_submission(_paper(root, course, assignment), submission, warm)
    pictures = {notebook.result.name: notebook.pictures for notebook in graded.notebooks}
    return results(graded.result, pictures, notes)


def _refusal() -> str:
    reason = why_unconfinable()
    return reason and (
        f"Student code cannot be confined in this container: {reason}. It was not run, since as "
        "root it could read the tests and write its own marks. Download the submissions, and use "
        "`iriskit collect` and `iriskit grade` on a Linux machine."
    )


def _open(root: Path) -> tuple[Course, Assignment]:
    course = open_course(root / "source" / layout.COURSE)
    (assignment,) = prepare(course, course.assignments())
    return course, assignment


def _collect(course: Course, assignment: Assignment, uploads: Path) -> list[str]:
    """File the uploads as `iriskit collect` would. Returns what was left out."""
    unpacked = unpack(list(in_folder(uploads)), course.settings.submission_mb * MB)
    folder = course.folder("submitted", assignment.name, _STUDENT)
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in unpacked.files.items():
        storage.write(folder / name, content)
    return [f"Left out: {reason}." for reason in unpacked.left_out[:_MOST_NOTES]]


def _paper(root: Path, course: Course, assignment: Assignment) -> Paper:
    lessons = storage.from_json((root / "source" / layout.LESSONS).read_bytes(), Lessons)
    return replace(paper_for(course, assignment), others=lambda: lessons)


if __name__ == "__main__":
    try:
        {"prepare": prepare_image, "grade": grade}[sys.argv[1]](Path(sys.argv[2]).resolve())
    except Problem as problem:
        sys.exit(str(problem))
