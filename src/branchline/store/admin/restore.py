"""Putting a backup in the place of a SQLite database."""

import os
import shutil
import sqlite3
import time
from contextlib import ExitStack, closing
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from branchline.store.admin.backup import Unsound, at_one_moment, checked_copy, sync_folder
from branchline.store.backends import postgresql, sqlite, wal
from branchline.store.errors import StoreError
from branchline.store.migrations import check_known


class Restored(NamedTuple):
    database: Path
    games: int
    kept: list[Path]
    """The files that were replaced, under their new names."""


def restore(file: Path, database: str) -> Restored:
    """Whenever it is cut short, the database is either the old one, whole, or the backup."""
    if postgresql.is_meant(database):
        raise StoreError("This command restores SQLite databases. Restore PostgreSQL with pg_restore.")
    backend = sqlite.SQLite(database)
    source, target = Path(os.path.realpath(file.expanduser())), backend.path
    try:
        if not source.is_file():
            raise StoreError(f"The backup {source} does not exist, or is not a file.")
        if target.exists() and source.samefile(target):
            raise StoreError(f"{source} is the database itself. Name a backup of it.")
        with ExitStack() as stack:
            backup = stack.enter_context(closing(_open_backup(source)))
            backend.lock()
            stack.callback(backend.release)
            _give_to_owner(Path(f"{target}.lock"), target)
            copy, games = stack.enter_context(checked_copy(backup, target))
            _give_to_owner(copy, target)
            _fold_log(target)
            kept = _keep(target)
            # Before the backup arrives, or SQLite would apply them to it.
            for suffix in sqlite.SIDE_FILES:
                Path(f"{target}{suffix}").unlink(missing_ok=True)
            sync_folder(target.parent)
            copy.replace(target)
            sync_folder(target.parent)
    except Unsound:
        raise StoreError(f"The backup {source} fails SQLite's integrity check. Nothing is changed.") from None
    except OSError as error:
        raise StoreError(f"The database {target} cannot be restored: {error.strerror}.") from None
    return Restored(target, games, kept)


def _open_backup(source: Path) -> sqlite3.Connection:
    wal.check(source)
    # Read-only alone would make -wal and -shm files beside it, and so fail on a read-only disk.
    backup = at_one_moment(source, "mode=ro" if Path(f"{source}-wal").exists() else "immutable=1")
    try:
        for (revision,) in backup.execute("SELECT version_num FROM alembic_version").fetchall():
            check_known(revision, str(source))
    except (sqlite3.Error, StoreError) as error:
        backup.close()
        if isinstance(error, StoreError):
            raise
        raise StoreError(f"The backup {source} {sqlite.explain_driver(error)}.") from None
    return backup


def _fold_log(target: Path) -> None:
    """Moves a crashed server's last moves into the file, and refuses if another program has it open."""
    if not target.exists() or wal.is_stale(target):
        return
    try:
        with closing(sqlite3.connect(target, sqlite.BUSY_SECONDS, isolation_level=None)) as connection:
            connection.execute("PRAGMA locking_mode=EXCLUSIVE")
            sqlite.make_safe(connection)
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        # Any other fault is damage, which is what a restore is for. The files are kept as they are.
        if getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
            raise StoreError(f"The database {target} is open in another program. Close it first.") from None


def _keep(target: Path) -> list[Path]:
    """Copies the database under a new name, with the side files that hold data."""
    suffixes = [suffix for suffix in ("", "-wal", "-journal") if Path(f"{target}{suffix}").exists()]
    stem = f"{target}.replaced-{time.strftime('%Y%m%d-%H%M%S')}"
    names = chain([stem], (f"{stem}-{number}" for number in count(2)))
    name = next(name for name in names if not any(Path(name + suffix).exists() for suffix in suffixes))
    kept = [Path(name + suffix) for suffix in suffixes]
    with ExitStack() as on_failure:
        for suffix, file in zip(suffixes, kept, strict=True):
            file.touch(sqlite.PRIVATE, exist_ok=False)
            on_failure.callback(file.unlink)
            with Path(f"{target}{suffix}").open("rb") as old, file.open("wb") as new:
                shutil.copyfileobj(old, new)
                new.flush()
                os.fsync(new.fileno())
            _give_to_owner(file, target)
        on_failure.pop_all()
    sync_folder(target.parent)
    return kept


def _give_to_owner(file: Path, target: Path) -> None:
    """After `sudo branchline restore`, the server's own user must be able to open it."""
    if os.name == "posix" and os.geteuid() == 0:
        owned = (target if target.exists() else target.parent).stat()
        os.chown(file, owned.st_uid, owned.st_gid, follow_symlinks=False)
