"""How a title's moves become discrete actions, and its views become numbers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

import numpy as np
from numpy.typing import NDArray

from branchline.rules.core.protocol import BoardT, Json

Parts = Mapping[str, NDArray[np.float32]]
Shapes = dict[str, tuple[int, ...]]


class Spelling(NamedTuple):
    """The words that make a move: these in order, and then those in any order."""

    ordered: tuple[str, ...]
    unordered: frozenset[str] = frozenset()


class Encoding(ABC, Generic[BoardT]):
    """One seat's encoding of one game. It is never given a state, so it cannot leak one.

    Seats are counted from its own, so one policy can play any seat.
    """

    def __init__(self, board: BoardT, options: Json, seats: int, seat: int) -> None:
        self.board, self.options, self.seats, self.seat = board, options, seats, seat

    @abstractmethod
    def words(self) -> Sequence[str]:
        """The name of each discrete action."""

    @abstractmethod
    def spell(self, action: Json, view: Json) -> Spelling | None:
        """None for a legal action that another does the work of."""

    @abstractmethod
    def shapes(self) -> Shapes:
        """The parts of an observation."""

    @abstractmethod
    def observe(self, view: Json, parts: Parts) -> None:
        """Fills in the parts, which start as zeros, with numbers of about -1 to 1."""

    def see(self, event: Json) -> None:
        """Told each event as the seat sees it, for an encoding that remembers what a view does not."""

    def relative(self, seat: int) -> int:
        return (seat - self.seat) % self.seats


def numbered(items: Iterable[Any]) -> dict[Any, int]:
    return {item: number for number, item in enumerate(items)}


def words_for(name: str, values: Iterable[object]) -> list[str]:
    return [f"{name} {value}" for value in values]
