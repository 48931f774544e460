"""How honest the review is, on the games of `tools.bot_games`.

    python -m bench.bots.review ticket_to_ride games.jsonl --part calibration --part blunders

calibration: how often positions of each chance are won, in games that the fit held out.
blunders: a move of `hard` is swapped for a bad one. Is that flagged?
levels: whole reviews of each level's own play: the moves flagged, and the CPU time.

The true loss owes nothing to the review: `medium` plays the real deal out, after the move and after `hard`'s.
"""

import math
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import fmean

import click

from bench.bots.blunders import plants_for
from branchline.bots.core.review.appraiser import share_of_win, standard_error
from branchline.bots.core.review.replay import Moment
from branchline.bots.core.review.reviewer import is_mistake
from branchline.rules.core.position import TIME_UP
from branchline.rules.core.protocol import Json
from testkit.reviews import Played, situation_at
from tools.bot_games import Stored, files_argument, read_games, title_argument

PARTS = ("calibration", "blunders", "levels")
BANDS = 10


def calibration(games: Sequence[Stored], positions: int) -> None:
    if not games:
        raise click.ClickException("None of those games is held out.")
    bands: defaultdict[int, list[tuple[bytes, float, float]]] = defaultdict(list)
    random = Random(0)
    for game, seat in ((game, seat) for _, bots, game in games for seat in range(len(bots))):
        replay, appraiser = game.replay(seat), game.manifest.appraiser()
        won, ends = share_of_win(replay.moments[-1].position.verdict or {}, seat), replay.turn_ends()
        for moment in random.sample(ends, min(positions, len(ends))):
            chance = appraiser.chance(replay.situation(moment))
            bands[min(BANDS - 1, int(chance * BANDS))].append((game.terms.seed, chance, won))
    click.echo(f"{len(games)} games\n  called %   won %  ± at 95%  positions")
    gap = 0.0
    for _, calls in sorted(bands.items()):
        called, won = fmean(call[1] for call in calls), fmean(call[2] for call in calls)
        # The positions of one deal share its result, so the error is reckoned by deals.
        misses: defaultdict[bytes, float] = defaultdict(float)
        for deal, chance, result in calls:
            misses[deal] += result - chance
        margin = 1.96 * math.hypot(*misses.values()) / len(calls)
        click.echo(f"{100 * called:10.0f} {100 * won:7.0f} {100 * margin:9.0f} {len(calls):10}")
        gap += abs(called - won) * len(calls)
    every = [call for calls in bands.values() for call in calls]
    brier = fmean((chance - result) ** 2 for _, chance, result in every)
    click.echo(f"Mean gap {100 * gap / len(every):.1f} points. Brier score {brier:.3f}.")


def blunders(games: Sequence[Stored], count: int, verify: bool) -> None:
    seats = [(game, seat) for _, bots, game in games for seat, level in enumerate(bots) if level == "hard"]
    if not seats:
        raise click.ClickException("No game has a seat of `hard`.")
    replays = [
        (game, game.replay(seat)) for game, seat in Random(0).sample(seats, min(len(seats), 2 * count))
    ]
    places = [(game, replay, decision) for game, replay in replays for decision in replay.decisions()]
    click.echo("Planted                     moves  flagged  said to cost  true loss: flagged, not flagged")
    for name, plant in plants_for(games[0].game.manifest.rules.id).items():
        random, flagged, missed, costs = Random(name), list[float](), list[float](), list[float]()
        for game, replay, decision in random.sample(places, len(places)):
            situation, appraiser = replay.situation(decision.before), game.manifest.appraiser()
            action = plant(situation, decision.played, random)
            if not action or action == decision.played[0]:
                continue
            verdict = appraiser.judge(situation, [action])
            loss = (
                _true_loss(game, decision.before, replay.seat, [action], decision.played) if verify else 0.0
            )
            if verdict and is_mistake(appraiser, verdict):
                flagged.append(loss)
                costs.append(verdict.points)
            else:
                missed.append(loss)
            if len(flagged) + len(missed) == count:
                break
        losses = f"{_mean(flagged)}, {_mean(missed)}" if verify else ""
        click.echo(f"{name:27} {len(flagged) + len(missed):5} {len(flagged):8} {_mean(costs):>13}  {losses}")


