"""Known mistakes in 02_bucketing."""

from typing import Any

import numpy as np

from iris_solutions.arrays import Integers, Names, Vector
from iris_solutions.bucketing import (
    bucket_count,
    counts_by_species,
    get_buckets,
    histogram,
    plot_grouped_bars,
)
from iriskit import Call, mistake

Buckets = tuple[Vector, Vector]
Histogram = tuple[Vector, Integers]
Counts = dict[str, Integers]


@mistake(
    get_buckets,
    "Your first and last edges are `low` and `high`. Where in their buckets should those two sit?",
)
def ends_taken_as_edges(low: float, high: float, n: int) -> Buckets:
    edges = np.linspace(low, high, n + 1)
    return edges, (edges[:-1] + edges[1:]) / 2


_N_EDGES = "You have as many edges as buckets. Draw three buckets in a row, and count their edges."


def _has_n_edges(calls: list[Call]) -> bool:
    return all(len(call.got[0]) == len(call.got[1]) == call.args[2] for call in calls)


@mistake(get_buckets, _N_EDGES, spotted_by=_has_n_edges)
def n_edges(low: float, high: float, n: int) -> Buckets:
    edges, centers = get_buckets(low, high, n)
    return edges[:-1], centers


@mistake(get_buckets, _N_EDGES)
def first_edge_missing(low: float, high: float, n: int) -> Buckets:
    edges, centers = get_buckets(low, high, n)
    return edges[1:], centers


def _width_is_an_nth(calls: list[Call]) -> bool:
    return all(
        np.allclose(np.diff(call.got[0]), (call.args[1] - call.args[0]) / call.args[2])
        for call in calls
    )


@mistake(
    get_buckets,
    "Your buckets are too narrow. How many steps lead from the first centre to the last?",
    spotted_by=_width_is_an_nth,
)
def width_over_n(low: float, high: float, n: int) -> Buckets:
    return get_buckets(low, high - (high - low) / n, n)


@mistake(
    get_buckets, "The two results are the wrong way round. Which does the docstring put first?"
)
def centers_first(low: float, high: float, n: int) -> Buckets:
    edges, centers = get_buckets(low, high, n)
    return centers, edges


@mistake(get_buckets, "Your edges start on the first centre. How far from a centre is its edge?")
def edges_on_centers(low: float, high: float, n: int) -> Buckets:
    edges, centers = get_buckets(low, high, n)
    return edges + (low - edges[0]), centers


def _length_comes_and_goes(calls: list[Call]) -> bool:
    extra = [(len(c.got[0]) - c.args[2] - 1, len(c.got[1]) - c.args[2]) for c in calls]
    return (0, 0) in extra and all(
        max(map(abs, both)) == bool(call.faults) for call, both in zip(calls, extra)
    )


@mistake(
    get_buckets,
    "On some inputs you get one item too many or too few. Stepping by a float until you reach "
    "an end is at the mercy of rounding. What could you count instead?",
    spotted_by=_length_comes_and_goes,
)
def steps_by_floats(low: float, high: float, n: int) -> Buckets:
    width = (high - low) / (n - 1)
    centers = np.arange(low, high + width, width)
    return np.append(centers - width / 2, centers[-1] + width / 2), centers


def _inside(values: Vector, edges: Vector, left: bool, right: bool) -> list[int]:
    """The counts when a bucket does or does not hold its `left` and `right` edge."""
    return [
        int(np.sum((a < values) & (values < b) | left & (values == a) | right & (values == b)))
        for a, b in zip(edges, edges[1:])
    ]


@mistake(bucket_count, "A value exactly on an edge is in no bucket. Which bucket should have it?")
def open_on_both_sides(values: Vector, edges: Vector) -> list[int]:
    return _inside(values, edges, left=False, right=False)


@mistake(
    bucket_count,
    "A value exactly on an edge goes into the bucket to its right. Reread which of its two edges "
    "a bucket holds.",
)
def closed_on_the_left(values: Vector, edges: Vector) -> list[int]:
    return _inside(values, edges, left=True, right=False)


@mistake(bucket_count, "A value exactly on an edge is counted twice. Can both buckets have it?")
def closed_on_both_sides(values: Vector, edges: Vector) -> list[int]:
    return _inside(values, edges, left=True, right=True)


@mistake(
    bucket_count,
    "These are the counts of `np.histogram`, whose buckets hold their left edge. Which edge do "
    "this question's buckets hold?",
)
def numpy_convention(values: Vector, edges: Vector) -> Integers:
    return np.histogram(values, edges)[0]


