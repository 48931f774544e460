"""Copying a whole SQLite database into PostgreSQL."""

import time
from contextlib import ExitStack, closing
from typing import Any

import orjson
from sqlalchemy import JSON, Connection, RowMapping, String, Table, delete, func, insert, select, type_coerce
from sqlalchemy.exc import DBAPIError

from branchline.store import schema
from branchline.store.backends.backend import Backend, backend_of, refusal
from branchline.store.database import Database
from branchline.store.errors import StoreError
from branchline.store.migrations import migrate
from branchline.store.queries.site import OVERLAP_SECONDS

ROWS_AT_ONCE = 1000


def transfer(source_url: str, target_url: str) -> dict[str, int]:
    """All or nothing, and the source keeps its data. Returns how many rows each table has."""
    source, target = backend_of(source_url), backend_of(target_url)
    if source.shared or not target.shared:
        raise StoreError("Name the SQLite file first, and then the postgresql:// URL.")
    source.check_exists()
    with ExitStack() as stack:
        # Opened as a server would, so that none can run meanwhile and make moves that stay behind.
        stack.enter_context(closing(Database(source_url)))
        old, new = source.connect(), target.connect(migrating=True)
        stack.callback(old.dispose)
        stack.callback(new.dispose)
        try:
            migrate(target)
            with old.connect().execution_options(**source.reading) as reading, new.begin() as writing:
                target.lock_for_writing(writing)
                _make_room(writing, target)
                return {table.name: _copy(table, reading, writing) for table in schema.metadata.sorted_tables}
        except DBAPIError as error:
            from_sqlite = hasattr(error.orig, "sqlite_errorname")
            raise refusal(source if from_sqlite else target, error) from None


def _make_room(connection: Connection, target: Backend) -> None:
    """A database that a server has only been tried on will do."""
    if connection.scalar(select(schema.players.c.id).limit(1)):
        raise StoreError(f"The database {target.name} has players already. Name an empty one.")
    if connection.scalar(select(schema.site.c.alive_at > time.time() - OVERLAP_SECONDS)):
        raise StoreError(
            f"A server is using the database {target.name}. Stop it, and wait {OVERLAP_SECONDS} seconds."
        )
    for table in (schema.site, schema.boards):
        connection.execute(delete(table))


def _copy(table: Table, reading: Connection, writing: Connection) -> int:
    documents = [column.name for column in table.columns if isinstance(column.type, JSON)]
    # Read as text, so that a damaged document can be traced to its game.
    columns = (type_coerce(each, String) if each.name in documents else each for each in table.columns)
    for rows in reading.execute(select(*columns)).mappings().partitions(ROWS_AT_ONCE):
        writing.execute(insert(table), [_parsed(table, row, documents) for row in rows])
    had, has = (side.scalars(select(func.count()).select_from(table)).one() for side in (reading, writing))
    if had != has:
        raise StoreError(f"Only {has} of the {had} rows of {table.name} arrived, so nothing was moved.")
    return has


def _parsed(table: Table, row: RowMapping, documents: list[str]) -> dict[str, Any]:
    try:
        return {**row, **{name: orjson.loads(row[name]) for name in documents if row[name] is not None}}
    except orjson.JSONDecodeError:
        game = row.get("game_id") or row.get("id")
        what = f"Game {game}" if game else f"A row of {table.name}"
        advice = " Remove it with `branchline remove game`, and try again." if game else ""
        raise StoreError(f"{what} is damaged, so nothing was moved.{advice}") from None
