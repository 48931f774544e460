"""Statistics and ratings, summed over a player's finished games."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, FromClause, and_, case, func, or_, select

from branchline.store.schema import games, players, seats


class PresetResults(NamedTuple):
    preset: str
    own_board: bool
    games: int
    wins: int
    points: int
    best: int


class Rivalry(NamedTuple):
    player_id: str | None
    name: str | None
    bot: str | None
    games: int
    ahead: int
    behind: int


class RatingSum(NamedTuple):
    """The number of a player's rated games of one title, and the points gained in them."""

    games: int
    gained: int


_MOST_POINTS = 10**9
_MOST_CHANGE = 400
_FROM_THE_DEAL = games.c.played_on.is_(None)
"""Or else playing on from a won position would add a win."""
_own, _other = seats.alias("own"), seats.alias("other")


def _played(seat: FromClause) -> ColumnElement[bool]:
    """Whether the seat counts for its owner: not their guest's, and not a rematch that they ignored."""
    return and_(~seat.c.guest, seat.c.ready, seat.c.place.is_not(None))


def by_preset(connection: Connection, player_id: str) -> list[PresetResults]:
    won = case((and_(_own.c.place == 1, _own.c.away.is_distinct_from("resigned")), 1), else_=0)
    kind = (games.c.preset, games.c.own_board.is_not(None))
    query = (
        select(*kind, func.count(), func.sum(won), func.sum(_own.c.total), func.max(_own.c.total))
        .join(_own)
        .where(_own.c.player_id == player_id, _played(_own), _FROM_THE_DEAL)
        .where(_own.c.total.between(-_MOST_POINTS, _MOST_POINTS))  # Else the row is damaged.
        .group_by(*kind)
        .order_by(func.count().desc(), *kind)
    )
    return [PresetResults(*row) for row in connection.execute(query)]


def forms_of(connection: Connection, player_id: str) -> dict[str, RatingSum]:
    """By title, the most played first."""
    return _forms(connection, games.c.title, seats.c.player_id == player_id, seats.c.rating_change)


def forms_at(
    connection: Connection, title: str, player_ids: Sequence[str], people_only: bool = False
) -> dict[str, RatingSum]:
    """By player."""
    which = and_(games.c.title == title, seats.c.player_id.in_(player_ids))
    return _forms(connection, seats.c.player_id, which, rating_change(people_only))


def rating_change(people_only: bool) -> ColumnElement[int]:
    return seats.c.people_rating_change if people_only else seats.c.rating_change


def is_rated(change: ColumnElement[int]) -> ColumnElement[bool]:
    """Otherwise the game was unrated, or the row is damaged."""
    return change.between(-_MOST_CHANGE, _MOST_CHANGE)


def _forms(
    connection: Connection, key: ColumnElement[str], which: ColumnElement[bool], change: ColumnElement[int]
) -> dict[str, RatingSum]:
    query = (
        select(key, func.count(), func.sum(change))
        .join_from(seats, games)
        .where(which, is_rated(change))
        .group_by(key)
        .order_by(func.count().desc(), key)
    )
    return {name: RatingSum(count, int(gained)) for name, count, gained in connection.execute(query)}


def rivalries(connection: Connection, player_id: str, limit: int) -> list[Rivalry]:
    """Against each person and each level of bot, the most played first. Each seat met counts once."""
    is_bot = and_(_other.c.player_id.is_(None), _other.c.bot.is_not(None), _other.c.away.is_(None))
    met = (
        select(
            _other.c.player_id,
            case((is_bot, _other.c.bot)).label("bot"),
            case((_own.c.place < _other.c.place, 1), else_=0).label("ahead"),
            case((_own.c.place > _other.c.place, 1), else_=0).label("behind"),
        )
        .join_from(_own, _other, _own.c.game_id == _other.c.game_id)
        .join(games, games.c.id == _own.c.game_id)
        .where(_own.c.player_id == player_id, _played(_own), _FROM_THE_DEAL)
        .where(or_(is_bot, and_(_other.c.player_id != player_id, _played(_other))))
        .subquery()
    )
    who = (met.c.player_id, players.c.name, met.c.bot)
    query = (
        select(*who, func.count(), func.sum(met.c.ahead), func.sum(met.c.behind))
        .outerjoin_from(met, players, players.c.id == met.c.player_id)
        .group_by(*who)
        .order_by(func.count().desc(), func.coalesce(players.c.name, met.c.bot))
        .limit(limit)
    )
    return [Rivalry(*row) for row in connection.execute(query)]
