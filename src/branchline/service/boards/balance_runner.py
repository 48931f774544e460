"""Plays the queue's balance jobs."""

import asyncio
import logging
from contextlib import suppress
from typing import NamedTuple

from branchline.rules.core.protocol import Json
from branchline.rules.errors import Malformed, Reason, RuleError
from branchline.service.boards import balance_worker
from branchline.service.game.settings import DAY
from branchline.service.support.job_runner import Columns, JobRunner
from branchline.service.support.process_pool import Overrun
from branchline.store.queries import balance_jobs
from branchline.workshop.balance.trial import FEWEST_GAMES, Trial

CPU_SECONDS = 600
WALL_SECONDS = 1800
"""The worker only gets the time that nothing else wants, so on a busy machine this comes first."""
STEP_SECONDS = 600
"""For one game, or for summing up."""
KEPT_SECONDS = DAY

INTERRUPTED: Reason = {
    "code": "balance_interrupted",
    "detail": "The server stopped while the bots were playing. Start the report again.",
    "params": {},
}
FAILED: Reason = {
    "code": "balance_failed",
    "detail": "The process that played the games failed. Start the report again.",
    "params": {},
}

logger = logging.getLogger(__name__)


class _Taken(NamedTuple):
    id: str
    trial: Json
    notes: list[bytes]
    """On each game played so far."""


class BalanceRunner(JobRunner[_Taken]):
    async def _tidy(self, silent_since: float, idle: bool) -> bool:
        times = silent_since, self._clock.now() - KEPT_SECONDS
        if needed := await self._database.read(balance_jobs.needs_attention, *times, idle):
            await self._database.write(balance_jobs.tidy, *times, INTERRUPTED)
        return needed

    async def _take(self) -> _Taken | None:
        job = await self._database.write(balance_jobs.take_next, self._clock.now())
        return job and _Taken(*job, [])

    async def _note(self, job: _Taken, changes: Columns) -> bool:
        now, played = self._clock.now(), len(job.notes)
        return await self._database.write(balance_jobs.note, job.id, now, played=played, **changes)

    def _interrupted(self, job: _Taken) -> Columns:
        return {"status": "failed", "error": INTERRUPTED}

    async def _outcome(self, job: _Taken) -> Columns:
        try:
            return {"status": "finished", **await self._play(Trial(**job.trial), job.notes)}
        except RuleError as refusal:
            return {"status": "failed", "error": refusal.reason()}
        except Exception as fault:
            logger.error("A balance job failed. %s", fault)
            return {"status": "failed", "error": FAILED}

    async def _play(self, trial: Trial, notes: list[bytes]) -> Json:
        loop = asyncio.get_running_loop()
        deadline, spent = loop.time() + WALL_SECONDS, 0.0
        await self._lower_priority(STEP_SECONDS)
        with suppress(Overrun):
            while len(notes) < trial.games and spent < CPU_SECONDS:
                seconds = min(deadline - loop.time(), STEP_SECONDS)
                batch = await self.workers.run(seconds, balance_worker.play_some, trial, len(notes))
                notes += batch.notes
                spent += batch.seconds
        if len(notes) < min(FEWEST_GAMES, trial.games):
            raise Malformed(
                "balance_too_slow",
                f"The bots finished only {len(notes)} games in the time allowed. Try easier bots.",
                played=len(notes),
            )
        return await self.workers.run(STEP_SECONDS, balance_worker.sum_up, trial, notes)
