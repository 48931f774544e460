"""A game's socket, kept open, and the copy of the game that it keeps up to date."""

import asyncio
import json
from collections.abc import Callable

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from branchline.client.backoff import Backoff
from branchline.client.errors import ClientError, Unreachable
from branchline.client.logs import logger, socket_logger
from branchline.client.mirror import Mirror, OutOfStep
from branchline.client.shapes import Document, Summary
from branchline.client.transport import NOT_NOW, Transport, describe, tls_context
from branchline.retry_after import retry_after

SILENCE_SECONDS = 35
"""Three heartbeats missed: the connection is dead, whatever it says."""
LARGEST_FRAME = 2**24
POLICY_VIOLATION = 1008
ENDINGS = ("finished", "abandoned")


class Feed:
    def __init__(self, transport: Transport, summary: Summary, seat: int | None) -> None:
        self.summary = summary
        self.mirror = Mirror()
        self.connected = False
        self.frames = 0
        self.summaries = 0
        """How many of the frames were summaries."""
        self.path = f"/games/{summary['id']}"
        self._transport = transport
        self._wanted_seat = seat
        self._in_step = False
        self._backoff = Backoff(transport.patience)
        self._failure: Exception | None = None
        self._news = asyncio.Event()
        self.task = asyncio.create_task(self._run())

    @property
    def over(self) -> bool:
        # The summary that came by HTTP may tell of an end whose view has yet to arrive.
        return self.summaries > 0 and self.summary["status"] in ENDINGS

    @property
    def seat(self) -> int | None:
        seats = self.summary["your_seats"]
        return self._wanted_seat if self._wanted_seat in seats else next(iter(seats), None)

    async def until(self, reached: Callable[[], object]) -> None:
        """Waits for something to be true, or for the end of the game."""
        while not self.over:
            if self._failure:
                raise self._failure
            if reached():
                return
            await self._news.wait()

    async def past(self, frames: int) -> None:
        await self.until(lambda: self.frames > frames)

    async def close(self) -> None:
        self._failure = self._failure or ClientError("The game is closed here. Open it again to go on.")
        self._tell()
        self.task.cancel()
        await asyncio.wait([self.task])

    def _tell(self) -> None:
        self._news.set()
        self._news = asyncio.Event()

    async def _run(self) -> None:
        try:
            while not self.over:
                await self._connect_once()
        except Exception as error:
            self._failure = error
            self._tell()

    async def _connect_once(self) -> None:
        """Returns at the end of the game, or when it is time to connect again."""
        url, asked = f"ws{self._transport.url.removeprefix('http')}/api/v1{self.path}/socket", None
        tls = tls_context() if url.startswith("wss:") else None
        try:
            async with connect(
                url, ssl=tls, logger=socket_logger, max_size=LARGEST_FRAME, close_timeout=1
            ) as socket:
                await self._listen(socket)
                return
        except OutOfStep as error:
            self._in_step, cause = False, describe(error)
        except InvalidStatus as error:
            status = error.response.status_code
            cause = f"status {status}"
            if status < 500 and status not in NOT_NOW:
                raise Unreachable(f"The socket was refused with {cause}. Is a proxy in the way?") from None
            asked = retry_after(next(iter(error.response.headers.get_all("retry-after")), None))
        except ConnectionClosed as error:
            cause = describe(error)
            if error.rcvd and error.rcvd.code == POLICY_VIOLATION:
                # The same question by HTTP raises a lasting refusal with its status, and waits out a 429.
                await self._transport.call("GET", f"{self.path}/legal", query={"seat": self._hello_seat()})
        except (OSError, EOFError, WebSocketException) as error:
            cause = describe(error)
        finally:
            was_connected, self.connected = self.connected, False
        if was_connected:
            logger.info("Lost the connection (%s). Connecting again.", cause)
        if not await self._backoff.pause(asked):
            raise Unreachable(f"No socket to {self._transport.url}: {cause}")

    def _hello_seat(self) -> int | None:
        # Seats close up in the lobby, so the number that was asked for may since have changed.
        return self.seat if self.summaries else self._wanted_seat

    async def _listen(self, socket: ClientConnection) -> None:
        hello = {
            "type": "hello",
            "token": self._transport.token,
            "seat": None if self._wanted_seat is None else self._hello_seat(),
            "since": self.mirror.version if self._in_step else None,
        }
        await socket.send(json.dumps(hello))
        while not self.over:
            async with asyncio.timeout(SILENCE_SECONDS):
                text = await socket.recv()
            await self._take(json.loads(text))
            self.frames += 1
            self._tell()

    async def _take(self, frame: Document) -> None:
        match frame.get("type"):
            case "snapshot":
                self.mirror, self._in_step = await self._from_snapshot(frame), True
            case "patch":
                self.mirror = self.mirror.patched(frame)
            case "heartbeat" if self.mirror.view and frame["version"] != self.mirror.version:
                raise OutOfStep(f"the server is at version {frame['version']}")
            case "game":
                # A summary follows the snapshot or the missed patches, so the copy is now whole.
                if self.summaries and not self.connected:
                    logger.info("Connected again.")
                self.summary, self.connected = frame["game"], True
                self.summaries += 1
                self._backoff = Backoff(self._transport.patience)

    async def _from_snapshot(self, snapshot: Document) -> Mirror:
        """A snapshot has no events, so those that it skips are fetched."""
        known = self.mirror if self.mirror.leads_to(snapshot) else Mirror()
        log, since, version = list(known.log), known.version, snapshot["version"]
        while since is not None and since < version:
            query = {"since": since, "seat": snapshot["view"]["you"]}
            page = await self._transport.call("GET", f"{self.path}/events", query=query)
            # Later ones are already on their way in patches.
            log += [event for event in page["events"] if event["version"] <= version]
            since = page["next"]
        return Mirror(version, snapshot["view"], tuple(log))
