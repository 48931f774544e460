"""Rewrites the lessons of Carcassonne's `hard` bot from self-play. It needs the `bench` extra.

    python tools/teach_carcassonne.py --games 2000

The lessons are fitted by least-squares temporal difference, LSTD(λ): with them added, the lead that the
appraisal foresees after one turn should be, on average, the lead that it foresees after the next.
"""

from collections.abc import Iterator, Sequence
from itertools import cycle
from multiprocessing import Pool
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import click
import numpy as np

from branchline.bots.carcassonne import experience
from branchline.bots.carcassonne.appraisal import Appraisal
from branchline.bots.carcassonne.experience import STAGES, Lessons, blend
from branchline.bots.carcassonne.moves import counted_odds, ranked, settled
from branchline.bots.carcassonne.traits import traits
from branchline.bots.carcassonne.weights import JUDGEMENT
from branchline.rules import carcassonne

FIRST_SEED = 100_000
WHIM = 0.4
"""The noise on each move's worth, in points, so that second-best moves are seen too."""
LAMBDA = 0.6
TOWARDS_NOTHING = 30
TOWARDS_THE_NEXT_STAGE = 90
"""The two ridges, in turns' worth of evidence."""

HEAD = '''"""Points for each trait, at each stage of the game. tools/teach_carcassonne.py writes this file."""

from branchline.bots.carcassonne.experience import Lessons
'''
TABLES = {"FOR_TWO": (2,), "FOR_MORE": (3, 4, 3, 5)}
"""Each set of lessons, and the numbers of players that its games take in turn."""

Name = tuple[str, str]


class Turn(NamedTuple):
    """One seat's figures after a turn, less the mean of its rivals'."""

    left: int
    lead: float
    traits: dict[Name, float]


def lead(amounts: Sequence[float], seat: int) -> float:
    return amounts[seat] - (sum(amounts) - amounts[seat]) / (len(amounts) - 1)


def self_play(seed: int, players: int) -> list[list[Turn]]:
    """The game as each seat saw it, but the last, whose figures follow from the others'."""
    state, random = carcassonne.new_game(players, seed), Random(seed)
    seen: list[list[Turn]] = [[] for _ in range(players - 1)]
    while state.phase != "finished":
        odds = counted_odds(state, JUDGEMENT)
        move = max(ranked(state, odds), key=lambda move: move.worth + random.gauss(0, WHIM))
        if odds.left:
            seats = traits(Appraisal(settled(state, move.action), odds))
            amounts = {name: [own[name] for own in seats] for name in set().union(*seats)}
            for seat, turns in enumerate(seen):
                ahead = {name: lead(each, seat) for name, each in amounts.items()}
                turns.append(Turn(odds.left, lead(move.values, seat), ahead))
        state, _ = carcassonne.apply(state, state.turn, move.action)
    return [[*turns, Turn(0, lead(state.scores(), seat), {})] for seat, turns in enumerate(seen)]


def columns(game: Sequence[Turn], names: Sequence[Name]) -> Any:
    """A row for each turn, and a column for each trait at each stage."""
    amounts = np.array([[turn.traits.get(name, 0) for name in names] for turn in game])
    stages = np.array([blend(turn.left) for turn in game])
    return (amounts[:, :, None] * stages[:, None, :]).reshape(len(game), -1)


def fit(games: Sequence[Sequence[Turn]]) -> Lessons:
    names = sorted({name for game in games for turn in game for name in turn.traits})
    size = len(names) * len(STAGES)
    left, right, squares = np.zeros((size, size)), np.zeros(size), np.zeros(size)
    for game in games:
        rows, turns = columns(game, names), np.arange(len(game) - 1)
        traces = np.tril(LAMBDA ** np.abs(turns[:, None] - turns)) @ rows[:-1]
        changes = rows[:-1] - rows[1:]
        left += traces.T @ changes
        right += traces.T @ np.diff([turn.lead for turn in game])
        squares += (changes**2).sum(axis=0)

    # Traits differ in scale, so each ridge follows how much its trait changes in a turn.
    scales = squares.reshape(len(names), -1).sum(axis=1) / sum(len(game) - 1 for game in games)
    steps = np.diff(np.eye(len(STAGES)), axis=0)
    ridge = TOWARDS_NOTHING * np.eye(len(STAGES)) + TOWARDS_THE_NEXT_STAGE * steps.T @ steps
    weights = np.linalg.solve(left + np.kron(np.diag(scales), ridge) + np.eye(size), right)
    return dict(zip(names, weights.reshape(len(names), -1).tolist(), strict=True))


def source(name: str, games: int) -> Iterator[str]:
    with Pool() as pool:
        deals = zip(range(FIRST_SEED, FIRST_SEED + games), cycle(TABLES[name]))
        played = pool.starmap(self_play, deals, chunksize=10)
    yield f"\n{name}: Lessons = {{\n"
    for (subject, measure), weights in fit([turns for game in played for turns in game]).items():
        yield f'    ("{subject}", "{measure}"): {tuple(round(weight, 2) + 0 for weight in weights)},\n'
    yield "}\n"


@click.command()
@click.option("--games", type=click.IntRange(1), default=2000, help="For each set of lessons.")
def main(games: int) -> None:
    lines = [line for name in TABLES for line in source(name, games)]
    Path(experience.__file__).with_name("lessons.py").write_text(HEAD + "".join(lines))


if __name__ == "__main__":
    main()
