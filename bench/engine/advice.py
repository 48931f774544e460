"""Times advice over whole games: `python -m bench.engine.advice`."""

import gc
from collections.abc import Iterator, Sequence
from random import Random
from statistics import mean, median
from time import process_time

from branchline.bots.ticket_to_ride.easy.bot import EasyBot
from branchline.rules.core.protocol import Json
from branchline.rules.core.table_events import events_seen
from branchline.rules.ticket_to_ride.board.built_in import built_in
from branchline.rules.ticket_to_ride.state import State
from testkit.ticket_to_ride.seeded_games import TITLE, moves, terms_of

Moment = tuple[State, int, Sequence[Json]]
"""A state, the seat that asks, and the events that it has seen."""


def bots_games() -> Iterator[Moment]:
    for seats in (2, 3, 5):
        for board in ("europe", "uk"):
            for move in moves(terms_of("europe", seats, seats, board=board), EasyBot):
                yield move.after, move.seat or 0, []


def random_games() -> Iterator[Moment]:
    for preset, seats in (("europe", 2), ("europe", 5), ("uk-cynical", 3), ("uk-cynical", 4)):
        for move in moves(terms_of(preset, seats, seats)):
            yield move.after, 0, events_seen(TITLE, move.seen, 0)


def many_tickets() -> Iterator[Moment]:
    random = Random(0)
    for state, seat, log in list(bots_games())[::10]:
        tickets = tuple(random.sample(sorted(state.setup.board.tickets), 18))
        player = state.players[seat]._replace(tickets=tickets[:15], offered=tickets[15:])
        yield state.with_player(seat, player), seat, log


def milliseconds(state: State, seat: int, log: Sequence[Json]) -> float:
    """Asks the dearest question there is: about every offered ticket, or else about a tunnel."""
    options, offered = state.setup.options, state.players[seat].offered
    tunnel = next(route.id for route in state.setup.board.routes.values() if route.tunnel)
    about: Json = (
        {"type": "keep_tickets", "tickets": list(offered)}
        if offered
        else {"type": "claim_route", "route": tunnel, "events": []}
    )
    question = (built_in(options.board), options.model_dump(), TITLE.view(state, seat), log)
    start = process_time()
    TITLE.advice(*question, about)
    return 1000 * (process_time() - start)


if __name__ == "__main__":
    gc.disable()  # A sweep of all the states kept here would be charged to whichever call it fell in.
    for moments in (bots_games, random_games, many_tickets):
        times = [milliseconds(*moment) for moment in moments()]
        figures = f"mean {mean(times):.1f}, median {median(times):.1f}, worst {max(times):.1f} ms"
        print(f"{moments.__name__}: {len(times)} calls, {figures}")
