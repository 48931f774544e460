"""Play on from here: a new game against bots, which begins at a position of a game that is over."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from branchline.rules.core.playing_on import play_on, play_on_action, with_seed
from branchline.rules.core.position import Position
from branchline.rules.core.protocol import Json
from branchline.rules.core.shuffle import SEED_BYTES
from branchline.service.game import seating
from branchline.service.game.access import Visitor, seat_at, signed_in
from branchline.service.game.attendance import STAND_IN_LEVEL
from branchline.service.game.live_state import LiveState
from branchline.service.game.settings import check_settings, read_settings
from branchline.service.lobby.lobbies import known_level
from branchline.service.records.past_views import check_over
from branchline.service.support.errors import Conflict, Invalid, NotFound
from branchline.service.support.ids import new_id
from branchline.service.table import history
from branchline.service.table.context import Change
from branchline.service.table.table import Table, awaited_seats
from branchline.service.timing.deadlines import Trigger, timing_after
from branchline.store.queries import moves
from branchline.store.queries.games import Game, Origin, Seat
from branchline.store.queries.moves import Move
from branchline.store.queries.players import Player
from branchline.store.queries.progress import Timing
from branchline.titles import MANIFESTS

MOST_MOVES = 5000
"""They are copied into the new game."""
ARRIVAL_SECONDS = 60
"""A countdown that is running lasts at least this long, as its player has yet to open the game."""


class PlayOnRequest(NamedTuple):
    version: int
    seat: int | None
    level: str | None
    settings: Json


async def begin(table: Table, visitor: Visitor, asked: PlayOnRequest, game_id: str | None = None) -> Game:
    """The new game is stored whole with its first deadlines, so a crash leaves it running or not at all."""
    check_over(table)
    context, earlier, version = table.context, table.game, asked.version
    position = await _position_at(table, version)
    seat = _chosen_seat(earlier, visitor, asked.seat)
    origin = Origin(version, seat, earlier.watch_id if visitor.watch_only else earlier.id)
    game = _new_game(table, signed_in(visitor.player), origin, asked, game_id or new_id())

    shared = await context.database.read(moves.between, earlier.id, -1, version)
    log = [_inherited(move, game.created_at) for move in shared if (move.version, move.step) <= (version, 0)]
    position, events = play_on(position, replace(table.terms, seed=game.seed), seat, history.entries_of(log))
    log.append(Move(position.version, seat, None, play_on_action(earlier.seed), events, game.created_at))
    saved = await context.database.read(moves.snapshots_until, earlier.id, version)
    snapshots = {at: with_seed(snapshot, earlier.seed) for at, snapshot in saved.items()}
    snapshots[position.version] = position.save()

    await context.time.account_for_outage()
    live, now = LiveState(game, read_settings(game.settings), position, Timing()), context.time.now()
    timing = timing_after(None, live, Trigger(now, context.bot_delay, now + ARRIVAL_SECONDS, seat))
    await context.database.write(moves.found, game, log, snapshots, awaited_seats(live), timing)
    context.timers.set(game.id, timing.due_at)
    context.announce(Change(game.id, None, game))
    return game


async def _position_at(table: Table, version: int) -> Position:
    """Before any silent move of that version, so that a seat which passed then is asked again."""
    if version > (last := table.started().version):
        raise NotFound("unknown_version", f"The game has only reached version {last}.")
    if version > MOST_MOVES:
        detail = f"A game can be played on only from its first {MOST_MOVES:,} moves."
        raise Conflict("too_many_moves", detail, most=MOST_MOVES)
    stretch = await table.context.database.read(moves.stretch, table.game.id, version, version)
    walked = history.walk(table.title, table.terms, stretch)
    position = next(position for position, _ in walked if position.version == version)
    if position.result():
        raise Conflict("nothing_to_play", "The game was over by then. Choose an earlier move.")
    return position


def _chosen_seat(game: Game, visitor: Visitor, wanted: int | None) -> int:
    seat = visitor.reviewer(game, wanted)
    if seat is None:
        raise Invalid("seat_needed", "You had no seat in this game. Say which `seat` you take.")
    return seat


def _new_game(table: Table, player: Player, origin: Origin, asked: PlayOnRequest, game_id: str) -> Game:
    earlier = table.game
    own = Seat(player.name, seat_at(earlier, origin.seat).color, player.id, program=player.program)
    level = None if asked.level is None else known_level(earlier, asked.level)
    return Game(
        id=game_id,
        watch_id=new_id(),
        title=earlier.title,
        preset=earlier.preset,
        options=earlier.options,
        settings=check_settings({"take_backs": table.live.settings.take_backs, **asked.settings}),
        board_hash=earlier.board_hash,
        rules_version=earlier.rules_version,
        seed=secrets.token_bytes(SEED_BYTES),
        host_id=player.id,
        created_at=table.context.clock.now(),
        seats=tuple(_seats(earlier, origin.seat, own, level)),
        status="playing",
        fast_bots=earlier.fast_bots,
        own_board=earlier.own_board,
        choices=earlier.choices,
        played_on=origin,
    )


def _seats(earlier: Game, taken: int, own: Seat, level: str | None) -> Sequence[Seat]:
    """Bots keep their names and, unless one is asked for, their levels. No other person's name is copied."""
    manifest, seats = MANIFESTS[earlier.title], {taken: own}
    bots_first = sorted(enumerate(earlier.seats), key=lambda each: each[1].name not in manifest.bot_names)
    for number, seat in bots_first:
        if number != taken:
            was_bot = seat.bot in manifest.bots and not seat.away
            named = replace(earlier, seats=tuple(seats.values()))
            name = seat.name if was_bot and seat.name in manifest.bot_names else seating.bot_name(named)
            bot = level or (seat.bot if was_bot else STAND_IN_LEVEL)
            seats[number] = Seat(seating.unlike(name, named.seats), seat.color, bot=bot)
    return [seats[number] for number in sorted(seats)]


def _inherited(move: Move, now: float) -> Move:
    """Nobody at the new table made it."""
    return move._replace(action_id=None, maker=None, made_at=now)
