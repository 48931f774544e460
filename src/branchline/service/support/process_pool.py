"""The process pool: for work that would hold up the event loop, and for the simulator's games."""

import asyncio
import os
import pickle
import signal
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, TypeVarTuple

from branchline.rules.errors import Malformed
from branchline.service.support.process_main import LENGTH, framed

T = TypeVar("T")
ReportT = TypeVar("ReportT")
Arguments = TypeVarTuple("Arguments")

START_SECONDS = 60
MOST_BYTES = 512 * 1024**2


class WorkerFailed(Exception):
    """The job raised an error, or its process died."""


class Overrun(WorkerFailed):
    """The job passed its time limit, and its process was killed."""


def limit_memory() -> None:
    """Caps this process's memory. For a job that reads someone's file, as a small one can fill any."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The operator has set a lower limit.
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))


class ProcessPool:
    """Worker processes, started on demand. One that dies, overruns or has its job cancelled is replaced."""

    def __init__(self, count: int) -> None:
        # Last in, first out: a second process starts only when the first is busy.
        self._idle: asyncio.LifoQueue[Process | None] = asyncio.LifoQueue()
        for _ in range(count):
            self._idle.put_nowait(None)
        self.processes: set[Process] = set()

    async def run(self, seconds: float | None, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Runs a module's function in a worker, within `seconds` unless that is None.

        Waiting for a free worker, or starting it, is not counted.
        """
        result: T = await self._run(seconds, framed((job, arguments, False)), lambda _: None)
        return result

    async def run_reporting(
        self,
        seconds: float,
        hear: Callable[[ReportT], None],
        job: Callable[[Callable[[ReportT], None], *Arguments], T],
        *arguments: *Arguments,
    ) -> T:
        """As `run`. The job's first argument is a function, and what it is called with reaches `hear`.

        The `seconds` begin again at each such report.
        """
        result: T = await self._run(seconds, framed((job, arguments, True)), hear)
        return result

    async def _run(self, seconds: float | None, request: bytes, hear: Callable[[Any], None]) -> Any:
        process, ready = await self._idle.get(), False
        try:
            if process is None or process.returncode is not None:
                await self._end(process)
                process = await self._start()
                await asyncio.wait_for(_answer(process), None if seconds is None else START_SECONDS)
            ready = True
            assert process.stdin is not None
            process.stdin.write(request)
            while (answer := await asyncio.wait_for(_answer(process), seconds))[0] == "report":
                hear(answer[1])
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
        outcome, value = answer
        if outcome == "refused":
            raise Malformed(value["code"], value["detail"], **value["params"])
        if outcome == "failed":
            raise WorkerFailed(value)
        return value

    async def close(self) -> None:
        """Kills the workers. A job that is running fails."""
        for process in list(self.processes):
            self._kill(process)
            await process.wait()

    async def _start(self) -> Process:
        # In a session of its own, so that Ctrl+C reaches the parent alone.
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
            self._kill(process)
            await process.communicate()  # `wait` alone would hang on an answer that is half read.

    def _kill(self, process: Process) -> None:
        self.processes.discard(process)
        with suppress(ProcessLookupError, PermissionError):  # It has ended already.
            if sys.platform == "win32":
                process.kill()
            elif process.returncode is None:
                os.killpg(process.pid, signal.SIGKILL)  # With any processes that a user's bot has started.


async def _answer(process: Process) -> Any:
    assert process.stdout is not None
    (length,) = LENGTH.unpack(await process.stdout.readexactly(LENGTH.size))
    return pickle.loads(await process.stdout.readexactly(length))
