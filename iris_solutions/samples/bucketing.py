"""Cases for 02_bucketing.

Where the answer computes its own edges, no value may lie near one: which side it fell on would
then depend on rounding. Values sit on edges only where the edges are given and exact in binary.
"""

import numpy as np

from iris_solutions.arrays import Integers, Names, Vector
from iris_solutions.bucketing import get_buckets
from iriskit.checks.cases import Case, case

_CLEARANCE = 1e-6  # of a bucket's width


def labels(names: str) -> Names:
    return np.array(names.split())


def tallies(**counts: list[int]) -> dict[str, Integers]:
    return {name: np.array(heights) for name, heights in counts.items()}


def off_edges(values: Vector, *rest: object, n: int) -> Case:
    """The case `(values, *rest, n)`, once it is seen that no rounding can move a value."""
    edges, _ = get_buckets(values.min(), values.max(), n)
    near = np.abs(values[:, None] - edges).min(axis=1) < _CLEARANCE * (edges[1] - edges[0])
    if near.any():
        raise ValueError(f"{values[near][0]} lies on an edge of {n} buckets: choose another n")
    return case(values, *rest, n)
