"""One game in memory, and the one way in which it changes: checked, written to disk, and only then told.

It holds only what is already on disk, so readers need no lock.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from branchline.rules.errors import RuleError
from branchline.rules.position import TAKE_BACK, Position
from branchline.rules.registry import TITLES
from branchline.rules.title import Companion, Json, Terms
from branchline.service import history, ratings
from branchline.service.audience import Audience
from branchline.service.deadlines import Occasion, hurried, timing_after
from branchline.service.errors import Conflict, ServiceError, no_such_game
from branchline.service.game_boards import GameBoard
from branchline.service.scene import Scene
from branchline.service.settings import read_settings
from branchline.service.venue import Change, Venue
from branchline.store import log, progress
from branchline.store.chat import Message
from branchline.store.errors import AlreadyStored, Outdated, StoreError
from branchline.store.games import Game
from branchline.store.log import Entry, Maker, Move, Stored
from branchline.store.progress import Progress, Timing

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
    def __init__(self, venue: Venue, stored: Stored, board: GameBoard) -> None:
        game, timing = stored.game, stored.progress.timing
        self.venue = venue
        self.title = TITLES[game.title]
        self.board = board
        self.progress = stored.progress
        self.scene = Scene(game, read_settings(game.settings), None, timing)
        self.chronicle = history.Chronicle(venue.database, game.id)
        self.audience = Audience(venue, self.title, self.chronicle)
        self.last_used = venue.clock.now()
        self.doubtful = False
        """The database may be ahead: a commit that reported failure may have landed."""
        self.gone = False
        self._lag = TAKEOVER_SECONDS if venue.database.shared else 0
        """Nothing while the latest change is this server's own."""
        self._lock = asyncio.Lock()
        # After an outage, a bot's move may start a new countdown before everyone is back.
        self._earliest_end = venue.time.grace_ends if timing.deadlines else 0
        if stored.play:
            position = history.rebuild(self.title, self.terms, stored.play)
            scene = self.scene._replace(position=position, timing=hurried(timing, self._occasion()))
            self.scene = scene._replace(timing=timing_after(position, scene, self._occasion()))

    @property
    def game(self) -> Game:
        return self.scene.game

    @property
    def position(self) -> Position | None:
        return self.scene.position

    @property
    def terms(self) -> Terms[Any]:
        game = self.game
        return Terms(self.board.indexed, game.options, len(game.seats), game.rules_version, game.seed)

    @property
    def due_at(self) -> float | None:
        """When this server should meet the game's first deadline."""
        due_at = self.scene.timing.due_at
        return None if due_at is None else due_at + self._lag

    def started(self) -> Position:
        if self.scene.position is None:
            raise Conflict("not_started", "The game has not started yet.")
        return self.scene.position

    def companion(self) -> Companion:
        return self.title.companion(self.board.indexed, self.game.options)

    def in_use(self) -> bool:
        return bool(self.audience.watchers) or self._lock.locked()

    def stillness(self) -> asyncio.Lock:
        """While this is held, the game does not change here."""
        return self._lock

    async def in_turn(self, change: Callable[[], Awaitable[T]]) -> T:
        """Runs one change at a time, and to its end. It is run again if it was judged on an outdated game.

        A caller that hangs up between the write and the telling must not leave memory behind the disk.
        """
        return await asyncio.shield(self.in_own_task(change))

    async def in_own_task(self, change: Callable[[], Awaitable[T]]) -> T:
        """As `in_turn`, for a caller that nothing cancels while the server runs. It spares a move a task."""
        async with self._lock:
            await self.venue.time.discount_outage()
            for _ in range(MOST_TRIES):
                if self.doubtful:
                    await self._catch_up()
                if self.gone:
                    raise no_such_game()
                try:
                    return await change()
                except Outdated:
                    self.doubtful = True
                except (ServiceError, RuleError):
                    if not (self.venue.database.shared and await self._is_behind()):
                        raise
                    self.doubtful = True
            raise StoreError("The game is changing too fast on other servers.")

    async def refresh(self, *, surely_behind: bool = False) -> None:
        """Takes in, and tells, whatever the database has that memory lacks."""
        if surely_behind or self.doubtful or (self.venue.database.shared and await self._is_behind()):
            await asyncio.shield(self._refresh())

    async def _refresh(self) -> None:
        async with self._lock:
            await self._catch_up()

    async def commit(
        self,
        game: Game | None = None,
        played: Played | None = None,
        said: Sequence[Message] = (),
        *,
        timing: Timing | None = None,
        founded: Game | None = None,
    ) -> None:
        """Stores a change and tells of it. The caller holds the table's turn."""
        venue, before, now = self.venue, self.scene, self.venue.clock.now()
        game, position, move = game or before.game, before.position, None
        if played:
            position = played.position
            move = played.logged(now)
            occasion = self._occasion(played.seat, played.action is TAKE_BACK)
            # Before the move too: a stored order may be for a card that is gone, and that this move draws.
            for moment in filter(None, (before.position, position)):
                game = _without_lapsed_orders(game, moment)
            if position.result():
                game = await ratings.rated(venue.database, concluded(game, position))
        else:
            occasion = self._occasion()
        board = self.board if game is before.game else await self._board_of(game)
        settings = before.settings if game is before.game else read_settings(game.settings)
        scene = Scene(game, settings, position, timing or before.timing)
        scene = Scene(game, settings, position, timing_after(before.position, scene, occasion))
        count = self.progress.messages
        said = [message._replace(number=n, said_at=now) for n, message in enumerate(said, count + 1)]
        reached = Progress(self.progress.revision + 1, now, _awaited(scene), count + len(said), scene.timing)
        snapshot = played.position.save() if played and history.snapshot_due(played.position) else None
        changed = None if game is before.game else game
        try:
            entry = Entry(game.id, reached, move, snapshot, changed, said, founded)
            await venue.database.write_with_others(log.append, entry)
        except StoreError as error:
            self.doubtful = True
            if not isinstance(error, AlreadyStored | Outdated):
                venue.background.start(venue.time.probe())
            raise
        self.scene, self.progress, self.board, self._lag = scene, reached, board, 0
        if move:
            self.chronicle.note(move)
        if played and before.position:
            self.audience.tell_move(played.position, played.events, played.seat, scene)
        self._tell_the_rest(before, said)
        venue.announce(Change(game.id, before.game, game, reached.revision))

    async def remove(self) -> None:
        """Deletes the game for good. The caller holds the table's turn."""
        await self.venue.database.write(log.remove, self.game.id, self.progress)
        self._close()
        self.venue.announce(Change(self.game.id, self.game, None, self.progress.revision + 1))

    def _tell_the_rest(self, before: Scene, said: Sequence[Message]) -> None:
        """All but patches."""
        scene, audience = self.scene, self.audience
        self.venue.alarms.set(scene.game.id, self.due_at)
        if scene.position and not before.position:
            audience.tell_game(scene._replace(position=None))
            audience.tell_snapshot(scene)
        else:
            if scene.game is not before.game:
                audience.tell_game(scene)
            if scene.timing.stopped_at != before.timing.stopped_at:
                audience.tell_countdown(scene)
                audience.tell_clocks(scene)
            elif scene.timing.clocks != before.timing.clocks:
                audience.tell_clocks(scene)
        if said:
            audience.tell_messages(scene.game, said)

    async def _is_behind(self) -> bool:
        stored = await self.venue.database.read(progress.revisions, [self.game.id])
        return self.game.id not in stored or stored[self.game.id] > self.progress.revision

    async def _catch_up(self) -> None:
        before, database = self.scene, self.venue.database
        version, step = (before.position.version, before.position.step) if before.position else (-1, 0)
        news = await database.read(log.news, self.game.id, self.progress, version, step)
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
                    steps.append((position, events, move.seat))
            elif news.moves:
                stretch = await database.read(log.stretch, game.id, *[news.moves[-1].version] * 2)
                position = history.rebuild(self.title, terms, stretch)
            game = before.game if game == before.game else game
            self.scene = Scene(game, read_settings(game.settings), position, news.progress.timing)
            self.progress, self.board = news.progress, board
            self._lag = TAKEOVER_SECONDS if database.shared else 0
            for move in news.moves:
                self.chronicle.note(move)
            # Silent moves are not counted, or the frames that follow a patch would betray them.
            latest = max((number for number, (_, events, _) in enumerate(steps) if events), default=0)
            for number, told in enumerate(steps):
                self.audience.tell_move(*told, self.scene if number >= latest else None)
            self._tell_the_rest(before, news.said)
        self.doubtful = False

    async def _board_of(self, game: Game) -> GameBoard:
        if game.board_hash == self.game.board_hash:
            return self.board
        return await self.venue.boards.get(game.title, game.board_hash)

    def _close(self) -> None:
        self.gone = True
        for watcher in self.audience.watchers:
            watcher.close(no_such_game())

    def _occasion(self, actor: int | None = None, taken_back: bool = False) -> Occasion:
        return Occasion(self.venue.time.now(), self.venue.bot_delay, self._earliest_end, actor, taken_back)


def _without_lapsed_orders(game: Game, position: Position) -> Game:
    for number, seat in enumerate(game.seats):
        if seat.orders:
            standing = tuple(position.title.standing_orders(position.state, number, seat.orders))
            game = game if standing == seat.orders else game.with_seat(number, orders=standing)
    return game


def _awaited(scene: Scene) -> int:
    if scene.position is None or scene.game.status != "playing" or scene.game.paused_at is not None:
        return 0
    return sum(1 << seat for seat in scene.position.waiting_for() if scene.game.seats[seat].bot is None)
