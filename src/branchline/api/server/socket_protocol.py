"""uvicorn's WebSocket protocol, with a way to write that needs no task and joins frames into one packet."""

import asyncio
import struct
from collections.abc import Iterable

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request
from websockets.protocol import State

from branchline.api.server.stalls import StallWatch

MOST_UNSENT_BYTES = 256 * 1024
EXTENSION = "branchline.wire"
"""Where a socket's ASGI scope holds its wire."""

_WHOLE_TEXT = 0x81
_SHORT, _MEDIUM, _LONG = (struct.Struct(layout).pack for layout in ("!BB", "!BBH", "!BBQ"))


def framed(text: str) -> bytes:
    """As RFC 6455, section 5.2, has it for a server with no extensions."""
    payload = text.encode()
    size = len(payload)
    if size < 126:
        return _SHORT(_WHOLE_TEXT, size) + payload
    return (_MEDIUM(_WHOLE_TEXT, 126, size) if size < 1 << 16 else _LONG(_WHOLE_TEXT, 127, size)) + payload


class Wire(WebSocketsSansIOProtocol):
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

    def send_receive_event_to_app(self) -> None:
        """uvicorn stops reading at every message, at two system calls each. Here a second must be waiting."""
        first = self.queue.empty() and not self.read_paused
        self.read_paused |= first
        super().send_receive_event_to_app()
        self.read_paused &= not first

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        self.scope.clear()  # type: ignore[attr-defined]  # It leads back here, which would take a sweep to free.

    def connection_lost(self, exc: Exception | None) -> None:
        self._watch.stop()
        super().connection_lost(exc)
        self.conn.parser.close()  # Likewise.

    def write(self, frames: Iterable[str]) -> None:
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            self.transport.write(b"".join(map(framed, frames)))

    def unsent(self) -> int:
        """Bytes for which the system's own buffer has had no room."""
        return 0 if self.transport.is_closing() else self.transport.get_write_buffer_size()

    def interrupt(self) -> None:
        """Wakes whoever waits to receive, as if the other side had gone."""
        self.queue.put_nowait({"type": "websocket.disconnect", "code": 1006})
