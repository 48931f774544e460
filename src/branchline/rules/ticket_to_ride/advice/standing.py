"""How things stand: the projected score, the complete tickets and the longest paths."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from branchline.rules.ticket_to_ride.advice.dijkstra import shortest
from branchline.rules.ticket_to_ride.advice.schemas import CompletedTicket, LongestPath
from branchline.rules.ticket_to_ride.board.graph import Route, Ticket
from branchline.rules.ticket_to_ride.scoring.final import Holding, score
from branchline.rules.ticket_to_ride.scoring.longest_path.trails import longest_trail
from branchline.rules.ticket_to_ride.scoring.station_routes import best_use_of_stations, completing_too
from branchline.rules.ticket_to_ride.state import State

# Dearer than any way over a player's own routes, so that nothing is borrowed needlessly.
_BORROWING = 1000


class Progress(NamedTuple):
    completed: dict[str, CompletedTicket]
    borrowed: Mapping[str, Route]
    """What each station lends to the complete kept tickets."""


@lru_cache(16)
def longest_path(routes: tuple[Route, ...]) -> LongestPath:
    """The longest path over these routes. Cached, as everyone asks for the same one after a claim."""
    trail = longest_trail(routes)
    return {"length": sum(route.length for route in trail), "routes": [route.id for route in trail]}


def points_without_express(state: State, own: Holding, borrowable: Sequence[str]) -> int:
    holdings = own, Holding(borrowable, (), ())
    result = score(state.setup.board, holdings, state.setup.options.stations, lambda _: ())
    return result["players"][0]["total"]


def progress(state: State, seat: int) -> Progress:
    board, player = state.setup.board, state.players[seat]
    routes = [board.routes[route] for route in state.routes_of(seat)]
    lendable = {
        city: [route for route in board.routes_at[city] if route.id in state.owners]
        for city in state.stations_of(seat)
    }
    kept = best_use_of_stations(routes, lendable, [board.tickets[ticket] for ticket in player.tickets], ())
    completed = _walks(kept.completed, routes, kept.borrowed)
    if offered := [board.tickets[ticket] for ticket in player.offered]:
        # One counts only if no station is taken away from a kept ticket.
        for ticket, borrowed in completing_too(routes, lendable, kept.completed, offered).items():
            completed |= _walks([ticket], routes, borrowed)
    return Progress(completed, kept.borrowed)


def _walks(
    tickets: Sequence[Ticket], own: Sequence[Route], borrowed: Mapping[str, Route]
) -> dict[str, CompletedTicket]:
    if not tickets:
        return {}
    loans = {route.id for route in borrowed.values()}
    exits: defaultdict[str, list[tuple[int, str, str]]] = defaultdict(list)
    for route in (*own, *borrowed.values()):
        cost = _BORROWING if route.id in loans else route.length
        exits[route.a].append((cost, route.b, route.id))
        exits[route.b].append((cost, route.a, route.id))
    ways = {t.id: shortest(min(t.a, t.b), max(t.a, t.b), exits.__getitem__) or [] for t in tickets}
    return {ticket: {"routes": way, "by_station": not loans.isdisjoint(way)} for ticket, way in ways.items()}
