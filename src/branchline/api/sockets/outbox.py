"""The frames waiting to go out on each socket."""

import asyncio
from collections import deque
from collections.abc import Callable

from fastapi import WebSocket

from branchline.api.server.socket_protocol import EXTENSION, MOST_UNSENT_BYTES, SocketProtocol

DEFERRED_AT_ONCE = 8


def _always() -> bool:
    return True


class Outbox:
    """One socket's queue of frames. No game waits for it: a socket that falls far behind is dropped."""

    __slots__ = ("_flusher", "_frames", "_open", "_protocol", "can_wait", "ended", "refusal")

    def __init__(self, socket: WebSocket) -> None:
        self._protocol: SocketProtocol = socket.scope["extensions"][EXTENSION]
        self._flusher: Flusher = socket.app.state.flusher
        self._frames: list[str] = []
        self._open = False
        self.can_wait: Callable[[], bool] = _always
        """Whether players' frames may go first."""
        self.ended = False
        self.refusal: Exception | None = None

    def open(self) -> None:
        """Starts sending. Frames are held until then, as the socket might yet be refused."""
        self._open = True
        self._flusher.schedule(self)

    def forget_reader(self) -> None:
        """Breaks the reference cycle between the outbox and its watcher."""
        self.can_wait = _always

    def put(self, frame: str) -> None:
        # Nothing is queued after a lost frame: a patch would not apply without the one before it.
        if not self.ended:
            if self._open and not self._frames:
                self._flusher.schedule(self)
            self._frames.append(frame)

    def end(self, refusal: Exception | None) -> None:
        """Drops the queue and ends the socket. With no refusal, the reason is that it was too slow."""
        if not self.ended:
            self.ended, self.refusal, self._frames = True, refusal, []
            self._protocol.interrupt()

    def flush(self) -> None:
        if self._protocol.unsent() > MOST_UNSENT_BYTES:
            self.end(None)
        elif self._frames:
            frames, self._frames = self._frames, []
            self._protocol.write(frames)


class Flusher:
    """Empties outboxes once the event loop comes round, so that all a move's frames share one write.

    Those that can wait go a few at a time, and so a crowd of spectators holds up no other table.
    """

    def __init__(self) -> None:
        self._urgent: deque[Outbox] = deque()
        self._deferred: deque[Outbox] = deque()

    def schedule(self, outbox: Outbox) -> None:
        if not (self._urgent or self._deferred):
            asyncio.get_running_loop().call_soon(self._flush_some)
        (self._deferred if outbox.can_wait() else self._urgent).append(outbox)

    def _flush_some(self) -> None:
        try:
            while self._urgent:
                self._urgent.popleft().flush()
            for _ in range(min(DEFERRED_AT_ONCE, len(self._deferred))):
                self._deferred.popleft().flush()
        finally:
            if self._urgent or self._deferred:
                asyncio.get_running_loop().call_soon(self._flush_some)
