"""Find the five columns by the names in the header."""

import re

import pandas as pd

from iris_solutions.reading.cells import are_ids, without_notes
from iris_solutions.reading.faults import fault, refuse
from iris_solutions.reading.words import (
    COLUMNS,
    MEASUREMENTS,
    is_number,
    is_species,
    letters,
    measurement,
    species_name,
)

_SPECIES = re.compile(r"(iris|flower)?(species|variety|class|type|label|target|name|)(names?)?")


def header_row(cells: pd.DataFrame) -> int | None:
    """The first of the rows that name the most measurements."""
    named = (cells.map(measurement) != "").sum(axis=1)
    return named.idxmax() if named.max() >= 2 else None


def by_name(cells: pd.DataFrame, row: int) -> pd.DataFrame:
    header, above, body = cells.loc[row], cells.loc[: row - 1], cells.loc[row + 1 :]
    refuse(above.map(is_number).sum(axis=1) >= 3, f"a flower comes before the header, row {row}.")
    if header.map(is_number).sum() >= 3:
        raise fault(row, "a flower shares the header's row. Start a new row after the header.")
    body = without_notes(body[(body != header).any(axis=1)])
    if len(body) and all(letters(cell) in ("", "cm") for cell in body.iloc[0]):
        body = body.iloc[1:]  # units, or a rule under the header
    # R's write.table gives its row names no cell in the header.
    if header.iloc[-1] == "" and are_ids(body.iloc[:, 0]) and (body.iloc[:, -1] != "").all():
        header = header.shift(fill_value="") if measurement(header.iloc[0]) else header
    beyond = body.loc[:, header[header != ""].index[-1] + 1 :]
    refuse(
        (beyond != "").any(axis=1),
        "there are more cells than the header has names. Name the further column; or, if commas "
        "both separate cells and mark decimals, use decimal points.",
    )
    places = []
    for name in MEASUREMENTS:
        found = header.index[header.map(measurement) == name]
        if len(found) != 1:
            count = "more than one column" if len(found) else "no column"
            names = ", ".join(filter(None, header))
            raise fault(row, f"{count} is {name} in centimetres. The header has: {names}.")
        places.append(found[0])
    places.append(_species_column(header, body))
    _refuse_spills(body, places)
    return body[places].set_axis(COLUMNS, axis=1)


def _refuse_spills(body: pd.DataFrame, places: list[int]) -> None:
    """A decimal comma taken for a separator can push the last measurement into a notes column."""
    *measurements, species = places
    after = body.loc[:, max(measurements) + 1 :]
    if species < max(measurements) and not after.empty:
        spilt = after.iloc[:, 0].map(is_number)
        split = body[measurements].map(str.isdigit).any(axis=1)
        cause = "a number follows the measurements, unlike on most rows. Is there a stray comma?"
        refuse(spilt & split & (spilt.mean() <= 0.5), cause)


def _species_column(header: pd.Series, body: pd.DataFrame) -> int:
    """The column that holds species' names, else the one whose heading says that it does."""
    headings = header.map(letters)
    headed = [i for i, name in headings.items() if name and _SPECIES.fullmatch(name)]
    holding = [i for i in body if body[i].map(is_species).any()]
    exact = list(header.index[headings == "species"])
    found = [i for i in exact if i in holding] or holding or exact or headed
    if not found:
        raise fault(header.name, 'no column holds the species. Head one "species".')
    if any(not body[i].map(species_name).equals(body[found[0]].map(species_name)) for i in found):
        names = " and ".join(map(repr, header[found]))
        raise fault(header.name, f'{names} could each be the species. Head only one "species".')
    return found[0]
