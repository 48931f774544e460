"""Processes for work that would hold up the event loop. One that dies or overruns is replaced."""

import asyncio
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, TypeVarTuple

from branchline.rules.errors import Malformed
from branchline.service.support.process_main import LENGTH, framed

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

START_SECONDS = 60
MOST_BYTES = 512 * 1024**2


class WorkerFailed(Exception):
    pass


class Overrun(WorkerFailed):
    pass


def limit_memory() -> None:
    """For a job that reads someone's file, as a small one can be made to fill any memory."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The operator has set a lower limit.
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))


class Workers:
    def __init__(self, count: int) -> None:
        # Last in, first out: a second process starts only when the first is busy.
        self._idle: asyncio.LifoQueue[Process | None] = asyncio.LifoQueue()
        for _ in range(count):
            self._idle.put_nowait(None)
        self.processes: set[Process] = set()

    async def run(self, seconds: float, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Runs a module's function in a worker. Waiting for a free one, or starting it, is not counted."""
        request = framed((job, arguments))
        process, ready = await self._idle.get(), False
        try:
            if process is None or process.returncode is not None:
                await self._end(process)
                process = await self._start()
                await asyncio.wait_for(_answer(process), START_SECONDS)
            ready = True
            assert process.stdin is not None
            process.stdin.write(request)
            outcome, value = await asyncio.wait_for(_answer(process), seconds)
        except BaseException as error:
            ended, process = process, None
            await self._end(ended)
            if isinstance(error, TimeoutError) and ready:
                raise Overrun(f"The worker took over {seconds} seconds.") from None
            if isinstance(error, EOFError | OSError | RuntimeError):
                raise WorkerFailed("The worker process died, or could not start.") from None
            raise
        finally:
            self._idle.put_nowait(process)
        if outcome == "refused":
            raise Malformed(value["code"], value["detail"], **value["params"])
        if outcome == "failed":
            raise WorkerFailed(value)
        result: T = value
        return result

    async def close(self) -> None:
        for process in list(self.processes):
            await self._end(process)

    async def _start(self) -> Process:
        # In a session of its own, so that Ctrl+C reaches the server alone.
        process = await asyncio.create_subprocess_exec(
            sys.executable,
            "-P",
            "-m",
            "branchline.service.support.process_main",
            stdin=PIPE,
            stdout=PIPE,
            start_new_session=True,
        )
        self.processes.add(process)
        return process

    async def _end(self, process: Process | None) -> None:
        if process:
            self.processes.discard(process)
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()


async def _answer(process: Process) -> Any:
    assert process.stdout is not None
    (length,) = LENGTH.unpack(await process.stdout.readexactly(LENGTH.size))
    return pickle.loads(await process.stdout.readexactly(length))
