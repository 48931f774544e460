"""Alembic's entry point. `branchline serve` hands it a connection; the `alembic` command names one."""

from alembic import context
from sqlalchemy import Connection

from branchline.store.backends.backend import backend_of
from branchline.store.schema import metadata


def run(connection: Connection) -> None:
    # SQLite alters a table by copying it, which Alembic calls a batch.
    context.configure(connection=connection, target_metadata=metadata, render_as_batch=True)
    with context.begin_transaction():
        context.run_migrations()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    database = context.get_x_argument(as_dictionary=True).get("database", "branchline.db")
    with backend_of(database).connect(migrating=True).begin() as opened:
        run(opened)
