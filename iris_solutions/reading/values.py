"""Turn the five columns' text into centimetres and names."""

import re

import pandas as pd

from iris_solutions.reading.faults import fault, refuse
from iris_solutions.reading.words import MEASUREMENTS, NUMBER, species_name

_NAME = re.compile(r"[^\W\d][^,;|*<>]*")
_MISSING = ["", "na", "n/a", "#n/a", "<na>", "nan", "null", "none", "?", "-", "–", "—", "."]
_SUMMARIES = ["total", "totals", "grand total", "sum", "mean", "average"]


def read_values(table: pd.DataFrame) -> pd.DataFrame:
    holes = table.map(lambda cell: cell.lower() in _MISSING).astype(bool)
    if (rows := holes.any(axis=1)).any():
        row, *others = table.index[rows]
        more = f" Further rows with holes: {', '.join(map(str, others[:10]))}" if others else ""
        more += "…" if others[10:] else "." if others else ""
        name = holes.loc[row].idxmax()
        raise fault(row, f"{name} is missing. Fill it in, or delete the row.{more}")
    has_points = table[MEASUREMENTS].map(lambda cell: "." in cell).any(axis=None)
    has_commas = table[MEASUREMENTS].map(lambda cell: "," in cell).any(axis=None)
    columns = {name: _centimetres(table[name], has_points and has_commas) for name in MEASUREMENTS}
    return pd.DataFrame({**columns, "species": _species(table["species"])}).reset_index(drop=True)


def _centimetres(cells: pd.Series, mixed_marks: bool) -> pd.Series:
    refuse(~cells.str.fullmatch(NUMBER), f"{cells.name} is {{}}, which is not a number.", cells)
    refuse(
        cells.str.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}") & mixed_marks,
        f"{cells.name} is {{}}, which could be thousands. Use one decimal mark throughout.",
        cells,
    )
    sizes = cells.str.replace(",", ".").astype(float)
    refuse(sizes <= 0, f"{cells.name} is {{}}, which is not a size. Is it missing?", cells)
    return sizes


def _species(cells: pd.Series) -> pd.Series:
    names = cells.map(species_name).astype(str)
    refuse(names.isin(_SUMMARIES), "{} is a summary, not a flower. Delete the row.", cells)
    coded = names.str.fullmatch(r"\d+(\.0)?").all()
    named = names.map(lambda name: bool(_NAME.fullmatch(name)) and name.isprintable()).astype(bool)
    cause = "the species is {}, which is not a name. Look for stray characters or shifted cells."
    refuse(~named & (not coded), cause, cells)
    return names
