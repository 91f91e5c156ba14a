"""The course that comes with the kit, from which `init` and `demo` start."""

import os
import shutil
import tomllib
from pathlib import Path
from typing import Any

from iriskit.problem import Problem

PACKAGE = Path(__file__).parent
# A wheel carries the course inside the package; a checkout has it alongside.
COURSE = PACKAGE / "starter_course" if (PACKAGE / "starter_course").is_dir() else PACKAGE.parent
_PARTS = ("source", "nbgrader_config.py", ".gitignore")
_NO_OBSTACLE = {".venv", "venv", ".git", ".DS_Store"}
_README = """\
# Your course

An nbgrader course, graded by iriskit. Keep this folder from students: it holds the answers.

| edit | to change |
|---|---|
| `source/` | the lessons, model answers and hidden tests, a folder to an assignment |
| {references} | the reference that hidden tests compare with, and the known mistakes and hints |
| `nbgrader_config.py` | the course's name, its exchange folder and the limits on student code |

Run these here, in the environment that has iriskit:

```sh
iriskit release                           # hand out the folders in release/
iriskit collect ASSIGNMENT download.zip   # a platform's download, or a folder of notebooks
iriskit grade                             # marks, and a page for each student in feedback/
jupyter lab                               # mark written answers: Nbgrader > Formgrader
iriskit report                            # what the class got wrong
iriskit export                            # the marks, in exports/
```

After an edit, run `release` and `grade` again. `iriskit COMMAND --help` lists the options.
"""


def checkout_project() -> dict[str, Any] | None:
    """The kit's `pyproject.toml`, if it runs from a checkout."""
    path = COURSE / "pyproject.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else None


def own_packages() -> list[str]:
    """The engine and the course's reference, by the names under which they are installed."""
    if project := checkout_project():
        return sorted(project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"])
    return sorted({PACKAGE.name, *(path.parent.name for path in COURSE.glob("*/__init__.py"))})


def own_files(folder: Path, name: str) -> list[str]:
    """The file `name`, or those under it that no tool or editor left, relative to `folder`."""
    if (folder / name).is_file():
        return [name]
    found = (path.relative_to(folder) for path in (folder / name).rglob("*") if path.is_file())
    return sorted(
        path.as_posix()
        for path in found
        if not any(part.startswith(".") or part == "__pycache__" for part in path.parts)
    )


def write_course(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or set(os.listdir(folder)) - _NO_OBSTACLE):
        raise Problem(f"{folder} exists and is not an empty folder. Name a new one.")
    references = [name for name in own_packages() if name != PACKAGE.name]
    for name in (file for part in (*_PARTS, *references) for file in own_files(COURSE, part)):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(COURSE / name, folder / name)  # not its mode: an install may be read-only
    readme = _README.format(references=", ".join(f"`{name}/`" for name in references))
    (folder / "README.md").write_text(readme, encoding="utf-8")
