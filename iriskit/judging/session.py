"""A notebook running in the sandbox, started again without whatever stops it."""

from dataclasses import dataclass, field
from typing import Self

from iriskit.checks.calling import Outcome
from iriskit.checks.cases import Case
from iriskit.checks.question import Question
from iriskit.rebuild.layout import Rebuilt
from iriskit.rebuild.plan import Step
from iriskit.sandbox.child import Child
from iriskit.sandbox.messages import ON_DEMAND, Ask, Done, Found, Model, Ran, Run, Start
from iriskit.sandbox.meter import Stopped, out_of_memory
from iriskit.sandbox.warm import Warm

# After this many stops, or this many times the limit, only what the answers need is run.
_PATIENCE = 2


@dataclass
class Clock:
    """The time that one student's finished children have used."""

    seconds: float = 0


@dataclass
class Asked:
    step: Step | None = None  # that defined the answer
    reused: list[str] = field(default_factory=list)
    later: list[str] = field(default_factory=list)
    outcomes: list[Outcome] = field(default_factory=list)
    stopped: Stopped | None = None


class Session:
    def __init__(
        self, warm: Warm, rebuilt: Rebuilt, steps: list[Step], files: dict[str, bytes], clock: Clock
    ) -> None:
        self._warm, self._files, self._clock = warm, files, clock
        self.rebuilt, self.steps, self.settings = rebuilt, steps, warm.settings
        self.ran: dict[int, Ran] = {}
        self.stopped: dict[int, Stopped] = {}
        self._child: Child | None = None
        self._lean = False
        self._retried: set[int] = set()
        self._models: list[Model] = []

    def on_models(self, models: list[Model]) -> "Session":
        """The same notebook with these answers replaced. Nothing that it runs is noted here."""
        self.close()
        other = Session(self._warm, self.rebuilt, self.steps, self._files, self._clock)
        other.stopped, other._lean, other._models = dict(self.stopped), True, models
        return other

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if child := self._child:
            self._child = None
            child.close()
            self._clock.seconds += child.seconds

    def load(self) -> Child | None:
        """The child with the notebook loaded; None once the student's time is used up."""
        while self._child is None and self._time_left() > 0:
            self._child = Child(self._warm, self._files, self._start())
            if not self._run_all(self._child):
                self.close()
        self._lean = True
        return self._child

    def _run_all(self, child: Child) -> bool:
        numbers = [
            number
            for number, step in enumerate(self.steps)
            if number not in self.stopped and (step.is_needed or not self._lean)
        ]
        if not self._run(child, numbers):
            return False
        # A name that was missing may have been defined further down.
        again = [n for n in numbers if self._wants_another_try(n)]
        return self._run(child, again, repeat=True)

    def _wants_another_try(self, number: int) -> bool:
        step, error = self.steps[number], self.ran[number].error
        is_late = error is not None and error.kind == "NameError"
        in_order = self.rebuilt.notebook.runs_whole
        return not in_order and step.is_needed and (is_late or number in self._retried)

    def _run(self, child: Child, numbers: list[int], repeat: bool = False) -> bool:
        whole = self.rebuilt.notebook.runs_whole
        limit = self.settings.cell_seconds if whole else self.settings.cpu_seconds
        child.send([self._request(number) for number in numbers])
        for number in numbers:
            child.allow(min(limit, self._time_left()))
            try:
                ran = child.receive(Ran)
                if ran.error and ran.error.kind == "MemoryError":
                    raise out_of_memory(self.settings)
            except Stopped as stop:
                self.stopped[number] = self._blame(stop)
                self._lean |= len(self.stopped) >= _PATIENCE
                return False
            if repeat or number not in self.ran:
                self.ran[number] = ran
            if repeat:
                self._retried.add(number)
            if not (whole or self._lean) and child.seconds > _PATIENCE * limit:
                self._lean = True
                return False
        return True

    def ask(self, question: Question, cases: list[Case], picture: bool, at_end: bool) -> Asked:
        asked = Asked()
        if self._time_left() <= 0 or (child := self.load()) is None:
            return Asked(stopped=self.out_of_time())
        slots = [cell.slot and cell.slot.question for cell in self.rebuilt.cells]
        place = next(index for index, found in enumerate(slots) if found is question)
        child.send([Ask(question.name, place, cases, question.draws, picture, at_end)])
        child.allow(min(self.settings.cpu_seconds, self._time_left()))
        try:
            found = child.receive(Found)
            if found.step in range(len(self.steps)):
                asked.step, asked.reused = self.steps[found.step or 0], found.repairs
                asked.later = found.later
                for _ in cases:
                    outcome = child.receive(Outcome)
                    if outcome.error and outcome.error.kind == "MemoryError":
                        raise out_of_memory(self.settings)
                    asked.outcomes.append(outcome)
                child.receive(Done)
        except Stopped as stop:
            asked.stopped = self._blame(stop)
            self.close()
        return asked

    def _blame(self, stop: Stopped) -> Stopped:
        return self.out_of_time() if self._time_left() <= 0 else stop

    def out_of_time(self) -> Stopped:
        limit = self.settings.total_seconds
        return Stopped("TimeLimit", f"used up the time limit of {limit:g} s for a whole submission")

    def _time_left(self) -> float:
        running = self._child.seconds if self._child else 0
        return self.settings.total_seconds - self._clock.seconds - running

    def _start(self) -> Start:
        notebook, parts = self.rebuilt.notebook, [step.statement for step in self.steps]
        defining = [part for part in parts if part.makes_function and notebook.questions]
        by_hand = [
            c for c in notebook.cells if c.role == "task" or c.role == "manual" and c.kind == "code"
        ]
        return Start(
            folder="",
            questions={n: len(q.trials[0].case.calls[0]) for n, q in notebook.questions.items()},
            models=self._models,
            watched=sorted({name for p in defining for name in p.uses}),
            called=sorted({name for p in defining for name in p.calls}),
            keeps_figures=notebook.runs_whole or bool(by_hand),
            libraries=[name for name in ON_DEMAND if any(name in part.source for part in parts)],
        )

    def _request(self, number: int) -> Run:
        step = self.steps[number]
        names, is_import = sorted(step.statement.binds), step.statement.is_import
        return Run(
            number,
            step.statement.source,
            step.cell,
            step.position,
            binds=[] if is_import else names,
            imports=names if is_import else [],
            changes=sorted(step.statement.changes),
            is_stub=step.statement.is_stub,
            is_test=step.is_test,
            ends_cell=number + 1 == len(self.steps) or self.steps[number + 1].cell != step.cell,
        )
