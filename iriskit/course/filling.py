"""Fill in a released notebook, as a student would."""

import json
from collections.abc import Mapping

from iriskit.course.assignment import Notebook


def filled(notebook: Notebook, answers: Mapping[str, str]) -> bytes:
    """The released file with `answers`, by grade_id, in place of its stubs."""
    file = json.loads(notebook.released)
    for stored, cell in zip(file["cells"], notebook.cells):
        stored["source"] = answers.get(cell.grade_id, stored["source"])
    return json.dumps(file, indent=1).encode()


def model_answers(notebook: Notebook) -> dict[str, str]:
    return {cell.grade_id: cell.model for cell in notebook.cells if cell.is_students}
