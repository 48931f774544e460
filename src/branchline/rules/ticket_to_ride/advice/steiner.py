"""The cheapest links that join given pairs of places: an exact Steiner forest, by Dreyfus and Wagner."""

from collections.abc import Iterator, Mapping, Sequence

from branchline.rules.ticket_to_ride.advice.dijkstra import UNREACHED, Reach, search
from branchline.rules.ticket_to_ride.advice.links import Link, Way, exits_of
from branchline.rules.ticket_to_ride.scoring.longest_path.trails import Network


def searches_for(pairs: Sequence[tuple[str, str]]) -> int:
    """The most work that `cheapest_forest` takes, which doubles with each place."""
    return 1 << max(0, len({place for pair in pairs for place in pair}) - 1)


def cheapest_forest(links: Sequence[Link], pairs: Sequence[tuple[str, str]], below: int) -> Way | None:
    """The cheapest links that join each pair, or None unless they cost less than `below`."""
    terminals = sorted({place for pair in pairs for place in pair})
    joined = Network(pairs)
    groups: dict[str, int] = {}
    for number, place in enumerate(terminals):
        groups[joined.piece(place)] = groups.get(joined.piece(place), 0) | 1 << number
    masks = list(groups.values())
    trees = _Trees(links, terminals, masks, below)

    # Each set of groups shares one tree, or falls into two lots that share nothing.
    best: list[tuple[int, tuple[int, ...]]] = [(0, ())]
    for chosen in range(1, 1 << len(masks)):
        together = sum(mask for number, mask in enumerate(masks) if chosen >> number & 1)
        splits = ((best[part], best[chosen ^ part]) for part in _halves(chosen))
        best.append(
            min([(trees.cost(together), (together,)), *((a[0] + b[0], a[1] + b[1]) for a, b in splits)])
        )

    cost, parts = best[-1]
    return list(dict.fromkeys(link for part in parts for link in trees.links(part))) if cost < below else None


def _halves(mask: int) -> Iterator[int]:
    """One side of each way to split the set bits in two."""
    rest = part = mask & (mask - 1)
    while part:
        yield part
        part = (part - 1) & rest


class _Trees:
    """For each set of terminals without the last, and each place: the cheapest tree that joins them all.

    Only trees that could be a branch of the best forest are kept. A branch never costs more than it would
    to join its terminals to another of their own groups, and whole groups need be no branch at all.
    """

    def __init__(
        self, links: Sequence[Link], terminals: Sequence[str], groups: Sequence[int], below: int
    ) -> None:
        self._terminals = terminals
        self._reach: dict[int, Reach[Link]] = {}
        self._costs: dict[int, Mapping[str, int]] = {}
        exits = exits_of(links).__getitem__
        for mask in range(1, 1 << (len(terminals) - 1)):
            lacking = sum(group for group in groups if group & mask) ^ mask
            if lacking and (starts := self._forks(mask, below)):
                goals = {place for number, place in enumerate(terminals) if lacking >> number & 1}
                reach = self._reach[mask] = search(starts, exits, goals.__contains__, below)
                most = below if reach.goal is None else reach.costs[reach.goal]
                self._costs[mask] = {place: cost for place, cost in reach.costs.items() if cost <= most}

    def _forks(self, mask: int, below: int) -> dict[str, int]:
        """The places where two branches with these terminals between them meet, and what they cost."""
        if not mask & (mask - 1):
            return {self._terminals[mask.bit_length() - 1]: 0}
        forks: dict[str, int] = {}
        for part in _halves(mask):
            if (one := self._costs.get(part)) and (other := self._costs.get(mask ^ part)):
                for place in one.keys() & other.keys():
                    if (cost := one[place] + other[place]) < forks.get(place, below):
                        forks[place] = cost
        return forks

    def cost(self, mask: int) -> int:
        return self._cost(*self._rooted(mask))

    def links(self, mask: int) -> Way:
        return self._links(*self._rooted(mask))

    def _rooted(self, mask: int) -> tuple[int, str]:
        last = mask.bit_length() - 1
        return mask ^ 1 << last, self._terminals[last]

    def _cost(self, mask: int, place: str) -> int:
        return self._costs[mask].get(place, UNREACHED) if mask in self._costs else UNREACHED

    def _links(self, mask: int, place: str) -> Way:
        fork, way = self._reach[mask].back_from(place)
        part = min(_halves(mask), key=lambda p: self._cost(p, fork) + self._cost(mask ^ p, fork), default=0)
        return way + self._links(part, fork) + self._links(mask ^ part, fork) if part else way
