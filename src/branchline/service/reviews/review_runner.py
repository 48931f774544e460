"""Works through the queue's reviews. One that is interrupted goes back to its place."""

import logging
from dataclasses import dataclass

from branchline.bots.core.review.replay import Entry
from branchline.rules.core.protocol import Terms
from branchline.rules.errors import Reason, RuleError
from branchline.service.reviews import review_worker
from branchline.service.support.errors import no_such_game, traced
from branchline.service.support.ids import new_id
from branchline.service.support.job_runner import Columns, JobRunner
from branchline.service.support.process_pool import Overrun, WorkerFailed
from branchline.service.table import history
from branchline.service.table.context import Context
from branchline.store.queries import games, moves, reviews
from branchline.store.queries.games import Seat
from branchline.store.queries.moves import BY_CLIENT, BY_ORDER, Move
from branchline.store.queries.reviews import PUT_BACK, Claim

STALL_SECONDS = 900
"""Without progress. The worker only gets the time that nothing else wants, and limits its own CPU time."""
MOST_FAILURES = 2
"""A host that shuts down may kill the worker a moment before it stops the server."""

FAILED: Reason = {
    "code": "review_failed",
    "detail": "The review could not be made. Ask for it again.",
    "params": {},
}
TOO_SLOW: Reason = {
    "code": "review_too_slow",
    "detail": "The server had too little time to spare for the review. Ask for it again later.",
    "params": {},
}

logger = logging.getLogger(__name__)


@dataclass
class _Taken:
    claim: Claim
    progress: float = 0

    def hear(self, progress: float) -> None:
        self.progress = progress


class ReviewRunner(JobRunner[_Taken]):
    def __init__(self, context: Context) -> None:
        super().__init__(context.database, context.clock, context.background)
        self._boards = context.boards

    async def _tidy(self, silent_since: float, idle: bool) -> bool:
        if needed := await self._database.read(reviews.needs_attention, silent_since, idle):
            await self._database.write(reviews.put_back, silent_since)
        return needed

    async def _take(self) -> _Taken | None:
        claim = await self._database.write(reviews.take_next, self._clock.now(), new_id())
        return _Taken(claim) if claim else None

    async def _note(self, job: _Taken, changes: Columns) -> bool:
        changes = {"progress": job.progress, **changes}
        return await self._database.write(reviews.note, job.claim, self._clock.now(), changes)

    def _interrupted(self, job: _Taken) -> Columns:
        return dict(PUT_BACK)

    async def _outcome(self, job: _Taken) -> Columns:
        try:
            task = await self._task(job.claim)
            await self._lower_priority(STALL_SECONDS)
            review = await self.workers.run_reporting(STALL_SECONDS, job.hear, review_worker.review, task)
        except Overrun:
            return {"status": "failed", "error": TOO_SLOW}
        except RuleError as refusal:
            return {"status": "failed", "error": refusal.reason()}
        except Exception as fault:
            cause = fault if isinstance(fault, WorkerFailed) else traced(fault)
            logger.error("A review of game %s… failed. %s", job.claim.game_id[:6], cause)
            if (failures := job.claim.failures + 1) < MOST_FAILURES:
                return {**PUT_BACK, "failures": failures}
            return {"status": "failed", "error": FAILED}
        return {"status": "finished", "progress": 1, "review": review}

    async def _task(self, claim: Claim) -> review_worker.Task:
        game = await self._database.read(games.find, claim.game_id)
        if game is None:
            raise no_such_game()
        board = await self._boards.get(game.title, game.board_hash)
        first = game.played_on.version + 1 if game.played_on else 0
        before = await self._database.read(moves.between, game.id, -1, first)
        stretch = await self._database.read(moves.stretch, game.id, first, None)
        log = [
            Entry(move.seat, move.action or {}, move.version, _was_chosen(move, game.seats[claim.seat]))
            for move in stretch.moves
        ]
        terms = Terms(board.text, game.options, len(game.seats), game.rules_version, game.seed)
        entries = history.entries_of(before)
        return review_worker.Task(game.title, terms, claim.seat, first, stretch.snapshot, entries, log)


def _was_chosen(move: Move, seat: Seat) -> bool:
    """Nobody is blamed for what a stand-in or a timeout did in their seat. A record does not tell."""
    if seat.bot and not seat.away:
        return True
    return move.action_id is None or move.action_id.startswith((BY_CLIENT, BY_ORDER))
