"""What each of the server's speed tricks gains: `python -m bench.server.tricks`. Linux only.

The server runs as it is and with one trick off, in turn, under the load of `bench.server`.
"""

import os
from collections.abc import Sequence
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


def under_load(load: Load, trick: str, pauses: Path, seconds: int) -> dict[str, float]:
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


def start_up(database: Path, trick: str, pauses: Path) -> dict[str, float]:
    with servers.switched(trick, pauses, database) as server:
        httpx.get(
            f"http://127.0.0.1:{server.port}/api/v1/presets", timeout=60, trust_env=False
        ).raise_for_status()
        user, system = Path(f"/proc/{server.pid}/stat").read_text().rpartition(") ")[2].split()[11:13]
    return {"CPU seconds to the first answer": (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")}


@click.command(context_settings={"show_default": True})
@click.argument("tricks", nargs=-1, type=click.Choice(list(SWITCHES)[1:]))
@click.option("--rounds", default=3, type=click.IntRange(1, 9))
@click.option("--seconds", default=8, type=click.IntRange(1, 20), help="The length of a phase.")
@click.option("--games", default=GAMES, type=click.IntRange(64, 2500), help="In play at once.")
def main(tricks: Sequence[str], rounds: int, seconds: int, games: int) -> None:
    """Measures these tricks, or all of them, on loopback. Each column is headed by what is off."""
    tricks = tricks or list(SWITCHES)[1:]
    with TemporaryDirectory(prefix="bench-") as scratch:
        folder = Path(scratch)
        pauses = folder / "pauses"
        if AT_START_UP in tricks:
            start_up(database := folder / "empty.db", "nothing", pauses)  # The first start makes the tables.
            names = ["nothing", AT_START_UP]
            runs = [{name: start_up(database, name, pauses) for name in names} for _ in range(rounds)]
            show({name: [run[name] for run in runs] for name in names})
        if others := [trick for trick in tricks if trick != AT_START_UP]:
            servers.install_packages()
            load = Load(folder, [record(seed) for seed in range(RECORDINGS)], games)
            names = ["nothing", *others]
            runs = [{name: under_load(load, name, pauses, seconds) for name in names} for _ in range(rounds)]
            show({name: [run[name] for run in runs] for name in names})


if __name__ == "__main__":
    main()
