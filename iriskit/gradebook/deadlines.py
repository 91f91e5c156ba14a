"""An assignment's deadline, late policy and extensions. Times are naive UTC, as in nbgrader."""

import math
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from sqlalchemy import Connection, select
from traitlets.utils.importstring import import_item

from iriskit.course.folders import Course
from iriskit.gradebook import tables as t
from iriskit.gradebook.structure import assignment_id
from iriskit.imports import skip_slow_import
from iriskit.problem import Problem


@dataclass(frozen=True)
class Lateness:
    days: int = 0  # each started day after the grace period
    percent: float = 0  # of the mark earned


@dataclass(frozen=True)
class Deadline:
    due: datetime | None = None
    grace: timedelta = timedelta()
    percent_per_day: float = 0
    extensions: dict[str, timedelta] = field(default_factory=dict)
    plugin: Callable[[str, float, float], float | None] | None = None  # nbgrader's kind

    @property
    def penalises(self) -> bool:
        return self.due is not None and (self.percent_per_day > 0 or self.plugin is not None)

    def lateness(self, student: str, handed_in: datetime | None, scores: list[float]) -> Lateness:
        """`scores` has the points earned on each notebook."""
        if self.due is None or handed_in is None:
            return Lateness()
        over = handed_in - self.due - self.extensions.get(student, timedelta()) - self.grace
        days = max(0, math.ceil(over / timedelta(days=1)))
        if not (self.plugin and days and sum(scores)):
            return Lateness(days, min(100, days * self.percent_per_day))
        taken = [
            (self.plugin(student, score, over.total_seconds()) or 0, score) for score in scores
        ]
        return Lateness(
            days, 100 * sum(min(max(off, 0), most) for off, most in taken) / sum(scores)
        )


def read_deadline(connection: Connection, course: Course, assignment: str) -> Deadline:
    row = connection.execute(select(t.assignment).where(t.assignment.c.name == assignment)).first()
    due = row.duedate if row else None
    granted = select(t.submission.c.student_id, t.submission.c.extension).where(
        t.submission.c.assignment_id == (row.id if row else ""),
        t.submission.c.extension.is_not(None),
    )
    extensions = {one.student_id: one.extension for one in connection.execute(granted)}
    for one in connection.execute(select(t.extension).filter_by(assignment=assignment)):
        extra = one.until - due if one.until and due else one.extra
        extensions[one.student] = max(extra or timedelta(), timedelta())
    if policy := connection.execute(select(t.late_policy).filter_by(id=assignment)).first():
        return Deadline(due, policy.grace, policy.percent_per_day, extensions)
    zero = course.option("LateSubmissionPlugin.penalty_method", "none") == "zero"
    return Deadline(due, timedelta(), 100 * zero, extensions, _plugin(course))


def _plugin(course: Course) -> Callable[[str, float, float], float | None] | None:
    named = course.option("AssignLatePenalties.plugin_class", None)
    if named is None:
        return None
    sys.path.append(str(course.root))
    skip_slow_import()
    try:
        plugin = import_item(named) if isinstance(named, str) else named
    except ImportError as error:
        raise Problem(f"nbgrader_config.py: the late plugin cannot be loaded: {error}.") from None
    return plugin(config=course.config).late_submission_penalty


def write_due(connection: Connection, course: Course, name: str, due: datetime | None) -> None:
    id = assignment_id(connection, course, name)
    connection.execute(t.assignment.update().filter_by(id=id).values(duedate=due))


def write_policy(connection: Connection, assignment: str, policy: Deadline | None) -> None:
    connection.execute(t.late_policy.delete().filter_by(id=assignment))
    if policy:
        values = {"grace": policy.grace, "percent_per_day": policy.percent_per_day}
        connection.execute(t.late_policy.insert().values(id=assignment, **values))


def write_extension(
    connection: Connection, assignment: str, student: str, granted: datetime | timedelta | None
) -> None:
    """A time stays put when the class's deadline moves; a duration moves with it."""
    place = {"assignment": assignment, "student": student}
    connection.execute(t.extension.delete().filter_by(**place))
    if granted:
        column = "until" if isinstance(granted, datetime) else "extra"
        connection.execute(t.extension.insert().values(**place, **{column: granted}))
    # nbgrader's copy would otherwise outlive ours. Marking writes it afresh.
    parent = connection.scalar(select(t.assignment.c.id).filter_by(name=assignment))
    theirs = t.submission.update().filter_by(assignment_id=parent, student_id=student)
    connection.execute(theirs.values(extension=None))


def pass_on_extensions(connection: Connection, meant: Callable[[str], list[str]]) -> None:
    """One granted before the class was known may be under a Canvas id or an e-mail address."""
    for one in connection.execute(select(t.extension)).all():
        if len(found := meant(one.student)) == 1 and found[0] != one.student:
            theirs = select(t.extension).filter_by(assignment=one.assignment, student=found[0])
            if connection.execute(theirs).first() is None:
                write_extension(connection, one.assignment, found[0], one.until or one.extra)
            write_extension(connection, one.assignment, one.student, None)
