"""Runs a bot for one decision, and falls back to a simpler bot if it fails."""

import asyncio
import logging
import os
from collections.abc import Sequence
from dataclasses import replace
from weakref import WeakKeyDictionary

from branchline.bots.core.bot import RandomBot
from branchline.bots.core.manifest import QUICK_LEVELS
from branchline.rules.core.position import Position
from branchline.rules.core.protocol import Json
from branchline.rules.errors import Reason, RuleError
from branchline.service.bots import jobs
from branchline.service.support.errors import Broken
from branchline.service.support.process_pool import ProcessPool, WorkerFailed
from branchline.service.table.table import Table
from branchline.store.damage import Damaged
from branchline.titles import MANIFESTS

SIMPLEST = "easy"
"""It needs no worker, so it can move for a bot that fails."""
OVERRUN_SECONDS = 5

logger = logging.getLogger(__name__)


class BotRunner:
    def __init__(self) -> None:
        # One core is left to the event loop.
        self.workers = ProcessPool(max(1, min(4, (os.cpu_count() or 1) - 1)))
        self.faults = 0
        self._ahead: WeakKeyDictionary[Table, dict[str, asyncio.Task[Json]]] = WeakKeyDictionary()

    def start_early(self, table: Table) -> None:
        """Starts the bots of a countdown early, so that their thinking time cannot shift their answers."""
        begun = self._ahead.get(table, {})
        self._ahead[table] = {
            due.prompt: begun.get(due.prompt) or self._begin(table, due.seat)
            for due in table.live.timing.deadlines
            if due.kind == "bot" and due.seat is not None
        }

    async def decide(self, table: Table, seat: int, prompt: str) -> Json:
        begun = self._ahead.get(table, {}).pop(prompt, None)
        return await (begun or self._decide(table, table.started(), seat))

    async def hint(self, table: Table, position: Position, seat: int) -> tuple[Json, Reason]:
        try:
            return await self.workers.run(OVERRUN_SECONDS, jobs.hint, await _job(table, position, seat))
        except WorkerFailed as fault:
            logger.error("A hint failed. %s", fault)
            raise Broken("hint_failed", "No hint could be worked out. Ask again.") from None

    def _begin(self, table: Table, seat: int) -> asyncio.Task[Json]:
        return table.context.background.start(self._decide(table, table.started(), seat))

    async def _decide(self, table: Table, position: Position, seat: int) -> Json:
        level, entries = table.game.seats[seat].bot, await _past(table, position)
        for bot in dict.fromkeys((level or SIMPLEST, SIMPLEST)):
            try:
                if bot in QUICK_LEVELS:
                    situation = jobs.situation(position, table.terms, seat, entries)
                    action = MANIFESTS[table.game.title].bots[bot]().choose(situation)
                else:
                    job = await _job(table, position, seat)
                    action = await self.workers.run(OVERRUN_SECONDS, jobs.choose, bot, job)
                position.play(seat, action)
            except Exception as fault:
                self.faults += 1
                logger.error(
                    "The %s bot failed in game %s…: %s", bot, table.game.id[:6], _without_secrets(fault)
                )
            else:
                return action
        return RandomBot().choose(jobs.situation(position, table.terms, seat, ()))


def _without_secrets(fault: Exception) -> str:
    if isinstance(fault, RuleError):
        return f"its choice was refused ({fault.code})"
    return str(fault) if isinstance(fault, WorkerFailed) else type(fault).__name__


async def _past(table: Table, position: Position) -> Sequence[str]:
    """A game can go on from its last snapshot though an earlier move is damaged, so its bots must too."""
    try:
        return await table.event_log.until(position.version)
    except Damaged:
        return ()


async def _job(table: Table, position: Position, seat: int) -> jobs.Job:
    terms = replace(table.terms, board=table.board.text)
    entries = await _past(table, position)
    saved = position._replace(undo=None).save()
    return jobs.Job(table.game.title, terms, position.version, saved, seat, entries)
