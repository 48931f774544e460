"""Optional parts of a title. A title has one by inheriting from it, beside `Title`."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, Generic, NamedTuple, Protocol

from branchline.rules.core.protocol import BoardT, Json, StateT
from branchline.rules.core.title import AnyTitle
from branchline.rules.errors import IllegalAction


class AdviceSource(Protocol):
    """One viewer's source of advice in one game. It caches what it has worked out."""

    def advice(self, view: Json, events: Iterable[Json], about: Json | None) -> Json:
        """As the title's, but it may leave out what is only wanted on request. Nobody may alter it."""


class GivesAdvice(ABC, Generic[BoardT]):
    """Aids for players. They are given no state, so they cannot leak one."""

    @abstractmethod
    def advice_source(self, board: BoardT, options: Json) -> AdviceSource:
        """For a socket, which is sent advice after every move."""

    def advice(
        self, board: BoardT, options: Json, view: Json, events: Iterable[Json], about: Json | None = None
    ) -> Json:
        """Aids for a viewer, and for the action that they are putting together, if any.

        The events are read only if they are needed.
        """
        return self.advice_source(board, options).advice(view, events, about)


class ScoresPositions(ABC):
    """The command `branchline score`."""

    position_fields: Sequence[str]
    """The fields of a file to score. They tell whose it is, if it names no title."""

    @abstractmethod
    def score(self, position: Json) -> Json:
        """Scores what someone wrote down: a position gets a result, and a game `scores` by turn."""


class Countdown(NamedTuple):
    """Time that runs for the whole table, such as a response window's."""

    key: Hashable
    """While this stays the same, it is the same countdown."""
    seconds: float
    """From its start to its end. It may grow."""


class Obeyed(NamedTuple):
    """The action that a seat's standing orders call for."""

    action: Json
    orders: Sequence[Json]
    """Those that still stand afterwards."""


class ResponseWindows(ABC, Generic[StateT]):
    """Asking seats out of turn, against a countdown. A seat's standing orders can answer for it."""

    @abstractmethod
    def interrupts(self, options: Json) -> bool:
        """Whether a game with these options has response windows."""

    @abstractmethod
    def countdown(self, state: StateT) -> Countdown | None: ...

    @abstractmethod
    def time_up(self, state: StateT) -> tuple[StateT, Sequence[Json]]:
        """What happens when the countdown ends."""

    @abstractmethod
    def check_orders(
        self, state: StateT, seat: int, orders: object, earlier: Sequence[Json] = ()
    ) -> Sequence[Json]:
        """Validates a seat's standing orders, which replace the `earlier`."""

    @abstractmethod
    def standing_orders(self, state: StateT, seat: int, orders: Sequence[Json]) -> Sequence[Json]:
        """The orders that still stand after a move: one whose card has left the hand does not."""

    @abstractmethod
    def follow_orders(self, state: StateT, seat: int, orders: Sequence[Json]) -> Obeyed | None:
        """What the orders make a seat do in the countdown that waits for it, if anything."""


def interrupts(title: AnyTitle, options: Json) -> bool:
    """Whether a game of any title has response windows."""
    return isinstance(title, ResponseWindows) and title.interrupts(options)


def response_windows(title: AnyTitle) -> ResponseWindows[Any]:
    """The title, for a caller that holds a countdown or standing orders. Refuses if it can have neither."""
    if not isinstance(title, ResponseWindows):
        raise IllegalAction("no_countdown", "No time is running.")
    return title