@mistake(bucket_count, "You count a value on the very first edge. Does the rule make an exception?")
def first_edge_counted(values: Vector, edges: Vector) -> Integers:
    counts = bucket_count(values, edges)
    counts[0] += np.sum(values == edges[0])
    return counts


def _counts_outsiders(calls: list[Call]) -> bool:
    wrong = [call for call in calls if call.faults and not call.error]
    extra = [np.subtract(call.got, bucket_count(*call.args)) for call in wrong]
    beyond = [(c.args[0] <= c.args[1][0]) | (c.args[0] > c.args[1][-1]) for c in wrong]
    return bool(wrong) and all(
        min(more) >= 0 and not any(more[1:-1]) and sum(more) <= sum(outside)
        for more, outside in zip(extra, beyond)
    )


@mistake(
    bucket_count,
    "Values outside all the buckets are counted in an end bucket. Where should they go?",
    spotted_by=_counts_outsiders,
)
def outsiders_counted(values: Vector, edges: Vector) -> Integers:
    return bucket_count(np.clip(values, edges[1], edges[-1]), edges)


@mistake(bucket_count, "Your counts only ever grow. Does each bucket start again from zero?")
def running_total(values: Vector, edges: Vector) -> Integers:
    return np.cumsum(bucket_count(values, edges))


@mistake(bucket_count, "There is a count for every edge. How many buckets do the edges make?")
def count_for_every_edge(values: Vector, edges: Vector) -> Integers:
    return np.append(bucket_count(values, edges), 0)


@mistake(bucket_count, "The last bucket is missing. Where does your loop over the edges stop?")
def last_bucket_missing(values: Vector, edges: Vector) -> Integers:
    return bucket_count(values, edges)[:-1]


_LOST = (
    "The smallest value is not counted: it sits on your first edge, which no bucket holds. Where "
    "in the first bucket should it sit?"
)


def _loses_the_smallest(calls: list[Call]) -> bool:
    # Rounding may push the largest value over the last edge as well.
    return all(
        len(call.got[1]) == call.args[1]
        and np.sum(call.args[0] > min(call.args[0])) - sum(call.got[1])
        in (0, np.sum(call.args[0] == max(call.args[0])))
        for call in calls
    )


@mistake(histogram, _LOST, spotted_by=_loses_the_smallest)
def smallest_value_lost(values: Vector, n: int) -> Histogram:
    edges = np.linspace(min(values), max(values), n + 1)
    return (edges[:-1] + edges[1:]) / 2, bucket_count(values, edges)


@mistake(histogram, "There is one count too few. Do you count between the edges, or the centres?")
def counts_between_centers(values: Vector, n: int) -> Histogram:
    _, centers = get_buckets(min(values), max(values), n)
    return centers, bucket_count(values, centers)


@mistake(histogram, "Your first result is one item too long. Is it the edges, or the centres?")
def edges_returned(values: Vector, n: int) -> Histogram:
    edges, _ = get_buckets(min(values), max(values), n)
    return edges, bucket_count(values, edges)


@mistake(histogram, "The two results are the wrong way round. Which does the docstring put first?")
def counts_first(values: Vector, n: int) -> tuple[Integers, Vector]:
    centers, counts = histogram(values, n)
    return counts, centers


@mistake(
    histogram,
    "These are `np.histogram`'s buckets, which start and end at the extreme values. Where do this "
    "question's buckets have those values?",
)
def numpy_buckets(values: Vector, n: int) -> Histogram:
    counts, edges = np.histogram(values, n)
    return (edges[:-1] + edges[1:]) / 2, counts


@mistake(
    histogram,
    "Your centres are right, but the counts are those of `np.histogram`'s own buckets. Which edges "
    "belong with your centres?",
)
def numpy_counts(values: Vector, n: int) -> Histogram:
    return histogram(values, n)[0], np.histogram(values, n)[0]


def _runs_first_to_last(calls: list[Call]) -> bool:
    return all(np.allclose(np.take(c.got[0], [0, -1]), c.args[0][[0, -1]]) for c in calls)


@mistake(
    histogram,
    "Your buckets run from the first value to the last. Are the values sorted?",
    spotted_by=_runs_first_to_last,
)
def assumes_sorted(values: Vector, n: int) -> tuple[Vector, list[int]]:
    half = (values[-1] - values[0]) / (n - 1) / 2
    edges = np.linspace(values[0] - half, values[-1] + half, n + 1)
    return np.linspace(values[0], values[-1], n), _inside(values, edges, left=False, right=True)


