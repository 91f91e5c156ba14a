"""Call a function on a case and keep what came of it, as plain data."""

from __future__ import annotations

import io
import random
import tempfile
import warnings
from collections.abc import Callable
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from .cases import Case
from .errors import Error, describe_error
from .values import plain


@dataclass(frozen=True)
class Outcome:
    value: Any = None
    error: Error | None = None
    printed: bool = False
    picture: str = ""  # a PNG in base64
    changed: bool = False  # whether the call altered an array that it was given


class Sink(io.TextIOBase):
    """Stands in for stdout. It counts what is written, and cannot be closed."""

    encoding = "utf-8"
    written = 0

    def write(self, text: str) -> int:
        self.written += len(text)
        return len(text)

    def close(self) -> None:
        pass


def seed() -> None:
    """Call once a question. Seeding each call would hide a function that ignores its own seed."""
    random.seed(0)
    np.random.seed(0)


def call(
    function: Callable[..., Any],
    case: Case,
    draws: bool = False,
    picture: bool = False,
    sink: Sink | None = None,
) -> Outcome:
    """The function's result or, if it `draws`, a description of its figures."""
    sink = sink or Sink()
    before = sink.written
    with ExitStack() as stack:
        stack.enter_context(redirect_stdout(sink))
        stack.enter_context(redirect_stderr(sink))
        stack.enter_context(warnings.catch_warnings())
        warnings.simplefilter("ignore")
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory())) if _files(case) else None
        calls = case.arguments(folder)
        arrays = [(a, a.tobytes()) for one in calls for a in one if isinstance(a, np.ndarray)]
        try:
            if draws:
                outcome = _draw(function, calls[0], picture)
            else:
                results = [plain(function(*arguments), case.keyed) for arguments in calls]
                outcome = Outcome(results if case.is_series else results[0])
        except (Exception, SystemExit) as error:
            return Outcome(error=describe_error(error))
    changed = any(array.tobytes() != content for array, content in arrays)
    return replace(outcome, printed=sink.written > before, changed=changed)


def _draw(function: Callable[..., Any], arguments: tuple[Any, ...], picture: bool) -> Outcome:
    from .figures import watch

    with watch(picture) as drawn:
        function(*arguments)
    return Outcome(drawn.description, picture=drawn.picture)


def _files(case: Case) -> bool:
    return any(isinstance(a, dict) and a["$"] == "file" for call in case.calls for a in call)
