import json
import math
import secrets
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import closing, redirect_stdout
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

import click

from branchline.bots.core.bot_game import SEED_BITS
from branchline.cli.board.command import playable_board
from branchline.cli.files import refusals_in_one_line
from branchline.cli.simulate.files import Files
from branchline.cli.simulate.game import BotFault, Played, Simulation, SimulationPlan
from branchline.cli.simulate.pool import Series, make_in, play_in_processes, usable_cores
from branchline.cli.simulate.report import Totals, table
from branchline.rules.core.protocol import Preset
from branchline.rules.errors import counted, shorten
from branchline.titles import PRESETS, TITLES
from branchline.workshop import board_tools

MOST_GAMES = 10**9
MOST_JOBS = 256
INTERRUPTED = 130


def read_options(_: click.Context, __: click.Parameter, given: Sequence[str]) -> dict[str, Any]:
    options = {}
    for option in given:
        name, equals, value = option.partition("=")
        if not (name and equals):
            raise click.BadParameter(f'"{shorten(option)}" is not of the form name=value.')
        try:
            options[name] = json.loads(value)
        except (ValueError, RecursionError):
            options[name] = value
    return options


jobs_option = click.option(
    "--jobs",
    type=click.IntRange(1, MOST_JOBS),
    metavar="J",
    show_default="one for each core",
    help="How many processes play.",
)
lobby_options = click.option(
    "--option",
    "options",
    multiple=True,
    metavar="NAME=VALUE",
    callback=read_options,
    help="One of the lobby's options, such as trains=30. May be repeated.",
)


@click.command(context_settings={"show_default": True})
@click.option("--preset", type=click.Choice(list(PRESETS)), default=next(iter(PRESETS)), help="What to play.")
@click.option(
    "--bots",
    required=True,
    metavar="A,B,…",
    help="A bot for each seat: random, beginner, easy, medium, hard, or your own as module:Class.",
)
@click.option("--games", type=click.IntRange(1, MOST_GAMES), default=100, metavar="N", help="How many.")
@click.option(
    "--seed", type=click.IntRange(0, 2**64), metavar="S", help="The same seed gives the same games."
)
@jobs_option
@lobby_options
@click.option(
    "--board",
    "board_files",
    multiple=True,
    type=click.File("rb"),
    metavar="FILE",
    help="A board of your own, with options that suit its size. Repeat it for several CSV files.",
)
@click.option(
    "--first-game",
    type=click.IntRange(1, MOST_GAMES),
    default=1,
    metavar="N",
    help="Start at this game of the seed, to look at one again.",
)
@click.option(
    "--move-limit",
    type=click.FloatRange(0, 86_400),
    default=60,
    metavar="SECONDS",
    help="Stop if a move takes longer; 0 for no limit.",
)
@click.option(
    "--csv",
    "csv_file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write a row for each seat of each game.",
)
@click.option(
    "--records",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write each game's record into this folder, for `branchline replay`.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the totals as JSON alone.")
def simulate(
    preset: str,
    bots: str,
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
    if math.isnan(move_limit):
        raise click.BadParameter("That is not a number.", param_hint="--move-limit")
    title = TITLES[PRESETS[preset].title]
    seed = secrets.randbits(SEED_BITS) if seed is None else seed
    board, folder = None, Path.cwd()
    if board_files:
        if not board_tools.takes_own_boards(title.id):
            raise click.BadParameter(f"{preset} cannot be played on another board.", param_hint="--board")
        board = playable_board(board_files)
        options = {**board_tools.suggest(board, PRESETS[preset].options)["options"], **options}
    # What a bot prints must not mix with the report.
    with redirect_stdout(sys.stderr):
        with refusals_in_one_line():
            checked = title.check_options({**PRESETS[preset].options, **options})
            names = _bot_names(bots, PRESETS[preset], title.most_players(checked))
            plan = SimulationPlan(preset, checked, names, seed, move_limit, records is not None, board)
            simulation = Simulation(plan)
            terms = simulation.terms(first_game)
            title.check_terms(terms.board, checked, terms.seats)
            title.set_up(terms)  # Some options are wrong only for this many seats.
        totals, began = Totals(plan), time.monotonic()
        numbers, jobs = range(first_game, first_game + games), min(jobs or usable_cores(), games)
        who = " and ".join(dict.fromkeys(names))
        make: Callable[[], Series[Played]] = partial(Simulation, plan)
        if jobs > 1:
            make = partial(make_in, folder, list(sys.path), make)
        played = play_in_processes(make, numbers, jobs, who, seed)
        bar = click.progressbar(played, games, show_pos=True, file=sys.stderr, hidden=not sys.stderr.isatty())
        try:
            with Files(plan, csv_file, records) as files, closing(played), bar:
                for game in bar:
                    files.add(game)
                    totals.add(game)
        except BotFault as fault:
            line, trace = fault.args
            click.echo(trace, err=True, nl=False)
            raise click.ClickException(line) from None
        except KeyboardInterrupt:
            click.echo(f"Stopped after {totals.games:,} of {counted(games, 'game')}.", err=True)
    if totals.games:
        report = totals.report(time.monotonic() - began)
        click.echo(json.dumps(report) if as_json else table(report, own_board=board is not None))
    if totals.games < games:
        sys.exit(INTERRUPTED)


def _bot_names(bots: str, preset: Preset, most: int) -> list[str]:
    names = [name.strip() for name in bots.split(",")]
    if not all(names):
        raise click.BadParameter("A name is missing. Write them like easy,random.", param_hint="--bots")
    if not preset.min_players <= len(names) <= most:
        raise click.BadParameter(
            f"{preset.id} takes {preset.min_players} to {most} bots, not {len(names)}.",
            param_hint="--bots",
        )
    return names
