"""A table in a text file, held so that one cell can change and every other byte stay."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from iriskit.problem import Problem

_HEADER_WITHIN = 20


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]
    text: str  # as in the file, with its line ending

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    path: Path
    encoding: str
    separator: str
    above: list[Row]
    header: Row
    rows: list[Row]

    @cached_property
    def _headings(self) -> list[str]:
        return [simplified(cell) for cell in self.header.cells]

    def column(self, *names: str) -> int | None:
        """The column with the first of these simplified headings that the sheet has."""
        return next((self._headings.index(name) for name in names if name in self._headings), None)

    def where(self, row: Row) -> str:
        return f"{self.path}, line {row.line}"

    def filled(self, column: int, values: Mapping[int, str]) -> bytes:
        """The file, with new values in one column. `values` is keyed by line."""
        texts = (
            self._with(row, column, values[row.line]) if row.line in values else row.text
            for row in [*self.above, self.header, *self.rows]
        )
        return "".join(texts).encode(self.encoding)

    def _with(self, row: Row, column: int, value: str) -> str:
        body = row.text.rstrip("\r\n")
        cell = rf'( *"(?:[^"]|"")*"[^{self.separator}]*|[^{self.separator}]*){self.separator}'
        cells = re.findall(cell, body + self.separator)
        cells += [""] * (len(self.header.cells) - len(cells))
        is_quoted = all(text.startswith('"') for text in cells if text) or '"' in cells[column]
        cells[column] = f'"{value}"' if is_quoted else value
        return self.separator.join(cells) + row.text[len(body) :]


def simplified(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading.casefold())


def read_sheet(path: Path, is_known: Callable[[Sheet], object]) -> Sheet | None:
    """The reading, by separator and header row, that `is_known` accepts."""
    text, encoding = _text(path)
    lines = io.StringIO(text, newline="").readlines()
    for top in range(min(_HEADER_WITHIN, len(lines))):
        above = [Row(0, [], "".join(lines[:top]))]
        for separator in sorted(",;\t|", key=lines[top].count, reverse=True):
            if separator == "," or separator in lines[top]:
                header, *rows = _rows(path, lines, top, separator)
                sheet = Sheet(path, encoding, separator, above, header, rows)
                if is_known(sheet):
                    return sheet
    return None


def _text(path: Path) -> tuple[str, str]:
    content = path.read_bytes()
    encoding = json.detect_encoding(content)  # Blackboard's .xls is UTF-16 text
    try:
        return content.decode(encoding), encoding
    except UnicodeError:
        raise Problem(
            f"{path} is not Unicode text. Give the file as the platform wrote it, "
            'or save it from your spreadsheet as "CSV UTF-8".'
        ) from None


def _rows(path: Path, lines: list[str], start: int, separator: str) -> Iterator[Row]:
    reader, top = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True), start
    try:
        for cells in reader:
            end = top + reader.line_num
            yield Row(start + 1, [cell.strip() for cell in cells], "".join(lines[start:end]))
            start = end
    except csv.Error as error:
        raise Problem(f"{path}, line {start + 1}: {error}. Download the file again.") from None
