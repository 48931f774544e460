"""What a ticket should be worth, and a balanced set of them. Both work on a draft that still has faults."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from branchline.rules.core.protocol import Json
from branchline.rules.core.shuffle import Stream
from branchline.rules.errors import RuleError
from branchline.rules.ticket_to_ride.board.built_in import built_in
from branchline.rules.ticket_to_ride.board.file_format import MAX_POINTS, TicketEntry
from branchline.rules.ticket_to_ride.board.limits import MAX_TICKETS
from branchline.rules.ticket_to_ride.options import MAX_PLAYERS, MIN_PLAYERS
from branchline.workshop.draft import Draft
from branchline.workshop.network import Network
from branchline.workshop.verdict import TicketValue

Pair = tuple[str, str]

_LONG_SHARE = 0.93
"""Europe's longest tickets span more trains than this share of its pairs of cities."""
_DEALT = 4
"""Tickets that the usual deal gives each player, one of them long."""
_FEWEST_REGULAR = 5 * MAX_PLAYERS
"""A deal for a full table, and some left to draw."""
_CANDIDATES = 150
_FINALISTS = 12


class _Network(Network):
    """A network with the distance between every two cities that are joined."""

    def __init__(self, board: Json) -> None:
        super().__init__(Draft(board))
        self.trains: dict[Pair, int] = {
            (a, b): trains
            for a in sorted(self.neighbours)
            for b, trains in self.distances(a).items()
            if a < b
        }

    def path(self, a: str, b: str) -> list[str]:
        if _pair(a, b) not in self.trains:
            return []
        to_go, cities = self.distances(b), [a]
        while cities[-1] != b:
            steps = self.neighbours[cities[-1]]
            cities.append(min((to_go[city] + length, -length, city) for city, length in steps.items())[-1])
        return cities

    def values(self, long: bool) -> list[float]:
        """Europe's values, shrunk to a smaller board. A larger one keeps them: trains do not grow with it."""
        europe = built_in("europe").tickets.values()
        spans = sorted(self.trains.values()) or [1]
        scale = min(1, spans[int(len(spans) * _LONG_SHARE)] / max(ticket.points for ticket in europe))
        return sorted(ticket.points * scale for ticket in europe if ticket.long == long)


def value_tickets(board: Json) -> list[TicketValue]:
    """The suggested value of each of the board's tickets, in order."""
    network = _Network(board)
    long_from = (network.values(long=False)[-1] + network.values(long=True)[0]) / 2
    values: list[TicketValue] = []
    for ticket in board["tickets"]:
        a, b = ticket["a"], ticket["b"]
        points = network.trains.get(_pair(a, b))
        long = points is not None and points >= long_from
        values.append({"a": a, "b": b, "points": points, "long": long, "path": network.path(a, b)})
    return values


def make_tickets(board: Json, seed: int) -> list[TicketEntry]:
    """The board's own tickets, followed by as many new ones as make a balanced set of them."""
    network = _Network(board)
    if not network.trains:
        raise RuleError("no_cities_joined", "Tickets need cities that are joined by routes.")
    stream = Stream(hashlib.sha256(str(seed).encode()).digest())
    pairs, stream = stream.shuffle(network.trains)
    kept = board["tickets"]
    sound = [ticket for ticket in kept if _pair(ticket["a"], ticket["b"]) in network.trains]
    maker = _Maker(network, pairs, [_pair(ticket["a"], ticket["b"]) for ticket in sound])
    made: list[TicketEntry] = []
    # The long ones first, since few pairs are far enough apart for them.
    for long, count in zip((True, False), _counts(network), strict=True):
        had = [ticket["points"] for ticket in sound if ticket["long"] == long]
        wanted, stream = stream.shuffle(_lacking(_spread(network.values(long), count), had))
        for value in wanted:
            if maker.free and len(kept) + len(made) < MAX_TICKETS:
                a, b = maker.take(value, long)
                made.append({"a": a, "b": b, "points": min(network.trains[a, b], MAX_POINTS), "long": long})
    return [*kept, *sorted(made, key=lambda ticket: (ticket["long"], ticket["a"], ticket["b"]))]


def _counts(network: _Network) -> tuple[int, int]:
    """How many long and regular tickets: as many to a city as Europe has, and enough for a full table."""
    europe = built_in("europe")
    size = len(network.neighbours) / len(europe.cities)
    europe_long = sum(ticket.long for ticket in europe.tickets.values())
    most_tickets = min(len(network.trains), MAX_TICKETS)
    long = min(max(MAX_PLAYERS, round(europe_long * size)), most_tickets // _DEALT)
    if long < MIN_PLAYERS:  # Too few to deal.
        long = 0
    regular = max(_FEWEST_REGULAR, round((len(europe.tickets) - europe_long) * size))
    return long, min(regular, most_tickets - long)


def _spread(values: Sequence[float], count: int) -> list[float]:
    """So many values, evenly spaced in rank."""
    return [values[int((rank + 0.5) * len(values) / count)] for rank in range(count)]


def _lacking(wanted: list[float], had: Iterable[int]) -> list[float]:
    for points in had:
        if wanted:
            wanted.remove(min(wanted, key=lambda value: abs(value - points)))
    return wanted


class _Maker:
    """Picks pairs one at a time, each where the cities, their regions and the routes are least used."""

    def __init__(self, network: _Network, pairs: Iterable[Pair], taken: Sequence[Pair]) -> None:
        self._network = network
        self._crowding: defaultdict[str, float] = defaultdict(float)
        self._ends: Counter[str] = Counter()
        self._traffic: Counter[Pair] = Counter()
        self.free: dict[int, list[Pair]] = {}
        """The pairs without a ticket, by the trains between them."""
        for pair in pairs:
            self.free.setdefault(network.trains[pair], []).append(pair)
        for pair in dict.fromkeys(taken):
            self._use(pair)

    def take(self, value: float, long: bool) -> Pair:
        def cost(pair: Pair) -> float:
            a, b = pair
            miss = (self._network.trains[pair] - value) / value
            # A ticket that one route completes is a gift.
            gift = b in self._network.neighbours[a]
            return (600 if long else 150) * miss**2 + 12 * gift + self._crowding[a] + self._crowding[b]

        candidates: list[Pair] = []
        for trains in sorted(self.free, key=lambda trains: abs(trains - value))[:5]:
            pairs = self.free[trains]
            candidates += pairs[:_CANDIDATES]
            # So that on a large board each pair has its turn.
            self.free[trains] = pairs[_CANDIDATES:] + pairs[:_CANDIDATES]
        finalists = sorted(candidates, key=cost)[:_FINALISTS]
        best = min(finalists, key=lambda pair: cost(pair) + self._congestion(pair))
        self._use(best)
        return best

    def _legs(self, pair: Pair) -> list[Pair]:
        path = self._network.path(*pair)
        return list(map(_pair, path, path[1:]))

    def _congestion(self, pair: Pair) -> float:
        legs = self._legs(pair)
        return sum(self._traffic[leg] for leg in legs) / len(legs)

    def _use(self, pair: Pair) -> None:
        trains = self._network.trains[pair]
        self.free[trains].remove(pair)
        if not self.free[trains]:
            del self.free[trains]
        self._traffic.update(self._legs(pair))
        for city in pair:
            self._ends[city] += 1
            self._crowding[city] += 2 + 2 * self._ends[city]
            for neighbour in self._network.neighbours[city]:
                self._crowding[neighbour] += 1 / len(self._network.neighbours[neighbour])


def _pair(a: str, b: str) -> Pair:
    return (a, b) if a < b else (b, a)
