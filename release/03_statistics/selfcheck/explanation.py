"""What a student is told about a wrong answer, in the notebook and on the feedback page alike."""

from __future__ import annotations

from dataclasses import dataclass

from .diagnosis import observe, recognise
from .errors import Error
from .plots.panel import read
from .question import EXAMPLE, Attempt, Question
from .values import is_number, shorten, show

_COMPARE = "Compare your figure with what the question asks it to show."
_SPLIT = (
    "Your function draws more than one figure. `plt.show()` ends a figure, and `plt.figure()` "
    "starts another: is one of them in the middle?"
)
_CHANGED = (
    "Note that an array was changed in place, as by `y -= …` or `.sort()`, here or in a function "
    "that this one calls. Every later line sees the changed values."
)


@dataclass(frozen=True)
class Explanation:
    hint: str
    mistake: str = ""  # the known mistake's name
    tried: str = ""
    expected: str = ""
    got: str = ""
    faults: tuple[str, ...] = ()
    error: Error | None = None

    @property
    def fields(self) -> list[tuple[str, str]]:
        """Labelled lines, for where there is only plain text."""
        fields = [
            ("Tried", self.tried),
            ("Expected", self.expected),
            ("Got", str(self.error or self.got)),
            ("At", self.error.line if self.error else ""),
            *(("Problem", fault) for fault in self.faults),
            ("Hint", self.hint),
        ]
        return [(label, text) for label, text in fields if text]


def simplest_failure(attempts: list[Attempt]) -> Attempt:
    """An example that the student has already seen if one fails, else the smallest input."""
    return min(
        (attempt for attempt in attempts if attempt.complaints),
        key=lambda a: (a.trial.check != EXAMPLE, len(repr(a.trial.case.calls))),
    )


def explain(question: Question, attempts: list[Attempt]) -> Explanation:
    failure = simplest_failure(attempts)
    known, error = recognise(question, attempts), failure.outcome.error
    if known:
        hint = known.hint
    elif question.draws and not error:
        hint = _SPLIT if _figures(failure) > 1 else _COMPARE
    else:
        hint = error.meaning if error else observe([a for a in attempts if not a.outcome.error])
    if failure.outcome.changed and not known:
        hint = f"{hint} {_CHANGED}"
    return Explanation(
        hint=hint,
        mistake=known.name if known else "",
        tried=failure.trial.case.spelt(question.name),
        expected=show(failure.trial.expected, trusted=True),
        got="" if error or question.draws else shorten(show(failure.outcome.value), 1500),
        faults=() if error else _faults(failure),
        error=error,
    )


def _figures(failure: Attempt) -> int:
    return len({panel.figure for panel in read(failure.outcome.value)})


def _faults(failure: Attempt) -> tuple[str, ...]:
    """Two numbers side by side need no sentence to say that they differ."""
    if is_number(failure.trial.expected) and is_number(failure.outcome.value):
        return ()
    return tuple(shorten(complaint.message, 600) for complaint in failure.complaints)
