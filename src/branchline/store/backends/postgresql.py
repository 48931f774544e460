"""Connecting to PostgreSQL, which several servers can share."""

import re
from collections.abc import Mapping
from typing import Any

import orjson
from sqlalchemy import Connection, Engine, create_engine, event, text
from sqlalchemy.exc import DBAPIError, OperationalError

from branchline.store.errors import StoreError

_SCHEME = re.compile(r"postgres(ql)?(\+\w+)?:", re.IGNORECASE)
_MALFORMED = (
    "The database URL is malformed. Write it as postgresql://USER:PASSWORD@HOST:PORT/NAME, "
    "with any @ / ? or % in the password percent-encoded."
)
_TURN = int.from_bytes(b"branchln")
"""The key of the advisory lock."""

# A network that goes silent must become an error, not a wait. The URL may say otherwise.
_DEFAULTS = {
    "application_name": "branchline",
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}
# A server that freezes in a transaction loses its locks before the others tire of waiting for them.
_PATIENCE = "SET idle_in_transaction_session_timeout = '5s'; SET lock_timeout = '8s'"
# Any other value waits for the local disk at least, and a host's stricter choice stands.
_DURABLE = (
    "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"
)

# Reading the revision locks its table against a migration, until the commit.
_BEGIN_WRITE = (
    "SELECT (SELECT version_num FROM alembic_version), "
    "pg_current_xact_id()::text AS xid, pg_backend_pid() AS pid, clock_timestamp() AS began"
)
# A session that never got our COMMIT would hold its locks until it timed out.
_END_SESSION = text(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
    "WHERE pid = :pid AND backend_xid = CAST(:xid AS xid8)::xid AND state = 'idle in transaction'"
)
# A crash forgets a transaction that had not reached the disk, and its id is given out again. The checkpoint
# that ends recovery shows that: it is later than the transaction, and yet has not come to its id.
_NEXT_ID_SINCE = text(
    "SELECT next_xid FROM pg_control_checkpoint() "
    "WHERE greatest(checkpoint_time, pg_postmaster_start_time()) > :began"
)
_STATUS = text("SELECT pg_xact_status(CAST(:xid AS xid8))")

_DEADLOCK, _NOT_SERIALIZABLE, _ID_IN_THE_FUTURE = "40P01", "40001", "22023"
_CAUSES = {
    "25006": "is read-only",
    "53100": "is on a full disk",
    "55P03": "is locked by another program",
}


def is_meant(database: str) -> bool:
    return _SCHEME.match(database) is not None


class PostgreSQL:
    shared = True
    reading: Mapping[str, Any] = {"isolation_level": "REPEATABLE READ", "postgresql_readonly": True}

    def __init__(self, url: str) -> None:
        self._parameters = given = _parameters(url)
        port = f":{given['port']}" if "port" in given else ""
        self.name = f"postgresql://{given.get('host', '')}{port}/{given.get('dbname', '')}"

    def claim(self) -> None:
        pass

    def take_over(self, engine: Engine) -> None:
        pass

    def release(self) -> None:
        pass

    def check_exists(self) -> None:
        """Connecting never creates it."""

    def connect(self, *, migrating: bool = False) -> Engine:
        engine = create_engine(
            "postgresql+psycopg://",
            connect_args={**_DEFAULTS, **self._parameters, "client_encoding": "utf8"},
            isolation_level="READ COMMITTED",
            pool_size=10,
            max_overflow=-1,  # The threads that ask for connections are the limit.
            use_native_hstore=False,
            json_serializer=orjson.dumps,
            json_deserializer=orjson.loads,
            hide_parameters=True,  # Seeds and hands must not reach a log by way of an error.
        )

        @event.listens_for(engine, "connect")
        def configure(connection: Any, _: object) -> None:
            encoding = connection.info.parameter_status("server_encoding")
            if encoding not in ("UTF8", "SQL_ASCII"):
                connection.close()
                raise StoreError(
                    f"The database {self.name} is in {encoding}, which cannot hold every name. "
                    "Create one with ENCODING 'UTF8'."
                )
            connection.execute(_DURABLE)
            if not migrating:
                connection.execute(_PATIENCE)
            connection.commit()

        return engine

    def lock_for_writing(self, connection: Connection) -> None:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_TURN})")

    def make_checkpoints(self, connection: Connection) -> None:
        """PostgreSQL looks after its own log."""

    def begin_write(self, connection: Connection) -> tuple[str | None, Mapping[str, Any]]:
        row = connection.exec_driver_sql(_BEGIN_WRITE).one()
        return row[0], {"xid": row.xid, "pid": row.pid, "began": row.began}

    def may_have_landed(self, error: DBAPIError) -> bool:
        return self.is_away(error)

    def find_out(self, engine: Engine, receipt: Mapping[str, Any]) -> bool | None:
        with engine.connect() as connection:
            if connection.exec_driver_sql("SELECT pg_is_in_recovery()").scalar():
                return None  # A replica may not have heard of it yet.
            connection.execute(_END_SESSION, receipt)
            if next_id := connection.scalar(_NEXT_ID_SINCE, receipt):
                epoch, number = map(int, next_id.split(":"))
                if (epoch << 32) + number <= int(receipt["xid"]):
                    return False
            try:
                status = connection.scalar(_STATUS, receipt)
            except DBAPIError as error:
                if _code(error) == _ID_IN_THE_FUTURE:
                    return False
                raise
        return {"committed": True, "aborted": False}.get(status)

    def is_away(self, error: DBAPIError) -> bool:
        return error.connection_invalidated or (isinstance(error, OperationalError) and not _code(error))

    def worth_retrying(self, error: DBAPIError) -> bool:
        # After PostgreSQL restarts, the pool's connections are found dead only by using one.
        return error.connection_invalidated or _code(error) in (_DEADLOCK, _NOT_SERIALIZABLE)

    def explain(self, error: DBAPIError, *, to_host: bool = False) -> str:
        code = _code(error)
        if code in _CAUSES:
            return _CAUSES[code]
        if code and not error.connection_invalidated:
            # The first line alone: the detail after it quotes rows.
            return f"cannot be used: {str(error.orig).splitlines()[0]}"
        if not to_host:
            return "cannot be reached"
        cause = str(error.orig).partition("\n")[0].rpartition("failed: ")[2].removeprefix("FATAL:")
        return f"cannot be reached: {cause.strip().rstrip('.')}"


def _code(error: DBAPIError) -> str | None:
    return getattr(error.orig, "sqlstate", None)


def _parameters(url: str) -> dict[str, Any]:
    """Reads the URL as `psql` would. No error quotes it, since any part might be a piece of the password."""
    try:
        from psycopg import ProgrammingError
        from psycopg.conninfo import conninfo_to_dict
    except ImportError:
        raise StoreError(
            "PostgreSQL needs its driver. Install Branchline with its extra: pip install '.[cluster]'"
        ) from None
    rest = _SCHEME.sub("", url, count=1)
    # A bare @ or / in the password would pass the rest of it off as the host or the name.
    if not re.fullmatch(r"//([^@/?]*@)?[^@]*", rest):
        raise StoreError(_MALFORMED)
    try:
        given = conninfo_to_dict(f"postgresql:{rest}")
    except (ProgrammingError, UnicodeError):
        raise StoreError(_MALFORMED) from None
    if not re.fullmatch(r"[0-9,]*", str(given.get("port", ""))):
        raise StoreError(_MALFORMED)
    return given
