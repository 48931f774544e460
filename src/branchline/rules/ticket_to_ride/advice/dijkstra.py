"""Dijkstra's search, for the aids and the bots."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from heapq import heapify, heappop, heappush
from typing import Generic, TypeVar

Step = TypeVar("Step")

UNREACHED = 10**15


@dataclass(slots=True)
class Reach(Generic[Step]):
    costs: dict[str, int]
    came_by: dict[str, tuple[str, Step]]
    goal: str | None

    def back_from(self, place: str) -> tuple[str, list[Step]]:
        """The start that this place was reached from, and the steps from there in walking order."""
        steps = []
        while place in self.came_by:
            place, step = self.came_by[place]
            steps.append(step)
        return place, steps[::-1]


def search(
    starts: Mapping[str, int],
    exits: Callable[[str], Iterable[tuple[int, str, Step]]],
    is_goal: Callable[[str], bool] | None = None,
    below: int = UNREACHED,
) -> Reach[Step]:
    """Spreads from the starts, each at its own cost, as far as the first goal or the cost `below`."""
    costs = dict(starts)
    came_by: dict[str, tuple[str, Step]] = {}
    frontier = [(cost, place) for place, cost in costs.items()]
    heapify(frontier)
    while frontier:
        cost, place = heappop(frontier)
        if cost > costs[place]:
            continue
        if is_goal and is_goal(place):
            return Reach(costs, came_by, place)
        for price, far_end, step in exits(place):
            price += cost
            if price < costs.get(far_end, below):
                costs[far_end] = price
                came_by[far_end] = place, step
                heappush(frontier, (price, far_end))
    return Reach(costs, came_by, None)


def shortest(
    start: str, goal: str, exits: Callable[[str], Iterable[tuple[int, str, Step]]]
) -> list[Step] | None:
    """The cheapest steps from one city to another, in walking order."""
    reach = search({start: 0}, exits, goal.__eq__)
    return None if reach.goal is None else reach.back_from(goal)[1]
