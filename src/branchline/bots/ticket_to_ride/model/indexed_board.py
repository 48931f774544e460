"""A board in numbers. A set of cities or of links is an integer with a bit for each."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from branchline.bots.ticket_to_ride.model.goals import Goal, goal_of
from branchline.rules.ticket_to_ride.board.graph import Board, Route, Ticket

ORDINARY_TRAIN = 1.5
"""The points that a train brings on whatever route is left."""
MOST_TRAIL_STEPS = 1500
"""A tangle of loops has too many walks to try. Networks from real play need a few hundred steps."""
USUAL_LINKS = 150
"""Every search is dearer on a board with more, so the bots make fewer."""
USUAL_EXITS = 7
AIM_COST = 0.8
"""A multiplier on the cost of the way to one of a ticket's aims. Its links may serve later tickets too."""


class Link(NamedTuple):
    """A route, or both tracks of a double one."""

    a: int
    b: int
    length: int
    points: int
    tracks: tuple[Route, ...]


class Trail(NamedTuple):
    """A longest path: its trains, its links and its ends."""

    length: int
    links: int
    start: int
    end: int


class IndexedBoard:
    """A board with its cities, links and tickets numbered, and searches over it."""

    def __init__(
        self, cities: Sequence[str], routes: Sequence[Route], tickets: Sequence[Ticket], premium: int
    ) -> None:
        self.cities = cities
        self.number = number = {city: index for index, city in enumerate(cities)}
        pairs: dict[tuple[int, ...], list[Route]] = {}
        for route in routes:
            pairs.setdefault((*sorted((number[route.a], number[route.b])), route.length), []).append(route)
        self.links = [Link(a, b, size, same[0].points, tuple(same)) for (a, b, size), same in pairs.items()]
        self.link_of = {track.id: index for index, link in enumerate(self.links) for track in link.tracks}
        self.lengths = [link.length for link in self.links]
        self.ends = [1 << link.a | 1 << link.b for link in self.links]
        self.exits: list[list[tuple[int, int]]] = [[] for _ in cities]
        """By city: each link, and the city at its far end."""
        for index, link in enumerate(self.links):
            self.exits[link.a].append((index, link.b))
            self.exits[link.b].append((index, link.a))
        self.neighbours = [bit_set([far for _, far in exits]) for exits in self.exits]
        self.effort = USUAL_LINKS / max(USUAL_LINKS, len(self.links))
        """The share of their usual searches that the bots can afford."""
        self._spans: dict[int, list[float]] = {}
        self.goals = {ticket.id: goal_of(ticket, number, premium, self.span) for ticket in tickets}
        self.traffic = self._traffic()
        """By link: how much it is in demand, with about 1 for the average."""
        self.premiums = [max(0.0, link.points - ORDINARY_TRAIN * link.length) for link in self.links]
        """By link: what it scores beyond any other use of its trains."""

    def span(self, a: int, b: int) -> float:
        """The distance between two cities of the empty board: the trains and claims, added up."""
        if a not in self._spans:
            self._spans[a] = self.distances([length + 1.0 for length in self.lengths], a)[0]
        return self._spans[a][b]

    def afford(self, usual: int, least: int = 1) -> int:
        """A count of tries, scaled down on a large board, but not below `least`."""
        return max(min(least, usual), round(usual * self.effort))

    def _traffic(self) -> list[float]:
        uses = [1.0] * len(self.links)
        for toll in (0.0, 3.0):
            costs = [length + toll for length in self.lengths]
            for goal in self.goals.values():
                for link in self.path(costs, goal.a, goal.b)[1]:
                    uses[link] += 1.0 if goal.long else 0.5
        mean = sum(uses) / max(1, len(uses))
        # Long routes are also taken for their points alone.
        lures = [max(0.7, 0.42 * (link.points / link.length) ** 2.2) for link in self.links]
        return [lure * (0.6 + 0.4 * use / mean) for use, lure in zip(uses, lures, strict=True)]

    def path(self, costs: Sequence[float], start: int, goal: int) -> tuple[float, list[int]]:
        """The cheapest way and its links, or infinity and none."""
        best, came_by = self._dijkstra(costs, start, goal)
        links, city = [], goal
        while city in came_by:
            link, city = came_by[city]
            links.append(link)
        return best[goal], links

    def distances(self, costs: Sequence[float], start: int, free: int = 0) -> tuple[list[float], list[int]]:
        """To every city: the least cost, and the trains that that way takes on links that are not `free`."""
        best, came_by = self._dijkstra(costs, start)
        lengths, trains = self.lengths, [0] * len(best)
        for city, (link, before) in came_by.items():
            trains[city] = trains[before] + (0 if free >> link & 1 else lengths[link])
        return best, trains

    def best_aim(self, costs: Sequence[float], goal: Goal, free: int, trains: int) -> Goal | None:
        """A ticket with aims, pinned to the ends that gain most for their cost, within these trains.

        None if there are no such ends, or if they are not worth it and the ticket is safe without them.
        """
        best, came_by = self._dijkstra(costs, goal.starts[0], others=goal.starts[1:])
        ways = {start: (start, 0) for start in goal.starts}
        for city, (link, before) in came_by.items():
            start, needed = ways[before]
            ways[city] = start, needed + (0 if free >> link & 1 else self.lengths[link])
        choices = (
            (2 * aim.points - AIM_COST * best[city], city, aim.points)
            for aim in goal.aims
            for city in aim.cities
            if city in ways and ways[city][1] <= trains
        )
        gain, end, points = max(choices, default=(-inf, 0, 0.0))
        return goal.pinned(ways[end][0], end, points) if gain > (-inf if goal.points else 0) else None

    def _dijkstra(
        self, costs: Sequence[float], start: int, goal: int = -1, others: Sequence[int] = ()
    ) -> tuple[list[float], dict[int, tuple[int, int]]]:
        """Each city's least cost, and, nearest first up to the goal, the link and city that it is reached by.

        A second loop beside `advice.dijkstra.search`, on lists: with that one, `hard` thinks 18% longer.
        """
        exits, best = self.exits, [inf] * len(self.cities)
        came_by: dict[int, tuple[int, int]] = {}
        best[start] = 0.0
        queue = [(0.0, start, -1, start)]
        for other in others:
            best[other] = 0.0
            heappush(queue, (0.0, other, -1, other))
        while queue:
            cost, city, by, before = heappop(queue)
            if city not in came_by:
                came_by[city] = by, before
                if city == goal:
                    break
                for link, far in exits[city]:
                    if (further := cost + costs[link]) < best[far]:
                        best[far] = further
                        heappush(queue, (further, far, link, city))
        del came_by[start]
        for other in others:
            del came_by[other]
        return best, came_by

    def pieces(self, links: int) -> list[int]:
        """The sets of cities that these links join."""
        pieces: list[int] = []
        for link in members(links):
            pieces = joined(pieces, self.ends[link])
        return pieces

    def loose_ends(self, links: int) -> int:
        """The cities at which an odd number of these links meet."""
        odd = 0
        for link in members(links):
            odd ^= self.ends[link]
        return odd

    def length(self, links: int) -> int:
        return sum(self.lengths[link] for link in members(links))


