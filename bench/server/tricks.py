"""What each of the server's speed tricks gains: `python -m bench.server.tricks`. Linux only.

The server runs as it is and with one trick off, in turn or at once, under the load of `bench.server`.
"""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import httpx

from bench.server import servers
from bench.server.__main__ import GAMES, RECORDINGS, WARM_UP, show
from bench.server.loads import Load, Phase
from bench.server.recordings import record
from bench.server.switched import SWITCHES

AT_START_UP = "lazy-routers"


def under_load(load: Load, folder: Path, seconds: int, trick: str) -> dict[str, float]:
    pauses = folder / f"{trick}.pauses"
    phases = [WARM_UP, Phase("paced", seconds, 50), Phase("saturated", seconds)]
    run = load.run("browser", phases, partial(servers.switched, trick, pauses))
    paced, saturated = run["paced"], run["saturated"]
    logged = [tuple(map(float, line.split())) for line in pauses.read_text().splitlines()]
    collections = [ms for at, ms in logged if paced["began"] <= at <= saturated["ended"]]
    return {
        "saturated: moves a CPU-second": 1000 / saturated["cpu_ms_a_move"],
        "saturated: p99 ms": saturated["p99"],
        "50 a second: CPU ms a move": paced["cpu_ms_a_move"],
        "50 a second: p99 ms": paced["p99"],
        "collector: CPU ms a move": sum(collections) / (paced["moves"] + saturated["moves"]),
        "collector: longest pause, CPU ms": max(collections, default=0),
    }


def start_up(folder: Path, trick: str) -> dict[str, float]:
    with servers.switched(trick, folder / f"{trick}.pauses", folder / f"{trick}.db") as server:
        httpx.get(
            f"http://127.0.0.1:{server.port}/api/v1/presets", timeout=60, trust_env=False
        ).raise_for_status()
        user, system = Path(f"/proc/{server.pid}/stat").read_text().rpartition(") ")[2].split()[11:13]
    return {"CPU seconds to the first answer": (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")}


def compare(
    measure: Callable[[str], dict[str, float]], tricks: Sequence[str], rounds: int, together: bool
) -> None:
    names = ["nothing", *tricks]
    with ThreadPoolExecutor(len(names) if together else 1) as threads:
        runs = [list(threads.map(measure, names)) for _ in range(rounds)]
    show({name: [run[column] for run in runs] for column, name in enumerate(names)})


@click.command(context_settings={"show_default": True})
@click.argument("tricks", nargs=-1, type=click.Choice(list(SWITCHES)[1:]))
@click.option("--rounds", default=3, type=click.IntRange(1, 9))
@click.option("--seconds", default=8, type=click.IntRange(1, 20), help="The length of a phase.")
@click.option("--games", default=GAMES, type=click.IntRange(64, 2500), help="In play at once.")
@click.option(
    "--together", is_flag=True, help="Run the servers at once, so that a busy machine slows all alike."
)
def main(tricks: Sequence[str], rounds: int, seconds: int, games: int, together: bool) -> None:
    """Measures these tricks, or all of them, on loopback. Each column is headed by what is off."""
    tricks = tricks or list(SWITCHES)[1:]
    with TemporaryDirectory(prefix="bench-") as scratch:
        folder = Path(scratch)
        if AT_START_UP in tricks:
            for name in ("nothing", AT_START_UP):
                start_up(folder, name)  # The first start makes the tables.
            compare(partial(start_up, folder), [AT_START_UP], rounds, together)
        if others := [trick for trick in tricks if trick != AT_START_UP]:
            servers.install_packages()
            load = Load(folder, [record(seed) for seed in range(RECORDINGS)], games)
            compare(partial(under_load, load, folder, seconds), others, rounds, together)


if __name__ == "__main__":
    main()
