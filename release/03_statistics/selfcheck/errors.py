"""An exception as a student needs it: their own line, and what it means."""

from __future__ import annotations

import os
import re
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
    "NotImplementedError": "The line `raise NotImplementedError()` is still there, in this "
    "function or in one that it calls.",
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

# Beginners' slips that the message tells apart better than the exception's name does.
_SLIPS = {
    r"bitwise_xor|for \^": "In Python `^` is not a power. Write `**`.",
    r"interpreted as an integer|indices must be integers(?! or slices, not (str|tuple|list))"
    r"|only integers, slices|used as indices must be of integer": "A count or an index must be a "
    "whole number, and this one is not. `/` always gives a float: see `//` and `int`.",
    r"Cannot interpret .* as a data type": "A shape is one argument, in brackets of its own.",
    r"'NoneType'|NoneType object": "A value is `None`. Does a function that you call lack a "
    "`return`, or change its object in place, as `.sort()` and `.append()` do?",
    r"object is not callable": "Something that is not a function is followed by `(`. Is a `*` "
    "missing, should the brackets be square, or has a variable taken a function's name?",
    r"truth value of an? (array|Series)": "A whole array is used where one True or False is "
    "needed. To combine conditions entry by entry, write `(a) & (b)`.",
    r"could not be broadcast|not aligned|mismatch in its core dimension": "Two arrays' shapes do "
    "not fit together. Print the `.shape` of each.",
    r"arrays can be converted to Python scalars": "An array is given to something that takes one "
    "number, such as a `math` function.",
    r"can't multiply sequence|unsupported operand.*'list'": "A list does not do arithmetic entry "
    "by entry. An array does: see `np.array`.",
    r"non-printable character": "The line holds an invisible character, as pasted code can. "
    "Type its spaces again.",
    r"'return' outside function": "A `return` is not indented under its `def`.",
}


@dataclass(frozen=True)
class Error:
    kind: str
    message: str = ""
    line: str = ""

    @property
    def meaning(self) -> str:
        slips = (hint for sign, hint in _SLIPS.items() if re.search(sign, self.message[:300]))
        return next(slips, _MEANINGS.get(self.kind, "The code stopped with an error."))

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
