"""Connecting to a SQLite file, with the settings that make a commit survive a power cut."""

import logging
import os
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

import orjson
from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from branchline.store.backends import wal
from branchline.store.errors import StoreError

BUSY_SECONDS = 3
CHECKPOINT_PAGES = 1000
SIDE_FILES = ("-wal", "-shm", "-journal")
PRIVATE = 0o600
"""The database holds the seeds of running games. SQLite gives the side files the database's mode."""

_SAFE = (
    "synchronous=FULL",
    # On macOS a plain fsync leaves the data in the drive's cache.
    "fullfsync=ON",
    "checkpoint_fullfsync=ON",
    # Up to SQLite 3.51.2, a checkpoint can corrupt the file if another connection's checkpoint has just
    # emptied the log: https://www.sqlite.org/wal.html#walresetbug. So only a server's writer makes any.
    # Closing makes one too, but only under a lock that proves no other connection is open.
    "wal_autocheckpoint=0",
)
_SERVING = (
    "journal_mode=WAL",
    f"journal_size_limit={16 * 2**20}",  # The log grows while a backup is made, and must shrink again.
    "foreign_keys=ON",
    "temp_store=MEMORY",  # A statement of many rows keeps a journal of its own, which is not worth a file.
)

logger = logging.getLogger(__name__)


class SQLite:
    shared = False
    reading: Mapping[str, Any] = {"reading": True}

    def __init__(self, database: str) -> None:
        self.path = path = file_of(database)
        self.name = str(path)
        if not path.parent.is_dir():
            raise StoreError(f"The folder {path.parent} does not exist, so it cannot hold the database.")
        if path.is_dir():
            raise StoreError(f"The database {path} is a folder. Name a file in it.")
        self._lock = FileLock(f"{path}.lock", mode=PRIVATE, thread_local=False)

    def lock(self) -> None:
        # Games are kept in memory too, so a second server on the file would serve stale ones.
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            raise StoreError(f"The database {self.path} is locked by another Branchline server.") from None
        except OSError as error:
            raise StoreError(f"The database {self.path} cannot be opened: {error.strerror}.") from None

    def claim(self) -> None:
        self.lock()
        wal.check(self.path)
        try:
            os.close(os.open(self.path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, PRIVATE))
        except FileExistsError:
            pass
        except OSError as error:
            raise StoreError(f"The database {self.path} cannot be created: {error.strerror}.") from None

    def take_over(self, engine: Engine) -> None:
        self._make_private()
        # Connecting switches to WAL. On a full disk, games can still be watched.
        with engine.connect() as connection, suppress(DBAPIError):
            # From here on, the file differs from any copy that was made while no server ran.
            with connection.begin():
                _count_commit(connection)
            run_directly(connection, "PRAGMA wal_checkpoint(PASSIVE)")

    def _make_private(self) -> None:
        for file in (Path(f"{self.path}{suffix}") for suffix in ("", *SIDE_FILES, ".lock")):
            try:
                if (mode := file.stat().st_mode) & 0o077:
                    file.chmod(mode & 0o700)
            except FileNotFoundError:
                pass
            except OSError as error:
                logger.warning("%s holds secrets, and cannot be made private: %s.", file, error.strerror)

    def release(self) -> None:
        self._lock.release()

    def check_exists(self) -> None:
        if not self.path.is_file():
            raise StoreError(f"The database {self.path} does not exist.")
        wal.check(self.path)

    def connect(self, *, migrating: bool = False) -> Engine:
        return connect(self.path, migrating=migrating)

    def lock_for_writing(self, connection: Connection) -> None:
        """BEGIN IMMEDIATE has seen to it."""

    def make_checkpoints(self, connection: Connection) -> None:
        run_directly(connection, f"PRAGMA wal_autocheckpoint={CHECKPOINT_PAGES}")

    def begin_write(self, connection: Connection) -> tuple[str | None, None]:
        found = _execute(connection, "SELECT version_num FROM alembic_version").fetchone()
        return found and found[0], None

    def may_have_landed(self, error: DBAPIError) -> bool:
        # The log then holds the whole transaction. Nobody sees it, but recovery from a crash would.
        name = getattr(error.orig, "sqlite_errorname", "")
        return name.startswith(("SQLITE_IOERR", "SQLITE_NOMEM")) and name != "SQLITE_IOERR_WRITE"

    def find_out(self, engine: Engine, receipt: Any) -> bool | None:
        """Makes sure that it did not: the next commit takes its place in the log."""
        apart = connect(self.path)  # The pool may hold a connection that makes checkpoints.
        try:
            with apart.begin() as connection:
                _count_commit(connection)
        finally:
            apart.dispose()
        return False

    def is_away(self, error: DBAPIError) -> bool:
        return False

    def worth_retrying(self, error: DBAPIError) -> bool:
        return False  # The driver has waited for a busy file already.

    def explain(self, error: DBAPIError, *, to_host: bool = False) -> str:
        return explain(error)


