"""A submitted notebook's cells. Outputs, tags and points in the file are never read."""

import json
from dataclasses import dataclass, field
from typing import Any

from iriskit.rebuild.files import Unreadable

MOST_CELLS = 5_000
MOST_CODE = 2_000_000
MOST_LINES = 20_000


@dataclass(frozen=True)
class SubmittedCell:
    position: int
    kind: str
    source: str
    grade_id: str = ""
    id: str = ""
    attachments: dict[str, Any] = field(default_factory=dict)


def looks_like_notebook(name: str, content: bytes) -> bool:
    opens_an_object = b"{" in content[:16]
    return name.lower().endswith(".ipynb") or (opens_an_object and b'"cell_type"' in content)


def read_cells(name: str, content: bytes) -> list[SubmittedCell]:
    try:
        cells = json.loads(content, strict=False)["cells"]
        if len(cells) > MOST_CELLS:
            raise Unreadable(f"{name} has more than {MOST_CELLS:,} cells.")
        found = [_cell(position, cell) for position, cell in enumerate(cells)]
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise Unreadable(f"{name} {what_it_is(content)}.") from None
    code = "\n".join(cell.source for cell in found if cell.kind == "code")
    if len(code) > MOST_CODE or code.count("\n") + code.count(";") > MOST_LINES:
        raise Unreadable(
            f"{name} has over {MOST_LINES:,} lines or {MOST_CODE:,} characters of code."
        )
    return found


def what_it_is(content: bytes) -> str:
    """Why a file is no notebook, as the rest of a sentence."""
    start = content[:200].strip().lower()
    if not start:
        return "is empty"
    if start.startswith(b"%pdf"):
        return "is a PDF, not a notebook"
    if start.startswith(b"pk"):
        return "is a zip archive or an office document, not a notebook"
    if b"<html" in start or b"<!doctype" in start:
        return "is a web page, not a notebook"
    return "is truncated or damaged" if b"{" in start[:16] else "is not a notebook"


def _cell(position: int, cell: dict[str, Any]) -> SubmittedCell:
    metadata = _mapping(cell.get("metadata"))
    return SubmittedCell(
        position,
        "code" if cell.get("cell_type") == "code" else "markdown",
        "".join(cell.get("source") or "").replace("\r\n", "\n").replace("\r", "\n"),
        str(_mapping(metadata.get("nbgrader")).get("grade_id", "")),
        str(cell.get("id") or metadata.get("id") or ""),
        _mapping(cell.get("attachments")),
    )


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def squeezed(text: str) -> str:
    """Text without its white space, which editors change freely."""
    return "".join(text.split())
