"""The base class of a rule set, through which the server knows it."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import BaseModel, TypeAdapter

from branchline.rules.core.legal import Legal
from branchline.rules.core.protocol import BoardT, Json, Preset, Schemas, StateT, Terms, Viewer
from branchline.rules.core.ranking import ranks_after_forfeit, standard_result, winners_of
from branchline.rules.core.seating import check_player_count
from branchline.rules.core.shuffle import SEED_BYTES, Stream
from branchline.rules.errors import Malformed, parse

OptionsT = TypeVar("OptionsT", bound=BaseModel)


class Title(ABC, Generic[BoardT, StateT]):
    """A rule set. States are immutable, and every refusal is a `RuleError`.

    A title writes the abstract methods, and overrides the defaults that do not suit it. The optional
    parts are in `capabilities`.
    """

    id: str
    presets: Sequence[Preset]
    schemas: Schemas
    rules_version = 1
    """After a release, a fix that changes an outcome raises it, and keeps the old rule for old games."""
    state_type: type[StateT]
    """A subclass of `BaseState`, for the default `save` and `load`."""
    public_fields: ClassVar[Mapping[str, Sequence[str]]] = {}
    """By type of event, the fields that everyone sees, for the default `event_view`."""
    revealing: Collection[str] | None = None
    """The types of event that show anyone something hidden, and so bar a take-back. None means all."""
    stand_in_after_timeout = False
    """For a title whose `on_timeout` always has a move, or else the seat would idle to the end."""

    # What every title writes.

    @abstractmethod
    def deal(self, terms: Terms[BoardT]) -> tuple[StateT, Sequence[Json]]:
        """The opening state and its events. Callers use `set_up`."""

    @abstractmethod
    def apply(self, state: StateT, seat: int, action: Json) -> tuple[StateT, Sequence[Json]]:
        """The next state, and the events that the action caused.

        An action that causes no event must change no view but the seat's own: nobody is told of it.
        """

    @abstractmethod
    def legal(self, state: StateT, seat: int) -> Legal: ...

    @abstractmethod
    def waiting_for(self, state: StateT) -> Sequence[int]:
        """The seats that hold the game up. None do once it is over."""

    @abstractmethod
    def view(self, state: StateT, viewer: Viewer, prompt: str | None) -> Json:
        """What a seat or a spectator sees: a `BaseView`, the `result`, and the title's own fields."""

    @abstractmethod
    def points(self, state: StateT) -> Sequence[int]:
        """Each seat's score so far, as everyone can see it."""

    @abstractmethod
    def end_early(self, state: StateT) -> tuple[StateT, Sequence[Json]]:
        """Ends an unfinished game at once, and scores it as it stands. The `game_ended` is `claimed`."""

    @abstractmethod
    def deal_from_view(
        self, board: BoardT, options: Json, view: Json, events: Iterable[Json], stream: Stream
    ) -> StateT:
        """A whole state of an unfinished game that agrees with one viewer's view and events.

        What the viewer has not seen is dealt from `stream`, which also serves the state's later shuffles.
        A game that was played on is replayed through this, so a change to what it deals is a rules change.
        """

    # Options and components.

    def check_options(self, options: Json) -> Json:
        """The options with every default filled in."""
        checked: Json = parse_options(self.schemas.options, options).model_dump(mode="json")
        return checked

    def most_players(self, options: Json) -> int:
        """The number of seats, on a built-in board."""
        return max(preset.max_players for preset in self.presets)

    def check_terms(self, board: BoardT, options: Json, seats: int) -> None:
        """Refuses, with the reason, a board and options that cannot make a game for so many seats."""
        fewest = min(preset.min_players for preset in self.presets)
        check_player_count(seats, fewest, self.most_players(options))

    def board_file(self, options: Json) -> Json:
        """The board that a new game with these options copies."""
        return {}

    def read_board(self, board_file: Json) -> BoardT:
        """The board in the form that the rules use."""
        board: BoardT = _adapter(self.schemas.board).validate_python(board_file)
        return board

    def board_as_played(self, board: BoardT, options: Json) -> BoardT:
        """The board as these options change it, for bots. The title must accept it in the other's place."""
        return board

    def reference(self, board: BoardT, options: Json, rules_version: int) -> Json:
        """What a client must be told about the components in play, besides the board."""
        return {}

    # Starting.

    def set_up(self, terms: Terms[BoardT]) -> tuple[StateT, Sequence[Json]]:
        """Checks the rules version and the seed, and deals."""
        self.check_rules_version(terms)
        if len(terms.seed) != SEED_BYTES:
            raise Malformed("invalid_seed", f"A seed has {SEED_BYTES} bytes, not {len(terms.seed)}.")
        return self.deal(terms)

    def check_rules_version(self, terms: Terms[BoardT]) -> None:
        if not 1 <= terms.rules_version <= self.rules_version:
            raise Malformed("unknown_rules", f"This release has no rules version {terms.rules_version}.")

    def new_game(self, board: BoardT, players: int, seed: int | bytes, options: Json) -> StateT:
        """An opening state under today's rules. The seed is 32 bytes or, for experiments, any integer."""
        if isinstance(seed, int):
            seed = hashlib.sha256(str(seed).encode()).digest()
        return self.set_up(Terms(board, options, players, self.rules_version, seed))[0]

    def first_player(self, opening: StateT) -> int:
        return self.waiting_for(opening)[0]

    def rematch_options(self, options: Json, opening: StateT) -> Json:
        """The options for the same seats to play again, with the next of them first."""
        if "first_player" not in self.schemas.options.model_fields:
            return options
        return {**options, "first_player": (self.first_player(opening) + 1) % len(self.points(opening))}

    # Clocks, prompts and take-backs.

    def turn(self, state: StateT) -> Hashable:
        """A key of the turn. Override it if a seat can have two in a row, to give it time for each."""
        return None

    def question(self, state: StateT, seat: int) -> Hashable | None:
        """What the seat is being asked, or None if it cannot act. A new question gets a new prompt.

        Override it if a seat can act out of turn, or if another's action can change its choices.
        """
        return "move" if seat in self.waiting_for(state) else None

    def on_timeout(self, state: StateT, seat: int) -> Json | None:
        """The forced move of a seat that runs out of time, or None if a stand-in must choose."""
        # A seat that holds nothing up may have one optional action, and that is not forced.
        actions = self.legal(state, seat).all() if seat in self.waiting_for(state) else []
        return actions[0] if len(actions) == 1 else None

    def revealed(self, events: Sequence[Json], /) -> bool:
        """Whether the action that caused these events showed anyone something hidden."""
        revealing = self.revealing
        return revealing is None or any(event["type"] in revealing for event in events)

    # What viewers see.

    def views(self, state: StateT, prompts: Mapping[Viewer, str | None]) -> Mapping[Viewer, Json]:
        """Each of these viewers' `view`. Override it to build the parts that they share only once."""
        return {viewer: self.view(state, viewer, prompt) for viewer, prompt in prompts.items()}

    def event_view(self, event: Json, viewer: Viewer) -> Json | None:
        """The event as this viewer sees it, or None if they do not. By default its own seat sees it all."""
        if event["type"] == "game_ended" or (viewer is not None and viewer == event["seat"]):
            return event
        shown = ("type", "seat", *self.public_fields.get(event["type"], ()))
        return {name: event[name] for name in shown if name in event}

    # The result.

    def result(self, state: StateT) -> Json | None:
        """None while the game goes on. By default a `StandardResult`, in which most `points` wins."""
        return None if self.waiting_for(state) else standard_result(self.points(state))

    def places(self, result: Json) -> Sequence[int]:
        """Each seat's place, from 1. Seats that tie share one."""
        return list(result["ranks"])

    def forfeit(self, result: Json, seats: Collection[int]) -> Json:
        """The result with these seats placed last, and none of them a winner."""
        ranks = ranks_after_forfeit(self.places(result), seats)
        return {**result, "winners": winners_of(ranks, seats), "ranks": ranks}

    # Snapshots.

    def save(self, state: StateT) -> Json:
        saved: Json = _adapter(type(state)).dump_python(state, mode="json")
        return saved

    def load(self, terms: Terms[BoardT], saved: Json) -> StateT:
        self.check_rules_version(terms)
        state: StateT = _adapter(self.state_type).validate_python(saved, context=terms)
        return state


AnyTitle = Title[Any, Any]


def parse_options(model: type[OptionsT], options: Json) -> OptionsT:
    parsed: OptionsT = parse(_adapter(model), dict(options), "invalid_options", "Those options are not valid")
    return parsed


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
