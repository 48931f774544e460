"""Spreading a series of games over processes."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, Protocol, TypeVar

from branchline.cli.simulate.game import BotFault

T_co = TypeVar("T_co", covariant=True)

BATCH_SECONDS = 0.05
"""Quick games are sent out in batches, or the messages would cost as much as the play."""
BATCHES_AHEAD = 8
"""For each process, so that one long game leaves no other process idle."""


class Series(Protocol[T_co]):
    def play(self, number: int) -> T_co: ...


_series: Series[Any]


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_in_processes(
    make: Callable[[], Series[T_co]], numbers: range, jobs: int, who: str, seed: int
) -> Generator[T_co, None, None]:
    """Yields the games in order. When it is closed or fails, its processes end at once."""
    if jobs == 1:  # That needs no other process, which lets a debugger reach the bot.
        yield from map(make().play, numbers)
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, initializer=_begin, initargs=(make,))
    sent: deque[Future[tuple[list[T_co], float]]] = deque()
    batch, due = 1, numbers.start
    try:
        while numbers or sent:
            while numbers and len(sent) < jobs * BATCHES_AHEAD:
                sent.append(pool.submit(_play, numbers[:batch]))
                numbers = numbers[batch:]
            games, seconds = sent.popleft().result()
            batch = max(1, min(int(BATCH_SECONDS * len(games) / max(seconds, 1e-3)), len(numbers) // jobs))
            due += len(games)
            yield from games
    except BrokenProcessPool:
        raise BotFault(
            f"A process died while {who} played game {due} of seed {seed}, or one soon after it. "
            "A bot may have crashed Python or run out of memory.",
            "",
        ) from None
    finally:
        # The pool itself would wait for the games in hand.
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        # And for the rest of an answer that was cut short, for as long as its own end of that pipe is open.
        pool._result_queue._writer.close()  # type: ignore[attr-defined]
        pool.shutdown(cancel_futures=True)


def _begin(make: Callable[[], Series[Any]]) -> None:
    global _series
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The terminal sends Ctrl+C to all, and the parent acts.
    sys.stdout = sys.stderr
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _series = make()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _play(numbers: range) -> tuple[list[Any], float]:
    began = time.monotonic()
    return [_series.play(number) for number in numbers], time.monotonic() - began
