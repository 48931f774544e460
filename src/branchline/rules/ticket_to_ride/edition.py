"""Europe's rules as one object, so that another edition can replace some of its parts."""

from collections.abc import Hashable, Iterable, Mapping, Sequence

from branchline.rules.core.capabilities import Countdown
from branchline.rules.core.protocol import Json, Terms, Viewer
from branchline.rules.core.shuffle import Stream
from branchline.rules.errors import IllegalAction
from branchline.rules.ticket_to_ride import from_view, house_rules, saving, unseen, views
from branchline.rules.ticket_to_ride.advice import europe as advice
from branchline.rules.ticket_to_ride.advice.about import About
from branchline.rules.ticket_to_ride.advice.adviser import Adviser
from branchline.rules.ticket_to_ride.advice.cache import AdviceCache
from branchline.rules.ticket_to_ride.board.graph import Board
from branchline.rules.ticket_to_ride.play import dealing, early_end, engine, legal_actions
from branchline.rules.ticket_to_ride.play.action_lists import LegalActions
from branchline.rules.ticket_to_ride.state import Setup, State
from branchline.rules.ticket_to_ride.variant import EUROPE, Variant


class Edition:
    """The rules without event cards. `Cynical` overrides what they change."""

    variant: Variant = EUROPE

    def check(self, setup: Setup, seats: int) -> None:
        house_rules.check_seats(setup.options, seats)
        house_rules.check_tickets(setup.board, setup.options, seats)
        house_rules.check_stations(setup.board, setup.options)

    def deal(self, setup: Setup, terms: Terms[Board]) -> tuple[State, Sequence[Json]]:
        return dealing.deal(setup, terms)

    def apply(self, state: State, seat: int, action: Json) -> tuple[State, Sequence[Json]]:
        return engine.apply(state, seat, action)

    def legal(self, state: State, seat: int) -> LegalActions:
        return legal_actions.legal(state, seat)

    def waiting_for(self, state: State) -> Sequence[int]:
        return state.waiting_for()

    def question(self, state: State, seat: int) -> Hashable | None:
        return state.phase if seat in state.waiting_for() else None

    def countdown(self, state: State) -> Countdown | None:
        return None

    def time_up(self, state: State) -> tuple[State, Sequence[Json]]:
        raise IllegalAction("no_countdown", "No time is running.")

    def end_early(self, state: State) -> tuple[State, Sequence[Json]]:
        return early_end.end_early(state)

    def view(self, state: State, viewer: Viewer, prompt: str | None) -> Json:
        return views.view(state, viewer, prompt)

    def views(self, state: State, prompts: Mapping[Viewer, str | None]) -> Mapping[Viewer, Json]:
        public = views.public(state)
        return {viewer: views.with_own(public, state, viewer, prompt) for viewer, prompt in prompts.items()}

    def known_state(self, setup: Setup, view: Json) -> State:
        return from_view.known_state(setup, view)

    def deal_from_view(self, setup: Setup, view: Json, events: Sequence[Json], stream: Stream) -> State:
        known = self.known_state(setup, view)._replace(stream=stream)
        return unseen.deal_unseen(known, view, events)

    def advice(
        self, state: State, viewer: Viewer, events: Iterable[Json], about: About | None, cache: AdviceCache
    ) -> Json:
        aids = Adviser().aids(state, viewer, events, about, cache)
        return advice.advice(state, viewer, engine.check_moment, aids, about, cache)

    def advice_basis(self, view: Json) -> object:
        """The cache key of a socket's advice: the parts of a view that it reads when nothing is asked."""
        built = [(player["routes"], player["stations"]) for player in view["players"]]
        own = view.get("hand"), view.get("tickets"), view.get("offered")
        return built, own, view["turn"] == view["you"] and view["tunnel"], view["result"]

    def reference(self, setup: Setup) -> Json:
        return {"event_cards": []}

    def save(self, state: State) -> Json:
        return saving.save(state)

    def load(self, setup: Setup, seed: bytes, saved: Json) -> State:
        return saving.load(setup, seed, saved)
