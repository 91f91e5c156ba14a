"""The engine of a self-grading nbgrader course.

Hidden tests import `judge` and its companions from here. They load on first use, so that the
command line starts without NumPy.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import Any


def __getattr__(name: str) -> Any:
    # `from iriskit import storage` asks here first, and must not load the rest.
    if not name.startswith("_") and not find_spec(f"{__name__}.{name}"):
        authoring = import_module("iriskit.authoring")
        if name in authoring.__all__:
            return getattr(authoring, name)
    raise AttributeError(f"module 'iriskit' has no attribute {name!r}")
