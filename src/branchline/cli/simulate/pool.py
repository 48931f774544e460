"""Spreading a series of games over the processes of a pool."""

import asyncio
import os
import sys
import time
import traceback
from collections import deque
from collections.abc import Callable, Generator
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar

from branchline.cli.simulate.game import BotFault
from branchline.client.loop_thread import LoopThread
from branchline.rules.errors import RuleError
from branchline.service.support.process_pool import ProcessPool, WorkerFailed

T_co = TypeVar("T_co", covariant=True)

BATCH_SECONDS = 0.05
"""Quick games are sent out in batches, or the messages would cost as much as the play."""
BATCHES_AHEAD = 8
"""For each process, so that one long game leaves no other process idle."""


class Series(Protocol[T_co]):
    def play(self, number: int) -> T_co: ...


class _Batch(NamedTuple):
    games: list[Any]
    seconds: float


_series: Series[Any] | None = None
"""In a worker process, which only ever plays one series."""


def make_in(folder: Path, path: list[str], make: Callable[[], Series[T_co]]) -> Series[T_co]:
    """Calls `make` in this folder and with this `sys.path`, as importing a user's bot may change both."""
    os.chdir(folder)
    sys.path[:] = path
    return make()


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_in_processes(
    make: Callable[[], Series[T_co]], numbers: range, jobs: int, who: str, seed: int
) -> Generator[T_co, None, None]:
    """Yields the games in order. When it is closed or fails, its processes end at once."""
    if jobs == 1:  # That needs no other process, which lets a debugger reach the bot.
        yield from map(make().play, numbers)
        return
    loop, batches, due = LoopThread(), _Batches(make, numbers, jobs), numbers.start
    try:
        while due < numbers.stop:
            games = loop.run(batches.next())
            due += len(games)
            yield from games
    except WorkerFailed:
        raise BotFault(
            f"A process died while {who} played game {due} of seed {seed}, or one soon after it. "
            "A bot may have crashed Python or run out of memory.",
            "",
        ) from None
    finally:
        loop.run(batches.close())
        loop.stop()


class _Batches:
    """The batches of games that are being played, in order."""

    def __init__(self, make: Callable[[], Series[Any]], numbers: range, jobs: int) -> None:
        self._make, self._unsent, self._jobs = make, numbers, jobs
        self._pool = ProcessPool(jobs)
        self._sent: deque[asyncio.Task[_Batch | Exception]] = deque()
        self._size = 1

    async def next(self) -> list[Any]:
        while self._unsent and len(self._sent) < self._jobs * BATCHES_AHEAD:
            numbers, self._unsent = self._unsent[: self._size], self._unsent[self._size :]
            self._sent.append(asyncio.create_task(self._pool.run(None, _play, self._make, numbers)))
        await asyncio.wait([self._sent[0]])  # After Ctrl+C it is still there, for `close` to cancel.
        batch = self._sent.popleft().result()
        if isinstance(batch, Exception):
            raise batch
        in_time = int(BATCH_SECONDS * len(batch.games) / max(batch.seconds, 1e-3))
        self._size = max(1, min(in_time, len(self._unsent) // self._jobs))
        return batch.games

    async def close(self) -> None:
        for task in self._sent:
            task.cancel()
        await asyncio.gather(*self._sent, return_exceptions=True)
        await self._pool.close()


def _play(make: Callable[[], Series[Any]], numbers: range) -> _Batch | Exception:
    """Runs in a worker. It returns a fault, as the pool drops the message of one that is raised."""
    global _series
    try:
        _series = _series or make()
        began = time.monotonic()
        return _Batch([_series.play(number) for number in numbers], time.monotonic() - began)
    except BotFault as fault:
        return fault
    except RuleError:
        raise  # The pool passes a refusal on whole.
    except Exception:
        return RuntimeError(traceback.format_exc())
