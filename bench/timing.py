"""Run the installed commands as a user would, and time them."""

import compileall
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import psutil

import iris_solutions
import iriskit
from iriskit.course.assignment import Assignment
from iriskit.course.folders import open_course
from iriskit.release.prepared import prepare

BIN = Path(sys.executable).parent


@dataclass(frozen=True)
class Timed:
    seconds: float
    megabytes: float = 0  # the peak of all its processes together, shared pages counted once


def timed(folder: Path, *command: object, cores: int = 0, memory: bool = False) -> Timed:
    """`cores` limits the command and all that it starts; 0 means no limit."""
    allowed = sorted(os.sched_getaffinity(0))[: cores or None]
    environment = os.environ | {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    log, start, peak = folder.parent / "bench.log", time.perf_counter(), 0
    with log.open("w") as output:
        process = psutil.Popen(
            [str(BIN / str(command[0])), *map(str, command[1:])],
            cwd=folder,
            env=environment,
            stdout=output,
            stderr=subprocess.STDOUT,
            preexec_fn=lambda: os.sched_setaffinity(0, allowed),
        )
        while memory and process.poll() is None:
            peak = max(peak, _memory(process))
            time.sleep(0.25)
        if process.wait():
            raise SystemExit(f"{command} failed:\n{log.read_text()[-2000:]}")
    return Timed(time.perf_counter() - start, peak / 2**20)


def _memory(process: psutil.Process) -> int:
    try:
        return sum(p.memory_full_info().pss for p in [process, *process.children(recursive=True)])
    except psutil.Error:
        return 0


def fresh_course(folder: Path) -> tuple[list[Assignment], Timed]:
    """A new course in `folder`, and the time that its first release took."""
    for package in (iriskit, iris_solutions):
        compileall.compile_dir(package.__path__[0], quiet=1)
    folder.mkdir()
    timed(folder, "iriskit", "init", folder)
    release = timed(folder, "iriskit", "release")
    course = open_course(folder)
    return prepare(course, course.assignments()), release


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))
