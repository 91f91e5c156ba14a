"""The course that comes with the kit, from which `init` and `demo` start."""

import shutil
from pathlib import Path

from iriskit.problem import Problem

_PACKAGE = Path(__file__).parent
# A wheel carries the course inside the package; a checkout has it alongside.
_COURSE = _PACKAGE / "starter_course" if (_PACKAGE / "starter_course").is_dir() else _PACKAGE.parent
_PARTS = ("source", "nbgrader_config.py", ".gitignore")


def own_packages() -> list[str]:
    """The engine and the course's reference, by the names under which they are installed."""
    found = {path.parent.name for path in _COURSE.glob("*/__init__.py")}
    return sorted(found | {_PACKAGE.name})


def write_course(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise Problem(f"{folder} exists and is not an empty folder. Name a new one.")
    folder.mkdir(parents=True, exist_ok=True)
    clutter = shutil.ignore_patterns("__pycache__", ".ipynb_checkpoints")
    for name in {*_PARTS, *own_packages()} - {_PACKAGE.name}:
        if (_COURSE / name).is_dir():
            shutil.copytree(_COURSE / name, folder / name, ignore=clutter)
        else:
            shutil.copyfile(_COURSE / name, folder / name)