def levels(games: Sequence[Stored], count: int, verify: bool) -> None:
    click.echo("Level     seats  decisions  flagged  said to cost    true loss  CPU s: mean, most")
    for level in games[0].game.manifest.bots:
        seats = [(game, bots.index(level)) for _, bots, game in games if level in bots][:count]
        seconds, costs, losses, decisions, flagged = [], [], [], 0, 0
        for game, seat in seats:
            began = time.process_time()
            review = game.review(seat)
            seconds.append(time.process_time() - began)
            decisions, flagged = decisions + review["judged"], flagged + review["mistakes_found"]
            before = {each.before.position.version: each.before for each in game.replay(seat).decisions()}
            for mistake in review["mistakes"]:
                costs.append(mistake["points"])
                if verify:
                    moment = before[mistake["version"]]
                    losses.append(_true_loss(game, moment, seat, mistake["played"], mistake["better"]))
        if seats:
            row = (
                f"{level:9} {len(seats):5} {decisions:10} {flagged:8} {_mean(costs):>13} {_mean(losses):>12}"
            )
            click.echo(f"{row}  {fmean(seconds):.1f}, {max(seconds):.1f}")


def _true_loss(
    game: Played, moment: Moment, seat: int, played: Sequence[Json], better: Sequence[Json]
) -> float:
    return _final_lead(game, moment, seat, better) - _final_lead(game, moment, seat, played)


def _final_lead(game: Played, moment: Moment, seat: int, steps: Sequence[Json]) -> float:
    moments, random = game.replay(seat).moments, Random(0)
    events = [e for past in moments if past.position.version <= moment.position.version for e in past.events]
    position, bot, due = moment.position, game.manifest.bots["medium"](), list(steps)
    while not (result := position.verdict):
        mover = seat if due else next(iter(position.waiting_for()), None)
        if due or mover is None:
            action = due.pop(0) if due else TIME_UP
        else:
            action = bot.choose(situation_at(game.terms, position, events, mover, random))
        position, caused = position.advance(mover, action)
        events += caused
    totals = [player["total"] for player in result["players"]]
    return float(totals.pop(seat) - max(totals))


def _mean(values: Sequence[float]) -> str:
    return f"{fmean(values):.1f} ± {1.96 * standard_error(values):.1f}" if values else "-"


@click.command(help=__doc__.partition("\n")[0])
@title_argument
@files_argument
@click.option("--part", "parts", type=click.Choice(PARTS), multiple=True, help="By default, all.")
@click.option("--preset", help="Only the games of this preset.")
@click.option("--positions", default=10, show_default=True, help="From each seat, for the calibration.")
@click.option("--plants", default=40, show_default=True, help="Of each kind of blunder.")
@click.option("--reviews", default=4, show_default=True, help="Of each level.")
@click.option("--verify", is_flag=True, help="Measure the true losses, which takes two games a move.")
def main(
    *,
    title: str,
    files: tuple[Path, ...],
    parts: tuple[str, ...],
    preset: str | None,
    positions: int,
    plants: int,
    reviews: int,
    verify: bool,
) -> None:
    games = [each for each in read_games(title, files) if preset in (None, each.preset)]
    if not games:
        raise click.ClickException("Those files have no such games.")
    if "calibration" in (parts or PARTS):
        calibration([each for each in games if each.held_out], positions)
    if "blunders" in (parts or PARTS):
        blunders(games, plants, verify)
    if "levels" in (parts or PARTS):
        levels(games, reviews, verify)


if __name__ == "__main__":
    main()
