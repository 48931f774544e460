"""The parts of a balance job that run in worker processes."""

import pickle
import time
from collections.abc import Sequence
from typing import NamedTuple

from branchline.rules.core.protocol import Json
from branchline.workshop.balance.played_board import fingerprint, without_scenery
from branchline.workshop.balance.playtest import Playtest
from branchline.workshop.balance.trial import Trial

BATCH_SECONDS = 0.5


class Batch(NamedTuple):
    notes: list[bytes]
    """On each game, pickled, so that the server only carries them."""
    seconds: float
    """Of CPU time."""


def play_some(trial: Trial, played: int) -> Batch:
    """The next game, and more while they are quick."""
    began, games, notes = time.process_time(), Playtest(trial), []
    for number in range(played + 1, trial.games + 1):
        notes.append(pickle.dumps(games.play(number)))
        if time.process_time() - began > BATCH_SECONDS:
            break
    return Batch(notes, time.process_time() - began)


def sum_up(trial: Trial, notes: Sequence[bytes]) -> Json:
    """The columns of a finished job."""
    report = Playtest(trial).report([pickle.loads(game) for game in notes])
    summary = {
        "games": report["games"],
        "players": trial.players,
        "level": trial.level,
        "rounds": report["figures"]["rounds"]["value"],
        "faults": sum("changes" in finding for finding in report["findings"]),
        "fingerprint": fingerprint(trial.board_file),
    }
    return {"report": report, "summary": summary, "board_file": without_scenery(trial.board_file)}
