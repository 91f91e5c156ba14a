"""Work out what `iriskit export` was asked for, from as little as makes the meaning plain."""

from dataclasses import dataclass
from pathlib import Path

from iriskit.course.folders import Course
from iriskit.problem import Problem, suggestion
from iriskit.roster.reading import Roster, read_roster

PLATFORMS = ("canvas", "moodle", "blackboard")
FORMS = ("csv", *PLATFORMS, "gradescope")


@dataclass(frozen=True)
class Request:
    form: str
    assignments: list[str]
    roster: Roster | None
    column: str
    output: Path | None  # a file, or a folder for the usual names

    def path(self, course: Course, name: str) -> Path:
        """Where to write the file that would usually be called `name`."""
        path = self.output or course.root / "exports"
        path = path if self.names_a_file else path / name
        if self.roster and path.exists() and path.samefile(self.roster.sheet.path):
            raise Problem(f"{path} is the downloaded file, which is kept. Give another --output.")
        return path

    @property
    def names_a_file(self) -> bool:
        return bool(self.output and self.output.suffix and not self.output.is_dir())


def understand(
    course: Course, words: list[str], gradebook: Path | None, column: str, output: Path | None
) -> Request:
    form, named = _words(course, words)
    wants_one = bool(gradebook) or form not in ("", "csv")
    names = named or _worth_exporting(course, form)
    if wants_one and len(names) > 1:
        example = " ".join(filter(None, ["iriskit export", form, names[0]]))
        raise Problem(f"Which assignment: {', '.join(names)}? Name one, as in `{example}`.")
    roster = read_roster(gradebook, names[0]) if gradebook else None
    request = Request(_form(form, roster, column), names, roster, column, output)
    if request.names_a_file and len(names) > 1:
        raise Problem(f"{output} can hold one assignment. Name it, or give --output a folder.")
    return request


def _words(course: Course, words: list[str]) -> tuple[str, list[str]]:
    known = course.assignments()
    forms = [word for word in words if word.lower() in FORMS and word not in known]
    if len(forms) > 1:
        raise Problem(f"Export to one of {' and '.join(forms)} at a time.")
    names = [word for word in words if word not in forms]
    for name in names:
        if Path(name).name not in known:
            is_file = Path(name).is_file()
            hint = (
                f"Did you mean --gradebook {name}?"
                if is_file
                else suggestion(name, [*known, *FORMS])
            )
            raise Problem(f"{name!r} is neither an assignment nor a format. {hint}")
    return "".join(forms).lower(), course.assignments(names) if names else []


def _worth_exporting(course: Course, form: str) -> list[str]:
    names = course.assignments()
    if form != "gradescope":
        names = [name for name in names if course.students("submitted", name)]
    if not names:
        raise Problem("Nothing has been handed in yet. Run `iriskit collect`, then `grade`.")
    return names


def _form(form: str, roster: Roster | None, column: str) -> str:
    if roster is None:
        if form == "blackboard" or column:
            raise Problem(
                "Marks go into the platform's own file. Download its gradebook (in Moodle, the "
                "grading worksheet) and give it as --gradebook FILE."
            )
        return form or "csv"
    if not roster.platform:
        raise Problem(
            f"{roster.sheet.path} is a class list, not a gradebook from Canvas, Moodle or "
            "Blackboard. Give the platform's own file, or leave out --gradebook for a plain CSV."
        )
    if form not in ("", roster.platform):
        raise Problem(
            f"{roster.sheet.path} is from {roster.platform.title()}. "
            f"Write `iriskit export {roster.platform}`, or give another file."
        )
    return roster.platform
