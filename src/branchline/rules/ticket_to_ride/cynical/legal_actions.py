"""The legal actions of one seat in a game with event cards."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, combinations, islice

from branchline.rules.core.protocol import Json
from branchline.rules.errors import IllegalAction
from branchline.rules.ticket_to_ride.cynical import event_deck
from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS
from branchline.rules.ticket_to_ride.cynical.cards.definition import EventCard
from branchline.rules.ticket_to_ride.cynical.claims import declaring
from branchline.rules.ticket_to_ride.cynical.claims.prices import prices_with
from branchline.rules.ticket_to_ride.cynical.claims.terms import open_terms
from branchline.rules.ticket_to_ride.cynical.pack import holder_of, pack_of
from branchline.rules.ticket_to_ride.cynical.plays import legal_targets
from branchline.rules.ticket_to_ride.cynical.steps import Step, step_of, waiting_for
from branchline.rules.ticket_to_ride.play.action_lists import Kind, LegalActions
from branchline.rules.ticket_to_ride.play.bills import Cost
from branchline.rules.ticket_to_ride.play.legal_actions import PHASE_KINDS, routes_by_bill
from branchline.rules.ticket_to_ride.state import State

MOST_PRICES = 8000
"""Routes, times the sets of event cards that they are listed with. Larger sets are still legal."""


def legal(state: State, seat: int) -> LegalActions:
    step = step_of(state)
    if seat in waiting_for(state):
        return LegalActions(state, seat, _STEP_KINDS[step])
    free = step not in ("window", "opening_tickets", "finished") and 0 <= seat < len(state.players)
    return LegalActions(state, seat, _OPTIONAL if free else {})


def _claims(state: State, seat: int) -> Iterator[Json]:
    yield from _PLAIN_CLAIMS.forms(state, seat)
    yield from _claims_with_cards(state, seat)


def _can_claim(state: State, seat: int) -> object:
    return _PLAIN_CLAIMS.possible(state, seat) or next(_claims_with_cards(state, seat), None)


def _claims_with_cards(state: State, seat: int) -> Iterator[Json]:
    for cards in islice(helpful_sets(state, seat), MOST_PRICES // len(state.setup.board.routes)):
        for bill, routes in _claimable(state, seat, cards).items():
            if (cheapest := next(bill.payments(state.players[seat].hand), None)) is not None:
                events = [card.id for card in cards]
                yield {"type": "claim_route", "targets": routes, "payments": [cheapest], "events": events}


def helpful_cards(state: State, seat: int) -> list[EventCard]:
    """The cards that a claimer could want on their own claim. Hindering oneself is legal, but not listed."""
    held = (CARDS[card] for card in holder_of(state, seat).hand)
    return [card for card in held if card.helps_claim]


def helpful_sets(state: State, seat: int) -> Iterator[list[EventCard]]:
    helpful = [card.id for card in helpful_cards(state, seat)]
    for chosen in chain.from_iterable(combinations(helpful, size + 1) for size in range(len(helpful))):
        with suppress(IllegalAction):
            yield declaring.own_cards(state, seat, chosen)


def _claimable(state: State, seat: int, cards: Sequence[EventCard]) -> dict[Cost, list[str]]:
    reach = next((card.reach for card in cards if card.reach), None)
    if reach is None:
        return routes_by_bill(state, seat, prices_with(state, seat, cards))
    targets: dict[Cost, list[str]] = {}
    for route in reach(state, seat).values():
        if route.length <= state.players[seat].trains:
            with suppress(IllegalAction):
                bill = declaring.checked_terms(state, seat, route, cards).bill
                targets.setdefault(bill, []).append(route.id)
    return targets


def _new_payments(state: State, seat: int) -> Iterator[Json]:
    terms = open_terms(state)
    if payments := list(terms.bill.payments(state.player.hand)):
        yield {"type": "claim_route", "targets": [terms.route.id], "payments": payments}


def _give_ups(state: State, seat: int) -> Iterator[Json]:
    if declaring.may_give_up(state):
        yield {"type": "give_up"}


def _event_draws(state: State, seat: int) -> Iterator[Json]:
    if event_deck.can_draw(state):
        yield {"type": "draw_event"}


def _plays(state: State, seat: int) -> Iterator[Json]:
    for card in holder_of(state, seat).hand:
        for target in legal_targets(state, seat, CARDS[card]):
            yield {"type": "play_event", "card": card, **target}


def _discards(state: State, seat: int) -> Iterator[Json]:
    drawn = pack_of(state).drawn if seat == state.turn else ()
    for card in drawn or holder_of(state, seat).hand:
        yield {"type": "discard_event", "card": card}


def _window_passes(state: State, seat: int) -> Iterator[Json]:
    yield {"type": "pass"}


def _holds(state: State, seat: int) -> Iterator[Json]:
    window = pack_of(state).window
    if window and seat not in window.held_by:
        yield {"type": "hold_on"}


_PLAIN_CLAIMS = PHASE_KINDS["action"]["claim_route"]
_OPTIONAL = {"play_event": Kind.of(_plays), "discard_event": Kind.of(_discards)}
_STEP_KINDS: dict[Step, dict[str, Kind]] = {
    "opening_tickets": PHASE_KINDS["opening_tickets"],
    "action": {
        **PHASE_KINDS["action"],
        "claim_route": Kind(_claims, _can_claim),
        "draw_event": Kind.of(_event_draws),
        **_OPTIONAL,
    },
    "second_card": {**PHASE_KINDS["second_card"], **_OPTIONAL},
    "tunnel": {**PHASE_KINDS["tunnel"], **_OPTIONAL},
    "tickets": {**PHASE_KINDS["tickets"], **_OPTIONAL},
    "window": {"pass": Kind.of(_window_passes), "play_event": Kind.of(_plays), "hold_on": Kind.of(_holds)},
    "new_payment": {"claim_route": Kind.of(_new_payments), "give_up": Kind.of(_give_ups), **_OPTIONAL},
    "keep_event": _OPTIONAL,
    "hand_limit": _OPTIONAL,
}
