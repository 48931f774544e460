"""What a route may lay where. Nothing here changes the board."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Literal

from branchline.rules.age_of_steam.board import EDGES, Hex, Shape, opposite
from branchline.rules.age_of_steam.state import Route, State
from branchline.rules.age_of_steam.track import Section, Tile

Fault = Literal[
    "not_an_end",
    "through_city",
    "cannot_pass",
    "no_town_here",
    "no_such_tile",
    "no_tile_left",
    "no_disc_left",
    "edge_taken",
    "off_board",
    "hex_repeated",
    "hex_full",
    "route_too_short",
    "cannot_afford",
]
"""Why a step cannot be drafted. Listing tries hundreds, so it is a plain value and not an exception."""

DISCS = "discs"


def supply(state: State) -> Counter[str]:
    """How many of each kind of tile, and how many `DISCS`, are not on the board."""
    triples = state.terms.options["triple_tiles"]
    kinds = state.board.file["tiles"]
    left = Counter({kind["id"]: kind["count"] for kind in kinds if triples or kind["class"] != "triple"})
    left[DISCS] = state.board.numbers["town_discs"]
    for tile in state.track.tiles.values():
        left[tile.kind] -= 1
        left[DISCS] -= tile.has_disc
    return left


class Drafter:
    """Extends the routes of the seat that is asked. With `on_credit`, its cash is no limit."""

    def __init__(self, state: State, *, on_credit: bool = False) -> None:
        self.board, self._tiles, self._seat = state.board, state.track.tiles, state.seat
        self._cities = {city.hex for city in state.cities}
        self._supply = supply(state)
        self._triples = state.terms.options["triple_tiles"]
        numbers = state.board.numbers
        self._free = numbers["engineer_free_tiles"] if state.player.action == "engineer" else 0
        self._affordable = (
            len(state.board.neighbours)
            if on_credit
            else self._free + state.player.cash // numbers["tile_cost"]
        )

    def cost(self, route: Route) -> int:
        """With the head's tile."""
        return max(0, self._tile_count(route) - self._free) * self.board.numbers["tile_cost"]

    def _tile_count(self, route: Route) -> int:
        # Only its two ends can be cities.
        return len(route.hexes) - len({route.hexes[0], route.hexes[-1]} & self._cities)

    def can_end_on(self, at: Hex) -> bool:
        tile = self._tiles.get(at)
        return at in self._cities if tile is None else len(tile.sections) == (3 if tile.is_town else 1)

    def beginnings(self) -> list[Hex]:
        places = [*self._cities, *self._tiles] if self._affordable else []
        return sorted(at for at in places if self.can_end_on(at) and self._has_way_out(at))

    def _has_way_out(self, at: Hex) -> bool:
        """It asks the supply first: once the town tiles run out, most edges of most track fail there."""
        route, tile = Route((at,)), self._tiles.get(at)
        edges: Iterable[int] = EDGES
        if tile:
            exits = [(edge,) for section in tile.sections for edge in section.edges]
            edges = (edge for edge in EDGES if self.in_supply(*exits, (edge,)))
        return any(not isinstance(self.lay(route, edge, False), str) for edge in edges)

    def in_supply(self, *sections: tuple[int, ...]) -> bool:
        """Whether a tile is left with sections between these edges, each sorted."""
        return tuple(sorted(sections)) in self._shapes_left

    @cached_property
    def _shapes_left(self) -> set[Shape]:
        left = {kind for kind, count in self._supply.items() if count > 0}
        return {shape for shape, kinds in self.board.kinds.items() if not left.isdisjoint(kinds)}

    def extensions(self, route: Route) -> Iterator[tuple[int, bool, Route]]:
        """Each legal `lay`: its edge, whether it makes a town, and the longer route."""
        may_join = len(route.hexes) > 1 and route.hexes[-1] in self._tiles
        for edge in EDGES:
            for town in (False, True) if may_join else (False,):
                if not isinstance(longer := self.lay(route, edge, town), str):
                    yield edge, town, longer

    def lay(self, route: Route, edge: int, town: bool) -> Route | Fault:
        head, first = route.hexes[-1], len(route.hexes) == 1
        if head in self._cities and not first:
            return "through_city"
        if town and (first or head not in self._tiles):
            return "no_town_here"
        if (beyond := self.board.neighbours[head][edge]) is None:
            return "off_board"
        if beyond in route.hexes:
            return "hex_repeated"
        here, there = self._tiles.get(head), self._tiles.get(beyond)
        if (here and here.section_at(edge)) or (there and there.section_at(opposite(edge))):
            return "edge_taken"
        if there and not self.can_end_on(beyond) and not (self._triples and len(there.sections) in (2, 4)):
            return "hex_full"
        if self._tile_count(route) + (beyond not in self._cities) > self._affordable:
            return "cannot_afford"
        if first:
            tile = self._end_tile(route, edge)
        else:
            tile = self._through_tile(route, (self._entry(route), edge), town)
        return tile if isinstance(tile, str) else Route((*route.hexes, beyond), (*route.tiles, tile))

    def finish(self, route: Route) -> dict[Hex, Tile] | Fault:
        """Every tile that the route lays."""
        if len(route.hexes) < 2:
            return "route_too_short"
        if isinstance(last := self._end_tile(route, self._entry(route)), str):
            return last
        return {at: tile for at, tile in zip(route.hexes, (*route.tiles, last), strict=True) if tile}

    def _entry(self, route: Route) -> int:
        return self.board.neighbours[route.hexes[-1]].index(route.hexes[-2])

    def _end_tile(self, route: Route, edge: int) -> Tile | Fault | None:
        head = route.hexes[-1]
        if not self.can_end_on(head):
            return "not_an_end"
        return None if head in self._cities else self._town(route, (edge,))

    def _through_tile(self, route: Route, edges: tuple[int, int], town: bool) -> Tile | Fault:
        old = self._tiles.get(route.hexes[-1])
        if old and old.is_town and not (town and old.has_disc):
            return "cannot_pass"
        if town:
            return self._town(route, edges)
        return self._take(route, [*(old.sections if old else ()), Section(tuple(sorted(edges)), self._seat)])

    def _town(self, route: Route, edges: tuple[int, ...]) -> Tile | Fault:
        old = self._tiles[route.hexes[-1]]
        spokes = [Section((edge,), owner) for ends, owner in old.sections for edge in ends]
        tile = self._take(route, [*spokes, *(Section((edge,), self._seat) for edge in edges)])
        if isinstance(tile, str) or not tile.has_disc or old.has_disc:
            return tile
        laid = zip(route.hexes, route.tiles, strict=False)
        taken = sum(bool(new and new.has_disc and not self._tiles[at].has_disc) for at, new in laid)
        return tile if taken < self._supply[DISCS] else "no_disc_left"

    def _take(self, route: Route, sections: list[Section]) -> Tile | Fault:
        """The kind with most copies left. What the route replaces is not back in the supply yet."""
        sections.sort()
        kinds = self.board.kinds.get(tuple([section.edges for section in sections]))
        if not kinds:
            return "no_such_tile"
        taken = [tile.kind for tile in route.tiles if tile]
        left = [self._supply[kind] - taken.count(kind) for kind in kinds]
        if max(left) < 1:
            return "no_tile_left"
        return Tile(kinds[left.index(max(left))], tuple(sections))
