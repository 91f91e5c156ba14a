"""Look for an assignment's secrets in what would reach students."""

import re
from collections.abc import Iterator

from iriskit.course.assignment import Cell, Notebook
from iriskit.rebuild.reading import squeezed
from iriskit.release.markers import Markers

_IDIOM = re.compile(
    r"\s*(#|import |from \S+ import "
    r"|(plt|ax|fig)\.(show|legend|figure|subplots|\w*label|\w*title)\()"
)
_FEWEST_TOKENS = 8  # fewer, as in `return x + y`, turn up by chance
_ENOUGH = 0.8


def leaks(where: str, notebook: Notebook, shipped: dict[str, str], markers: Markers) -> list[str]:
    """`shipped` maps the name of each cell and file that students get to its text."""
    flat = {place: squeezed(text) for place, text in shipped.items()}
    return [
        f"{where}, cell {cell.grade_id}: its {what} is also in {place}, which students get. "
        "Take it out of there."
        for cell in notebook.cells
        for what, region in _secrets(cell, markers)
        for place in _holders(region, cell, flat)
    ]


def _secrets(cell: Cell, markers: Markers) -> Iterator[tuple[str, str]]:
    for pair in markers:
        yield from ((pair.what, region) for region in pair.regions(cell.model))
    if cell.is_students and not markers.solution.regions(cell.model):
        yield "solution", cell.model.partition(markers.scheme.begin)[0]


def _holders(region: str, cell: Cell, shipped: dict[str, str]) -> list[str]:
    lines = [
        line for line in region.splitlines() if not (cell.kind == "code" and _IDIOM.match(line))
    ]
    lines = [line.partition("  #")[0] for line in lines]
    weights = {squeezed(line): len(re.findall(r"\w+|[^\w\s]", line)) for line in lines}
    total = sum(weights.values())
    return [
        place
        for place, text in shipped.items()
        if total >= _FEWEST_TOKENS
        and sum(weight for line, weight in weights.items() if line in text) >= _ENOUGH * total
    ]
