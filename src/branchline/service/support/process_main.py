"""A worker process: jobs in on standard input, answers out. It ends when its server does, even by a kill."""

import gc
import importlib
import os
import pickle
import struct
import sys
import traceback
from contextlib import suppress

from branchline.rules.errors import RuleError

LENGTH = struct.Struct(">I")
NICENESS = 5
MOST_YOUNG = 50_000
"""New objects between garbage collections. At Python's 700, those take much of a large file's time."""


def framed(value: object) -> bytes:
    data = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(data)) + data


def _outcome(request: bytes) -> tuple[str, object]:
    try:
        job, arguments = pickle.loads(request)
        return "done", job(*arguments)
    except RuleError as refusal:
        return "refused", refusal.reason()
    except Exception as error:
        # Where, but not the message: that might quote a hand.
        return "failed", "".join([*traceback.format_tb(error.__traceback__), type(error).__name__])


def main() -> None:
    requests, answers, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    gc.set_threshold(MOST_YOUNG)
    importlib.import_module("branchline.service.bots.jobs")  # Before any job's time runs.
    answer: object = "ready"
    while True:
        answers.write(framed(answer))
        answers.flush()
        if len(header := requests.read(LENGTH.size)) < LENGTH.size:
            return
        answer = _outcome(requests.read(*LENGTH.unpack(header)))


if __name__ == "__main__":
    with suppress(BrokenPipeError):
        main()
