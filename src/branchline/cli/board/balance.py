import json
import secrets
import sys
import textwrap
from collections.abc import Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, cast

import click

from branchline.bots.core.bot_game import SEED_BITS
from branchline.cli.board.command import playable_board
from branchline.cli.files import refusals_in_one_line
from branchline.cli.results import aligned, plain
from branchline.cli.simulate.game import BotFault
from branchline.cli.simulate.options import jobs_option, lobby_options
from branchline.cli.simulate.pool import play_in_processes, usable_cores
from branchline.cli.simulate.series import INTERRUPTED
from branchline.rules.core.protocol import Json
from branchline.rules.errors import counted
from branchline.titles import MANIFESTS
from branchline.workshop import board_tools
from branchline.workshop.balance import page, text
from branchline.workshop.balance.advice.advise import mended
from branchline.workshop.balance.game_stats import GameStats
from branchline.workshop.balance.playtest import Playtest
from branchline.workshop.balance.schemas import BalanceReport
from branchline.workshop.balance.trial import FEWEST_GAMES, USUAL_GAMES, USUAL_LEVEL, Trial, plan_trial
from branchline.workshop.board_tools import TICKET_TO_RIDE
from branchline.workshop.sheets.board_files import write_board

MOST_GAMES = 100_000
LINE_WIDTH = 100


@click.command(context_settings={"show_default": True})
@click.argument("sources", metavar="BOARD...", nargs=-1, required=True)
@click.option(
    "--players",
    type=click.IntRange(1),
    metavar="N",
    show_default="4, or as many as fit",
    help="How many bots play.",
)
@click.option(
    "--level",
    type=click.Choice(list(MANIFESTS[TICKET_TO_RIDE.id].bots)),
    default=USUAL_LEVEL,
    help="Of every bot.",
)
@click.option(
    "--games",
    type=click.IntRange(FEWEST_GAMES, MOST_GAMES),
    default=USUAL_GAMES,
    metavar="N",
    help="How many.",
)
@click.option(
    "--seed", type=click.IntRange(0, 2**64), metavar="S", help="The same seed gives the same report."
)
@jobs_option
@lobby_options
@click.option(
    "--html",
    "html_file",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Write the heat map, the charts and every figure as one page.",
)
@click.option(
    "--mended",
    "mended_file",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Write the board, with all the advice followed, as JSON.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the whole report as JSON alone.")
def balance(
    sources: Sequence[str],
    players: int | None,
    level: str,
    games: int,
    seed: int | None,
    jobs: int | None,
    options: dict[str, Any],
    html_file: Path | None,
    mended_file: Path | None,
    as_json: bool,
) -> None:
    """Have bots play a board, and report its faults and how to mend them.

    BOARD is a built-in board's name, or the file or files that `check` takes.
    """
    for file, flag in ((html_file, "--html"), (mended_file, "--mended")):
        if file and not file.parent.is_dir():
            raise click.BadParameter(f"There is no folder {file.parent}.", param_hint=flag)
    seed = secrets.randbits(SEED_BITS) if seed is None else seed
    with refusals_in_one_line():
        trial = plan_trial(_board(sources), options, players, level, games, seed)
        stats = _play(trial, min(jobs or usable_cores(), games))
    if len(stats) >= FEWEST_GAMES:
        report = Playtest(trial).report(stats)
        click.echo(json.dumps(report) if as_json else _text(report))
        if html_file:
            _write(html_file, page.write(report, trial.board_file).encode())
        if mended_file:
            _write(mended_file, write_board(mended(trial.board_file, report["findings"]), "json"))
    if len(stats) < games:
        sys.exit(INTERRUPTED)


def _write(file: Path, content: bytes) -> None:
    try:
        file.write_bytes(content)
    except OSError as error:
        raise click.ClickException(f"{file} cannot be written: {error.strerror}.") from None


def _board(sources: Sequence[str]) -> Json:
    built_in = board_tools.built_in()
    if len(sources) == 1 and sources[0] in built_in and not Path(sources[0]).is_file():
        return built_in[sources[0]]
    with ExitStack() as stack:
        try:
            files = [stack.enter_context(click.open_file(source, "rb")) for source in sources]
        except OSError as error:
            detail = f"{error.filename}: {error.strerror}. The built-in boards are {', '.join(built_in)}."
            raise click.BadParameter(detail, param_hint="BOARD") from None
        return playable_board(cast(list[BinaryIO], files))


def _play(trial: Trial, jobs: int) -> list[GameStats]:
    numbers, stats = range(1, trial.games + 1), []
    played = play_in_processes(partial(Playtest, trial), numbers, jobs, trial.level, trial.seed)
    bar = click.progressbar(
        played, trial.games, show_pos=True, file=sys.stderr, hidden=not sys.stderr.isatty()
    )
    try:
        with closing(played), bar:
            for game in bar:
                stats.append(game)
    except BotFault as fault:
        raise click.ClickException(fault.args[0]) from None
    except KeyboardInterrupt:
        click.echo(f"Stopped after {len(stats):,} of {counted(trial.games, 'game')}.", err=True)
    return stats


def _text(report: BalanceReport) -> str:
    sentences, sheets = text.summary(report)
    lines = [textwrap.fill(plain(line, len(line)), LINE_WIDTH, subsequent_indent="  ") for line in sentences]
    for sheet in sheets:
        rows = [[plain(cell, LINE_WIDTH) for cell in row] for row in sheet.rows]
        lines += ["", sheet.heading, *(line.rstrip() for line in aligned(rows))]
    return "\n".join(lines)
