import json
import math
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, BinaryIO

import click

from branchline.cli.ladder.standings import Standings, table
from branchline.cli.simulate import options as shared
from branchline.cli.simulate.series import INTERRUPTED, play_series, settle_plan
from branchline.rules.errors import shorten
from branchline.titles import PRESETS

MOST_BOTS = 50


@click.command(context_settings={"show_default": True})
@shared.preset_option
@shared.bots_option(f"From 2 to {MOST_BOTS}")
@click.option(
    "--games",
    type=click.IntRange(1, shared.MOST_GAMES),
    default=100,
    metavar="N",
    help="How many for each pair.",
)
@click.option(
    "--players",
    type=click.IntRange(min=2),
    metavar="N",
    show_default="the fewest",
    help="The seats at a table, which a pair takes alternately.",
)
@shared.seed_option
@shared.jobs_option
@shared.lobby_options
@shared.board_option
@shared.move_limit_option
@shared.csv_option
@shared.records_option
@click.option("--json", "as_json", is_flag=True, help="Print the ratings as JSON alone.")
def ladder(
    preset: str,
    bots: list[str],
    games: int,
    players: int | None,
    seed: int | None,
    jobs: int | None,
    options: dict[str, Any],
    board_files: Sequence[BinaryIO],
    move_limit: float,
    csv_file: Path | None,
    records: Path | None,
    as_json: bool,
) -> None:
    """Play every pair of bots against each other, and print Elo ratings with 95% intervals.

    The ratings are measured from easy, at 1200. Without it, the first level that is named keeps its rating on
    a server, or else the first bot has 1500.
    """
    if not 2 <= len(bots) <= MOST_BOTS:
        raise click.BadParameter(f"Name 2 to {MOST_BOTS} bots, not {len(bots)}.", param_hint="--bots")
    if twice := next((name for name in bots if bots.count(name) > 1), None):
        raise click.BadParameter(f"{shorten(twice)} is named twice.", param_hint="--bots")
    seats = players or max(PRESETS[preset].min_players, 2)
    plan = settle_plan(preset, options, board_files, bots, seed, move_limit, records is not None, seats)
    standings, began = Standings(plan), time.monotonic()
    numbers = range(1, games * math.comb(len(bots), 2) + 1)
    finished = play_series(plan, numbers, jobs, csv_file, records, standings.add)
    if standings.all_have_played():
        report = standings.report(time.monotonic() - began)
        click.echo(json.dumps(report) if as_json else table(report, own_board=bool(board_files)))
    if not finished:
        sys.exit(INTERRUPTED)
