"""Cutting off a client that has stopped reading. `transport.close()` would wait for it for ever."""

import asyncio
import socket
import struct
import sys
from contextlib import suppress

STALL_SECONDS = 60.0
CHECKS = 4
SEND_BUFFER_BYTES = 128 * 1024
"""The system's. Left to itself it grows to megabytes, and then hides a slow reader's progress for minutes."""

_RESET_ON_CLOSE = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)


class StallWatch:
    """Aborts a connection once bytes have waited for `STALL_SECONDS`, and none of them has gone out."""

    __slots__ = ("_stalled_checks", "_timer", "_transport", "_unsent")

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._unsent = self._stalled_checks = 0
        self._set_option(socket.SO_SNDBUF, SEND_BUFFER_BYTES)
        self._schedule()

    def drained(self) -> None:
        """The buffer may fill again before the next check, which would then see no progress."""
        self._unsent = 0

    def stop(self) -> None:
        self._timer.cancel()

    def _schedule(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(STALL_SECONDS / CHECKS, self._check)

    def _check(self) -> None:
        before, self._unsent = self._unsent, self._transport.get_write_buffer_size()
        self._stalled_checks = self._stalled_checks + 1 if 0 < before <= self._unsent else 0
        if self._stalled_checks < CHECKS:
            self._schedule()
        else:
            self._set_option(socket.SO_LINGER, _RESET_ON_CLOSE)  # Frees the system's buffer too.
            self._transport.abort()

    def _set_option(self, option: int, value: int | bytes) -> None:
        with suppress(OSError):  # The client has gone already.
            self._transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, option, value)
