"""Asking for a seat's review, and following it. Whoever may look back over a game shares its reviews."""

from collections.abc import Callable
from typing import Annotated, cast

from pydantic import Field
from typing_extensions import TypedDict

from branchline.bots.core.review.result import Review
from branchline.rules.errors import Reason
from branchline.service.game.access import seat_at
from branchline.service.records.past_views import check_over
from branchline.service.reviews.review_runner import ReviewRunner
from branchline.service.support.errors import NotFound, no_such_game
from branchline.service.table.context import Context
from branchline.service.table.table import Table
from branchline.store.errors import AlreadyStored
from branchline.store.queries import reviews
from branchline.store.queries.balance_jobs import Load, Status
from branchline.store.queries.players import Player
from branchline.store.queries.reviews import ReviewRow


class ReviewJob(TypedDict):
    seat: int
    status: Status
    progress: Annotated[float, Field(description="From 0 to 1. It begins again after a restart.")]
    ahead: Annotated[int, Field(description="While it is queued: how many reviews come first.")]
    server_busy: Annotated[bool, Field(description="It runs slowly, as people's games come first.")]
    review: Annotated[Review | None, Field(description="Once it is finished.")]
    error: Annotated[Reason | None, Field(description="If it failed.")]


class Reviews:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.runner = ReviewRunner(context)

    async def begin(
        self, table: Table, seat: int, player: Player, most: Load | None, spend: Callable[[], None]
    ) -> ReviewJob | Load:
        """The seat's job, or else the load that left it no room. `spend` is called only for a new one."""
        if (known := await self._find(table, seat)) and known.status != "failed":
            return describe(seat, known)
        spend()
        now = self._context.clock.now()
        try:
            added = await self._context.database.write(reviews.add, table.game.id, seat, player.id, now, most)
        except AlreadyStored:  # The game or the player was deleted meanwhile.
            raise no_such_game() from None
        if isinstance(added, Load):
            return added
        self.runner.wake()
        return describe(seat, added)

    async def look(self, table: Table, seat: int) -> ReviewJob:
        if known := await self._find(table, seat):
            return describe(seat, known)
        raise NotFound("no_review", "Nobody has asked for this seat's review.")

    async def _find(self, table: Table, seat: int) -> ReviewRow | None:
        check_over(table)
        table.started()
        seat_at(table.game, seat)
        return await self._context.database.read(reviews.get, table.game.id, seat)


def describe(seat: int, row: ReviewRow) -> ReviewJob:
    return {
        "seat": seat,
        "status": row.status,
        "progress": round(row.progress, 3),
        "ahead": row.ahead,
        "server_busy": row.status == "running" and row.starved,
        "review": cast(Review | None, row.review),
        "error": row.error,
    }
