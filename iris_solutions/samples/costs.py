"""Cases for `train_test_indices`, whose answer is a property of several calls, not a value."""

import math
from typing import Any

from iriskit import case, rule, series

Split = list[list[int]]


def splits(n: int, fraction: float, seeds: list[int]) -> Any:
    """One call for each seed. Give three or more different seeds, and repeat one of them."""
    return series(*(case(n, fraction, seed) for seed in seeds))


def random_splits(*calls: tuple[int, float, int]) -> Any:
    """What the calls made by `splits` should give."""
    n, fraction, _ = calls[0]
    size = int(n * fraction)
    description = (
        f"(train, test) from each call, with {size} and {n - size} of the rows 0 to {n - 1}, "
        "chosen at random by the seed"
    )
    return rule(description, fault_in_splits, n, size, [seed for _, _, seed in calls])


def fault_in_splits(results: list[Split], n: int, size: int, seeds: list[int]) -> str | None:
    """The most basic fault. A mistake is known by this text, so it quotes nothing random."""
    trains = [frozenset(train) for train, _ in results]
    return (
        fault_in_rows(results, n)
        or fault_in_randomness(trains, n, seeds)
        or fault_in_sizes({len(train) for train in trains}, size)
    )


def fault_in_rows(results: list[Split], n: int) -> str | None:
    parts = [part for train, test in results for part in (train, test)]
    if any(type(row) is not int for part in parts for row in part):
        return "Each part should be a flat list or array of row numbers, and those should be ints."
    if any(len(set(part)) < len(part) for part in parts):
        return "A row appears more than once in the same part."
    if any(not 0 <= row < n for part in parts for row in part):
        return f"A row number lies outside 0 to {n - 1}."
    if any(set(train) & set(test) for train, test in results):
        return "A row appears in both train and test."
    if any(len(train) + len(test) < n for train, test in results):
        return "A row appears in neither train nor test."
    return None


def fault_in_randomness(trains: list[frozenset[int]], n: int, seeds: list[int]) -> str | None:
    if any(len(train) in (0, n) for train in trains):
        return "One of the parts is empty."
    if all(sum((row + 1) % n not in train for row in train) == 1 for train in trains):
        return "The training rows are always consecutive."
    if len(set(zip(seeds, trains))) > len(set(seeds)):
        return "The same seed gave two different splits."
    if len(set(trains)) == 1:
        return "Every seed gave the same split."
    # Where there are few possible splits, two seeds may fairly give the same one.
    if len(set(trains)) < len(set(seeds)) and math.comb(n, len(trains[0])) > 1e9:
        return "Two different seeds gave the same split."
    return None


def fault_in_sizes(sizes: set[int], size: int) -> str | None:
    if sizes == {size}:
        return None
    if len(sizes) == 1:
        return f"train should hold {size} rows, but it holds {min(sizes)}."
    if max(sizes) < size:
        return f"train should hold {size} rows, but it holds fewer, and how many varies."
    return f"train should hold {size} rows, but how many it holds varies with the seed."
