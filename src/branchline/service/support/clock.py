"""The service's one source of time, so that tests can supply their own."""

import asyncio
import time
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Annotated, Protocol

from pydantic import Field

Moment = Annotated[str, Field(json_schema_extra={"format": "date-time"})]


def moment(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> float:
        """Seconds since 1970: deadlines outlive the process."""
        return time.time()

    def awake(self) -> float:
        """Seconds from some start, without those for which the machine slept."""
        return time.monotonic()

    def call_at(self, when: float, callback: Callable[[], None]) -> Timer:
        return asyncio.get_running_loop().call_later(max(0, when - self.now()), callback)
