"""The species' colours, from Okabe and Ito's palette for colour-blind readers."""

from collections.abc import Iterable
from itertools import cycle

COLOURS = {"setosa": "#0072B2", "versicolor": "#E69F00", "virginica": "#009E73"}
_SPARE = ("#CC79A7", "#D55E00", "#56B4E9", "#F0E442", "#000000")


def palette(species: Iterable[str]) -> dict[str, str]:
    """A colour for each of these species, in order of first appearance."""
    spare = cycle(_SPARE)
    return {name: COLOURS.get(name) or next(spare) for name in dict.fromkeys(species)}
