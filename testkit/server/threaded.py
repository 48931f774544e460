"""The real server on a thread of the test's process, where a test can move its clock and reach its parts."""

import asyncio
import socket
from dataclasses import dataclass
from threading import Thread

from branchline.api.server.run import create_server
from branchline.service.app import Service
from branchline.service.support.clock import Clock
from branchline.service.support.public_url import PublicUrl
from branchline.store.database import Database
from testkit.server.client import PATIENCE

PUBLIC_URL = "https://trains.example"


@dataclass(eq=False)
class _Timer:
    when: float
    callback: object

    def cancel(self):
        self.callback = None


class ManualClock(Clock):
    """Stands still until it is moved."""

    def __init__(self):
        self.time = 1_800_000_000.25
        self.slept = 0
        self.timers = []

    def now(self):
        return self.time

    def awake(self):
        return self.time - self.slept

    def call_at(self, when, callback):
        self.timers.append(timer := _Timer(when, callback))
        asyncio.get_running_loop().call_soon(self.advance, 0)
        return timer

    def advance(self, seconds):
        self.time += seconds
        due = [timer for timer in self.timers if timer.when <= self.time]
        self.timers = [timer for timer in self.timers if timer.when > self.time and timer.callback]
        for timer in due:
            if timer.callback:
                timer.callback()


class ThreadedServer:
    def __init__(
        self, folder, bot_delay=0, *, proxies=(), rate_limits=False, server_options=None, **service_options
    ):
        self.database = folder / "games.db"
        self.clock = ManualClock()
        self._port = 0
        self._guards, self._server_options = (proxies, rate_limits), server_options or {}
        self._bot_delay, self._service_options = bot_delay, service_options

    def __enter__(self):
        self.store = Database(str(self.database))
        self.service = Service(
            self.store, PublicUrl(PUBLIC_URL, "public"), self._bot_delay, self.clock, **self._service_options
        )
        self._server = create_server(self.service, *self._guards, **self._server_options)
        listener = socket.create_server(("127.0.0.1", self._port))
        self._port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self._port}"
        self._loop = self._server.config.get_loop_factory()()
        serving = self._server.serve([listener])
        self._thread = Thread(target=self._loop.run_until_complete, args=[serving], daemon=True)
        self._thread.start()
        while not self._server.started:
            assert self._thread.is_alive()
            self._thread.join(0.005)
        return self

    def __exit__(self, *error):
        self._server.should_exit = True
        self._thread.join(PATIENCE)
        self._loop.close()
        self.store.close()

    def restart(self, down_for=0):
        """Comes back on the same port."""
        self.__exit__()
        self.clock.time += down_for
        self.clock.timers.clear()
        self.__enter__()

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def advance(self, seconds):
        """Moves the clock, and returns once the deadlines that fell due have been met."""

        async def advance():
            self.clock.advance(seconds)
            # Meeting one deadline may set the alarm for another that is due as well.
            while background := self.service.context.background:
                await background.finish()
                self.clock.advance(0)

        self.run(advance())

    def settle(self):
        self.advance(0)

    def games_in_memory(self):
        async def ids():
            return {table.game.id for table in self.service.tables}

        return self.run(ids())
