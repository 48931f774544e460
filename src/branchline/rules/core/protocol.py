"""The one protocol through which the server knows a rule set."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

Json = Mapping[str, Any]
Viewer = int | None
"""A seat, or None for a spectator."""

BoardT = TypeVar("BoardT")
StateT = TypeVar("StateT")


@dataclass(frozen=True, slots=True)
class Terms(Generic[BoardT]):
    """Everything that is fixed when a game starts. With the actions taken, it decides the whole game."""

    board: BoardT
    options: Json
    seats: int
    rules_version: int
    seed: bytes = field(repr=False)


@dataclass(frozen=True, slots=True)
class Preset:
    """A title with options, under a name that a host can pick."""

    id: str
    title: str
    name: str
    min_players: int
    max_players: int
    options: Json


@dataclass(frozen=True, slots=True)
class Schemas:
    """The types of a title's JSON, for validation and the OpenAPI schema."""

    options: Any
    board: Any
    action: Any
    compact_action: Any
    view: Any
    event: Any
    advice: Any
    reference: Any
    order: Any
    """None for a title without standing orders."""


class Countdown(NamedTuple):
    """Time that runs for the whole table, such as a response window's."""

    key: Hashable
    """While this stays the same, it is the same countdown."""
    seconds: float
    """From its start to its end. It may grow."""


class Obeyed(NamedTuple):
    action: Json
    orders: Sequence[Json]
    """Those that still stand afterwards."""


class Legal(Protocol):
    """One seat's legal actions, grouped by type. A group is built only when it is read."""

    def types(self) -> Sequence[str]: ...

    def of_type(self, action_type: str) -> Sequence[Json]: ...

    def all(self) -> Sequence[Json]: ...

    def compact(self) -> Sequence[Json]:
        """The same choices in fewer bytes, for browsers."""


class Companion(Protocol):
    """Gives advice after every move, so it remembers what it has worked out."""

    def advice(self, view: Json, events: Iterable[Json], about: Json | None) -> Json:
        """As the title's, but it may leave out what is only wanted on request. Nobody may alter it."""


class Title(Protocol[BoardT, StateT]):
    """A rule set. States are immutable, and every refusal is a `RuleError`."""

    id: str
    rules_version: int
    presets: Sequence[Preset]
    schemas: Schemas
    position_fields: Sequence[str]
    """Those of a file for `score`. They tell whose it is, if it names no title."""

    def check_options(self, options: Json) -> Json:
        """Returns the options with every default filled in."""

    def most_players(self, options: Json) -> int:
        """On a built-in board."""

    def check_terms(self, board: BoardT, options: Json, seats: int) -> None:
        """Refuses, with the reason, a board and options that cannot make a game for so many seats."""

    def board_file(self, options: Json) -> Json:
        """The board that a new game with these options copies."""

    def read_board(self, board_file: Json) -> BoardT: ...

    def reference(self, board: BoardT, options: Json, rules_version: int) -> Json:
        """What a client must be told about the components in play, besides the board."""

    def interrupts(self, options: Json) -> bool:
        """Whether a game with these options has countdowns, in which seats are asked out of turn."""

    def rematch_options(self, options: Json, opening: StateT) -> Json:
        """The options for the same seats to play again, with the next of them first."""

    def set_up(self, terms: Terms[BoardT]) -> tuple[StateT, Sequence[Json]]: ...

    def apply(self, state: StateT, seat: int, action: Json) -> tuple[StateT, Sequence[Json]]:
        """An action that causes no event must change no view but the seat's own: nobody is told of it."""

    def legal(self, state: StateT, seat: int) -> Legal: ...

    def waiting_for(self, state: StateT) -> Sequence[int]:
        """The seats that hold the game up."""

    def turn(self, state: StateT) -> Hashable:
        """Differs from one turn to the next, so that a seat with two in a row gets its time for each."""

    def question(self, state: StateT, seat: int) -> Hashable | None:
        """What the seat is being asked, or None if it cannot act. A new question gets a new prompt."""

    def countdown(self, state: StateT) -> Countdown | None: ...

    def time_up(self, state: StateT) -> tuple[StateT, Sequence[Json]]:
        """What happens when the countdown ends."""

    def end_early(self, state: StateT) -> tuple[StateT, Sequence[Json]]:
        """Ends an unfinished game at once, and scores it as it stands. The `game_ended` is `claimed`."""

    def check_orders(
        self, state: StateT, seat: int, orders: object, earlier: Sequence[Json] = ()
    ) -> Sequence[Json]:
        """Returns a seat's standing orders, which answer countdowns for it. They replace the `earlier`."""

    def standing_orders(self, state: StateT, seat: int, orders: Sequence[Json]) -> Sequence[Json]:
        """The orders that still stand after a move: one whose card has left the hand does not."""

    def follow_orders(self, state: StateT, seat: int, orders: Sequence[Json]) -> Obeyed | None:
        """What the orders make a seat do in the countdown that waits for it, if anything."""

    def on_timeout(self, state: StateT, seat: int) -> Json | None:
        """What a seat that runs out of time does, or None if only a stand-in can choose."""

    def revealed(self, events: Sequence[Json], /) -> bool:
        """Whether the action that caused these events showed anyone something hidden."""

    def view(self, state: StateT, viewer: Viewer, prompt: str | None) -> Json: ...

    def views(self, state: StateT, prompts: Mapping[Viewer, str | None]) -> Mapping[Viewer, Json]:
        """Each of these viewers' `view`. Where they share a part, it is built and compared only once."""

    def event_view(self, event: Json, viewer: Viewer) -> Json | None:
        """The event as this viewer sees it, or None if they do not."""

    def advice(
        self, board: BoardT, options: Json, view: Json, events: Iterable[Json], about: Json | None
    ) -> Json:
        """Aids for a viewer, and for the action that they are putting together, if any.

        It is given no state, so it cannot leak one. The events are read only if they are needed.
        """

    def companion(self, board: BoardT, options: Json) -> Companion:
        """For one viewer of one game."""

    def result(self, state: StateT) -> Json | None: ...

    def forfeit(self, result: Json, seats: Collection[int]) -> Json:
        """The result with these seats placed last, and none of them a winner."""

    def places(self, result: Json) -> Sequence[int]:
        """Each seat's place, from 1. Seats that tie share one."""

    def points(self, state: StateT) -> Sequence[int]:
        """Each seat's score so far, as everyone can see it."""

    def score(self, position: Json) -> Json:
        """Scores what someone wrote down: a position gets a result, and a game `scores` by turn."""

    def save(self, state: StateT) -> Json: ...

    def load(self, terms: Terms[BoardT], saved: Json) -> StateT: ...


AnyTitle = Title[Any, Any]
