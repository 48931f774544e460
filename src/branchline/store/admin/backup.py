"""A copy of a SQLite database at one moment, made beside the server that is writing to it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import mkstemp

from branchline.store.backends import postgresql, sqlite, wal
from branchline.store.errors import StoreError

_SIDE_FILES = (*sqlite.SIDE_FILES, ".lock")
_HEADER = b"SQLite format 3\0"
_NO_WAL = b"\1\1"
"""Bytes 18 and 19 of a backup. A server sets them to 2 when it first opens a file."""


class Unsound(Exception):
    """The copy fails SQLite's integrity check."""


def back_up(database: str, file: Path) -> int:
    """Returns the number of games copied. `file` is replaced by a whole, checked copy, or not at all."""
    if postgresql.is_meant(database):
        raise StoreError("This command copies SQLite databases. Back up PostgreSQL with pg_dump.")
    try:
        source, target = sqlite.file_of(database), Path(os.path.realpath(file.expanduser()))
        if not source.is_file():
            raise StoreError(f"The database {source} does not exist. Name it with --database.")
        _check_target(source, target)
        wal.check(source)
        # Not read-only: such a connection would leave -wal and -shm files beside a stopped server's.
        with closing(at_one_moment(source, "mode=rw")) as live, checked_copy(live, target) as (copy, games):
            copy.replace(target)
        sync_folder(target.parent)
        return games
    except Unsound:
        raise StoreError(
            "The database fails SQLite's integrity check, so no backup was made or replaced."
        ) from None
    except OSError as error:
        raise StoreError(f"The backup {file} cannot be written: {error.strerror}.") from None


def _check_target(source: Path, target: Path) -> None:
    own = [Path(f"{source}{suffix}") for suffix in ("", *_SIDE_FILES)]
    if any(target == path or (target.exists() and path.exists() and target.samefile(path)) for path in own):
        raise StoreError(f"{target} is part of the live database. Name another file for the backup.")
    if target.is_dir():
        raise StoreError(f"{target} is a folder. Name a file in it.")
    if target.exists() and not _is_replaceable(target):
        raise StoreError(f"{target} exists and is not an earlier backup, so it is left as it is.")
    # SQLite would apply what is in it to the copy.
    if Path(f"{target}-wal").exists():
        raise StoreError(f"{target}-wal belongs to a database of that name. Name another file.")


def _is_replaceable(target: Path) -> bool:
    """A database that any server has run on is not, so swapped arguments cost nothing."""
    if not target.is_file():
        return False
    with target.open("rb") as opened:
        header = opened.read(20)
    if not (header.startswith(_HEADER) and header[18:] == _NO_WAL):
        return not header
    uri = f"{target.as_uri()}?mode=ro"
    with suppress(sqlite3.Error), closing(sqlite3.connect(uri, uri=True)) as earlier:
        return _is_ours(earlier)
    return False


def _is_ours(connection: sqlite3.Connection) -> bool:
    tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    return tables >= {"games", "moves", "snapshots"}


def at_one_moment(source: Path, how: str) -> sqlite3.Connection:
    """A reading transaction, which in WAL mode holds up no writer. `how` is a parameter of SQLite's URIs."""
    try:
        with ExitStack() as on_failure:
            live = sqlite3.connect(f"{source.as_uri()}?{how}", sqlite.BUSY_SECONDS, uri=True)
            on_failure.callback(live.close)
            sqlite.make_safe(live)
            live.execute("BEGIN")
            if not _is_ours(live):
                raise StoreError(f"The database {source} belongs to another program.")
            on_failure.pop_all()
    except sqlite3.Error as error:
        raise StoreError(f"The database {source} {sqlite.explain_driver(error)}.") from None
    return live


@contextmanager
def checked_copy(live: sqlite3.Connection, target: Path) -> Iterator[tuple[Path, int]]:
    """A synced copy under a hidden name beside `target`, and its number of games. Rename it to keep it."""
    # Readable by its owner alone, as it holds the seeds of running games.
    descriptor, partial = mkstemp(".partial", f".{target.name[:100]}.", target.parent)
    os.close(descriptor)
    try:
        yield Path(partial), _fill(live, partial, target)
    finally:
        for suffix in ("", *_SIDE_FILES):
            Path(partial + suffix).unlink(missing_ok=True)


def _fill(live: sqlite3.Connection, partial: str, target: Path) -> int:
    try:
        with closing(sqlite3.connect(partial)) as copy:
            sqlite.make_safe(copy)
            live.backup(copy)
            live.rollback()  # While it lasts, the server's -wal file can only grow.
            copy.execute("PRAGMA journal_mode=DELETE")
            if copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise Unsound
            games: int = copy.execute("SELECT count(*) FROM games").fetchone()[0]
    except sqlite3.Error as error:
        if error.sqlite_errorname.startswith("SQLITE_CORRUPT"):
            raise Unsound from None
        raise StoreError(f"The copy {target} {sqlite.explain_driver(error)}.") from None
    with Path(partial).open("r+b") as written:
        os.fsync(written.fileno())
    return games


def sync_folder(folder: Path) -> None:
    """Makes the new name survive a power cut, where the system allows it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
