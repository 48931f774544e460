"""Keeping a finished game's `rematch` in step with the rematch itself, so that its sockets hear of it."""

from contextlib import suppress
from dataclasses import replace

from branchline.service.game.rematch_offer import offer_of
from branchline.service.support.errors import Broken, NotFound
from branchline.service.table.cache import TableCache
from branchline.service.table.context import Change, Context
from branchline.service.table.table import Table
from branchline.store.queries.games import Game


class OfferSync:
    def __init__(self, context: Context, tables: TableCache) -> None:
        self._background = context.background
        self._tables = tables
        context.listeners.append(self._hear)

    def check_soon(self, game: Game) -> None:
        """For a game that is being opened: a crash may have come between the two games' changes."""
        if game.rematch_id and (game.rematch is None or game.rematch.status == "offered"):
            self._background.start(sync(self._tables, game.id))

    def _hear(self, change: Change) -> None:
        if change.before and change.before.rematch_of:
            self._background.start(sync(self._tables, change.before.rematch_of))


async def sync(tables: TableCache, game_id: str) -> None:
    async def change() -> None:
        game, again = table.game, await rematch_of(tables, table.game)
        offer = offer_of(game, again.game if again else None, bool(again and again.position))
        if offer != game.rematch:
            await table.commit(replace(game, rematch=offer))

    with suppress(NotFound, Broken):
        table = await tables.get(game_id)
        await table.run_locked(change)


async def rematch_of(tables: TableCache, game: Game) -> Table | None:
    try:
        return await tables.get(game.rematch_id) if game.rematch_id else None
    except (NotFound, Broken):
        return None
