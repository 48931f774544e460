"""Challenges, and the blocks that keep them away."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, case, delete, func, insert, or_, select, update

from branchline.store.queries import games, moves
from branchline.store.schema import blocks, challenges, players

Status = Literal["open", "accepted", "declined", "withdrawn"]
DeclineReason = Literal["busy", "game"]

_c = challenges.c
_challenger, _opponent = players.alias("challenger"), players.alias("opponent")


class Challenge(NamedTuple):
    id: str
    challenger_id: str
    opponent_id: str
    terms: Mapping[str, Any]
    created_at: float
    expires_at: float
    status: Status = "open"
    hidden: bool = False
    """Its opponent has blocked the challenger, to whom it looks merely unanswered."""
    game_id: str | None = None
    reason: DeclineReason | None = None


class Named(NamedTuple):
    challenge: Challenge
    challenger: str
    opponent: str


class Sent(NamedTuple):
    """What a challenger has sent already."""

    open: int
    open_to_opponent: int
    unaccepted_by_opponent: int


def _is_open(now: float) -> ColumnElement[bool]:
    return and_(_c.status == "open", _c.expires_at > now)


def sent(connection: Connection, new: Challenge, since: float) -> Sent:
    is_open, same = _is_open(new.created_at), _c.opponent_id == new.opponent_id
    # Whoever answers that they are busy has asked to be tried again.
    unaccepted = (_c.status != "accepted") & _c.reason.is_distinct_from("busy")
    kinds = (is_open, is_open & same, same & unaccepted & (_c.created_at > since))
    query = select(*(func.count(case((kind, 1))) for kind in kinds))
    return Sent._make(connection.execute(query.where(_c.challenger_id == new.challenger_id)).one())


def add(connection: Connection, challenge: Challenge) -> None:
    connection.execute(insert(challenges), challenge._asdict())


def forget(connection: Connection, expired_before: float) -> None:
    connection.execute(delete(challenges).where(_c.expires_at < expired_before))


def get(connection: Connection, challenge_id: str, player_id: str) -> Named | None:
    """Only its two players can find it."""
    own = or_(_c.challenger_id == player_id, and_(_c.opponent_id == player_id, ~_c.hidden))
    return next(iter(_read(connection, and_(_c.id == challenge_id, own), 1)), None)


def incoming(connection: Connection, player_id: str, now: float, limit: int) -> list[Named]:
    return _read(connection, and_(_c.opponent_id == player_id, ~_c.hidden, _is_open(now)), limit)


def outgoing(connection: Connection, player_id: str, now: float, since: float, limit: int) -> list[Named]:
    """The open ones, then others that had not expired by `since`."""
    own = _c.challenger_id == player_id
    closed = and_(own, ~_is_open(now), _c.expires_at > since)
    return [*_read(connection, own & _is_open(now), limit), *_read(connection, closed, limit)]


def _read(connection: Connection, which: ColumnElement[bool], limit: int) -> list[Named]:
    query = (
        select(_challenger.c.name, _opponent.c.name, *(_c[name] for name in Challenge._fields))
        .join_from(challenges, _challenger, _challenger.c.id == _c.challenger_id)
        .join(_opponent, _opponent.c.id == _c.opponent_id)
        .where(which, _challenger.c.banned_at.is_(None))
        .order_by(_c.created_at.desc(), _c.id)
        .limit(limit)
    )
    return [Named(Challenge(*row), one, other) for one, other, *row in connection.execute(query)]


def close(
    connection: Connection,
    challenge_id: str,
    status: Status,
    now: float,
    game: games.Game | None = None,
    reason: DeclineReason | None = None,
) -> bool:
    """False unless it was open. An accepted one gets its game in the same transaction, so it has only one."""
    closing = update(challenges).where(_c.id == challenge_id, _is_open(now))
    outcome = closing.values(status=status, game_id=game and game.id, reason=reason)
    closed = bool(connection.execute(outcome).rowcount)
    if closed and game:
        moves.found(connection, game)
    return closed


def set_waiting(connection: Connection, player_id: str, presets: Sequence[str], until: float | None) -> None:
    own = update(players).where(players.c.id == player_id)
    connection.execute(own.values(waiting_presets=list(presets), waiting_until=until))


def has_blocked(connection: Connection, player_id: str, other_id: str) -> bool:
    pair = and_(blocks.c.player_id == player_id, blocks.c.blocked_id == other_id)
    return connection.scalar(select(blocks.c.player_id).where(pair)) is not None


def kept_apart(connection: Connection, player_id: str, others: Sequence[str]) -> set[str]:
    """Those of the others whom this player has blocked, or who have blocked them."""
    return {
        other
        for other in others
        if has_blocked(connection, player_id, other) or has_blocked(connection, other, player_id)
    }


def blocked_by(connection: Connection, player_id: str) -> dict[str, str]:
    """The id and name of each player whom this one has blocked."""
    query = select(players.c.id, players.c.name).join(blocks, blocks.c.blocked_id == players.c.id)
    rows = connection.execute(query.where(blocks.c.player_id == player_id).order_by(players.c.name))
    return {row.id: row.name for row in rows}


def block(connection: Connection, player_id: str, other_id: str, now: float) -> None:
    unblock(connection, player_id, other_id)
    connection.execute(insert(blocks), {"player_id": player_id, "blocked_id": other_id})
    still_open = update(challenges).where(_is_open(now))
    theirs = still_open.where(_c.challenger_id == other_id, _c.opponent_id == player_id)
    own = still_open.where(_c.challenger_id == player_id, _c.opponent_id == other_id)
    connection.execute(theirs.values(hidden=True))
    connection.execute(own.values(status="withdrawn"))


def unblock(connection: Connection, player_id: str, other_id: str) -> None:
    connection.execute(delete(blocks).where(blocks.c.player_id == player_id, blocks.c.blocked_id == other_id))
