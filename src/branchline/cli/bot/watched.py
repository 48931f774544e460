"""Telling a bot's own faults from the client's."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from branchline.bots import Bot, Situation
from branchline.cli.bot.classes import describe_failure
from branchline.client import Refused
from branchline.rules.core.protocol import Json
from branchline.rules.errors import shorten


class BotFailed(click.ClickException):
    """The bot raised, or chose an illegal action."""


class WatchedBot:
    def __init__(self, name: str, make: Callable[[], Bot]) -> None:
        self._name = name
        self._last_choice: object = None
        with self._blamed():
            self._bot = make()

    def choose(self, situation: Situation) -> Json:
        with self._blamed():
            self._last_choice = choice = self._bot.choose(situation)
        return choice

    @contextmanager
    def blamed_for_refusals(self) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            if refusal.status not in (413, 422):
                raise
            choice = shorten(repr(self._last_choice), 300)
            raise BotFailed(f"{self._name} chose {choice}: {refusal}") from None

    @contextmanager
    def _blamed(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            traceback.print_exception(error)
            raise BotFailed(f"{self._name} failed: {describe_failure(error)}") from None
