from pathlib import Path

import click


@click.command()
@click.argument("server")
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write this file, once all is fetched.  [default: standard output]",
)
@click.option("--moves", is_flag=True, help="Add each game's moves, which takes a call for each game.")
@click.option("--bot", metavar="NAME", help="Export the games that `branchline bot` played by this name.")
@click.option(
    "--token-file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where the token is kept.  [default: in your configuration folder]",
)
def export(server: str, output: Path | None, moves: bool, bot: str | None, token_file: Path | None) -> None:
    """Write your finished games on a server as JSON Lines, newest first.

    The first time, it asks for an API token, which you make under Profile and devices, and keeps it.
    """
    if bot and token_file:
        raise click.UsageError("Give --bot or --token-file, not both.")
    # Imported here, so that the other commands start without the network's libraries.
    from branchline.cli.export.download import run

    run(server, output, moves, bot, token_file)
