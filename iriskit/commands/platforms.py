"""The commands that face a learning platform: deadlines, its download, and the upload."""

from datetime import time
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from iriskit.commands.terminal import say
from iriskit.problem import Problem

Name = Annotated[str, Argument(metavar="ASSIGNMENT", show_default=False)]


def due(
    assignment: Name,
    when: Annotated[
        list[str] | None,
        Argument(help="Such as 2027-03-01 23:59, which is local time unless a zone follows."),
    ] = None,
    grace: Annotated[str, Option(metavar="15m", help="Lateness that is forgiven.")] = "",
    per_day: Annotated[
        str, Option(metavar="10", help="Per cent of the mark lost for each day begun.")
    ] = "",
    student: Annotated[str, Option(metavar="ID", help="Change only this student's deadline.")] = "",
    extend: Annotated[str, Option(metavar="2d", help="Give the student this much longer.")] = "",
    handed_in: Annotated[
        str, Option(metavar="WHEN", help="When the student handed in, if no download says.")
    ] = "",
    clear: Annotated[
        bool, Option("--clear", help="Remove the deadline, or the student's extension.")
    ] = False,
) -> None:
    """Set or show a deadline, a late policy or an extension."""
    from iriskit.course.folders import open_course
    from iriskit.gradebook.due import Change, change_deadline, read_percent
    from iriskit.times import local_zone, read_duration, read_time

    course = open_course(Path.cwd())
    (name,) = course.assignments([assignment])
    change = Change(
        when=read_time(" ".join(when), local_zone(), time(23, 59, 59)) if when else None,
        grace=read_duration(grace) if grace else None,
        per_day=read_percent(per_day) if per_day else None,
        student=student,
        extend=read_duration(extend) if extend else None,
        handed_in=read_time(handed_in, local_zone()) if handed_in else None,
        clear=clear,
    )
    for line in change_deadline(course, name, change):
        say(line)


def collect(
    assignment: Name,
    path: Annotated[
        Path | None,
        Argument(help="A Canvas, Moodle or Blackboard download, or a folder or zip of notebooks."),
    ] = None,
    roster: Annotated[
        Path | None,
        Option(metavar="FILE", help="The platform's gradebook or worksheet, or a class list."),
    ] = None,
    timezone: Annotated[
        str, Option(metavar="ZONE", help="The zone of the platform's times, if not the local one.")
    ] = "",
) -> None:
    """File a platform's download under submitted/."""
    from iriskit.collect import collecting
    from iriskit.collect.summary import summary
    from iriskit.course.folders import open_course
    from iriskit.roster.reading import read_roster
    from iriskit.times import read_zone

    course = open_course(Path.cwd())
    (name,) = course.assignments([assignment])
    if path is None and roster is None:
        raise Problem(f"Collect what? Give the download: iriskit collect {name} submissions.zip")
    listed = read_roster(roster, name) if roster else None
    zone = read_zone(timezone) if timezone else None
    for line in summary(course, name, collecting.collect(course, name, path, listed, zone)):
        say(line)


def export(
    words: Annotated[
        list[str] | None,
        Argument(metavar="[csv|canvas|moodle|blackboard|gradescope] [ASSIGNMENT]"),
    ] = None,
    gradebook: Annotated[
        Path | None,
        Option(metavar="FILE", help="The platform's gradebook or worksheet. A copy is filled in."),
    ] = None,
    column: Annotated[str, Option(metavar="NAME", help="Its column for these marks.")] = "",
    output: Annotated[
        Path | None, Option(metavar="PATH", help="A file or folder, in place of exports/.")
    ] = None,
) -> None:
    """Write marks and feedback for a spreadsheet or a platform."""
    from iriskit.course.folders import open_course
    from iriskit.export import exporting
    from iriskit.export.request import understand

    course = open_course(Path.cwd())
    request = understand(course, words or [], gradebook, column, output)
    for line in exporting.export(course, request):
        say(line)
