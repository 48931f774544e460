"""Leaderboards, ratings over time, and whom a player may challenge."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, and_, case, delete, func, insert, or_, select

from branchline.store.queries.results import RatingSum, is_rated, rating_change
from branchline.store.schema import blocks, games, leaderboard_choices, moves, players, seats

_choices = leaderboard_choices.c


class Standing(NamedTuple):
    rank: int
    player_id: str
    name: str
    form: RatingSum


class Step(NamedTuple):
    title: str
    at: float
    change: int


class Opponent(NamedTuple):
    id: str
    name: str
    program: bool
    played: bool
    waiting_for: list[str] | None


def _is_listed(by_default: bool) -> ColumnElement[bool]:
    chosen = select(_choices.listed).where(_choices.player_id == players.c.id).scalar_subquery()
    return and_(func.coalesce(chosen, by_default), players.c.banned_at.is_(None))


def is_listed(connection: Connection, player_id: str, by_default: bool) -> bool:
    query = select(players.c.id).where(players.c.id == player_id, _is_listed(by_default))
    return connection.scalar(query) is not None


def choose(connection: Connection, player_id: str, listed: bool) -> None:
    connection.execute(delete(leaderboard_choices).where(_choices.player_id == player_id))
    connection.execute(insert(leaderboard_choices), {"player_id": player_id, "listed": listed})


def leaderboard(
    connection: Connection, title: str, by_default: bool, offset: int, limit: int, own_id: str | None
) -> tuple[list[Standing], Standing | None]:
    """A page of it, and one player's line wherever it is. Equal ratings share a rank."""
    gained, count = func.sum(seats.c.people_rating_change), func.count()
    order = (gained.desc(), count.desc(), players.c.id)
    ranked = (
        select(
            func.rank().over(order_by=gained.desc()).label("rank"),
            func.row_number().over(order_by=order).label("line"),
            players.c.id,
            players.c.name,
            count.label("games"),
            gained.label("gained"),
        )
        .select_from(seats.join(games).join(players, players.c.id == seats.c.player_id))
        .where(games.c.title == title, is_rated(seats.c.people_rating_change), _is_listed(by_default))
        .group_by(players.c.id, players.c.name)
        .subquery()
    )
    wanted = or_(ranked.c.line.between(offset + 1, offset + limit), ranked.c.id == own_id)
    page, own = [], None
    for row in connection.execute(select(ranked).where(wanted).order_by(ranked.c.line)):
        standing = Standing(row.rank, row.id, row.name, RatingSum(row.games, int(row.gained)))
        if offset < row.line <= offset + limit:
            page.append(standing)
        if row.id == own_id:
            own = standing
    return page, own


def steps(connection: Connection, player_id: str, people_only: bool) -> list[Step]:
    """What each of a player's rated games did, in the order in which they ended."""
    change = rating_change(people_only)
    last_move = select(moves.c.made_at).where(moves.c.game_id == games.c.id).order_by(moves.c.version.desc())
    ended_at = func.coalesce(last_move.limit(1).scalar_subquery(), games.c.created_at).label("ended_at")
    query = (
        select(games.c.title, ended_at, change)
        .join_from(seats, games)
        .where(seats.c.player_id == player_id, is_rated(change))
        .order_by(ended_at, games.c.id)
    )
    return [Step(*row) for row in connection.execute(query)]


def _met(player_id: str) -> Select[tuple[str]]:
    """Those who have sat in a dealt game with this player, by their own choice."""
    own, other = seats.alias("own"), seats.alias("other")
    return (
        select(other.c.player_id)
        .select_from(own.join(games).join(other, other.c.game_id == own.c.game_id))
        .where(own.c.player_id == player_id, other.c.player_id.is_not(None), other.c.ready)
        .where(games.c.status.in_(("playing", "finished")))
    )


def _may_challenge(player_id: str, everyone: bool, now: float) -> ColumnElement[bool]:
    others = and_(players.c.id != player_id, players.c.banned_at.is_(None))
    known = or_(players.c.id.in_(_met(player_id)), _is_listed(False), players.c.waiting_until > now)
    return others if everyone else and_(others, known)


def may_challenge(connection: Connection, player_id: str, other_id: str, everyone: bool, now: float) -> bool:
    query = select(players.c.id).where(players.c.id == other_id, _may_challenge(player_id, everyone, now))
    return connection.scalar(query) is not None


def opponents(
    connection: Connection, player_id: str, everyone: bool, search: str, limit: int, now: float
) -> list[Opponent]:
    """Those whom a player may challenge and has not blocked: waiting programs first, then those played."""
    blocked = select(blocks.c.blocked_id).where(blocks.c.player_id == player_id)
    waiting_for = case((players.c.waiting_until > now, players.c.waiting_presets))
    played = players.c.id.in_(_met(player_id))
    query = select(players.c.id, players.c.name, players.c.program, played, waiting_for).where(
        _may_challenge(player_id, everyone, now), players.c.id.not_in(blocked)
    )
    # Matched here, as SQLite folds the case of ASCII letters only.
    wanted = search.strip().casefold()
    found = (Opponent(*row) for row in connection.execute(query) if wanted in row.name.casefold())
    return sorted(
        found, key=lambda each: (not each.waiting_for, not each.played, each.name.casefold(), each.id)
    )[:limit]
