"""uvicorn's HTTP protocol, with limits.

By itself it waits for ever for a request or a reader, and keeps headers and pipelined requests without end.
"""

import asyncio
from collections.abc import Sized
from typing import Any

from uvicorn.protocols.http.flow_control import FlowControl
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from branchline.api.limits.sizes import MAX_BYTES, head_too_large
from branchline.api.problems import problem_for, respond
from branchline.api.server.stalls import StallWatch

REQUEST_SECONDS = 60
PARSED_AT_ONCE = 4096
"""Bytes. A parsed request takes a hundred times their room, so pipelined ones wait their turn unparsed."""


class _Flow(FlowControl):
    """Reads no more while pipelined requests wait."""

    def __init__(self, transport: asyncio.Transport, pipeline: Sized) -> None:
        super().__init__(transport)
        self._pipeline = pipeline

    def resume_reading(self) -> None:
        if not self._pipeline:
            super().resume_reading()


class BoundedHttp(HttpToolsProtocol):
    _patience: asyncio.TimerHandle | None = None
    _head_bytes = 0
    """Received since the last piece of a body, or the end of a request."""
    _unparsed = b""
    _answering: RequestResponseCycle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.flow, self._watch = _Flow(transport, self.pipeline), StallWatch(transport)
        self._expect_request()

    def connection_lost(self, exc: Exception | None) -> None:
        self._let_go()
        super().connection_lost(exc)

    def resume_writing(self) -> None:
        self._watch.drained()
        super().resume_writing()

    def data_received(self, data: bytes) -> None:
        data, parsed = self._unparsed + data, 0
        while parsed < len(data) and self.parser and not (self.pipeline or self.transport.is_closing()):
            self._parse(data[parsed : parsed + PARSED_AT_ONCE])
            parsed += PARSED_AT_ONCE
        self._unparsed = data[parsed:] if self.parser else b""

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if self._unparsed and not self.pipeline:
            self.data_received(b"")

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._answering = cycle
        super()._start_asgi_task(cycle, app)

    def _parse(self, data: bytes) -> None:
        self._expect_request()
        self._head_bytes += len(data)
        super().data_received(data)
        # The exact limit is checked once a head is whole. This is for one that never ends.
        if self._head_bytes > 2 * MAX_BYTES and not self.transport.is_closing():
            refusal = respond(problem_for(head_too_large()))
            lines = [b"HTTP/1.1 413 Content Too Large", *map(b": ".join, refusal.raw_headers)]
            self.transport.write(b"\r\n".join([*lines, b"connection: close", b"", refusal.body]))
            self.transport.close()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._expect_nothing()
        super().on_message_complete()

    def handle_websocket_upgrade(self) -> None:
        self._let_go()
        super().handle_websocket_upgrade()
        self.parser = None  # type: ignore[assignment]  # Each holds the other, and neither is needed now.

    def _let_go(self) -> None:
        """uvicorn tells only the last request that its client has gone, which in a pipeline has not begun."""
        self._expect_nothing()
        self._watch.stop()
        if self.pipeline:
            self.pipeline.clear()
            self.cycle = self._answering  # type: ignore[assignment]
        if self.cycle and not self.cycle.response_complete:
            self.cycle.disconnected = True
            self.cycle.message_event.set()
            self.flow.resume_writing()

    def _expect_request(self) -> None:
        self._patience = self._patience or self.loop.call_later(REQUEST_SECONDS, self.transport.close)

    def _expect_nothing(self) -> None:
        if self._patience:
            self._patience.cancel()
        self._patience, self._head_bytes = None, 0
