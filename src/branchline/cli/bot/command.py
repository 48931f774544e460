from pathlib import Path

import click

from branchline.titles import PRESETS

LONGEST_NAME = 40
USUAL_GAMES = 8


@click.command()
@click.argument("bot_name", metavar="BOT")
@click.option("--join", "link", metavar="LINK", help="Play the game with this link.")
@click.option(
    "--wait", "server", metavar="SERVER", help="Stay online at this address, and accept challenges."
)
@click.option(
    "--preset",
    "presets",
    multiple=True,
    type=click.Choice(list(PRESETS)),
    metavar="PRESET",
    help="With --wait, what it plays. May be repeated.  [default: each whose opening it gets through]",
)
@click.option(
    "--games",
    type=click.IntRange(1, 100),
    metavar="N",
    help=f"With --wait, the most that it plays at once.  [default: {USUAL_GAMES}]",
)
@click.option("--name", help="Its name at the table.  [default: the class's]")
@click.option(
    "--token-file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where its token is kept.  [default: in your configuration folder]",
)
@click.option("--invitation", metavar="LINK", help="For a server for members, when the bot first joins.")
@click.option("--seed", type=int, metavar="S", help="Seeds situation.random.")
@click.option("--json", "as_json", is_flag=True, help="Print each result as JSON alone.")
def bot(
    bot_name: str,
    link: str | None,
    server: str | None,
    presets: tuple[str, ...],
    games: int | None,
    name: str | None,
    token_file: Path | None,
    invitation: str | None,
    seed: int | None,
    as_json: bool,
) -> None:
    """Have a bot play one game on a server, or wait there for challenges.

    BOT is your own class as module:Class, or random, beginner, easy, medium or hard. The same command again
    gets the same seat back, so a bot can be stopped and mended in the middle of a game.
    """
    if (link is None) == (server is None):
        raise click.UsageError("Give either --join LINK or --wait SERVER.")
    if server is None and (presets or games):
        raise click.UsageError("--preset and --games go with --wait.")
    # Imported here, so that the other commands start without the network's libraries.
    from branchline.cli.bot.session import join, wait

    if name is None:
        name = bot_name.rpartition(":")[2][:LONGEST_NAME]
    if link is not None:
        join(bot_name, link, name, token_file, invitation, seed, as_json)
    elif server is not None:
        wait(bot_name, server, name, token_file, invitation, seed, as_json, presets, games or USUAL_GAMES)
