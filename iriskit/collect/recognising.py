"""Notice another week's download before it displaces this week's work."""

from collections import Counter
from contextlib import suppress

from iriskit.collect.download import Download, Work
from iriskit.collect.unpacking import unpack
from iriskit.course.folders import Course
from iriskit.course.settings import MB
from iriskit.problem import Problem
from iriskit.rebuild.choosing import Lessons, lessons_of, other_lessons, resembled
from iriskit.rebuild.files import Unreadable
from iriskit.rebuild.reading import looks_like_notebook, read_cells

_SAMPLE = 12


def refuse_another_assignment(course: Course, assignment: str, download: Download) -> None:
    """One student's wrong file is filed, for `grade` to report. A class's is the instructor's."""
    lessons = lessons_of(course, [assignment]) | other_lessons(course, assignment)
    found = Counter(_assignment_of(course, work, lessons) for work in download.work[:_SAMPLE])
    other, count = found.most_common(1)[0]
    if other not in ("", assignment) and count >= 2 and count > 3 * found[assignment]:
        raise Problem(
            f"This download holds work on {other}, not {assignment}. Nothing was collected. "
            f"Did you mean `iriskit collect {other}`?"
        )


def _assignment_of(course: Course, work: Work, lessons: Lessons) -> str:
    files = unpack(work.attempts[-1].entries, course.settings.submission_mb * MB).files
    for name, content in files.items():
        with suppress(Unreadable):
            if looks_like_notebook(name, content):
                return resembled(lessons, read_cells(name, content), 0.5).partition("/")[0]
    return ""
