"""The options that the commands which play many games share."""

import json
import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from branchline.rules.errors import shorten
from branchline.titles import PRESETS

MOST_GAMES = 10**9
MOST_JOBS = 256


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


def _read_names(_: click.Context, __: click.Parameter, given: str) -> list[str]:
    names = [name.strip() for name in given.split(",")]
    if not all(names):
        raise click.BadParameter("A name is missing. Write them like easy,random.")
    return names


def _read_seconds(_: click.Context, __: click.Parameter, given: float) -> float:
    if math.isnan(given):
        raise click.BadParameter("That is not a number.")
    return given


def bots_option(which: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(
        "--bots",
        required=True,
        metavar="A,B,…",
        callback=_read_names,
        help=f"{which}: random, beginner, easy, medium, hard, or your own as module:Class.",
    )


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
preset_option = click.option(
    "--preset", type=click.Choice(list(PRESETS)), default=next(iter(PRESETS)), help="What to play."
)
seed_option = click.option(
    "--seed", type=click.IntRange(0, 2**64), metavar="S", help="The same seed gives the same games."
)
board_option = click.option(
    "--board",
    "board_files",
    multiple=True,
    type=click.File("rb"),
    metavar="FILE",
    help="A board of your own, with options that suit its size. Repeat it for several CSV files.",
)
move_limit_option = click.option(
    "--move-limit",
    type=click.FloatRange(0, 86_400),
    default=60,
    metavar="SECONDS",
    callback=_read_seconds,
    help="Stop if a move takes longer; 0 for no limit.",
)
csv_option = click.option(
    "--csv",
    "csv_file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write a row for each seat of each game.",
)
records_option = click.option(
    "--records",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write each game's record into this folder, for `branchline replay`.",
)
