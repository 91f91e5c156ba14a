"""Where a course keeps things, by nbgrader's own settings."""

import glob
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from traitlets.config import Config
from traitlets.config.loader import LazyConfigValue, PyFileConfigLoader

from iriskit.course.settings import Settings, read_settings
from iriskit.problem import Problem, suggestion

CONFIG_FILE = "nbgrader_config.py"


@dataclass(frozen=True)
class Course:
    root: Path
    config: Config
    settings: Settings

    def option(self, name: str, default: Any) -> Any:
        """One of nbgrader's settings, such as `CourseDirectory.course_id`."""
        section, key = name.split(".")
        value = dict(self.config.get(section, {})).get(key, default)
        return value.get_value(default) if isinstance(value, LazyConfigValue) else value

    def folder(self, step: str, assignment: str, student: str = ".") -> Path:
        """`step` is source, release, submitted, autograded or feedback."""
        layout = "{nbgrader_step}/{student_id}/{assignment_id}"
        return self.root / self.option("CourseDirectory.directory_structure", layout).format(
            nbgrader_step=self.option(f"CourseDirectory.{step}_directory", step),
            student_id=student,
            assignment_id=assignment,
        )

    @property
    def cache(self) -> Path:
        """Holds nothing that cannot be made again."""
        return self.root / ".iriskit"

    def assignments(self, names: Iterable[str] = ()) -> list[str]:
        """The named assignments, checked; or all of them."""
        known = [
            name
            for name in _fill(self.folder("source", "\0"))
            if any(self.folder("source", name).glob("*.ipynb"))
        ]
        if not known:
            raise Problem(f"{self.folder('source', '.')} holds no assignment with a notebook.")
        wanted = list(dict.fromkeys(Path(name).name for name in names))
        for name in wanted:
            if name not in known:
                raise Problem(f"There is no assignment {name!r}. {suggestion(name, known)}")
        return wanted or known

    def students(self, step: str, assignment: str) -> list[str]:
        """Everyone who has a folder for this assignment at this step."""
        excluded = self.option("CourseDirectory.student_id_exclude", "").split(",")
        return [name for name in _fill(self.folder(step, assignment, "\0")) if name not in excluded]

    def shown(self, path: Path) -> str:
        return str(path.relative_to(self.root) if path.is_relative_to(self.root) else path)

    @contextmanager
    def lock(self) -> Iterator[None]:
        """One command at a time changes a course. The system frees the lock if its holder dies."""
        from filelock import FileLock, Timeout

        self.cache.mkdir(exist_ok=True)
        lock = FileLock(self.cache / "lock")
        try:
            lock.acquire(timeout=0)
        except Timeout:
            print("Waiting for another iriskit command in this course to finish…", file=sys.stderr)
            lock.acquire()
        try:
            yield
        finally:
            lock.release()


def _fill(template: Path) -> list[str]:
    """The names that make an existing folder when put in place of the template's NUL."""
    before, after = str(template).split("\0")
    pattern = re.compile(f"{re.escape(before)}(.*){re.escape(after)}/", re.DOTALL)
    found = glob.glob(f"{glob.escape(before)}*{glob.escape(after)}/")
    return sorted(match[1] for path in found if (match := pattern.fullmatch(path)))


def open_course(folder: Path, config: Config | None = None) -> Course:
    """The course that `folder` is in."""
    folder = folder.resolve()
    if not (folder / "source").is_dir():
        folder = next((p for p in (folder, *folder.parents) if (p / CONFIG_FILE).is_file()), folder)
    config = _read_config(folder) if config is None else config
    root = (folder / dict(config.get("CourseDirectory", {})).get("root", ".")).resolve()
    course = Course(
        root, config, read_settings(_timeouts(config) | dict(config.get("Iriskit", {})))
    )
    if not course.folder("source", ".").is_dir():
        raise Problem(
            f"{folder} is not a course folder: it has no source/. "
            "Change to your course's folder, or make one with `iriskit init DIR`."
        )
    return course


def _timeouts(config: Config) -> dict[str, float]:
    """A course that has changed nbgrader's limit on a cell keeps it. Below 1 means none."""
    given = dict(config.get("ExecutePreprocessor", {})) | dict(config.get("Execute", {}))
    if "timeout" not in given:
        return {}
    seconds = given["timeout"] if (given["timeout"] or 0) > 0 else 3600
    return {"cell_seconds": seconds, "total_seconds": max(Settings.total_seconds, 10 * seconds)}


def _read_config(folder: Path) -> Config:
    from jupyter_core.paths import jupyter_config_path

    config = Config()
    for place in [*reversed(jupyter_config_path()), str(folder)]:
        if (path := Path(place, CONFIG_FILE)).is_file():
            try:
                config.merge(PyFileConfigLoader(CONFIG_FILE, place).load_config())
            except Exception as error:
                raise Problem(f"{path} fails: {type(error).__name__}: {error}") from None
    return config
