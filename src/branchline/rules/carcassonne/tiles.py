"""The tiles: their file, and each kind worked out in its four rotations."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import chain
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field, TypeAdapter
from typing_extensions import TypedDict

from branchline.rules.carcassonne.geometry import (
    FACING,
    PORTS,
    REACH,
    SIDE_OF,
    STEPS,
    Edge,
    Half,
    Spot,
    square_at,
    turned,
)
from branchline.rules.core.protocol import Json
from branchline.rules.errors import Malformed, parse

FeatureKind = Literal["road", "city", "monastery", "field"]
Rotation = Annotated[int, Field(ge=0, le=3, description="Quarter turns clockwise.")]

SEGMENTS_PER_TILE = 8
MOST_TILES = REACH - 1

TERRAINS = " frc"
"""A side's terrain is its index here. Four of them, two bits each from north, make a pattern."""


class CitySegment(TypedDict):
    edges: list[Edge]
    pennant: bool


class RoadSegment(TypedDict):
    """With one edge, the road ends on this tile."""

    edges: list[Edge]


class FieldSegment(TypedDict):
    halves: list[Half]
    cities: Annotated[list[int], Field(description="The tile's city segments that it borders, by index.")]


class TileEntry(TypedDict):
    """One kind of tile, unrotated. `sides` has `c`, `r` or `f` for north, east, south and west."""

    id: Annotated[str, Field(pattern="^[A-Z]{1,3}$")]
    set: Literal["base", "roads_of_europe"]
    name: str
    count: Annotated[int, Field(ge=1, le=MOST_TILES)]
    sides: Annotated[str, Field(pattern="^[crf]{4}$", description="City, road or field, from north.")]
    monastery: bool
    cities: list[CitySegment]
    roads: list[RoadSegment]
    fields: list[FieldSegment]


class StartTile(TypedDict):
    id: str
    x: Literal[0]
    y: Literal[0]
    rotation: Rotation


class TileFile(TypedDict):
    """Carcassonne's board: every kind of tile. The reference says which are in play."""

    name: str
    start: StartTile
    tiles: Annotated[list[TileEntry], Field(max_length=MOST_TILES)]


