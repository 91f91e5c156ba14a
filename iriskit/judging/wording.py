"""Sentences about code that was stopped or skipped."""

from iriskit.checks.errors import Error
from iriskit.checks.values import shorten
from iriskit.sandbox.meter import Stopped

_ADVICE = {
    "TimeLimit": "Look for a loop whose condition never becomes false, or a wait.",
    "MemoryLimit": "Look for a list that grows without end, or a very large array.",
    "OutputLimit": "Look for a `print` in a loop that never ends.",
    "Exit": "Hand the result back with `return`.",
}


def limit_hint(stop: Stopped) -> str:
    return f"Your code {stop.what}, and was stopped. {_ADVICE.get(stop.kind, '')}".strip()


def skipped(source: str, cause: Stopped | Error) -> str:
    line = shorten(source.strip().partition("\n")[0].replace("`", "'"), 80)
    why = f"it {cause.what}" if isinstance(cause, Stopped) else shorten(str(cause), 160)
    return f"`{line}` was skipped, and the rest was run without it ({why})."
