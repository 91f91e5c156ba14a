"""What crosses the sandbox's boundary: one line of JSON a message, never `pickle`."""

import base64
import json
import math
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

import msgspec

from iriskit.checks.cases import Case, Code
from iriskit.checks.errors import Error
from iriskit.checks.values import DEEPEST
from iriskit.course.settings import MB, Settings
from iriskit.storage import to_json

LONGEST_REPLY = 8 * MB
T = TypeVar("T")
# What the warm process imports the first time that a notebook names each library.
ON_DEMAND = {
    "seaborn": ["seaborn"],
    "scipy": ["scipy.stats"],
    "sklearn": ["sklearn.linear_model", "sklearn.metrics", "sklearn.model_selection"],
}


@dataclass(frozen=True)
class Policy:
    """Given to the warm process when it starts."""

    settings: Settings
    scratch: str
    hidden: list[str]
    references: list[str]  # packages to hide wherever they are installed


@dataclass(frozen=True)
class Model:
    """A model answer, to use in place of the student's."""

    code: Code
    ends: bool  # whether the student's own is safe to call: it met no limit


@dataclass(frozen=True)
class Start:
    folder: str
    questions: dict[str, int]  # the number of arguments that each is given
    models: list[Model]
    watched: list[str]  # global names that functions use
    called: list[str]
    keeps_figures: bool
    libraries: list[str]


@dataclass(frozen=True)
class Run:
    """Run one statement. Answered by Ran."""

    number: int
    source: str
    cell: int
    position: int | None
    binds: list[str]  # by `def` or assignment
    imports: list[str]
    changes: list[str]  # in place
    is_stub: bool
    is_test: bool
    ends_cell: bool


@dataclass(frozen=True)
class Ask:
    """Try an answer. Answered by Found and then, if there is one, each Outcome and Done."""

    name: str
    cell: int  # of its test
    cases: list[Case]
    draws: bool
    picture: bool  # of the first case
    at_end: bool  # names mean what they do at the notebook's end, and not at the test


@dataclass(frozen=True)
class Ready:
    pid: int
    fault: str = ""


@dataclass(frozen=True)
class Output:
    kind: Literal["text", "value", "picture"]
    content: str


@dataclass(frozen=True)
class Ran:
    outputs: list[Output] = field(default_factory=list)
    error: Error | None = None
    line: int = 0  # of a test cell, where it failed
    final: float | bool | None = None  # a test cell's last expression


@dataclass(frozen=True)
class Found:
    step: int | None  # that defined the answer
    repairs: list[str] = field(default_factory=list)  # names given back their earlier meaning
    later: list[str] = field(default_factory=list)  # names whose meaning changes after the test


@dataclass(frozen=True)
class Done:
    """Ends the replies to an Ask, so that a stray one cannot spill into the next question."""

    done: str


FLOODED = b"flooded"


def encode(message: Any) -> bytes:
    return to_json(message).encode() + b"\n"


def decode(line: bytes, kind: type[T]) -> T:
    """Raises ValueError, and nothing else, unless the line is a reply of that kind."""
    try:
        data = json.loads(line, parse_int=lambda text: int(text) if len(text) < 305 else math.inf)
        if isinstance(data, dict) and line.count(b"[") + line.count(b"{") > DEEPEST:
            _check_depth(data, 2 * DEEPEST)
        return msgspec.convert(data, kind)
    except (RecursionError, OverflowError) as error:
        raise ValueError("not a reply") from error


def _check_depth(data: Any, room: int) -> None:
    if room < 0:
        raise ValueError("nested too deeply")
    for item in data.values() if isinstance(data, dict) else data:
        if isinstance(item, list | dict):
            _check_depth(item, room - 1)


def safe_picture(text: str) -> str:
    """`text` if it is a PNG in base64, else nothing."""
    try:
        return text if base64.b64decode(text, validate=True).startswith(b"\x89PNG\r\n") else ""
    except ValueError:
        return ""
