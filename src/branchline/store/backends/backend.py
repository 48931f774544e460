"""The interface that SQLite and PostgreSQL each implement."""

from collections.abc import Mapping
from typing import Any, Protocol

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from branchline.store.backends import postgresql, sqlite
from branchline.store.errors import StoreError


class Backend(Protocol):
    name: str
    """Fit for any message: it holds no password."""
    shared: bool
    """Whether several servers may use it at once."""
    reading: Mapping[str, Any]
    """The execution options that give a connection one unchanging view."""

    def claim(self) -> None:
        """Keeps other servers off it, if they must be kept off."""

    def take_over(self, engine: Engine) -> None:
        """A server's last step in opening it, once it is known to be ours."""

    def release(self) -> None: ...

    def check_exists(self) -> None:
        """In place of `claim`, for a command that runs beside servers."""

    def connect(self, *, migrating: bool = False) -> Engine: ...

    def lock_for_writing(self, connection: Connection) -> None:
        """Takes a lock that serialises the transactions which call this."""

    def make_checkpoints(self, connection: Connection) -> None:
        """Has this connection keep the write-ahead log short. For a server's writer, and no other."""

    def begin_write(self, connection: Connection) -> tuple[str | None, Any]:
        """Returns the schema's revision, which holds until the commit, and a receipt for `find_out`."""

    def may_have_landed(self, error: DBAPIError) -> bool:
        """Whether a COMMIT that failed like this may be stored all the same."""

    def find_out(self, engine: Engine, receipt: Any) -> bool | None:
        """Whether such a COMMIT is stored. None, or a `DBAPIError`, if that cannot be known yet."""

    def is_away(self, error: DBAPIError) -> bool:
        """Whether the connection is lost, or none can be made."""

    def worth_retrying(self, error: DBAPIError) -> bool:
        """Whether the same transaction, begun again at once, may well succeed."""

    def explain(self, error: DBAPIError, *, to_host: bool = False) -> str:
        """Finishes the sentence "The database …". Unless it is for the host, players may read it."""


def backend_of(database: str) -> Backend:
    if postgresql.is_meant(database):
        return postgresql.PostgreSQL(database)
    return sqlite.SQLite(database)


def refusal(backend: Backend, error: DBAPIError) -> StoreError:
    """For whoever started the command."""
    return StoreError(f"The database {backend.name} {backend.explain(error, to_host=True)}.")
