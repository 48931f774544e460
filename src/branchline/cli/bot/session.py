"""What `branchline bot` does: signs in, sits down or waits, plays, and says what went wrong."""

import asyncio
import json
import math
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from pathlib import Path

import click

from branchline.cli.bot.classes import load_bot
from branchline.cli.bot.signing_in import bots_token, news_and_errors, read_server
from branchline.cli.bot.trial import playable_presets
from branchline.cli.bot.waiting import Waiter
from branchline.cli.bot.watched import BotFailed, WatchedBot
from branchline.cli.results import plain, result_table
from branchline.client import AsyncClient, AsyncGame, Client, ClientError, Game, Refused, Summary
from branchline.client.links import split_link
from branchline.rules.core.protocol import Json
from branchline.rules.errors import shorten

INTERRUPTED = 130
SEAT_KEPT = "Its seat is kept: run the same command to play on."


def join(
    bot_name: str,
    link: str,
    name: str,
    token_file: Path | None,
    invitation: str | None,
    seed: int | None,
    as_json: bool,
) -> None:
    try:
        server, game_id = split_link(link)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--join") from None
    # What a bot prints must not mix with the result.
    with redirect_stdout(sys.stderr), news_and_errors():
        with Client(server) as visitor:
            summary: Summary = visitor.request("GET", f"/games/{game_id}")
            # Loaded first, so that a bot which cannot start takes no seat.
            bot = WatchedBot(bot_name, load_bot(bot_name, summary["title"]))
            token = bots_token(visitor, server, name, token_file, invitation)
        # A slow game may outlast any outage.
        with Client(server, token, patience=math.inf) as client:
            game = client.join(game_id)
            result = _play(game, bot, seed)
    if as_json:
        click.echo(json.dumps(result))
    elif result is None:
        click.echo("The game was abandoned.")
    else:
        click.echo(result_table(result, [seat["name"] for seat in game.summary["seats"]]))


def wait(
    bot_name: str,
    address: str,
    name: str,
    token_file: Path | None,
    invitation: str | None,
    seed: int | None,
    as_json: bool,
    named_presets: Sequence[str],
    most_games: int,
) -> None:
    server, results = read_server(address, "--wait"), sys.stdout

    def report(game: AsyncGame) -> None:
        line = {"link": game.summary["watch_link"], "seat": game.seat, "result": game.result}
        click.echo(json.dumps(line) if as_json else _outcome(game), results)

    async def stay_online(token: str, presets: Sequence[str]) -> None:
        async with AsyncClient(server, token, patience=math.inf) as client:
            try:
                await client.community.set_waiting(presets)
            except Refused as refusal:
                if refusal.status in (404, 405):
                    raise click.ClickException(f"{server} is too old to have a bot wait.") from None
                raise
            own_name = plain((await client.me())["name"])
            click.echo(f"{own_name} is online at {server}/challenges, for {', '.join(presets)}.", err=True)
            await Waiter(client, bot_name, presets, most_games, seed, report).run()

    with redirect_stdout(sys.stderr), news_and_errors():
        try:
            with Client(server) as visitor:
                offered = {preset["id"] for preset in visitor.presets()}
                if missing := [preset for preset in named_presets if preset not in offered]:
                    raise click.ClickException(f"{server} has no preset {missing[0]}.")
                presets = [each for each in playable_presets(bot_name, named_presets) if each in offered]
                token = bots_token(visitor, server, name, token_file, invitation)
            asyncio.run(stay_online(token, presets))
        except KeyboardInterrupt:
            click.echo("Stopped. Its seats are kept: run the same command to play on.", err=True)
            sys.exit(INTERRUPTED)


def _outcome(game: AsyncGame) -> str:
    link, result = game.summary["watch_link"], game.result
    if result is None:
        return f"Abandoned: {link}"
    seats = zip(game.summary["seats"], result["players"], strict=True)
    totals = ", ".join(f"{plain(seat['name'])} {player['total']}" for seat, player in seats)
    return f"{'Won' if game.seat in result['winners'] else 'Lost'} ({totals}): {link}"


def _play(game: Game, bot: WatchedBot, seed: int | None) -> Json | None:
    try:
        if (seat := game.seat) is not None and not game.over:
            state = "Waiting for the host to start." if game.status == "lobby" else "Playing."
            click.echo(f"Seated as {shorten(game.summary['seats'][seat]['name'])}. {state}", err=True)
        with bot.blamed_for_refusals():
            return game.play(bot, seed=seed)
    except BotFailed as fault:
        raise click.ClickException(f"{fault.message}\n{SEAT_KEPT}") from None
    except KeyboardInterrupt:
        # Otherwise the host could start a game that waits for a bot which has gone.
        if game.status == "lobby" and game.connected:
            with suppress(ClientError):
                game.leave()
        click.echo("Stopped, and left the lobby." if game.seat is None else f"Stopped. {SEAT_KEPT}", err=True)
        sys.exit(INTERRUPTED)
