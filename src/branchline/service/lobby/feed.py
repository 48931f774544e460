"""The live list of open public lobbies."""

import asyncio
from collections.abc import Callable

from branchline.service.game.access import Visitor
from branchline.service.lobby.listing import summaries
from branchline.service.table.broadcast import encode
from branchline.service.table.context import Change, Context
from branchline.store.queries import lists

MOST_LISTED = 50
REST_SECONDS = 0.2
"""However fast lobbies change, the list is read and sent no more often than this allows."""


def changes_the_list(change: Change) -> bool:
    games = (change.before, change.after)
    return games[0] is not games[1] and any(game and game.public and game.status == "lobby" for game in games)


class LobbyFeed:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._readers: dict[Callable[[str], None], str | None] = {}
        """Each with the frame that it was last sent."""
        self._stale = False
        self._sending = False
        context.listeners.append(self._hear)

    def join(self, send: Callable[[str], None]) -> None:
        self._readers[send] = None
        self.refresh()

    def leave(self, send: Callable[[str], None]) -> None:
        del self._readers[send]

    def refresh(self) -> None:
        self._stale = True
        if self._readers and not self._sending:
            self._sending = True
            self._context.background.start(self._send())

    def send_heartbeat(self) -> None:
        for send in self._readers:
            send(encode({"type": "heartbeat", "version": 0}))

    def _hear(self, change: Change) -> None:
        if changes_the_list(change):
            self.refresh()

    async def _send(self) -> None:
        try:
            while self._stale and self._readers:
                self._stale = False
                found = await self._context.database.read(lists.page, lists.Wanted(None), None, MOST_LISTED)
                lobbies = [summary for summary, _ in summaries(found, Visitor(None), self._context.site)]
                frame = encode({"type": "lobbies", "games": lobbies})
                for send, sent in list(self._readers.items()):
                    if sent != frame:
                        self._readers[send] = frame
                        send(frame)
                await asyncio.sleep(REST_SECONDS)
        finally:
            self._sending = False
