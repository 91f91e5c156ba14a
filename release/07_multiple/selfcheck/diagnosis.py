"""Name what a wrong answer does: a known mistake, or else whatever can be seen in its results."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

from .compare import same
from .patterns import Complaint, Tolerance
from .question import Attempt, KnownMistake, Question
from .values import is_number

# Looser than any check, since a wrong formula may amplify rounding.
_ALIKE = Tolerance(1e-6, 1e-9)


@dataclass(frozen=True)
class Call:
    """What a mistake's `spotted_by` function sees of one case."""

    args: tuple[Any, ...]
    got: Any
    error: str  # the exception's name, or ""
    faults: list[str]  # the kinds of complaint; empty when the result is right


def recognise(question: Question, attempts: list[Attempt]) -> KnownMistake | None:
    """The first known mistake that goes wrong just as these attempts did."""
    if not any(attempt.complaints for attempt in attempts):
        return None
    for index, mistake in enumerate(question.mistakes):
        if _behaves_like(index, attempts, question.draws):
            return mistake
    return next((mistake for mistake in question.mistakes if _spotted(mistake, attempts)), None)


def _behaves_like(index: int, attempts: list[Attempt], draws: bool) -> bool:
    pairs = [(attempt.trial.mistaken[index], attempt.complaints) for attempt in attempts]
    # Where one spelling of a mistake raises, another returns nan: compare where both returned.
    returned = [pair for pair in pairs if not any(map(_raised, pair))]
    if any(known for known, _ in returned):
        pairs = returned
    elif not returned or not any(known for known, _ in pairs):
        return False
    # A figure can have further faults, such as a missing label, beside the known one.
    return all(
        all(any(_alike(k, f) for f in found) for k in known) and (draws or bool(known) or not found)
        for known, found in pairs
    )


def _raised(complaints: list[Complaint]) -> bool:
    return any(complaint.kind == "error" for complaint in complaints)


def _alike(known: Complaint, found: Complaint) -> bool:
    return known.kind == found.kind and same(known.evidence, found.evidence, _ALIKE)


def _spotted(mistake: KnownMistake, attempts: list[Attempt]) -> bool:
    if mistake.spotter is None:
        return False
    calls = [
        Call(
            attempt.trial.case.arguments()[0],
            attempt.outcome.value,
            attempt.outcome.error.kind if attempt.outcome.error else "",
            [complaint.kind for complaint in attempt.complaints],
        )
        for attempt in attempts
    ]
    try:
        return bool(mistake.spotter.function()(calls))
    except Exception:  # results of a form that the spotter did not foresee are not its mistake
        return False


def observe(attempts: list[Attempt]) -> str:
    """A hint for wrong results that match no known mistake."""
    wrong = [attempt for attempt in attempts if attempt.complaints]
    if all(attempt.outcome.value is None for attempt in wrong):
        if any(attempt.outcome.printed for attempt in wrong):
            return "Your function prints, but returns `None`. Hand the result back with `return`."
        return "Your function returns `None`. Does every path through it end in a `return`?"
    if len(attempts) > 1 and all(
        repr(attempt.outcome.value) == repr(wrong[0].outcome.value) for attempt in attempts
    ):
        return "Your result is the same whatever the input. Compute it from the parameters."
    kind = wrong[0].complaints[0].kind
    if kind == "type":
        return "The result is the wrong sort of value. Reread what the docstring says to return."
    if kind == "shape":
        return "The result has the wrong shape. Count what goes in and what should come out."
    if relation := _relation(wrong):
        return relation
    if len(wrong) < len(attempts):
        return "Your function is right on some inputs. What is special about this one?"
    return "Work through this input by hand, printing each step, and see where the two part."


def _relation(wrong: list[Attempt]) -> str:
    """How the wrong numbers relate to the right ones, if one simple way fits them all."""
    results = [(_numbers(a.trial.expected), _numbers(a.outcome.value)) for a in wrong]
    if any(not expected or len(expected) != len(got) for expected, got in results):
        return ""
    pairs = [(e, g) for both in results for e, g in zip(*both) if not same(e, g, Tolerance())]
    if not pairs or not all(math.isfinite(e) for e, _ in pairs):
        return ""
    if not all(math.isfinite(g) for _, g in pairs):
        return "You get `nan` or `inf`. Look for a division by zero, an overflow or a bad root."
    if all(same(-e, g, _ALIKE) for e, g in pairs):
        return "The size is right, but the sign is flipped."
    if all(same(sorted(e), sorted(g), _ALIKE) for e, g in results):
        return "The right numbers are there, but in another order."
    if any(all(round(e, places) == g for e, g in pairs) for places in range(10)):
        return "Your result is rounded. Return it in full, and round only when you print."
    e0, g0 = max(pairs, key=lambda pair: abs(pair[0]))
    if len(pairs) > 1 and e0 and g0 and all(same(e * g0 / e0, g, _ALIKE) for e, g in pairs):
        if abs(g0 / e0 - 1) > 1e-5:
            return f"Your numbers are {g0 / e0:.6g} times the right ones. Look for a lost factor."
        return "Your numbers are very close, but not exact. Is a constant or a step rounded?"
    if len(pairs) > 1 and all(same(g0 - e0, g - e, _ALIKE) for e, g in pairs):
        return f"Your numbers are off by {g0 - e0:+.6g} each time. Look for an extra or lost term."
    return ""


def _numbers(value: Any) -> list[float]:
    if isinstance(value, dict) and "$" not in value:
        value = [value[key] for key in sorted(value)]
    if isinstance(value, list):
        return [number for item in value for number in _numbers(item)]
    return [float(value)] if is_number(value) else []
