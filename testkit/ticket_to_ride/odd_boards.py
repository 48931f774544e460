"""Boards at and near the limits, made to be awkward. None has coordinates."""

from collections.abc import Callable, Iterable
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from branchline.rules.core.protocol import Json
from branchline.rules.ticket_to_ride.board.graph import Board
from branchline.rules.ticket_to_ride.board.limits import (
    MAX_CITIES,
    MAX_PARALLEL_TRACKS,
    MAX_ROUTES,
    MAX_TICKETS,
    MAX_TICKETS_OFFERED,
    MAX_TRAINS,
)
from branchline.rules.ticket_to_ride.play.cards import PLAIN_COLORS
from branchline.rules.ticket_to_ride.scoring.longest_path.trails import Network
from branchline.rules.ticket_to_ride.scoring.station_routes import most_stations

Pair = tuple[int, int]


class OddBoard(NamedTuple):
    file: Json
    board: Board
    options: Json
    """The most of everything that the board allows for `seats`."""
    seats: int


def _made(pairs: Iterable[Pair], lengths: tuple[int, ...], tracks: int = 1, long: bool = True) -> OddBoard:
    random, pairs = Random(0), list(pairs)
    cities = sorted({f"c{city}" for pair in pairs for city in pair})
    routes = [
        {
            "a": f"c{a}",
            "b": f"c{b}",
            "length": length,
            "color": random.choice([*PLAIN_COLORS, "grey", "grey", "grey"]),
            "tunnel": random.random() < 0.15,
            "ferry": random.randint(1, length) * (random.random() < 0.1),
        }
        for (a, b), length in zip(pairs, random.choices(lengths, k=len(pairs)), strict=True)
        for _ in range(tracks)
    ][:MAX_ROUTES]
    for route in routes:
        if route["ferry"]:
            route.update(color="grey", tunnel=False)
    network = Network((str(route["a"]), str(route["b"])) for route in routes)
    joined = [pair for pair in combinations(cities, 2) if network.joins(*pair)]
    tickets = [
        {"a": a, "b": b, "points": random.randint(4, 21), "long": long and number % 10 == 0}
        for number, (a, b) in enumerate(random.sample(joined, min(len(joined), MAX_TICKETS)))
    ]
    file = {"cities": [{"id": c, "name": c.upper()} for c in cities], "routes": routes, "tickets": tickets}
    board, seats = Board(file), 5 if len(tickets) >= 50 else 2
    dealt = min(MAX_TICKETS_OFFERED, len(tickets) // seats - 1)
    options = {
        "trains": MAX_TRAINS,
        "stations": most_stations(board),
        "long_tickets_dealt": int(long),
        "tickets_dealt": dealt - long,
        "tickets_kept": 1,
        "tickets_drawn": MAX_TICKETS_OFFERED,
        "bonus": "both",
    }
    return OddBoard(file, board, options, seats)


def _lattice(width: int, cities: int) -> list[Pair]:
    """Each city has up to six neighbours."""
    across = [(city, city + step) for city in range(cities) for step in (1, width + 1) if (city + 1) % width]
    return [(a, b) for a, b in (*across, *((city, city + width) for city in range(cities))) if b < cities]


def _hubs(hubs: int, spokes: int) -> Iterable[Pair]:
    return product(range(hubs), range(hubs, hubs + spokes))


ODD_BOARDS: dict[str, Callable[[], OddBoard]] = {
    "tiny": lambda: _made([(0, 1), (1, 2), (2, 3), (3, 4), (4, 0), (0, 2)], (1, 2, 3), long=False),
    "islands": lambda: _made(
        [(a + 12 * n, b + 12 * n) for n in range(3) for a, b in _lattice(4, 12)], (1, 2, 3, 4), long=False
    ),
    "line": lambda: _made(((city, city + 1) for city in range(MAX_CITIES - 1)), (1,), MAX_PARALLEL_TRACKS),
    "long routes": lambda: _made(_lattice(5, 25), (6, 8)),
    "large": lambda: _made(_lattice(14, MAX_CITIES), (1, 2, 2, 3, 3, 4, 5, 6, 8)),
    "short routes": lambda: _made(_lattice(14, MAX_CITIES), (1,)),
    "complete": lambda: _made(combinations(range(33), 2), (1,)),
    "hubs": lambda: _made(_hubs(3, MAX_CITIES - 3), (1,)),
}
