"""Print for the instructor. Students' text is never read as markup or as control codes."""

import re
import sys
from collections.abc import Iterable, Sequence

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def say(text: str = "") -> None:
    encoding = sys.stdout.encoding or "utf-8"
    print(_CONTROL.sub("?", text).encode(encoding, "replace").decode(encoding))


def say_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Plain columns: unlike a laid-out table, they print at once for thousands of rows."""
    from rich.cells import cell_len

    lines = [header, *rows]
    widths = [max(map(cell_len, column)) for column in zip(*lines)]
    for line in [header, ["─" * min(width, 40) for width in widths], *lines[1:]]:
        say("  ".join(text + " " * (w - cell_len(text)) for text, w in zip(line, widths)).rstrip())
