"""A seat's requests in play: actions, take-backs, standing orders and hints."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from prometheus_client import Histogram

from branchline.rules.core.capabilities import interrupts, response_windows
from branchline.rules.core.position import TAKE_BACK, TAKE_BACK_RULE, Position
from branchline.rules.core.protocol import Json
from branchline.rules.errors import Reason, RuleError
from branchline.service.bots.runner import BotRunner
from branchline.service.game.access import Visitor, check_not_in_tournament
from branchline.service.game.attendance import without_proposal
from branchline.service.game.chat_messages import notice
from branchline.service.game.summary import plays_alone
from branchline.service.play import stand_ins
from branchline.service.support.errors import Conflict, Forbidden
from branchline.service.table.context import Context
from branchline.service.table.table import Played, Table
from branchline.store.errors import AlreadyStored
from branchline.store.queries import moves
from branchline.store.queries.chat import Message
from branchline.store.queries.games import Game
from branchline.titles import PRESETS, TITLES


async def check_terms(context: Context, game: Game) -> Game:
    """Refuses a lobby that could not start with those who sit there, or with the fewest that it needs."""
    board = await context.boards.get(game.title, game.board_hash)
    seats = max(len(game.seats), PRESETS[game.preset].min_players)
    TITLES[game.title].check_terms(board.indexed, game.options, seats)
    return game


async def deal(table: Table, game: Game) -> None:
    """The caller must hold the game's lock."""
    await check_terms(table.context, game)
    terms = replace(table.terms, options=game.options, seats=len(game.seats))
    started = replace(game, status="playing", barred={}, starts_when_ready=False)
    started = replace(started, rematch_of=None, rematch_of_watch_id=None)
    await table.commit(started, Played(*Position.opening(table.title, terms)))


class Play:
    def __init__(self, bot_runner: BotRunner) -> None:
        self._bot_runner = bot_runner
        self.moves_made = 0
        """Those that were announced: a count of the silent ones would tell who has yet to answer."""
        self.move_seconds = Histogram(
            "branchline_move_seconds",
            "How long an announced move took to store and tell.",
            buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
            registry=None,
        )

    async def act(
        self, table: Table, visitor: Visitor, wanted: int | None, id: str, prompt: str | None, action: Json
    ) -> int:
        """Returns the version that the action led to, now or when its id was first used."""

        async def move(seat: int, action_id: str) -> None:
            position = _check_prompt(table, seat, prompt)
            played = Played(*position.play(seat, action), seat, action_id, action)
            # A tab left open may answer countdowns by itself, so that is no sign of its owner.
            if position.countdown():
                await self.record(table, played)
            else:
                await self.record(table, played._replace(maker="owner"), *_with_owner_seen(table.game, seat))

        # Prefixed, so that no client can take an id that the server will need.
        return await _once(table, visitor, wanted, moves.BY_CLIENT + id, move)

    async def take_back(self, table: Table, visitor: Visitor, wanted: int | None, version: int) -> int:
        async def move(seat: int, action_id: str) -> None:
            table.require_unpaused()
            if not table.live.settings.take_backs:
                raise Conflict("no_take_backs", "The host has not allowed take-backs in this game.")
            if table.live.takeable(seat) != version:
                raise Conflict("cannot_take_back", TAKE_BACK_RULE)
            await self.record(
                table,
                Played(*table.started().advance(seat, TAKE_BACK), seat, action_id, TAKE_BACK, "take_back"),
            )

        return await _once(table, visitor, wanted, f"take_back:{version}", move)

    async def leave_orders(self, table: Table, visitor: Visitor, wanted: int | None, orders: object) -> None:
        async def change() -> None:
            seat, game = visitor.actor(table.game, wanted), table.require_in_play()
            if not interrupts(table.title, game.options):
                raise Conflict("no_orders", "Nobody is asked out of turn in this game, so it has no orders.")
            state = table.started().state
            checked = response_windows(table.title).check_orders(state, seat, orders, game.seats[seat].orders)
            await table.commit(game.with_seat(seat, orders=tuple(checked)))

        await table.run_locked(change)

    async def carried_out(self, table: Table, seat: int) -> Sequence[int]:
        """The versions that the seat's standing orders led to."""
        return await table.context.database.read(moves.versions_by_order, table.game.id, seat)

    async def hint(self, table: Table, visitor: Visitor) -> tuple[str, Json, Reason]:
        """The prompt, an action that answers it, and why."""
        seat, position = visitor.actor(table.game, None), table.started()
        check_not_in_tournament(table.game)
        if not plays_alone(table.game, visitor):
            raise Forbidden("no_hints", "Hints are given only in a game with no other people.")
        prompt = position.prompts[seat]
        if prompt is None or seat not in position.waiting_for() or not table.live.may_act(seat):
            raise Conflict("nothing_to_hint", "You have nothing to decide just now.")
        action, reason = await self._bot_runner.hint(table, position, seat)

        async def change() -> None:
            if not table.require_in_play().hinted:
                said = [] if table.game.played_on else [notice("unrated")]
                await table.commit(replace(table.game, hinted=True), said=said)

        await table.run_locked(change)
        return prompt, action, reason

    async def record(
        self, table: Table, played: Played, game: Game | None = None, said: Sequence[Message] = ()
    ) -> None:
        """The caller must hold the game's lock."""
        began = table.context.clock.awake()
        if played.position.result() and (forfeit := await stand_ins.mostly_stood_in_for(table, played)):
            # They resign before the last move, so that the result follows from the log.
            assert played.action is not None
            game = without_proposal(game or table.game)  # Or their going might carry it.
            for seat in forfeit:
                await stand_ins.resign_seat(table, seat, game, [*said, notice("forfeited", seat)])
                game, said = None, ()
            position, events = table.started().advance(played.seat, played.action)
            played = played._replace(position=position, events=events)
        await table.commit(game, played, said)
        if played.events:
            self.moves_made += 1
            self.move_seconds.observe(table.context.clock.awake() - began)
        if played.position.countdown():
            self._bot_runner.start_early(table)


