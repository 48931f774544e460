"""Settling a game again when someone connects or disconnects, once a reload would be over."""

from contextlib import suppress

from branchline.service.game import attendance
from branchline.service.support.clock import Timer
from branchline.service.support.errors import NotFound
from branchline.service.support.ids import tag_of
from branchline.service.table.cache import TableCache
from branchline.service.table.context import Change, Context
from branchline.service.table.presence import RELOAD_SECONDS
from branchline.service.table.table import Table
from branchline.store.queries.games import Game


class PresenceWatch:
    """Its timers are not stored: after a restart, whoever connects sets them again."""

    def __init__(self, context: Context, tables: TableCache) -> None:
        self._context = context
        self._tables = tables
        self._timers: dict[str, Timer] = {}
        self._stopped = False
        context.presence.listeners.append(self._look_soon)
        context.listeners.append(self._hear)

    def stop(self) -> None:
        self._stopped = True
        for timer in self._timers.values():
            timer.cancel()

    def _hear(self, change: Change) -> None:
        if change.after:
            self._look_soon(change.after)

    def _look_soon(self, game: Game) -> None:
        if attendance.depends_on_presence(game) and not (self._stopped or game.id in self._timers):
            clock, time = self._context.clock, self._context.time
            # After a restart, the first to reconnect is not the only one there.
            wait = max(RELOAD_SECONDS, time.grace_ends - time.now())
            self._timers[game.id] = clock.call_at(clock.now() + wait, lambda: self._look(game.id))

    def _look(self, game_id: str) -> None:
        del self._timers[game_id]
        if table := self._tables.tagged(tag_of(game_id)):
            self._context.background.start(self._settle(table))

    async def _settle(self, table: Table) -> None:
        async def change() -> None:
            game, said = await table.settled(table.game)
            if game != table.game:
                await table.commit(game, said=said)

        try:
            with suppress(NotFound):
                await table.run_locked(change)
        finally:
            # Time alone can make someone count as gone.
            game, broadcast = table.game, table.broadcast
            waits = attendance.is_proposed(game) and broadcast.watchers
            if waits or broadcast.there(game) != broadcast.connected(game):
                self._look_soon(game)
