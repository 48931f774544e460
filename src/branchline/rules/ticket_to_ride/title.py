"""Ticket to Ride as the server knows it."""

from collections.abc import Hashable, Iterable, Mapping, Sequence

from branchline.rules.core.capabilities import Countdown, GivesAdvice, ResponseWindows, ScoresPositions
from branchline.rules.core.protocol import Json, Preset, Schemas, Terms, Viewer
from branchline.rules.core.shuffle import Stream, seed_hash
from branchline.rules.core.title import Title
from branchline.rules.errors import IllegalAction
from branchline.rules.ticket_to_ride.advice.about import read_about
from branchline.rules.ticket_to_ride.advice.cache import AdviceCache
from branchline.rules.ticket_to_ride.advice.europe import EuropeAdvice
from branchline.rules.ticket_to_ride.advice.incremental import IncrementalAdviser
from branchline.rules.ticket_to_ride.board.built_in import built_in_file
from branchline.rules.ticket_to_ride.board.file_format import BoardFile
from branchline.rules.ticket_to_ride.board.graph import Board
from branchline.rules.ticket_to_ride.cynical import orders
from branchline.rules.ticket_to_ride.cynical.actions import CompactAction, TaggedAction
from branchline.rules.ticket_to_ride.cynical.advice import CynicalAdvice
from branchline.rules.ticket_to_ride.cynical.cards.reference import RailwayReference
from branchline.rules.ticket_to_ride.cynical.events import REVEALING, TaggedEvent, event_view, still_true
from branchline.rules.ticket_to_ride.cynical.options import CynicalOptions
from branchline.rules.ticket_to_ride.cynical.views import CynicalView
from branchline.rules.ticket_to_ride.edition import Edition
from branchline.rules.ticket_to_ride.editions import edition_of, known_state, prepare, read_options
from branchline.rules.ticket_to_ride.play.action_lists import LegalActions
from branchline.rules.ticket_to_ride.presets import PRESETS, TITLE
from branchline.rules.ticket_to_ride.scoring import final
from branchline.rules.ticket_to_ride.scoring.forfeits import forfeit
from branchline.rules.ticket_to_ride.scoring.written_position import score_position
from branchline.rules.ticket_to_ride.state import Setup, State
from branchline.rules.ticket_to_ride.views import EuropeView


class TicketToRide(Title[Board, State], GivesAdvice[Board], ScoresPositions, ResponseWindows[State]):
    id = TITLE
    rules_version = 2
    presets: Sequence[Preset] = PRESETS
    schemas = Schemas(
        options=CynicalOptions,
        board=BoardFile,
        action=TaggedAction,
        compact_action=CompactAction,
        view=CynicalView | EuropeView,
        event=TaggedEvent,
        advice=CynicalAdvice | EuropeAdvice,
        reference=RailwayReference,
        order=orders.Order,
    )

    position_fields: Sequence[str] = ("board", "options", "players")
    revealing = REVEALING

    event_view = staticmethod(event_view)
    result = staticmethod(final.result)
    score = staticmethod(score_position)
    forfeit = staticmethod(forfeit)
    check_orders = staticmethod(orders.check)
    standing_orders = staticmethod(orders.standing)
    follow_orders = staticmethod(orders.follow)

    def check_options(self, options: Json) -> Json:
        checked: Json = read_options(options).model_dump(mode="json")
        return checked

    def most_players(self, options: Json) -> int:
        most: int = options.get("max_players") or read_options(options).max_players
        return most

    def check_terms(self, board: Board, options: Json, seats: int) -> None:
        edition, setup = prepare(board, options, "", self.rules_version)
        edition.check(setup, seats)

    def board_file(self, options: Json) -> Json:
        return built_in_file(read_options(options).board)

    def read_board(self, board_file: Json) -> Board:
        return Board(board_file)

    def board_as_played(self, board: Board, options: Json) -> Board:
        return prepare(board, options, "", self.rules_version)[1].board

    def reference(self, board: Board, options: Json, rules_version: int) -> Json:
        edition, setup = prepare(board, options, "", rules_version)
        return edition.reference(setup)

    def interrupts(self, options: Json) -> bool:
        return bool(options.get("event_cards"))

    def first_player(self, opening: State) -> int:
        return opening.turn

    def deal(self, terms: Terms[Board]) -> tuple[State, Sequence[Json]]:
        edition, setup = self._prepare(terms)
        return edition.deal(setup, terms)

    def apply(self, state: State, seat: int, action: Json) -> tuple[State, Sequence[Json]]:
        """Returns the next state and the events that the action caused. The given state is unchanged.

        Raises `Malformed` for something that is no action, and `IllegalAction` for one that is not allowed.
        The events hold secrets: show them to people through `event_view`.
        """
        return edition_of(state).apply(state, seat, action)

    def legal(self, state: State, seat: int) -> LegalActions:
        """What the seat may do now. Each action can be given to `apply` as it is."""
        return edition_of(state).legal(state, seat)

    def deal_from_view(
        self, board: Board, options: Json, view: Json, events: Iterable[Json], stream: Stream
    ) -> State:
        edition, setup = prepare(board, options, view["seed_hash"], view["rules_version"])
        return edition.deal_from_view(setup, view, still_true(events, view["you"]), stream)

    def waiting_for(self, state: State) -> Sequence[int]:
        """The seats that hold the game up. In a response window, no view tells who they are."""
        return edition_of(state).waiting_for(state)

    def turn(self, state: State) -> Hashable:
        return None if state.phase == "opening_tickets" else state.turn

    def question(self, state: State, seat: int) -> Hashable | None:
        return edition_of(state).question(state, seat)

    def countdown(self, state: State) -> Countdown | None:
        return edition_of(state).countdown(state)

    def time_up(self, state: State) -> tuple[State, Sequence[Json]]:
        return edition_of(state).time_up(state)

    def end_early(self, state: State) -> tuple[State, Sequence[Json]]:
        """Ends the game at once.

        Whatever is half done is undone: an open claim fails, and tickets on offer are not kept.
        """
        if state.phase == "finished":
            raise IllegalAction("game_over", "The game is over.")
        return edition_of(state).end_early(state)

    def view(self, state: State, viewer: Viewer, prompt: str | None = None) -> Json:
        """The game as a seat, or with None a spectator, sees it. Only a server has a prompt to give."""
        return edition_of(state).view(state, viewer, prompt)

    def views(self, state: State, prompts: Mapping[Viewer, str | None]) -> Mapping[Viewer, Json]:
        return edition_of(state).views(state, prompts)

    def advice(
        self, board: Board, options: Json, view: Json, events: Iterable[Json], about: Json | None = None
    ) -> Json:
        state = known_state(board, options, view)
        return edition_of(state).advice(state, view["you"], events, read_about(about), AdviceCache())

    def advice_source(self, board: Board, options: Json) -> IncrementalAdviser:
        return IncrementalAdviser(board, options)

    def places(self, result: Json) -> Sequence[int]:
        return [working["rank"] for working in result["workings"]]

    def points(self, state: State) -> Sequence[int]:
        return [player.score for player in state.players]

    def save(self, state: State) -> Json:
        return edition_of(state).save(state)

    def load(self, terms: Terms[Board], saved: Json) -> State:
        self.check_rules_version(terms)
        edition, setup = self._prepare(terms)
        return edition.load(setup, terms.seed, saved)

    def _prepare(self, terms: Terms[Board]) -> tuple[Edition, Setup]:
        return prepare(terms.board, terms.options, seed_hash(terms.seed), terms.rules_version)
