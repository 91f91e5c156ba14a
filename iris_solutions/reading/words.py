"""What the text of one cell can be: a number, a measurement's name or a species."""

import re

MEASUREMENTS = ["sepal_length", "sepal_width", "petal_length", "petal_width"]
COLUMNS = [*MEASUREMENTS, "species"]
NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d{1,2})?", re.ASCII)
_MEASUREMENT = re.compile(r"(s|sep|sepal|p|pet|petal)(l|len|length|w|wid|width)(?:(?:in)?cm)?")


def is_number(cell: str) -> bool:
    return bool(NUMBER.fullmatch(cell))


def letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def measurement(name: str) -> str:
    """The measurement that a column's name spells, or ""."""
    match = _MEASUREMENT.fullmatch(letters(name))
    if not match:
        return ""
    leaf = "sepal" if match[1][0] == "s" else "petal"
    return f"{leaf}_{'length' if match[2][0] == 'l' else 'width'}"


def is_species(cell: str) -> bool:
    return species_name(cell) in ("setosa", "versicolor", "virginica")


def species_name(cell: str) -> str:
    return re.sub(r"^(iris[-_\s]+|i\.\s*)", "", cell.strip("'").lower())
