"""Walks over a set of routes: which cities they join, and the longest unbroken trail."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations

from branchline.rules.ticket_to_ride.board.graph import Route
from branchline.rules.ticket_to_ride.scoring.longest_path.branches import longest_in_tangle

# Trying sets of routes gives way to the search for tangles once it has cost about as much as that would.
_MOST_SETS = 40_000
_MOST_CIRCUITS = 1024
_SETS_FOR_A_CHECK = 50


class Network:
    """Which places a set of links joins (a union-find)."""

    __slots__ = ("_parent",)

    def __init__(self, links: Iterable[tuple[str, str]]) -> None:
        self._parent: dict[str, str] = {}
        for a, b in links:
            a, b = self.piece(a), self.piece(b)
            if a != b:
                self._parent[a] = b

    @classmethod
    def of(cls, routes: Iterable[Route]) -> "Network":
        return cls((route.a, route.b) for route in routes)

    def piece(self, city: str) -> str:
        """One city that stands for every city joined to this one."""
        while city in self._parent:
            city = self._parent[city]
        return city

    def joins(self, a: str, b: str) -> bool:
        return self.piece(a) == self.piece(b)


Exits = Mapping[str, Sequence[tuple[int, str, Route]]]
"""For each city, its routes as (bits, far end, route).

A route has a bit for each train, so the length of a set of routes is the set's count of bits.
"""


def longest_trail(routes: Sequence[Route]) -> list[Route]:
    """The walk with the most trains that uses no route twice, in walking order.

    Trying every walk takes too long. But by Euler's theorem, a set of routes is one walk if it is
    connected, and an even number of them meet at every city but its two ends. So this looks for such sets.
    """
    exits: defaultdict[str, list[tuple[int, str, Route]]] = defaultdict(list)
    trains = 0
    for route in routes:
        bits = (1 << route.length) - 1 << trains
        trains += route.length
        exits[route.a].append((bits, route.b, route))
        exits[route.b].append((bits, route.a, route))

    try:
        longest = _every_longest(exits, routes)
    except _Tangled:
        longest = _one_longest(exits, routes)
    if not longest:
        return []
    # Among equals: an open trail before a circuit, and then the order in which the routes were claimed.
    start = min((city for city in exits if city in longest), key=lambda city: len(exits[city]) % 2 == 0)
    return _walk(exits, start, longest[start])


class _Tangled(Exception):
    """There are too many sets of routes to try."""


def _every_longest(exits: Exits, routes: Sequence[Route]) -> Mapping[str, Sequence[int]]:
    """All longest trails, by the cities where they can start. With few circuits, this is quickest."""
    most = work = 0
    longest: defaultdict[str, list[int]] = defaultdict(list)
    for ends, path, circuits in _ends(exits, routes):
        rivals = [trail for circuit in circuits if (trail := path ^ circuit).bit_count() >= most]
        if (work := work + len(circuits)) > _MOST_SETS:
            raise _Tangled
        for trail in sorted(rivals, key=int.bit_count, reverse=True):
            if trail.bit_count() < most:
                break
            if (work := work + _SETS_FOR_A_CHECK) > _MOST_SETS:
                raise _Tangled
            if _connected(exits, ends[0], trail):
                if trail.bit_count() > most:
                    most = trail.bit_count()
                    longest.clear()
                for city in ends:
                    longest[city].append(trail)
    return longest


def _one_longest(exits: Exits, routes: Sequence[Route]) -> Mapping[str, Sequence[int]]:
    network, pieces = Network.of(routes), defaultdict(list)
    for route in routes:
        pieces[network.piece(route.a)].append(route)
    trail = max(map(longest_in_tangle, pieces.values()), key=lambda trail: sum(r.length for r in trail))
    taken = {route.id for route in trail}
    meeting = {city: [bits for bits, _, route in ways if route.id in taken] for city, ways in exits.items()}
    start = next((city for city, met in meeting.items() if len(met) % 2), trail[0].a)
    return {start: [sum({bits for met in meeting.values() for bits in met})]}


def _ends(exits: Exits, routes: Sequence[Route]) -> Iterator[tuple[Sequence[str], int, Sequence[int]]]:
    """Where a longest trail could end, one path between those ends, and the circuits of their piece.

    The path, with each set of circuits switched in or out, gives every set of routes with those ends.
    """
    from_root: dict[str, int] = {}
    for root in exits:
        if root in from_root:
            continue
        from_root[root], piece, met, circuits = 0, [root], 0, [0]
        for city in piece:
            for bits, far_end, _ in exits[city]:
                if met & bits:
                    continue
                met |= bits
                if far_end in from_root:
                    if len(circuits) > _MOST_CIRCUITS:
                        raise _Tangled
                    loop = from_root[city] ^ bits ^ from_root[far_end]
                    circuits += [circuit ^ loop for circuit in circuits]
                else:
                    from_root[far_end] = from_root[city] | bits
                    piece.append(far_end)
        # A trail that ends where an even number of routes meet can be made longer, unless it is a
        # circuit of its whole piece.
        odd = [city for city in piece if len(exits[city]) % 2]
        for ends in combinations(odd, 2):
            yield ends, from_root[ends[0]] ^ from_root[ends[1]], circuits
        if not odd:
            yield [Network.of(routes).piece(root)], met, [0]


def _connected(exits: Exits, start: str, routes: int) -> bool:
    """Whether all these routes can be reached from the city, along themselves."""
    reached = [start]
    for city in reached:
        for bits, far_end, _ in exits[city]:
            if routes & bits:
                routes ^= bits
                reached.append(far_end)
    return not routes


def _walk(exits: Exits, city: str, trails: Sequence[int]) -> list[Route]:
    """Takes the first route each time that leaves the rest of one of these trails within reach."""
    walk = []
    while trails[0]:
        for bits, far_end, route in exits[city]:
            rests = [trail ^ bits for trail in trails if trail & bits]
            if rests := [rest for rest in rests if _connected(exits, far_end, rest)]:
                walk.append(route)
                city, trails = far_end, rests
                break
    return walk
