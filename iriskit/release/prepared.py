"""Assignments ready for grading: built and proved once, then kept until their source changes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import iriskit
from iriskit import storage
from iriskit.course.assignment import Assignment
from iriskit.course.folders import CONFIG_FILE, Course
from iriskit.problem import Problem
from iriskit.release.shipping import source_files

_MARKING_CODE = ("authoring", "checks", "course", "judging", "rebuild", "release", "sandbox")


@dataclass(frozen=True)
class _Kept:
    inputs: str
    assignment: Assignment


def prepare(course: Course, names: Iterable[str]) -> list[Assignment]:
    ready, problems = prepare_each(course, names)
    if problems:
        raise Problem("\n".join(problems))
    return ready


def prepare_each(course: Course, names: Iterable[str]) -> tuple[list[Assignment], list[str]]:
    """The assignments that can be graded, and what is wrong with the others."""
    ready, stale, problems = [], [], list[str]()
    for name in names:
        kept = storage.load(_path(course, name), _Kept)
        if kept and kept.inputs == _inputs(course, kept.assignment):
            ready.append(kept.assignment)
        else:
            stale.append(name)
    if stale:
        from iriskit.release.building import build_and_prove

        built, problems = build_and_prove(course, stale)
        for assignment in built:
            ready.append(replace(assignment, digest=_digest(course, assignment)))
            kept = _Kept(_inputs(course, assignment), ready[-1])
            storage.write(_path(course, assignment.name), storage.to_json(kept))
    return sorted(ready, key=lambda assignment: assignment.name), problems


def _path(course: Course, name: str) -> Path:
    return course.cache / "assignments" / f"{name}.json"


def _inputs(course: Course, assignment: Assignment) -> str:
    """Changes when anything that building reads has changed."""
    source = course.folder("source", assignment.name)
    paths = [source / name for name in source_files(course, assignment.name)]
    extras = [course.option(f"IncludeHeaderFooter.{end}", "") for end in ("header", "footer")]
    paths += [course.root / name for name in (CONFIG_FILE, "autotests.yml", *extras)]
    for name in assignment.references:
        paths += [course.root / f"{name}.py", *sorted((course.root / name).rglob("*"))]
    return storage.digest(_engine(), _limits(course), *_contents(course.root, paths))


def _digest(course: Course, assignment: Assignment) -> str:
    """Changes when a mark could, and not for an edit to another assignment's reference."""
    source = course.folder("source", assignment.name)
    files = [source / name for name in assignment.shipped + assignment.unshipped]
    editable = course.option("Autograde.exclude_overwriting", {}).get(assignment.name, [])
    parts = [storage.to_json([assignment.notebooks, editable]), *_contents(source, files)]
    return storage.digest(_engine(), _limits(course), *parts)


def _limits(course: Course) -> str:
    return storage.to_json(replace(course.settings, unconfined=False, include={}))


@cache
def _engine() -> str:
    package = Path(iriskit.__file__).parent
    paths = sorted(path for name in _MARKING_CODE for path in (package / name).rglob("*.py"))
    return storage.digest(*_contents(package, paths))


def _contents(root: Path, paths: list[Path]) -> Iterator[str | bytes]:
    for path in paths:
        if path.is_file() and path.suffix != ".pyc":
            yield str(path).removeprefix(str(root))
            yield path.read_bytes()
