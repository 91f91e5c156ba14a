"""`judge`: a hidden test that states a question's cases, and so becomes data."""

import linecache
import sys
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Self

from iriskit.authoring.mistakes import Mistake, mistakes_of
from iriskit.authoring.standalone import standalone
from iriskit.checks import plots
from iriskit.checks.calling import call, seed
from iriskit.checks.cases import Case
from iriskit.checks.compare import Rule
from iriskit.checks.patterns import Tolerance
from iriskit.checks.question import EXAMPLE, KnownMistake, Question, Trial
from iriskit.checks.values import opaque_type, plain
from iriskit.checks.visible import PASSED, WRONG, CheckFailed, report

Expectation = Callable[..., Any]
_RECORDED = "__iriskit_questions__"
_RETURN_DATA = "Have the reference return numbers, text or containers; for a plot, give `draws=`."


@dataclass
class Specification:
    """Collects a question's cases. In a kernel, leaving the block tries them on the answer."""

    name: str
    reference: Callable[..., Any]
    expect: Expectation | None
    draws: Expectation | None
    tolerance: Tolerance
    namespace: dict[str, Any]
    checks: list[str] = field(default_factory=list)
    trials: list[Trial] = field(default_factory=list)

    def examples(self, *cases: Case, expect: Expectation | None = None) -> None:
        """Cases for the visible `check`. They ship to students, with their results."""
        self.trials += [self._trial(EXAMPLE, case, expect) for case in cases]

    def agrees(self, description: str, *cases: Case, expect: Expectation | None = None) -> None:
        """One hidden check: an equal share of the points, for being right on all these cases."""
        if not isinstance(description, str):
            raise TypeError('a check starts with its description: agrees("on …", case(…))')
        if not cases:
            raise ValueError(f"the check {description!r} has no case")
        self.trials += [self._trial(len(self.checks), case, expect) for case in cases]
        self.checks.append(description)

    def _trial(self, check: int, case: Case, expect: Expectation | None) -> Trial:
        if not isinstance(case, Case):
            raise TypeError(f"wrap each call's arguments in case(...); got {type(case).__name__}")
        expect = expect or self.draws or self.expect
        keyed = replace(case, keyed=True)
        expected = self._expected(case, expect)
        if not self.draws and repr(by_label := self._expected(keyed, expect)) != repr(expected):
            case, expected = keyed, by_label
        if kind := opaque_type(expected):
            raise TypeError(f"a result of type {kind} cannot be compared. {_RETURN_DATA}")
        return Trial(check, case, expected, self.tolerance, [])

    def _expected(self, case: Case, expect: Expectation | None) -> Any:
        if expect:
            calls = case.arguments()
            wanted = expect(*calls) if case.is_series else expect(*calls[0])
            return plain(plots.Shows(wanted)) if self.draws else plain(wanted, case.keyed)
        outcome = call(self.reference, case)
        if outcome.error:
            raise ValueError(f"the reference fails on {case.spelt(self.name)}: {outcome.error}")
        return outcome.value

    def question(self, mistakes: list[Mistake]) -> Question:
        """The question, with how each of `mistakes` goes wrong on each trial."""
        draws = self.draws is not None
        trials = [Trial(t.check, t.case, t.expected, t.tolerance, []) for t in self.trials]
        for mistake in mistakes:
            seed()
            for trial in trials:
                trial.mistaken.append(trial.complaints(call(mistake.function, trial.case, draws)))
        known = [
            KnownMistake(
                mistake.function.__name__,
                mistake.hint,
                standalone(mistake.function, self.name),
                standalone(mistake.spotted_by) if mistake.spotted_by else None,
            )
            for mistake in mistakes
        ]
        return Question(self.name, draws, self.checks, trials, known)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind is not None:
            return
        if not self.checks:
            raise ValueError(f"{self.name} has no check: call question.agrees(...)")
        if all(trial.expected is None for trial in self.trials):
            raise ValueError(f"every result is None, which a blank gives too. {_RETURN_DATA}")
        if _RECORDED in self.namespace:
            self.namespace[_RECORDED].append(self.question(mistakes_of(self.reference)))
            return
        answer = self.namespace.get(self.name)
        result = report(self.question([]), answer, "These include the hidden checks.")
        if result.status == WRONG:  # only now are the hints worth computing
            result = report(self.question(mistakes_of(self.reference)), answer)
        if result.status != PASSED:
            raise CheckFailed(result.text)
        print(result.text)


def judge(
    name: str,
    reference: Callable[..., Any],
    *,
    expect: Expectation | None = None,
    draws: Expectation | None = None,
    rtol: float = Tolerance.relative,
    atol: float = Tolerance.absolute,
) -> Specification:
    """Specify the question whose answer is the function `name`.

    Each case should give what `reference` gives, or what `expect` returns for its arguments.
    For a plot, `draws` returns the features that the figure must show.
    """
    if not isinstance(name, str):
        raise TypeError('give the name in quotes, and then the reference: judge("name", reference)')
    for label, function in {"the reference": reference, "expect": expect, "draws": draws}.items():
        if function is not None and not callable(function):
            raise TypeError(f"{label} must be a function of a case's arguments")
    namespace = sys._getframe(1).f_globals
    return Specification(name, reference, expect, draws, Tolerance(rtol, atol), namespace)


def rule(description: str, function: Callable[..., str | None], *given: Any) -> Rule:
    """Expect any result for which `function(result, *given)` returns no complaint."""
    code = standalone(function)
    return Rule(description, code.source, code.name, list(given))


def record(region: str, label: str) -> list[Question]:
    """Run a hidden region in an empty namespace, and return the questions that it specifies."""
    linecache.cache[label] = (len(region), None, region.splitlines(keepends=True), label)
    namespace: dict[str, Any] = {"__name__": "hidden_test", _RECORDED: []}
    seed()
    exec(compile(region, label, "exec"), namespace)
    return namespace[_RECORDED]
