"""What `grade` shows: its progress, then the marks."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from iriskit.commands.terminal import say, say_table
from iriskit.course.assignment import Assignment
from iriskit.gradebook.standing import Standing
from iriskit.judging.result import points


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """Appears at the first report, so a run with nothing to do shows none."""
    with ExitStack() as stack:
        advance: list[Callable[[int], None]] = []

        def report(done: int, total: int) -> None:
            if not advance:
                from rich.progress import MofNCompleteColumn, Progress

                columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn())
                bar = stack.enter_context(Progress(*columns, refresh_per_second=4))
                task = bar.add_task("Grading", total=total)
                advance.append(lambda done: bar.update(task, completed=done))
            advance[0](done)

        yield report


def say_marks(assignment: Assignment, everyone: list[Standing]) -> None:
    say(f"\n{assignment.name}")
    header = ("Student", "Tests", f"Total / {points(assignment.maximum)}", "Notes")
    say_table(header, map(_row, everyone))
    if moved := [one for one in everyone if one.before is not None]:
        say("\nMarks that moved:")
        for one in moved:
            now = sum(mark.points or 0 for mark in one.marks)
            say(f"  {one.student.id}: {points(one.before or 0)} → {points(now)}")


def _row(standing: Standing) -> tuple[str, str, str, str]:
    tests = [m for m in standing.marks if m.verdict.is_test]
    out_of = sum(mark.verdict.maximum for mark in tests)
    return (
        standing.student.id,
        f"{points(standing.on_tests)} / {points(out_of)}" if tests else "–",
        "–" if standing.total is None else points(standing.total),
        "; ".join(standing.remarks),
    )
