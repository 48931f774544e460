"""The part of a review that runs in a worker process."""

import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

import orjson

from branchline.bots.core.review.replay import Entry
from branchline.bots.core.review.result import Review
from branchline.bots.core.review.reviewer import review_seat
from branchline.rules.core.position import Position
from branchline.rules.core.protocol import Json, Terms
from branchline.rules.core.table_events import events_that_count, log_seen
from branchline.rules.errors import Malformed, RuleError
from branchline.titles import MANIFESTS

CPU_SECONDS = 60
"""After this the review ends with the moves that it has judged."""
MOST_CPU_SECONDS = 90
"""After this it fails. On someone's own board, a single move may take any time to judge."""


class Task(NamedTuple):
    """A game from its deal or, if it was played on, from its fresh deal."""

    title: str
    terms: Terms[bytes]
    """Its board is the file's text."""
    seat: int
    version: int
    snapshot: Json
    entries: Sequence[str]
    """The events up to that version."""
    log: Sequence[Entry]


class _OutOfTime(BaseException):
    """No handler in a bot must catch it."""


@contextmanager
def cpu_limit(seconds: float) -> Iterator[None]:
    def expire(*_: object) -> None:
        raise _OutOfTime

    if sys.platform == "win32":
        yield
        return
    signal.signal(signal.SIGVTALRM, expire)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    except _OutOfTime:
        raise Malformed("review_too_long", "This game takes too long to review.") from None
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def review(report: Callable[[float], None], task: Task) -> Review:
    with cpu_limit(MOST_CPU_SECONDS):
        try:
            return _review(report, task)
        except RuleError as refusal:  # It would reach the player as if they had erred.
            raise RuntimeError().with_traceback(refusal.__traceback__) from None


def _review(report: Callable[[float], None], task: Task) -> Review:
    manifest, ends = MANIFESTS[task.title], time.process_time() + CPU_SECONDS
    title = manifest.rules
    terms = replace(task.terms, board=title.read_board(orjson.loads(task.terms.board)))
    position = Position.load(title, terms, task.version, task.snapshot)
    opening = position, events_that_count(log_seen(title, task.entries, task.seat))
    return review_seat(
        manifest, terms, opening, task.log, task.seat, report, lambda: time.process_time() > ends
    )
