"""A worker process: jobs in on standard input, answers out. It ends when its parent does, even by a kill."""

import gc
import importlib
import os
import pickle
import struct
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import BinaryIO

from branchline.rules.errors import RuleError

LENGTH = struct.Struct(">I")
NICENESS = 5
MOST_YOUNG = 50_000
"""New objects between garbage collections. At Python's 700, those take much of a large file's time."""


def framed(value: object) -> bytes:
    """The value pickled, after its length."""
    data = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(data)) + data


def _outcome(request: bytes, report: Callable[[object], None]) -> tuple[str, object]:
    try:
        job, arguments, reports = pickle.loads(request)
        return "done", job(report, *arguments) if reports else job(*arguments)
    except RuleError as refusal:
        return "refused", refusal.reason()
    except Exception as error:
        # Where, but not the message: that might quote a hand.
        return "failed", "".join([*traceback.format_tb(error.__traceback__), type(error).__name__])


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Moves the pipes off standard input and output, where a user's bot might read or print."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return requests, answers


def _read_requests(pipe: BinaryIO, requests: SimpleQueue[bytes]) -> None:
    """Runs on a thread, so that the process ends when the pipe closes, even in the middle of a job."""
    try:
        while len(header := pipe.read(LENGTH.size)) == LENGTH.size:
            requests.put(pipe.read(*LENGTH.unpack(header)))
    finally:
        os._exit(0)


def main() -> None:
    pipe, answers = _take_pipes()
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    requests: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_read_requests, args=(pipe, requests), daemon=True).start()
    gc.set_threshold(MOST_YOUNG)
    importlib.import_module("branchline.service.bots.jobs")  # Before any job's time runs.

    def send(answer: object) -> None:
        answers.write(framed(answer))
        answers.flush()

    send("ready")
    while True:
        send(_outcome(requests.get(), lambda value: send(("report", value))))


if __name__ == "__main__":
    with suppress(BrokenPipeError):
        main()
