"""The games that players have opened from records, and how much room each player's take."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Column, ColumnElement, Connection, String, and_, cast, func, select

from branchline.store import schema as t
from branchline.store.damage import Damaged
from branchline.store.queries import boards
from branchline.store.queries.games import Game, Json, readable
from branchline.store.queries.moves import Move, between, found


class Upload(NamedTuple):
    game: Game
    board_file: Json
    moves: Sequence[Move]
    snapshots: Mapping[int, Json]
    sizes: Mapping[str, int]
    """As `sizes` will give them once it is stored."""


class Quota(NamedTuple):
    records: int
    bytes: int


def upload_of(game: Game, board_file: Json, moves: Sequence[Move], snapshots: Mapping[int, Json]) -> Upload:
    parts = [part for move in moves for part in (move.action, move.events) if part is not None]
    own = sum(map(_size, [*parts, *snapshots.values()]))
    return Upload(game, board_file, moves, snapshots, {game.id: own, game.board_hash: _size(board_file)})


def _size(value: object) -> int:
    return len(orjson.dumps(value).decode())


def sizes(connection: Connection, player_id: str, most: int, known: Mapping[str, int]) -> dict[str, int]:
    """The stored size of a player's uploads, by game id, and of their boards, by hash.

    It covers `most` games. Measuring reads them whole, and they never change, so `known` ones are skipped.
    """
    rows = connection.execute(select(t.games.c.id, t.games.c.board_hash).where(_of(player_id)).limit(most))
    found: dict[str, int] = {}
    for game_id, board_hash in rows.all():
        found[game_id] = known.get(game_id) or (
            _length(connection, t.moves.c.game_id == game_id, t.moves.c.action, t.moves.c.events)
            + _length(connection, t.snapshots.c.game_id == game_id, t.snapshots.c.position)
        )
        if board_hash not in found:
            found[board_hash] = known.get(board_hash) or _length(
                connection, t.boards.c.hash == board_hash, t.boards.c.file
            )
    return found


def keep(
    connection: Connection, upload: Upload, quota: Quota | None, known: Mapping[str, int]
) -> Game | Quota:
    """Returns the stored game, which for a repeat is the earlier one, or else what the player would hold.

    `known` are `sizes` that were read beforehand, so that the writer is not held up.
    """
    game = upload.game
    if earlier := _earlier(connection, upload):
        return earlier
    if quota:
        count = connection.scalars(select(func.count()).select_from(t.games).where(_of(game.host_id))).one()
        held = {**sizes(connection, game.host_id, quota.records, known), **upload.sizes}
        wanted = Quota(count + 1, sum(held.values()))
        if wanted.records > quota.records or wanted.bytes > quota.bytes:
            return wanted
    boards.keep(connection, upload.board_file, game.created_at)
    found(connection, game, upload.moves, upload.snapshots)
    return game


def _of(player_id: str) -> ColumnElement[bool]:
    return and_(t.games.c.host_id == player_id, t.games.c.uploaded)


def _length(connection: Connection, which: ColumnElement[bool], *columns: Column[Any]) -> int:
    sums = (func.sum(func.length(cast(column, String))) for column in columns)
    return sum(filter(None, connection.execute(select(*sums).where(which)).one()))


def _earlier(connection: Connection, upload: Upload) -> Game | None:
    """One seed can be played in many ways, so the seats and moves are compared too."""
    game, games = upload.game, t.games.c
    alike = select(games.id).where(
        _of(game.host_id), games.seed == game.seed, games.board_hash == game.board_hash
    )
    for game_id in connection.scalars(alike.order_by(games.created_at)).all():
        other = readable(connection, [game_id]).get(game_id)
        if other and _terms(other) == _terms(game) and _same_moves(connection, game_id, upload.moves):
            return other
    return None


def _terms(game: Game) -> tuple[object, ...]:
    seats = [(seat.name, seat.color, seat.bot, seat.total) for seat in game.seats]
    return game.title, game.preset, game.rules_version, game.options, seats


def _same_moves(connection: Connection, game_id: str, moves: Sequence[Move]) -> bool:
    try:
        stored = between(connection, game_id, -1)
    except Damaged:
        return False
    return [(move.seat, move.action) for move in stored] == [(move.seat, move.action) for move in moves]
