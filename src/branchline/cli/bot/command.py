from pathlib import Path

import click


@click.command()
@click.argument("bot_name", metavar="BOT")
@click.option("--join", "link", required=True, metavar="LINK", help="The game's link.")
@click.option("--name", help="Its name at the table.  [default: the class's]")
@click.option(
    "--token-file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where its token is kept.  [default: in your configuration folder]",
)
@click.option("--invitation", metavar="LINK", help="For a server for members, when the bot first joins.")
@click.option("--seed", type=int, metavar="S", help="Seeds situation.random.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON alone.")
def bot(
    bot_name: str,
    link: str,
    name: str | None,
    token_file: Path | None,
    invitation: str | None,
    seed: int | None,
    as_json: bool,
) -> None:
    """Seat a bot in a game on a server, and let it play to the end.

    BOT is your own class as module:Class, or random, beginner, easy, medium or hard. The same command again
    gets the same seat back, so a bot can be stopped and mended in the middle of a game.
    """
    # Imported here, so that the other commands start without the network's libraries.
    from branchline.cli.bot.session import run

    run(bot_name, link, name, token_file, invitation, seed, as_json)
