"""A result in the form of Gradescope's `results.json`.

Gradescope keeps the total from a student for as long as any test is unpublished. Only the receipt
shows at once, and it holds nothing that running the student's code found.
"""

import re
from typing import Any

from iriskit.feedback.pages import Pictures
from iriskit.feedback.rendering import render
from iriskit.gradebook.standing import Mark
from iriskit.judging.result import NotebookResult, Result, points

Json = dict[str, Any]
_LATER = "after_published"
_NOT_A_ZERO = "This is not a zero: any score that Gradescope shows for it is a placeholder."
_MOST_SHOWN = 20_000
_NOT_TEXT = re.compile(r"[\x00\ud800-\udfff]")  # which a strict reader of JSON refuses


def results(result: Result, pictures: Pictures, notes: list[str]) -> Json:
    """`notes` tell the student of files that were left out."""
    if result.status == "failed":
        return failed(result.reason)
    if result.status == "unreadable":
        advice = "Submit the right notebook, as an .ipynb file."
        return _no_mark(
            "unreadable", "Your submission could not be read", result.reason, *notes, advice
        )
    marks = [Mark(name, verdict, verdict.points) for (name, _), verdict in result.verdicts.items()]
    tests = [_receipt(result, notes), *(_question(result, m, pictures) for m in marks)]
    if repairs := [repair for notebook in result.notebooks for repair in notebook.repairs]:
        tests.append(_test("How your notebook was read", repairs, _LATER))
    return _whole("graded", tests)


def failed(reason: str) -> Json:
    """The reason is for staff alone, as it may quote a hidden test."""
    said = "Grading met a fault, and your work has no mark yet. Please tell your instructor."
    whole = _no_mark("failed", "Your submission was not graded", said)
    whole["tests"].append(_test("For the instructor", [reason], "hidden", status="failed"))
    return whole


def _no_mark(status: str, title: str, *lines: str) -> Json:
    """Gradescope insists on a score, so an unpublished test keeps that 0 out of sight."""
    said = _test(title, [*lines, _NOT_A_ZERO], "visible", status="failed")
    return _whole(status, [said, _test("No mark yet", [_NOT_A_ZERO], _LATER, status="failed")])


def _whole(status: str, tests: list[Json]) -> Json:
    return {
        "score": round(sum(test.get("score", 0) for test in tests), 4),
        "visibility": _LATER,
        "stdout_visibility": "hidden",
        "extra_data": {"status": status},
        "tests": tests,
    }


def _test(name: str, lines: list[str], visibility: str, **more: object) -> Json:
    output = _NOT_TEXT.sub("?", "\n".join(lines))
    return {
        "name": name,
        "output": output,
        "output_format": "text",
        "visibility": visibility,
        **more,
    }


def _receipt(result: Result, notes: list[str]) -> Json:
    lines = [*map(_received, result.notebooks), *notes]
    lines.append("Marks and feedback appear when your instructor publishes them.")
    status = "passed" if all(notebook.file for notebook in result.notebooks) else "failed"
    return _test("Your submission was read", lines, "visible", status=status)


def _received(notebook: NotebookResult) -> str:
    if not notebook.file:
        return f"{notebook.name}.ipynb was not handed in."
    blank = f" Not answered: {', '.join(notebook.untouched)}." if notebook.untouched else ""
    return f"Your file {notebook.file} was graded as {notebook.name}.ipynb.{blank}"


def _question(result: Result, mark: Mark, pictures: Pictures) -> Json:
    verdict = mark.verdict
    name = f"{mark.notebook}: {verdict.title}" if len(result.notebooks) > 1 else verdict.title
    if not verdict.is_test:
        said = f"Marked by hand, out of {points(verdict.maximum)}; not in the autograder's score."
        return _test(name, [said, "", verdict.answer[:_MOST_SHOWN]], _LATER)
    card = render("details.html", mark=mark, pictures=pictures).strip() or "<p>Right.</p>"
    score = {"score": verdict.points, "max_score": verdict.maximum}
    return _test(name, [card], _LATER, output_format="html", **score)
