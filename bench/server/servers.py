"""The two servers, each in a process of its own on loopback."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent


class Server(NamedTuple):
    pid: int
    port: int


def branchline(database: Path, *more: str) -> AbstractContextManager[Server]:
    return _running([sys.executable, "-m", "branchline.cli", *_serve(database), *more])


def switched(trick: str, pauses: Path, database: Path) -> AbstractContextManager[Server]:
    """Branchline with one speed trick off."""
    return _running([sys.executable, "-m", "bench.server.switched", trick, str(pauses), *_serve(database)])


def _serve(database: Path) -> list[str]:
    return [
        "serve",
        "--host",
        "127.0.0.1",
        "--port",
        "0",
        "--database",
        str(database),
        "--rate-limits",
        "off",
    ]


def peer() -> AbstractContextManager[Server]:
    return _running(["node", str(HERE / "peer.cjs")])


def install_packages() -> None:
    if not (HERE / "node_modules").is_dir():
        subprocess.run(["npm", "install", "--silent", "--no-package-lock"], cwd=HERE, check=True)


@contextmanager
def _running(command: Sequence[str]) -> Iterator[Server]:
    settings = {name: value for name, value in os.environ.items() if not name.startswith("BRANCHLINE_")}
    settings["NODE_ENV"] = "production"  # Else boardgame.io makes slow checks that are meant for developers.
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=settings) as process:
        try:
            assert process.stdout is not None
            found = re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())
            if found is None:
                raise RuntimeError(f"This did not start: {' '.join(command)}")
            yield Server(process.pid, int(found[1]))
        finally:
            process.terminate()
            try:
                process.wait(20)
            except subprocess.TimeoutExpired:
                process.kill()
