"""Declaring a claim with event cards, and paying for it anew when its bill has changed."""

from collections.abc import Sequence

from branchline.rules.errors import IllegalAction, counted
from branchline.rules.ticket_to_ride.board.graph import Route
from branchline.rules.ticket_to_ride.cynical import stack
from branchline.rules.ticket_to_ride.cynical.cards import tracks
from branchline.rules.ticket_to_ride.cynical.cards.conditions import require
from branchline.rules.ticket_to_ride.cynical.cards.definition import EventCard, Play
from branchline.rules.ticket_to_ride.cynical.claims.terms import ClaimTerms, open_terms, terms_for
from branchline.rules.ticket_to_ride.cynical.events import tell
from branchline.rules.ticket_to_ride.cynical.pack import (
    Declared,
    declared_of,
    pack_of,
    with_declared,
    with_pack,
)
from branchline.rules.ticket_to_ride.cynical.plays import check_ban, check_own_turn, fitted, held_card
from branchline.rules.ticket_to_ride.play import claims
from branchline.rules.ticket_to_ride.play.cards import EMPTY_HAND, Cards
from branchline.rules.ticket_to_ride.play.events import Log
from branchline.rules.ticket_to_ride.state import State


def own_cards(state: State, seat: int, card_ids: Sequence[str]) -> list[EventCard]:
    """Raises unless these cards can go with a claim, whatever its route."""
    require(
        len(set(card_ids)) == len(card_ids), "event_card_repeated", "The same event card is listed twice."
    )
    cards = [held_card(state, seat, card_id) for card_id in card_ids]
    for card in cards:
        check_ban(state, card)
        fits = card.acts_on_claim and card.timing != "out_of_turn" and not card.effect
        require(fits, "not_with_claim", f"{card.title} cannot be played with a claim of your own.")
        check_own_turn(state, seat, card)
    timings = {card.timing for card in cards}
    require(
        not {"as_turn", "in_turn"} <= timings, "turn_begun", "An As Turn card cannot go with an In Turn card."
    )
    return cards


def target_of(state: State, seat: int, route_id: str, cards: Sequence[EventCard]) -> Route:
    """Raises unless the seat may claim this track with these cards, payment apart."""
    opener = next((card for card in cards if card.reach), None)
    if opener is None or opener.reach is None:
        route = claims.find_route(state, route_id)
        claims.check_route(state, seat, route)
        return route
    reached = opener.reach(state, seat).get(route_id)
    if reached is None:
        raise IllegalAction("out_of_reach", f"{opener.title} cannot claim that track.")
    if (trains := state.players[seat].trains) < reached.length:
        detail = f"{reached.name} needs {counted(reached.length, 'train')}; you have {trains}."
        raise IllegalAction("not_enough_trains", detail, length=reached.length, trains=trains)
    return reached


def checked_terms(state: State, seat: int, route: Route, cards: Sequence[EventCard]) -> ClaimTerms:
    """Raises unless each card, in its turn, has something to change."""
    return fitted(terms_for(state, seat, route), cards)


def declare(state: State, route_id: str, payment: Cards, card_ids: Sequence[str], log: Log) -> State:
    seat = state.turn
    cards = own_cards(state, seat, card_ids)
    route = target_of(state, seat, route_id, cards)
    bill = checked_terms(state, seat, route, cards).bill
    bill.check_payment(payment, state.player.hand, route.name)
    new_track = None if route.id in state.setup.board.routes else route.id
    if new_track:
        state = tracks.add(state, route)
    state = with_pack(_lay(state, route, payment, log), declared=Declared(bill, new_track))
    for card in cards:
        on = state.owners.get(route.id, seat) if card.reach else seat
        state = stack.push(state, Play(card, seat, {}, on), log)
    return stack.carry_on(state, log)


def pay_anew(state: State, route_id: str, payment: Cards, card_ids: Sequence[str], log: Log) -> State:
    terms = open_terms(state)
    route = terms.route
    same = route_id == route.id and not card_ids
    require(same, "new_payment_owed", f"Lay a new payment for {route.name}, with no event cards, or give up.")
    terms.bill.check_payment(payment, state.player.hand, route.name)
    return claims.proceed(
        with_declared(_lay(state, route, payment, log), paid=terms.bill, returned=None), log
    )


def may_give_up(state: State) -> bool:
    """Whether the claimer may give up.

    A claim that was moved must go on, unless it now takes more than the cards first laid.
    """
    declared = declared_of(state)
    if not declared.moved or declared.returned is None:
        return True
    return next(open_terms(state).bill.payments({**EMPTY_HAND, **declared.returned}), None) is None


def drop_unclaimed_track(state: State) -> State:
    """Removes a track that was added for a claim that then failed."""
    pack = pack_of(state)
    if pack.declared is None or pack.declared.new_track in (None, *state.owners):
        return state
    return tracks.with_added(
        state, {new: old for new, old in pack.added.items() if new != pack.declared.new_track}
    )


def _lay(state: State, route: Route, payment: Cards, log: Log) -> State:
    tell(log, {"type": "claim_declared", "seat": state.turn, "route": route.id, "cards": dict(payment)})
    return claims.lay(state, route, payment)
