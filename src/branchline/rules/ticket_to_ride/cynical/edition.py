"""Europe's rules, with the event cards."""

from collections.abc import Hashable, Iterable, Mapping, Sequence

from branchline.rules.core.capabilities import Countdown
from branchline.rules.core.protocol import Json, Terms, Viewer
from branchline.rules.core.shuffle import Stream
from branchline.rules.ticket_to_ride.advice.about import About
from branchline.rules.ticket_to_ride.advice.cache import AdviceCache
from branchline.rules.ticket_to_ride.board.graph import Board
from branchline.rules.ticket_to_ride.cynical import (
    advice,
    engine,
    event_deck,
    from_view,
    legal_actions,
    saving,
    stack,
    steps,
    views,
)
from branchline.rules.ticket_to_ride.cynical.cards.reference import card_entry
from branchline.rules.ticket_to_ride.cynical.hooks import EventCardHooks
from branchline.rules.ticket_to_ride.cynical.options import cards_in_pack, check_pack, options_of
from branchline.rules.ticket_to_ride.cynical.pack import pack_of
from branchline.rules.ticket_to_ride.edition import Edition
from branchline.rules.ticket_to_ride.play.action_lists import LegalActions
from branchline.rules.ticket_to_ride.state import Setup, State


class Cynical(Edition):
    variant = EventCardHooks()

    def check(self, setup: Setup, seats: int) -> None:
        super().check(setup, seats)
        check_pack(setup, seats)

    def deal(self, setup: Setup, terms: Terms[Board]) -> tuple[State, Sequence[Json]]:
        return engine.deal(setup, terms)

    def apply(self, state: State, seat: int, action: Json) -> tuple[State, Sequence[Json]]:
        return engine.apply(state, seat, action)

    def legal(self, state: State, seat: int) -> LegalActions:
        return legal_actions.legal(state, seat)

    def waiting_for(self, state: State) -> Sequence[int]:
        return steps.waiting_for(state)

    def question(self, state: State, seat: int) -> Hashable | None:
        pack = pack_of(state)
        if seat not in steps.waiting_for(state):
            return repr(optional) if (optional := self.legal(state, seat).compact()) else None
        step = steps.step_of(state)
        if step != "action":
            return step, pack.windows
        # Between actions, other seats can reopen a track or discard, and so change this one's choices.
        return (
            step,
            pack.windows,
            state.closed,
            event_deck.can_draw(state),
            *(bool(h.hand) for h in pack.holders),
        )

    def countdown(self, state: State) -> Countdown | None:
        pack = pack_of(state)
        if pack.window is None:
            return None
        added = stack.HOLD_ON_SECONDS * len(pack.window.held_by)
        return Countdown(pack.windows, options_of(state.setup).window_seconds + added)

    def time_up(self, state: State) -> tuple[State, Sequence[Json]]:
        return engine.time_up(state)

    def end_early(self, state: State) -> tuple[State, Sequence[Json]]:
        return super().end_early(stack.abandon(state))

    def view(self, state: State, viewer: Viewer, prompt: str | None) -> Json:
        return views.view(state, viewer, prompt)

    def views(self, state: State, prompts: Mapping[Viewer, str | None]) -> Mapping[Viewer, Json]:
        return {viewer: views.view(state, viewer, prompt) for viewer, prompt in prompts.items()}

    def known_state(self, setup: Setup, view: Json) -> State:
        return from_view.known_state(setup, view)

    def deal_from_view(self, setup: Setup, view: Json, events: Sequence[Json], stream: Stream) -> State:
        return from_view.deal_unseen(self.known_state(setup, view)._replace(stream=stream), view, events)

    def advice(
        self, state: State, viewer: Viewer, events: Iterable[Json], about: About | None, cache: AdviceCache
    ) -> Json:
        return advice.advice(state, viewer, events, about, cache)

    def advice_basis(self, view: Json) -> object:
        return view  # Why a card cannot be played changes with almost anything.

    def reference(self, setup: Setup) -> Json:
        return {"event_cards": [card_entry(card) for card in cards_in_pack(setup)]}

    def save(self, state: State) -> Json:
        return saving.save(state)

    def load(self, setup: Setup, seed: bytes, saved: Json) -> State:
        return saving.load(setup, seed, saved)
