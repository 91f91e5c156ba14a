"""Confine this process for good: descriptors, limits, capabilities, files, system calls."""

import ctypes
import os
import resource
import signal
from contextlib import suppress
from pathlib import Path

import psutil
from py_landlock import AccessFs, Landlock

from iriskit.course.settings import MB
from iriskit.sandbox.inside.readable import grants
from iriskit.sandbox.inside.syscalls import load_filter, make_filter
from iriskit.sandbox.messages import Policy

_PR_SET_PDEATHSIG = 1
_CAPABILITY_VERSION_3 = 0x20080522
_READ = AccessFs.READ_FILE | AccessFs.EXECUTE
_OWN = (
    AccessFs.READ_FILE
    | AccessFs.READ_DIR
    | AccessFs.WRITE_FILE
    | AccessFs.TRUNCATE
    | AccessFs.MAKE_REG
    | AccessFs.MAKE_DIR
    | AccessFs.REMOVE_FILE
    | AccessFs.REMOVE_DIR
    | AccessFs.REFER
)


class Confinement:
    """Prepared once in the warm process, and called in each child."""

    def __init__(self, policy: Policy) -> None:
        self._settings = policy.settings
        self._libc = ctypes.CDLL(None, use_errno=True)
        self._filter = make_filter(policy.settings.allow_processes)
        whole, listed = grants(policy)
        # Not strict: an older kernel lacks some rights, which the system call filter then covers.
        self._files = Landlock(strict=False)
        self._files.add_path_rule(*filter(Path.is_dir, whole), access=_READ | AccessFs.READ_DIR)
        self._files.add_path_rule(*(path for path in whole if not path.is_dir()), access=_READ)
        self._files.add_path_rule(*listed, access=AccessFs.READ_DIR)
        self._files.add_path_rule(os.devnull, access=AccessFs.READ_FILE | AccessFs.WRITE_FILE)

    def __call__(self, folder: str, channel: int) -> None:
        for descriptor in set(map(int, os.listdir("/proc/self/fd"))) - {0, 1, 2, channel}:
            with suppress(OSError):
                os.close(descriptor)
        self._limit()
        # threadpoolctl, and so scikit-learn, looks there for the libraries that are loaded.
        self._files.add_path_rule("/proc/self/maps", access=AccessFs.READ_FILE)
        self._files.add_path_rule(folder, access=_OWN).apply()
        header, no_capabilities = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION_3), bytes(24)
        if self._libc.capset(header, no_capabilities):
            raise OSError(ctypes.get_errno(), "capabilities could not be dropped")
        self._libc.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
        load_filter(self._filter)

    def _limit(self) -> None:
        for kind, value in [
            (
                resource.RLIMIT_AS,
                psutil.Process().memory_info().vms + self._settings.memory_mb * MB,
            ),
            (resource.RLIMIT_FSIZE, self._settings.disk_mb * MB),
            (resource.RLIMIT_CPU, 2 * self._settings.total_seconds + 60),
            (resource.RLIMIT_NOFILE, 256),
            (resource.RLIMIT_CORE, 0),
        ]:
            hard = resource.getrlimit(kind)[1]
            limit = int(value) if hard == resource.RLIM_INFINITY else min(int(value), hard)
            resource.setrlimit(kind, (limit, limit))
