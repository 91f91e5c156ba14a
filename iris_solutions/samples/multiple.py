"""Tables of features, with a target for each row."""

import numpy as np

from iris_solutions.arrays import Integers, Matrix, Vector
from iris_solutions.samples import flowers, scattered


def matrix(*rows: list[float]) -> Matrix:
    return np.array(rows, dtype=float)


def row_numbers(*batches: list[int]) -> list[Integers]:
    return [np.array(batch, dtype=int) for batch in batches]


def petal_widths(every: int) -> tuple[Matrix, Vector]:
    """(X, y) for a few flowers of each species: three measurements, and the petal's width."""
    table = flowers().iloc[::every, :4].to_numpy(dtype=float)
    return table[:, :3], table[:, 3]


def table(seed: int, n: int, k: int) -> tuple[Matrix, Vector]:
    """(X, y) of both signs. The range is lopsided, so that no column comes ready centred."""
    return scattered(seed, n, k, low=-2, high=3), scattered(seed + 1000, n, low=-3, high=6)


def weights(seed: int, k: int) -> Vector:
    return scattered(seed + 2000, k, low=-1.5, high=1.5)
