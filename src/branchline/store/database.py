"""Runs queries off the event loop: reads on a pool of threads, and writes grouped on one."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from copy import copy
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError, IntegrityError, OperationalError

from branchline.store import doubt
from branchline.store.backends.backend import backend_of, refusal
from branchline.store.errors import AlreadyStored, InDoubt, StoreError, Unreachable
from branchline.store.migrations import check_current, head, migrate
from branchline.store.queries import boards

P = ParamSpec("P")
T = TypeVar("T")

MOST_TRIES = 4
"""For a transaction that lost a deadlock, or was given a connection that had died."""


class _Write(NamedTuple):
    query: Callable[..., Any]
    item: Any
    """For a query that takes a list: this write's part of it."""
    outcome: asyncio.Future[Any]


_ALONE = object()
_Settled = tuple[asyncio.Future[Any], Any, Exception | None]


class _Unconfirmed(NamedTuple):
    """The result of a write whose COMMIT got no answer."""

    result: Any
    commit: doubt.Doubt


class _Upgraded(StoreError):
    pass


class Database:
    def __init__(self, url: str, *, beside_server: bool = False) -> None:
        """Takes the database for this server and migrates it, or raises `StoreError`.

        Beside a server it does neither, and the database must be up to date.
        """
        self._backend = backend = backend_of(url)
        self.name = backend.name
        self.shared = backend.shared or beside_server
        """Whether other servers may write to it at the same time."""
        self.failures = 0
        """Reads and writes that failed, other than by meeting a key that was taken."""
        self._beside_server = beside_server
        self._engine = backend.connect()
        try:
            if beside_server:
                backend.check_exists()
                check_current(backend)
                self.is_new = False
            else:
                backend.claim()
                self.is_new = migrate(backend)
                backend.take_over(self._engine)
        except (DBAPIError, StoreError) as error:
            self._release()
            raise (error if isinstance(error, StoreError) else refusal(backend, error)) from None
        self._revision = head()
        self._waits = True
        self._writing: Connection | None = None
        self._writes: SimpleQueue[_Write | None] = SimpleQueue()
        self._writer = Thread(target=self._write_until_closed, name="database-writer", daemon=True)
        self._writer.start()

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """All that the query reads is from one moment."""
        return await self._to_the_end(
            partial(asyncio.to_thread, self._read, lambda connection: query(connection, *args, **kwargs))
        )

    def _read(self, query: Callable[[Connection], T], tries: int = MOST_TRIES) -> T:
        try:
            with self._engine.connect().execution_options(**self._backend.reading) as connection:
                return query(connection)
        except DBAPIError as error:
            if tries > 1 and self._backend.worth_retrying(error):
                return self._read(query, tries - 1)
            # Not chained: the driver's own message may quote a row.
            raise self._translated(error) from None

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Returns once the change is on disk. A query is all or nothing, and may be run twice.

        No other server's `write` runs meanwhile, so a query may check and then insert.
        If the COMMIT gets no answer, it finds out what happened, or raises `InDoubt`.
        """
        result: T = await self._write(lambda connection: query(connection, *args, **kwargs), _ALONE)
        if query is not boards.keep:  # A board's copy changes nothing until a game uses it.
            doubt.note_stored()
        return result

    async def write_with_others(self, query: Callable[[Connection, Sequence[T]], None], item: T) -> None:
        """Like `write`, but the query runs once for all the items that are waiting for it.

        It waits for no other server, so it must guard its own rows, as `progress.advance` does.
        """
        await self._write(query, item)
        doubt.note_stored()

    async def _write(self, query: Callable[..., Any], item: Any) -> Any:
        return await self._to_the_end(partial(self._write_once, query, item))

    async def _write_once(self, query: Callable[..., Any], item: Any) -> Any:
        outcome = await self._queue(query, item)
        if not isinstance(outcome, _Unconfirmed):
            return outcome
        give_up = time.monotonic() + doubt.FIND_OUT_SECONDS
        # On SQLite a request need not wait: this server never sees the commit, and its next one undoes it.
        shared = self._backend.shared
        while True:
            waits = shared and self._errand_waits()
            landed = await outcome.commit.landed()
            if landed:
                return outcome.result
            if landed is not None:
                raise copy(outcome.commit.failure)
            if not waits and time.monotonic() > give_up:
                raise InDoubt(f"{outcome.commit.failure} The change may have been stored.")
            await asyncio.sleep(doubt.ASK_EVERY_SECONDS)

    async def _to_the_end(self, attempt: Callable[[], Awaitable[T]]) -> T:
        """A request that has stored something outwaits an outage, so that it is not left half done."""
        while True:
            try:
                return await attempt()
            except Unreachable:
                errand = doubt.ERRAND.get()
                if not (errand and errand.stored and self._errand_waits()):
                    raise
            await asyncio.sleep(doubt.ASK_EVERY_SECONDS)

    def _errand_waits(self) -> bool:
        """Tells the request under way that it is delayed. False if there is none, or it cannot wait."""
        errand = doubt.ERRAND.get()
        if not (errand and errand.on_delay and self._waits):
            return False
        errand.on_delay()
        return True

    def stop_waiting(self) -> None:
        """For a server that is stopping: requests give up on a database that is away."""
        self._waits = False

    def _queue(self, query: Callable[..., Any], item: Any) -> asyncio.Future[Any]:
        """Once queued, a write cannot be called back."""
        outcome = asyncio.get_running_loop().create_future()
        self._writes.put(_Write(query, item, outcome))
        return outcome

    def close(self) -> None:
        self._writes.put(None)
        self._writer.join()
        self._release()

    def _release(self) -> None:
        self._engine.dispose()
        self._backend.release()

    def _write_until_closed(self) -> None:
        while True:
            waiting = [self._writes.get()]
            while not self._writes.empty():
                waiting.append(self._writes.get())
            if group := [write for write in waiting if write]:
                _report(self._commit(group))
            if None in waiting:
                self._hang_up()
                return

    def _connect_writer(self) -> Connection:
        connection = self._engine.connect()
        if not self._beside_server:
            self._backend.make_checkpoints(connection)
        return connection

    def _hang_up(self) -> None:
        connection, self._writing = self._writing, None
        if connection:
            connection.close()

    def _commit(self, group: list[_Write], tries: int = MOST_TRIES) -> list[_Settled]:
        """All that queued up during the last sync shares the next one."""
        settled = receipt = None
        try:
            # Borrowing a connection for each commit would cost more than the commit.
            connection = self._writing = self._writing or self._connect_writer()
            with connection.begin():
                if any(write.item is _ALONE for write in group):
                    self._backend.lock_for_writing(connection)
                revision, receipt = self._backend.begin_write(connection)
                if revision != self._revision:
                    raise _Upgraded("The database has been upgraded by a newer Branchline. Upgrade this one.")
                settled = _run(connection, group)
        except Exception as error:
            self._hang_up()
            # A COMMIT whose answer was lost may have landed, so it is never repeated.
            if settled is None:
                if isinstance(error, DBAPIError) and tries > 1 and self._backend.worth_retrying(error):
                    return self._commit(group, tries - 1)
                if len(group) > 1 and not isinstance(error, OperationalError | _Upgraded):
                    # One write is at fault, and must not take the others with it.
                    return [alone for write in group for alone in self._commit([write])]
            elif isinstance(error, DBAPIError) and self._backend.may_have_landed(error):
                commit = doubt.Doubt(partial(self._find_out, receipt), self._translated(error))
                return [(outcome, _Unconfirmed(result, commit), None) for outcome, result, _ in settled]
            return [
                (write.outcome, None, self._translated(error) if isinstance(error, DBAPIError) else error)
                for write in group
            ]
        return settled

    def _find_out(self, receipt: Any) -> bool | None:
        try:
            return self._backend.find_out(self._engine, receipt)
        except DBAPIError:
            return None

    def _translated(self, error: DBAPIError) -> StoreError:
        taken = isinstance(error, IntegrityError)
        self.failures += not taken
        kind = AlreadyStored if taken else Unreachable if self._backend.is_away(error) else StoreError
        return kind(f"The database {self._backend.explain(error)}.")


def _run(connection: Connection, group: list[_Write]) -> list[_Settled]:
    settled: list[_Settled] = []
    items: dict[Callable[..., Any], list[Any]] = {}
    for write in group:
        if write.item is _ALONE:
            settled.append((write.outcome, write.query(connection), None))
        else:
            items.setdefault(write.query, []).append(write.item)
            settled.append((write.outcome, None, None))
    for query, together in items.items():
        query(connection, together)
    return settled


def _report(settled: list[_Settled]) -> None:
    """Wakes the event loop once for the whole group."""

    def settle(loop: asyncio.AbstractEventLoop) -> None:
        for outcome, result, error in settled:
            if outcome.get_loop() is not loop or outcome.cancelled():
                continue
            if error:
                outcome.set_exception(error)
            else:
                outcome.set_result(result)

    for loop in {outcome.get_loop() for outcome, _, _ in settled}:
        with suppress(RuntimeError):  # The loop has closed, so nobody waits.
            loop.call_soon_threadsafe(settle, loop)
