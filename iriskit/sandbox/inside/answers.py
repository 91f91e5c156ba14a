"""Keep track of which function answers each question, and of what its names meant."""

import builtins
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from iriskit.checks.errors import is_students
from iriskit.sandbox.messages import Run, Start


@dataclass(frozen=True)
class Answer:
    function: Any
    run: Run
    rank: tuple[bool, int, int]


class Answers:
    def __init__(self, namespace: dict[str, Any], start: Start) -> None:
        self._namespace, self._start = namespace, start
        self._seen: dict[str, Any] = {}
        self._tools: dict[str, Any] = {}  # each name's last function or module
        self._history: dict[int, dict[str, Any]] = {}  # watched names after each cell
        self._latest: dict[str, Any] = {}
        self.found: dict[str, Answer] = {}

    def notice(self, run: Run) -> None:
        """Call after each statement."""
        names = self._namespace
        for name in self._start.questions:
            value = names.get(name)
            if value is not self._seen.get(name) and callable(value):
                self._offer(name, value, run)
            self._seen[name] = value
        now = {name: names[name] for name in self._start.watched if name in names}
        self._tools |= {n: v for n, v in now.items() if _is_tool(v)}
        self._latest |= now
        if run.cell >= next(reversed(self._history), 0):  # not a statement being tried again
            self._history[run.cell] = now

    def _offer(self, name: str, function: Any, run: Run) -> None:
        """The last definition wins, but a library's namesake never displaces the student's own."""
        if run.position is None or run.is_stub:
            return
        code = getattr(function, "__code__", None)
        own = name in run.binds or (code is not None and is_students(code.co_filename))
        rank = (own, run.position, run.number)
        if (own or name in run.imports) and (
            name not in self.found or rank > self.found[name].rank
        ):
            self.found[name] = Answer(function, run, rank)

    def settle(self, name: str, test_cell: int) -> list[str]:
        """Give names the meaning they had at this question, and those defined later theirs.

        Returns the names whose function had been replaced by data.
        """
        names = self._namespace
        until = max(test_cell, self.found[name].run.cell)
        earlier = [values for cell, values in self._history.items() if cell <= until]
        names.update(self._latest | (earlier[-1] if earlier else {}))
        reused = [n for n in self.found if not callable(self._seen[n])]
        for used in filter(names.__contains__, self._start.watched):
            tool = self._tools.get(used, vars(builtins).get(used))
            wanted = isinstance(tool, ModuleType) or used in self._start.called
            if wanted and _is_tool(tool) and not _is_tool(names[used]):
                names[used] = tool
                reused.append(used)
        names.update({question: answer.function for question, answer in self.found.items()})
        return reused


def _is_tool(value: Any) -> bool:
    return callable(value) or isinstance(value, ModuleType)
