"""An assignment with everything that grading needs, as data."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from iriskit.checks.question import Question

# given: the instructor's text or code. answer: the student's, marked by a test.
# manual: the student's, marked by a person. task: a prompt whose work a person marks.
Role = Literal["given", "answer", "test", "manual", "task"]


@dataclass(frozen=True)
class Cell:
    id: str
    grade_id: str
    kind: str
    role: Role
    locked: bool
    points: float
    model: str  # as in source/
    full: str  # with stubs for solutions, and hidden tests in place
    released: str
    metadata: dict[str, Any]  # nbgrader's checksum in it is of `full`
    attachments: dict[str, Any] = field(default_factory=dict)
    defines: list[str] = field(default_factory=list)  # what an answer cell asks for
    question: Question | None = None  # set when the test is a `judge` region

    @property
    def is_students(self) -> bool:
        return self.role in ("answer", "manual")

    @property
    def is_marked(self) -> bool:
        return self.role in ("test", "manual", "task")

    @property
    def is_ordinary_test(self) -> bool:
        return self.role == "test" and self.question is None


@dataclass(frozen=True)
class Notebook:
    name: str
    title: str
    cells: list[Cell]
    metadata: dict[str, Any]
    released: str  # the file that students get

    @cached_property
    def questions(self) -> dict[str, Question]:
        return {cell.question.name: cell.question for cell in self.cells if cell.question}

    @cached_property
    def runs_whole(self) -> bool:
        """Whether every cell must run, in order, as under stock nbgrader."""
        return not self.questions or any(cell.is_ordinary_test for cell in self.cells)

    def cell_defining(self, name: str) -> Cell:
        return next(cell for cell in self.cells if cell.is_students and name in cell.defines)

    def answer_to(self, test: Cell) -> Cell | None:
        """The answer cell that a test marks: the one with its function, else the nearest above."""
        answers = [cell for cell in self.cells if cell.is_students and cell.kind == "code"]
        named = [c for c in answers if test.question and test.question.name in c.defines]
        place = {id(cell): index for index, cell in enumerate(self.cells)}
        above = [cell for cell in answers if place[id(cell)] < place[id(test)]]
        return next(reversed(named or above), None)


@dataclass(frozen=True)
class Assignment:
    name: str
    notebooks: list[Notebook]
    shipped: list[str]  # files that students get, relative to the source folder
    unshipped: list[str]  # files that only ordinary hidden tests read
    left_out: list[str]
    references: list[str]  # the course's own packages that hidden tests import
    objections: list[str]  # why it may be graded, but not released
    digest: str = ""  # of all that a mark depends on, bar the submission

    @property
    def title(self) -> str:
        return self.notebooks[0].title if len(self.notebooks) == 1 else self.name

    @cached_property
    def maximum(self) -> float:
        return sum(cell.points for notebook in self.notebooks for cell in notebook.cells)

    @property
    def uses_judge(self) -> bool:
        return any(notebook.questions for notebook in self.notebooks)
