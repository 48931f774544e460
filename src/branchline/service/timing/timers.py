"""One timer for each game that has a deadline."""

import logging
from collections.abc import Awaitable, Callable

from branchline.service.support.background import Background
from branchline.service.support.clock import Timer
from branchline.service.support.errors import traced
from branchline.service.timing.outage_clock import OutageClock

RETRY_SECONDS = 2
LONGEST_RETRY_SECONDS = 30

logger = logging.getLogger(__name__)


class Timers:
    def __init__(
        self, time: OutageClock, background: Background, run_due: Callable[[str], Awaitable[float | None]]
    ) -> None:
        """`run_due` runs a game's first deadline if it is due, and returns the time of the next."""
        self._time = time
        self._background = background
        self._run_due = run_due
        self._timers: dict[str, tuple[float, Timer]] = {}
        self._running: set[str] = set()
        self._pauses: dict[str, float] = {}
        """The backoff, in seconds, of each game whose last deadline failed."""
        self._stopped = False

    @property
    def failing(self) -> int:
        """How many games have a deadline that could not be met."""
        return len(self._pauses)

    def set(self, game_id: str, when: float | None) -> None:
        """Makes the timer fire by then. An earlier timer stays, as most moves only postpone a deadline."""
        if when is None or self._stopped:
            return
        if standing := self._timers.get(game_id):
            if standing[0] <= when:
                return
            standing[1].cancel()
        self._timers[game_id] = when, self._time.call_at(when, lambda: self._fire(game_id))

    def remind(self, game_id: str, when: float) -> None:
        """Like `set`, for a deadline found in the database. It keeps a failing game's backoff."""
        if game_id not in self._pauses and game_id not in self._running:
            self.set(game_id, when)

    def stop(self) -> None:
        self._stopped = True
        for _, timer in self._timers.values():
            timer.cancel()
        self._timers.clear()

    def _fire(self, game_id: str) -> None:
        del self._timers[game_id]
        if game_id not in self._running:
            self._running.add(game_id)
            self._background.start(self._run_or_retry(game_id))

    async def _run_or_retry(self, game_id: str) -> None:
        try:
            again = await self._run_due(game_id)
            self._pauses.pop(game_id, None)
        except Exception as error:
            # The deadline is still stored, so the table carries on once the fault is mended.
            logger.error("A deadline failed in game %s…; trying again: %s", game_id[:6], traced(error))
            pause = min(LONGEST_RETRY_SECONDS, 2 * self._pauses.get(game_id, RETRY_SECONDS / 2))
            self._pauses[game_id], again = pause, self._time.now() + pause
        self._running.discard(game_id)
        self.set(game_id, again)
