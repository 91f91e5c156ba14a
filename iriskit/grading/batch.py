"""Grade many submissions at once: a thread a core, each judging one sandboxed child."""

import os
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from iriskit.course.assignment import Assignment
from iriskit.course.folders import Course
from iriskit.grading.autograded import write_autograded
from iriskit.judging.result import Result, fingerprint
from iriskit.judging.submissions import Graded, Paper, grade_submission, paper_for
from iriskit.rebuild.files import read_submission
from iriskit.sandbox.warm import SandboxFault, Warm

Progress = Callable[[int, int], None]


def grade_batch(
    course: Course, jobs: list[tuple[Assignment, str]], workers: int | None, progress: Progress
) -> None:
    assignments = {assignment.name: assignment for assignment, _ in jobs}
    references = sorted({name for one in assignments.values() for name in one.references})
    pool = ThreadPoolExecutor(workers or _cores())
    try:
        with Warm(course.settings, _secrets(course), references) as warm:
            papers = {name: paper_for(course, one) for name, one in assignments.items()}
            futures = [pool.submit(_grade, course, papers[a.name], s, warm) for a, s in jobs]
            progress(0, len(jobs))
            for done, future in enumerate(as_completed(futures), 1):
                future.result()
                progress(done, len(jobs))
    finally:
        pool.shutdown(cancel_futures=True)


def _grade(course: Course, paper: Paper, student: str, warm: Warm) -> None:
    assignment = paper.assignment
    submission = read_submission(course, assignment.name, student)
    try:
        graded = grade_submission(paper, submission, warm)
    except (SandboxFault, OSError):
        raise  # the machine's trouble, which the next submission would meet too
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        reason = f"A fault in iriskit ({Path(place.filename).name}:{place.lineno}): {error!r:.200}"
        graded = Graded(Result(fingerprint(assignment, submission), "failed", reason))
    write_autograded(course.folder("autograded", assignment.name, student), paper, graded)


def _secrets(course: Course) -> list[Path]:
    steps = ("source", "submitted", "autograded", "feedback")
    exchange = Path(course.option("Exchange.root", "/usr/local/share/nbgrader/exchange"))
    return [course.root, exchange, *(course.folder(step, ".") for step in steps)]


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
