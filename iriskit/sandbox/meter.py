"""A child's use of time, memory and disk, measured where its code cannot tamper."""

import os
import time
from contextlib import suppress
from pathlib import Path

import psutil

from iriskit.course.settings import MB, Settings

_INTERVAL = 0.1
_MOST_TASKS = 256
# Waiting for a core counts towards no limit, so a busy machine changes no mark.
_WAITING = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
_BACKSTOP = 100  # times the limit, in wall time


class Stopped(Exception):
    """Student code met a limit or ended its process. `what` follows "Your code …"."""

    def __init__(self, kind: str, what: str) -> None:
        super().__init__(what)
        self.kind, self.what = kind, what


def out_of_memory(settings: Settings) -> Stopped:
    return Stopped("MemoryLimit", f"met the memory limit of {settings.memory_mb:g} MB")


class Meter:
    def __init__(self, process: psutil.Process, folder: Path, settings: Settings) -> None:
        self.process, self._folder, self._settings = process, folder, settings
        self._cpu = self._idle = 0.0
        self._read_at = self._checked_at = time.monotonic()
        self._memory_at_start = process.memory_info().rss
        self._disk_at_start = _size(folder, float("inf"))
        self.allow(settings.cpu_seconds)

    @property
    def seconds(self) -> float:
        return self._cpu + self._idle

    def allow(self, seconds: float) -> None:
        if time.monotonic() - self._read_at > _INTERVAL / 10:
            self.read()
        self._limit, self._since = seconds, (self._cpu, self._idle, time.monotonic())

    def read(self) -> None:
        now = time.monotonic()
        with suppress(psutil.Error):
            family = self._family()
            cpu = max(self._cpu, sum(sum(process.cpu_times()[:4]) for process in family))
            if not any(process.status() in _WAITING for process in family):
                self._idle += max(0, min(now - self._read_at, 3 * _INTERVAL) - (cpu - self._cpu))
            self._cpu = cpu
        self._read_at = now

    def check(self) -> None:
        """Raises Stopped at a limit."""
        if time.monotonic() - self._checked_at < _INTERVAL:
            return
        self.read()
        self._checked_at = self._read_at
        cpu, idle, started = self._since
        if self._cpu - cpu > self._limit or self._read_at - started > _BACKSTOP * self._limit:
            raise Stopped("TimeLimit", f"met the time limit of {self._limit:g} s of CPU")
        if self._idle - idle > self._limit:
            raise Stopped("TimeLimit", f"slept or waited past the time limit of {self._limit:g} s")
        with suppress(psutil.Error):
            self._check_room(self._family())

    def _check_room(self, family: list[psutil.Process]) -> None:
        settings = self._settings
        # Each process has its own address-space limit; this bounds them together.
        growth = sum(max(0, p.memory_info().rss - self._memory_at_start) for p in family)
        if growth > settings.memory_mb * MB:
            raise out_of_memory(settings)
        if sum(process.num_threads() for process in family) > _MOST_TASKS:
            raise Stopped("ThreadLimit", f"met the limit of {_MOST_TASKS} threads")
        room = settings.disk_mb * MB
        counters = [process.io_counters() for process in family if hasattr(process, "io_counters")]
        written = sum(max(counter.write_chars, counter.write_bytes) for counter in counters)
        if (
            max(written, _size(self._folder, self._disk_at_start + room) - self._disk_at_start)
            > room
        ):
            raise Stopped("DiskLimit", f"met the limit of {settings.disk_mb:g} MB written")

    def _family(self) -> list[psutil.Process]:
        if not self._settings.allow_processes:
            return [self.process]
        return [self.process, *self.process.children(recursive=True)]


def _size(folder: Path, enough: float) -> int:
    total, waiting = 0, [str(folder)]
    while waiting and total <= enough:
        with suppress(OSError), os.scandir(waiting.pop()) as entries:
            for entry in entries:
                total += max(entry.stat(follow_symlinks=False).st_size, 4096)
                if entry.is_dir(follow_symlinks=False):
                    waiting.append(entry.path)
    return total
