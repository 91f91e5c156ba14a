"""Bring a large class's feedback pages up to date while the export goes on.

After a round of manual marking every page is stale, and replacing them mostly waits on the disk.
"""

import multiprocessing
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from iriskit.course.assignment import Assignment
from iriskit.course.folders import Course
from iriskit.feedback.pages import write_feedback
from iriskit.standing import Standing

LARGE_CLASS = 200
_WRITERS = 3


@contextmanager
def rewriting_pages(
    course: Course, assignment: Assignment, everyone: list[Standing]
) -> Iterator[None]:
    """The pages are up to date once the block has ended."""
    is_shared = sys.platform == "linux" and len(everyone) >= LARGE_CLASS
    shares = [everyone[start::_WRITERS] for start in range(_WRITERS)] if is_shared else []
    writers = [
        multiprocessing.get_context("fork").Process(target=_write, args=(course, assignment, share))
        for share in shares
    ]
    for writer in writers:
        writer.start()
    try:
        yield
    finally:
        for writer in writers:
            writer.join()
    # Doing a failed writer's work again here brings its error to the instructor.
    if not writers or any(writer.exitcode for writer in writers):
        write_feedback(course, assignment, everyone)


def _write(course: Course, assignment: Assignment, share: list[Standing]) -> None:
    try:
        write_feedback(course, assignment, share)
    except (OSError, KeyboardInterrupt):
        sys.exit(1)
