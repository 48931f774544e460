"""Fits a title's chance of winning to bot games, and rewrites the `weights` in its appraiser's file.

    python -m tools.fit_review ticket_to_ride games.jsonl

`tools.bot_games` plays the games. A third of them are held out, for `bench.bots.review` to check the fit on.
"""

import inspect
import math
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from operator import mul
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import click
import numpy as np

from branchline.bots.core.review.appraiser import Appraiser, Rows, share_of_win, softmax
from branchline.titles import MANIFESTS
from testkit.reviews import Played
from tools.bot_games import files_argument, read_games, title_argument

RIDGE = 0.2
"""The pull of each weight towards 0, in games' worth of evidence."""
NEWTON_STEPS = 7
WEIGHTS = re.compile(r"^(    weights\b[^=\n]*= )\([^)]*\)", re.MULTILINE)


class Example(NamedTuple):
    """A position as one seat saw it, and each seat's share of the win."""

    rows: Rows
    wins: Sequence[float]


def examples(game: Played, count: int) -> Iterator[Example]:
    """Positions from all through the game, seen from each seat in turn."""
    appraiser, seats, random = game.manifest.appraiser(), range(game.terms.seats), Random(game.terms.seed)
    replays = [game.replay(seat) for seat in seats]
    result = replays[0].moments[-1].position.verdict
    assert result
    ends = [replay.turn_ends() for replay in replays]
    for number in range(count):
        seat = random.choice(seats)
        moment = ends[seat][int((number + random.random()) / count * len(ends[seat]))]
        rows = appraiser.observe(replays[seat].situation(moment))[0]
        yield Example(rows, [share_of_win(result, other) for other in seats])


def fit(seen: Sequence[Example], ridge: float) -> list[float]:
    """The weights of a multinomial logit, by Newton's method."""
    weights = [0.0] * len(seen[0].rows[0])
    pulls: list[float] = []
    for _ in range(NEWTON_STEPS):
        centred, chances, misses = [], [], []
        for rows, wins in seen:
            odds = softmax([_dot(weights, row) for row in rows])
            means = [_dot(odds, column) for column in zip(*rows, strict=True)]
            centred += [[value - mean for value, mean in zip(row, means, strict=True)] for row in rows]
            chances += odds
            misses += [won - chance for won, chance in zip(wins, odds, strict=True)]
        columns = list(zip(*centred, strict=True))
        weighted = [list(map(mul, column, chances)) for column in columns]
        curvature = [[_dot(one, other) for other in columns] for one in weighted]
        # Features differ in scale, so each is pulled by its own variance.
        pulls = pulls or [ridge * row[index] / len(seen) + 1e-9 for index, row in enumerate(curvature)]
        for index, pull in enumerate(pulls):
            curvature[index][index] += pull
        slope = [_dot(c, misses) - pull * w for c, pull, w in zip(columns, pulls, weights, strict=True)]
        weights = (weights + np.linalg.solve(curvature, slope)).tolist()
    return weights


def log_loss(seen: Sequence[Example], weights: Sequence[float]) -> float:
    odds = (softmax([_dot(weights, row) for row in rows]) for rows, _ in seen)
    logs = (_dot(e.wins, [math.log(max(p, 1e-9)) for p in each]) for e, each in zip(seen, odds, strict=True))
    return -sum(logs) / len(seen)


def _dot(one: Iterable[float], other: Iterable[float]) -> float:
    return sum(map(mul, one, other), 0.0)


def _source_of(appraiser: Appraiser[Any]) -> Path:
    file = Path(inspect.getfile(type(appraiser)))
    if "core" in file.parts[-3:] or len(WEIGHTS.findall(file.read_text())) != 1:
        raise click.ClickException(
            "The title needs an appraiser of its own, with one line `weights = (...)`."
        )
    return file


@click.command(help=__doc__.partition("\n")[0])
@title_argument
@files_argument
@click.option("--positions", type=click.IntRange(1), default=12, show_default=True, help="From each game.")
def main(title: str, files: tuple[Path, ...], positions: int) -> None:
    source = _source_of(MANIFESTS[title].appraiser())
    games = [stored.game for stored in read_games(title, files) if not stored.held_out]
    if not games:
        raise click.ClickException(f"Those files have no games of {title} to fit on.")
    seen = [example for game in games for example in examples(game, positions)]
    weights = [float(f"{weight:.3g}") for weight in fit(seen, RIDGE * positions)]
    source.write_text(WEIGHTS.sub(rf"\g<1>{tuple(weights)}", source.read_text()))
    subprocess.run([sys.executable, "-m", "ruff", "format", "--quiet", source], check=True)
    blind = log_loss(seen, [0.0] * len(weights))
    click.echo(
        f"{len(games)} games. Log loss {log_loss(seen, weights):.3f}, against {blind:.3f} for a guess."
    )
    click.echo(f"{source}: {weights}")


if __name__ == "__main__":
    main()
