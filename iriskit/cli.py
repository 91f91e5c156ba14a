"""The `iriskit` command. Each command imports its machinery when run, so `--help` is instant."""

import sys

import typer

from iriskit.commands import course, platforms
from iriskit.problem import Problem

app = typer.Typer(
    help="Release, collect and grade the notebooks of an nbgrader course.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for command in (
    course.demo,
    course.init,
    course.release,
    platforms.due,
    platforms.collect,
    course.grade,
    course.report,
    platforms.export,
):
    # A zone such as -0400 is part of a time, not an option.
    app.command(context_settings={"ignore_unknown_options": command is platforms.due})(command)


def main() -> None:
    try:
        app()
    except Problem as problem:
        sys.exit(str(problem))
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        sys.exit(f"{where}{error.strerror or error}. Put that right and run the command again.")
