"""Age of Steam as the server knows it."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace

from pydantic import Field, TypeAdapter

from branchline.rules.age_of_steam import engine, money, views
from branchline.rules.age_of_steam.actions import TaggedAction, TaggedStep
from branchline.rules.age_of_steam.advice import Advice, Adviser
from branchline.rules.age_of_steam.board import Board, BoardFile, built_in
from branchline.rules.age_of_steam.events import TaggedEvent
from branchline.rules.age_of_steam.state import State
from branchline.rules.core.capabilities import GivesAdvice
from branchline.rules.core.legal import ActionList
from branchline.rules.core.protocol import Json, Preset, Schemas, Terms, Viewer
from branchline.rules.core.seating import first_player_option
from branchline.rules.core.shuffle import Stream
from branchline.rules.core.steps import TitleInSteps
from branchline.rules.core.validation import Closed

MIN_PLAYERS = 3
MAX_PLAYERS = 6


class Options(Closed):
    first_player: int | None = first_player_option(MAX_PLAYERS)
    triple_tiles: bool = Field(
        False, description="Add five tiles with three tracks, and towns with six exits."
    )


class AgeOfSteam(TitleInSteps[Board, State], GivesAdvice[Board]):
    id = "age_of_steam"
    presets: Sequence[Preset] = (
        Preset("age-of-steam-sun", id, "Age of Steam: Sun", MIN_PLAYERS, MAX_PLAYERS, {}),
    )
    schemas = Schemas(
        options=Options,
        board=BoardFile,
        action=TaggedAction,
        compact_action=TaggedStep,
        view=views.View,
        event=TaggedEvent,
        advice=Advice,
    )
    state_type = State
    revealing = ("game_ended",)
    stand_in_after_timeout = True
    draft_events = ("draft_changed",)

    step = staticmethod(engine.take_step)
    on_timeout = staticmethod(engine.on_timeout)
    end_early = staticmethod(engine.end_early)
    view = staticmethod(views.view)
    result = staticmethod(money.result)

    def board_file(self, options: Json) -> Json:
        return built_in().file

    def read_board(self, board_file: Json) -> Board:
        if board_file == built_in().file:
            return built_in()
        return Board(TypeAdapter(BoardFile).validate_python(board_file))

    def deal(self, terms: Terms[Board]) -> tuple[State, Sequence[Json]]:
        self.check_terms(terms.board, terms.options, terms.seats)
        return engine.set_up(replace(terms, options=self.check_options(terms.options)))

    def deal_from_view(
        self, board: Board, options: Json, view: Json, events: Iterable[Json], stream: Stream
    ) -> State:
        return views.state_of(board, options, view, stream)

    def legal(self, state: State, seat: int) -> ActionList:
        """The seat's single steps. Each can be given to `apply` as it is."""
        return ActionList(engine.steps(state) if seat in state.queue[:1] else [])

    def waiting_for(self, state: State) -> Sequence[int]:
        """The one seat that is asked, until the game is over."""
        return list(state.queue[:1])

    def turn(self, state: State) -> Hashable:
        # A restation belongs to its build, and a restock to its delivery.
        phase = {"restation": "build", "restock": "move"}.get(state.phase, state.phase)
        return state.turn, phase, state.round, state.queue

    def event_view(self, event: Json, viewer: Viewer) -> Json:
        """Everyone is told everything."""
        return event

    def advice_source(self, board: Board, options: Json) -> Adviser:
        return Adviser(self, board, options)

    def points(self, state: State) -> Sequence[int]:
        return [score["total"] for score in money.scores(state)]
