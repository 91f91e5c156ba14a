"""Time every command on a small and a very large synthetic class.

python -m bench.scale [--students 200 2000] [ASSIGNMENT]
"""

import argparse
import shutil
import tempfile
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path

from bench.classroom import class_answers
from bench.timing import fresh_course, header, row, timed
from iriskit.course.assignment import Assignment
from iriskit.course.filling import filled


def canvas_download(folder: Path, assignment: Assignment, size: int) -> None:
    """Writes submissions.zip and grades.csv."""
    notebook = assignment.notebooks[0]
    lines = [f"Student,ID,Section,{assignment.name} (1)", f"Points Possible,,,{assignment.maximum}"]
    with zipfile.ZipFile(folder / "submissions.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for number, (student, answers) in enumerate(class_answers(assignment, size), 1000):
            archive.writestr(f"synthetic_{number}_{number}_work.ipynb", filled(notebook, answers))
            lines.append(f"{student},{number},A,")
    (folder / "grades.csv").write_text("\n".join(lines))


def measure(course: Path, name: str) -> Iterator[tuple[str, str]]:
    def seconds(*command: object) -> str:
        return f"{timed(course, 'iriskit', *command).seconds:.1f} s"

    yield "`--help`", f"{timed(course, 'iriskit', '--help').seconds:.2f} s"
    yield "`due`", seconds("due", name, "2027-03-01 23:59", "--per-day", 10)
    yield "`collect`", seconds("collect", name, "submissions.zip", "--roster", "grades.csv")
    graded = timed(course, "iriskit", "grade", name, memory=True)
    yield "`grade`", f"{graded.seconds:.0f} s"
    yield "its peak memory, all processes", f"{graded.megabytes:.0f} MB"
    yield "`grade`, nothing new", seconds("grade", name)
    first = min((course / "submitted").iterdir())
    shutil.copytree(first, first.with_name("synthetic-late"))
    yield "`grade`, one late submission", seconds("grade", name)
    yield "`report`", seconds("report", name)
    yield "`export`", seconds("export", name)
    yield from formgrader(course, name, first.name)
    yield (
        "`export` to Canvas, every page to rewrite",
        seconds("export", "--gradebook", "grades.csv", name),
    )


def formgrader(course: Path, name: str, student: str) -> Iterator[tuple[str, str]]:
    """The calls behind its pages and buttons. Then every written answer is given a mark."""
    from nbgrader.api import Grade
    from nbgrader.apps import NbGraderAPI
    from nbgrader.coursedir import CourseDirectory

    from iriskit.binding import use_iriskit

    use_iriskit(str(course / "nbgrader_config.py"))
    api = NbGraderAPI(CourseDirectory(root=str(course), course_id="iris"), log_level="ERROR")
    for label, action in {
        "the formgrader's student list": api.get_students,
        "its Autograde button": lambda: api.autograde(name, student)["success"],
    }.items():
        start = time.perf_counter()
        assert action()
        yield label, f"{time.perf_counter() - start:.1f} s"
    with api.gradebook as gradebook:
        gradebook.db.query(Grade).filter_by(auto_score=None).update({"manual_score": 1})
        gradebook.db.commit()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("assignment", nargs="?", default="03_statistics")
    parser.add_argument("--students", type=int, nargs="+", default=[60, 200, 2000])
    options, columns = parser.parse_args(), []
    for size in options.students:
        with tempfile.TemporaryDirectory() as scratch:
            course = Path(scratch, "course")
            assignments, release = fresh_course(course)
            canvas_download(
                course, next(a for a in assignments if a.name == options.assignment), size
            )
            first = {"`release`, the whole course": f"{release.seconds:.1f} s"}
            columns.append(first | dict(measure(course, options.assignment)))
    header("students", *map(str, options.students))
    for label in columns[0]:
        row(label, *(column[label] for column in columns))


if __name__ == "__main__":
    main()