def joined(pieces: Sequence[int], cities: int) -> list[int]:
    """The pieces of a network once these cities are joined too. Theirs comes last."""
    apart = []
    for piece in pieces:
        if piece & cities:
            cities |= piece
        else:
            apart.append(piece)
    apart.append(cities)
    return apart


def members(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def bit_set(numbers: Sequence[int]) -> int:
    bits = 0
    for number in numbers:
        bits |= 1 << number
    return bits


@lru_cache(maxsize=8192)
def longest_trail(indexed: IndexedBoard, links: int) -> Trail:
    exits: dict[int, list[tuple[int, int, int]]] = {}
    for link in members(links):
        a, b, length, _, _ = indexed.links[link]
        exits.setdefault(a, []).append((1 << link, b, length))
        exits.setdefault(b, []).append((1 << link, a, length))
    # A longest trail runs between cities where an odd number of links meet, unless it is a circuit.
    starts = [city for city, ways in exits.items() if len(ways) & 1][1:] or list(exits)[:1]
    best = (0, 0, 0, 0)
    # A step costs as much as its city has exits.
    steps = MOST_TRAIL_STEPS * USUAL_EXITS // max([USUAL_EXITS, *map(len, exits.values())])
    for start in starts:
        stack = [(start, 0, 0)]
        for _ in range(steps // len(starts)):
            if not stack:
                break
            city, used, walked = stack.pop()
            if walked > best[0]:
                best = (walked, used, start, city)
            for bit, far, length in exits[city]:
                if not used & bit:
                    stack.append((far, used | bit, walked + length))
    return Trail(*best)


_latest: list[tuple[Board, int, IndexedBoard]] = []


def indexed_board_of(board: Board, ticket_premium: int = 0) -> IndexedBoard:
    """The board, indexed. Equal boards share one, as a worker process gets a new copy with each move."""
    for known, premium, indexed in _latest:
        if known is board and premium == ticket_premium:
            return indexed
    tickets = tuple(board.tickets.values())
    indexed = _indexed(tuple(board.cities), tuple(board.routes.values()), tickets, ticket_premium)
    _latest[:] = [(board, ticket_premium, indexed)]
    return indexed


_indexed = lru_cache(maxsize=16)(IndexedBoard)