class Segment(NamedTuple):
    """One tile's part of a feature."""

    kind: FeatureKind
    spot: Spot
    """Its first port, by which it is known."""
    ports: tuple[int, ...]
    mask: int
    """A bit for each port."""
    steps: tuple[int, ...]
    """To the squares that it faces."""
    pennants: int
    cities: tuple[int, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Face:
    """A kind of tile in one rotation."""

    tile: str
    rotation: int
    pattern: int
    segments: tuple[Segment, ...]
    """Cities first, so a field's `cities` are indexes into this."""
    by_spot: dict[str, int]
    """Every edge and half of a segment names it."""
    offers: tuple[tuple[tuple[int, int], ...], ...]
    """For each side, the neighbour's ports, each with the segment that it would meet."""
    repeat: bool
    """An earlier rotation looks just the same."""
    europe: bool


class Tile:
    """One kind."""

    __slots__ = ("count", "europe", "faces", "fits", "id")

    def __init__(self, entry: TileEntry) -> None:
        self.id, self.count = entry["id"], entry["count"]
        self.europe = entry["set"] == "roads_of_europe"
        faces: list[Face] = []
        for rotation in range(4):
            faces.append(_face(entry, rotation, faces))
        self.faces = tuple(faces)
        self.fits = tuple(
            tuple(face for face in faces if face.pattern & _sides_in(need) == need) for need in range(256)
        )
        """The faces that suit each pattern. A side of 0 takes anything."""


class TileSet:
    """A tile file, indexed for play."""

    def __init__(self, tile_file: Json) -> None:
        checked = parse(_FILE, tile_file, "malformed_board", "That is not a set of tiles")
        _check(checked)
        self.file = tile_file
        self.tiles = {entry["id"]: Tile(entry) for entry in checked["tiles"]}
        start = checked["start"]
        self.start = self.tiles[start["id"]].faces[start["rotation"]]
        self.start_square = square_at(start["x"], start["y"])

    def counts(self, roads_of_europe: bool) -> dict[str, int]:
        """The tiles in a game, the start tile included."""
        return {tile.id: tile.count for tile in self.tiles.values() if roads_of_europe or not tile.europe}

    def stack(self, roads_of_europe: bool) -> list[str]:
        """The tiles to draw, before they are shuffled."""
        stack = [tile for tile, count in self.counts(roads_of_europe).items() for _ in range(count)]
        stack.remove(self.start.tile)
        return stack

    def __reduce__(self) -> tuple[Any, ...]:
        # Bots think in other processes. Each builds the tables once, and keeps what it has cached on them.
        return _from_text, (json.dumps(self.file),)


_FILE = TypeAdapter(TileFile)


def _check(tile_file: TileFile) -> None:
    """Refuses a malformed tile file.

    A record brings its own copy of the file, which anyone may have edited.
    """
    sets = {entry["id"]: entry["set"] for entry in tile_file["tiles"]}
    if len(sets) < len(tile_file["tiles"]) or sets.get(tile_file["start"]["id"]) != "base":
        raise Malformed("malformed_board", "Each tile needs its own id, and the start must be a base tile.")
    if sum(entry["count"] for entry in tile_file["tiles"]) > MOST_TILES:
        raise Malformed("malformed_board", f"A set has at most {MOST_TILES} tiles.")
    for entry in tile_file["tiles"]:
        if not _is_whole(entry):
            raise Malformed("malformed_board", f"The segments of tile {entry['id']} do not suit its sides.")


def _is_whole(entry: TileEntry) -> bool:
    cities, roads, fields = entry["cities"], entry["roads"], entry["fields"]
    terrain = {port: entry["sides"][side] for port, side in zip(PORTS, SIDE_OF, strict=True)}
    edges, halves = PORTS[:4], PORTS[4:]
    held_and_wanted: list[tuple[Sequence[Sequence[str]], Sequence[str]]] = [
        ([city["edges"] for city in cities], [edge for edge in edges if terrain[edge] == "c"]),
        ([road["edges"] for road in roads], [edge for edge in edges if terrain[edge] == "r"]),
        ([field["halves"] for field in fields], [half for half in halves if terrain[half] != "c"]),
    ]
    return (
        all(all(held) and sorted(chain(*held)) == sorted(wanted) for held, wanted in held_and_wanted)
        and all(0 <= city < len(cities) for field in fields for city in field["cities"])
        and len(cities) + len(roads) + len(fields) + entry["monastery"] <= SEGMENTS_PER_TILE
    )


@cache
def _from_text(text: str) -> TileSet:
    return TileSet(json.loads(text))


@cache
def built_in() -> TileSet:
    return _from_text(files(__package__).joinpath("tiles.json").read_text("utf-8"))


@cache
def _sides_in(need: int) -> int:
    return sum(3 << shift for shift in (0, 2, 4, 6) if need >> shift & 3)


def _face(entry: TileEntry, rotation: int, earlier: list[Face]) -> Face:
    def segment(
        kind: FeatureKind, names: Collection[Spot], pennants: int = 0, cities: Collection[int] = ()
    ) -> Segment:
        ports = tuple(sorted(turned(PORTS.index(name), rotation) for name in names))
        steps = tuple({STEPS[SIDE_OF[port]] for port in ports})
        mask = sum(1 << port for port in ports)
        return Segment(kind, PORTS[ports[0]] if ports else "m", ports, mask, steps, pennants, tuple(cities))

    segments = (
        *(segment("city", city["edges"], int(city["pennant"])) for city in entry["cities"]),
        *(segment("road", road["edges"]) for road in entry["roads"]),
        *([segment("monastery", ())] if entry["monastery"] else []),
        *(segment("field", field["halves"], cities=field["cities"]) for field in entry["fields"]),
    )
    holders = {port: index for index, held in enumerate(segments) for port in held.ports}
    by_spot: dict[str, int] = {held.spot: index for index, held in enumerate(segments)}
    shape = {(held.kind, held.mask) for held in segments}
    return Face(
        tile=entry["id"],
        rotation=rotation,
        pattern=sum(TERRAINS.index(entry["sides"][(side - rotation) % 4]) << 2 * side for side in range(4)),
        segments=segments,
        by_spot=by_spot | {PORTS[port]: index for port, index in holders.items()},
        offers=tuple(
            tuple((FACING[port], index) for port, index in holders.items() if SIDE_OF[port] == side)
            for side in range(4)
        ),
        repeat=any(shape == {(held.kind, held.mask) for held in face.segments} for face in earlier),
        europe=entry["set"] == "roads_of_europe",
    )
