"""Finding out whether a COMMIT that got no answer was stored."""

import asyncio
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass

from branchline.store.errors import StoreError

ASK_EVERY_SECONDS = 0.25
FIND_OUT_SECONDS = 3
"""After this long, whoever asked for the write is told that it may have been stored."""


@dataclass(slots=True)
class Errand:
    """The reads and writes of one request, whose sender can come back for the answer.

    They wait out an outage that would leave the request half done, or its outcome unknown.
    """

    on_delay: Callable[[], None] | None
    """Hears that the wait has begun. None once the request is over: tasks that it started may outlive it."""
    stored: bool = False
    """One of its writes has been committed."""


ERRAND: ContextVar[Errand | None] = ContextVar("errand", default=None)


def note_stored() -> None:
    if errand := ERRAND.get():
        errand.stored = True


class Doubt:
    """A lost COMMIT, which all the writes of its group share."""

    def __init__(self, find_out: Callable[[], bool | None], failure: StoreError) -> None:
        self.failure = failure
        """What to raise if it did not land."""
        self._find_out = find_out
        self._asking: asyncio.Task[bool | None] | None = None

    async def landed(self) -> bool | None:
        """None: the database cannot say yet."""
        if self._asking is None or (self._asking.done() and self._asking.result() is None):
            self._asking = asyncio.create_task(asyncio.to_thread(self._find_out))
        return await asyncio.shield(self._asking)
