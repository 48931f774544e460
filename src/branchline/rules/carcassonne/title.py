"""Carcassonne as the server knows it."""

from collections.abc import Hashable, Iterable, Sequence

from branchline.rules.carcassonne import engine, saving, scoring, views, written_game
from branchline.rules.carcassonne.actions import CompactAction, TaggedAction
from branchline.rules.carcassonne.advice import Adviser, CarcassonneAdvice
from branchline.rules.carcassonne.events import REVEALING, TaggedEvent, event_view
from branchline.rules.carcassonne.legal_actions import LegalActions
from branchline.rules.carcassonne.options import (
    MAX_PLAYERS,
    MAX_PLAYERS_IN_EUROPE,
    MIN_PLAYERS,
    CarcassonneOptions,
    check_seats,
    most_players,
    read_options,
)
from branchline.rules.carcassonne.reference import CarcassonneReference, reference
from branchline.rules.carcassonne.state import Setup, State
from branchline.rules.carcassonne.tiles import TileFile, TileSet, built_in
from branchline.rules.core.capabilities import GivesAdvice, ScoresPositions
from branchline.rules.core.protocol import Json, Preset, Schemas, Terms
from branchline.rules.core.shuffle import Stream, seed_hash
from branchline.rules.core.title import Title


class Carcassonne(Title[TileSet, State], GivesAdvice[TileSet], ScoresPositions):
    id = "carcassonne"
    presets: Sequence[Preset] = (
        Preset("carcassonne", id, "Carcassonne", MIN_PLAYERS, MAX_PLAYERS, {}),
        Preset(
            "carcassonne-roads-of-europe",
            id,
            "Carcassonne: The Roads of Europe",
            MIN_PLAYERS,
            MAX_PLAYERS_IN_EUROPE,
            {"roads_of_europe": True},
        ),
    )
    schemas = Schemas(
        options=CarcassonneOptions,
        board=TileFile,
        action=TaggedAction,
        compact_action=CompactAction,
        view=views.CarcassonneView,
        event=TaggedEvent,
        advice=CarcassonneAdvice,
        reference=CarcassonneReference,
    )
    position_fields: Sequence[str] = written_game.FIELDS
    revealing = REVEALING

    apply = staticmethod(engine.apply)
    end_early = staticmethod(engine.end_early)
    event_view = staticmethod(event_view)
    view = staticmethod(views.view)
    views = staticmethod(views.views)
    result = staticmethod(scoring.result)
    save = staticmethod(saving.save)

    def most_players(self, options: Json) -> int:
        # Not parsed: every list of games asks, and one game's damaged options must not fail it.
        return most_players(bool(options.get("roads_of_europe")))

    def check_terms(self, board: TileSet, options: Json, seats: int) -> None:
        check_seats(read_options(options), seats)

    def board_file(self, options: Json) -> Json:
        return built_in().file

    def read_board(self, board_file: Json) -> TileSet:
        return built_in() if board_file == built_in().file else TileSet(board_file)

    def reference(self, board: TileSet, options: Json, rules_version: int) -> Json:
        return reference(board, read_options(options))

    def deal(self, terms: Terms[TileSet]) -> tuple[State, Sequence[Json]]:
        return engine.set_up(self._setup(terms), terms.seats, terms.seed)

    def legal(self, state: State, seat: int) -> LegalActions:
        """What the seat may do now. Each action can be given to `apply` as it is."""
        return LegalActions(state, seat)

    def deal_from_view(
        self, board: TileSet, options: Json, view: Json, events: Iterable[Json], stream: Stream
    ) -> State:
        """A whole state from a view. Only the order of the stack is dealt."""
        known = saving.itemised(saving.ViewReader(board, options).state(view), events)
        stack, stream = stream.shuffle(known.stack)
        setup = known.setup._replace(seed_hash=view["seed_hash"])
        return known._replace(setup=setup, stack=stack, stream=stream)

    def waiting_for(self, state: State) -> Sequence[int]:
        """The seat whose turn it is, until the game is over."""
        return state.waiting_for()

    def turn(self, state: State) -> Hashable:
        return state.turn, state.bonus == "playing"

    def question(self, state: State, seat: int) -> Hashable | None:
        return (state.phase, len(state.stack)) if seat in state.waiting_for() else None

    def advice_source(self, board: TileSet, options: Json) -> Adviser:
        return Adviser(board, options)

    def points(self, state: State) -> Sequence[int]:
        return state.scores()

    def score(self, position: Json) -> Json:
        return written_game.score_game(position, self.rules_version)

    def load(self, terms: Terms[TileSet], saved: Json) -> State:
        self.check_rules_version(terms)
        return saving.load(self._setup(terms), terms.seed, saved)

    def _setup(self, terms: Terms[TileSet]) -> Setup:
        return Setup(terms.board, read_options(terms.options), seed_hash(terms.seed), terms.rules_version)
