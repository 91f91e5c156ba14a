"""Grade one submission: a function from its files to its result."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import PurePosixPath

from iriskit.course.assignment import Assignment
from iriskit.course.folders import Course
from iriskit.judging.notebooks import MarkedNotebook, mark_notebook
from iriskit.judging.ordinary import FaultyTest
from iriskit.judging.result import Result, fingerprint
from iriskit.judging.session import Clock, Session
from iriskit.rebuild.choosing import Chosen, Lessons, choose, other_lessons
from iriskit.rebuild.files import Submission, Unreadable
from iriskit.rebuild.plan import plan
from iriskit.sandbox.child import ensure_room
from iriskit.sandbox.warm import Warm


@dataclass(frozen=True)
class Paper:
    """An assignment, with what grading needs from its course."""

    assignment: Assignment
    files: dict[str, bytes]
    editable: list[str]  # files whose submitted version is the one to use
    others: Callable[[], Lessons]


@dataclass(frozen=True)
class Graded:
    result: Result
    notebooks: list[MarkedNotebook] = field(default_factory=list)


def paper_for(course: Course, assignment: Assignment) -> Paper:
    source = course.folder("source", assignment.name)
    return Paper(
        assignment,
        {name: (source / name).read_bytes() for name in assignment.shipped + assignment.unshipped},
        course.option("Autograde.exclude_overwriting", {}).get(assignment.name, []),
        cache(partial(other_lessons, course, assignment.name)),
    )


def grade_submission(paper: Paper, submission: Submission, warm: Warm) -> Graded:
    identity, clock, marked = fingerprint(paper.assignment, submission), Clock(), []
    try:
        for chosen in choose(paper.assignment, submission, paper.others):
            files = _working_files(paper, submission, chosen)
            with Session(warm, chosen.rebuilt, plan(chosen.rebuilt), files, clock) as session:
                marked.append(mark_notebook(session, chosen.file))
    except Unreadable as error:
        return Graded(Result(identity, "unreadable", str(error)))
    except FaultyTest as error:
        return Graded(Result(identity, "failed", str(error)))
    ensure_room(warm)
    return Graded(Result(identity, "graded", "", [one.result for one in marked]), marked)


def _working_files(paper: Paper, submission: Submission, chosen: Chosen) -> dict[str, bytes]:
    """The student's files as they lay beside the notebook, under the course's own."""
    folder, own = PurePosixPath(chosen.file).parent, {}
    for name, content in submission.files.items():
        path = PurePosixPath(name)
        if path.is_relative_to(folder):
            own[path.relative_to(folder)] = content
        else:
            own.setdefault(path, content)
    ours = {PurePosixPath(name): content for name, content in paper.files.items()}
    ours |= {path: own[path] for path in map(PurePosixPath, paper.editable) if path in own}
    files, folders = ours, {parent for path in ours for parent in path.parents}
    for path, content in own.items():
        if path not in files and path not in folders and files.keys().isdisjoint(path.parents):
            files[path] = content
            folders.update(path.parents)
    return {str(path): content for path, content in files.items()}
