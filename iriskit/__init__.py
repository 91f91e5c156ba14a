"""The engine of a self-grading nbgrader course.

Hidden tests import `judge` and its companions from here. They load on first use, so that the
command line starts without NumPy.
"""

from importlib import import_module
from typing import Any

__all__ = [  # noqa: F822
    "Anything",
    "Call",
    "Code",
    "File",
    "Finite",
    "OneOf",
    "case",
    "judge",
    "mistake",
    "plots",
    "rule",
    "series",
]


def __getattr__(name: str) -> Any:
    if name in __all__:
        return getattr(import_module("iriskit.authoring"), name)
    raise AttributeError(f"module 'iriskit' has no attribute {name!r}")
