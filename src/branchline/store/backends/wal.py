"""Telling whether a `-wal` file was written for the database file beside it.

SQLite does not ask: it applies any log to any file, which corrupts a backup that was copied over a crashed
database. So each of our commits raises `user_version`, which puts the database's header into the log.
The file's own header must then be one of the log's, or the one just before them.

The layouts are those of https://www.sqlite.org/fileformat2.html.
"""

import sqlite3
import struct
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import BinaryIO, NamedTuple

from branchline.store.errors import StoreError

COMMITS_WRAP_AT = 2**31

_LOG_HEADER_BYTES, _FRAME_HEADER_BYTES = 32, 24
_BYTE_ORDERS = {b"\x37\x7f\x06\x82": "<", b"\x37\x7f\x06\x83": ">"}
_WAL_MODE = b"\2\2"


class _Header(NamedTuple):
    """Of a database. It is within one sector, so a power cut cannot tear it."""

    page_size: int
    mode: bytes
    changes: int
    """SQLite's own count. In a log it rises by one at most, and a copy made by SQLite starts it afresh."""
    schema_changes: int
    commits: int

    @classmethod
    def of(cls, page: bytes) -> "_Header":
        return cls(*struct.unpack_from(">16xH2s4xI12xI16xI", page.ljust(100, b"\0")))

    def precedes(self, first: "_Header") -> bool:
        return (
            self.page_size == first.page_size
            and (first.commits - self.commits) % COMMITS_WRAP_AT <= 1
            and (first.changes - self.changes) % 2**32 <= 1
        )


def is_stale(database: Path) -> bool:
    """Changes neither file. This process must not have the database open: closing it drops its locks."""
    try:
        log = Path(f"{database}-wal").open("rb", buffering=0)  # noqa: SIM115
    except FileNotFoundError:
        return False
    with log:
        start = log.read(_LOG_HEADER_BYTES)
        if _belongs(database, _frames(log, start)):
            return False
        log.seek(0)
        return log.read(_LOG_HEADER_BYTES) == start  # Or a running server began it afresh as we read.


def check(database: Path) -> None:
    """Comes before SQLite opens the database."""
    try:
        stale = is_stale(database)
    except OSError as error:
        raise StoreError(f"The database {database} cannot be opened: {error.strerror}.") from None
    if stale:
        raise StoreError(
            f"{database}-wal was left by another database than the one now at {database}, as when a backup "
            "is copied over a database that crashed. Both are untouched. To keep the database as it is now, "
            "move the -wal file away. Otherwise put the old one back, or use `branchline restore`."
        )


def _belongs(database: Path, frames: Iterator[tuple[int, bytes]]) -> bool:
    own = _header_of(database)
    logged: list[_Header] = []
    empty = True
    for number, page in frames:
        # SQLite marks the file as in WAL mode before it begins a log. `branchline backup` never does.
        if own.mode != _WAL_MODE:
            return False
        empty = False
        if number == 1:
            logged.append(_Header.of(page))
            if own == logged[-1] or own.precedes(logged[0]):
                return bool(logged[0].commits) or not _would_corrupt(database)
    return empty or not (logged or _would_corrupt(database))


def _header_of(database: Path) -> _Header:
    try:
        with database.open("rb") as opened:
            return _Header.of(opened.read(100))
    except FileNotFoundError:
        return _Header.of(b"")


def _frames(log: BinaryIO, start: bytes) -> Iterator[tuple[int, bytes]]:
    """Each page with its number, up to the first that a crash tore or that is left from an earlier round."""
    order = _BYTE_ORDERS.get(start[:4])
    if order is None or len(start) < _LOG_HEADER_BYTES:
        return
    page_size, salt, first, second = struct.unpack(">8xI4x8sII", start)
    if page_size.bit_count() != 1 or not 512 <= page_size <= 65536:
        return
    while len(frame := log.read(_FRAME_HEADER_BYTES + page_size)) == _FRAME_HEADER_BYTES + page_size:
        number, *seal = struct.unpack_from(">I4x8sII", frame)
        page = frame[_FRAME_HEADER_BYTES:]
        for even, odd in struct.iter_unpack(f"{order}II", frame[:8] + page):
            first = (first + even + second) & 0xFFFFFFFF
            second = (second + odd + first) & 0xFFFFFFFF
        if seal != [salt, first, second]:
            return
        yield number, page


def _would_corrupt(database: Path) -> bool:
    """For a log that counts no commits, such as 0.1.0's: the file is sound alone, and not with the log."""
    return not _is_sound(database, "mode=ro") and _is_sound(database, "immutable=1")


def _is_sound(database: Path, how: str) -> bool:
    try:
        with closing(sqlite3.connect(f"{database.as_uri()}?{how}", uri=True)) as connection:
            verdict = connection.execute("PRAGMA integrity_check(1)").fetchone()
            return verdict == ("ok",) and not connection.execute("PRAGMA foreign_key_check").fetchone()
    except sqlite3.Error as error:
        # Any other fault, such as a lock, is no sign of damage. Opening the database will name it.
        return not getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
