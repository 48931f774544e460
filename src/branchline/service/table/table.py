"""One game in memory, and the one way in which it changes: validate, write to disk, then broadcast.

It holds only what is already on disk, so readers need no lock.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from branchline.rules.core.capabilities import AdviceSource, GivesAdvice, response_windows
from branchline.rules.core.position import TAKE_BACK, Position
from branchline.rules.core.protocol import Json, Terms
from branchline.rules.errors import RuleError
from branchline.service.game import attendance, ratings
from branchline.service.game.access import check_not_in_tournament
from branchline.service.game.chat_messages import with_name
from branchline.service.game.live_state import LiveState
from branchline.service.game.settings import read_settings
from branchline.service.game.shared_deal import without_seed
from branchline.service.support.errors import Conflict, ServiceError, no_such_game
from branchline.service.table import history
from branchline.service.table.board_cache import GameBoard
from branchline.service.table.broadcast import Broadcast
from branchline.service.table.context import Change, Context
from branchline.service.timing.deadlines import Trigger, clamp_after_restart, timing_after
from branchline.store.errors import AlreadyStored, Outdated, StoreError
from branchline.store.queries import moves, progress
from branchline.store.queries.chat import Message
from branchline.store.queries.games import Game
from branchline.store.queries.moves import Entry, Maker, Move, Stored
from branchline.store.queries.progress import Progress, Timing
from branchline.titles import TITLES

T = TypeVar("T")

MOST_TRIES = 8
"""Each further try means that another server's change got in first."""
TAKEOVER_SECONDS = 1.5
"""How long a deadline is left to the server that set it, before the others take it to be dead."""


class Played(NamedTuple):
    """An entry for the log, and what it leads to."""

    position: Position
    events: Sequence[Json]
    seat: int | None = None
    action_id: str | None = None
    action: Json | None = None
    maker: Maker | None = None

    def logged(self, now: float) -> Move:
        version, step = self.position.version, self.position.step
        return Move(version, self.seat, self.action_id, self.action, self.events, now, step, self.maker)


def concluded(game: Game, position: Position) -> Game:
    result = position.result()
    assert result is not None
    standings = zip(game.seats, result["players"], position.title.places(result), strict=True)
    seats = tuple(
        seat.at_the_end()._replace(total=scored["total"], place=place) for seat, scored, place in standings
    )
    return replace(game, status="finished", result=result, seats=seats)


