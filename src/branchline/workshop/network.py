"""How a draft's routes join its cities."""

from collections import defaultdict
from heapq import heappop, heappush

from branchline.workshop.draft import Draft, whole


class Network:
    def __init__(self, draft: Draft) -> None:
        self.neighbours: defaultdict[str, dict[str, int]] = defaultdict(dict)
        self._distances: dict[str, dict[str, int]] = {}
        for route in draft.entries["route"]:
            if ends := draft.ends(route):
                a, b = ends
                self.neighbours[a][b] = self.neighbours[b][a] = max(1, whole(route.get("length")) or 1)

    def distances(self, start: str) -> dict[str, int]:
        """In trains, to each city that can be reached."""
        if start not in self._distances:
            found = self._distances[start] = {}
            frontier = [(0, start)]
            while frontier:
                distance, city = heappop(frontier)
                if city not in found:
                    found[city] = distance
                    for other, length in self.neighbours.get(city, {}).items():
                        if other not in found:
                            heappush(frontier, (distance + length, other))
        return self._distances[start]
