"""Takes jobs from a queue in the database, and runs them one at a time in a low-priority process."""

import asyncio
import logging
import math
import time
from abc import ABC, abstractmethod
from contextlib import suppress
from typing import Any, Generic, TypeVar

from branchline.service.support import low_priority
from branchline.service.support.background import Background
from branchline.service.support.clock import Clock
from branchline.service.support.errors import traced
from branchline.service.support.process_pool import ProcessPool
from branchline.store.database import Database
from branchline.store.errors import StoreError

JobT = TypeVar("JobT")
Columns = dict[str, Any]

NOTE_SECONDS = 1
SILENT_SECONDS = 30
"""A running job whose row has not been renewed for so long has lost its server."""

logger = logging.getLogger(__name__)


class JobRunner(ABC, Generic[JobT]):
    """Each kind of job has its own, so that a long job of one kind holds up no other."""

    def __init__(self, database: Database, clock: Clock, background: Background) -> None:
        self._database = database
        self._clock = clock
        self._background = background
        self.workers = ProcessPool(1)
        self._runner: asyncio.Task[None] | None = None
        self._look_again = False
        self._stopping = asyncio.Event()

    @abstractmethod
    async def _tidy(self, silent_since: float, idle: bool) -> bool:
        """Deals with the jobs that have lost their server. True if there may be one to take."""

    @abstractmethod
    async def _take(self) -> JobT | None:
        """Marks the next job as running here."""

    @abstractmethod
    async def _outcome(self, job: JobT) -> Columns:
        """Does the work, and gives the columns of the ended job. It raises nothing."""

    @abstractmethod
    def _interrupted(self, job: JobT) -> Columns:
        """The columns of a job whose server stops."""

    @abstractmethod
    async def _note(self, job: JobT, changes: Columns) -> bool:
        """Renews the job's row with its progress and these changes. False if it is no longer ours."""

    async def start(self) -> None:
        """With a database of its own, a job that seems to run is one that this server's last life left."""
        await self._look(self._clock.now() - SILENT_SECONDS if self._database.shared else math.inf)

    async def stop(self) -> None:
        self._stopping.set()
        if self._runner:
            await self._runner

    def look_soon(self) -> None:
        self._background.start(self._look(self._clock.now() - SILENT_SECONDS))

    def wake(self) -> None:
        self._look_again = True
        if self._is_idle() and not self._stopping.is_set():
            self._runner = asyncio.create_task(self._run_all())

    async def _lower_priority(self, seconds: float) -> None:
        await self.workers.run(seconds, low_priority.lower_priority)

    def _is_idle(self) -> bool:
        return self._runner is None or self._runner.done()

    async def _look(self, silent_since: float) -> None:
        with suppress(StoreError):  # The beat logs that, and looks again.
            if await self._tidy(silent_since, self._is_idle()):
                self.wake()

    async def _run_all(self) -> None:
        while self._look_again and not self._stopping.is_set():
            self._look_again = False
            try:
                if job := await self._take():
                    self._look_again = True
                    await self._run(job)
            except Exception as fault:
                logger.error("A job of the %s was lost: %s", type(self).__name__, traced(fault))

    async def _run(self, job: JobT) -> None:
        gauge = low_priority.Starvation()
        working = asyncio.create_task(self._outcome(job))
        stopping = asyncio.create_task(self._stopping.wait())
        try:
            while not working.done() and not stopping.done():
                await asyncio.wait([working, stopping], timeout=NOTE_SECONDS, return_when="FIRST_COMPLETED")
                with suppress(StoreError):  # The work goes on while the database is away.
                    pids = [process.pid for process in self.workers.processes]
                    if not await self._note(job, {"starved": gauge.starved(pids, time.monotonic())}):
                        return
            await self._note(job, working.result() if working.done() else self._interrupted(job))
        finally:
            working.cancel()
            stopping.cancel()
            await asyncio.wait([working, stopping])
            await self.workers.close()  # It gives back the memory that the bots' searches took.
