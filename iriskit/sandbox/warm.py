"""The warm process, seen from the grader: it has imported the libraries, and forks on request."""

import os
import shutil
import site
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Self

from platformdirs import user_cache_dir

from iriskit.course.settings import Settings
from iriskit.problem import Problem
from iriskit.sandbox.messages import ON_DEMAND, Policy
from iriskit.storage import to_json


class SandboxFault(Problem):
    """The sandbox itself failed, so nothing can be concluded about the student's code."""


def why_unconfinable() -> str:
    """What keeps this system from confining code; "" if nothing does."""
    if sys.platform != "linux":
        return "the sandbox needs Linux"
    try:
        import pyseccomp  # noqa: F401
        from py_landlock import get_abi_version

        get_abi_version()
    except Exception as error:  # each binding has its own errors for a missing library or kernel
        return f"the sandbox needs Landlock (Linux 5.13 or later) and libseccomp ({error})"
    return ""


class Warm:
    """Starts at once and warms up in the background. `hidden` paths are never readable."""

    def __init__(self, settings: Settings, hidden: list[Path], references: list[str]) -> None:
        if not hasattr(os, "fork"):
            raise Problem("Running notebooks needs Linux or macOS. On Windows, use WSL.")
        if not settings.unconfined and (reason := why_unconfinable()):
            raise Problem(
                f"Student code cannot be confined here: {reason}. Nothing was graded. "
                "To run it with all of your own rights, pass --unconfined."
            )
        self.settings = settings
        self.scratch = Path(tempfile.mkdtemp(prefix="iriskit-")).resolve()
        self._control, theirs = socket.socketpair()
        policy = Policy(settings, str(self.scratch), [str(path) for path in hidden], references)
        with theirs, open(self.scratch / "log", "wb") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "iriskit.sandbox.inside.server", to_json(policy)],
                stdin=theirs.fileno(),
                stdout=log,
                stderr=log,
                cwd=self.scratch,
                env=_environment(self.scratch),
                start_new_session=True,  # so that Ctrl-C never looks like a student's crash
            )

    def fork(self, libraries: list[str]) -> socket.socket:
        """The channel to a new child."""
        wanted = sum(1 << bit for bit, name in enumerate(ON_DEMAND) if name in libraries)
        ours, theirs = socket.socketpair()
        with theirs:
            try:
                socket.send_fds(self._control, [bytes([wanted])], [theirs.fileno()])
            except OSError:
                raise self.fault() from None
        return ours

    @property
    def is_alive(self) -> bool:
        return self._control.fileno() != -1 and self._process.poll() is None

    def fault(self, detail: str = "") -> SandboxFault:
        log = self.scratch / "log"
        lines = log.read_text(errors="replace").splitlines() if log.exists() else []
        cause = detail or (lines[-1] if lines else "its process ended")
        return SandboxFault(f"The sandbox failed: {cause}. No mark was given for this.")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._control.close()
        self._process.kill()
        self._process.wait()
        remove_tree(self.scratch)


def _environment(scratch: Path) -> dict[str, str]:
    """None of the instructor's variables, bar those that libraries need in order to load."""
    loading = ("LD_LIBRARY_PATH", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")
    return {name: os.environ[name] for name in loading if name in os.environ} | {
        "HOME": str(scratch),
        "JOBLIB_MULTIPROCESSING": "0",  # `n_jobs` then runs in one process
        "LANG": "C.UTF-8",
        "MALLOC_ARENA_MAX": "2",
        "MKL_NUM_THREADS": "1",
        "MPLBACKEND": "agg",
        "MPLCONFIGDIR": os.path.join(user_cache_dir("iriskit"), "matplotlib"),
        "NBGRADER_EXECUTION": "autograde",
        "OMP_NUM_THREADS": "1",
        "OPENBLAS_NUM_THREADS": "1",
        "PATH": os.pathsep.join([os.path.dirname(sys.executable), os.defpath]),
        "PYTHONHASHSEED": "0",
        "PYTHONUSERBASE": site.getuserbase(),
        "PYTHONUTF8": "1",
    }


def remove_tree(folder: Path) -> None:
    try:
        shutil.rmtree(folder)
    except FileNotFoundError:
        pass
    except (OSError, RecursionError):  # student code can make folders unlistable or very deep
        for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
            subprocess.run([*command, str(folder)], capture_output=True)
