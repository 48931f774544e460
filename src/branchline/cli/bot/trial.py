"""Finding out which presets a bot can play, by trying it on the opening of each."""

import sys
import time
import traceback
from collections.abc import Sequence
from contextlib import suppress
from random import Random

import click

from branchline.bots import Bot, Situation
from branchline.bots.core.bot_game import EndlessGame, IllegalChoice, game_secret, play_game
from branchline.cli.bot.classes import describe_failure, load_bot
from branchline.rules.core.protocol import Json, Terms
from branchline.titles import PRESETS, TITLES

TRIAL_ACTIONS = 60
TRIAL_SECONDS = 1
"""A slow bot gets fewer actions."""


class _LongEnough(Exception):
    """The trial's time is up."""


class _OnTrial:
    def __init__(self, bot: Bot, until: float) -> None:
        self._bot, self._until = bot, until

    def choose(self, situation: Situation) -> Json:
        if time.monotonic() > self._until:
            raise _LongEnough
        return self._bot.choose(situation)


def playable_presets(bot_name: str, named: Sequence[str]) -> list[str]:
    """Those named, which must all work, or else every preset that does."""
    if ":" not in bot_name:  # A built-in bot plays everything.
        load_bot(bot_name, next(iter(TITLES)))
        return list(dict.fromkeys(named or PRESETS))
    faults = {preset: _fault(bot_name, preset) for preset in named or PRESETS}
    playable = [preset for preset, fault in faults.items() if fault is None]
    for preset, fault in faults.items():
        if fault and (named or not playable):
            if not isinstance(fault, IllegalChoice):
                traceback.print_exception(fault, file=sys.stderr)
            why = str(fault) if isinstance(fault, IllegalChoice) else describe_failure(fault)
            raise click.ClickException(f"{bot_name} failed in a trial of {preset}: {why}")
    return playable


def _fault(bot_name: str, preset_id: str) -> Exception | None:
    preset = PRESETS[preset_id]
    title, make = TITLES[preset.title], load_bot(bot_name, preset.title)
    options, seats = title.check_options(preset.options), max(preset.min_players, 2)
    board = title.read_board(title.board_file(options))
    terms = Terms(board, options, seats, title.rules_version, game_secret(0, 0, "deal"))
    try:
        bots = [make() for _ in range(seats)]
        until = time.monotonic() + TRIAL_SECONDS
        on_trial = [_OnTrial(bot, until) for bot in bots]
        with suppress(EndlessGame, _LongEnough):
            play_game(title, terms, on_trial, [Random(0)] * seats, most_actions=TRIAL_ACTIONS)
    except Exception as fault:
        return fault
    return None
