"""Lay a student's cells into the instructor's notebook."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from iriskit.course.assignment import Cell, Notebook
from iriskit.rebuild.reading import SubmittedCell, squeezed
from iriskit.rebuild.statements import Statement, defined_in, statements

Slots = dict[int, list[SubmittedCell]]
_UNLABELLED = "The cells had lost their labels, so your answers were found by name and place."


@dataclass(frozen=True)
class Placed:
    """A cell of the rebuilt notebook."""

    kind: str
    source: str
    slot: Cell | None = None  # the instructor's cell that it stands for, if any
    position: int | None = None  # in the student's notebook, if the text is the student's
    attachments: dict[str, Any] = field(default_factory=dict)
    is_rival: bool = False  # the student's version of something that a locked cell defines

    @property
    def is_work(self) -> bool:
        return self.position is not None


@dataclass(frozen=True)
class Rebuilt:
    notebook: Notebook
    cells: list[Placed]
    repairs: list[str]

    @property
    def work(self) -> set[str]:
        return {squeezed(cell.source) for cell in self.cells if cell.is_work}

    @property
    def is_blank(self) -> bool:
        asked = {name for cell in self.notebook.cells for name in cell.defines}
        return not any(
            (cell.slot and cell.slot.is_students)
            or (cell.kind == "code" and asked & defined_in(cell.source))
            for cell in self.cells
            if cell.is_work
        )


def rebuild(notebook: Notebook, submitted: list[SubmittedCell]) -> Rebuilt:
    submitted = [cell for cell in submitted if cell.source.strip()]
    slots, repairs = _match(notebook, submitted), list[str]()
    homes = {cell.position: index for index, cells in slots.items() for cell in cells}
    loose = _loose(submitted, homes)
    for index, slot in enumerate(notebook.cells):
        if slot.role == "test" and not slots[index]:
            repairs.append(f"The cell `{slot.grade_id}` was missing, and was put back.")
    answers = _answers(notebook, slots, loose, repairs)
    cells = [_extra(cell) for cell in loose[-1]]
    for index, slot in enumerate(notebook.cells):
        if slot.is_students:
            cells += answers[index]
        else:
            cells += _restored(notebook, slot, slots[index], repairs)
        cells += [_extra(cell) for cell in loose[index]]
    # Last, so that an answer meets them only if it fails with the instructor's own versions.
    cells.sort(key=lambda cell: cell.is_rival)
    return Rebuilt(notebook, cells, repairs)


def _match(notebook: Notebook, submitted: list[SubmittedCell]) -> Slots:
    """Each cell's home: by grade_id, else by cell id, else by being the released text."""
    by_grade_id = {c.grade_id: i for i, c in enumerate(notebook.cells) if c.grade_id}
    by_id = {cell.id: index for index, cell in enumerate(notebook.cells) if cell.id}
    by_text = defaultdict(list)
    for index, slot in enumerate(notebook.cells):
        by_text[squeezed(slot.released)].append(index)
    slots: Slots = defaultdict(list)
    last = -1
    for cell in submitted:
        twins = by_text.get(squeezed(cell.source), [])
        home = by_grade_id.get(cell.grade_id, by_id.get(cell.id))
        if home is None and twins:
            home = next((index for index in twins if index > last), twins[-1])
        if home is not None:
            slots[last := home].append(cell)
    parts = [part for cell in submitted if cell.kind == "code" for part in _parts(cell)]
    live = {name for p in parts if p.makes_function and not p.is_stub for name in p.binds}
    for index, slot in enumerate(notebook.cells):
        if slot.defines:
            slots[index] = _in_earnest(slot, slots[index], live)
    return slots


def _in_earnest(slot: Cell, cells: list[SubmittedCell], live: set[str]) -> list[SubmittedCell]:
    """Without the copies of an answer cell that were switched off, or put to another use."""
    if live.intersection(slot.defines):
        cells = [cell for cell in cells if cell.kind == "code"]
    return [cell for cell in cells if defined_in(cell.source).intersection(slot.defines)] or cells


def _loose(submitted: list[SubmittedCell], homes: dict[int, int]) -> Slots:
    """The student's added cells, each under the instructor's cell that it follows."""
    loose: Slots = defaultdict(list)
    last = -1
    for cell in submitted:
        last = homes.get(cell.position, last)
        if cell.position not in homes:
            loose[last].append(cell)
    return loose


def _answers(
    notebook: Notebook, slots: Slots, loose: Slots, repairs: list[str]
) -> dict[int, list[Placed]]:
    """What stands at each answer cell. Cells found elsewhere are taken out of `loose`."""
    wanted = {index: slot for index, slot in enumerate(notebook.cells) if slot.is_students}
    found = {i: [c for c in slots[i] if not _untouched(slot, c)] for i, slot in wanted.items()}
    is_labelled = any(cell.grade_id for cells in slots.values() for cell in cells)
    for search in (_defining, _beside):
        for index, slot in wanted.items():
            if not found[index] and (cells := search(notebook, index, slots, loose)):
                found[index] = cells
                moved = f"Your answer to `{slot.grade_id}` was found in another cell."
                repairs.append(moved if is_labelled else _UNLABELLED)
    for index, slot in wanted.items():
        while slot.kind != "code" and loose[index] and _is_prose(loose[index][0]):
            found[index].append(loose[index].pop(0))
        if len(slots[index]) > 1:
            repairs.append(f"The cell `{slot.grade_id}` appears more than once; all were read.")
    return {index: list(_filled(slot, found[index])) for index, slot in wanted.items()}


