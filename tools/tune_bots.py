"""Tunes the weights of `medium` or `hard` by self-play, and compares two sets of weights.

    python tools/tune_bots.py tune medium --deals 300 --rounds 3
    python tools/tune_bots.py tune hard-without-stations --preset usa --deals 1000
    python tools/tune_bots.py compare hard medium --deals 100 --set block=0.8

Each deal is played once from every seat, so the luck of the deal cancels out. Tuning is by simultaneous
perturbation: in a deal, one side has each weight a step up or down at random, and the other side has the
opposite steps. So every game tells something about every weight. Copy the result into model/weights.py.
"""

import hashlib
import time
from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

import click

from branchline.bots.core.bot import Bot
from branchline.bots.core.bot_game import play_game
from branchline.bots.ticket_to_ride.levels import HardBot, MediumBot
from branchline.bots.ticket_to_ride.model.weights import HARD, HARD_WITHOUT_STATIONS, MEDIUM, Weights
from branchline.rules.core.protocol import Terms
from branchline.titles import PRESETS, TITLES

LEVELS: dict[str, tuple[Callable[[Weights], Bot], Weights]] = {
    "medium": (MediumBot, MEDIUM),
    "hard": (lambda weights: HardBot(weights, weights), HARD),
    "hard-without-stations": (lambda weights: HardBot(weights, weights), HARD_WITHOUT_STATIONS),
}
BOARDS = [name for name, preset in PRESETS.items() if preset.title == "ticket_to_ride"]
STEP = 1.5
"""A step up multiplies a weight by this. Smaller steps are lost in the luck of the cards."""


MEASURED = ("rival_route", "rival_cards")
"""These are facts about how long games take, which a whole step would make nonsense of."""


class Outcome(NamedTuple):
    margin: float
    """The challenger's points less the mean of the others'."""
    wins: float


class Arena:
    def __init__(self, preset: str, players: int) -> None:
        self._title = TITLES[PRESETS[preset].title]
        self._options = self._title.check_options(PRESETS[preset].options)
        self._board = self._title.read_board(self._title.board_file(self._options))
        self._players = players

    def deal(self, number: int, challenger: Bot, others: Bot) -> Outcome:
        # `branchline simulate` hashes other words, so no measurement meets a deal that was tuned on.
        seed = hashlib.sha256(f"tuning:{number}".encode()).digest()
        terms = Terms(self._board, self._options, self._players, self._title.rules_version, seed)
        seats, margins, wins = range(self._players), [], []
        for seat in seats:
            bots = [challenger if other == seat else others for other in seats]
            result = play_game(self._title, terms, bots, [Random(number + other) for other in seats]).result
            totals = [player["total"] for player in result["players"]]
            margins.append(totals.pop(seat) - fmean(totals))
            wins.append((seat in result["winners"]) / len(result["winners"]))
        return Outcome(fmean(margins), fmean(wins))


def changed(weights: Weights, settings: Sequence[str]) -> Weights:
    changes: dict[str, Any] = {}
    for setting in settings:
        name, _, value = setting.partition("=")
        try:
            changes[name] = type(weights._asdict()[name])(value)
        except (KeyError, ValueError):
            raise click.BadParameter(f"{setting!r} is not NAME=NUMBER for one of the weights.") from None
    return weights._replace(**changes)


def mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    return fmean(values), stdev(values) / sqrt(len(values))


def shared_options(command: Any) -> Any:
    for option in (
        click.option("--deals", type=click.IntRange(2), default=100, show_default=True),
        click.option("--first-deal", default=0, show_default=True),
        click.option("--preset", type=click.Choice(BOARDS), default="europe"),
        click.option("--players", type=click.IntRange(2, 5), default=2, show_default=True),
        click.option(
            "--set", "settings", multiple=True, metavar="NAME=NUMBER", help="Change a weight first."
        ),
    ):
        command = option(command)
    return command


@click.group(help=__doc__.partition("\n")[0])
def main() -> None:
    pass


@main.command()
@click.argument("level", type=click.Choice(list(LEVELS)))
@click.argument("against", type=click.Choice(list(LEVELS)))
@shared_options
def compare(
    level: str, against: str, deals: int, first_deal: int, preset: str, players: int, settings: Sequence[str]
) -> None:
    """Plays LEVEL, with the changed weights, against the present AGAINST."""
    (make, weights), (make_other, other_weights) = LEVELS[level], LEVELS[against]
    arena, challenger = Arena(preset, players), make(changed(weights, settings))
    others = make_other(other_weights)
    outcomes = [arena.deal(first_deal + number, challenger, others) for number in range(deals)]
    margin, margin_error = mean_and_error([outcome.margin for outcome in outcomes])
    wins, wins_error = mean_and_error([outcome.wins for outcome in outcomes])
    click.echo(
        f"margin {margin:+.1f} ± {margin_error:.1f}, wins {wins:.1%} ± {wins_error:.1%} (standard errors), "
        f"{time.process_time():.0f} CPU seconds"
    )


@main.command()
@click.argument("level", type=click.Choice(list(LEVELS)))
@click.option("--rounds", type=click.IntRange(1), default=3, show_default=True)
@click.option(
    "--only",
    multiple=True,
    type=click.Choice([name for name, value in HARD._asdict().items() if isinstance(value, float)]),
    help="Tune just these weights.",
)
@shared_options
def tune(
    level: str,
    rounds: int,
    only: Sequence[str],
    deals: int,
    first_deal: int,
    preset: str,
    players: int,
    settings: Sequence[str],
) -> None:
    """Moves each of LEVEL's weights the way that scores better, as far as the evidence goes."""
    make, weights = LEVELS[level]
    weights, arena = changed(weights, settings), Arena(preset, players)
    rates = [name for name, value in weights._asdict().items() if isinstance(value, float) and value]
    names = only or [name for name in rates if name not in MEASURED]
    for start in range(first_deal, first_deal + rounds * deals, deals):
        slopes: dict[str, list[float]] = {name: [] for name in names}
        for number in range(start, start + deals):
            random = Random(number)
            signs = {name: random.choice((-1.0, 1.0)) for name in names}
            up, down = _stepped(weights, signs), _stepped(weights, {name: -signs[name] for name in names})
            margin = arena.deal(number, make(up), make(down)).margin
            for name in names:
                slopes[name].append(signs[name] * margin)
        steps = {}
        click.echo(f"After deal {start + deals - 1}, {time.process_time():.0f} CPU seconds:")
        for name in names:
            slope, error = mean_and_error(slopes[name])
            steps[name] = max(-1.0, min(1.0, slope / (4 * error))) if error else 0.0
            after = getattr(_stepped(weights, {name: steps[name]}), name)
            click.echo(
                f"  {name:18} {getattr(weights, name):6.3g} → {after:6.3g}  {slope:+.1f} ± {error:.1f}"
            )
        weights = _stepped(weights, steps)


def _stepped(weights: Weights, steps: dict[str, float]) -> Weights:
    changes = {name: getattr(weights, name) * STEP**step for name, step in steps.items()}
    return weights._replace(**changes)


if __name__ == "__main__":
    main()
