"""A game at one moment. Only the order of `stack`, and the seed behind it, are secret."""

from typing import Literal, NamedTuple

from branchline.rules.carcassonne.land import Land
from branchline.rules.carcassonne.options import CarcassonneOptions
from branchline.rules.carcassonne.tiles import TileSet
from branchline.rules.core.shuffle import Stream
from branchline.rules.core.tuples import quick_replace

MEEPLES = 7
NO_SEED = Stream(b"")
"""Of a state that was made from a view, or from a written game."""

Phase = Literal["draw", "tile", "relocate", "meeple", "finished"]
Bonus = Literal["earned", "playing"]


class Setup(NamedTuple):
    """The tiles and the rules in force."""

    tile_set: TileSet
    options: CarcassonneOptions
    seed_hash: str
    rules_version: int


class Points(NamedTuple):
    """One player's score, by where it came from."""

    road: int = 0
    city: int = 0
    monastery: int = 0
    field: int = 0
    penalty: int = 0


@quick_replace
class State(NamedTuple):
    """A game between two actions."""

    setup: Setup
    land: Land
    stack: tuple[str, ...]
    supplies: tuple[int, ...]
    points: tuple[Points, ...]
    turn: int
    phase: Phase = "draw"
    tile: str | None = None
    """Drawn, and yet to be placed."""
    discarded: tuple[str, ...] = ()
    displaced: tuple[int, ...] = ()
    """The owners of the thieves that wait to be relocated."""
    bonus: Bonus | None = None
    stream: Stream = NO_SEED

    def waiting_for(self) -> list[int]:
        return [] if self.phase == "finished" else [self.turn]

    def scores(self) -> list[int]:
        return [sum(points) for points in self.points]

    def with_returned(self, owners: list[int]) -> "State":
        supplies = tuple([held + owners.count(seat) for seat, held in enumerate(self.supplies)])
        return self._replace(supplies=supplies)

    def with_points(self, seats: list[int], source: str, amount: int) -> "State":
        points = [
            own._replace(**{source: getattr(own, source) + amount}) if seat in seats else own
            for seat, own in enumerate(self.points)
        ]
        return self._replace(points=tuple(points))

    def __repr__(self) -> str:
        return f"<Carcassonne: {len(self.land.placed)} tiles laid, seat {self.turn}, {self.phase}>"
