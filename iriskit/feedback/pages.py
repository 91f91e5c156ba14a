"""Each student's feedback page, rewritten only when what it shows has changed."""

from functools import cache
from pathlib import Path

from iriskit import storage
from iriskit.course.assignment import Assignment
from iriskit.course.folders import Course
from iriskit.gradebook.standing import Standing
from iriskit.judging.result import load_pictures
from iriskit.rebuild.files import SECRET_FILE, TIMESTAMP_FILE, read_receipt

Pictures = dict[str, dict[str, str]]


def write_feedback(course: Course, assignment: Assignment, everyone: list[Standing]) -> None:
    for standing in everyone:
        if standing.result:
            _write(course, assignment, standing)


def page_path(course: Course, assignment: Assignment, student: str) -> Path:
    return (
        course.folder("feedback", assignment.name, student) / f"{assignment.notebooks[0].name}.html"
    )


def _write(course: Course, assignment: Assignment, standing: Standing) -> None:
    folder, submitted, autograded = (
        course.folder(step, assignment.name, standing.student.id)
        for step in ("feedback", "submitted", "autograded")
    )
    # nbgrader's exchange needs both files beside the page.
    receipts = {name: read_receipt(submitted, name) for name in (TIMESTAMP_FILE, SECRET_FILE)}
    names = {notebook.name for notebook in assignment.notebooks}
    if receipts[SECRET_FILE]:  # the exchange looks a page up by the name that the student used
        names |= {path.stem for path in submitted.glob("*.ipynb")}
    stamp = f"<!-- {_stamp(standing, receipts)} -->\n"
    stale = [path for name in names if not _ends_with(path := folder / f"{name}.html", stamp)]
    if not stale:
        return
    for name, text in receipts.items():
        if text:
            storage.write(folder / name, text)
    from iriskit.feedback.rendering import render  # a run with nothing new is spared the import

    pictures = load_pictures(autograded)
    page = render("feedback.html", assignment=assignment, standing=standing, pictures=pictures)
    for path in stale:
        path.unlink(missing_ok=True)  # replacing a file makes ext4 wait for the disk
        storage.write(path, page + stamp)


def _stamp(standing: Standing, receipts: dict[str, str]) -> str:
    marks = [(m.points, m.by_hand, m.comment, m.review, m.verdict.points) for m in standing.marks]
    identity = standing.result and standing.result.fingerprint
    shown = (
        standing.student,
        standing.status,
        standing.wants_time,
        standing.late_days,
        standing.late_percent,
    )
    return storage.digest(_templates(), repr((identity, shown, marks, receipts)))


@cache
def _templates() -> str:
    return storage.digest(
        *map(Path.read_bytes, sorted(Path(__file__).parent.glob("templates/*.*")))
    )


def _ends_with(path: Path, stamp: str) -> bool:
    try:
        with path.open("rb") as file:
            file.seek(-len(stamp), 2)
            return file.read() == stamp.encode()
    except OSError:
        return False
