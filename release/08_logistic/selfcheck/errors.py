"""An exception as a student needs it: their own line, and what it means."""

from __future__ import annotations

import os
import site
import sysconfig
import traceback
from dataclasses import dataclass

from .values import shorten

_NOT_THE_STUDENTS = (
    os.path.dirname(__file__),
    sysconfig.get_path("stdlib"),
    *site.getsitepackages(),
    site.getusersitepackages(),
    "<frozen",
    "<given function>",
)

_MEANINGS = {
    "AssertionError": "An `assert` found its condition false.",
    "AttributeError": "The value before a dot has no such method or attribute. Check its type.",
    "EOFError": "`input()` has nobody to answer it. Use the function's parameters.",
    "FileNotFoundError": "There is no file at that path.",
    "ImportError": "An import failed.",
    "IndentationError": "The indentation is uneven, so Python cannot read this code.",
    "IndexError": "An index points past the end of a sequence. The last is its length minus 1.",
    "KeyError": "A dictionary or table has no entry of that name.",
    "ModuleNotFoundError": "That module is not available here.",
    "NameError": "A name is used that has no value. Check its spelling, and that it is defined.",
    "NotImplementedError": "The line `raise NotImplementedError()` is still there. Delete it.",
    "OverflowError": "A number grew too large to store.",
    "PermissionError": "Graded code can use only its own folder: no network, no other programs.",
    "RecursionError": "A function keeps calling itself, directly or through another, without end.",
    "SyntaxError": "Python cannot read this code. Look for a missing colon, bracket or quote.",
    "SystemExit": "The code exits instead of returning a result.",
    "TabError": "Tabs and spaces are mixed, so Python cannot read this code.",
    "TypeError": "A value is of the wrong type for what is done with it, or a call has the wrong "
    "number of arguments.",
    "UnboundLocalError": "A variable is used before the function has given it a value.",
    "ValueError": "A value has the right type but the wrong size or content for this use.",
    "ZeroDivisionError": "Something is divided by zero.",
}


@dataclass(frozen=True)
class Error:
    kind: str
    message: str = ""
    line: str = ""

    @property
    def meaning(self) -> str:
        return _MEANINGS.get(self.kind, "The code stopped with an error.")

    def __str__(self) -> str:
        return f"{self.kind}: {self.message}" if self.message else self.kind


def describe_error(error: BaseException) -> Error:
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.line and is_students(frame.filename)]
    line, message = (own[-1].line or "") if own else "", str(error)
    if isinstance(error, SyntaxError):
        line, message = (error.text or line).strip(), error.msg
    kind = "MemoryError" if isinstance(error, MemoryError) else type(error).__name__
    return Error(shorten(kind, 60), shorten(str(message), 300), shorten(line, 200))


def is_students(filename: str) -> bool:
    return not filename.startswith(_NOT_THE_STUDENTS)
