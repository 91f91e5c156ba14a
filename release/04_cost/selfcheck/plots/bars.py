"""Bars of several groups, side by side."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, product
from typing import Any

import numpy as np

from ..patterns import Complaint
from .colours import MIXED_COLOURS, ONE_COLOUR, colour_fault, legend_fault, name_of
from .numerics import fit_line, floats, numbers_in, rounds_to, slack
from .panel import Panel, Table
from .shows import Feature

NO_BARS = Complaint("no-bars", "The figure shows no bars.")
_MISPLACED = Complaint(
    "bar-places",
    "The bars are not at their centres. Put them there, or label their places with the centres.",
)
_MOST_MATCHINGS = 720


def middles(bars: Table) -> np.ndarray:
    return (bars["left"] + bars["right"]) / 2


def overlap(bars: Table) -> bool:
    """Whether a bar, in order from the left, covers a noticeable part of the next."""
    shared = bars["right"][:-1] - bars["left"][1:]
    return bool((shared > 0.05 * (bars["right"] - bars["left"])[1:]).any())


@dataclass(frozen=True)
class GroupedBars(Feature):
    centers: Any
    counts: Any

    def fault(self, panel: Panel) -> Complaint | None:
        bars = np.sort(panel.bars, order="left")
        if not bars["height"].any():
            return NO_BARS
        if overlap(bars):
            if bars["bottom"].any():
                return Complaint("stacked", "The bars are stacked, and not side by side.")
            return Complaint("overlap", "Some bars cover others. They should stand side by side.")
        bars, groups = bars[bars["height"] != 0], self._groups()
        heights = np.concatenate([counts[counts != 0] for counts in groups.values()])
        if not _equal(np.sort(bars["height"]), np.sort(heights)) or bars["bottom"].any():
            return Complaint("heights", "The heights of the bars are not the counts given.")
        paints = np.unique(bars["colour"]).tolist()
        if len(paints) != len(groups):
            return ONE_COLOUR if len(paints) == 1 else MIXED_COLOURS
        return colour_fault(paints) or self._arrangement_fault(panel, bars, paints)

    def _groups(self) -> dict[str, np.ndarray]:
        """The groups that have a bar to be seen, with their counts from left to right."""
        order = np.argsort(self.centers)
        return {
            name_of(k): floats(counts)[order] for k, counts in self.counts.items() if any(counts)
        }

    def _arrangement_fault(
        self, panel: Panel, bars: Table, paints: list[float]
    ) -> Complaint | None:
        groups, centers = self._groups(), np.sort(floats(self.centers))
        series = {paint: bars[bars["colour"] == paint] for paint in paints}
        matchings = list(_matchings(groups, series))
        if not matchings:
            return MIXED_COLOURS
        places = _labelled_places(panel, centers) + [centers]
        faults = [
            legend_fault(panel, colours)
            for colours in matchings
            if any(_stand_at(p, [(groups[g], series[colours[g]]) for g in groups]) for p in places)
        ]
        return min(faults, key=bool, default=_MISPLACED)

    def __str__(self) -> str:
        names = ", ".join(map(name_of, self.counts))
        return f"the bars of {names} side by side at each centre, and a legend that names them"


def _equal(first: np.ndarray, second: np.ndarray) -> bool:
    return len(first) == len(second) and np.allclose(first, second, rtol=1e-9)


def _matchings(
    groups: dict[str, np.ndarray], series: dict[float, Table]
) -> Iterator[dict[str, float]]:
    """Each way to give every group a colour whose bars have that group's heights."""
    choices = [
        [paint for paint, bars in series.items() if _equal(bars["height"], counts[counts != 0])]
        for counts in groups.values()
    ]
    distinct = (paints for paints in product(*choices) if len(set(paints)) == len(groups))
    return (dict(zip(groups, paints)) for paints in islice(distinct, _MOST_MATCHINGS))


def _stand_at(places: np.ndarray, series: list[tuple[np.ndarray, Table]]) -> bool:
    """Whether the bars form one cluster at each place. It may start there or be centred there."""
    gap = np.diff(places).min(initial=np.inf)
    own = np.concatenate([places[counts != 0] for counts, _ in series])
    bars = np.concatenate([bars for _, bars in series])
    start, end = (bars["left"] - own).min(), (bars["right"] - own).max()
    # Two bars may leave a space between them just at the place, and an empty bucket leaves more.
    near = max(slack(places), 0.05 * (end - start))
    centred = np.abs(middles(bars) - own).max() < gap / 2 - slack(places)
    return bool(centred or (-gap / 2 < start <= near and end - start <= 1.05 * gap))


def _labelled_places(panel: Panel, centers: np.ndarray) -> list[np.ndarray]:
    """Where the tick labels say that the centres are, if they name all or some of them."""
    ticks = [(place, *numbers[0]) for text, place in panel.ticks if (numbers := numbers_in(text))]
    if len(ticks) == len(centers):
        named = np.arange(len(centers))
    elif len(ticks) > 1:
        named = np.array([np.abs(centers - shown).argmin() for _, shown, _ in ticks])
    else:
        return []
    if not all(rounds_to(center, *tick[1:]) for center, tick in zip(centers[named], ticks)):
        return []
    places = floats([place for place, _, _ in ticks])
    if len(ticks) == len(centers):
        return [places]
    step, first = fit_line(floats(named), places)
    return [first + step * np.arange(len(centers))]
