"""Routes worth a look: the shortest from some ends to all others, ranked by a rule of thumb."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from branchline.bots.age_of_steam.network import Network
from branchline.bots.age_of_steam.style import Style
from branchline.rules.age_of_steam.board import EDGES, Hex, opposite
from branchline.rules.age_of_steam.drafting import DISCS, Drafter, supply
from branchline.rules.age_of_steam.state import Route, State

MOST_MATCHES = 5


class Sketch(NamedTuple):
    """A route that the supply may yet refuse."""

    hexes: tuple[Hex, ...]
    towns: tuple[Hex, ...]
    """Those that it makes."""
    tiles: int


class Surveyor:
    """For the seat that is asked. It passes only through hexes with one track or none."""

    def __init__(self, state: State, network: Network, style: Style) -> None:
        self._style = style
        self._state, self._network, self._seat = state, network, state.seat
        self._tiles, self._discs = state.track.tiles, supply(state)[DISCS]
        self._drafter = Drafter(state, on_credit=True)
        self._line_at = {at: line for line in network.lines for at in line[0][1:-1]}
        self._own = network.stops_of(state.seat)
        self._joined = {frozenset((p[0], p[-1])) for p, owner in network.lines if owner == state.seat}
        self._exits: dict[Hex, list[int]] = {}
        self._gains: dict[frozenset[Hex], float] = {}

    def own_ends(self) -> list[Hex]:
        """The seat's stops and track, where a route can begin. Cities come first, the best stocked ahead."""
        track = (at for at, (_, owner) in self._line_at.items() if owner == self._seat)
        cubes = self._network.cubes
        return sorted({*self._own, *track}, key=lambda at: (at not in cubes, -len(cubes.get(at, ())), at))

    def ranked(self, starts: Iterable[Hex], most_tiles: int, tile_cost: float) -> list[tuple[float, Sketch]]:
        """With their promise, best first. Of those that join the same things, only the best is kept.

        `tile_cost` is in points, and is negative when there is nothing else to spend cash on.
        """
        best: dict[frozenset[object], Sketch] = {}
        for start in starts:
            for sketch in self._sketches(start, most_tiles):
                ends = sketch.hexes[0], sketch.hexes[-1], *sketch.towns
                key = frozenset(self._line_at.get(at, at) for at in ends)
                if key not in best or (sketch.tiles - best[key].tiles) * tile_cost < 0:
                    best[key] = sketch
        promises = [(self._promise(sketch) - tile_cost * sketch.tiles, sketch) for sketch in best.values()]
        return sorted(promises, reverse=True)

    def drafted(self, sketch: Sketch) -> Route | None:
        """None if the rules refuse it. Cash is not checked."""
        route = Route(sketch.hexes[:1])
        for at, to in pairwise(sketch.hexes):
            town = at in sketch.towns and at != sketch.hexes[0]
            longer = self._drafter.lay(route, self._state.board.neighbours[at].index(to), town)
            if isinstance(longer, str):
                return None
            route = longer
        return None if isinstance(self._drafter.finish(route), str) else route

    def _sketches(self, start: Hex, most_tiles: int) -> Iterator[Sketch]:
        """One breadth-first search."""
        neighbours, tiles, cities = self._state.board.neighbours, self._tiles, self._network.cubes
        frontier: list[tuple[Hex, ...]] = [(start,)]
        seen = {start}
        for path in frontier:
            head = path[-1]
            laid = len(path) - (start in cities)
            if head == start:
                edges: Iterable[int] = self._ways_out(start)
            else:
                edges = self._ways_across(head, path[-2]) if head in tiles else EDGES
            for edge in edges:
                to = neighbours[head][edge]
                if to in cities:
                    if to != start and laid <= most_tiles:
                        yield from self._variants((*path, to), laid)
                elif to is not None and laid < most_tiles:
                    if to in tiles:
                        if opposite(edge) in self._ways_out(to) and to not in path:
                            yield from self._variants((*path, to), laid + 1)
                        if len(tiles[to].sections) > 1 or opposite(edge) in tiles[to].sections[0].edges:
                            continue
                    if to not in seen:
                        seen.add(to)
                        frontier.append((*path, to))

    def _variants(self, hexes: tuple[Hex, ...], tiles: int) -> Iterator[Sketch]:
        """Crossing the track that it meets, and joining it."""
        if tiles:
            ends = tuple(at for at in (hexes[0], hexes[-1]) if at in self._line_at)
            yield Sketch(hexes, ends, tiles)
            if self._discs and (met := tuple(filter(self._tiles.__contains__, hexes[1:-1]))):
                yield Sketch(hexes, ends + met, tiles)

    def _ways_out(self, at: Hex) -> list[int]:
        """The edges by which a route can begin or end here."""
        if at not in self._exits:
            edges = list(EDGES) if self._drafter.can_end_on(at) else []
            if edges and (tile := self._tiles.get(at)):
                spokes = [(edge,) for section in tile.sections for edge in section.edges]
                has_disc = self._discs or not tile.is_town
                edges = [
                    e
                    for e in edges
                    if has_disc and (e,) not in spokes and self._drafter.in_supply(*spokes, (e,))
                ]
            self._exits[at] = edges
        return self._exits[at]

    def _ways_across(self, at: Hex, before: Hex) -> list[int]:
        track, entry = self._tiles[at].sections[0].edges, self._state.board.neighbours[at].index(before)
        return [
            e
            for e in EDGES
            if e != entry
            and e not in track
            and self._drafter.in_supply(track, (min(entry, e), max(entry, e)))
        ]

    def _promise(self, sketch: Sketch) -> float:
        ends = frozenset((sketch.hexes[0], sketch.hexes[-1]))
        stops = ends.union(sketch.towns)
        own_cuts = sum(self._line_at[at][1] == self._seat for at in sketch.towns)
        promise = self._style.own_link * (len(stops) - 1 + own_cuts) + self._style.rival_link * (
            len(sketch.towns) - own_cuts
        )
        joins = bool(own_cuts or stops & self._own)
        new = frozenset(at for at in ends if at in self._network.cubes and at not in self._own)
        reached = new.union(self._own) if joins else new
        return (
            promise
            + self._style.joins_railway * joins
            + self._style.parallel * (stops in self._joined)
            + self._gain(new, reached)
        )

    def _gain(self, new: frozenset[Hex], reached: frozenset[Hex]) -> float:
        """For new cities, and the cubes that they would let the seat deliver."""
        if new and reached not in self._gains:
            matches = self._matches(reached) - self._matches(reached - new)
            self._gains[reached] = self._style.new_city * len(new) + self._style.matching_cube * min(
                matches, MOST_MATCHES
            )
        return self._gains[reached] if new else 0

    def _matches(self, stops: frozenset[Hex]) -> int:
        colors, cubes = self._network.colors, self._network.cubes
        wanted = Counter(colors[at] for at in stops if at in colors)
        return sum(wanted[cube] > (colors.get(at) == cube) for at in stops for cube in cubes.get(at, ()))
