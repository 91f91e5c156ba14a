"""`check` and `check_all`: the examples that students can try while they work."""

from __future__ import annotations

import base64
import json
import os
import random
import sys
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from .calling import call, seed
from .cases import Case
from .explanation import explain, simplest_failure
from .patterns import Complaint, Tolerance
from .question import Attempt, KnownMistake, Question, Trial
from .values import show

EXAMPLES_FILE = "examples.json"
_HIDDEN = "Hidden checks will try other inputs, so this is not yet a promise of full marks."


class CheckFailed(AssertionError):
    """Raised only under nbgrader's Validate, which counts a cell that does not raise as passed."""

    def _render_traceback_(self) -> list[str]:
        return str(self).splitlines()


@dataclass(frozen=True)
class Report:
    status: str
    text: str
    picture: str = ""


PASSED, WRONG, UNANSWERED = "passes the examples", "not right yet", "not answered yet"


def check(function: Callable[..., Any] | str) -> None:
    """Try a function, or the function of that name, on its question's examples."""
    namespace = sys._getframe(1).f_globals
    name = function if isinstance(function, str) else _name_of(function, namespace)
    if name not in _questions():
        message = (
            f"check() needs one of this notebook's functions: {', '.join(_questions())}.\n"
            "If you gave it one, that name now holds something else: run its cell again."
        )
        _tell(Report(WRONG, message))
    else:
        _tell(report(_questions()[name], namespace.get(name) if name is function else function))


def check_all() -> None:
    """One line for each of this notebook's questions."""
    namespace = sys._getframe(1).f_globals
    statuses = {
        name: report(question, namespace.get(name)).status
        for name, question in _questions().items()
        if question.name in _this_notebook(namespace)
    }
    width = max(map(len, statuses))
    for name, status in statuses.items():
        print(f"{_SIGNS[status]} {name:<{width}}  {status}")
    passed = list(statuses.values()).count(PASSED)
    print(f"\n{passed} of {len(statuses)} functions pass their examples. {_HIDDEN}")
    print("Written answers are marked by a person. Save the notebook before you hand it in.")


_SIGNS = {PASSED: "✓", WRONG: "✗", UNANSWERED: "·"}


def report(question: Question, function: Any, closing: str = _HIDDEN) -> Report:
    """Try `function` on all of the question's trials."""
    name = question.name
    if not callable(function):
        why = "is not defined" if function is None else "now holds a value, not a function"
        status = UNANSWERED if function is None else WRONG
        return Report(status, f"· {name} {why}. Run the cell that defines it, then this one.")
    with _own_randomness():
        attempts = [Attempt.of(t, call(function, t.case, question.draws)) for t in question.trials]
    if not any(attempt.complaints for attempt in attempts):
        first = attempts[0]
        result = first.trial.expected if question.draws else first.outcome.value
        tried = _field("Tried", first.trial.case.spelt(name))
        got = _field("Drew" if question.draws else "Got", show(result, trusted=question.draws))
        count = f"{len(attempts)} case{'s' * (len(attempts) > 1)}"
        return Report(PASSED, f"✓ {name} is right on {count}.\n{tried}\n{got}\n  {closing}")
    explanation = explain(question, attempts)
    if explanation.error and explanation.error.kind == "NotImplementedError":
        return Report(
            UNANSWERED,
            f"· {name} is not answered yet, or uses a function that is not. Replace the line\n"
            "  `raise NotImplementedError()` with your code, run that cell, then run this one.",
        )
    case = simplest_failure(attempts).trial.case
    picture = call(function, case, draws=True, picture=True).picture if question.draws else ""
    lines = [f"✗ {name} is not right yet.", *(_field(*field) for field in explanation.fields)]
    return Report(WRONG, "\n".join(lines), picture)


def _field(label: str, text: str) -> str:
    lines = [part for line in text.splitlines() for part in textwrap.wrap(line, 86)]
    return f"  {label + ':':<10}" + ("\n" + " " * 12).join(lines)


def _tell(result: Report) -> None:
    if result.status != PASSED and os.environ.get("NBGRADER_EXECUTION"):
        raise CheckFailed(result.text)
    print(result.text)
    if result.picture and "IPython" in sys.modules:
        from IPython.display import Image, display

        display(Image(base64.b64decode(result.picture)))


@contextmanager
def _own_randomness() -> Iterator[None]:
    """Seed as the grader does, then give the notebook its own random numbers back."""
    python_state, numpy_state = random.getstate(), np.random.get_state()
    seed()
    try:
        yield
    finally:
        random.setstate(python_state)
        np.random.set_state(numpy_state)


def _name_of(function: Any, namespace: dict[str, Any]) -> str:
    own = getattr(function, "__name__", "")
    names = [name for name in _questions() if namespace.get(name) is function]
    return own if own in names or not names else names[0]


def _this_notebook(namespace: dict[str, Any]) -> list[str]:
    """The questions of whichever of the assignment's notebooks has been run."""
    notebooks = [[question["name"] for question in one] for one in _stored().values()]
    return max(notebooks, key=lambda names: sum(name in namespace for name in names))


@cache
def _stored() -> dict[str, list[dict[str, Any]]]:
    return json.loads(Path(__file__).with_name(EXAMPLES_FILE).read_text(encoding="utf-8"))


@cache
def _questions() -> dict[str, Question]:
    return {data["name"]: _question(data) for one in _stored().values() for data in one}


def _question(data: dict[str, Any]) -> Question:
    trials = [
        Trial(
            trial["check"],
            Case(**trial["case"]),
            trial["expected"],
            Tolerance(**trial["tolerance"]),
            [[Complaint(**one) for one in found] for found in trial["mistaken"]],
        )
        for trial in data["trials"]
    ]
    mistakes = [KnownMistake(**mistake) for mistake in data["mistakes"]]
    return Question(data["name"], data["draws"], data["checks"], trials, mistakes)
