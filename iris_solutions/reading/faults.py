"""Refuse a table, naming the row."""

import pandas as pd


class UnreadableTable(ValueError):
    """The file has a hole, or could be read in more than one way."""


def fault(row: int, cause: str) -> UnreadableTable:
    return UnreadableTable(f"row {row}: {cause}")


def refuse(bad: pd.Series, cause: str, cells: pd.Series | None = None) -> None:
    """Stop at the first bad row, with its cell in place of `{}` in the cause."""
    if bad.any():
        row = bad.idxmax()
        raise fault(row, cause if cells is None else cause.format(repr(cells[row])))
