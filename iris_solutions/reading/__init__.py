"""Read the Iris table in the forms that people have it, or say which row prevents that.

The file is UTF-8 text. Rows are numbered from its top, as an editor or a spreadsheet shows them.
"""

from os import PathLike
from pathlib import Path

import pandas as pd

from iris_solutions.reading.cells import read_cells
from iris_solutions.reading.faults import UnreadableTable
from iris_solutions.reading.headed import by_name, header_row
from iris_solutions.reading.unheaded import by_position
from iris_solutions.reading.values import read_values

FilePath = str | PathLike[str]


def read_iris(path: FilePath) -> pd.DataFrame:
    """The flowers as `COLUMNS`: centimetres, and lower-case species without "Iris-".

    Species that the file only numbers keep their numbers, as text, since copies number them
    differently.
    """
    text = Path(path).read_text(encoding="utf-8-sig")
    try:
        cells = read_cells(text)
        header = header_row(cells)
        return read_values(by_name(cells, header) if header else by_position(cells))
    except UnreadableTable as fault:
        raise UnreadableTable(f"{path}, {fault}") from None
