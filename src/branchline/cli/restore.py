import signal
from pathlib import Path

import click

from branchline.cli.beside_servers import database_option
from branchline.store.errors import StoreError


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@database_option
def restore(file: Path, database: str) -> None:
    """Put the backup FILE in the place of the database. Stop the server first.

    The backup is checked first, and the database that it replaces is kept under another name.
    """
    # Imported here, so that the other commands start without the database's libraries.
    from branchline.store.admin.restore import restore

    before = signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it tidies up.
    try:
        path, games, kept = restore(file, database)
    except StoreError as error:
        raise click.ClickException(str(error)) from None
    finally:
        signal.signal(signal.SIGTERM, before)
    click.echo(f"Restored {games:,} game{'' if games == 1 else 's'} to {path}.")
    if kept:
        click.echo(f"What it replaced is kept as {' and '.join(map(str, kept))}.")