def _untouched(slot: Cell, cell: SubmittedCell) -> bool:
    if squeezed(cell.source) == squeezed(slot.released):
        return True
    parts = statements(cell.source) if slot.kind == "code" and slot.role == "answer" else ()
    return bool(parts) and all(part.is_stub for part in parts)


def _defining(notebook: Notebook, index: int, _: Slots, loose: Slots) -> list[SubmittedCell]:
    """The last added cell that defines what the answer cell asks for."""
    names = set(notebook.cells[index].defines)
    found = [
        (cell, cells)
        for cells in loose.values()
        for cell in cells
        if cell.kind == "code"
        and any(s.is_definition and not s.is_stub and s.binds & names for s in _parts(cell))
    ]
    if not found:
        return []
    cell, cells = max(found, key=lambda pair: pair[0].position)
    cells.remove(cell)
    return [cell]


def _beside(notebook: Notebook, index: int, slots: Slots, loose: Slots) -> list[SubmittedCell]:
    """Added cells of the right kind between the answer's prompt and what follows it."""
    slot = notebook.cells[index]
    if slot.defines and slot.role == "answer":
        return []
    before = next((i for i in range(index - 1, -1, -1) if slots[i]), -1)
    near = [(cell, i) for i in (before, index) for cell in loose[i] if cell.kind == slot.kind]
    shared = any(c.is_students and c.kind == slot.kind for c in notebook.cells[index + 1 :][:1])
    taken = near[:1] if shared else near
    for cell, home in taken:
        loose[home].remove(cell)
    return [cell for cell, _ in taken]


def _is_prose(cell: SubmittedCell) -> bool:
    """A new cell is a code cell, so words turn up there: bare, quoted or as comments."""
    return cell.kind != "code" or all(not s.binds and s.uses <= {"print"} for s in _parts(cell))


def _filled(slot: Cell, cells: list[SubmittedCell]) -> Iterator[Placed]:
    if not cells:
        yield Placed(slot.kind, slot.full, slot)
    elif slot.kind == "code":
        yield from (Placed("code", cell.source, None, cell.position) for cell in cells[:-1])
        yield Placed("code", cells[-1].source, slot, cells[-1].position)
    else:
        text = "\n\n".join(dict.fromkeys(cell.source for cell in cells))
        pictures = {name: data for cell in cells for name, data in cell.attachments.items()}
        yield Placed(slot.kind, text, slot, cells[-1].position, pictures)


def _restored(
    notebook: Notebook, slot: Cell, cells: list[SubmittedCell], repairs: list[str]
) -> list[Placed]:
    """The instructor's cell, with whatever the student added to it in a cell of its own."""
    original = Placed(slot.kind, slot.full, slot, attachments=slot.attachments)
    edited = [cell for cell in cells if squeezed(cell.source) != squeezed(slot.released)]
    if not edited:
        return [original]
    if not slot.locked and slot.role == "given":
        return [_extra(cell) for cell in edited]
    if slot.grade_id and slot.kind == "code":
        repairs.append(f"The cell `{slot.grade_id}` was restored, beside what you added to it.")
    added = [placed for cell in edited for placed in _additions(notebook, slot, cell)]
    return [*added, original] if slot.role == "test" else [original, *added]


def _additions(notebook: Notebook, slot: Cell, cell: SubmittedCell) -> Iterator[Placed]:
    if slot.kind != "code" and cell.kind != "code":
        given = {squeezed(line) for line in slot.released.splitlines()}
        if lines := [line for line in cell.source.splitlines() if squeezed(line) not in given]:
            yield Placed("markdown", "\n".join(lines), None, cell.position, cell.attachments)
        return
    given = {part.shape for part in statements(slot.released)} if slot.kind == "code" else set()
    asked = {name for one in notebook.cells for name in one.defines}
    fixed = defined_in(slot.full) - asked if slot.kind == "code" else set()
    new = [part for part in _parts(cell) if part.shape not in given]
    if notebook.runs_whole:
        new = [p for p in new if p.is_import or p.is_definition or p.binds & asked]
        new = [part for part in new if not part.binds & fixed]
    for is_rival in (False, True):
        if kept := [part.source for part in new if bool(part.binds & fixed) == is_rival]:
            yield Placed("code", "\n".join(kept), None, cell.position, is_rival=is_rival)


def _extra(cell: SubmittedCell) -> Placed:
    return Placed(cell.kind, cell.source, None, cell.position, cell.attachments)


def _parts(cell: SubmittedCell) -> tuple[Statement, ...]:
    return statements(cell.source)
