"""Queries for housekeeping, metrics and the host's commands."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, and_, exists, func, or_, select

from branchline.store.schema import games, moves, players, progress, seats


class Counts(NamedTuple):
    lobbies: int
    playing: int
    overdue: int
    """Games whose next deadline should have been met by now."""


class Registered(NamedTuple):
    id: str
    name: str
    created_at: float
    games: int


def counts(connection: Connection, overdue_from: float) -> Counts:
    counts = (
        select(func.count()).where(condition).scalar_subquery()
        for condition in (
            games.c.status == "lobby",
            games.c.status == "playing",
            progress.c.due_at <= overdue_from,
        )
    )
    return Counts(*connection.execute(select(*counts)).one())


def stale_lobbies(connection: Connection, unchanged_since: float, limit: int) -> Sequence[str]:
    """Games that were never dealt, whether still open or called off. The stalest come first."""
    called_off = and_(games.c.status == "abandoned", ~exists().where(moves.c.game_id == games.c.id))
    query = (
        select(games.c.id)
        .join(progress)
        .where(or_(games.c.status == "lobby", called_off), progress.c.changed_at <= unchanged_since)
    )
    return connection.scalars(query.order_by(progress.c.changed_at).limit(limit)).all()


def registered(connection: Connection) -> list[Registered]:
    """Every player, oldest first."""
    played = func.count(seats.c.game_id.distinct())
    query = select(players.c.id, players.c.name, players.c.created_at, played).outerjoin(seats)
    rows = connection.execute(query.group_by(players.c.id).order_by(players.c.created_at))
    return [Registered(*row) for row in rows]
