"""What the names that functions use meant after each cell, and at the notebook's end."""

import builtins
import copy
from types import ModuleType
from typing import Any

import numpy as np

from iriskit.sandbox.messages import Run, Start

Names = dict[str, Any]
_CONTAINERS = (dict, list, set, np.ndarray)


class Meanings:
    def __init__(self, namespace: Names, start: Start) -> None:
        self._namespace, self._start = namespace, start
        self._builtins = {n: vars(builtins)[n] for n in start.watched if n in vars(builtins)}
        self._tools: Names = {}  # each name's last function or module
        self._history: dict[int, Names] = {}  # by cell
        self._latest: Names = {}

    def protect(self, run: Run) -> None:
        """Call before each statement, so that a change in place leaves earlier cells' values."""
        earlier = (names for cell, names in reversed(self._history.items()) if cell < run.cell)
        shared = {name: self._namespace.get(name) for name in run.changes}
        shared = {name: value for name, value in shared.items() if type(value) in _CONTAINERS}
        copies: Names = {}
        for names in earlier:
            shared = {name: value for name, value in shared.items() if names.get(name) is value}
            if not shared:
                break
            copies = copies or {name: copy.copy(value) for name, value in shared.items()}
            names.update({name: copies[name] for name in shared})

    def notice(self, run: Run) -> None:
        """Call after each statement."""
        names = self._namespace
        now = self._builtins | {name: names[name] for name in self._start.watched if name in names}
        self._tools |= {name: value for name, value in now.items() if _is_tool(value)}
        self._latest |= now
        if run.cell >= next(reversed(self._history), 0):  # not a statement being tried again
            self._history[run.cell] = now

    def after(self, cell: int) -> Names:
        """A name that had no meaning yet takes its last."""
        earlier = [names for index, names in self._history.items() if index <= cell]
        return self._latest | (earlier[-1] if earlier else {})

    def changed_since(self, cell: int) -> list[str]:
        return [name for name, value in self.after(cell).items() if value is not self._latest[name]]

    def restore(self, cell: int | None) -> list[str]:
        """Go back to that cell, or to the end. Returns the tools that data had replaced."""
        names, reused = self._latest if cell is None else self.after(cell), {}
        for name, value in names.items():
            tool = self._tools.get(name)
            wanted = isinstance(tool, ModuleType) or name in self._start.called
            if wanted and _is_tool(tool) and not _is_tool(value):
                reused[name] = tool
        self._namespace.update(names | reused)
        return list(reused)


def _is_tool(value: Any) -> bool:
    return callable(value) or isinstance(value, ModuleType)
