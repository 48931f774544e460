"""uvicorn's WebSocket protocol, with limits on what a client can pile up, and with direct writes."""

import asyncio
import struct
from collections.abc import Iterable

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request
from websockets.protocol import State

from branchline.api.server.stalls import StallWatch

MOST_UNSENT_BYTES = 256 * 1024
EXTENSION = "branchline.socket_protocol"
"""The key under which a socket's ASGI scope holds its `SocketProtocol`."""

_WHOLE_TEXT = 0x81
_SHORT, _MEDIUM, _LONG = (struct.Struct(layout).pack for layout in ("!BB", "!BBH", "!BBQ"))


def framed(text: str) -> bytes:
    """A text frame's bytes, by RFC 6455, section 5.2, for a server with no extensions."""
    payload = text.encode()
    size = len(payload)
    if size < 126:
        return _SHORT(_WHOLE_TEXT, size) + payload
    return (_MEDIUM(_WHOLE_TEXT, 126, size) if size < 1 << 16 else _LONG(_WHOLE_TEXT, 127, size)) + payload


class SocketProtocol(WebSocketsSansIOProtocol):
    """One WebSocket connection. It cuts off a client that has stopped reading.

    `write` bypasses ASGI, which takes a task for each socket and a system call for each frame. The server
    then makes 11% more moves in a second of CPU time (`bench.server.tricks`).
    """

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._watch = StallWatch(self.transport)

    def resume_writing(self) -> None:
        self._watch.drained()
        super().resume_writing()

    def handle_ping(self) -> None:
        """Pongs would pile up without end for a client that pings and does not read."""
        if self.unsent() > MOST_UNSENT_BYTES:
            self.conn.data_to_send()
        else:
            super().handle_ping()

    def handle_cont(self, event: Frame) -> None:
        """Empty fragments would pile up too, as they never reach the limit on a message's size."""
        if event.data or event.fin:
            super().handle_cont(event)

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][EXTENSION] = self  # type: ignore[assignment]

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        # Break the reference cycle between scope and protocol.
        self.scope.clear()  # type: ignore[attr-defined]

    def connection_lost(self, exc: Exception | None) -> None:
        self._watch.stop()
        super().connection_lost(exc)
        self.conn.parser.close()  # Break the parser's reference cycle too.

    def write(self, frames: Iterable[str]) -> None:
        """Sends text frames in one system call, without waiting."""
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            self.transport.write(b"".join(map(framed, frames)))

    def unsent(self) -> int:
        """Bytes for which the system's own buffer has had no room."""
        return 0 if self.transport.is_closing() else self.transport.get_write_buffer_size()

    def interrupt(self) -> None:
        """Wakes whoever waits to receive, as if the other side had gone."""
        self.queue.put_nowait({"type": "websocket.disconnect", "code": 1006})
