"""Cut the file into cells, and tell the table from the remarks around it."""

import io
import re

import pandas as pd

from iris_solutions.reading.faults import fault, refuse
from iris_solutions.reading.words import is_number, is_species, measurement

# In order of preference: whatever tabs separate, blanks do too.
_SEPARATORS = {"\t": r"\t", ";": ";", "|": r"\|", ",": ",", r"\s+": r"\s+"}


def read_cells(text: str) -> pd.DataFrame:
    """The rows that hold anything, as stripped text, indexed by row number."""
    lines = text.split("\n")
    separator = max(_SEPARATORS, key=lambda s: sum(_is_split(line, s) for line in lines))
    width = max(len(re.split(_SEPARATORS[separator], line)) for line in lines)
    # A quote left open would swallow the flowers up to the next one.
    for row, line in enumerate(lines, 1):
        if line.count('"') % 2:
            raise fault(row, "a quotation mark is not closed. Close it on this row, or remove it.")
    cells = pd.read_csv(
        io.StringIO(text),
        sep=separator,
        names=range(width),
        dtype=str,
        na_filter=False,
        skip_blank_lines=False,
        skipinitialspace=True,
    ).map(str.strip)
    cells.index += 1
    filled = cells != ""
    if not filled.any(axis=None):
        raise fault(1, "the file is empty.")
    # Left in one piece, such a row would pass for a remark.
    lone = cells[filled.sum(axis=1) == 1].sum(axis=1)
    unsplit = lone.map(lambda cell: cell[0] != "#" and any(_is_split(cell, s) for s in _SEPARATORS))
    refuse(unsplit, "the cells are not separated as on the other rows. Use one separator.")
    return cells.loc[filled.any(axis=1), filled.any()]


def _is_split(line: str, separator: str) -> bool:
    """Whether the separator makes a flower or a header of this line."""
    parts = [part.strip().strip('"') for part in re.split(_SEPARATORS[separator], line)]
    return sum(is_number(part) or bool(measurement(part)) for part in parts) >= 3


def without_notes(body: pd.DataFrame) -> pd.DataFrame:
    """Drop comments, and rows that hold only a remark, such as a title or a source."""
    if body.empty:
        return body
    first = body.iloc[:, 0]
    alone = (body.iloc[:, 1:] == "").all(axis=1)
    # A lone number or species is what is left of a flower, and so a hole.
    remnant = first.map(is_number) | first.map(is_species) | first.isin(first[~alone])
    comment = first.str.match(r"#(?!\d|[A-Z/0]+[!?A]$)")  # but not "#7", "#N/A" or "#REF!"
    return body[~(alone & ~remnant | comment)]


def are_ids(column: pd.Series) -> bool:
    return len(column) > 1 and column.is_unique and column.str.fullmatch(r"\d+").all()
