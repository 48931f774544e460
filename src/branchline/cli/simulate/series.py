"""Planning a series of games from a command's options, and playing it with a progress bar."""

import secrets
import sys
from collections.abc import Callable, Sequence
from contextlib import closing, redirect_stdout
from functools import partial
from pathlib import Path
from typing import BinaryIO

import click

from branchline.bots.core.bot_game import SEED_BITS
from branchline.cli.board.command import playable_board
from branchline.cli.files import refusals_in_one_line
from branchline.cli.simulate.files import Files
from branchline.cli.simulate.game import BotFault, Played, Simulation, SimulationPlan
from branchline.cli.simulate.pool import Series, make_in, play_in_processes, usable_cores
from branchline.rules.core.protocol import Json
from branchline.rules.errors import counted
from branchline.titles import PRESETS, TITLES
from branchline.workshop import board_tools

INTERRUPTED = 130


def settle_plan(
    preset_id: str,
    options: Json,
    board_files: Sequence[BinaryIO],
    bots: Sequence[str],
    seed: int | None,
    move_limit: float,
    keep_records: bool,
    pair_seats: int | None = None,
) -> SimulationPlan:
    preset = PRESETS[preset_id]
    title, board = TITLES[preset.title], None
    if board_files:
        if not board_tools.takes_own_boards(title.id):
            raise click.BadParameter(f"{preset.id} cannot be played on another board.", param_hint="--board")
        board = playable_board(board_files)
        options = {**board_tools.suggest(board, preset.options)["options"], **options}
    with refusals_in_one_line():
        checked = title.check_options({**preset.options, **options})
    seed = secrets.randbits(SEED_BITS) if seed is None else seed
    plan = SimulationPlan(preset.id, checked, bots, seed, move_limit, keep_records, board, pair_seats)
    most = title.most_players(checked)
    if not preset.min_players <= plan.seats <= most:
        what = "players" if pair_seats else "bots"
        raise click.BadParameter(
            f"{preset.id} takes {preset.min_players} to {most} {what}, not {plan.seats}.",
            param_hint=f"--{what}",
        )
    return plan


def play_series(
    plan: SimulationPlan,
    numbers: range,
    jobs: int | None,
    csv_file: Path | None,
    records: Path | None,
    add: Callable[[Played], None],
) -> bool:
    """Hands each game to `add`, in order. Returns False if Ctrl+C cut the series short."""
    title, folder, done = TITLES[PRESETS[plan.preset].title], Path.cwd(), 0
    # What a bot prints must not mix with the report.
    with redirect_stdout(sys.stderr):
        with refusals_in_one_line():
            terms = Simulation(plan).terms(numbers.start)
            title.check_terms(terms.board, plan.options, terms.seats)
            title.set_up(terms)  # Some options are wrong only for this many seats.
        games = len(numbers)
        jobs = min(jobs or usable_cores(), games)
        make: Callable[[], Series[Played]] = partial(Simulation, plan)
        if jobs > 1:
            make = partial(make_in, folder, list(sys.path), make)
        played = play_in_processes(make, numbers, jobs, " and ".join(dict.fromkeys(plan.bots)), plan.seed)
        bar = click.progressbar(played, games, show_pos=True, file=sys.stderr, hidden=not sys.stderr.isatty())
        try:
            with Files(plan, csv_file, records) as files, closing(played), bar:
                for game in bar:
                    files.add(game)
                    add(game)
                    done += 1
        except BotFault as fault:
            line, trace = fault.args
            click.echo(trace, err=True, nl=False)
            raise click.ClickException(line) from None
        except KeyboardInterrupt:
            click.echo(f"Stopped after {done:,} of {counted(games, 'game')}.", err=True)
    return done == games
