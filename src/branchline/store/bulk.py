"""Many rows in one statement, for the writes that every move makes.

`executemany` would hand the interpreter back and forth with the event loop for each row, and compiling a
statement each time would cost more than running it.
"""

from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import Connection, Dialect, Table

from branchline.store.backends import sqlite

MOST_ROWS = 64
"""The drivers keep about a hundred statements prepared, and each number of rows is another."""


class Insert:
    def __init__(self, table: Table, names: Sequence[str], ending: str = "") -> None:
        self._columns = [table.c[name] for name in names]
        self._start, self._ending = f"INSERT INTO {table.name} ({', '.join(names)}) VALUES ", ending
        self._encoders: dict[str, list[tuple[int, Callable[[Any], Any]]]] = {}

    def run(self, connection: Connection, rows: Sequence[Sequence[Any]]) -> int:
        """Returns how many rows were written."""
        dialect, width, written = connection.dialect, len(self._columns), 0
        for first in range(0, len(rows), MOST_ROWS):
            some = rows[first : first + MOST_ROWS]
            values = [value for row in some for value in row]
            for column, encode in self._encoders_for(dialect):
                values[column::width] = map(encode, values[column::width])
            marks = ",".join(["?" if dialect.paramstyle == "qmark" else "%s"] * width)
            statement = f"{self._start}({'),('.join([marks] * len(some))}) {self._ending}"
            if dialect.name == "sqlite" and connection.in_transaction():
                written += sqlite.run_directly(connection, statement, values)
            else:
                keep_count = {"preserve_rowcount": True}
                written += connection.exec_driver_sql(statement, tuple(values), keep_count).rowcount
        return written

    def _encoders_for(self, dialect: Dialect) -> list[tuple[int, Callable[[Any], Any]]]:
        """What SQLAlchemy itself would do to each column's values."""
        if dialect.name not in self._encoders:
            found = (column.type.dialect_impl(dialect).bind_processor(dialect) for column in self._columns)
            self._encoders[dialect.name] = [(n, encode) for n, encode in enumerate(found) if encode]
        return self._encoders[dialect.name]
