"""Build assignments from `source/`, each in a process of its own.

    python -m iriskit.release.build ROOT ASSIGNMENT…

Hidden tests import the course's own reference, which must be fresh each time and must stay out
of the process that called us. Prints one line of JSON an assignment.
"""

import importlib
import multiprocessing
import os
import sys
from collections.abc import Iterator
from dataclasses import replace
from fnmatch import fnmatch
from functools import partial
from pathlib import Path

from iriskit.checks.question import EXAMPLE
from iriskit.course.assignment import Assignment, Notebook
from iriskit.course.folders import Course, open_course
from iriskit.imports import skip_slow_import
from iriskit.problem import Problem
from iriskit.release.contents import release_files
from iriskit.release.leaks import leaks
from iriskit.release.markers import Markers, course_markers
from iriskit.release.names import undefined_names
from iriskit.release.shipping import SELFCHECK, is_backup, mentioned, own_notebooks, source_files
from iriskit.storage import to_json


def build(course: Course, name: str) -> Assignment:
    from iriskit.release.stripping import read_notebook

    source, markers = course.folder("source", name), course_markers(course)
    os.chdir(source)
    sys.path[:] = [str(course.root), *sys.path, str(source)]
    sys.dont_write_bytecode = True
    files, patterns = source_files(course, name), course.settings.include.get(name, [])
    included = [file for file in files if any(fnmatch(file, pattern) for pattern in patterns)]
    graded = own_notebooks(source, files, included)
    if not graded:
        raise Problem(f"{course.shown(source)} holds only backups of notebooks. Rename one.")
    notebooks = [read_notebook(course, name, source / file, markers) for file in graded]
    stand_in = f"{SELFCHECK}.py" if any(notebook.questions for notebook in notebooks) else ""
    others = [file for file in files if file not in graded and file != stand_in]
    shipped, unshipped = _needed(source, notebooks, others, included)
    left_out = [file for file in others if file not in shipped]
    assignment = Assignment(name, notebooks, shipped, unshipped, left_out, _references(course), [])
    return replace(assignment, objections=list(_objections(course, assignment, markers)))


def _needed(
    source: Path, notebooks: list[Notebook], files: list[str], included: list[str]
) -> tuple[list[str], list[str]]:
    """The files for students, and those that only ordinary hidden tests need."""
    cells = [cell for notebook in notebooks for cell in notebook.cells]
    data = [file for file in files if not file.endswith((".py", ".ipynb"))]
    shipped = {
        *mentioned(source, files, "\n".join(cell.released for cell in cells)),
        *mentioned(source, data, "\n".join(cell.model for cell in cells if cell.is_students)),
    }
    shipped = {file for file in shipped if not (is_backup(file) and file.endswith(".ipynb"))}
    tests = "\n".join(cell.full for cell in cells if cell.is_ordinary_test)
    shipped.update(included)
    return sorted(shipped), sorted(set(mentioned(source, files, tests)) - shipped)


def _references(course: Course) -> list[str]:
    """The imported packages and modules that lie at the top of the course folder."""
    return sorted(
        name
        for name, module in sys.modules.items()
        if module is not None
        and name != "iriskit"
        and any(
            place and Path(place).parent == course.root
            for place in [getattr(module, "__file__", None), *vars(module).get("__path__", [])]
        )
    )


def _objections(course: Course, assignment: Assignment, markers: Markers) -> Iterator[str]:
    source = course.folder("source", assignment.name)
    shipped = {
        file: content.decode(errors="replace").replace("\\n", "\n").replace('\\"', '"')
        for file, content in release_files(source, assignment).items()
        if file in assignment.shipped or file.endswith(".json")
    }
    for notebook in assignment.notebooks:
        for number, cell in enumerate(notebook.cells, 1):
            label = cell.grade_id or f"number {number}"
            shipped[f"cell {label} of {notebook.name}.ipynb"] = cell.released
    for notebook in assignment.notebooks:
        where = course.shown(source / f"{notebook.name}.ipynb")
        yield from leaks(where, notebook, shipped, markers)
        yield from _weaknesses(where, notebook)
        yield from undefined_names(where, notebook)


def _weaknesses(where: str, notebook: Notebook) -> Iterator[str]:
    for cell in notebook.cells:
        if (question := cell.question) is None:
            continue
        hidden = [trial for trial in question.trials if trial.check != EXAMPLE]
        if len(hidden) == len(question.trials):
            yield f"{where}, cell {cell.grade_id}: `check` has no case. Add question.examples(…)."
        for index, mistake in enumerate(question.mistakes):
            if not any(trial.mistaken[index] for trial in hidden):
                yield (
                    f"{where}, cell {cell.grade_id}: the known mistake {mistake.name} passes every "
                    "hidden check, so it could score in full. Add a case on which it goes wrong; "
                    "or, if it is now a right answer, delete that `@mistake` from the reference."
                )


def _report(root: str, name: str) -> str:
    try:
        return to_json([build(open_course(Path(root)), name), ""])
    except Problem as problem:
        return to_json([None, str(problem)])


def main(root: str, *names: str) -> None:
    skip_slow_import()
    shared = ["pandas", "matplotlib.pyplot"] if len(names) > 1 else []
    for module in ["iriskit.release.stripping", *shared]:
        importlib.import_module(module)
    workers = min(len(names), os.cpu_count() or 1)
    with multiprocessing.get_context("fork").Pool(workers, maxtasksperchild=1) as pool:
        for line in pool.imap_unordered(partial(_report, root), names):
            print(f"\nbuilt: {line}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
