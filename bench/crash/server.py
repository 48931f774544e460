"""`branchline serve` on loopback, to be killed again and again."""

import asyncio
import multiprocessing
import os
import re
from multiprocessing.process import BaseProcess
from pathlib import Path

from branchline.cli import main

START_SECONDS = STOP_SECONDS = 120

# Each server is forked from a process that has done the imports, which are most of a start's time.
_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload([__name__, "branchline.api.server.run", "branchline.store.database"])


def _serve(database: Path, log: Path) -> None:
    with log.open("a") as output:
        os.dup2(output.fileno(), 1)
        os.dup2(output.fileno(), 2)
    for name in [name for name in os.environ if name.startswith("BRANCHLINE_")]:
        del os.environ[name]
    os.environ.update(BRANCHLINE_RATE_LIMITS="off", BRANCHLINE_BOT_DELAY="0")
    main(["serve", "--host", "127.0.0.1", "--port", "0", "--database", str(database)])


class Server:
    def __init__(self, folder: Path) -> None:
        self.database, self.log = folder / "games.db", folder / "server.log"
        self.log.touch()
        self._process: BaseProcess | None = None
        self._up = asyncio.Event()
        self._address, self._logged = "", 0

    async def address(self) -> str:
        """Waits until it runs. Each start takes a new port, as another program might take the old one."""
        while not self._up.is_set():
            await self._up.wait()
        return self._address

    def launch(self) -> None:
        self._logged = self.log.stat().st_size
        self._process = _PROCESSES.Process(target=_serve, args=(self.database, self.log))
        self._process.start()

    async def listening(self) -> None:
        assert self._process is not None
        async with asyncio.timeout(START_SECONDS):
            while not (found := re.search(rb"(127\.0\.0\.1:\d+)\s", self.log.read_bytes()[self._logged :])):
                if not self._process.is_alive():
                    raise RuntimeError(f"The server did not start: {self.log.read_text()[-2000:]}")
                await asyncio.sleep(0.02)
        self._address = found[1].decode()
        self._up.set()

    async def end(self, *, gently: bool = False) -> int | None:
        """SIGKILL, or SIGTERM. Returns the exit status, or None if it would not stop."""
        process, self._process = self._process, None
        self._up.clear()
        if process is None:
            return 0
        process.terminate() if gently else process.kill()
        await asyncio.to_thread(process.join, STOP_SECONDS)
        status = process.exitcode
        process.kill()
        return status
