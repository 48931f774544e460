"""The Sun's hexes, tiles and tables, in the forms that the rules look them up in."""

import json
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Annotated, Literal, NotRequired, get_args

from pydantic import Field
from typing_extensions import TypedDict

from branchline.rules.errors import IllegalAction

Color = Literal["red", "blue", "yellow", "purple", "black"]
COLORS: tuple[Color, ...] = get_args(Color)
TileClass = Literal["simple", "complex", "triple", "town"]
Coordinates = Annotated[
    list[Annotated[int, Field(ge=-99, le=99)]],
    Field(min_length=2, max_length=2, description="Axial q and r."),
]
Edge = Annotated[int, Field(ge=0, le=5, description="Clockwise from north.")]

Hex = int
"""An index into the board's `hexes`."""
Shape = tuple[tuple[int, ...], ...]
"""The edges that each section of a tile touches: two for a track, one for a town's spoke. All sorted."""

DIRECTIONS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
EDGES = range(6)

TileKind = TypedDict(
    "TileKind",
    {
        "id": str,
        "class": TileClass,
        "count": int,
        "tracks": NotRequired[list[list[int]]],
        "exits": NotRequired[list[int]],
    },
)


class Numbers(TypedDict):
    start_cash: int
    start_shares: int
    share_price: int
    max_shares: int
    tile_cost: int
    engineer_free_tiles: int
    engineer_min_players: int
    city_spacing: int
    cubes_per_city: int
    cubes_per_column: int
    town_discs: int
    improvements_per_turn: int


class Upkeep(TypedDict):
    links: int
    by_capacity: list[int]


Reduction = TypedDict("Reduction", {"from": int, "lose": int})


class BoardFile(TypedDict):
    about: str
    turns_by_players: dict[str, int]
    numbers: Numbers
    cubes: dict[Color, int]
    cities: dict[str, Color]
    train_upkeep: list[Upkeep]
    income_reduction: list[Reduction]
    tiles: list[TileKind]
    dark_regions: list[list[Coordinates]]
    hexes: list[Coordinates]


def opposite(edge: int) -> int:
    return (edge + 3) % 6


def shape_of(sections: Iterable[Iterable[int]], turned: int = 0) -> Shape:
    return tuple(sorted(tuple(sorted((edge + turned) % 6 for edge in section)) for section in sections))


class Board:
    def __init__(self, file: BoardFile) -> None:
        self.file = file
        self.numbers = file["numbers"]
        self.colors = file["cities"]
        self._hexes = [(q, r) for q, r in file["hexes"]]
        self._index = {place: index for index, place in enumerate(self._hexes)}
        self.neighbours = [
            tuple(self._index.get((q + dq, r + dr)) for dq, dr in DIRECTIONS) for q, r in self._hexes
        ]
        """By hex and edge; None off the board."""
        self.upkeep = {
            (row["links"], capacity): cost
            for row in file["train_upkeep"]
            for capacity, cost in enumerate(row["by_capacity"], 1)
        }
        """By Links and Capacity. A train that is not here does not exist."""
        self.classes = {kind["id"]: kind["class"] for kind in file["tiles"]}
        self.kinds: dict[Shape, list[str]] = {}
        """The kinds that can show a shape, in the file's order. Two tracks or more can be a town."""
        for kind in file["tiles"]:
            tracks = kind.get("tracks", [])
            exits = kind.get("exits") or [edge for track in tracks for edge in track if len(tracks) > 1]
            forms = [form for form in (tracks, [[edge] for edge in exits]) if form]
            for shape in {shape_of(form, turned) for form in forms for turned in EDGES}:
                self.kinds.setdefault(shape, []).append(kind["id"])

    def hex_at(self, place: list[int]) -> Hex:
        q, r = place
        if (q, r) not in self._index:
            raise IllegalAction("off_board", "That hex is not on the board.")
        return self._index[q, r]

    def place(self, at: Hex) -> list[int]:
        return list(self._hexes[at])

    def distance(self, one: Hex, other: Hex) -> int:
        (q, r), (to_q, to_r) = self._hexes[one], self._hexes[other]
        return max(abs(q - to_q), abs(r - to_r), abs(q + r - to_q - to_r))

    def reduction(self, income: int) -> int:
        """Nothing for an income below 0."""
        return max((row["lose"] for row in self.file["income_reduction"] if row["from"] <= income), default=0)


@cache
def built_in() -> Board:
    return Board(json.loads(files(__package__).joinpath("sun.json").read_bytes()))
