"""Scoring at its worst within the limits, beside Europe: `python -m bench.engine.scoring_limits`.

Each search starts from an awkward network or set of stations, and keeps each small change that makes
scoring call more functions. The tests hold the same starts to a number of calls.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from time import process_time
from timeit import repeat
from typing import TypeVar

import click

from bench.engine import scoring
from testkit.ticket_to_ride.worst_scoring import (
    NETWORKS,
    STATIONS,
    Stations,
    calls,
    reticketed,
    rewired,
    trail_in,
)

Case = TypeVar("Case")


def climb(
    case: Case, solve: Callable[[Case], object], changed: Callable[[Case, Random], Case], steps: int
) -> tuple[int, float]:
    """The calls and milliseconds of the dearest case found."""
    random, most = Random(0), calls(partial(solve, case))
    for _ in range(steps):
        if (work := calls(partial(solve, other := changed(case, random)))) >= most:
            case, most = other, work
    return most, 1000 * min(repeat(partial(solve, case), timer=process_time, repeat=3, number=1))


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--steps", type=click.IntRange(0), default=300, help="Changes tried in each network.")
def main(steps: int) -> None:
    usual = scoring.milliseconds(scoring.opening(Random(0)), 5)
    click.echo(f"Europe, five players, with a tangle and every ticket and station: {usual:.1f} ms")

    def show(name: str, work: int, took: float) -> None:
        click.echo(f"{name}: {work:,} calls, {took:.0f} ms ({took / usual:.1f}x)")

    for name, edges in NETWORKS.items():
        show(name, *climb(edges, trail_in, rewired, steps))
    for name, case in STATIONS.items():
        show(name, *climb(case, Stations.best, reticketed, steps // 30))


if __name__ == "__main__":
    main()