_OWN_BUCKETS = (
    "Each species is counted in buckets of its own, so their counts cannot be compared. Whose "
    "smallest and largest value should set the buckets?"
)


def _each_fills_both_ends(calls: list[Call]) -> bool:
    rows = [row for call in calls if not call.error for row in call.got[1].values() if sum(row) > 1]
    return len({tuple(row) for row in rows}) > len(calls) and all(r[0] and r[-1] for r in rows)


@mistake(counts_by_species, _OWN_BUCKETS, spotted_by=_each_fills_both_ends)
def buckets_per_species(values: Vector, species: Names, n: int) -> tuple[Vector, Counts]:
    counts = {}
    for name in dict.fromkeys(species):
        centers, counts[name] = histogram(values[species == name], n)
    return centers, counts


@mistake(counts_by_species, _OWN_BUCKETS)
def shared_centers_only(values: Vector, species: Names, n: int) -> tuple[Vector, Counts]:
    counts = {name: histogram(values[species == name], n)[1] for name in dict.fromkeys(species)}
    return histogram(values, n)[0], counts


@mistake(
    counts_by_species, "Every species has the same counts. Which values do you count for each?"
)
def counts_everything(values: Vector, species: Names, n: int) -> tuple[Vector, Counts]:
    centers, counts = histogram(values, n)
    return centers, dict.fromkeys(species, counts)


@mistake(
    counts_by_species,
    "You expect the course's three species. Take the names from the array that you are given.",
)
def fixed_species(values: Vector, species: Names, n: int) -> tuple[Vector, Counts]:
    edges, centers = get_buckets(min(values), max(values), n)
    names = ("setosa", "versicolor", "virginica")
    return centers, {name: bucket_count(values[species == name], edges) for name in names}


@mistake(counts_by_species, "Your first result is one item too long. Edges, or centres?")
def species_edges_returned(values: Vector, species: Names, n: int) -> tuple[Vector, Counts]:
    return get_buckets(min(values), max(values), n)[0], counts_by_species(values, species, n)[1]


@mistake(counts_by_species, "You return only the dictionary. What else does the docstring ask for?")
def centers_missing(values: Vector, species: Names, n: int) -> Counts:
    return counts_by_species(values, species, n)[1]


def _bars(centers: Vector, counts: Counts, apart: bool = True) -> Any:
    import matplotlib.pyplot as plt

    _, axes = plt.subplots()
    width = 0.8 * (centers[1] - centers[0]) / len(counts)
    for place, (name, heights) in enumerate(counts.items()):
        shift = (place - (len(counts) - 1) / 2) * width * apart
        axes.bar(centers + shift, heights, width, label=name)
    axes.set(xlabel="measurement (cm)", ylabel="number of flowers")
    return axes


def _overlaps_somewhere(calls: list[Call]) -> bool:
    return any("overlap" in call.faults for call in calls)


@mistake(
    plot_grouped_bars,
    "Some bars hide others. Does each species have a place of its own beside the centre, and are "
    "the bars narrow enough for the gap between these centres?",
    spotted_by=_overlaps_somewhere,
)
def bars_hide_each_other(centers: Vector, counts: Counts) -> None:
    _bars(centers, counts, apart=False).legend()


@mistake(
    plot_grouped_bars,
    "Your bars stand on top of one another. Should a species move up, or sideways?",
)
def bars_stacked(centers: Vector, counts: Counts) -> None:
    axes = _bars(centers, counts, apart=False)
    for lower, upper in zip(axes.containers, axes.containers[1:]):
        for below, bar in zip(lower, upper):
            bar.set_y(below.get_y() + below.get_height())
    axes.legend()


@mistake(
    plot_grouped_bars,
    "The legend gives a species the wrong colour. A list of names typed by hand need not match "
    "the order of drawing: can each name be attached as its bars are drawn?",
)
def legend_contradicts(centers: Vector, counts: Counts) -> None:
    names = list(counts)
    _bars(centers, counts).legend(names[1:] + names[:1])


@mistake(plot_grouped_bars, "Nothing says which colour is which species. Is a legend drawn?")
def legend_missing(centers: Vector, counts: Counts) -> None:
    _bars(centers, counts)


@mistake(
    plot_grouped_bars, "A reader cannot tell what the axes measure. Give each of them a label."
)
def axes_unlabelled(centers: Vector, counts: Counts) -> None:
    axes = _bars(centers, counts)
    axes.set(xlabel="", ylabel="")
    axes.legend()
