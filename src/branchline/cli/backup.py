import signal
from pathlib import Path

import click

from branchline.store.errors import StoreError


@click.command(context_settings={"auto_envvar_prefix": "BRANCHLINE", "show_default": True})
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--database",
    default="sqlite:///branchline.db",
    metavar="URL",
    show_envvar=True,
    help="The SQLite URL or path that the server was given.",
)
def backup(file: Path, database: str) -> None:
    """Copy the database to FILE, whether or not a server is running on it.

    FILE may be an earlier backup. It is replaced only once the new one is whole and checked.
    """
    # Imported here, so that the other commands start without the database's libraries.
    from branchline.store.admin.backup import back_up

    if str(file) == "-":
        raise click.BadParameter("a backup cannot go to standard output", param_hint="FILE")
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it tidies up.
    try:
        games = back_up(database, file)
    except StoreError as error:
        raise click.ClickException(str(error)) from None
    finally:
        signal.signal(signal.SIGTERM, before)
    click.echo(f"Backed up {games:,} game{'' if games == 1 else 's'} to {file}.")
