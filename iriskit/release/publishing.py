"""`iriskit release`: write the sound assignments to `release/`, and refuse the others."""

import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from iriskit import storage
from iriskit.course.assignment import Assignment
from iriskit.course.folders import Course
from iriskit.gradebook.connection import open_gradebook
from iriskit.gradebook.structure import record_structure
from iriskit.judging.result import points
from iriskit.release.contents import release_files
from iriskit.release.prepared import prepare_each


@dataclass(frozen=True)
class Released:
    assignments: list[Assignment]
    notes: list[str]
    refusals: list[str]

    @property
    def refusal(self) -> str:
        return "\n".join(
            [*self.refusals, "That was not released; any earlier release is as it was."]
        )


def release(course: Course, names: Iterable[str], record: bool = True) -> Released:
    with course.lock():
        ready, refusals = prepare_each(course, course.assignments(names))
        refusals += [objection for assignment in ready for objection in assignment.objections]
        sound = [assignment for assignment in ready if not assignment.objections]
        for assignment in sound:
            if record:
                with open_gradebook(course) as connection:
                    record_structure(connection, course, assignment)
            files = release_files(course.folder("source", assignment.name), assignment)
            _swap_in(course.folder("release", assignment.name), files)
    return Released(sound, [note for one in sound for note in _notes(course, one)], refusals)


def _swap_in(folder: Path, files: dict[str, bytes]) -> None:
    """The earlier release stays until the new one is whole."""
    new, old = (folder.with_name(f".{folder.name}.{age}") for age in ("new", "old"))
    shutil.rmtree(new, ignore_errors=True)
    for name, content in files.items():
        storage.write(new / name, content)
    if folder.exists():
        shutil.rmtree(old, ignore_errors=True)
        folder.rename(old)
    new.rename(folder)
    shutil.rmtree(old, ignore_errors=True)


def _notes(course: Course, assignment: Assignment) -> list[str]:
    folder = course.shown(course.folder("release", assignment.name))
    notes = [f"Released {folder} ({points(assignment.maximum)} points)."]
    if left := assignment.left_out:
        notes.append(
            f"  Left out, as backups or not named in the notebook: {', '.join(left)}.\n"
            "  To include a file, add to nbgrader_config.py: "
            f"c.Iriskit.include = { ({assignment.name: left[:1]})!r}"
        )
    return notes
