"""Find the five columns of a table that does not name them."""

import re

import pandas as pd

from iris_solutions.reading.cells import are_ids, without_notes
from iris_solutions.reading.faults import fault, refuse
from iris_solutions.reading.values import read_values
from iris_solutions.reading.words import COLUMNS, MEASUREMENTS, is_number, is_species

_PLACEHOLDER = re.compile(r"(feature|attribute|att|column|col|var|v|x|f|)[ _.]?(\d+)", re.I)
_ADD_HEADER = f"Name the columns in a header row, as {', '.join(COLUMNS)}."


def by_position(cells: pd.DataFrame) -> pd.DataFrame:
    """A table whose columns have no telling names is in the usual order, or is refused."""
    body = without_notes(cells)
    if body.empty:
        raise fault(cells.index[0], "there is no table of flowers here or below.")
    top = [cell for cell in body.iloc[0] if cell]
    if top[1:2] == ["4"] and top[0].isdigit() and not any(map(is_number, top[2:])) and top[3:]:
        return _from_scikit_learn(body.iloc[1:], body.index[0], int(top[0]), top[2:])
    if _are_placeholders(top) and len(body) > 1:
        body = body.iloc[1:]
    elif not any(map(is_number, top)):
        raise fault(body.index[0], f"{', '.join(top)} names no measurements. {_ADD_HEADER}")
    return _in_usual_order(body)


def _are_placeholders(names: list[str]) -> bool:
    """Whether these are names such as V1, V2, V3, V4, which only number the columns."""
    numbers = [int(match[2]) for match in map(_PLACEHOLDER.fullmatch, names) if match]
    if len(names) > len(COLUMNS) + 1:
        return False
    return numbers in ([0, 1, 2, 3], [1, 2, 3, 4], [0, 1, 2, 3, 4], [1, 2, 3, 4, 5])


def _from_scikit_learn(body: pd.DataFrame, row: int, count: int, names: list[str]) -> pd.DataFrame:
    """Its first row counts the flowers and measurements, then lists the species by number."""
    if len(body) != count:
        raise fault(row, f"{count} flowers are announced, but {len(body)} follow.")
    body = body.loc[:, (body != "").any()]
    if body.shape[1] != len(COLUMNS):
        raise fault(row, "four measurements and a species should follow on each row.")
    table = body.set_axis(COLUMNS, axis=1)
    species = table["species"].map({str(code): name for code, name in enumerate(names)})
    refuse(species.isna(), f"species {{}} is not one that row {row} lists.", table["species"])
    return table.assign(species=species)


def _in_usual_order(body: pd.DataFrame) -> pd.DataFrame:
    used = (body != "").mean() >= 0.5
    refuse((body.loc[:, ~used] != "").any(axis=1), "there is a cell that most other rows lack.")
    body = body.loc[:, used]
    numeric = body.map(is_number).mean() >= 0.5
    numbers, names = list(body.columns[numeric]), list(body.columns[~numeric])
    if len(numbers) == 5:
        numbers = [i for i in numbers if i not in body.columns[[0, -1]] or not are_ids(body[i])]
    if len(numbers) != 4 or len(names) != 1:
        found = f"{numeric.sum()} columns of numbers and {len(names)} of text"
        raise fault(body.index[0], f"{found} are not four measurements and a name. {_ADD_HEADER}")
    table = body[numbers + names].set_axis(COLUMNS, axis=1)
    if not _shaped_like_irises(read_values(table)):
        raise fault(body.index[0], f"the columns seem not to be in the usual order. {_ADD_HEADER}")
    return table


def _shaped_like_irises(flowers: pd.DataFrame) -> bool:
    """Whether most flowers' measurements rank by size as an iris's do."""
    sepal_length, sepal_width, petal_length, petal_width = (flowers[name] for name in MEASUREMENTS)
    ranked = petal_width.lt(sepal_width) & sepal_width.lt(sepal_length)
    ranked &= petal_width.lt(petal_length) & petal_length.lt(sepal_length)
    # Of the three species, only setosa has petals shorter than its sepals are wide.
    stubby = petal_length.lt(sepal_width) == flowers["species"].eq("setosa")
    return (ranked & (stubby | ~flowers["species"].map(is_species))).mean() > 0.5
