"""Reference for 01_loading: from a file to lists, arrays, a table and pictures."""

from typing import Any

import numpy as np
import pandas as pd

from iris_solutions.arrays import Matrix, Names
from iris_solutions.colours import palette
from iris_solutions.reading import FilePath, read_iris
from iris_solutions.reading.words import MEASUREMENTS

__all__ = [
    "cleanup",
    "group_measurements",
    "load_arrays",
    "load_frame",
    "load_rows",
    "plot_pairs",
    "plot_species_scatter",
    "select_species",
]

Rows = list[list[Any]]
Groups = dict[str, dict[str, dict[str, list[float]]]]


def cleanup(entry: str) -> float | str:
    """A float if the text is a number; else the text, stripped and without "Iris-"."""
    try:
        return float(entry)
    except ValueError:
        return entry.strip().removeprefix("Iris-")


def load_rows(path: FilePath) -> Rows:
    """Each flower as [sepal_length, sepal_width, petal_length, petal_width, species]."""
    return read_iris(path).to_numpy().tolist()


def group_measurements(rows: Rows) -> Groups:
    """The measurements as result[species][leaf][direction], in row order."""
    groups: Groups = {}
    for *sizes, species in rows:
        leaves = groups.setdefault(species, {"sepal": {}, "petal": {}})
        for name, size in zip(MEASUREMENTS, sizes):
            leaf, direction = name.split("_")
            leaves[leaf].setdefault(direction, []).append(size)
    return groups


def load_arrays(path: FilePath) -> tuple[Matrix, Names]:
    """The n × 4 measurements, and the n species."""
    frame = read_iris(path)
    return frame[MEASUREMENTS].to_numpy(copy=True), np.array(frame["species"].tolist(), dtype=str)


def load_frame(path: FilePath) -> pd.DataFrame:
    """The four measurements and the species, as named columns."""
    return read_iris(path)


def select_species(measurements: Matrix, species: Names, name: str) -> Matrix:
    """The rows of the flowers whose species is `name`."""
    return measurements[species == name]


def plot_species_scatter(frame: pd.DataFrame, x: str, y: str) -> None:
    """Column `y` against column `x`, with a colour and a legend entry for each species."""
    import matplotlib.pyplot as plt

    _, axes = plt.subplots()
    for name, colour in palette(frame["species"]).items():
        flowers = frame[frame["species"] == name]
        axes.scatter(flowers[x], flowers[y], color=colour, label=name)
    axes.set(xlabel=f"{x} (cm)", ylabel=f"{y} (cm)")
    axes.legend()


def plot_pairs(frame: pd.DataFrame) -> None:
    """Every measurement against every other, coloured by species."""
    import seaborn as sns

    sns.pairplot(frame, hue="species", vars=MEASUREMENTS, palette=palette(frame["species"]))
