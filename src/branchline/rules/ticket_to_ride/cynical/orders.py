"""Standing orders: how a seat answers response windows while its owner is away."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter
from typing_extensions import TypedDict

from branchline.rules.errors import IllegalAction, parse
from branchline.rules.ticket_to_ride.actions import closed
from branchline.rules.ticket_to_ride.cynical import effects
from branchline.rules.ticket_to_ride.cynical.actions import CardId
from branchline.rules.ticket_to_ride.cynical.card import EventCard
from branchline.rules.ticket_to_ride.cynical.cards import CARDS
from branchline.rules.ticket_to_ride.cynical.needs import require
from branchline.rules.ticket_to_ride.cynical.pack import holder_of, pack_of
from branchline.rules.ticket_to_ride.cynical.plays import held_card, is_aside, ways_to_play
from branchline.rules.ticket_to_ride.state import State
from branchline.rules.title import Json, Obeyed

MOST_ORDERS = 20


@closed
class CounterOrder(TypedDict):
    """Counter anything that is played on me, whenever I hold a card that can."""

    type: Literal["counter"]


@closed
class ClaimOrder(TypedDict):
    """Play this card, once, on the next claim that it suits: of that player or, with null, of any rival."""

    type: Literal["play_on_claim"]
    card: CardId
    player: Annotated[int, Field(ge=0)] | None


@closed
class PassOrder(TypedDict):
    """Pass if no other order applies. With `nothing_playable`, a window that ends early hints at my hand."""

    type: Literal["pass"]
    when: Literal["always", "nothing_playable"]


Order = Annotated[CounterOrder | ClaimOrder | PassOrder, Field(discriminator="type")]

_ORDERS: TypeAdapter[list[Order]] = TypeAdapter(Annotated[list[Order], Field(max_length=MOST_ORDERS)])


def check(state: State, seat: int, orders: object) -> Sequence[Json]:
    checked = parse(_ORDERS, orders, "malformed_orders", "The orders are malformed")
    for order in checked:
        if order["type"] == "play_on_claim":
            card = held_card(state, seat, order["card"])
            require(
                suits_an_order(card),
                "unfit_for_orders",
                f"{card.title} cannot be left to play itself on a claim.",
            )
            require(
                (order["player"] or 0) < len(state.players), "unknown_player", "Nobody sits in that seat."
            )
    return checked


def standing(state: State, seat: int, orders: Sequence[Json]) -> Sequence[Json]:
    hand = holder_of(state, seat).hand
    return [order for order in orders if order["type"] != "play_on_claim" or order["card"] in hand]


def suits_an_order(card: EventCard) -> bool:
    """It is played in a claim's window, and needs no further choice."""
    return card.acts_on_claim and card.aim is None and card.timing in ("any_time", "out_of_turn")


def follow(state: State, seat: int, orders: Sequence[Json]) -> Obeyed | None:
    playable, stack = _playable(state, seat), pack_of(state).stack
    counters = [card for card in playable if stack and card.counters and card.counters(stack[-1], seat)]
    for order in orders:
        if order["type"] == "counter" and counters and stack[-1].on == seat:
            # The card that counters anything is kept for last.
            card = min(counters, key=lambda card: card.counters is effects.cards_played_on_you)
            return Obeyed({"type": "play_event", "card": card.id}, orders)
        if order["type"] == "play_on_claim" and state.claim and not stack:
            aimed = state.turn != seat if order["player"] is None else state.turn == order["player"]
            if aimed and CARDS[order["card"]] in playable:
                standing = [other for other in orders if other.get("card") != order["card"]]
                return Obeyed({"type": "play_event", "card": order["card"]}, standing)
    passes = [order["when"] for order in orders if order["type"] == "pass"]
    return Obeyed({"type": "pass"}, orders) if "always" in passes or (passes and not playable) else None


def _playable(state: State, seat: int) -> list[EventCard]:
    playable = []
    for card in (CARDS[held] for held in holder_of(state, seat).hand):
        with suppress(IllegalAction):
            if not is_aside(card) and ways_to_play(state, seat, card):
                playable.append(card)
    return playable
