"""The one error that users see."""

import difflib
from collections.abc import Iterable


class Problem(Exception):
    """Something the instructor can put right. The message says what, where, and how."""


def suggestion(typed: str, names: Iterable[str]) -> str:
    """The nearest name as a question, or else all of them."""
    names = list(names)
    near = [name for name in names if typed and typed.lower() in name.lower()]
    near = near if len(near) == 1 else difflib.get_close_matches(typed, names, n=1)
    return f"Did you mean {near[0]}?" if near else f"Choose from: {', '.join(names) or 'none'}."
