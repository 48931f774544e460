"""The cheapest route between two ends, as an aid for people and bots."""

from collections import Counter, deque
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from branchline.rules.age_of_steam.actions import Step
from branchline.rules.age_of_steam.board import Hex
from branchline.rules.age_of_steam.drafting import Drafter
from branchline.rules.age_of_steam.state import Route

WAYS_KEPT = 3
"""Into each hex from each side. The first can fail later for want of a tile that another did not use."""


class Found(NamedTuple):
    route: Route
    steps: list[Step]
    """Each `lay` that is still needed, and `finish`."""


def cheapest_route(drafter: Drafter, begun: Route, end: Hex) -> Found | None:
    """The cheapest way to finish a draft at `end`. Among equals, it makes the fewest towns."""
    if end in begun.hexes[: max(1, len(begun.hexes) - 1)] or not drafter.can_end_on(end):
        return None
    ties, ways = count(), Counter[tuple[Hex, ...]]()
    # A*: every tile costs the same, so the shortest is the cheapest.
    frontier: list[tuple[int, int, int, Route, tuple[Step, ...]]] = [(0, 0, 0, begun, ())]
    while frontier:
        _, towns, _, route, lays = heappop(frontier)
        if route.hexes[-1] == end:
            if not isinstance(drafter.finish(route), str):
                return Found(route, [*lays, {"type": "finish"}])
            continue
        ways[route.hexes[-2:]] += 1
        if ways[route.hexes[-2:]] > WAYS_KEPT:
            continue
        for edge, town, longer in drafter.extensions(route):
            least = len(longer.hexes) + drafter.board.distance(longer.hexes[-1], end)
            lay: Step = {"type": "lay", "edge": edge, "town": town}
            heappush(frontier, (least, towns + town, -next(ties), longer, (*lays, lay)))
    return None


def prices(drafter: Drafter, begun: Route) -> dict[Hex, int]:
    """What it costs to finish a draft at each end. One search serves all, so it may miss a roundabout way."""
    found: dict[Hex, int] = {}
    frontier, entered = deque([begun]), set[tuple[Hex, ...]]()
    while frontier:
        route = frontier.popleft()
        head = route.hexes[-1]
        if head not in found and drafter.can_end_on(head) and not isinstance(drafter.finish(route), str):
            found[head] = drafter.cost(route)
        for _, _, longer in drafter.extensions(route):
            if (entry := longer.hexes[-2:]) not in entered:
                entered.add(entry)
                frontier.append(longer)
    return found
