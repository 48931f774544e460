"""Giving a worker process only the time that nothing else wants, and a gauge of the time that it gets."""

import os
import sys
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from branchline.service.support.process_pool import limit_memory

LOWEST_PRIORITY = 19
STARVED, READINGS = 0.25, 4
"""A worker is starved below this share of a core, over so many readings."""


def lower_priority() -> None:
    """Gives this worker the lowest priority, and bounds its memory."""
    limit_memory()
    if hasattr(os, "nice"):
        os.nice(LOWEST_PRIORITY)
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
        # Linux may share the processor out by session first, and a worker has a session of its own.
        with suppress(OSError):
            Path("/proc/self/autogroup").write_text(str(LOWEST_PRIORITY))


class Starvation:
    """Tells, on Linux, whether a worker has lately got little of the processor."""

    def __init__(self) -> None:
        self._readings: deque[tuple[float, float]] = deque(maxlen=READINGS)

    def starved(self, pids: Sequence[int], now: float) -> bool:
        try:
            self._readings.append((now, cpu_seconds(pids[0])))
        except (OSError, IndexError):
            self._readings.clear()
            return False
        then, before = self._readings[0]
        return len(self._readings) == READINGS and self._readings[-1][1] - before < STARVED * (now - then)


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
