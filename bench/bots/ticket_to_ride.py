"""Seats one Ticket to Ride bot among copies of another, and reports its wins, failed tickets and time.

    python -m bench.bots.ticket_to_ride hard 0.1.0 --games 400

A bot is a level, or a style from `bench.bots.styles`. Each deal is played from every seat.
"""

import time
from statistics import fmean
from typing import TextIO

import click

from bench.bots.styles import STYLES
from branchline.bots.core.bot import Situation
from branchline.bots.core.bot_game import game_secret
from branchline.bots.core.review.appraiser import share_of_win
from branchline.bots.core.sampling import share
from branchline.bots.ticket_to_ride.levels import LEVELS
from branchline.rules.core.protocol import Json
from branchline.titles import MANIFESTS, PRESETS
from testkit.reviews import play
from tools.bot_games import stored_line

TITLE = "ticket_to_ride"
BOTS = {**LEVELS, **STYLES}


class Side:
    """One kind of bot, and how it has done."""

    def __init__(self, name: str) -> None:
        self.name, self._bot = name, BOTS[name]()
        self.moves: list[float] = []
        self.results: list[Json] = []

    def choose(self, situation: Situation) -> Json:
        began = time.process_time()
        action = self._bot.choose(situation)
        self.moves.append(1000 * (time.process_time() - began))
        return action

    def line(self) -> str:
        held = sum(len(result["tickets"]) for result in self.results)
        failed = held - sum(result["tickets_completed"] for result in self.results)
        return (
            f"{self.name}: {fmean(result['total'] for result in self.results):.0f} points, "
            f"failed {failed} of {held} tickets ({failed / held:.1%}), "
            f"{fmean(self.moves):.0f} ms a move, at most {max(self.moves):.0f}"
        )


@click.command(help=__doc__.partition("\n")[0])
@click.argument("first", type=click.Choice(list(BOTS)))
@click.argument("others", type=click.Choice(list(BOTS)))
@click.option(
    "--preset",
    type=click.Choice([key for key, each in PRESETS.items() if each.title == TITLE]),
    default="europe",
)
@click.option("--players", type=click.IntRange(2, 5), default=2, show_default=True)
@click.option("--games", type=click.IntRange(1), default=100, show_default=True)
@click.option("--seed", default=2026, show_default=True)
@click.option("--keep", type=click.File("a"), help="Add the games to this file, as `tools.bot_games` does.")
def main(
    first: str, others: str, preset: str, players: int, games: int, seed: int, keep: TextIO | None
) -> None:
    one, rest, wins = Side(first), Side(others), 0.0
    for number in range(games):
        deal, place = divmod(number, players)
        sides = [one if seat == place else rest for seat in range(players)]
        game = play(MANIFESTS[TITLE], PRESETS[preset].options, sides, game_secret(seed, deal, "strength"))
        result = game.replay(place).moments[-1].position.verdict
        assert result
        wins += share_of_win(result, place)
        for side, player in zip(sides, result["players"], strict=True):
            side.results.append(player)
        if keep:
            print(stored_line(preset, [side.name for side in sides], game), file=keep, flush=True)
    rate = share(wins, games)
    click.echo(f"{first} wins {rate['value']:.1%} ({rate['low']:.1%} to {rate['high']:.1%}) of {games} games")
    click.echo(f"{one.line()}\n{rest.line()}")


if __name__ == "__main__":
    main()
