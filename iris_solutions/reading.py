"""Read the Iris table in the forms that people have it, or say which row prevents that.

The file is UTF-8 text. Rows are numbered from its top, as an editor or a spreadsheet shows them.
"""

import io
import re
from os import PathLike
from pathlib import Path

import pandas as pd

MEASUREMENTS = ["sepal_length", "sepal_width", "petal_length", "petal_width"]
COLUMNS = [*MEASUREMENTS, "species"]
FilePath = str | PathLike[str]

# In order of preference: whatever tabs separate, blanks do too.
_SEPARATORS = {"\t": r"\t", ";": ";", "|": r"\|", ",": ",", r"\s+": r"\s+"}
_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d{1,2})?", re.ASCII)
_MEASUREMENT = re.compile(r"(s|sep|sepal|p|pet|petal)(l|len|length|w|wid|width)(?:(?:in)?cm)?")
_SPECIES = re.compile(r"(iris|flower)?(species|variety|class|type|label|target|name|)(names?)?")
_PLACEHOLDER = re.compile(r"(feature|attribute|att|column|col|var|v|x|f|)[ _.]?(\d+)", re.I)
_NAME = re.compile(r"[^\W\d][^,;|*<>]*")
_MISSING = ["", "na", "n/a", "#n/a", "<na>", "nan", "null", "none", "?", "-", "–", "—", "."]
_SUMMARIES = ["total", "totals", "grand total", "sum", "mean", "average"]
_ADD_HEADER = f"Name the columns in a header row, as {', '.join(COLUMNS)}."


class UnreadableTable(ValueError):
    """The file has a hole, or could be read in more than one way."""


def read_iris(path: FilePath) -> pd.DataFrame:
    """The flowers as `COLUMNS`: centimetres, and lower-case species without "Iris-".

    Species that the file only numbers keep their numbers, as text, since copies number them
    differently.
    """
    text = Path(path).read_text(encoding="utf-8-sig")
    try:
        cells = _cells(text)
        header = _header_row(cells)
        return _values(_by_name(cells, header) if header else _by_position(cells))
    except UnreadableTable as fault:
        raise UnreadableTable(f"{path}, {fault}") from None


def _fault(row: int, cause: str) -> UnreadableTable:
    return UnreadableTable(f"row {row}: {cause}")


def _refuse(bad: pd.Series, cause: str, cells: pd.Series | None = None) -> None:
    """Stop at the first bad row, with its cell in place of `{}` in the cause."""
    if bad.any():
        row = bad.idxmax()
        raise _fault(row, cause if cells is None else cause.format(repr(cells[row])))


def _cells(text: str) -> pd.DataFrame:
    """The rows that hold anything, as stripped text, indexed by row number."""
    lines = text.split("\n")
    separator = max(_SEPARATORS, key=lambda s: sum(_is_split(line, s) for line in lines))
    width = max(len(re.split(_SEPARATORS[separator], line)) for line in lines)
    # A quote left open would swallow the flowers up to the next one.
    for row, line in enumerate(lines, 1):
        if line.count('"') % 2:
            raise _fault(row, "a quotation mark is not closed. Close it on this row, or remove it.")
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
        raise _fault(1, "the file is empty.")
    # Left in one piece, such a row would pass for a remark.
    lone = cells[filled.sum(axis=1) == 1].sum(axis=1)
    unsplit = lone.map(lambda cell: cell[0] != "#" and any(_is_split(cell, s) for s in _SEPARATORS))
    _refuse(unsplit, "the cells are not separated as on the other rows. Use one separator.")
    return cells.loc[filled.any(axis=1), filled.any()]


def _is_split(line: str, separator: str) -> bool:
    """Whether the separator makes a flower or a header of this line."""
    parts = [part.strip().strip('"') for part in re.split(_SEPARATORS[separator], line)]
    return sum(_is_number(part) or bool(_measurement(part)) for part in parts) >= 3


def _is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def _measurement(name: str) -> str:
    """The measurement that a column's name spells, or ""."""
    match = _MEASUREMENT.fullmatch(_letters(name))
    if not match:
        return ""
    leaf = "sepal" if match[1][0] == "s" else "petal"
    return f"{leaf}_{'length' if match[2][0] == 'l' else 'width'}"


def _header_row(cells: pd.DataFrame) -> int | None:
    """The first of the rows that name the most measurements."""
    named = (cells.map(_measurement) != "").sum(axis=1)
    return named.idxmax() if named.max() >= 2 else None


