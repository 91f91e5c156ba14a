"""A student's notebook as it runs: statements first, then calls to its answers."""

import __future__

import ast
import asyncio
import builtins
import inspect
import io
import linecache
import os
import sys
import traceback
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

import matplotlib.pyplot as plt
import numpy as np

from iriskit.authoring import selfcheck
from iriskit.checks.calling import call, seed
from iriskit.checks.errors import describe_error
from iriskit.checks.values import is_number, plain
from iriskit.course.settings import MB, Settings
from iriskit.sandbox.inside.answers import Answers
from iriskit.sandbox.inside.meanings import Meanings
from iriskit.sandbox.inside.shell import Screen, make_shell
from iriskit.sandbox.messages import FLOODED, Ask, Done, Found, Ran, Run, Start

_LAZY_HINTS = __future__.annotations.compiler_flag


class RunningNotebook:
    def __init__(self, start: Start, settings: Settings, reply: Callable[[Any], None]) -> None:
        self._start, self._reply, self._shell = start, reply, cast(Any, make_shell())
        self._names = self._shell.user_ns
        self._answers, self._meanings = Answers(self._names, start), Meanings(self._names, start)
        self._screen = Screen(int(settings.output_mb * MB), self._flooded)
        plt.show = self._screen.show_figures if start.keeps_figures else _close_figures
        self._libraries = [(module, dict(vars(module))) for module in (plt, np, builtins)]
        self._lazy_hints = 0
        if start.questions:
            self._lazy_hints = _LAZY_HINTS  # a type hint that cannot be evaluated costs nothing
            sys.modules["selfcheck"] = selfcheck
        warnings.simplefilter("ignore")
        seed()

    def run(self, run: Run) -> None:
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), self._screen, self._screen
        filename, value, error, line = f"<statement {run.number}>", None, None, 0
        try:
            self._meanings.protect(run)
            if not (run.is_stub and self._answers.found.keys() & set(run.binds)):
                value = self._execute(run.source, filename)
            if run.ends_cell and value is not None:
                self._names["_"] = value
                self._screen.show_value(
                    self._shell.display_formatter.format(value)[0]["text/plain"]
                )
        except BaseException as raised:
            error = describe_error(raised)
            frames = [
                f for f in traceback.extract_tb(raised.__traceback__) if f.filename == filename
            ]
            line = (frames[0].lineno or 0) if frames else 0
        if run.ends_cell:
            with suppress(Exception):  # a figure that cannot be drawn costs nothing
                (self._screen.show_figures if self._start.keeps_figures else _close_figures)()
        self._answers.notice(run)
        self._meanings.notice(run)
        final = _final(value) if run.is_test else None
        self._reply(Ran(self._screen.take(), error, line, final))

    def _execute(self, source: str, filename: str) -> Any:
        """Run source as Jupyter would, and return the value of a final expression."""
        linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
        body = ast.parse(source, filename).body
        shown = body and isinstance(body[-1], ast.Expr) and not source.rstrip().endswith(";")
        last = ast.Expression(body.pop().value) if shown else None  # type: ignore[attr-defined]
        self._evaluate(ast.Module(body, []), filename, "exec")
        return self._evaluate(last, filename, "eval") if last else None

    def _evaluate(self, tree: Any, filename: str, mode: str) -> Any:
        code = compile(tree, filename, mode, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT | self._lazy_hints)
        self._lazy_hints |= code.co_flags & _LAZY_HINTS
        value = eval(code, self._names)
        return asyncio.run(value) if code.co_flags & inspect.CO_COROUTINE else value

    def ask(self, ask: Ask) -> None:
        if (answer := self._answers.found.get(ask.name)) is None:
            self._reply(Found(None))
            return
        self._tidy()
        cell = max(ask.cell, answer.run.cell)
        reused = self._meanings.restore(None if ask.at_end else cell) + self._answers.restore()
        self._reply(Found(answer.run.number, reused, self._meanings.changed_since(cell)))
        seed()
        for number, case in enumerate(ask.cases):
            picture = ask.picture and number == 0
            self._reply(call(answer.function, case, ask.draws, picture, self._screen))
        self._reply(Done(ask.name))

    def _tidy(self) -> None:
        """Undo what one cell or answer can do to the next, such as `plt.xlabel = "x"`."""
        for module, names in self._libraries:
            vars(module).update(names)
        os.chdir(self._start.folder)
        np.seterr(all="ignore")
        self._screen.take()
        self._screen.keeps = False

    def _flooded(self) -> None:
        self._reply(FLOODED + b"\n")
        os._exit(0)


def _close_figures(*_: Any, **__: Any) -> None:
    plt.close("all")


def _final(value: Any) -> float | bool | None:
    if not isinstance(value, int | float | np.number | np.bool_):
        return None
    number = plain(value)
    return float(number) if is_number(number) else number if isinstance(number, bool) else None
