"""Bringing a database up to this release's schema."""

import time

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, inspect

from branchline.resources import MIGRATIONS
from branchline.store.backends.backend import Backend
from branchline.store.errors import StoreError
from branchline.store.queries import site

WATCH_SECONDS = 0.2


def head() -> str | None:
    """The revision of this release's schema."""
    return ScriptDirectory(str(MIGRATIONS)).get_current_head()


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def migrate(backend: Backend) -> bool:
    """Returns whether the database is new. It is one transaction, so a failed upgrade changes nothing."""
    engine = backend.connect(migrating=True)
    try:
        if backend.shared:
            _check_no_older_server(backend, engine)
        with engine.begin() as connection:
            backend.lock_for_writing(connection)  # Servers may start together.
            return _upgrade(connection, backend.name) is None
    finally:
        engine.dispose()


def _check_no_older_server(backend: Backend, engine: Engine) -> None:
    """Watches for its beat. It would stop working once the schema changed, or go on unawares if 0.1.0."""
    newest, first_seen, give_up = head(), None, time.monotonic() + site.OVERLAP_SECONDS
    while time.monotonic() < give_up:
        with engine.connect().execution_options(**backend.reading) as connection:
            if _revision(connection, backend.name) in (None, newest):
                return
            alive_at = site.alive_at(connection)
        if alive_at is None or alive_at < time.time() - site.OVERLAP_SECONDS:
            return
        if first_seen not in (None, alive_at):
            raise StoreError(
                f"The database {backend.name} needs upgrading, but an older Branchline is running on it. "
                "Stop every older server first."
            )
        first_seen = alive_at
        time.sleep(WATCH_SECONDS)


def check_current(backend: Backend) -> None:
    """For a command, which must not change the schema under a running server."""
    engine = backend.connect(migrating=True)
    try:
        with engine.connect().execution_options(**backend.reading) as connection:
            current = _revision(connection, backend.name)
    finally:
        engine.dispose()
    if current is None:
        raise StoreError(f"The database {backend.name} is empty: no server has used it.")
    if current != head():
        raise StoreError(
            f"The database {backend.name} is from an older Branchline. `branchline serve` upgrades it."
        )


def _upgrade(connection: Connection, name: str) -> str | None:
    """Returns the revision that it found."""
    current = _revision(connection, name)
    if connection.dialect.name == "postgresql" and current not in (None, head()):
        # Every write reads this table first. So those under way finish, and later ones see the new revision.
        connection.exec_driver_sql("LOCK TABLE alembic_version")
    command.upgrade(alembic_config(connection), "head")
    changed = MigrationContext.configure(connection).get_current_revision() != current
    # SQLite migrates with its foreign keys off.
    unchecked = changed and connection.dialect.name == "sqlite"
    if unchecked and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise StoreError(f"The database {name} is left as it was: upgrading it would orphan some rows.")
    return current


def _revision(connection: Connection, name: str) -> str | None:
    """Refuses a database that this release cannot open."""
    current = MigrationContext.configure(connection).get_current_revision()
    found = set(inspect(connection).get_table_names()) - {"alembic_version"}
    # Other programs use Alembic too, so a revision alone does not make it ours.
    if found and (current is None or not found >= {"games", "moves", "snapshots"}):
        raise StoreError(f"The database {name} belongs to another program. Choose a new one with --database.")
    if current is not None:
        check_known(current, name)
    return current


def check_known(revision: str, name: str) -> None:
    if revision not in {script.revision for script in ScriptDirectory(str(MIGRATIONS)).walk_revisions()}:
        raise StoreError(
            f"The database {name} was written by a newer Branchline. Upgrade Branchline to open it."
        )
