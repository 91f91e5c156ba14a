"""Write a graded submission under `autograded/`, for the formgrader and for later commands."""

import json
import re
from html import escape
from pathlib import Path

from iriskit import storage
from iriskit.course.assignment import Cell
from iriskit.grading.markup import PICTURE, Json, Render, formatted, verbatim, with_pictures
from iriskit.judging.notebooks import MarkedNotebook
from iriskit.judging.result import PICTURES_FILE, RESULT_FILE, NotebookResult, Verdict, points
from iriskit.judging.submissions import Graded, Paper
from iriskit.rebuild.layout import Placed
from iriskit.sandbox.messages import Ran, safe_picture

_IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".svg")
_NOTE = "alert alert-info"  # the formgrader's style for words to the marker
_NOT_RUN = "▸ Given code, not run in grading: no answer depends on it"
_MARKER = re.compile(r"^.*\b(BEGIN|END) (SOLUTION|MARK SCHEME)\b.*$", re.MULTILINE)
_MOST_MARKDOWN = 50_000  # parsing is slow on some texts, and happens outside the sandbox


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


def _notebook(marked: MarkedNotebook) -> Json:
    cells = [_html(_overview(marked.result), _NOTE)]
    texts = [one.source for one in marked.rebuilt.cells if one.is_work and one.kind != "code"]
    is_short = sum(len(PICTURE.sub("", text)) for text in texts) <= _MOST_MARKDOWN
    for index, placed in enumerate(marked.rebuilt.cells):
        if placed.kind == "code":
            cells.append(_code(marked, index))
        else:
            cells.append(_text(placed, formatted if is_short else verbatim))
        if placed.slot and placed.slot.role == "manual":
            cells.append(_html(_guide(placed.slot), _NOTE))
    return {
        "cells": [cell | {"id": f"cell-{index}"} for index, cell in enumerate(cells)],
        "metadata": marked.rebuilt.notebook.metadata | {"language_info": {"name": "python"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def _overview(result: NotebookResult) -> str:
    tests = [verdict for verdict in result.verdicts if verdict.is_test]
    earned, maximum = sum(v.points or 0 for v in tests), sum(v.maximum for v in tests)
    cells = [escape(verdict.cell) for verdict in result.verdicts if verdict.points is None]
    links = ", ".join(f'<a href="#{cell}">{cell}</a>' for cell in cells) or "nothing"
    repairs = formatted("\n".join(f"- {repair}" for repair in result.repairs))
    marks = f"{points(earned)} of {points(maximum)} points on the tests."
    return f"<p><b>{marks}</b> To mark by hand: {links}.</p>{repairs}"


def _guide(slot: Cell) -> str:
    render = verbatim if slot.kind == "code" else formatted
    model = with_pictures(_MARKER.sub("", slot.model), slot.attachments, render)
    return f"<p><b>Model answer and marking guide</b> (not shown to students)</p>{model}"


def _code(marked: MarkedNotebook, index: int) -> Json:
    placed = marked.rebuilt.cells[index]
    slot, ran = placed.slot, marked.outputs.get(index, [])
    if slot and slot.role == "given" and not (ran or marked.rebuilt.notebook.runs_whole):
        folded = f"<details><summary>{_NOT_RUN}</summary>{verbatim(placed.source)}</details>"
        return _html(folded, "text-muted")
    outputs = [output for one in ran for output in _outputs(one)]
    if slot and slot.role == "test":
        verdict = next(v for v in marked.result.verdicts if v.cell == slot.grade_id)
        outputs += _picture(marked.pictures.get(slot.grade_id, "")) + [_summary(verdict)]
    # The summary names a question's checks, which reads better than the code that makes them.
    source = slot.released if slot and slot.question else placed.source
    return _cell("code", source, slot) | {"execution_count": None, "outputs": outputs}


def _text(placed: Placed, render: Render) -> Json:
    if placed.is_work:
        return _html(with_pictures(placed.source, placed.attachments, render), slot=placed.slot)
    return _cell(placed.kind, placed.source, placed.slot) | {"attachments": placed.attachments}


def _html(html: str, style: str = "", slot: Cell | None = None) -> Json:
    """On one line, so that the formgrader's Markdown passes it through as it is."""
    line = re.sub(r"[\r\n]", "&#10;", html)
    return _cell("markdown", f'<div class="{style}">{line}</div>', slot)


def _cell(kind: str, source: str, slot: Cell | None) -> Json:
    metadata = slot.metadata if slot else {}
    return {"cell_type": kind, "metadata": metadata, "source": storage.as_bytes(source).decode()}


def _outputs(ran: Ran) -> list[Json]:
    outputs = []
    for output in ran.outputs:
        text = output.content + "\n" * (output.kind == "value")
        outputs += _picture(output.content) if output.kind == "picture" else [_stream(text)]
    return outputs + ([_error([ran.error.line, str(ran.error)])] if ran.error else [])


def _summary(verdict: Verdict) -> Json:
    lines = [f"{points(verdict.points or 0)} of {points(verdict.maximum)} points"]
    lines += [f"{'✓' if passed else '✗'} {text}" for text, passed in verdict.checks]
    if not (found := verdict.explanation):
        return _stream("\n".join(lines))
    return _error(lines + [f"{label}: {text}" for label, text in found.fields])


def _stream(text: str) -> Json:
    return {"output_type": "stream", "name": "stdout", "text": storage.as_bytes(text).decode()}


def _error(lines: list[str]) -> Json:
    lines = [storage.as_bytes(line).decode() for line in lines if line]
    return {"output_type": "error", "ename": "Error", "evalue": "", "traceback": lines}


def _picture(png: str) -> list[Json]:
    data = {"image/png": png, "text/plain": "<figure>"}
    return [{"output_type": "display_data", "metadata": {}, "data": data}] * bool(safe_picture(png))
