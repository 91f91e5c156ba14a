"""The warm process: import and exercise the libraries once, then fork for each request.

It never reads a channel itself, so no child inherits another student's work.
"""

import os
import signal
import socket
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import msgspec

from iriskit.sandbox import messages
from iriskit.sandbox.inside import warming
from iriskit.sandbox.inside.notebook import RunningNotebook
from iriskit.sandbox.inside.shell import make_shell
from iriskit.sandbox.warm import remove_tree
from iriskit.storage import from_json


def serve(policy: messages.Policy) -> None:
    control = socket.socket(fileno=os.dup(0))
    make_shell()
    warming.warm_up()
    confine = None
    if not policy.settings.unconfined:
        from iriskit.sandbox.inside.confinement import Confinement

        confine = Confinement(policy)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while (request := socket.recv_fds(control, 1, 1))[1]:
        wanted, channels, *_ = request
        warming.load_wanted(wanted[0])
        if os.fork() == 0:
            try:
                control.close()
                _child(channels[0], policy, confine)
            finally:
                os._exit(0)
        os.close(channels[0])
    remove_tree(Path(policy.scratch))


def _child(
    channel: int, policy: messages.Policy, confine: Callable[[str, int], None] | None
) -> None:
    requests, replies = (
        os.fdopen(channel, "rb", closefd=False),
        os.fdopen(channel, "wb", closefd=False),
    )

    def reply(message: object) -> None:
        replies.write(message if isinstance(message, bytes) else messages.encode(message))
        replies.flush()

    start = from_json(requests.readline(), messages.Start)
    try:
        _move_in(start.folder)
        if confine:
            confine(start.folder, channel)
        notebook = RunningNotebook(start, policy.settings, reply)
    except Exception as error:
        reply(messages.Ready(os.getpid(), f"{type(error).__name__}: {error}"))
        return
    reply(messages.Ready(os.getpid()))
    for line in requests:
        for request in from_json(line, list[dict]):
            if "source" in request:
                notebook.run(msgspec.convert(request, messages.Run))
            else:
                notebook.ask(msgspec.convert(request, messages.Ask))


def _move_in(folder: str) -> None:
    os.setsid()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    nothing = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1, 2):
        os.dup2(nothing, standard)
    os.close(nothing)
    os.chdir(folder)
    os.environ.update(HOME=folder, TMPDIR=folder)
    tempfile.tempdir = folder
    sys.argv[1:] = []
    sys.dont_write_bytecode = True
    # As in Jupyter, the student's own modules come after the standard library's.
    packages = (i for i, path in enumerate(sys.path) if path.endswith("-packages"))
    sys.path.insert(next(packages, len(sys.path)), folder)


if __name__ == "__main__":
    serve(from_json(sys.argv[1], messages.Policy))
