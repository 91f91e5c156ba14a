"""Reference for 02_bucketing: histograms, built by hand."""

import numpy as np

from iris_solutions.arrays import Integers, Names, Vector
from iris_solutions.colours import palette

__all__ = ["bucket_count", "counts_by_species", "get_buckets", "histogram", "plot_grouped_bars"]


def get_buckets(low: float, high: float, n: int) -> tuple[Vector, Vector]:
    """Edges and centres of n ≥ 2 equal buckets whose first and last centres are low and high."""
    if n < 2 or not low < high:
        raise ValueError(f"buckets need low < high and n ≥ 2; got {low}, {high} and {n}")
    half = (high - low) / (n - 1) / 2
    return np.linspace(low - half, high + half, n + 1), np.linspace(low, high, n)


def bucket_count(values: Vector, edges: Vector) -> Integers:
    """How many values have left < value <= right, for each two neighbouring edges."""
    at_most = np.searchsorted(np.sort(values), edges, side="right")
    return np.diff(at_most)


def histogram(values: Vector, n: int) -> tuple[Vector, Integers]:
    """Centres and counts of n buckets, the outer two centred on the extreme values."""
    edges, centers = get_buckets(np.min(values), np.max(values), n)
    return centers, bucket_count(values, edges)


def counts_by_species(values: Vector, species: Names, n: int) -> tuple[Vector, dict[str, Integers]]:
    """The centres of `histogram(values, n)`, and each species' counts in those buckets."""
    edges, centers = get_buckets(np.min(values), np.max(values), n)
    names = dict.fromkeys(map(str, species))
    return centers, {name: bucket_count(values[species == name], edges) for name in names}


def plot_grouped_bars(centers: Vector, counts: dict[str, Integers]) -> None:
    """The species' bars side by side at each centre."""
    import matplotlib.pyplot as plt

    _, axes = plt.subplots()
    width = 0.8 * (centers[1] - centers[0]) / len(counts)
    for place, (name, colour) in enumerate(palette(counts).items()):
        shift = (place - (len(counts) - 1) / 2) * width
        axes.bar(np.add(centers, shift), counts[name], width, color=colour, label=name)
    axes.set(xlabel="measurement (cm)", ylabel="number of flowers")
    axes.legend()
