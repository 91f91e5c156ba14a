"""Find names that a lesson uses and never defines: grading runs too little of it to meet them."""

import builtins
from collections.abc import Iterator

from iriskit.course.assignment import Notebook
from iriskit.problem import suggestion
from iriskit.rebuild.plan import OPAQUE
from iriskit.rebuild.statements import statements

_IN_JUPYTER = {"display", "get_ipython", "In", "Out", "_", *vars(builtins)}


def undefined_names(where: str, notebook: Notebook) -> Iterator[str]:
    parts = [
        (cell.grade_id or f"number {number}", part)
        for number, cell in enumerate(notebook.cells, 1)
        if cell.kind == "code"
        for part in statements(cell.model if cell.is_students else cell.released)
    ]
    if notebook.runs_whole or any(
        (part.is_import and not part.binds)
        or (part.uses & OPAQUE and "'matplotlib'" not in part.source)
        for _, part in parts
    ):
        return
    defined = {name for _, part in parts for name in part.binds}
    for label, part in parts:
        for name in sorted(part.uses - defined - _IN_JUPYTER):
            hint = suggestion(name, defined)
            fix = hint if hint.endswith("?") else "Import or define it."
            yield f"{where}, cell {label}: `{name}` is never defined, so this would fail. {fix}"
