"""Changes to games, and each game's append-only log of moves with its snapshots."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, func, or_, select

from branchline.store.bulk import Insert
from branchline.store.damage import Damaged, as_damage
from branchline.store.queries import chat, games, progress
from branchline.store.queries.progress import Progress, Timing
from branchline.store.schema import moves, snapshots

Json = Mapping[str, Any]
Maker = Literal["owner", "stand_in", "take_back"]

BY_CLIENT = "client:"
"""How the action id of a move begins, if its seat's owner sent it."""
BY_ORDER = "order:"
"""How the action id of a move begins, if a standing order made it."""


class Move(NamedTuple):
    version: int
    seat: int | None
    action_id: str | None
    action: Json | None
    events: Sequence[Json]
    made_at: float
    step: int = 0
    """Counts the silent moves that share this version."""
    maker: Maker | None = None
    """Who chose it, for a person's seat. None for a forced move, or an answer in a countdown."""


class Entry(NamedTuple):
    """One change to a game, stored whole or not at all. None leaves a part as it is."""

    game_id: str
    progress: Progress
    move: Move | None = None
    snapshot: Json | None = None
    game: games.Game | None = None
    said: Sequence[chat.Message] = ()
    new_game: games.Game | None = None
    """Another game, which begins with this change."""


class Segment(NamedTuple):
    """A snapshot and the moves after it."""

    version: int
    snapshot: Json
    moves: list[Move]
    redeals: Mapping[int, Json]
    """By version, the snapshot of each move among these at which the game was played on."""


class Stored(NamedTuple):
    game: games.Game
    progress: Progress
    play: Segment | None


class Changes(NamedTuple):
    """The changes that a game in memory has yet to load."""

    game: games.Game
    progress: Progress
    moves: list[Move]
    said: list[chat.Message]


_ADD_MOVES = Insert(moves, ("game_id", *Move._fields))
_ADD_SNAPSHOTS = Insert(snapshots, ("game_id", "version", "position"))


def found(
    connection: Connection,
    game: games.Game,
    played: Sequence[Move] = (),
    positions: Mapping[int, Json] | None = None,
    awaited: int = 0,
    timing: Timing | None = None,
) -> None:
    """Stores a new game, with whatever has been played in it already."""
    games.save(connection, game)
    progress.begin(connection, game.id, Progress(0, game.created_at, awaited, 0, timing or Timing()))
    _ADD_MOVES.run(connection, [(game.id, *move) for move in played])
    _ADD_SNAPSHOTS.run(connection, [(game.id, *snapshot) for snapshot in (positions or {}).items()])


def append(connection: Connection, entries: Sequence[Entry]) -> None:
    """Stores one change each to many games in a few statements, or raises `Outdated`."""
    # In one order, so that two servers cannot each hold a row that the other waits for.
    progress.advance(connection, sorted((entry.game_id, entry.progress) for entry in entries))
    played, positions = [], []
    for entry in entries:
        if entry.game:
            games.save(connection, entry.game)
        if entry.new_game:
            found(connection, entry.new_game)
        if entry.said:
            chat.add(connection, entry.game_id, entry.said)
        if move := entry.move:
            played.append((entry.game_id, *move))
            if entry.snapshot is not None:
                positions.append((entry.game_id, move.version, entry.snapshot))
    _ADD_MOVES.run(connection, played)
    _ADD_SNAPSHOTS.run(connection, positions)


def remove(connection: Connection, game_id: str, known: Progress) -> None:
    """Deletes a game, or raises `Outdated` if it has changed since it was judged."""
    progress.advance(connection, [(game_id, known._replace(revision=known.revision + 1))])
    games.remove(connection, game_id)


def load(connection: Connection, any_id: str) -> Stored | None:
    game = games.find(connection, any_id)
    reached = progress.of(connection, game.id) if game else None
    if game is None:
        return None
    if reached is None:
        raise Damaged("its progress is missing")
    # A lobby can be abandoned, and then has no log.
    dealt = game.status != "lobby" and between(connection, game.id, -1, 0)
    return Stored(game, reached, stretch(connection, game.id, None, None) if dealt else None)


