"""Write a graded submission under `autograded/`, for the formgrader and for later commands."""

import json
import re
from pathlib import Path
from typing import Any

from iriskit import storage
from iriskit.judge.notebooks import MarkedNotebook
from iriskit.judge.submissions import Graded, Paper
from iriskit.rebuild.layout import Placed
from iriskit.result import PICTURES_FILE, RESULT_FILE, Verdict
from iriskit.sandbox.messages import Ran, safe_picture
from iriskit.standing import points

_IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".svg")
# The formgrader renders markdown unsanitised. A space defuses each tag, link and TeX command
# that could run or fetch something, and leaves text and mathematics as they read.
_LIVE = re.compile(
    r"<(?=[A-Za-z/!?])|\](?=[(:])|\\(?=href|url|style|class|cssId|require|unicode|mmlToken|bbox|begin\{html)"
    r"|(?:```|~~~)(?=\s*mermaid)"
)


def write_autograded(folder: Path, paper: Paper, graded: Graded) -> None:
    """The result goes last: until it is there, this submission counts as not graded."""
    for notebook in paper.assignment.notebooks if not graded.notebooks else ():
        (folder / f"{notebook.name}.ipynb").unlink(missing_ok=True)
    for marked in graded.notebooks:
        storage.write(folder / f"{marked.result.name}.ipynb", json.dumps(_notebook(marked)))
    for name in paper.assignment.shipped if graded.notebooks else ():
        if name.lower().endswith(_IMAGES):
            storage.write(folder / name, paper.files[name])
    pictures = {marked.result.name: marked.pictures for marked in graded.notebooks}
    storage.write(folder / PICTURES_FILE, json.dumps(pictures))
    storage.write(folder / RESULT_FILE, storage.to_json(graded.result))


def _notebook(marked: MarkedNotebook) -> dict[str, Any]:
    verdicts = {verdict.cell: verdict for verdict in marked.result.verdicts}
    cells = []
    for index, placed in enumerate(marked.rebuilt.cells):
        cell = _cell(index, placed)
        if placed.kind == "code":
            outputs = [output for ran in marked.outputs.get(index, []) for output in _outputs(ran)]
            if placed.slot and placed.slot.role == "test":
                test = placed.slot.grade_id
                outputs += _picture(marked.pictures.get(test, "")) + [_summary(verdicts[test])]
            cell |= {"execution_count": None, "outputs": outputs}
        cells.append(cell)
    metadata = marked.rebuilt.notebook.metadata | {"language_info": {"name": "python"}}
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


def _cell(index: int, placed: Placed) -> dict[str, Any]:
    cell: dict[str, Any] = {
        "cell_type": placed.kind,
        "id": f"cell-{index}",
        "metadata": placed.slot.metadata if placed.slot else {},
        "source": storage.as_bytes(placed.source).decode(),
    }
    if placed.is_work and placed.kind != "code":
        pictures = _pasted_pictures(placed)
        links = "".join(f"\n\n![pasted picture](attachment:{name})" for name in pictures)
        cell |= {
            "source": _LIVE.sub("\\g<0>\u200a", cell["source"]) + links,
            "attachments": pictures,
        }
    elif placed.attachments and placed.kind != "code":
        cell["attachments"] = placed.attachments
    return cell


def _pasted_pictures(placed: Placed) -> dict[str, dict[str, str]]:
    bundles = [bundle for bundle in placed.attachments.values() if isinstance(bundle, dict)]
    found = [(kind, bundle.get(kind)) for bundle in bundles for kind in ("image/png", "image/jpeg")]
    return {
        f"picture{number}": {kind: data}
        for number, (kind, data) in enumerate(found)
        if isinstance(data, str) and re.fullmatch(r"[A-Za-z0-9+/=\n]+", data)
    }


def _outputs(ran: Ran) -> list[dict[str, Any]]:
    outputs = []
    for output in ran.outputs:
        text = output.content + "\n" * (output.kind == "value")
        outputs += _picture(output.content) if output.kind == "picture" else [_stream(text)]
    return outputs + ([_error([ran.error.line, str(ran.error)])] if ran.error else [])


def _summary(verdict: Verdict) -> dict[str, Any]:
    lines = [f"{points(verdict.points or 0)} of {points(verdict.maximum)} points"]
    lines += [f"{'✓' if passed else '✗'} {text}" for text, passed in verdict.checks]
    if found := verdict.explanation:
        return _error([*lines, found.tried, *found.faults, str(found.error or ""), found.hint])
    return _stream("\n".join(lines))


def _stream(text: str) -> dict[str, Any]:
    return {"output_type": "stream", "name": "stdout", "text": storage.as_bytes(text).decode()}


def _error(lines: list[str]) -> dict[str, Any]:
    lines = [storage.as_bytes(line).decode() for line in lines if line]
    return {"output_type": "error", "ename": "Error", "evalue": "", "traceback": lines}


def _picture(png: str) -> list[dict[str, Any]]:
    data = {"image/png": png, "text/plain": "<figure>"}
    return [{"output_type": "display_data", "metadata": {}, "data": data}] * bool(safe_picture(png))
