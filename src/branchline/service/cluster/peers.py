"""What servers that share a database tell each other through the broker.

It is only ever a hint to look in the database sooner, or who is present. A game is named by its tag,
so nothing here lets a listener open one.
"""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress

from pydantic import BaseModel, Field, ValidationError

from branchline.service.cluster.broker import Broker
from branchline.service.lobby.feed import LobbyFeed, changes_the_list
from branchline.service.players.identity import Players
from branchline.service.support.ids import new_id, tag_of
from branchline.service.table.cache import TableCache
from branchline.service.table.context import Change, Context
from branchline.service.table.presence import Presence
from branchline.service.table.table import Table
from branchline.store.errors import StoreError

QUIET_SECONDS = 1
"""A server with nothing to say says so this often."""
EXPIRY_SECONDS = 5
"""The sockets of a server that has been silent for so long no longer count as present."""

logger = logging.getLogger(__name__)


class PeerMessage(BaseModel):
    server: str
    revisions: dict[str, int] = Field(default_factory=dict)
    presence: dict[str, Presence] = Field(default_factory=dict)
    whole: bool = False
    """`presence` is all that the server has, not what has changed."""
    roll_call: bool = False
    """It asks every server for that."""
    lobbies: bool = False
    players: set[str] = Field(default_factory=set)
    """Those whose name, tokens or mutes have changed."""


class Peers:
    def __init__(
        self, broker: Broker, context: Context, tables: TableCache, players: Players, lobby_feed: LobbyFeed
    ) -> None:
        self.broker = broker
        self._context = context
        self._tables = tables
        self._players = players
        self._lobby_feed = lobby_feed
        self._id = new_id()
        self._draft = PeerMessage(server=self._id)
        self._has_news = asyncio.Event()
        self._heard_at: dict[str, float] = {}
        self._wanted: dict[Table, int] = {}
        """For each table that is catching up, the latest revision that was heard of."""
        context.listeners.append(self._tell_change)
        context.presence.on_change = self._tell_presence
        players.listeners.append(self._tell_player)

    @property
    def heard(self) -> int:
        return len(self._heard_at)

    def start(self, site_key: str) -> None:
        """Each database has its own channel, so several can share a broker."""
        self.broker.start(f"branchline:{tag_of(site_key)}", self)

    def expire(self) -> None:
        for server, heard_at in list(self._heard_at.items()):
            if self._context.clock.awake() - heard_at > EXPIRY_SECONDS:
                del self._heard_at[server]
                self._show_presence(self._context.presence.forget(server))

    def linked(self) -> None:
        self._draft.whole = self._draft.roll_call = True
        self._has_news.set()

    async def next_message(self) -> bytes:
        """All the news since the last, so a slow broker gets fewer messages and no queue."""
        with suppress(TimeoutError):
            async with asyncio.timeout(QUIET_SECONDS):
                await self._has_news.wait()
        self._has_news.clear()
        bulletin, self._draft = self._draft, PeerMessage(server=self._id)
        if bulletin.whole:
            bulletin.presence = self._context.presence.here
        return bulletin.model_dump_json(exclude_defaults=True).encode()

    def hear(self, message: bytes) -> None:
        try:
            bulletin = PeerMessage.model_validate_json(message)
        except ValidationError:
            logger.debug("A message from the broker was not a bulletin")
            return
        if bulletin.server == self._id:
            return
        self._hear_presence(bulletin)
        for tag, revision in bulletin.revisions.items():
            if (table := self._tables.tagged(tag)) and revision > table.progress.revision:
                if table not in self._wanted:
                    self._context.background.start(self._follow(table))
                self._wanted[table] = max(revision, self._wanted.get(table, 0))
        if bulletin.lobbies:
            self._lobby_feed.refresh()
        for player_id in bulletin.players:
            self._context.background.start(self._players.recheck(player_id))

    def _hear_presence(self, bulletin: PeerMessage) -> None:
        server, presence = bulletin.server, self._context.presence
        stranger = server not in self._heard_at and not bulletin.whole
        if stranger or bulletin.roll_call:
            self._draft.roll_call |= stranger
            self._draft.whole |= bulletin.roll_call
            self._has_news.set()
        self._heard_at[server] = self._context.clock.awake()
        before = presence.forget(server) if bulletin.whole else ()
        presence.hear(server, bulletin.presence)
        self._show_presence({*before, *bulletin.presence})

    def _show_presence(self, tags: Iterable[str]) -> None:
        for tag in tags:
            if table := self._tables.tagged(tag):
                table.broadcast.resend_presence(table.game)

    async def _follow(self, table: Table) -> None:
        """One read at a time, however fast the news comes."""
        sought = 0
        try:
            while self._wanted[table] > max(sought, table.progress.revision):
                sought = self._wanted[table]
                await table.refresh(surely_behind=True)
        except StoreError as error:
            logger.error("%s", error)
        finally:
            del self._wanted[table]

    # Without a link, news is dropped: the others find it by polling.

    def _tell_change(self, change: Change) -> None:
        if self.broker.connected:
            self._draft.revisions[tag_of(change.game_id)] = change.revision
            self._draft.lobbies |= changes_the_list(change)
            self._has_news.set()

    def _tell_presence(self, tag: str, presence: Presence) -> None:
        if self.broker.connected:
            self._draft.presence[tag] = presence
            self._has_news.set()

    def _tell_player(self, player_id: str) -> None:
        if self.broker.connected:
            self._draft.players.add(player_id)
            self._has_news.set()
