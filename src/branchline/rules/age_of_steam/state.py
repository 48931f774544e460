"""A game of Age of Steam at one moment. Nothing in it is secret."""

from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from branchline.rules.age_of_steam.board import Board, Color, Hex
from branchline.rules.age_of_steam.track import Tile, Track
from branchline.rules.core.state import BaseState

Phase = Literal["shares", "auction", "actions", "build", "restation", "move", "restock", "finished"]
SpecialAction = Literal["first_move", "first_build", "turn_order", "locomotive", "engineer", "restation"]


class Player(NamedTuple):
    cash: int
    shares: int
    income: int = 0
    links: int = 1
    capacity: int = 1
    bid: int = 0
    action: SpecialAction | None = None
    action_used: bool = False
    """The Locomotive's bonus, or the Restation, is spent."""
    improvements: int = 0
    """In this turn."""
    out_in: int | None = None
    """The turn in which the player went out."""


class City(NamedTuple):
    hex: Hex
    name: str | None
    """None for a blank city."""
    cubes: tuple[Color, ...]
    """Sorted."""
    column: tuple[Color, ...] = ()
    """Top first."""


class Route(NamedTuple):
    """A route being drafted. Its last hex is the head, whose tile is not yet fixed."""

    hexes: tuple[Hex, ...]
    tiles: tuple[Tile | None, ...] = ()
    """For each hex but the head; None on a city."""


class Delivery(NamedTuple):
    """A delivery being drafted."""

    source: Hex
    cubes: tuple[Color, ...]
    edges: tuple[int, ...] = ()


class Restock(NamedTuple):
    """The mover must choose which city gets so many cubes. The source comes first."""

    cities: tuple[str, ...]
    cubes: int


@dataclass(frozen=True, kw_only=True, repr=False)
class State(BaseState):
    players: tuple[Player, ...]
    cities: tuple[City, ...]
    track: Track
    order: tuple[int, ...]
    queue: tuple[int, ...]
    """The seat that is asked, and then those that follow it in this phase or round."""
    turn: int = 1
    phase: Phase = "shares"
    round: int = 0
    """Of moving goods: 1 or 2, and otherwise 0."""
    placed: tuple[int, ...] = ()
    """The end of the new order: those who have dropped out of the auction."""
    may_wait: int | None = None
    route: Route | None = None
    backs: int = 0
    delivery: Delivery | None = None
    restock: Restock | None = None
    delivered: tuple[Color, ...] = ()
    """Sorted."""

    @property
    def board(self) -> Board:
        board: Board = self.terms.board
        return board

    @property
    def seat(self) -> int:
        """The seat that is asked."""
        return self.queue[0]

    @property
    def player(self) -> Player:
        return self.players[self.queue[0]]

    @property
    def last_turn(self) -> int:
        return self.board.file["turns_by_players"][str(len(self.players))]

    def city_at(self, at: Hex) -> City | None:
        return next((city for city in self.cities if city.hex == at), None)

    def city_named(self, name: str) -> City | None:
        return next((city for city in self.cities if city.name == name), None)

    def with_player(self, seat: int, **changes: Any) -> "State":
        changed = self.players[seat]._replace(**changes)
        return replace(self, players=(*self.players[:seat], changed, *self.players[seat + 1 :]))

    def with_city(self, old: City, *new: City) -> "State":
        """The first of the `new` takes the old one's place in the list."""
        return replace(self, cities=(*(new[0] if city == old else city for city in self.cities), *new[1:]))