def news(connection: Connection, game_id: str, known: Progress, version: int, step: int) -> Changes | None:
    """What has happened after this progress and move. None if the game is gone."""
    game, reached = games.find(connection, game_id), progress.of(connection, game_id)
    if game is None or reached is None:
        return None
    played = _after(connection, game_id, version, step, None)
    return Changes(game, reached, played, chat.after(connection, game_id, known.messages))


def between(connection: Connection, game_id: str, after: int, last: int | None = None) -> list[Move]:
    """All that follows the move which led to version `after`, up to the last silent move of `last`."""
    return _after(connection, game_id, after, 0, last)


@as_damage("a move")
def _after(connection: Connection, game_id: str, version: int, step: int, last: int | None) -> list[Move]:
    query = select(*(moves.c[name] for name in Move._fields)).where(
        moves.c.game_id == game_id,
        moves.c.version >= version,
        or_(moves.c.version > version, moves.c.step > step),
    )
    if last is not None:
        query = query.where(moves.c.version <= last)
    found = [Move(*row) for row in connection.execute(query.order_by(moves.c.version, moves.c.step))]
    for move in found:
        if (move.version, move.step) not in ((version + 1, 0), (version, step + 1)):
            raise Damaged(f"move {version + 1} is missing")
        version, step = move.version, move.step
    return found


def count_by_maker(connection: Connection, game_id: str) -> Counter[tuple[int, Maker]]:
    """By seat and maker."""
    query = select(moves.c.seat, moves.c.maker, func.count()).where(
        moves.c.game_id == game_id, moves.c.maker.is_not(None)
    )
    counted = connection.execute(query.group_by(moves.c.seat, moves.c.maker))
    return Counter({(seat, maker): count for seat, maker, count in counted})


@as_damage("a snapshot")
def stretch(connection: Connection, game_id: str, first: int | None, last: int | None) -> Segment:
    """What it takes to rebuild the versions from `first` to `last`. None is the latest."""
    query = select(snapshots.c.version, snapshots.c.position).where(snapshots.c.game_id == game_id)
    if first is not None:
        query = query.where(snapshots.c.version <= first)
    version, snapshot = connection.execute(query.order_by(snapshots.c.version.desc()).limit(1)).all()[0]
    played = between(connection, game_id, version, last)
    redealt = [move.version for move in played if move.events and move.events[0].get("type") == "played_on"]
    redeals = _snapshots(connection, game_id, snapshots.c.version.in_(redealt)) if redealt else {}
    return Segment(version, snapshot, played, redeals)


@as_damage("a snapshot")
def snapshots_until(connection: Connection, game_id: str, last: int) -> dict[int, Json]:
    return _snapshots(connection, game_id, snapshots.c.version <= last)


def _snapshots(connection: Connection, game_id: str, which: ColumnElement[bool]) -> dict[int, Json]:
    query = select(snapshots.c.version, snapshots.c.position).where(snapshots.c.game_id == game_id, which)
    return {row.version: row.position for row in connection.execute(query)}


def times_of_own_moves(connection: Connection, game_id: str, seat: int) -> Sequence[float]:
    """When the game was dealt, and when the seat's owner moved."""
    own = or_(moves.c.version == 0, (moves.c.seat == seat) & (moves.c.maker == "owner"))
    query = select(moves.c.made_at).where(moves.c.game_id == game_id, moves.c.step == 0, own)
    return connection.scalars(query.order_by(moves.c.version)).all()


def versions_by_order(connection: Connection, game_id: str, seat: int) -> Sequence[int]:
    """The versions that the seat's standing orders led to."""
    query = select(moves.c.version).where(
        moves.c.game_id == game_id,
        moves.c.seat == seat,
        moves.c.step == 0,
        moves.c.action_id.startswith(BY_ORDER),
    )
    return connection.scalars(query.order_by(moves.c.version)).all()


def version_of(connection: Connection, game_id: str, seat: int, action_id: str) -> int | None:
    """The version that an action id led to, if the seat has used it."""
    version: int | None = connection.scalar(
        select(moves.c.version).where(
            moves.c.game_id == game_id, moves.c.seat == seat, moves.c.action_id == action_id
        )
    )
    return version