class Table:
    def __init__(self, context: Context, stored: Stored, board: GameBoard) -> None:
        game, timing = stored.game, stored.progress.timing
        self.context = context
        self.title = TITLES[game.title]
        self.board = board
        self.progress = stored.progress
        self.live = LiveState(game, read_settings(game.settings), None, timing)
        self.event_log = history.EventLog(context.database, game.id)
        self.broadcast = Broadcast(context, self.title, self.event_log)
        self.last_used = context.clock.now()
        self.maybe_stale = False
        """The database may be ahead: a commit that reported failure may have landed."""
        self.gone = False
        self._lag = TAKEOVER_SECONDS if context.database.shared else 0
        """Seconds to wait before running a deadline that another server set; 0 for ours."""
        self.lock = asyncio.Lock()
        """The game's lock on this server."""
        # After an outage, a bot's move may start a new countdown before everyone is back.
        self._earliest_end = context.time.grace_ends if timing.deadlines else 0
        if stored.play:
            position = history.rebuild(self.title, self.terms, stored.play)
            live = self.live._replace(position=position, timing=clamp_after_restart(timing, self._trigger()))
            self.live = live._replace(timing=timing_after(position, live, self._trigger()))

    @property
    def game(self) -> Game:
        return self.live.game

    @property
    def position(self) -> Position | None:
        return self.live.position

    @property
    def terms(self) -> Terms[Any]:
        game = self.game
        return Terms(self.board.indexed, game.options, len(game.seats), game.rules_version, game.seed)

    @property
    def due_at(self) -> float | None:
        """When this server should run the game's first deadline."""
        due_at = self.live.timing.due_at
        return None if due_at is None else due_at + self._lag

    def started(self) -> Position:
        if self.live.position is None:
            raise Conflict("not_started", "The game has not started yet.")
        return self.live.position

    def require_not_over(self) -> Game:
        if self.game.over:
            raise Conflict("game_over", "The game is over.")
        return self.game

    def require_lobby(self) -> Game:
        check_not_in_tournament(self.game)
        if self.game.status == "abandoned":
            raise Conflict("game_over", "The host has abandoned this game.")
        if self.game.status != "lobby":
            raise Conflict("already_started", "The game has already started.")
        return self.game

    def require_in_play(self) -> Game:
        """The game, if it has started and is not over. It may be paused."""
        game = self.require_not_over()
        self.started()
        return game

    def require_unpaused(self) -> Game:
        if self.require_in_play().paused_at is not None:
            raise Conflict("paused", "The host has paused the game.")
        return self.game

    def adviser(self) -> GivesAdvice[Any]:
        """The title, if it gives advice."""
        if not isinstance(self.title, GivesAdvice):
            raise Conflict("no_advice", "This game has no aids, so it gives no advice.")
        return self.title

    def advice_source(self) -> AdviceSource:
        return self.adviser().advice_source(self.board.indexed, self.game.options)

    def in_use(self) -> bool:
        return bool(self.broadcast.watchers) or self.lock.locked()

    async def run_locked(self, change: Callable[[], Awaitable[T]]) -> T:
        """Runs a change under the game's lock, and again if another server changed the game meanwhile.

        It is shielded: a cancellation between the write and the broadcast would leave memory stale.
        """
        return await asyncio.shield(self.run_locked_unshielded(change))

    async def run_locked_unshielded(self, change: Callable[[], Awaitable[T]]) -> T:
        """As `run_locked`, for a caller that is never cancelled. It saves a task for each move."""
        async with self.lock:
            await self.context.time.account_for_outage()
            for _ in range(MOST_TRIES):
                if self.maybe_stale:
                    await self._catch_up()
                if self.gone:
                    raise no_such_game()
                try:
                    return await change()
                except Outdated:
                    self.maybe_stale = True
                except (ServiceError, RuleError):
                    if not (self.context.database.shared and await self._is_behind()):
                        raise
                    self.maybe_stale = True
            raise StoreError("The game is changing too fast on other servers.")

    async def refresh(self, *, surely_behind: bool = False) -> None:
        """Loads and broadcasts any changes that the database has and memory lacks."""
        if surely_behind or self.maybe_stale or (self.context.database.shared and await self._is_behind()):
            await asyncio.shield(self._refresh())

    async def _refresh(self) -> None:
        async with self.lock:
            await self._catch_up()

    async def commit(
        self,
        game: Game | None = None,
        played: Played | None = None,
        said: Sequence[Message] = (),
        *,
        timing: Timing | None = None,
        new_game: Game | None = None,
    ) -> None:
        """Stores a change, then broadcasts it. The caller must hold the game's lock."""
        context, before, now = self.context, self.live, self.context.clock.now()
        game, position, move = game or before.game, before.position, None
        if played:
            position = played.position
            move = played.logged(now)
            trigger = self._trigger(played.seat, played.action is TAKE_BACK)
            # Before the move too: a stored order may be for a card that is gone, and that this move draws.
            game = _without_lapsed_orders(game, before.position or position, position)
            if position.result():
                game = await ratings.rated(context.database, concluded(game, position))
        else:
            trigger = self._trigger()
        if game is not before.game:
            game, more = await self.settled(game)
            said = [*said, *more]
        board = self.board if game is before.game else await self._board_of(game)
        settings = before.settings if game is before.game else read_settings(game.settings)
        live = LiveState(game, settings, position, timing or before.timing)
        live = LiveState(game, settings, position, timing_after(before.position, live, trigger))
        count = self.progress.messages
        said = [with_name(game, one)._replace(number=n, said_at=now) for n, one in enumerate(said, count + 1)]
        reached = Progress(
            self.progress.revision + 1, now, awaited_seats(live), count + len(said), live.timing
        )
        snapshot = played.position.save() if played and history.snapshot_due(played.position) else None
        changed = None if game is before.game else game
        try:
            entry = Entry(game.id, reached, move, snapshot, changed, said, new_game)
            await context.database.write_with_others(moves.append, entry)
        except StoreError as error:
            self.maybe_stale = True
            if not isinstance(error, AlreadyStored | Outdated):
                context.background.start(context.time.probe())
            raise
        self.live, self.progress, self.board, self._lag = live, reached, board, 0
        if move:
            self.event_log.note(move)
        if played and before.position:
            self.broadcast.send_move(played.position, without_seed(game, played.events), played.seat, live)
        self._broadcast_rest(before, said)
        context.announce(Change(game.id, before.game, game, reached.revision))

    async def settled(self, game: Game) -> tuple[Game, list[Message]]:
        there, now = self.broadcast.there(game), self.context.clock.now()
        return await attendance.settle(self.context.database, self.game, game, there, now)

    async def remove(self) -> None:
        """Deletes the game for good. The caller must hold the game's lock."""
        await self.context.database.write(moves.remove, self.game.id, self.progress)
        self._close()
        self.context.announce(Change(self.game.id, self.game, None, self.progress.revision + 1))

    def _broadcast_rest(self, before: LiveState, said: Sequence[Message]) -> None:
        """Broadcasts everything but patches, and sets the timer."""
        live, broadcast = self.live, self.broadcast
        self.context.timers.set(live.game.id, self.due_at)
        if live.position and not before.position:
            broadcast.send_game(live._replace(position=None))
            broadcast.send_snapshot(live)
        else:
            if live.game is not before.game:
                broadcast.send_game(live)
            if live.timing.stopped_at != before.timing.stopped_at:
                broadcast.send_countdown(live)
                broadcast.send_clocks(live)
            elif live.timing.clocks != before.timing.clocks:
                broadcast.send_clocks(live)
        if said:
            broadcast.send_messages(live.game, said)

    async def _is_behind(self) -> bool:
        stored = await self.context.database.read(progress.revisions, [self.game.id])
        return self.game.id not in stored or stored[self.game.id] > self.progress.revision

    async def _catch_up(self) -> None:
        before, database = self.live, self.context.database
        version, step = (before.position.version, before.position.step) if before.position else (-1, 0)
        news = await database.read(moves.news, self.game.id, self.progress, version, step)
        if news is None:
            self._close()
        elif news.progress.revision > self.progress.revision:
            game, board = news.game, await self._board_of(news.game)
            terms = Terms(board.indexed, game.options, len(game.seats), game.rules_version, game.seed)
            position, steps = before.position, []
            if position:
                for move in news.moves:
                    assert move.action is not None
                    position, events = position.replay(move.version, move.seat, move.action)
                    steps.append((position, without_seed(game, events), move.seat))
            elif news.moves:
                stretch = await database.read(moves.stretch, game.id, *[news.moves[-1].version] * 2)
                position = history.rebuild(self.title, terms, stretch)
            game = before.game if game == before.game else game
            self.live = LiveState(game, read_settings(game.settings), position, news.progress.timing)
            self.progress, self.board = news.progress, board
            self._lag = TAKEOVER_SECONDS if database.shared else 0
            for move in news.moves:
                self.event_log.note(move)
            # Silent moves are not counted, or the frames that follow a patch would betray them.
            latest = max((number for number, (_, events, _) in enumerate(steps) if events), default=0)
            for number, told in enumerate(steps):
                self.broadcast.send_move(*told, self.live if number >= latest else None)
            self._broadcast_rest(before, news.said)
        self.maybe_stale = False

    async def _board_of(self, game: Game) -> GameBoard:
        if game.board_hash == self.game.board_hash:
            return self.board
        return await self.context.boards.get(game.title, game.board_hash)

    def _close(self) -> None:
        self.gone = True
        for watcher in self.broadcast.watchers:
            watcher.close(no_such_game())

    def _trigger(self, actor: int | None = None, taken_back: bool = False) -> Trigger:
        time = self.context.time
        return Trigger(
            time.now(), self.context.bot_delay, self._earliest_end, actor, taken_back, time.downtime
        )


def _without_lapsed_orders(game: Game, before: Position, after: Position) -> Game:
    for number, seat in enumerate(game.seats):
        if seat.orders:
            windows, standing = response_windows(after.title), seat.orders
            for position in (before, after):
                standing = tuple(windows.standing_orders(position.state, number, standing))
            game = game if standing == seat.orders else game.with_seat(number, orders=standing)
    return game


def awaited_seats(live: LiveState) -> int:
    if live.position is None or live.game.status != "playing" or live.game.paused_at is not None:
        return 0
    return sum(1 << seat for seat in live.position.waiting_for() if live.game.seats[seat].bot is None)
