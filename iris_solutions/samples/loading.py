"""Small tables of invented flowers, in each form that 01_loading passes around."""

from typing import Any

import numpy as np
import pandas as pd

from iris_solutions.arrays import Matrix, Names
from iris_solutions.reading.words import COLUMNS, MEASUREMENTS
from iris_solutions.samples import IRIS, SPECIES, scattered
from iriskit.checks.cases import Case, File, case

# Names that `strip("Iris-")` eats into, and one too long for a fixed-width string.
GARDEN = ("sibirica", "reticulata", "pseudacorus", "setosa", "cristata")


def invented(seed: int, count: int, species: tuple[str, ...] = SPECIES) -> pd.DataFrame:
    """Flowers in no order, with every one of `species` among them if there is room."""
    sizes = scattered(seed, count, 4, low=0.1, high=1.9) + [5, 2, 3, 0]
    names = np.random.RandomState(seed).permutation(np.resize(species, count))
    return pd.DataFrame(sizes.round(2), columns=MEASUREMENTS).assign(species=names.tolist())


def as_rows(frame: pd.DataFrame) -> list[list[Any]]:
    return frame.to_numpy().tolist()


def as_arrays(frame: pd.DataFrame) -> tuple[Matrix, Names]:
    return frame[MEASUREMENTS].to_numpy(), np.array(frame["species"].tolist())


def as_file(name: str, rows: list[list[Any]], ending: str = "\n") -> Case:
    lines = [",".join([*map(str, sizes), f"Iris-{species}"]) for *sizes, species in rows]
    return case(File(name, "\n".join([",".join(COLUMNS), *lines]) + ending))


def example_files() -> list[Case]:
    first, second = [5.1, 3.5, 1.4, 0.2, "setosa"], [6.3, 3.3, 6.0, 2.5, "virginica"]
    return [
        as_file("two.csv", [first, second]),
        as_file("blank_last_line.csv", [second, [7.0, 3.2, 4.7, 1.4, "versicolor"], first], "\n\n"),
        as_file("one.csv", [[6.1, 2.9, 4.4, 1.3, "sibirica"]], ""),
    ]


def ordinary_files() -> list[Case]:
    return [
        as_file("garden.csv", as_rows(invented(1, 5, GARDEN))),
        case(File("iris.csv", IRIS.read_text(encoding="utf-8").rstrip() + "\n")),
        as_file("meadow.csv", as_rows(invented(2, 153, GARDEN))),
    ]


def awkward_files() -> list[Case]:
    return [
        as_file("single.csv", [[5.125, 3, 1.4567891, 0.25, "spuria"]]),
        as_file("blank_last_line.csv", as_rows(invented(3, 4, GARDEN)), "\n\n"),
        as_file("no_last_newline.csv", as_rows(invented(4, 3)), ""),
        as_file("twins.csv", as_rows(invented(5, 2)) * 2),
    ]
