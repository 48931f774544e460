"""`branchline serve` with one speed trick switched off, for `bench.server.tricks`.

    python -m bench.server.switched TRICK PAUSES_FILE serve ...

TRICK may be `nothing`. The file gets a line for each garbage collection: when it ended, and its CPU ms.
"""

import asyncio
import gc
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any
from unittest.mock import patch

from fastapi import APIRouter, WebSocket

from branchline.api.lazy_router import LazyRouter
from branchline.api.sockets.outbox import Outbox
from branchline.cli import main
from branchline.rules.ticket_to_ride.advice.incremental import IncrementalAdviser


class AsgiOutbox(Outbox):
    """Sends as any ASGI application does: frame by frame, from a task for each socket."""

    def __init__(self, socket: WebSocket) -> None:
        super().__init__(socket)
        self._send_text = socket.send_text
        self._queue: asyncio.Queue[str] = asyncio.Queue()

    def open(self) -> None:
        self._sender = asyncio.create_task(self._send_all())

    def put(self, frame: str) -> None:
        self._queue.put_nowait(frame)

    def forget_reader(self) -> None:
        super().forget_reader()
        self._sender.cancel()

    async def _send_all(self) -> None:
        while True:
            await self._send_text(await self._queue.get())


def without_direct_writes() -> None:
    patch("branchline.api.sockets.game.Outbox", AsgiOutbox).start()


def without_gc_policy() -> None:
    patch.multiple(
        "branchline.api.server.process.GcPolicy", __init__=lambda _: None, tick=lambda *_: None
    ).start()


def without_incremental_advice() -> None:
    advice = IncrementalAdviser.advice

    def afresh(self: IncrementalAdviser, *question: Any) -> Any:
        return advice(IncrementalAdviser(self._board, self._options), *question)

    patch.object(IncrementalAdviser, "advice", afresh).start()


def without_lazy_routers() -> None:
    def serve(self: LazyRouter, router: APIRouter, prefix: str) -> None:
        router.include_router(self.described(), prefix=prefix)

    patch.object(LazyRouter, "serve", serve).start()


SWITCHES: Mapping[str, Callable[[], None]] = {
    "nothing": lambda: None,
    "direct-writes": without_direct_writes,
    "gc-policy": without_gc_policy,
    "incremental-advice": without_incremental_advice,
    "lazy-routers": without_lazy_routers,
}


def log_pauses(file: Path) -> None:
    log, began = file.open("w", buffering=1), 0.0

    def note(phase: str, _: object) -> None:
        nonlocal began
        if phase == "start":
            began = time.thread_time()
        else:
            print(time.time(), 1000 * (time.thread_time() - began), file=log)

    gc.callbacks.append(note)


if __name__ == "__main__":
    trick, pauses, *arguments = sys.argv[1:]
    SWITCHES[trick]()
    log_pauses(Path(pauses))
    main(arguments)
