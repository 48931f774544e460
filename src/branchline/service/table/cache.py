"""The cache of games in memory. A game is loaded when asked for, and evicted when idle."""

import asyncio
import logging
import re
from collections.abc import Iterator

from branchline.service.game import integrity
from branchline.service.support.errors import damaged_game, no_such_game
from branchline.service.support.ids import tag_of
from branchline.service.table.broadcast import Watcher
from branchline.service.table.context import Context
from branchline.service.table.table import Table
from branchline.store.damage import Damaged
from branchline.store.errors import StoreError
from branchline.store.queries import moves, progress

IDLE_SECONDS = 300
_ID = re.compile(r"[0-9a-f]{24}")

logger = logging.getLogger(__name__)


class TableCache:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._by_id: dict[str, Table] = {}
        """Each table is here twice: under its id and its watch-only id."""
        self._by_tag: dict[str, Table] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}

    def __iter__(self) -> Iterator[Table]:
        return iter(list(self._by_tag.values()))

    def tagged(self, tag: str) -> Table | None:
        return self._by_tag.get(tag)

    def watchers(self) -> Iterator[Watcher]:
        return (watcher for table in self for watcher in table.broadcast.watchers)

    async def get(self, any_id: str) -> Table:
        table = self._by_id.get(any_id)
        if table is None:
            if any_id not in self._loading:
                self._loading[any_id] = asyncio.create_task(self._load(any_id))
                self._loading[any_id].add_done_callback(lambda _: self._loading.pop(any_id))
            table = await asyncio.shield(self._loading[any_id])
        table.last_used = self._context.clock.now()
        await table.refresh()
        if table.gone:
            raise no_such_game()
        return table

    def drop_idle(self) -> None:
        now = self._context.clock.now()
        for table in self:
            if table.in_use():
                table.last_used = now
            elif table.gone or now - table.last_used > IDLE_SECONDS:
                del self._by_id[table.game.id], self._by_id[table.game.watch_id]
                del self._by_tag[tag_of(table.game.id)]

    async def catch_up(self, tables: list[Table]) -> None:
        """Brings these tables up to date with changes that were made from elsewhere."""
        stored = await self._context.database.read(progress.revisions, [table.game.id for table in tables])
        for table in tables:
            if table.game.id not in stored or stored[table.game.id] != table.progress.revision:
                self._context.background.start(table.refresh(surely_behind=True))

    async def _load(self, any_id: str) -> Table:
        context = self._context
        try:
            stored = await context.database.read(moves.load, any_id) if _ID.fullmatch(any_id) else None
            board = stored and await context.boards.get(stored.game.title, stored.game.board_hash)
            table = Table(context, stored, board) if stored and board else None
            if table:
                integrity.check(table.live, context.site)
        except StoreError:
            raise
        except Exception as error:
            # Only its kind: the message might quote a hand.
            cause = error if isinstance(error, Damaged) else type(error).__name__
            logger.error("Game %s… is damaged: %s", any_id[:6], cause)
            raise damaged_game() from None
        if table is None:
            raise no_such_game()
        # The game may have been loaded by its other id meanwhile, and there must be one table only.
        table = self._by_id.setdefault(table.game.id, table)
        self._by_tag[tag_of(table.game.id)] = table
        context.timers.set(table.game.id, table.due_at)
        return self._by_id.setdefault(table.game.watch_id, table)
