"""Track on the board: tiles, their sections, and the links that they make."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from branchline.rules.age_of_steam.board import Board, Hex, opposite


class Section(NamedTuple):
    """One track on one tile, between two edges, or one spoke of a town, with one."""

    edges: tuple[int, ...]
    owner: int | None


class Tile(NamedTuple):
    kind: str
    sections: tuple[Section, ...]

    @property
    def is_town(self) -> bool:
        return len(self.sections[0].edges) == 1

    @property
    def has_disc(self) -> bool:
        return len(self.sections) > 3

    def section_at(self, edge: int) -> Section | None:
        for section in self.sections:
            if edge in section.edges:
                return section
        return None


class Link(NamedTuple):
    """Unbroken track from one stop to another."""

    to: Hex
    owner: int | None
    through: tuple[Hex, ...]
    """The hexes between its stops."""


@dataclass(frozen=True)
class Track:
    """Every tile on the board. Track ends only at stops, so a hex with no tile that it enters is a city."""

    tiles: dict[Hex, Tile]

    def links(self, board: Board) -> dict[Hex, dict[int, Link]]:
        """By stop, and by the edge that leaves it. It is worked out once, as a `Track` never changes."""
        if "_links" not in self.__dict__:
            self.__dict__["_links"] = self._trace(board)
        links: dict[Hex, dict[int, Link]] = self.__dict__["_links"]
        return links

    def _trace(self, board: Board) -> dict[Hex, dict[int, Link]]:
        links: dict[Hex, dict[int, Link]] = {}
        for at, tile in self.tiles.items():
            town = tile.is_town
            for edges, owner in tile.sections:
                for edge in edges:
                    beyond = _beyond(board, at, edge)
                    if town:
                        links.setdefault(at, {})[edge] = self._follow(board, at, edge, owner)
                    if beyond not in self.tiles:
                        back = opposite(edge)
                        links.setdefault(beyond, {})[back] = self._follow(board, beyond, back, owner)
        return links

    def _follow(self, board: Board, at: Hex, edge: int, owner: int | None) -> Link:
        through = []
        while (tile := self.tiles.get(at := _beyond(board, at, edge))) and not tile.is_town:
            section = tile.section_at(opposite(edge))
            assert section is not None
            edge = sum(section.edges) - opposite(edge)
            through.append(at)
        return Link(at, owner, tuple(through))

    def sections(self) -> Counter[int | None]:
        """How many each seat owns."""
        return Counter(section.owner for tile in self.tiles.values() for section in tile.sections)

    def without_owner(self, seat: int) -> "Track":
        def freed(section: Section) -> Section:
            return Section(section.edges, None) if section.owner == seat else section

        return Track(
            {at: Tile(tile.kind, tuple(map(freed, tile.sections))) for at, tile in self.tiles.items()}
        )


def _beyond(board: Board, at: Hex, edge: int) -> Hex:
    neighbour = board.neighbours[at][edge]
    assert neighbour is not None
    return neighbour