def file_of(database: str) -> Path:
    """The file named by a `sqlite:///` URL or a plain path."""
    if "://" not in database:
        name: str | None = database
    else:
        try:
            url = make_url(database)
        except (ArgumentError, ValueError):
            raise StoreError("The database URL is malformed. Write it as sqlite:///FILE.") from None
        if url.get_backend_name() != "sqlite":
            raise StoreError(
                f"Branchline stores games in SQLite or PostgreSQL, not {url.get_backend_name()}: "
                "use sqlite:///FILE or postgresql://HOST/NAME."
            )
        name = url.database
    if not name or name == ":memory:":
        raise StoreError("The database must be a file, so that no move is lost: use sqlite:///FILE.")
    return Path(name).expanduser().resolve()


def connect(path: Path, *, migrating: bool = False) -> Engine:
    # A migration may meet another program's file, which switching to WAL would alter. And it changes
    # a table by copying and dropping it, which with foreign keys on would delete every dependent row.
    pragmas = ("foreign_keys=OFF",) if migrating else _SERVING
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        connect_args={"timeout": BUSY_SECONDS},
        json_serializer=lambda value: orjson.dumps(value).decode(),
        json_deserializer=orjson.loads,
        hide_parameters=True,  # Seeds and hands must not reach a log by way of an error.
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # The driver's own transactions would leave out reads and migrations, so `begin` takes over.
        connection.isolation_level = None
        make_safe(connection)
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        reading = connection.get_execution_options().get("reading", False)
        run_directly(connection, "BEGIN" if reading else "BEGIN IMMEDIATE")
        connection.info["changes"] = _driver(connection).total_changes

    @event.listens_for(engine, "commit")
    def commit(connection: Connection) -> None:
        if _driver(connection).total_changes != connection.info["changes"]:
            _count_commit(connection)

    return engine


def make_safe(connection: sqlite3.Connection) -> None:
    """For every connection that may write. Closing one may, even if it has only read."""
    for pragma in _SAFE:
        connection.execute(f"PRAGMA {pragma}")


def _count_commit(connection: Connection) -> None:
    """Ties the log to its database: see `wal`."""
    (commits,) = _execute(connection, "PRAGMA user_version").fetchone()
    _execute(connection, f"PRAGMA user_version={(commits + 1) % wal.COMMITS_WRAP_AT}")


def run_directly(connection: Connection, statement: str, values: Sequence[Any] = ()) -> int:
    """Returns how many rows it changed. SQLAlchemy's own way there takes longer than SQLite's work."""
    return _execute(connection, statement, values).rowcount


def _execute(connection: Connection, statement: str, values: Sequence[Any] = ()) -> sqlite3.Cursor:
    try:
        return _driver(connection).execute(statement, values)
    except sqlite3.Error as error:
        raise DBAPIError.instance(statement, None, error, sqlite3.Error, hide_parameters=True) from error


def _driver(connection: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, connection.connection.dbapi_connection)


def explain(error: DBAPIError) -> str:
    """Finishes the sentence "The database …"."""
    return explain_driver(error.orig)


def explain_driver(error: BaseException | None) -> str:
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return "is locked by another program"
    if name == "SQLITE_NOTADB":
        return "is not a SQLite file"
    if name == "SQLITE_FULL":
        return "is on a full disk"
    if name in ("SQLITE_IOERR_WRITE", "SQLITE_IOERR_FSYNC", "SQLITE_IOERR_SHMSIZE", "SQLITE_IOERR_SHMOPEN"):
        return "cannot be written: its disk is full, over quota or failing"
    if str(error).startswith("Could not decode"):  # It goes on to quote the row.
        return "holds text that is damaged"
    return f"cannot be used: {error}"
