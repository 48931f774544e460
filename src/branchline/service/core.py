"""The service, put together."""

import asyncio
import logging
import math
from collections.abc import Sequence

from branchline.service.accounts import Accounts
from branchline.service.alarms import Alarms
from branchline.service.background import Background
from branchline.service.balance import Balance
from branchline.service.broker import Broker
from branchline.service.clock import Clock, Timer
from branchline.service.duties import Duties
from branchline.service.expiry import LOBBY_DAYS, Expiry
from branchline.service.game_boards import GameBoards
from branchline.service.library import Library
from branchline.service.lobby_feed import LobbyFeed
from branchline.service.peers import Peers
from branchline.service.play import Play
from branchline.service.play_time import BEAT_SECONDS, PlayTime
from branchline.service.players import Players
from branchline.service.push import Push, new_key
from branchline.service.push_addresses import Network
from branchline.service.settings import DAY
from branchline.service.site import Site
from branchline.service.table import TAKEOVER_SECONDS
from branchline.service.tables import Tables
from branchline.service.tally import Tally
from branchline.service.thinking import Thinking
from branchline.service.uploads import Uploads
from branchline.service.venue import Venue
from branchline.store import progress
from branchline.store import site as site_row
from branchline.store.database import Database
from branchline.store.errors import StoreError

POLL_SECONDS = 1
"""On a shared database. It runs with a broker too, whose sender may have died before it could speak."""
READY_SECONDS = 2
HEARTBEATS_AT_ONCE, HEARTBEAT_REST_SECONDS = 40, 0.004
"""Ten thousand in one go would hold every table up for a fifth of a second."""

logger = logging.getLogger(__name__)


class Service:
    def __init__(
        self,
        database: Database,
        site: Site,
        bot_delay: float,
        clock: Clock | None = None,
        push_networks: Sequence[Network] = (),
        broker: Broker | None = None,
        lobby_days: float = LOBBY_DAYS,
    ) -> None:
        self.database = database
        self.site = site
        self.clock = clock or Clock()
        time, background = PlayTime(database, self.clock), Background()
        alarms = Alarms(time, background, lambda game_id: self._duties.meet_first(game_id))
        self.venue = Venue(
            database, site, self.clock, time, background, alarms, GameBoards(database), bot_delay
        )
        self.tables = Tables(self.venue)
        self.players = Players(self.venue, self.tables)
        self.accounts = Accounts(database, self.tables, self.players)
        self.thinking = Thinking()
        self.play = Play(self.thinking)
        self.push = Push(self.venue, push_networks)
        self.uploads = Uploads(self.venue)
        self.library = Library(database, self.clock)
        self.balance = Balance(self.venue, self.library.workers)
        self.lobby_feed = LobbyFeed(self.venue)
        self._duties: Duties = Duties(self.tables, self.play, self.thinking, self.push)
        self.expiry = Expiry(self.venue, self.tables, lobby_days * DAY)
        self.peers = broker and Peers(broker, self.venue, self.tables, self.players, self.lobby_feed)
        self.tally = Tally()
        self.venue.listeners.append(self.tally.hear)
        self.lag = 0.0
        """How late the event loop ran the last beat."""
        self._pulse: Timer | None = None
        self._poller: Timer | None = None
        self._keeping_up: asyncio.Task[None] | None = None
        self._complained_at = -math.inf
        self._outside_changes = 0

    async def start(self) -> None:
        key, first_start = await self.database.write(site_row.prepare, self.clock.now(), new_key)
        self.push.start(key)
        if first_start:
            self.venue.time.begin()
        await self._keep_up_if_possible()  # On a full disk, games can be watched until there is room.
        await self.balance.runner.start()
        self._beat_later()
        if self.database.shared:
            self._poller = self.clock.call_at(self.clock.now() + POLL_SECONDS, self._poll)
        if self.peers:
            self.peers.start(self.push.public_key())

    async def start_beside_servers(self) -> None:
        """For a command that changes games: it meets no deadline, and needs no stopping."""
        self.venue.alarms.stop()
        await self.venue.time.look_on()

    async def stop(self) -> None:
        self.database.stop_waiting()
        for timer in (self._pulse, self._poller):
            if timer:
                timer.cancel()
        self.venue.alarms.stop()
        self.push.stop()
        self.expiry.stop()
        if self.peers:
            await self.peers.broker.stop()
        await self.balance.runner.stop()
        await self.venue.background.finish()
        await self.thinking.workers.close()
        await self.uploads.workers.close()
        await self.library.workers.close()
        await self._keep_up_if_possible()  # So that the outage is counted from now.

    async def is_ready(self) -> bool:
        """Whether the database answers now, and took the last beat."""
        try:
            async with asyncio.timeout(READY_SECONDS):
                await self.database.read(site_row.look, self.clock.now(), BEAT_SECONDS)
        except (StoreError, TimeoutError):
            return False
        return self.venue.time.in_touch

    def _beat_later(self) -> None:
        due = self.clock.awake() + BEAT_SECONDS
        self._pulse = self.clock.call_at(self.clock.now() + BEAT_SECONDS, lambda: self._beat(due))

    def _beat(self, due: float) -> None:
        self.lag = max(0, self.clock.awake() - due)
        self._beat_later()
        self.tables.drop_idle()
        self.venue.background.start(self._send_heartbeats())
        self.lobby_feed.tell_heartbeat()
        self.expiry.run_if_due()
        self.balance.runner.look_soon()
        self._keep_up_soon()

    async def _send_heartbeats(self) -> None:
        sent = 0
        for table in self.tables:
            table.audience.tell_heartbeat(table.position)
            sent += len(table.audience.watchers)
            if sent >= HEARTBEATS_AT_ONCE:
                sent = 0
                await asyncio.sleep(HEARTBEAT_REST_SECONDS)

    def _poll(self) -> None:
        self._poller = self.clock.call_at(self.clock.now() + POLL_SECONDS, self._poll)
        if self.peers:
            self.peers.expire()
        self._keep_up_soon()

    def _keep_up_soon(self) -> None:
        if self._keeping_up is None or self._keeping_up.done():
            self._keeping_up = self.venue.background.start(self._keep_up_if_possible())

    async def _keep_up_if_possible(self) -> None:
        try:
            await self._keep_up()
        except StoreError as error:
            if self.clock.awake() - self._complained_at >= BEAT_SECONDS - POLL_SECONDS:
                self._complained_at = self.clock.awake()
                logger.error("%s", error)

    async def _keep_up(self) -> None:
        """Notes that the server runs, and looks in the database for what memory does not know."""
        pulse, shared = await self.venue.time.beat(), self.database.shared
        changed = pulse.outside_changes != self._outside_changes
        # On a shared database, a game that has no socket here is checked when it is next asked for.
        suspect = [
            table
            for table in self.tables
            if table.doubtful or (table.audience.watchers if shared else changed)
        ]
        if suspect:
            await self.tables.catch_up(suspect)
        if changed:
            await self.players.recheck()
            self._outside_changes = pulse.outside_changes
        if changed or shared:
            self.lobby_feed.refresh()
        # Whoever set a deadline has an alarm for it, unless that server is gone.
        horizon = self.venue.time.now() + (POLL_SECONDS - TAKEOVER_SECONDS if shared else 2 * BEAT_SECONDS)
        for game_id, due_at in (await self.database.read(progress.due_by, horizon)).items():
            self.venue.alarms.remind(game_id, due_at + (TAKEOVER_SECONDS if shared else 0))
