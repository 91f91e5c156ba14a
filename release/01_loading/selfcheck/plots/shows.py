"""A figure is right when one of its panels has every feature, and no other contradicts it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from ..patterns import Complaint, Pattern, Tolerance, revive
from ..values import plain
from .panel import Panel, read

NO_FIGURE = Complaint(
    "no-figure", "Your function draws nothing. It should plot something, on a figure of its own."
)
SEVERAL = Complaint(
    "several-answers", "The figure shows more than one version of the answer. Draw only one."
)
OUT_OF_VIEW = Complaint(
    "out-of-view", "Some of the data lie outside the axes. Let matplotlib choose the limits."
)
_TRIMMINGS = ("no-label", "no-legend", "no-title")


class Feature(Pattern):
    """One thing that a figure must show.

    It makes one complaint at most, the one at the root. A known mistake is recognised by its
    complaints, so these must not depend on how the rest of the figure was written.
    """

    # Kinds of complaint that, made of another panel, mean that it offers a second answer.
    rivals: ClassVar[tuple[str, ...]] = ()

    def fault(self, panel: Panel) -> Complaint | None:
        return None

    def overall_fault(self, panels: list[Panel]) -> Complaint | None:
        """What is wrong with the panels taken together."""
        return None

    def complaints(self, got: Any, tolerance: Tolerance) -> list[Complaint]:
        return Shows([self]).complaints(got, tolerance)


@dataclass(frozen=True)
class Shows(Pattern):
    """A figure with all these features. Each has its own tolerance, suited to what it measures."""

    features: list[Any]

    def complaints(self, got: Any, tolerance: Tolerance) -> list[Complaint]:
        panels, features = read(got), self._features()
        if not panels:
            return [NO_FIGURE]
        with np.errstate(all="ignore"):
            faults = [[feature.fault(panel) for feature in features] for panel in panels]
            found = [
                fault or feature.overall_fault(panels) or _rivalry(feature, everywhere)
                for feature, fault, *everywhere in zip(features, min(faults, key=_badness), *faults)
            ]
        return list({fault.message: fault for fault in found if fault}.values())

    def _features(self) -> list[Any]:
        """The features as they are after storage, whether or not they have been stored."""
        return [revive(feature) or revive(plain(feature)) for feature in self.features]

    def __str__(self) -> str:
        return "a figure with " + "; ".join(map(str, self._features()))


def _badness(faults: list[Complaint | None]) -> tuple[int, int]:
    """The panel meant as the answer is the one that attempts the most, however badly."""
    kinds = [fault.kind for fault in faults if fault]
    return sum(kind.startswith("no-") and kind not in _TRIMMINGS for kind in kinds), len(kinds)


def _rivalry(feature: Feature, faults: list[Complaint | None]) -> Complaint | None:
    return SEVERAL if any(fault and fault.kind in feature.rivals for fault in faults) else None
