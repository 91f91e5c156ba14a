"""Inputs for hidden tests: what all assignments share, and a module of cases for each."""

from pathlib import Path

import numpy as np
import pandas as pd

from iris_solutions.arrays import Vector

IRIS = Path(__file__).parent.parent / "data" / "iris.csv"
SPECIES = ("setosa", "versicolor", "virginica")


def vector(*values: float) -> Vector:
    return np.array(values, dtype=float)


def flowers(species: str = "") -> pd.DataFrame:
    """The Iris table, or one species' rows of it."""
    frame = pd.read_csv(IRIS)
    frame["species"] = frame["species"].str.removeprefix("Iris-")
    return frame[frame["species"] == species].reset_index(drop=True) if species else frame


def column(name: str, species: str = "") -> Vector:
    return flowers(species)[name].to_numpy(dtype=float, copy=True)


def scattered(seed: int, *shape: int, low: float = -5.0, high: float = 5.0) -> Vector:
    """Unsorted values with two decimals, which read well in feedback. The same on any NumPy."""
    return np.random.RandomState(seed).uniform(low, high, shape).round(2)
