import click

from branchline.store.errors import StoreError


@click.command("move-database")
@click.argument("sqlite_file")
@click.argument("postgresql_url")
def move_database(sqlite_file: str, postgresql_url: str) -> None:
    """Copy a SQLite database into an empty PostgreSQL one. Stop the server first."""
    # Imported here, so that the other commands start without the database's libraries.
    from branchline.store.admin.transfer import transfer

    try:
        rows = transfer(sqlite_file, postgresql_url)
    except StoreError as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Copied games: {rows['games']:,}; moves: {rows['moves']:,}; players: {rows['players']:,}.")
    click.echo("Serve with --database and that URL from now on. The SQLite file still has its copy.")
