"""The parts of a balance job that run in worker processes."""

import os
import pickle
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from branchline.rules.core.protocol import Json
from branchline.service.support.process_pool import limit_memory
from branchline.workshop.balance.playtest import Playtest
from branchline.workshop.balance.trial import Trial

BATCH_SECONDS = 0.5
LOWEST_PRIORITY = 19


class Batch(NamedTuple):
    notes: list[bytes]
    """On each game, pickled, so that the server only carries them."""
    seconds: float
    """Of CPU time."""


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


def play_some(trial: Trial, played: int) -> Batch:
    """The next game, and more while they are quick."""
    began, games, notes = time.process_time(), Playtest(trial), []
    for number in range(played + 1, trial.games + 1):
        notes.append(pickle.dumps(games.play(number)))
        if time.process_time() - began > BATCH_SECONDS:
            break
    return Batch(notes, time.process_time() - began)


def sum_up(trial: Trial, notes: Sequence[bytes]) -> Json:
    return Playtest(trial).report([pickle.loads(game) for game in notes])
