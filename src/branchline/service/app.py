"""The service: builds its parts, starts and stops them, and runs the periodic housekeeping."""

import asyncio
import logging
import math
from collections.abc import Sequence
from functools import partial

from branchline.service.alerts.endpoint_guard import Network
from branchline.service.alerts.push import Push, new_key
from branchline.service.alerts.sender import Alerts
from branchline.service.alerts.webhooks.own_webhooks import Webhooks
from branchline.service.alerts.webhooks.queue import WebhookQueue
from branchline.service.boards.balance_jobs import Balance
from branchline.service.boards.saved_boards import SavedBoards
from branchline.service.bots.runner import BotRunner
from branchline.service.cluster.broker import Broker
from branchline.service.cluster.peers import Peers
from branchline.service.community.challenges import Challenges
from branchline.service.community.standings import Standings
from branchline.service.game.settings import DAY
from branchline.service.lobby.board_sharing import BoardSharing
from branchline.service.lobby.expiry import LOBBY_DAYS, Expiry
from branchline.service.lobby.feed import LobbyFeed
from branchline.service.lobby.offer_sync import OfferSync
from branchline.service.members.announcements import Announcements
from branchline.service.members.moderation import Moderation
from branchline.service.members.registration import RegistrationMode
from branchline.service.metrics import Metrics
from branchline.service.play.actions import Play
from branchline.service.play.on_deadline import DeadlineRunner
from branchline.service.play.presence_watch import PresenceWatch
from branchline.service.players.accounts import Accounts
from branchline.service.players.identity import Players
from branchline.service.records.uploads import Uploads
from branchline.service.reviews.review_jobs import Reviews
from branchline.service.support.background import Background
from branchline.service.support.clock import Clock, Timer
from branchline.service.support.public_url import PublicUrl
from branchline.service.table.board_cache import BoardCache
from branchline.service.table.cache import TableCache
from branchline.service.table.context import Context
from branchline.service.table.table import TAKEOVER_SECONDS
from branchline.service.timing.outage_clock import BEAT_SECONDS, OutageClock
from branchline.service.timing.timers import Timers
from branchline.service.tournaments.announcing import announce
from branchline.service.tournaments.director import Director
from branchline.store.database import Database
from branchline.store.errors import StoreError
from branchline.store.queries import progress
from branchline.store.queries import site as site_row

POLL_SECONDS = 1
"""On a shared database. It runs with a broker too, whose sender may have died before it could speak."""
READY_SECONDS = 2
HEARTBEATS_AT_ONCE, HEARTBEAT_REST_SECONDS = 40, 0.004
"""Sending ten thousand at once would block every table for a fifth of a second."""

logger = logging.getLogger(__name__)


