"""Features of the frame around the data: labels, title and scales."""

from __future__ import annotations

import math
from dataclasses import dataclass

from ..patterns import Complaint
from ..values import shorten
from .numerics import numbers_in, rounds_to
from .panel import Panel
from .shows import SEVERAL, Feature

_DIRECTIONS = {"x": "horizontal", "y": "vertical"}
_MOST_DECIMALS = 6  # more in one title is a list of guesses


@dataclass(frozen=True)
class AxisLabels(Feature):
    def fault(self, panel: Panel) -> Complaint | None:
        bare = [axis for axis in "xy" if not getattr(panel, f"{axis}label")]
        if not bare:
            return None
        lack = "Neither axis has a" if bare[1:] else f"The {_DIRECTIONS[bare[0]]} axis has no"
        calls = " and ".join(f"`plt.{axis}label`" for axis in bare)
        return Complaint("no-label", f"{lack} label. Use {calls}, before any `plt.show()`.")

    def __str__(self) -> str:
        return "a label on both axes"


@dataclass(frozen=True)
class TitleNumber(Feature):
    value: float
    places: int = 2

    def fault(self, panel: Panel) -> Complaint | None:
        if not panel.title:
            return Complaint("no-title", f"The figure has no title. It needs {self}.")
        numbers = numbers_in(panel.title)
        if not self._among(numbers, self.value):
            message = f"The title is {shorten(panel.title, 80)!r}, but the figure needs {self}."
            return Complaint("title-number", message, self._instead(numbers))
        both_signs = abs(self.value) > 10.0**-self.places and self._among(numbers, -self.value)
        decimals = sum(places > 0 for _, places in numbers)
        return SEVERAL if decimals > _MOST_DECIMALS or (both_signs and decimals > 1) else None

    def _among(self, numbers: list[tuple[float, int]], value: float) -> bool:
        """`round` prints 0.80 as 0.8, so what counts is how close a number is, not how long."""
        return any(
            rounds_to(value, shown, max(places, self.places))
            or (places >= self.places and _cuts_to(value, shown, places))
            for shown, places in numbers
        )

    def _instead(self, numbers: list[tuple[float, int]]) -> str:
        decimals = [(shown, places) for shown, places in numbers if places > 0]
        if any(rounds_to(self.value, shown, places) for shown, places in decimals):
            return "too few places"
        if self._among(decimals, self.value**2):
            return "its square"
        return "another number" if decimals else "no number"

    def __str__(self) -> str:
        shown = f"{self.value:.{self.places + 2}f}"
        return f"the number {shown}, to at least {self.places} decimal places, in its title"


def _cuts_to(value: float, shown: float, places: int) -> bool:
    return value * shown > 0 and 0 <= abs(value) - abs(shown) < 10.0**-places - 1e-9


@dataclass(frozen=True)
class LogScale(Feature):
    axis: str = "y"

    def fault(self, panel: Panel) -> Complaint | None:
        if getattr(panel, f"{self.axis}scale") == "log":
            return None
        return Complaint("linear-axis", f"The {_DIRECTIONS[self.axis]} axis is not logarithmic.")

    def __str__(self) -> str:
        return f"a logarithmic {_DIRECTIONS[self.axis]} axis"


@dataclass(frozen=True)
class EqualScale(Feature):
    def fault(self, panel: Panel) -> Complaint | None:
        linear = panel.xscale == panel.yscale == "linear"
        if linear and math.isclose(panel.stretch, 1, rel_tol=0.01):
            return None
        message = "One unit is not as long across as it is up, so angles look wrong."
        return Complaint("unequal-scale", message)

    def __str__(self) -> str:
        return "the same scale on both axes"
