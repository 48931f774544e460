"""Bringing a database up to this release's schema."""

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from branchline.resources import MIGRATIONS
from branchline.store.backend import Backend
from branchline.store.errors import StoreError


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def migrate(backend: Backend) -> bool:
    """Returns whether the database is new. It is one transaction, so a failed upgrade changes nothing."""
    engine = backend.connect(migrating=True)
    try:
        with engine.begin() as connection:
            backend.take_turn(connection)  # Servers may start together.
            return _upgrade(connection, backend.name) is None
    finally:
        engine.dispose()


def check_current(backend: Backend) -> None:
    """For a command, which must not change the schema under a running server."""
    engine = backend.connect(migrating=True)
    try:
        with engine.connect().execution_options(**backend.reading) as connection:
            current = _revision(connection, backend.name)
            head = ScriptDirectory.from_config(alembic_config(connection)).get_current_head()
    finally:
        engine.dispose()
    if current is None:
        raise StoreError(f"The database {backend.name} is empty: no server has used it.")
    if current != head:
        raise StoreError(
            f"The database {backend.name} is from an older Branchline. `branchline serve` upgrades it."
        )


def _upgrade(connection: Connection, name: str) -> str | None:
    """Returns the revision that it found."""
    current = _revision(connection, name)
    command.upgrade(alembic_config(connection), "head")
    changed = MigrationContext.configure(connection).get_current_revision() != current
    # SQLite migrates with its foreign keys off.
    unchecked = changed and connection.dialect.name == "sqlite"
    if unchecked and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise StoreError(f"The database {name} is left as it was: upgrading it would orphan some rows.")
    return current


def _revision(connection: Connection, name: str) -> str | None:
    """Refuses a database that this release cannot open."""
    scripts = ScriptDirectory.from_config(alembic_config(connection))
    current = MigrationContext.configure(connection).get_current_revision()
    found = set(inspect(connection).get_table_names()) - {"alembic_version"}
    # Other programs use Alembic too, so a revision alone does not make it ours.
    if found and (current is None or not found >= {"games", "moves", "snapshots"}):
        raise StoreError(f"The database {name} belongs to another program. Choose a new one with --database.")
    if current is not None and current not in {script.revision for script in scripts.walk_revisions()}:
        raise StoreError(
            f"The database {name} was written by a newer Branchline. Upgrade Branchline to open it."
        )
    return current
