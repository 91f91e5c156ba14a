"""Have assignments built in another process, and prove each as it arrives."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from iriskit.course.assignment import Assignment
from iriskit.course.folders import Course
from iriskit.problem import Problem
from iriskit.release.proof import prove
from iriskit.sandbox.warm import SandboxFault, Warm, why_unconfinable
from iriskit.storage import from_json

_MARK = b"built: "  # sets a result apart from whatever a reference prints


def build_and_prove(course: Course, names: list[str]) -> tuple[list[Assignment], list[str]]:
    # Only the instructor's own code runs here, so it may run where nothing can be confined.
    settings = replace(
        course.settings, unconfined=course.settings.unconfined or bool(why_unconfinable())
    )
    sound, problems, proofs = [], [], []
    with ThreadPoolExecutor(2) as pool, Warm(settings, [course.root], []) as warm:
        for assignment, problem in _build(course, names):
            if assignment:
                proofs.append((assignment, pool.submit(prove, course, assignment, warm)))
            else:
                problems.append(problem)
        for assignment, proof in proofs:
            try:
                sound.append(replace(assignment, objections=assignment.objections + proof.result()))
            except SandboxFault:
                raise
            except Problem as problem:
                problems.append(str(problem))
    return sound, sorted(problems)


def _build(course: Course, names: list[str]) -> Iterator[tuple[Assignment | None, str]]:
    command = [sys.executable, "-P", "-m", "iriskit.release.build", str(course.root), *names]
    steady = {"PYTHONHASHSEED": "0", "MPLBACKEND": "agg", "OPENBLAS_NUM_THREADS": "1"}
    with (
        tempfile.TemporaryFile("w+") as errors,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=errors, env=os.environ | steady
        ) as builder,
    ):
        for line in builder.stdout or ():
            if line.startswith(_MARK):
                yield from_json(line.removeprefix(_MARK), tuple[Assignment | None, str])
        if builder.wait():
            errors.seek(0)
            cause = (errors.read().strip().splitlines() or ["its process was killed"])[-1]
            raise Problem(f"{', '.join(names)} could not be built: {cause}")
