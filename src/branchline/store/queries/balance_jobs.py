"""Balance reports that wait, run or are done. The table is also the queue that all servers share."""

from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, delete, exists, func, insert, or_, select, update

from branchline.rules.core.protocol import Json
from branchline.rules.errors import Reason
from branchline.store.schema import balance_jobs as jobs

Status = Literal["queued", "running", "finished", "failed"]

_UNFINISHED = jobs.c.status.in_(("queued", "running"))


class Job(NamedTuple):
    id: str
    player_id: str
    status: Status
    games: int
    played: int
    report: Json | None
    error: Reason | None
    created_at: float
    changed_at: float
    """While it runs, its server renews this every second."""


class Load(NamedTuple):
    """How many jobs are unfinished."""

    own: int
    all: int


def add(connection: Connection, job: Job, trial: Json, most: Load | None, kept: int) -> Load | None:
    """Returns the load instead, if that leaves no room. Only the player's newest `kept` jobs stay."""
    own = jobs.c.player_id == job.player_id
    load = Load(_count(connection, _UNFINISHED & own), _count(connection, _UNFINISHED))
    if most and (load.own >= most.own or load.all >= most.all):
        return load
    older = select(jobs.c.id).where(own, ~_UNFINISHED).order_by(jobs.c.created_at.desc()).offset(kept - 1)
    connection.execute(delete(jobs).where(jobs.c.id.in_(connection.scalars(older).all())))
    # It goes to the back of the queue even if this server's clock is behind another's.
    last = connection.scalar(select(func.max(jobs.c.created_at)).where(_UNFINISHED)) or 0
    job = job._replace(created_at=max(job.created_at, last + 0.001))
    connection.execute(insert(jobs), {**job._asdict(), "trial": trial})
    return None


def get(connection: Connection, job_id: str, player_id: str) -> tuple[Job, int] | None:
    """With how many jobs are ahead of it."""
    query = select(*(jobs.c[name] for name in Job._fields))
    row = connection.execute(query.where(jobs.c.id == job_id, jobs.c.player_id == player_id)).first()
    if row is None:
        return None
    job = Job(*row)
    earlier = _UNFINISHED & (jobs.c.created_at < job.created_at)
    return job, _count(connection, earlier) if job.status == "queued" else 0


def remove(connection: Connection, job_id: str, player_id: str) -> bool:
    query = delete(jobs).where(jobs.c.id == job_id, jobs.c.player_id == player_id)
    return connection.execute(query).rowcount > 0


def needs_attention(connection: Connection, silent_since: float, made_before: float, queue: bool) -> bool:
    """Whether `tidy` has anything to do or, with `queue`, a job waits."""
    reasons = [_silent(silent_since), jobs.c.created_at < made_before]
    waiting = [jobs.c.status == "queued"] if queue else []
    return bool(connection.scalar(select(exists().where(or_(*reasons, *waiting)))))


def tidy(connection: Connection, silent_since: float, made_before: float, error: Reason) -> None:
    """Fails the jobs whose server has gone, and removes old ones."""
    failed = {"status": "failed", "error": error, "trial": None}
    connection.execute(update(jobs).where(_silent(silent_since)).values(failed))
    connection.execute(delete(jobs).where(jobs.c.created_at < made_before))


def take_next(connection: Connection, now: float) -> tuple[str, Json] | None:
    """The id and trial of the job that has waited longest, which now runs."""
    query = select(jobs.c.id, jobs.c.trial).where(jobs.c.status == "queued").order_by(jobs.c.created_at)
    row = connection.execute(query.limit(1)).first()
    if row is None:
        return None
    # Without its board, the row is small to write again each second.
    connection.execute(
        update(jobs).where(jobs.c.id == row.id).values(status="running", changed_at=now, trial=None)
    )
    return row.id, row.trial


def note(connection: Connection, /, job_id: str, now: float, **changes: Any) -> bool:
    """False if the job no longer runs: it was cancelled, or given up for lost."""
    query = update(jobs).where(jobs.c.id == job_id, jobs.c.status == "running")
    return connection.execute(query.values(changed_at=now, **changes)).rowcount > 0


def _silent(since: float) -> ColumnElement[bool]:
    return and_(jobs.c.status == "running", jobs.c.changed_at <= since)


def _count(connection: Connection, condition: ColumnElement[bool]) -> int:
    return connection.scalars(select(func.count()).where(condition)).one()
