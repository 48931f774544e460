"""Actions a CPU-second with four random players, beside catanatron: `python -m bench.engine.actions`.

Both play whole games, set-up and scoring included, in alternating rounds in one process.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from random import Random
from statistics import median
from time import process_time

import click

from branchline.bots import RandomBot
from branchline.bots.core.bot_game import play_game
from testkit.ticket_to_ride.seeded_games import TITLE, terms_of

SEATS = 4
REFERENCE = "catanatron"


def branchline_game(preset: str, seed: int) -> int:
    randoms = [Random(seed * SEATS + seat) for seat in range(SEATS)]
    return play_game(TITLE, terms_of(preset, SEATS, seed), [RandomBot()] * SEATS, randoms).actions


def reference_game(seed: int) -> int:
    try:
        from catanatron import Color, Game, RandomPlayer
    except ImportError:
        raise click.ClickException("catanatron is missing. Install it: pip install -e '.[bench]'") from None
    game = Game([RandomPlayer(color) for color in Color], seed=seed)
    game.play()
    return len(game.state.actions)


def rates(play: Callable[[int], int], seconds: float) -> Iterator[float]:
    """The actions a CPU-second of one round after another, each of new games."""
    play(1)  # Imports and caches are not what is measured.
    seeds = count(2)
    while True:
        actions, began = 0, process_time()
        while (spent := process_time() - began) < seconds:
            actions += play(next(seeds))
        yield actions / spent


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--rounds", type=click.IntRange(1), default=9)
@click.option("--seconds", type=click.FloatRange(0.01), default=1.0, help="For each engine in each round.")
def main(rounds: int, seconds: float) -> None:
    engines = {REFERENCE: rates(reference_game, seconds)}
    for preset in TITLE.presets:
        engines[preset.id] = rates(partial(branchline_game, preset.id), seconds)
    results = [{name: next(engine) for name, engine in engines.items()} for _ in range(rounds)]
    for name in engines:
        ratios = [result[name] / result[REFERENCE] for result in results]
        click.echo(
            f"{name:<12}{median(result[name] for result in results):8,.0f} actions a CPU-second, "
            f"{median(ratios):.2f}× ({min(ratios):.2f} to {max(ratios):.2f})"
        )


if __name__ == "__main__":
    main()
