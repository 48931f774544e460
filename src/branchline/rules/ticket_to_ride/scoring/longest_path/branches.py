"""Cuts a network down to its core. A trail that enters a branch, over the one route to it, never returns."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from branchline.rules.ticket_to_ride.board.graph import Route
from branchline.rules.ticket_to_ride.scoring.longest_path.search import Search
from branchline.rules.ticket_to_ride.scoring.longest_path.sweep import Stretch


def longest_in_tangle(routes: Sequence[Route]) -> list[Route]:
    """The routes of a longest trail, in the order given. They must all be joined."""
    cities: defaultdict[str, int] = defaultdict(lambda: 1 << len(cities))
    _, taken = _longest([Stretch(cities[r.a], cities[r.b], r.length, 1 << n) for n, r in enumerate(routes)])
    return [route for number, route in enumerate(routes) if taken >> number & 1]


def _longest(network: Sequence[Stretch]) -> tuple[int, int]:
    """The trains and routes of a longest trail.

    Each branch gives way to a dead end as long as the best trail into it.
    """
    best = 0, 0
    while found := max(_branches(network), key=lambda found: len(found[1]), default=None):
        way_in, branch = found
        # No trail can do without a way in that is longer than all the rest.
        lure = sum(stretch.length for stretch in branch)
        trains, routes = _longest([way_in._replace(length=way_in.length + lure), *branch])
        if lure > best[0]:
            best = max(best, _longest(branch))
        gone = {way_in, *branch}
        dead_end = way_in._replace(length=trains - lure, routes=routes)
        network = [*(stretch for stretch in network if stretch not in gone), dead_end]
    return max(best, Search(network).longest())


def _branches(network: Sequence[Stretch]) -> Iterator[tuple[Stretch, list[Stretch]]]:
    """Each stretch that is on no circuit, with what lies on its smaller side."""
    exits = defaultdict(list)
    for number, (a, b, _, _) in enumerate(network):
        exits[a].append((1 << number, b))
        exits[b].append((1 << number, a))
    from_root, on_circuits, met = {network[0].a: 0}, 0, 0
    for city in (reached := [network[0].a]):
        for bit, far_end in exits[city]:
            if not met & bit and far_end in from_root:
                on_circuits |= from_root[city] ^ bit ^ from_root[far_end]
            elif not met & bit:
                from_root[far_end] = from_root[city] | bit
                reached.append(far_end)
            met |= bit
    for number, way_in in enumerate(network):
        if not on_circuits >> number & 1 and len(exits[way_in.a]) > 1 and len(exits[way_in.b]) > 1:
            sides: tuple[list[Stretch], list[Stretch]] = [], []
            for stretch in network:
                if stretch is not way_in:
                    sides[from_root[stretch.a] >> number & 1].append(stretch)
            yield way_in, min(sides, key=len)
