"""Decide which submitted file is which of the assignment's notebooks. Names mean nothing."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import PurePath

from iriskit.course.assignment import Assignment, Notebook
from iriskit.course.folders import Course
from iriskit.rebuild.files import Submission, Unreadable
from iriskit.rebuild.layout import Rebuilt, rebuild
from iriskit.rebuild.reading import (
    SubmittedCell,
    looks_like_notebook,
    read_cells,
    squeezed,
    what_it_is,
)
from iriskit.rebuild.statements import defined_in

Lessons = dict[str, set[str]]  # the text cells of each of the course's notebooks
_RECOGNISABLE = 0.3


@dataclass(frozen=True)
class Chosen:
    file: str  # "" when this notebook was not handed in
    rebuilt: Rebuilt
    resemblance: float = 0


def choose(
    assignment: Assignment, submission: Submission, others: Callable[[], Lessons]
) -> list[Chosen]:
    """One rebuilt notebook for each of the assignment's. Raises Unreadable."""
    if submission.refusal:
        raise Unreadable(submission.refusal)
    candidates: dict[str, list[Chosen]] = {notebook.name: [] for notebook in assignment.notebooks}
    damaged, foreign = {}, []
    for name, content in submission.files.items():
        if looks_like_notebook(name, content):
            try:
                cells = read_cells(name, content)
            except Unreadable as error:
                damaged[name] = str(error)
                continue
            try:
                found = _identify(assignment, name, cells, others)
                candidates[found.rebuilt.notebook.name].append(found)
            except Unreadable as error:
                foreign.append(str(error))
    if not any(candidates.values()):
        raise Unreadable(" ".join([*damaged.values(), *foreign][:5]) or _no_notebook(submission))
    return [_pick(n, candidates[n.name], damaged, submission) for n in assignment.notebooks]


def _identify(
    assignment: Assignment, name: str, cells: list[SubmittedCell], others: Callable[[], Lessons]
) -> Chosen:
    texts = {squeezed(cell.source) for cell in cells}
    scored = [
        (_share(_given(n), texts), _answers_in(n, cells), PurePath(name).stem == n.name, index)
        for index, n in enumerate(assignment.notebooks)
    ]
    share, answers, _, index = max(scored, key=lambda s: (s[0] + s[1], s[2]))
    if share < 0.9:
        ours = _given(assignment.notebooks[index])
        lessons = {other: lesson - ours for other, lesson in others().items()}
        if other := resembled(lessons, cells, max(share, 0.5)):
            raise Unreadable(f"{name} is the wrong assignment: it is {other}.")
    if not answers and share < _RECOGNISABLE:
        raise Unreadable(f"{name} is the wrong assignment: it has no part of {assignment.name}.")
    return Chosen(name, rebuild(assignment.notebooks[index], cells), share)


def resembled(lessons: Lessons, cells: list[SubmittedCell], least: float) -> str:
    """The first of the lessons with the greatest share of its text here, if above `least`."""
    texts = {squeezed(cell.source) for cell in cells}
    shares = {"": least} | {name: _share(lesson, texts) for name, lesson in lessons.items()}
    return max(shares, key=shares.__getitem__)


def _given(notebook: Notebook) -> set[str]:
    return {squeezed(cell.released) for cell in notebook.cells if not cell.is_students}


def _share(wanted: set[str], texts: set[str]) -> float:
    return len(wanted & texts) / len(wanted) if wanted else 0


def _answers_in(notebook: Notebook, cells: list[SubmittedCell]) -> float:
    """The share of the notebook's answer cells that have a counterpart here."""
    labels = {label for cell in cells for label in (cell.grade_id, cell.id) if label}
    defined = {name for cell in cells if cell.kind == "code" for name in defined_in(cell.source)}
    slots = [cell for cell in notebook.cells if cell.is_students]
    found = [s for s in slots if {s.grade_id, s.id} & labels or defined.intersection(s.defines)]
    return len(found) / len(slots) if slots else 0


def _pick(
    notebook: Notebook, candidates: list[Chosen], damaged: dict[str, str], submission: Submission
) -> Chosen:
    worked = [one for one in candidates if not one.rebuilt.is_blank]
    for name, reason in damaged.items():
        if not worked or PurePath(name).stem == notebook.name:
            raise Unreadable(reason)
    if not candidates:
        missing = [f"The notebook {notebook.name}.ipynb was not handed in."]
        return Chosen("", replace(rebuild(notebook, []), repairs=missing))
    worked = [one for one in worked if one.resemblance >= _RECOGNISABLE] or worked
    best = max(
        worked or candidates,
        key=lambda one: (len(one.rebuilt.work), one.file == f"{notebook.name}.ipynb"),
    )
    if rivals := [one.file for one in worked if not one.rebuilt.work <= best.rebuilt.work]:
        raise Unreadable(
            f"It is unclear which work is meant: {best.file} and {', '.join(rivals[:5])} hold "
            "different answers. Keep only one of them in the submission."
        )
    notes = [f"{reason} It was left aside." for reason in damaged.values()]
    notes += [f"{link} is a link, which was not followed." for link in submission.links]
    if best.file != f"{notebook.name}.ipynb" or len(candidates) > 1:
        notes.insert(0, f"Your file {best.file} was graded as {notebook.name}.ipynb.")
    return replace(best, rebuilt=replace(best.rebuilt, repairs=notes[:10] + best.rebuilt.repairs))


def _no_notebook(submission: Submission) -> str:
    found = [f"{name} is a link, which is not followed." for name in submission.links]
    found += [f"{name} {what_it_is(content)}." for name, content in submission.files.items()]
    found.sort(key=lambda sentence: sentence.endswith("is not a notebook."))
    return " ".join(["The submission holds no notebook.", *found[:3]])


def other_lessons(course: Course, assignment: str) -> Lessons:
    return lessons_of(course, set(course.assignments()) - {assignment})


def lessons_of(course: Course, assignments: Iterable[str]) -> Lessons:
    lessons = {}
    for name in assignments:
        for path in course.folder("source", name).glob("*.ipynb"):
            try:
                cells = read_cells(path.name, path.read_bytes())
            except Unreadable:
                continue  # `release` reports it
            texts = {squeezed(cell.source) for cell in cells if cell.kind != "code"}
            lessons[f"{name}/{path.name}"] = texts
    return dict(sorted(lessons.items()))
