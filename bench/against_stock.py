"""Grade one synthetic class with iriskit and with stock nbgrader, side by side.

python -m bench.against_stock [--students 60] [--cores 0 1] [ASSIGNMENT…]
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


def with_iriskit(course: Path, work: Path, name: str, cores: int) -> float:
    shutil.copytree(course, work)
    return timed(work, "iriskit", "grade", name, cores=cores).seconds


def with_nbgrader(course: Path, work: Path, name: str, cores: int, stock: bool) -> float:
    shutil.copytree(course, work)
    if stock:
        for ours in ("nbgrader_config.py", "gradebook.db"):
            (work / ours).unlink()
        timed(work, "nbgrader", "generate_assignment", name, "--force")
    # On our configuration, `autograde` has already written the feedback.
    steps = ("autograde", "generate_feedback") if stock else ("autograde",)
    return sum(timed(work, "nbgrader", step, name, cores=cores).seconds for step in steps)


def compare(course: Path, assignment: Assignment, size: int, cores: int) -> float:
    """Prints a row, and returns how many times faster than stock `iriskit grade` is."""
    name = assignment.name
    with tempfile.TemporaryDirectory() as scratch:
        ours = with_iriskit(course, Path(scratch, "ours"), name, cores)
        bound = with_nbgrader(course, Path(scratch, "bound"), name, cores, stock=False)
        stock = with_nbgrader(course, Path(scratch, "stock"), name, cores, stock=True)
    floor = floor_seconds(course, assignment, size)
    above = f"{1000 * (ours - floor) / size:.0f} ms" if cores == 1 else "–"
    times = (f"{stock:.1f} s", f"{ours:.1f} s", f"{stock / ours:.1f}×", f"{stock / bound:.1f}×")
    row(name, *times, f"{1000 * floor / size:.0f} ms", above)
    return stock / ours


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("assignments", nargs="*")
    parser.add_argument("--students", type=int, default=60)
    parser.add_argument("--cores", type=int, nargs="+", default=[0, 1], help="0 means all")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        course = Path(scratch, "course")
        assignments, _ = fresh_course(course)
        chosen = [a for a in assignments if a.name in (options.assignments or [a.name])]
        for assignment in chosen:
            hand_in(course, assignment, options.students)
        for cores in options.cores:
            columns = ("stock", "`iriskit grade`", "faster", "via `nbgrader autograde`")
            header(f"cores: {cores or 'all'}", *columns, "floor", "above the floor")
            ratios = [compare(course, one, options.students, cores) for one in chosen]
            print(f"\nMedian {statistics.median(ratios):.1f}×, least {min(ratios):.1f}×.")


if __name__ == "__main__":
    main()
