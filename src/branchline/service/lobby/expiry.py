"""Removing lobbies that nobody came back to, and copies of boards that no game uses."""

from contextlib import suppress
from functools import partial

from branchline.service.support.errors import Broken, NotFound
from branchline.service.table.cache import TableCache
from branchline.service.table.context import Context
from branchline.service.table.table import Table
from branchline.store.queries import games, upkeep

LOBBY_DAYS = 7
EVERY_SECONDS = 600
MOST_AT_ONCE = 1000


class Expiry:
    def __init__(self, context: Context, tables: TableCache, lobby_seconds: float) -> None:
        """With no seconds, lobbies are kept for ever."""
        self._context = context
        self._tables = tables
        self._lobby_seconds = lobby_seconds
        self._next_at = 0.0
        self.removed = 0

    def stop(self) -> None:
        self._lobby_seconds = 0

    def run_if_due(self) -> None:
        now = self._context.clock.now()
        if now >= self._next_at:
            self._next_at = now + EVERY_SECONDS
            self._context.background.start(self._context.boards.sweep(now))
            if self._lobby_seconds:
                self._context.background.start(self._run(now - self._lobby_seconds))

    async def _run(self, unchanged_since: float) -> None:
        database = self._context.database
        for game_id in await database.read(upkeep.stale_lobbies, unchanged_since, MOST_AT_ONCE):
            if not self._lobby_seconds:
                return
            with suppress(NotFound):  # Another server got there first.
                try:
                    table = await self._tables.get(game_id)
                except Broken:
                    await database.write(games.remove, game_id)
                else:
                    await table.run_locked(partial(self._remove, table, unchanged_since))

    async def _remove(self, table: Table, unchanged_since: float) -> None:
        if table.progress.changed_at <= unchanged_since and table.broadcast.is_empty(table.game):
            await table.remove()
            self.removed += 1
