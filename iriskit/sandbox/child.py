"""One confined child, seen from the grader, which watches its limits from outside."""

import errno
import os
import select
import shutil
import signal
import tempfile
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import psutil

from iriskit.course.settings import MB
from iriskit.sandbox import messages
from iriskit.sandbox.meter import Meter, Stopped
from iriskit.sandbox.warm import Warm, remove_tree

T = TypeVar("T")
_POLL_SECONDS = 0.05
_BAD_REPLY = "interfered with the grader's own messages"


class Child:
    def __init__(self, warm: Warm, files: dict[str, bytes], start: messages.Start) -> None:
        self._warm, self._received, self._unsent = warm, bytearray(), b""
        self._meter: Meter | None = None
        self._channel = warm.fork(start.libraries)
        self._channel.setblocking(False)
        self._folder = Path(tempfile.mkdtemp(dir=warm.scratch))
        try:
            self._begin(files, replace(start, folder=str(self._folder)))
        except BaseException:
            self.close()
            raise

    def _begin(self, files: dict[str, bytes], start: messages.Start) -> None:
        for name, content in files.items():
            (self._folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self._folder / name).write_bytes(content)
        self.send(start)
        try:
            ready = self.receive(messages.Ready)
        except Stopped:
            raise self._warm.fault() from None
        if ready.fault:
            raise self._warm.fault(ready.fault)
        self._meter = Meter(psutil.Process(ready.pid), self._folder, self._warm.settings)

    def send(self, message: Any) -> None:
        """Queued, and written while waiting for a reply: a child that never reads blocks nobody."""
        self._unsent += messages.encode(message)

    def allow(self, seconds: float) -> None:
        """Start the clock for the next statement or question."""
        assert self._meter
        self._meter.allow(seconds)

    @property
    def seconds(self) -> float:
        return self._meter.seconds if self._meter else 0

    def receive(self, kind: type[T]) -> T:
        """The next reply. Raises Stopped if the child meets a limit, dies or talks nonsense."""
        searched = 0
        while (end := self._received.find(b"\n", searched)) < 0:
            if (searched := len(self._received)) > messages.LONGEST_REPLY:
                limit = messages.LONGEST_REPLY // MB
                raise Stopped("SizeLimit", f"sent back more than the limit of {limit} MB")
            self._exchange()
        line = bytes(self._received[:end])
        del self._received[: end + 1]
        if line == messages.FLOODED:
            kept = self._warm.settings.output_mb
            raise Stopped("OutputLimit", f"printed far past the output limit of {kept:g} MB")
        try:
            return messages.decode(line, kind)
        except ValueError:
            raise Stopped("BadReply", _BAD_REPLY) from None

    def _exchange(self) -> None:
        poll = select.poll()
        poll.register(self._channel, select.POLLIN | (select.POLLOUT if self._unsent else 0))
        poll.poll(_POLL_SECONDS * 1000)
        if self._unsent:
            with suppress(BlockingIOError, ConnectionError):
                self._unsent = self._unsent[self._channel.send(self._unsent) :]
        try:
            chunk = self._channel.recv(MB)
        except BlockingIOError:
            chunk = None
        except ConnectionError:
            chunk = b""
        if chunk == b"":
            time.sleep(0.01)  # if the warm process took the child with it, let that show
        if not self._warm.is_alive:
            raise self._warm.fault()
        if chunk == b"":
            raise Stopped("Exit", "ended the Python process, by exiting or crashing")
        self._received += chunk or b""
        if self._meter:
            self._meter.check()

    def close(self) -> None:
        if self._meter:
            self._meter.read()
            if self._meter.process.is_running() or self._warm.settings.allow_processes:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._meter.process.pid, signal.SIGKILL)
        self._channel.close()
        remove_tree(self._folder)


def ensure_room(warm: Warm) -> None:
    """On a full disk right code fails too, so no verdict reached there may stand."""
    if shutil.disk_usage(warm.scratch).free < MB:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(warm.scratch))
