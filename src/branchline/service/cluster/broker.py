"""One publish-and-subscribe channel on Redis or Valkey, kept open for as long as that can be done."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol
from urllib.parse import urlsplit

PATIENCE_SECONDS = 4
"""A server receives its own messages every second, so a longer silence means a lost connection."""
RETRY_SECONDS = 1

_MALFORMED = (
    "The broker's URL is malformed. Write it as redis://:PASSWORD@HOST:PORT, or rediss:// for TLS, "
    "with any @ / ? # or % in the password percent-encoded."
)

logger = logging.getLogger(__name__)


class BadBroker(Exception):
    """The message is one clear line, and quotes nothing of the URL."""


class BrokerListener(Protocol):
    def linked(self) -> None:
        """The link is up, and anything may have been missed before."""

    def hear(self, message: bytes) -> None: ...

    async def next_message(self) -> bytes:
        """Waits until there is something to send."""


class Broker:
    def __init__(self, url: str) -> None:
        self._client = _client_factory(url)
        self.connected = False
        self._complained = False
        self._keeper: asyncio.Task[None] | None = None

    def start(self, channel: str, listener: BrokerListener) -> None:
        self._keeper = asyncio.create_task(self._keep_linked(channel, listener))

    async def stop(self) -> None:
        if self._keeper:
            await _end([self._keeper], every=1)  # Long enough for it to end its own tasks.

    async def _keep_linked(self, channel: str, listener: BrokerListener) -> None:
        while True:
            try:
                await self._link(channel, listener)
            except Exception as fault:
                if not self._complained:
                    logger.warning(
                        "The broker cannot be used (%s). Until it can, other servers' moves arrive "
                        "up to a second late, and their sockets are not counted as present.",
                        str(fault).rstrip(".") or "it does not answer",
                    )
                self._complained = True
            await asyncio.sleep(RETRY_SECONDS)

    async def _link(self, channel: str, listener: BrokerListener) -> None:
        client = self._client()
        subscription = client.pubsub()

        async def receive() -> Any:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not (received := await subscription.get_message(timeout=None)):
                    pass
            return received["data"]

        async def listen() -> None:
            while True:
                listener.hear(await receive())

        async def speak() -> None:
            while True:
                await client.publish(channel, await listener.next_message())
                if self._complained:
                    self._complained = False
                    logger.warning("The broker is back.")

        both: list[asyncio.Task[None]] = []
        try:
            await subscription.subscribe(channel)
            await receive()  # The confirmation.
            self.connected = True
            listener.linked()
            # Either failing ends both, so that nothing is lost without `linked` being called after it.
            both += asyncio.create_task(listen()), asyncio.create_task(speak())
            failed, _ = await asyncio.wait(both, return_when=asyncio.FIRST_COMPLETED)
            failed.pop().result()
        finally:
            self.connected = False
            await _end(both)
            with suppress(Exception):
                await subscription.aclose()
                await client.aclose()


async def _end(tasks: list[asyncio.Task[None]], every: float = 0.05) -> None:
    """The driver can swallow a cancellation that comes just as a write ends, so one may not be enough."""
    while running := [task for task in tasks if task.cancel()]:
        await asyncio.wait(running, timeout=every)
    for task in tasks:
        if not task.cancelled():
            task.exception()  # The first fault has been reported.


def _client_factory(url: str) -> Callable[[], Any]:
    try:
        from redis.asyncio import Redis
        from redis.asyncio.retry import Retry
        from redis.backoff import NoBackoff
    except ImportError:
        raise BadBroker(
            "A broker needs its driver. Install Branchline with its extra: pip install '.[cluster]'"
        ) from None
    url = f"redis{url.removeprefix('valkey')}" if url.startswith("valkey") else url

    def client() -> Any:
        return Redis.from_url(
            url,
            socket_connect_timeout=PATIENCE_SECONDS,
            socket_timeout=PATIENCE_SECONDS,
            retry=Retry(NoBackoff(), 0),  # It would connect again in silence, and hide the gap.
        )

    try:
        # A bare / ? or # in the password would pass its start off as the host, which errors name.
        if url.count("@") != urlsplit(url).netloc.count("@"):
            raise ValueError
        client().connection_pool.make_connection()  # Checks the URL's options, and connects to nothing.
    except (ValueError, TypeError):
        raise BadBroker(_MALFORMED) from None
    return client
