"""Open the gradebook for one transaction, creating what it lacks."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from uuid import uuid4

from sqlalchemy import URL, Connection, NullPool, Table, bindparam, create_engine, inspect, text
from sqlalchemy.engine import make_url
from sqlalchemy.exc import SQLAlchemyError

from iriskit.course.folders import Course
from iriskit.gradebook import tables
from iriskit.imports import skip_slow_import
from iriskit.problem import Problem

LOCK_SECONDS = 60


@contextmanager
def open_gradebook(course: Course) -> Iterator[Connection]:
    try:
        url = _url(course)
        options = {"timeout": LOCK_SECONDS} if url.get_backend_name() == "sqlite" else {}
        with create_engine(url, connect_args=options, poolclass=NullPool).begin() as connection:
            _complete(connection)
            yield connection
    except SQLAlchemyError as error:
        cause = str(getattr(error, "orig", error)).splitlines()[0]
        advice = " Back it up, then run `nbgrader db upgrade`." * ("no such column" in cause)
        raise Problem(f"The gradebook cannot be used, and is unchanged: {cause}.{advice}") from None


def _url(course: Course) -> URL:
    url = make_url(course.option("CourseDirectory.db_url", "sqlite:///gradebook.db"))
    if url.get_backend_name() == "sqlite":
        return url.set(database=str(course.root / (url.database or "")))
    return url


def _complete(connection: Connection) -> None:
    """Ours come last, so a run that is killed here leaves the rest for the next one."""
    present = set(inspect(connection).get_table_names())
    if present >= {*tables.NBGRADERS, *tables.OURS.tables}:
        return
    if not present >= {*tables.NBGRADERS, "alembic_version"}:
        _create_nbgraders(connection)
    for table, column in tables.INDEXES:
        name = f"iriskit_{table}_{column}"
        if name not in {index["name"] for index in inspect(connection).get_indexes(table)}:
            connection.execute(text(f"CREATE INDEX {name} ON {table} ({column})"))
    tables.OURS.create_all(connection)


def _create_nbgraders(connection: Connection) -> None:
    """As `Gradebook()` does, but without needing the `alembic` program on the PATH."""
    skip_slow_import()
    import nbgrader.api
    from alembic.migration import MigrationContext
    from alembic.script import ScriptDirectory

    if "alembic_version" not in inspect(connection).get_table_names():
        scripts = ScriptDirectory(str(Path(nbgrader.api.__file__).with_name("alembic")))
        MigrationContext.configure(connection).stamp(scripts, "head")
    nbgrader.api.Base.metadata.create_all(connection)


def new_id() -> str:
    return uuid4().hex


class Changes:
    """Inserts and updates, gathered so that each table is written with one statement."""

    def __init__(self) -> None:
        self._batches: dict[tuple[bool, Table, tuple[str, ...]], list[dict[str, Any]]] = {}

    def put(self, table: Table, row: Any, key: Mapping[str, Any], **values: Any) -> str:
        """Update `row` where it differs from `values`; without a row, insert. Returns the id."""
        if row is None:
            fields = {"id": new_id(), **key, **values}
            self._batches.setdefault((True, table, tuple(fields)), []).append(fields)
            return fields["id"]
        if any(getattr(row, name) != value for name, value in values.items()):
            self._batches.setdefault((False, table, tuple(values)), []).append(
                {"row": row.id, **values}
            )
        return row.id

    def save(self, connection: Connection, order: Sequence[Table]) -> None:
        """`order` has each table before those that refer to it."""
        for (is_new, table, _), rows in sorted(
            self._batches.items(), key=lambda batch: (order.index(batch[0][1]), not batch[0][0])
        ):
            update = table.update().where(table.c.id == bindparam("row"))
            connection.execute(table.insert() if is_new else update, rows)
