"""Write the autograder zip: the engine, one assignment, and the scripts that Gradescope runs."""

import io
import json
import stat
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

from iriskit import storage
from iriskit.course.assignment import Assignment, Cell
from iriskit.course.folders import Course
from iriskit.gradescope import layout
from iriskit.gradescope.configuration import configuration, wall_seconds
from iriskit.gradescope.requirements import constraints, requirements
from iriskit.gradescope.results import failed
from iriskit.problem import Problem
from iriskit.rebuild.choosing import other_lessons
from iriskit.rebuild.reading import squeezed
from iriskit.release.shipping import SELFCHECK, mentioned
from iriskit.starter import PACKAGE, own_files

Files = dict[str, bytes]
_AUTOTESTS = "autotests.yml"
_UNFINISHED = (
    "The autograder crashed, or ran out of time or memory; its output gives the cause. "
    "Raise its limits under Configure Autograder, or grade this work with `iriskit grade`."
)


def write_bundle(course: Course, assignment: Assignment, path: Path) -> None:
    if assignment.objections:
        raise Problem("\n".join([*assignment.objections, "No autograder was written."]))
    own = _course_files(course, assignment)
    code = [cell.model for cell in _cells(assignment) if cell.kind == "code"]
    code += [text.decode(errors="replace") for name, text in own.items() if name.endswith(".py")]
    files: dict[str, str | bytes] = {
        "requirements.txt": requirements(code),
        "constraints.txt": constraints(),
        layout.UNFINISHED: storage.to_json(failed(_UNFINISHED)),
        layout.LESSONS: storage.to_json(_lessons(course, assignment)),
        **_under(layout.COURSE, own),
        **_under(layout.ENGINE, _engine()),
    }
    storage.write(path, _zipped(_scripts(course), files))


def _scripts(course: Course) -> dict[str, str]:
    python = f"{sys.version_info.major}.{sys.version_info.minor}"
    return {
        name: (Path(__file__).parent / "scripts" / name)
        .read_text(encoding="utf-8")
        .replace("@PYTHON@", python)
        .replace("@SECONDS@", str(wall_seconds(course)))
        for name in ("setup.sh", "run_autograder")
    }


def _engine() -> Files:
    names = own_files(PACKAGE.parent, PACKAGE.name)
    return _read(PACKAGE.parent, (name for name in names if "/starter_course/" not in name))


def _course_files(course: Course, assignment: Assignment) -> Files:
    parts = [_AUTOTESTS, *(name + end for name in assignment.references for end in ("", ".py"))]
    return {
        **_read(course.root, (file for part in parts for file in own_files(course.root, part))),
        **_under(f"source/{assignment.name}", _source(course, assignment)),
        **configuration(course),
    }


def _source(course: Course, assignment: Assignment) -> Files:
    """Only what the notebooks need: a stray file in the folder could be a list of marks."""
    folder = course.folder("source", assignment.name)
    text = "\n".join(cell.model for cell in _cells(assignment))
    names = [f"{notebook.name}.ipynb" for notebook in assignment.notebooks]
    names += assignment.shipped + mentioned(folder, assignment.left_out, text)
    names += [name for name in (f"{SELFCHECK}.py", _AUTOTESTS) if (folder / name).is_file()]
    return _read(folder, names)


def _lessons(course: Course, assignment: Assignment) -> dict[str, list[str]]:
    """The other notebooks' prose, by which one handed in by mistake is told from a bad attempt."""
    lessons = {}
    for name, texts in other_lessons(course, assignment.name).items():
        other, file = name.split("/")
        lessons[name] = sorted(texts - _marked_texts(course.folder("source", other) / file))
    return lessons


def _marked_texts(notebook: Path) -> set[str]:
    """The cells that may hold a model answer or a mark scheme."""
    return {
        squeezed("".join(cell["source"]))
        for cell in json.loads(notebook.read_bytes(), strict=False)["cells"]
        if any(map(cell.get("metadata", {}).get("nbgrader", {}).get, ("solution", "grade", "task")))
    }


def _cells(assignment: Assignment) -> list[Cell]:
    return [cell for notebook in assignment.notebooks for cell in notebook.cells]


def _read(folder: Path, names: Iterable[str]) -> Files:
    return {name: (folder / name).read_bytes() for name in names}


def _under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def _zipped(scripts: dict[str, str], files: dict[str, str | bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted({**scripts, **files}.items()):
            member = zipfile.ZipInfo(name)
            member.external_attr = (stat.S_IFREG | (0o755 if name in scripts else 0o644)) << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
