"""Keep track of which function answers each question."""

import inspect
from dataclasses import dataclass
from typing import Any

from iriskit.checks.errors import is_students
from iriskit.sandbox.inside.standing_in import stand_in
from iriskit.sandbox.messages import Run, Start


@dataclass(frozen=True)
class Answer:
    function: Any
    run: Run
    rank: tuple[bool, bool, int, int]


class Answers:
    def __init__(self, namespace: dict[str, Any], start: Start) -> None:
        self._namespace, self._start = namespace, start
        self._models = {model.code.name: model for model in start.models}
        self._seen: dict[str, Any] = {}
        self.found: dict[str, Answer] = {}

    def notice(self, run: Run) -> None:
        """Call after each statement."""
        names = self._namespace
        for name in self._start.questions:
            value = names.get(name)
            if value is not self._seen.get(name) and callable(value):
                self._offer(name, value, run)
            self._seen[name] = names.get(name)

    def _offer(self, name: str, function: Any, run: Run) -> None:
        """The last definition wins. But a library's namesake never displaces the student's own,
        nor a function that cannot take the question's arguments one that can."""
        code = getattr(function, "__code__", None)
        own = name in run.binds or (code is not None and is_students(code.co_filename))
        fits = _takes(function, self._start.questions[name])
        if name in self._models:  # at once, so that an alias or a default argument gets it too
            function = self._namespace[name] = stand_in(self._models[name], function)
        if run.position is None or run.is_stub or not (own or name in run.imports):
            return
        rank = (own, fits, run.position, run.number)
        if name not in self.found or rank > self.found[name].rank:
            self.found[name] = Answer(function, run, rank)

    def restore(self) -> list[str]:
        """Give each question's name to its answer. Returns those that data had replaced."""
        self._namespace.update({name: one.code.function() for name, one in self._models.items()})
        self._namespace.update({name: answer.function for name, answer in self.found.items()})
        return [name for name in self.found if not callable(self._seen[name])]


def _takes(function: Any, arguments: int) -> bool:
    try:
        inspect.signature(function).bind(*range(arguments))
    except TypeError:
        return False
    except ValueError:  # some built-in functions have no signature
        pass
    return True
