"""When to try again."""

import asyncio
import time
from random import SystemRandom

FIRST_PAUSE = 0.2
LONGEST_PAUSE = 10.0

# Programs that seed `random` alike must not all come back at the same moment.
_JITTER = SystemRandom()


class Backoff:
    """The pauses of one run of failures, which may last `patience` seconds from the first."""

    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._give_up_at: float | None = None
        self._ceiling = FIRST_PAUSE

    def next_pause(self, now: float, asked: float | None = None) -> float | None:
        """At least as long as the server asked for. None means give up."""
        if self._give_up_at is None:
            self._give_up_at = now + self._patience
        left = self._give_up_at - now
        if left <= (asked or 0):
            return None
        pause = (asked or 0) + _JITTER.uniform(self._ceiling / 2, self._ceiling)
        self._ceiling = min(2 * self._ceiling, LONGEST_PAUSE)
        return min(pause, left)

    async def pause(self, asked: float | None = None) -> bool:
        """Returns whether to try again."""
        seconds = self.next_pause(time.monotonic(), asked)
        if seconds is not None:
            await asyncio.sleep(seconds)
        return seconds is not None
