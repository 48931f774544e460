"""What a game costs on boards at the limits, beside Europe: `python -m bench.engine.limits`.

Each board gets a game of random bots, who hoard cards and tickets, with every event card in the pack.
Moments from all through it are timed as they are, and with one player given every ticket, most of the
cards and every event card that helps a claim. Each figure is the worst in milliseconds, and its ratio
to the worst on Europe.
"""

import gc
from time import process_time

import click

from branchline.rules.ticket_to_ride.board.built_in import built_in, built_in_file
from branchline.rules.ticket_to_ride.state import State
from testkit.ticket_to_ride.odd_boards import ODD_BOARDS, OddBoard
from testkit.ticket_to_ride.odd_games import (
    EVERY_CARD,
    jobs,
    moments,
    random_game,
    with_everything,
)


def worst(odd: OddBoard, states: list[State]) -> dict[str, float]:
    found: dict[str, float] = {}
    for state in states:
        for name, job in jobs(odd, state).items():
            began = process_time()
            job()
            found[name] = max(found.get(name, 0), 1000 * (process_time() - began))
    return found


@click.command(help=__doc__)
@click.argument("boards", nargs=-1, type=click.Choice(list(ODD_BOARDS)))
def main(boards: tuple[str, ...]) -> None:
    gc.disable()  # A sweep of all the states kept here would be charged to whichever call it fell in.
    europe = OddBoard(built_in_file("europe"), built_in("europe"), {}, 5)
    usual: dict[str, dict[str, float]] = {}
    for name in ("europe", *(boards or ODD_BOARDS)):
        odd = ODD_BOARDS[name]() if name in ODD_BOARDS else europe
        played = list(moments(random_game(odd, EVERY_CARD)))
        for kind, states in (("played", played), ("everything", list(map(with_everything, played[1:])))):
            took = worst(odd, states)
            base = usual.setdefault(kind, took)
            figures = (f"{job} {ms:.0f} ({ms / base[job]:.1f}x)" for job, ms in took.items())
            click.echo(f"{name}, {kind}: {', '.join(figures)}")


if __name__ == "__main__":
    main()
