"""Bring the gradebook's list of an assignment's notebooks and cells into line with its source."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Table, select

from iriskit.course.assignment import Assignment, Cell, Notebook
from iriskit.course.folders import Course
from iriskit.gradebook import tables as t
from iriskit.gradebook.connection import Changes, new_id

_KINDS = {"GradeCell": t.grade_cell, "TaskCell": t.task_cell, "SolutionCell": t.solution_cell}
Key = tuple[str, str]  # a notebook's name and a cell's grade_id


@dataclass(frozen=True)
class Structure:
    """The gradebook's ids for an assignment's parts."""

    assignment: str
    notebooks: dict[str, str]
    graded: dict[Key, str]
    commented: dict[Key, str]


def assignment_id(connection: Connection, course: Course, name: str) -> str:
    """The assignment's row, which is added if it is new."""
    if found := connection.scalar(select(t.assignment.c.id).where(t.assignment.c.name == name)):
        return found
    course_id = course.option("CourseDirectory.course_id", "") or "default_course"
    if not connection.scalar(select(t.course.c.id).where(t.course.c.id == course_id)):
        connection.execute(t.course.insert().values(id=course_id))
    row = {"id": new_id(), "name": name, "course_id": course_id}
    connection.execute(t.assignment.insert().values(row))
    return row["id"]


def record_structure(connection: Connection, course: Course, assignment: Assignment) -> Structure:
    parent = assignment_id(connection, course, assignment.name)
    structure, changes = Structure(parent, {}, {}, {}), Changes()
    query = select(t.notebook).where(t.notebook.c.assignment_id == parent)
    known = {row.name: row for row in connection.execute(query)}
    for notebook in assignment.notebooks:
        structure.notebooks[notebook.name] = changes.put(
            t.notebook,
            known.pop(notebook.name, None),
            {"name": notebook.name, "assignment_id": parent},
            kernelspec=json.dumps(notebook.metadata.get("kernelspec", {})),
        )
        _record_cells(connection, assignment.name, notebook, structure, changes)
    changes.save(connection, [t.notebook, t.base_cell, *_KINDS.values(), t.source_cell])
    for row in known.values():
        for cell in _rows(connection, t.base_cell, row.id):
            _retire(connection, assignment.name, row.name, cell)
        for table in (t.source_cell, t.submitted_notebook):
            connection.execute(table.delete().where(table.c.notebook_id == row.id))
        connection.execute(t.notebook.delete().where(t.notebook.c.id == row.id))
    return structure


def _record_cells(
    connection: Connection, name: str, notebook: Notebook, structure: Structure, changes: Changes
) -> None:
    parent = structure.notebooks[notebook.name]
    cells = {(row.name, row.type): row for row in _rows(connection, t.base_cell, parent)}
    sources = {row.name: row for row in _rows(connection, t.source_cell, parent)}
    ids = [row.id for row in cells.values()]
    details = {
        row.id: row
        for table in _KINDS.values()
        for row in connection.execute(select(table).where(table.c.id.in_(ids)))
    }
    for cell in notebook.cells:
        place, key = {"name": cell.grade_id, "notebook_id": parent}, (notebook.name, cell.grade_id)
        for kind in _kinds(cell):
            id = changes.put(t.base_cell, cells.pop((cell.grade_id, kind), None), place, type=kind)
            marks = {"max_score": cell.points, "cell_type": cell.kind}
            changes.put(
                _KINDS[kind], details.get(id), {"id": id}, **marks if kind != "SolutionCell" else {}
            )
            if kind != "SolutionCell":
                structure.graded[key] = id
            if kind != "GradeCell":
                structure.commented[key] = id
        if cell.grade_id and (cell.locked or cell.role != "given"):
            changes.put(
                t.source_cell,
                sources.pop(cell.grade_id, None),
                place,
                cell_type=cell.kind,
                locked=cell.locked,
                source=cell.full,
                checksum=cell.metadata["nbgrader"].get("checksum"),
            )
    for row in cells.values():
        _retire(connection, name, notebook.name, row)
    for row in sources.values():
        connection.execute(t.source_cell.delete().where(t.source_cell.c.id == row.id))


def _kinds(cell: Cell) -> Iterator[str]:
    if cell.role in ("test", "manual"):
        yield "GradeCell"
    if cell.is_students:
        yield "SolutionCell"
    if cell.role == "task":
        yield "TaskCell"


def _rows(connection: Connection, table: Table, notebook: str) -> list[Any]:
    return list(connection.execute(select(table).where(table.c.notebook_id == notebook)))


def _retire(connection: Connection, assignment: str, notebook: str, cell: Any) -> None:
    """Remove a cell, keeping whatever a person wrote for it."""
    place = {"assignment": assignment, "notebook": notebook, "cell": cell.name}
    for table, names in (
        (t.grade, ("manual_score", "extra_credit")),
        (t.comment, ("manual_comment",)),
    ):
        query = (
            select(t.submission.c.student_id.label("student"), *(table.c[name] for name in names))
            .join(t.submitted_notebook, t.submitted_notebook.c.assignment_id == t.submission.c.id)
            .join(table, table.c.notebook_id == t.submitted_notebook.c.id)
            .where(table.c.cell_id == cell.id)
        )
        kept = [
            {"id": new_id(), **place, **row._asdict()}
            for row in connection.execute(query)
            if any(value not in (None, "") for value in row[1:])
        ]
        if kept:
            connection.execute(t.retired.insert(), kept)
        connection.execute(table.delete().where(table.c.cell_id == cell.id))
    for table in (_KINDS[cell.type], t.base_cell):
        connection.execute(table.delete().where(table.c.id == cell.id))
