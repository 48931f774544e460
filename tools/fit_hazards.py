"""Fits the chances that a rival takes a route to bot games, and rewrites hard/hazard_weights.py.

    python -m tools.fit_hazards games.jsonl

`tools.bot_games` plays the games. Mix levels, boards and numbers of players, so that no one style is learnt.
"""

import inspect
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
from numpy.typing import NDArray

from branchline.bots.ticket_to_ride.hard import hazard_weights
from branchline.bots.ticket_to_ride.hard.hazards import Traits, traits
from branchline.bots.ticket_to_ride.levels import HardBot
from testkit.reviews import Played
from tools.bot_games import files_argument, read_games

Floats = NDArray[np.float64]

ONE_TURN_IN = 4
RIDGE = 0.5
NEWTON_STEPS = 9
HEADER = '''"""Written by tools/fit_hazards.py, from {games} games."""

from branchline.bots.ticket_to_ride.hard.hazards import Traits
'''


class Example(NamedTuple):
    """A link that `hard` might plan for, and whether one rival then took it."""

    traits: Traits
    ever: bool
    soon: bool


def examples(game: Played) -> Iterator[Example]:
    for seat in range(game.terms.seats):
        replay = game.replay(seat)
        states = [moment.position.state for moment in replay.moments]
        starts = [
            number
            for number, state in enumerate(states)
            if state.phase == "action" and state.turn == seat and state.final_turns is None
        ]
        first = (game.terms.seed[1] + seat) % ONE_TURN_IN
        for now, then in list(zip(starts, [*starts[1:], -1], strict=True))[first::ONE_TURN_IN]:
            turn = HardBot().turn(replay.situation(replay.moments[now]))
            model = turn.model
            planned = {link for plan in turn.plans for link in (*plan.layout.core, *plan.layout.fill)}
            ever, soon = ({(model.link(t), s) for t, s in states[n].owners.items()} for n in (-1, then))
            for other, rival in zip(model.rivals, model.rivals_now, strict=True):
                for link, row in traits(model.racer(model.hand), rival).items():
                    # A link that the seat took at once was never at risk.
                    if link in planned and (link, seat) not in soon:
                        yield Example(row, (link, other) in ever, (link, other) in soon)


def fit(rows: Floats, taken: Floats) -> Floats:
    """Logistic regression, by Newton's method."""
    weights = np.zeros(rows.shape[1])
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-rows @ weights))
        curvature = (rows.T * chances * (1 - chances)) @ rows + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, rows.T @ (taken - chances) - RIDGE * weights)
    return weights


def log_loss(rows: Floats, taken: Floats, weights: Floats) -> float:
    odds = rows @ weights
    return float(np.mean(np.logaddexp(0, odds) - taken * odds))


@click.command(help=__doc__.partition("\n")[0])
@files_argument
def main(files: tuple[Path, ...]) -> None:
    games = list(read_games("ticket_to_ride", files))
    seen = [(stored.held_out, example) for stored in games for example in examples(stored.game)]
    held_out = np.array([held_out for held_out, _ in seen])
    if held_out.all() or not held_out.any():
        raise click.ClickException("Those files have too few games of Ticket to Ride.")
    rows = np.array([example.traits for _, example in seen], dtype=float)
    source = HEADER.format(games=len(games))
    for name, meaning in (("ever", "Before the bot does."), ("soon", "Before the bot's next turn.")):
        taken = np.array([getattr(example, name) for _, example in seen], dtype=float)
        loss, blind = (
            log_loss(part[held_out], taken[held_out], fit(part[~held_out], taken[~held_out]))
            for part in (rows, rows[:, :1])
        )
        click.echo(f"{name}: log loss {loss:.4f} on held-out games, against {blind:.4f} for the mean.")
        pairs = zip(Traits._fields, fit(rows, taken), strict=True)
        lines = "".join(f"    {trait}={weight:.2f},\n" for trait, weight in pairs)
        source += f'\n{name.upper()} = Traits(\n{lines})\n"""{meaning}"""\n'
    Path(inspect.getfile(hazard_weights)).write_text(source)


if __name__ == "__main__":
    main()