def _by_name(cells: pd.DataFrame, row: int) -> pd.DataFrame:
    header, above, body = cells.loc[row], cells.loc[: row - 1], cells.loc[row + 1 :]
    _refuse(above.map(_is_number).sum(axis=1) >= 3, f"a flower comes before the header, row {row}.")
    if header.map(_is_number).sum() >= 3:
        raise _fault(row, "a flower shares the header's row. Start a new row after the header.")
    body = _without_notes(body[(body != header).any(axis=1)])
    if len(body) and all(_letters(cell) in ("", "cm") for cell in body.iloc[0]):
        body = body.iloc[1:]  # units, or a rule under the header
    # R's write.table gives its row names no cell in the header.
    if header.iloc[-1] == "" and _are_ids(body.iloc[:, 0]) and (body.iloc[:, -1] != "").all():
        header = header.shift(fill_value="") if _measurement(header.iloc[0]) else header
    beyond = body.loc[:, header[header != ""].index[-1] + 1 :]
    _refuse(
        (beyond != "").any(axis=1),
        "there are more cells than the header has names. Name the further column; or, if commas "
        "both separate cells and mark decimals, use decimal points.",
    )
    places = []
    for name in MEASUREMENTS:
        found = header.index[header.map(_measurement) == name]
        if len(found) != 1:
            count = "more than one column" if len(found) else "no column"
            names = ", ".join(filter(None, header))
            raise _fault(row, f"{count} is {name} in centimetres. The header has: {names}.")
        places.append(found[0])
    places.append(_species_column(header, body))
    _refuse_spills(body, places)
    return body[places].set_axis(COLUMNS, axis=1)


def _refuse_spills(body: pd.DataFrame, places: list[int]) -> None:
    """A decimal comma taken for a separator can push the last measurement into a notes column."""
    *measurements, species = places
    after = body.loc[:, max(measurements) + 1 :]
    if species < max(measurements) and not after.empty:
        spilt = after.iloc[:, 0].map(_is_number)
        split = body[measurements].map(str.isdigit).any(axis=1)
        cause = "a number follows the measurements, unlike on most rows. Is there a stray comma?"
        _refuse(spilt & split & (spilt.mean() <= 0.5), cause)


def _without_notes(body: pd.DataFrame) -> pd.DataFrame:
    """Drop comments, and rows that hold only a remark, such as a title or a source."""
    if body.empty:
        return body
    first = body.iloc[:, 0]
    alone = (body.iloc[:, 1:] == "").all(axis=1)
    # A lone number or species is what is left of a flower, and so a hole.
    remnant = first.map(_is_number) | first.map(_is_species) | first.isin(first[~alone])
    comment = first.str.match(r"#(?!\d|[A-Z/0]+[!?A]$)")  # but not "#7", "#N/A" or "#REF!"
    return body[~(alone & ~remnant | comment)]


def _is_species(cell: str) -> bool:
    return _species_name(cell) in ("setosa", "versicolor", "virginica")


def _species_name(cell: str) -> str:
    return re.sub(r"^(iris[-_\s]+|i\.\s*)", "", cell.strip("'").lower())


def _are_ids(column: pd.Series) -> bool:
    return len(column) > 1 and column.is_unique and column.str.fullmatch(r"\d+").all()


def _species_column(header: pd.Series, body: pd.DataFrame) -> int:
    """The column that holds species' names, else the one whose heading says that it does."""
    headings = header.map(_letters)
    headed = [i for i, name in headings.items() if name and _SPECIES.fullmatch(name)]
    holding = [i for i in body if body[i].map(_is_species).any()]
    exact = list(header.index[headings == "species"])
    found = [i for i in exact if i in holding] or holding or exact or headed
    if not found:
        raise _fault(header.name, 'no column holds the species. Head one "species".')
    if any(not body[i].map(_species_name).equals(body[found[0]].map(_species_name)) for i in found):
        names = " and ".join(map(repr, header[found]))
        raise _fault(header.name, f'{names} could each be the species. Head only one "species".')
    return found[0]


