"""Makes it safe to send a request again after the database was lost in the middle of it.

The request is put off with a 503, while its handler waits for the database and then runs to its end.
The same request from the same sender is not run again: it gets that handler's answer, once.
"""

import asyncio
import hashlib
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context

from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from branchline.store import doubt

KEPT_SECONDS = 600
"""How long an answer waits to be fetched, from when it is ready."""

_Sender = tuple[object, ...]


def _sender(scope: Scope) -> _Sender:
    """All but the body that makes two requests the same."""
    request = HTTPConnection(scope)
    names = ("authorization", "idempotency-key", "host", "origin", "accept-encoding")
    headers = [request.headers.get(name) for name in names]
    # Not a proxy's cookies, which may change between two tries. So may a phone's address.
    cookies = {name: value for name, value in request.cookies.items() if "branchline" in name}
    # Two strangers may give one name, and have nothing else to be told apart by.
    stranger = scope["path"].endswith("/players") and (
        request.client and request.client.host,
        request.headers.get("user-agent"),
    )
    return scope["method"], scope["path"], scope["query_string"], headers, cookies, stranger


class _Call:
    """One request on its way through."""

    def __init__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self.scope, self.to_sender = scope, send
        self._receive = receive
        self._read_ahead: list[Message] = []
        self.body, self.size = hashlib.blake2b(), 0
        self.begun = False
        self.answer: list[Message] | None = None
        """Once the request has been put off, its answer collects here."""
        self.finished = asyncio.Event()

    async def read_ahead(self, most: int) -> None:
        """Reads the body, but no more of it than an accepted request has had."""
        while self.size <= most and (not self._read_ahead or self._read_ahead[-1].get("more_body")):
            self._read_ahead.append(await self._read())

    async def receive(self) -> Message:
        return self._read_ahead.pop(0) if self._read_ahead else await self._read()

    async def _read(self) -> Message:
        message = await self._receive()
        self.body.update(chunk := message.get("body", b""))
        self.size += len(chunk)
        return message

    async def send(self, message: Message) -> None:
        if self.answer is None:
            self.begun = True
            await self.to_sender(message)
        else:
            self.answer.append(message)


class Retries:
    def __init__(self, app: ASGIApp, put_off: Callable[[], Response]) -> None:
        self._app = app
        self._put_off = put_off
        self._held: dict[_Call, _Sender] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] in ("GET", "HEAD"):
            await self._app(scope, receive, send)
            return
        call = _Call(scope, receive, send)
        if not (self._held and await self._answer_as_before(call)):
            await self._run(call)

    async def _run(self, call: _Call) -> None:
        timers: list[asyncio.Task[None]] = []

        def on_delay() -> None:
            if not timers:
                # Not in the errand's context, which the connection's next request could inherit.
                timers.append(asyncio.create_task(self._put_off_soon(call), context=Context()))

        errand = doubt.Errand(on_delay)
        token = doubt.ERRAND.set(errand)
        try:
            await self._app(call.scope, call.receive, call.send)
        finally:
            doubt.ERRAND.reset(token)
            errand.on_delay = None
            call.finished.set()
            for timer in timers:
                await timer

    async def _put_off_soon(self, call: _Call) -> None:
        if await _finishes_soon(call) or call.begun:
            return
        call.answer, self._held[call] = [], _sender(call.scope)
        await self._put_off()(call.scope, call.receive, call.to_sender)
        await call.finished.wait()
        asyncio.get_running_loop().call_later(KEPT_SECONDS, self._held.pop, call, None)

    async def _answer_as_before(self, call: _Call) -> bool:
        """False if it is a new request, or the first one came to nothing."""
        sender = _sender(call.scope)
        alike = [held for held, its_sender in self._held.items() if its_sender == sender]
        if not alike:
            return False
        await call.read_ahead(max(held.size for held in alike))
        first = next((held for held in alike if held.body.digest() == call.body.digest()), None)
        if first is None:
            return False
        if not await _finishes_soon(first):
            await self._put_off()(call.scope, call.receive, call.to_sender)
            return True
        if self._held.pop(first, None) is None:
            return False  # Another repeat that was waiting has taken the answer.
        if not first.answer or first.answer[0]["status"] >= 500:
            return False
        for message in first.answer:
            await call.to_sender(message)
        return True


async def _finishes_soon(call: _Call) -> bool:
    with suppress(TimeoutError):
        await asyncio.wait_for(call.finished.wait(), doubt.FIND_OUT_SECONDS)
    return call.finished.is_set()
