"""Reviews that wait, run or are done. The table is also the queue that all servers share.

The queue goes in rounds, in each of which a player has one review at most. So however many a player asks
for, another's waits for only one of them.
"""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, delete, exists, func, insert, or_, select, update

from branchline.rules.core.protocol import Json
from branchline.rules.errors import Reason
from branchline.store.queries.balance_jobs import Load, Status
from branchline.store.schema import reviews

_UNFINISHED = reviews.c.status.in_(("queued", "running"))
_QUEUED = reviews.c.status == "queued"
_ORDER = (reviews.c.round, reviews.c.created_at)

PUT_BACK = {"status": "queued", "claim": None, "progress": 0, "starved": False}


class ReviewRow(NamedTuple):
    status: Status
    progress: float
    starved: bool
    """Its process gets hardly any time, as the machine is busy."""
    review: Json | None
    error: Reason | None
    ahead: int = 0


class Claim(NamedTuple):
    game_id: str
    seat: int
    failures: int
    claim: str
    """So that a server which was given up for lost cannot write over the next."""


def _of(game_id: str, seat: int) -> ColumnElement[bool]:
    return and_(reviews.c.game_id == game_id, reviews.c.seat == seat)


def get(connection: Connection, game_id: str, seat: int) -> ReviewRow | None:
    columns = (reviews.c[name] for name in ReviewRow._fields[:-1])
    row = connection.execute(select(*columns, *_ORDER).where(_of(game_id, seat))).first()
    if row is None:
        return None
    earlier = or_(
        reviews.c.status == "running",
        _QUEUED & (reviews.c.round < row.round),
        _QUEUED & (reviews.c.round == row.round) & (reviews.c.created_at < row.created_at),
    )
    return ReviewRow(*row[:-2])._replace(ahead=_count(connection, earlier) if row.status == "queued" else 0)


def add(
    connection: Connection, game_id: str, seat: int, player_id: str, now: float, most: Load | None
) -> ReviewRow | Load:
    """Queues a review unless there is one that has not failed. Returns the load if that leaves no room."""
    if (known := get(connection, game_id, seat)) and known.status != "failed":
        return known
    own = _UNFINISHED & (reviews.c.player_id == player_id)
    load = Load(_count(connection, own), _count(connection, _UNFINISHED))
    if most and (load.own >= most.own or load.all >= most.all):
        return load
    current, newest = connection.execute(
        select(func.min(reviews.c.round), func.max(reviews.c.created_at)).where(_UNFINISHED)
    ).one()
    # A finished review counts too, or asking again as each one ends would stay in the same round for ever.
    own_last = connection.scalar(select(func.max(reviews.c.round)).where(reviews.c.player_id == player_id))
    if current is None:
        current = (connection.scalar(select(func.max(reviews.c.round))) or 0) + 1
    row = {
        **PUT_BACK,
        "game_id": game_id,
        "seat": seat,
        "player_id": player_id,
        "round": max(current, (own_last or 0) + 1),
        "created_at": max(now, (newest or 0) + 0.001),  # Even if this server's clock is behind another's.
        "changed_at": now,
        "failures": 0,
    }
    connection.execute(delete(reviews).where(_of(game_id, seat)))
    connection.execute(insert(reviews), row)
    added = get(connection, game_id, seat)
    assert added is not None
    return added


def needs_attention(connection: Connection, silent_since: float, queue: bool) -> bool:
    """Whether `put_back` has anything to do or, with `queue`, a review waits."""
    reasons = [_silent(silent_since), *([_QUEUED] if queue else [])]
    return bool(connection.scalar(select(exists().where(or_(*reasons)))))


def put_back(connection: Connection, silent_since: float) -> None:
    """The reviews whose server has gone keep their place in the queue."""
    connection.execute(update(reviews).where(_silent(silent_since)).values(PUT_BACK))


def take_next(connection: Connection, now: float, claim: str) -> Claim | None:
    query = select(reviews.c.game_id, reviews.c.seat, reviews.c.failures).where(_QUEUED).order_by(*_ORDER)
    row = connection.execute(query.limit(1)).first()
    if row is None:
        return None
    taken = update(reviews).where(_of(row.game_id, row.seat))
    connection.execute(taken.values(status="running", changed_at=now, claim=claim))
    return Claim(row.game_id, row.seat, row.failures, claim)


def note(connection: Connection, job: Claim, now: float, changes: dict[str, Any]) -> bool:
    """False if the review was put back, or its game is gone."""
    query = update(reviews).where(_of(job.game_id, job.seat), reviews.c.claim == job.claim)
    return connection.execute(query.values(changed_at=now, **changes)).rowcount > 0


def _silent(since: float) -> ColumnElement[bool]:
    return and_(reviews.c.status == "running", reviews.c.changed_at <= since)


def _count(connection: Connection, condition: ColumnElement[bool]) -> int:
    return connection.scalars(select(func.count()).where(condition)).one()
