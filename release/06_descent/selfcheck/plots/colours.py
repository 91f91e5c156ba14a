"""Whether groups can be told apart by colour, and whether the legend says truly which is which."""

from __future__ import annotations

import re
from itertools import combinations
from typing import Any

from ..patterns import Complaint
from .panel import Panel

ONE_COLOUR = Complaint("one-colour", "Every group has the same colour. Give each its own.")
MIXED_COLOURS = Complaint(
    "mixed-colours", "The colours do not follow the groups. Each needs one colour of its own."
)
_JUST_NOTICEABLE = 8  # of 255


def alike(first: float, second: float) -> bool:
    channels = [(first // unit % 256, second // unit % 256) for unit in (1, 256, 65536)]
    return min(first, second) >= 0 and all(abs(a - b) <= _JUST_NOTICEABLE for a, b in channels)


def colour_fault(colours: list[float]) -> Complaint | None:
    """What is wrong with these as the colours of different groups."""
    clashes = [alike(*pair) for pair in combinations(colours, 2)]
    if any(clashes):
        return ONE_COLOUR if all(clashes) else MIXED_COLOURS
    return None


def name_of(group: Any) -> str:
    """A group as text. A name that was a dictionary's key is stored in quotes."""
    return f"{group:g}" if isinstance(group, float) else str(group).strip("'\"")


def legend_fault(panel: Panel, colours: dict[str, float]) -> Complaint | None:
    if not panel.legend:
        message = "There is no legend. Give each group a `label=`, then call `plt.legend()`."
        return Complaint("no-legend", message)
    entries = [(_named(text, list(colours)), paint) for text, paint in panel.legend]
    keys = {name: [paint for named, paint in entries if named == name] for name in colours}
    for name, paints in keys.items():
        meant = {other for other in colours for paint in paints if alike(paint, colours[other])}
        if paints and meant != {name}:
            message = f"The legend shows {name} in a colour that {name} is not drawn in."
            return Complaint("legend-contradicts", message)
    if missing := [name for name, paints in keys.items() if not paints]:
        return Complaint("no-legend", f"The legend does not name {', '.join(missing)}.", "in part")
    return None


def _named(text: str, names: list[str]) -> str | None:
    """The group that a legend entry names, in any letter case and among any other words."""
    if text in names:
        return text
    # In "class 1 (n = 0)", the brackets hold a count and not a name.
    for words in (_words(text.split("(")[0]), _words(text)):
        found = [name for name in names if _words(name) in words]
        found = found or [n for n in names if len(n) > 3 and _words(n).strip() in words]
        longest = max(found, key=len, default="")
        if found and all(_words(name).strip() in _words(longest) for name in found):
            return longest
    return None


def _words(text: str) -> str:
    return " " + " ".join(re.findall(r"[^\W_]+", text.casefold())) + " "
