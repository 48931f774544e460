"""The board as stops and links. It is far cheaper to try a route on than the rules' tiles."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from branchline.rules.age_of_steam.board import Color, Hex
from branchline.rules.age_of_steam.state import State

Line = tuple[tuple[Hex, ...], int | None]
"""A link's hexes, with a stop at each end, and its owner."""


class Network(NamedTuple):
    lines: list[Line]
    colors: dict[Hex, Color]
    cubes: dict[Hex, tuple[Color, ...]]
    """Every city is here, with or without cubes."""

    @classmethod
    def of(cls, state: State) -> "Network":
        lines = [
            ((stop, *link.through, link.to), link.owner)
            for stop, links in state.track.links(state.board).items()
            for link in links.values()
            if stop < link.to
        ]
        colors = {city.hex: state.board.colors[city.name] for city in state.cities if city.name}
        return cls(sorted(lines, key=lambda line: line[0]), colors, {c.hex: c.cubes for c in state.cities})

    def with_route(self, hexes: tuple[Hex, ...], towns: Sequence[Hex], seat: int) -> "Network":
        """`towns` are the new ones, which cut the links that run through them."""
        lines, cuts = list[Line](), set(towns)
        for line in (*self.lines, (hexes, seat)):
            path, owner = line
            if cuts.isdisjoint(path):
                lines.append(line)
            else:
                stops = [0, *(i for i in range(1, len(path) - 1) if path[i] in cuts), len(path) - 1]
                lines += [(path[first : last + 1], owner) for first, last in pairwise(stops)]
        return Network(lines, self.colors, self.cubes)

    def with_city_moved(self, city: Hex, town: Hex) -> "Network":
        colors = {town if at == city else at: color for at, color in self.colors.items()}
        return Network(self.lines, colors, {**self.cubes, town: ()})

    def stops_of(self, seat: int) -> set[Hex]:
        return {path[end] for path, owner in self.lines if owner == seat for end in (0, -1)}

    def railways(self, seat: int) -> list[set[Hex]]:
        """The groups of stops that the seat's own links join, largest first."""
        groups: list[set[Hex]] = []
        for path, owner in self.lines:
            if owner == seat:
                ends = {path[0], path[-1]}
                joined = ends.union(*(group for group in groups if group & ends))
                groups = [*(group for group in groups if not group & ends), joined]
        return sorted(groups, key=len, reverse=True)
