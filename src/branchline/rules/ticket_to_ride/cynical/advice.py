"""Aids for a game with event cards: why a card cannot be played, and what a claim would cost."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from branchline.rules.core.protocol import Json, Viewer
from branchline.rules.errors import IllegalAction, Reason
from branchline.rules.ticket_to_ride.advice import europe
from branchline.rules.ticket_to_ride.advice.about import About, AboutClaim
from branchline.rules.ticket_to_ride.advice.cache import AdviceCache
from branchline.rules.ticket_to_ride.cynical.adviser import CynicalAdviser
from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS
from branchline.rules.ticket_to_ride.cynical.claims import declaring
from branchline.rules.ticket_to_ride.cynical.claims.terms import BillView, itemised, open_terms
from branchline.rules.ticket_to_ride.cynical.engine import check_moment
from branchline.rules.ticket_to_ride.cynical.legal_actions import helpful_cards
from branchline.rules.ticket_to_ride.cynical.orders import OrderAdvice, useful_orders
from branchline.rules.ticket_to_ride.cynical.pack import holder_of
from branchline.rules.ticket_to_ride.cynical.plays import ways_to_play
from branchline.rules.ticket_to_ride.cynical.steps import step_of
from branchline.rules.ticket_to_ride.play.cards import Color
from branchline.rules.ticket_to_ride.state import State


class Quote(TypedDict):
    """What the claim that you asked `about` would take."""

    bill: BillView | None
    payments: list[dict[Color, int]]
    refusal: Annotated[Reason | None, Field(description="Why there are no payments.")]


class CynicalAdvice(europe.EuropeAdvice):
    event_cards: Annotated[
        dict[str, Reason], Field(description="Each of your cards that `play_event` refuses now.")
    ]
    claim_cards: Annotated[list[str], Field(description="Your cards that can help a claim of your own.")]
    quote: Quote | None
    orders: OrderAdvice


def advice(
    state: State, viewer: Viewer, events: Iterable[Json], about: About | None, cache: AdviceCache
) -> CynicalAdvice:
    aids = CynicalAdviser().aids(state, viewer, events, about, cache)
    general = europe.advice(state, viewer, _check_main_action, aids, about, cache)
    if state.claim:  # A track that is being added has a held twin, and yet is not blocked.
        general["blocked"] = [track for track in general["blocked"] if track != state.claim.route]
    useful = useful_orders(state, viewer)
    if viewer is None:
        return {**general, "event_cards": {}, "claim_cards": [], "quote": None, "orders": useful}
    seat = viewer
    if seat == state.turn and step_of(state) == "new_payment":
        terms = open_terms(state)
        general["routes"].pop(terms.route.id, None)
        general["routes"] |= europe.refusals(
            [terms.route.id], lambda _: terms.bill.check_hand(state.player.hand, terms.route.name)
        )

    def check_card(card: str) -> None:
        check_moment(state, seat, "play_event")
        ways_to_play(state, seat, CARDS[card])

    return {
        **general,
        "event_cards": europe.refusals(holder_of(state, seat).hand, check_card),
        "claim_cards": [card.id for card in helpful_cards(state, seat)],
        "quote": _quote(state, seat, about) if about and about["type"] == "claim_route" else None,
        "orders": useful,
    }


def _check_main_action(state: State, seat: int, action_type: str) -> None:
    """Raises unless it is the moment for a main action.

    Every main action has the same moment. Paying anew shares its type with one, but is none.
    """
    check_moment(state, seat, "draw_tickets")


def _quote(state: State, seat: int, claim: AboutClaim) -> Quote:
    quote: Quote = {"bill": None, "payments": [], "refusal": None}
    hand = state.players[seat].hand
    try:
        cards = declaring.own_cards(state, seat, claim.get("events", []))
        route = declaring.target_of(state, seat, claim["route"], cards)
        bill = declaring.checked_terms(state, seat, route, cards).bill
        quote["bill"] = itemised(state, seat, route, cards)
        bill.check_hand(hand, route.name)
        _check_main_action(state, seat, "claim_route")
        quote["payments"] = list(bill.payments(hand))
    except IllegalAction as refusal:
        quote["refusal"] = refusal.reason()
    return quote
