"""The link to the broker when the broker hangs rather than dies."""

import asyncio
import signal

from branchline.service.cluster import broker as link
from testkit.server.client import PATIENCE


class Stubborn:
    """Like the driver at an unlucky moment, it swallows a cancellation."""

    def __init__(self):
        self.links, self.swallowed = asyncio.Queue(), False

    def linked(self):
        self.links.put_nowait(None)
        self.swallowed = False

    def hear(self, message):
        pass

    async def next_message(self):
        try:
            await asyncio.sleep(PATIENCE * 2)
        except asyncio.CancelledError:
            if self.swallowed:
                raise
            self.swallowed = True
        return await self.next_message()


def test_a_silent_broker_is_given_up_and_found_again_and_stopping_never_hangs(broker, monkeypatch):
    monkeypatch.setattr(link, "PATIENCE_SECONDS", 0.5)
    monkeypatch.setattr(link, "RETRY_SECONDS", 0.05)

    async def run():
        ours, listener = link.Broker(broker.url), Stubborn()
        ours.start("news", listener)
        await listener.links.get()
        broker.process.send_signal(signal.SIGSTOP)
        while ours.connected:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        broker.process.send_signal(signal.SIGCONT)
        await listener.links.get()
        await ours.stop()
        assert not ours.connected

    asyncio.run(asyncio.wait_for(run(), PATIENCE))
