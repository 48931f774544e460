"""The messages that servers on one database exchange through the broker.

Each is only a hint to read the database sooner, or a report of presence. A game is named by its tag,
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
"""The interval of keep-alive messages."""
EXPIRY_SECONDS = 5
"""The sockets of a server that has been silent for so long no longer count as present."""

logger = logging.getLogger(__name__)


class PeerMessage(BaseModel):
    server: str
    revisions: dict[str, int] = Field(default_factory=dict)
    presence: dict[str, Presence] = Field(default_factory=dict)
    whole: bool = False
    """`presence` is all that the server has, not what has changed."""
    asks_presence: bool = False
    """Asks every server for its whole presence."""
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
        context.commit_listeners.append(self._tell_change)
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
        self._draft.whole = self._draft.asks_presence = True
        self._has_news.set()

    async def next_message(self) -> bytes:
        """Merges all changes since the last message, so a slow broker builds no queue."""
        with suppress(TimeoutError):
            async with asyncio.timeout(QUIET_SECONDS):
                await self._has_news.wait()
        self._has_news.clear()
        peer_message, self._draft = self._draft, PeerMessage(server=self._id)
        if peer_message.whole:
            peer_message.presence = self._context.presence.here
        return peer_message.model_dump_json(exclude_defaults=True).encode()

    def hear(self, message: bytes) -> None:
        try:
            peer_message = PeerMessage.model_validate_json(message)
        except ValidationError:
            logger.debug("A message from the broker was not understood")
            return
        if peer_message.server == self._id:
            return
        self._hear_presence(peer_message)
        for tag, revision in peer_message.revisions.items():
            if (table := self._tables.tagged(tag)) and revision > table.progress.revision:
                if table not in self._wanted:
                    self._context.background.start(self._follow(table))
                self._wanted[table] = max(revision, self._wanted.get(table, 0))
        if peer_message.lobbies:
            self._lobby_feed.refresh()
        for player_id in peer_message.players:
            self._context.background.start(self._players.recheck(player_id))

    def _hear_presence(self, peer_message: PeerMessage) -> None:
        server, presence = peer_message.server, self._context.presence
        stranger = server not in self._heard_at and not peer_message.whole
        if stranger or peer_message.asks_presence:
            self._draft.asks_presence |= stranger
            self._draft.whole |= peer_message.asks_presence
            self._has_news.set()
        self._heard_at[server] = self._context.clock.awake()
        before = presence.forget(server) if peer_message.whole else ()
        presence.hear(server, peer_message.presence)
        self._show_presence({*before, *peer_message.presence})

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