def _with_owner_seen(game: Game, seat: int) -> tuple[Game, list[Message]]:
    """An owner who moves is not away, and has not lost the seat."""
    sitter, said = game.seats[seat], []
    if sitter.away or sitter.absent or not sitter.ready:
        game = stand_ins.with_owner_back(game, seat)
    if sitter.away:
        said.append(notice("returned", seat))
    if sitter.reissue_is_unasked():
        game = game.with_seat(seat, reissue_hash=None)
        said.append(notice("reissue_cancelled", seat))
    return game, said


async def _once(
    table: Table,
    visitor: Visitor,
    wanted: int | None,
    action_id: str,
    move: Callable[[int, str], Awaitable[None]],
) -> int:
    async def change() -> int:
        seat = visitor.actor(table.game, wanted)
        try:
            await move(seat, action_id)
        except (Conflict, RuleError, AlreadyStored):
            # A used id always ends here, at the latest by its unique key. Looking it up only
            # now gives the same answers as looking first, and spares each new move a read.
            first = await table.context.database.read(moves.version_of, table.game.id, seat, action_id)
            if first is None:
                raise
            return first
        return table.started().version_for(seat)

    # A request or socket that hangs up is told so when it next reads, and is not cancelled.
    return await table.run_locked_unshielded(change)


def _check_prompt(table: Table, seat: int, prompt: str | None) -> Position:
    position, game = table.started(), table.game
    current = position.prompts[seat]
    if game.over:
        raise Conflict("stale_prompt", "The game is over.")
    if game.seats[seat].away == "resigned":
        raise stand_ins.has_resigned()
    table.require_unpaused()
    if current is None:
        asking = position.countdown() is not None
        raise Conflict(
            "stale_prompt", "You are not being asked to respond." if asking else "It is not your turn."
        )
    if prompt != current:
        raise Conflict("stale_prompt", "The game has moved on since that prompt. Look again, then choose.")
    if table.live.settings.orders_only and position.countdown():
        raise Conflict("orders_only", "In this game only standing orders answer out of turn.")
    return position
