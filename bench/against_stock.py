"""Grade one synthetic class with iriskit and with stock nbgrader, side by side.

python -m bench.against_stock [--students 60] [ASSIGNMENT…]
"""

import argparse
import shutil
import statistics
import tempfile
from pathlib import Path

from bench.classroom import hand_in
from bench.floor import floor_seconds
from bench.timing import fresh_course, header, row, timed
from iriskit.course.assignment import Assignment


def with_iriskit(course: Path, work: Path, name: str, cores: int, student: str = "*") -> float:
    shutil.copytree(course, work)
    return timed(work, "iriskit", "grade", name, "--student", student, cores=cores).seconds


def with_nbgrader(course: Path, work: Path, name: str, stock: bool) -> float:
    shutil.copytree(course, work)
    if stock:
        for ours in ("nbgrader_config.py", "gradebook.db"):
            (work / ours).unlink()
        timed(work, "nbgrader", "generate_assignment", name, "--force")
    # On our configuration, `autograde` has already written the feedback.
    steps = ("autograde", "generate_feedback") if stock else ("autograde",)
    return sum(timed(work, "nbgrader", step, name).seconds for step in steps)


def compare(course: Path, assignment: Assignment, size: int) -> float:
    """Prints a row, and returns how many times faster than stock `iriskit grade` is."""
    name = assignment.name
    with tempfile.TemporaryDirectory() as scratch:
        ours = with_iriskit(course, Path(scratch, "ours"), name, cores=0)
        alone = with_iriskit(course, Path(scratch, "alone"), name, cores=1)
        first = with_iriskit(course, Path(scratch, "first"), name, cores=1, student="*-0000")
        floor = floor_seconds(course, assignment, size) / size
        bound = with_nbgrader(course, Path(scratch, "bound"), name, stock=False)
        # Stock grades one notebook at a time, so one timing, with every core, serves for all.
        stock = with_nbgrader(course, Path(scratch, "stock"), name, stock=True)
    times = [f"{seconds:.1f} s, {stock / seconds:.1f}×" for seconds in (ours, alone, bound)]
    above = (alone - first) / (size - 1) - floor  # a class of one takes away the start-up
    each = [f"{1000 * seconds:.0f} ms" for seconds in (floor, above)]
    row(name, f"{stock:.0f} s", *times, *each)
    return stock / ours


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("assignments", nargs="*")
    parser.add_argument("--students", type=int, default=60)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        course = Path(scratch, "course")
        assignments, _ = fresh_course(course)
        chosen = [a for a in assignments if a.name in (options.assignments or [a.name])]
        for assignment in chosen:
            hand_in(course, assignment, options.students)
        columns = ("`iriskit grade`", "on one core", "`nbgrader autograde`")
        header("assignment", "stock", *columns, "floor", "above the floor")
        ratios = [compare(course, one, options.students) for one in chosen]
    print(f"\nMedian {statistics.median(ratios):.1f}×, least {min(ratios):.1f}×.")


if __name__ == "__main__":
    main()
