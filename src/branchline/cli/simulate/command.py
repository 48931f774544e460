import json
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, BinaryIO

import click

from branchline.cli.simulate import options as shared
from branchline.cli.simulate.report import Totals, table
from branchline.cli.simulate.series import INTERRUPTED, play_series, settle_plan


@click.command(context_settings={"show_default": True})
@shared.preset_option
@shared.bots_option("A bot for each seat")
@click.option(
    "--games", type=click.IntRange(1, shared.MOST_GAMES), default=100, metavar="N", help="How many."
)
@shared.seed_option
@shared.jobs_option
@shared.lobby_options
@shared.board_option
@click.option(
    "--first-game",
    type=click.IntRange(1, shared.MOST_GAMES),
    default=1,
    metavar="N",
    help="Start at this game of the seed, to look at one again.",
)
@shared.move_limit_option
@shared.csv_option
@shared.records_option
@click.option("--json", "as_json", is_flag=True, help="Print the totals as JSON alone.")
def simulate(
    preset: str,
    bots: list[str],
    games: int,
    seed: int | None,
    jobs: int | None,
    options: dict[str, Any],
    board_files: Sequence[BinaryIO],
    first_game: int,
    move_limit: float,
    csv_file: Path | None,
    records: Path | None,
    as_json: bool,
) -> None:
    """Play bots against each other, with seats rotated, and report how each did."""
    plan = settle_plan(preset, options, board_files, bots, seed, move_limit, records is not None)
    totals, began = Totals(plan), time.monotonic()
    finished = play_series(plan, range(first_game, first_game + games), jobs, csv_file, records, totals.add)
    if totals.games:
        report = totals.report(time.monotonic() - began)
        click.echo(json.dumps(report) if as_json else table(report, own_board=bool(board_files)))
    if not finished:
        sys.exit(INTERRUPTED)
