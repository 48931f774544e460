"""Balance reports as jobs: asking for one, following it, and calling it off."""

import logging
import secrets
from dataclasses import asdict
from typing import Any, NamedTuple

from branchline.bots.core.bot_game import SEED_BITS
from branchline.rules.core.protocol import Json
from branchline.rules.errors import shorten
from branchline.service.boards import saved_boards
from branchline.service.boards.balance_runner import KEPT_SECONDS, BalanceRunner
from branchline.service.support.clock import moment
from branchline.service.support.errors import Broken, Invalid, NotFound
from branchline.service.support.ids import new_id
from branchline.service.support.process_pool import ProcessPool, WorkerFailed
from branchline.service.table.context import Context
from branchline.store.queries import balance_jobs
from branchline.store.queries.balance_jobs import Job, Load
from branchline.store.queries.players import Player
from branchline.titles import MANIFESTS
from branchline.workshop import board_tools, checks
from branchline.workshop.balance.trial import plan_trial

MOST_GAMES = 1000
KEPT_FOR_A_PLAYER = 10
CHECK_SECONDS = 20

logger = logging.getLogger(__name__)


class BalanceRequest(NamedTuple):
    title: str
    board: Json | str
    """A board file, or the id of a built-in or saved board."""
    options: Json
    players: int | None
    level: str
    games: int
    seed: int | None


class Balance:
    def __init__(self, context: Context, checkers: ProcessPool) -> None:
        self._context = context
        self._checkers = checkers
        self.runner = BalanceRunner(context)

    async def begin(self, player: Player, asked: BalanceRequest, most: Load | None) -> Json | Load:
        """The job as it waits, or else the load that left it no room."""
        if not board_tools.takes_own_boards(asked.title):
            raise Invalid("no_balance_report", f'"{shorten(asked.title)}" is no title with a balance report.')
        if asked.level not in MANIFESTS[asked.title].bots:
            levels = list(MANIFESTS[asked.title].bots)
            raise Invalid("unknown_bot", f"The bots' levels are {', '.join(levels)}.", levels=levels)
        board = await self._board(player, asked)
        seed = secrets.randbits(SEED_BITS) if asked.seed is None else asked.seed
        try:
            trial = await self._checkers.run(CHECK_SECONDS, _plan_in_worker, asked, board, seed)
        except WorkerFailed as fault:
            logger.error("Checking a board for a balance report failed. %s", fault)
            raise Broken("check_failed", "The board could not be checked. Send it again.") from None
        now = self._context.clock.now()
        job = Job(new_id(), player.id, "queued", asked.games, 0, None, None, now, now)
        if load := await self._context.database.write(balance_jobs.add, job, trial, most, KEPT_FOR_A_PLAYER):
            return load
        shown = await self.look(player, job.id)
        self.runner.wake()
        return shown

    async def _board(self, player: Player, asked: BalanceRequest) -> Json:
        if not isinstance(asked.board, str):
            return asked.board
        try:
            return (await saved_boards.find(self._context.database, player.id, asked.board)).file
        except NotFound as error:
            raise Invalid(error.code, error.detail) from None

    async def look(self, player: Player, job_id: str) -> Json:
        found = await self._context.database.read(balance_jobs.get, job_id, player.id)
        if found is None:
            raise _unknown()
        return describe(*found)

    async def remove(self, player: Player, job_id: str) -> None:
        """Whichever server plays it finds it gone within a second."""
        if not await self._context.database.write(balance_jobs.remove, job_id, player.id):
            raise _unknown()


def describe(job: Job, ahead: int) -> Json:
    return {
        "id": job.id,
        "status": job.status,
        "games": job.games,
        "played": job.played,
        "ahead": ahead,
        "report": job.report,
        "error": job.error,
        "expires_at": moment(job.created_at + KEPT_SECONDS),
    }


def _unknown() -> NotFound:
    return NotFound("unknown_balance_report", "You have no such report. It was cancelled, or has expired.")


def _plan_in_worker(asked: BalanceRequest, board: Json, seed: int) -> dict[str, Any]:
    if not isinstance(asked.board, str):
        board = checks.check(board).playable()
    return asdict(plan_trial(board, asked.options, asked.players, asked.level, asked.games, seed))
