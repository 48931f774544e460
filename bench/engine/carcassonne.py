"""Carcassonne's engine in CPU time: whole random games, then each shortcut beside the plain way.

python -m bench.engine.carcassonne --games 100
"""

import hashlib
import time
from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random
from statistics import fmean
from typing import Any

import click
import orjson

from branchline.bots import RandomBot
from branchline.bots.core.bot_game import play_game
from branchline.rules import carcassonne
from branchline.rules.carcassonne import State, turns
from branchline.rules.carcassonne.legal_actions import free_spots, placements
from branchline.rules.carcassonne.tiles import built_in
from branchline.rules.carcassonne.title import Carcassonne
from branchline.rules.core.protocol import Terms
from branchline.service.table.diff import diff
from testkit.carcassonne import flood_fill
from testkit.carcassonne.positions import steps

TITLE = Carcassonne()
GAMES_TAKEN_APART = 3


def milliseconds(work: Callable[[Any], object], items: Sequence[Any]) -> float:
    started = time.process_time()
    for item in items:
        work(item)
    return 1000 * (time.process_time() - started) / len(items)


def random_game(number: int) -> None:
    terms = Terms(built_in(), {}, 2, TITLE.rules_version, hashlib.sha256(str(number).encode()).digest())
    play_game(TITLE, terms, [RandomBot()] * 2, [Random(number)] * 2)


def spots_by_laying(state: State) -> object:
    assert state.tile is not None
    fits = built_in().tiles[state.tile].fits
    gaps = state.land.gaps.items()
    return [free_spots(turns.lay(state, square, face, [])) for square, gap in gaps for face in fits[gap.need]]


def compare(job: str, quick: float, plain: float) -> None:
    click.echo(f"{job}: {quick:.3f} ms against {plain:.3f} ms, {plain / quick:.0f} times as fast")


@click.command()
@click.option("--games", type=click.IntRange(1), default=100)
def main(games: int) -> None:
    click.echo(f"{1000 / milliseconds(random_game, range(games)):.0f} random two-player games a CPU-second")

    played = [list(steps(carcassonne.new_game(2, seed), seed)) for seed in range(GAMES_TAKEN_APART)]
    laid = [(before, after) for game in played for before, _, after, _ in game if before.phase == "tile"]
    befores, tiles = [before for before, _ in laid], [TITLE.view(after, None)["tiles"] for _, after in laid]
    compare(
        "Features after a tile, by updating and by flood fill",
        milliseconds(lambda pair: pair[0].land.lay(*pair[1].land.placed[-1]), laid),
        milliseconds(flood_fill.features, tiles),
    )
    compare(
        "Free spots of every laying, by bit sets and by laying",
        milliseconds(placements, befores),
        milliseconds(spots_by_laying, befores),
    )

    views = [TITLE.view(before, 0) for before, *_ in played[0] if before.phase == "tile"]
    advice_source = TITLE.advice_source(built_in(), {})
    advice = [advice_source.advice(view, (), None) for view in views]
    for name, documents in (("view", views), ("advice", advice)):
        patches = fmean(len(orjson.dumps(diff(*pair))) for pair in pairwise(documents))
        whole = fmean(len(orjson.dumps(document)) for document in documents)
        click.echo(f"A turn's patch to the {name}: {patches:.0f} bytes against {whole:.0f} for all of it")


if __name__ == "__main__":
    main()