def _by_position(cells: pd.DataFrame) -> pd.DataFrame:
    """A table whose columns have no telling names is in the usual order, or is refused."""
    body = _without_notes(cells)
    if body.empty:
        raise _fault(cells.index[0], "there is no table of flowers here or below.")
    top = [cell for cell in body.iloc[0] if cell]
    if top[1:2] == ["4"] and top[0].isdigit() and not any(map(_is_number, top[2:])) and top[3:]:
        return _from_scikit_learn(body.iloc[1:], body.index[0], int(top[0]), top[2:])
    if _are_placeholders(top) and len(body) > 1:
        body = body.iloc[1:]
    elif not any(map(_is_number, top)):
        raise _fault(body.index[0], f"{', '.join(top)} names no measurements. {_ADD_HEADER}")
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
        raise _fault(row, f"{count} flowers are announced, but {len(body)} follow.")
    body = body.loc[:, (body != "").any()]
    if body.shape[1] != len(COLUMNS):
        raise _fault(row, "four measurements and a species should follow on each row.")
    table = body.set_axis(COLUMNS, axis=1)
    species = table["species"].map({str(code): name for code, name in enumerate(names)})
    _refuse(species.isna(), f"species {{}} is not one that row {row} lists.", table["species"])
    return table.assign(species=species)


def _in_usual_order(body: pd.DataFrame) -> pd.DataFrame:
    used = (body != "").mean() >= 0.5
    _refuse((body.loc[:, ~used] != "").any(axis=1), "there is a cell that most other rows lack.")
    body = body.loc[:, used]
    numeric = body.map(_is_number).mean() >= 0.5
    numbers, names = list(body.columns[numeric]), list(body.columns[~numeric])
    if len(numbers) == 5:
        numbers = [i for i in numbers if i not in body.columns[[0, -1]] or not _are_ids(body[i])]
    if len(numbers) != 4 or len(names) != 1:
        found = f"{numeric.sum()} columns of numbers and {len(names)} of text"
        raise _fault(body.index[0], f"{found} are not four measurements and a name. {_ADD_HEADER}")
    table = body[numbers + names].set_axis(COLUMNS, axis=1)
    if not _shaped_like_irises(_values(table)):
        raise _fault(body.index[0], f"the columns seem not to be in the usual order. {_ADD_HEADER}")
    return table


def _shaped_like_irises(flowers: pd.DataFrame) -> bool:
    """Whether most flowers' measurements rank by size as an iris's do."""
    sepal_length, sepal_width, petal_length, petal_width = (flowers[name] for name in MEASUREMENTS)
    ranked = petal_width.lt(sepal_width) & sepal_width.lt(sepal_length)
    ranked &= petal_width.lt(petal_length) & petal_length.lt(sepal_length)
    # Of the three species, only setosa has petals shorter than its sepals are wide.
    stubby = petal_length.lt(sepal_width) == flowers["species"].eq("setosa")
    return (ranked & (stubby | ~flowers["species"].map(_is_species))).mean() > 0.5


def _values(table: pd.DataFrame) -> pd.DataFrame:
    holes = table.map(lambda cell: cell.lower() in _MISSING).astype(bool)
    if (rows := holes.any(axis=1)).any():
        row, *others = table.index[rows]
        more = f" Further rows with holes: {', '.join(map(str, others[:10]))}" if others else ""
        more += "…" if others[10:] else "." if others else ""
        name = holes.loc[row].idxmax()
        raise _fault(row, f"{name} is missing. Fill it in, or delete the row.{more}")
    has_points = table[MEASUREMENTS].map(lambda cell: "." in cell).any(axis=None)
    has_commas = table[MEASUREMENTS].map(lambda cell: "," in cell).any(axis=None)
    columns = {name: _centimetres(table[name], has_points and has_commas) for name in MEASUREMENTS}
    return pd.DataFrame({**columns, "species": _species(table["species"])}).reset_index(drop=True)


def _centimetres(cells: pd.Series, mixed_marks: bool) -> pd.Series:
    _refuse(~cells.str.fullmatch(_NUMBER), f"{cells.name} is {{}}, which is not a number.", cells)
    _refuse(
        cells.str.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}") & mixed_marks,
        f"{cells.name} is {{}}, which could be thousands. Use one decimal mark throughout.",
        cells,
    )
    sizes = cells.str.replace(",", ".").astype(float)
    _refuse(sizes <= 0, f"{cells.name} is {{}}, which is not a size. Is it missing?", cells)
    return sizes


def _species(cells: pd.Series) -> pd.Series:
    names = cells.map(_species_name).astype(str)
    _refuse(names.isin(_SUMMARIES), "{} is a summary, not a flower. Delete the row.", cells)
    coded = names.str.fullmatch(r"\d+(\.0)?").all()
    named = names.map(lambda name: bool(_NAME.fullmatch(name)) and name.isprintable()).astype(bool)
    cause = "the species is {}, which is not a name. Look for stray characters or shifted cells."
    _refuse(~named & (not coded), cause, cells)
    return names
