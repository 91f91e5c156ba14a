"""The settings that travel with an autograder.

The course's own `nbgrader_config.py` stays behind: it may hold a class list, a database's
password, or paths that exist only on the instructor's machine.
"""

from dataclasses import asdict, replace
from typing import Any

from traitlets.config.loader import LazyConfigValue

from iriskit.course.folders import CONFIG_FILE, Course
from iriskit.course.settings import Settings

# Gradescope's smallest container has 768 MB, shared with the grader, and half a CPU for 10 minutes.
_TO_FIT = {"memory_mb": 400, "total_seconds": 200}
_CORES, _SPARE_SECONDS = 0.5, 140
_SECTIONS = (
    "ClearSolutions",
    "ClearHiddenTests",
    "ClearMarkScheme",
    "LockCells",
    "InstantiateTests",
)


def wall_seconds(course: Course) -> int:
    """How long a run may take before it is given up."""
    return round(_settings(course).total_seconds / _CORES + _SPARE_SECONDS)


def configuration(course: Course) -> dict[str, bytes]:
    """The configuration file and the files that it names, by their paths in the course."""
    options = {f"Iriskit.{name}": value for name, value in asdict(_settings(course)).items()}
    options["Autograde.exclude_overwriting"] = course.option("Autograde.exclude_overwriting", {})
    for section in _SECTIONS:
        for name, value in course.config.get(section, {}).items():
            options[f"{section}.{name}"] = _plain(value)
    files = {}
    for end in ("header", "footer"):
        if name := course.option(f"IncludeHeaderFooter.{end}", ""):
            options[f"IncludeHeaderFooter.{end}"] = f"{end}.ipynb"
            files[f"{end}.ipynb"] = (course.root / name).read_bytes()
    lines = ["c = get_config()\n", *(f"c.{name} = {value!r}\n" for name, value in options.items())]
    return files | {CONFIG_FILE: "".join(lines).encode()}


def _settings(course: Course) -> Settings:
    """A limit that the course sets stands. Leave to run unconfined is for its own machine only."""
    chosen = course.config.get("Iriskit", {})
    fitted: dict[str, Any] = {name: limit for name, limit in _TO_FIT.items() if name not in chosen}
    return replace(course.settings, unconfined=False, **fitted)


def _plain(value: Any) -> Any:
    if isinstance(value, LazyConfigValue):
        return value.get_value({} if "update" in value.to_dict() else [])
    return value
