"""The bots' jobs for worker processes. Workers import this, so it imports no web stack or database."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

import orjson

from branchline.bots.core.bot import Situation
from branchline.rules.core.position import Position
from branchline.rules.core.protocol import Json, Terms
from branchline.rules.core.table_events import events_that_count, log_seen
from branchline.rules.errors import Reason
from branchline.titles import MANIFESTS, TITLES


class Job(NamedTuple):
    """A seat's decision to make, in a form that can be pickled for a worker."""

    title: str
    terms: Terms[bytes]
    """Its board is the file's text."""
    version: int
    saved: Json
    seat: int
    entries: Sequence[str]

    def situation(self) -> Situation:
        given = self.terms
        board = _board(self.title, given.board)
        terms = Terms(board, given.options, given.seats, given.rules_version, given.seed)
        position = Position.load(TITLES[self.title], terms, self.version, self.saved)
        return situation(position, terms, self.seat, self.entries)


def situation(position: Position, terms: Terms[Any], seat: int, entries: Sequence[str]) -> Situation:
    """All that a bot is given: what a person in the seat would know."""
    return Situation(
        board=terms.board,
        options=terms.options,
        view=lambda: position.view(seat),
        legal=position.title.legal(position.state, seat),
        events=lambda: events_that_count(log_seen(position.title, entries, seat)),
        random=Random(),
        title=position.title,
    )


def choose(level: str, job: Job) -> Json:
    return MANIFESTS[job.title].bots[level]().choose(job.situation())


def hint(job: Job) -> tuple[Json, Reason]:
    return MANIFESTS[job.title].hint(job.situation())


@lru_cache(8)
def _board(title: str, text: bytes) -> Any:
    return TITLES[title].read_board(orjson.loads(text))