class Service:
    def __init__(
        self,
        database: Database,
        site: PublicUrl,
        bot_delay: float,
        clock: Clock | None = None,
        push_networks: Sequence[Network] = (),
        broker: Broker | None = None,
        lobby_days: float = LOBBY_DAYS,
        registration: RegistrationMode = "open",
    ) -> None:
        self.database = database
        self.site = site
        self.registration = registration
        self.clock = clock or Clock()
        time, background = OutageClock(database, self.clock), Background()
        timers = Timers(time, background, lambda game_id: self._deadline_runner.run_first(game_id))
        self.context = Context(
            database, site, self.clock, time, background, timers, BoardCache(database), bot_delay
        )
        self.tables = TableCache(self.context)
        self.players = Players(self.context, self.tables)
        self.announcements = Announcements(self.context, self.tables)
        self.bot_runner = BotRunner()
        self.play = Play(self.bot_runner)
        self.push = Push(self.context, push_networks)
        self._webhook_queue = WebhookQueue(self.context, push_networks)
        self.webhooks = Webhooks(self.context, self._webhook_queue)
        self.alerts = Alerts(self.context, self.push, self._webhook_queue)
        self.tournaments = Director(self.context, self.tables, self.alerts)
        self.tournaments.listeners.append(partial(announce, self.alerts))
        self.accounts = Accounts(database, self.tables, self.players, self.tournaments)
        self.moderation = Moderation(self.context, self.tables, self.players, self.accounts)
        self.uploads = Uploads(self.context)
        self.saved_boards = SavedBoards(database, self.clock)
        self.balance = Balance(self.context, self.saved_boards.workers)
        self.reviews = Reviews(self.context)
        self.board_sharing = BoardSharing(self.context, self.saved_boards)
        self.challenges = Challenges(self.context, self.tables, self.alerts, registration == "invite")
        self.standings = Standings(database, registration == "invite")
        self.lobby_feed = LobbyFeed(self.context)
        self.offers = OfferSync(self.context, self.tables)
        self._presence_watch = PresenceWatch(self.context, self.tables)
        self._deadline_runner: DeadlineRunner = DeadlineRunner(
            self.tables, self.play, self.bot_runner, self.alerts
        )
        self.expiry = Expiry(self.context, self.tables, lobby_days * DAY)
        self.peers = broker and Peers(broker, self.context, self.tables, self.players, self.lobby_feed)
        self.metrics = Metrics()
        self.context.listeners.append(self.metrics.hear)
        self.lag = 0.0
        """How late the event loop ran the last beat."""
        self._heartbeat_timer: Timer | None = None
        self._poller: Timer | None = None
        self._syncing: asyncio.Task[None] | None = None
        self._error_logged_at = -math.inf
        self._outside_changes = 0

    async def start(self) -> None:
        key, first_start = await self.database.write(site_row.prepare, self.clock.now(), new_key)
        self.push.start(key)
        if first_start:
            self.context.time.begin()
        await self._sync_if_possible()  # On a full disk, games can be watched until there is room.
        await self.announcements.reload()
        await self.balance.runner.start()
        await self.reviews.runner.start()
        self.tournaments.sweep_soon()
        self._beat_later()
        if self.database.shared:
            self._poller = self.clock.call_at(self.clock.now() + POLL_SECONDS, self._poll)
        if self.peers:
            self.peers.start(self.push.public_key())

    async def start_beside_servers(self) -> None:
        """For a command that changes games: it meets no deadline, and needs no stopping."""
        self._presence_watch.stop()
        self.tournaments.stop()
        self.context.timers.stop()
        self._webhook_queue.stop()
        await self.context.time.make_read_only()

    async def stop(self) -> None:
        self.database.stop_waiting()
        for timer in (self._heartbeat_timer, self._poller):
            if timer:
                timer.cancel()
        self.context.timers.stop()
        self._presence_watch.stop()
        self.push.stop()
        self._webhook_queue.stop()
        self.expiry.stop()
        self.tournaments.stop()
        if self.peers:
            await self.peers.broker.stop()
        await self.balance.runner.stop()
        await self.reviews.runner.stop()
        await self.context.background.finish()
        await self.bot_runner.workers.close()
        await self.uploads.workers.close()
        await self.saved_boards.workers.close()
        await self._sync_if_possible()  # So that the outage is counted from now.
        await self.context.background.finish()  # It may have begun to refresh a table.

    async def is_ready(self) -> bool:
        """Whether the database answers now, and took the last beat."""
        try:
            async with asyncio.timeout(READY_SECONDS):
                await self.database.read(site_row.look, self.clock.now(), BEAT_SECONDS)
        except (StoreError, TimeoutError):
            return False
        return self.context.time.healthy

    def _beat_later(self) -> None:
        due = self.clock.awake() + BEAT_SECONDS
        self._heartbeat_timer = self.clock.call_at(self.clock.now() + BEAT_SECONDS, lambda: self._beat(due))

    def _beat(self, due: float) -> None:
        self.lag = max(0, self.clock.awake() - due)
        self._beat_later()
        self.tables.drop_idle()
        self.context.background.start(self._send_heartbeats())
        self.lobby_feed.send_heartbeat()
        self.announcements.send_if_changed()
        self.expiry.run_if_due()
        self.tournaments.sweep_soon()
        self.balance.runner.look_soon()
        self.reviews.runner.look_soon()
        self._webhook_queue.look_soon()
        self._sync_soon()

    async def _send_heartbeats(self) -> None:
        sent = 0
        for table in self.tables:
            table.broadcast.send_heartbeat(table.position)
            sent += len(table.broadcast.watchers)
            if sent >= HEARTBEATS_AT_ONCE:
                sent = 0
                await asyncio.sleep(HEARTBEAT_REST_SECONDS)

    def _poll(self) -> None:
        self._poller = self.clock.call_at(self.clock.now() + POLL_SECONDS, self._poll)
        if self.peers:
            self.peers.expire()
        self._sync_soon()

    def _sync_soon(self) -> None:
        if self._syncing is None or self._syncing.done():
            self._syncing = self.context.background.start(self._sync_if_possible())

    async def _sync_if_possible(self) -> None:
        try:
            await self._sync()
        except StoreError as error:
            if self.clock.awake() - self._error_logged_at >= BEAT_SECONDS - POLL_SECONDS:
                self._error_logged_at = self.clock.awake()
                logger.error("%s", error)

    async def _sync(self) -> None:
        """Writes the heartbeat, then loads changes and deadlines that came from elsewhere."""
        pulse, shared = await self.context.time.beat(), self.database.shared
        changed = pulse.outside_changes != self._outside_changes
        # On a shared database, a game that has no socket here is checked when it is next asked for.
        suspect = [
            table
            for table in self.tables
            if table.maybe_stale or (table.broadcast.watchers if shared else changed)
        ]
        if suspect:
            await self.tables.catch_up(suspect)
        if changed:
            await self.players.recheck()
            await self.announcements.reload()
            self._outside_changes = pulse.outside_changes
        if changed or shared:
            self.lobby_feed.refresh()
        # Whoever set a deadline has a timer for it, unless that server is gone.
        horizon = self.context.time.now() + (POLL_SECONDS - TAKEOVER_SECONDS if shared else 2 * BEAT_SECONDS)
        for game_id, due_at in (await self.database.read(progress.due_by, horizon)).items():
            self.context.timers.remind(game_id, due_at + (TAKEOVER_SECONDS if shared else 0))
