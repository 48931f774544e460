"""Whether a card would gain its player anything, so that a standing order never wastes one.

It reads only what that seat may know: the table, its own hands, and the size of the others'.
"""

from collections.abc import Sequence
from typing import NamedTuple

from branchline.rules.ticket_to_ride.cynical.cards import conditions, effects
from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS
from branchline.rules.ticket_to_ride.cynical.cards.definition import EventCard, Play
from branchline.rules.ticket_to_ride.cynical.claims.bills import MixedBill
from branchline.rules.ticket_to_ride.cynical.claims.terms import ClaimTerms, terms_for
from branchline.rules.ticket_to_ride.cynical.pack import declared_of, holder_of, pack_of
from branchline.rules.ticket_to_ride.play.cards import plus, spread
from branchline.rules.ticket_to_ride.play.claims import open_claim
from branchline.rules.ticket_to_ride.state import State


class Chain(NamedTuple):
    """A card on the stack, with the counters on top of it."""

    base: Play
    top: Play
    settles: bool
    """Whether the base does, if no more counters are played."""

    def countered(self) -> "Chain":
        return self._replace(settles=not self.settles)


class Outcome(NamedTuple):
    """What a claim comes to."""

    route: str
    bill: MixedBill
    turns_cards: bool


def changes_claim(state: State, seat: int, card: EventCard) -> bool:
    """Whether playing the card now, on an empty stack, would alter how the open claim comes out."""
    play = Play(card, seat, {}, state.turn)
    return _outcome(state, seat, [], card) != _outcome(state, seat, [Chain(play, play, True)], card)


def worth_countering(state: State, seat: int, counter: EventCard) -> bool:
    """Whether the seat would be better off if this card cancelled the top one, which is played on it."""
    *below, chain = _chains(pack_of(state).stack)
    card = chain.base.card
    if not card.acts_on_claim:
        return chain.top.counter or conditions.their_train not in card.needs or _has_a_turn_left(state, seat)
    own_claim = seat == state.turn
    if own_claim:
        if card.helps_claim == chain.settles:
            return False
        below = _at_best(below, seat, _other_cards(state, seat, counter))
    now, then = (_outcome(state, seat, [*below, top], counter) for top in (chain, chain.countered()))
    return now != then and (then is not None or not own_claim)


def _chains(stack: Sequence[Play]) -> list[Chain]:
    chains: list[Chain] = []
    for play in stack:
        chains.append(
            chains.pop().countered()._replace(top=play) if play.counter else Chain(play, play, True)
        )
    return chains


def _at_best(chains: Sequence[Chain], seat: int, cards: Sequence[EventCard]) -> list[Chain]:
    """The chains as if the claimer went on to counter all that hinders them, as far as these cards can."""
    left, best = list(cards), list[Chain]()
    for chain in reversed(chains):
        able = [card for card in left if card.counters and card.counters(chain.top, seat)]
        if able and chain.base.card.helps_claim != chain.settles:
            left.remove(narrowest(able))
            best.append(chain.countered())
        else:
            best.append(chain)
    return best[::-1]


def narrowest(counters: Sequence[EventCard]) -> EventCard:
    """The counter to use first. The card that counters anything is kept for last."""
    return min(counters, key=lambda card: card.counters is effects.cards_played_on_you)


def _outcome(state: State, seat: int, chains: Sequence[Chain], spent: EventCard) -> Outcome | None:
    """How the open claim comes out, or None if it is sure to fail."""
    _, route = open_claim(state)
    cards = list(declared_of(state).cards)
    for base, _, settles in reversed(chains):
        if (settles and base.card.effect is effects.fail_claim) or (base.card.reach and not settles):
            return None
        if settles and base.card.effect is effects.move_claim:
            other = conditions.named_route(state, base)
            as_good = other.id in route.twins and (other.tunnel, other.bridge) == (route.tunnel, route.bridge)
            route = route if as_good else other
        elif settles:
            cards.append(base.card)
    terms = terms_for(state, state.turn, route, cards)
    if not _might_pay(state, seat, terms, spent):
        return None
    cards_to_turn = bool(state.deck or state.discards) or state.phase == "tunnel"
    return Outcome(route.id, terms.bill, terms.turns_cards and cards_to_turn)


def _might_pay(state: State, seat: int, terms: ClaimTerms, spent: EventCard) -> bool:
    claim, _ = open_claim(state)
    hand = plus(state.player.hand, spread(claim.cards))
    waived = terms._replace(bridge_waived=True)
    if seat != state.turn:
        # Any event card of a rival's may be a waiver.
        bill = (waived if holder_of(state, state.turn).hand else terms).bill
        return bill.main.cards + bill.apart <= sum(hand.values())
    bill = (waived if any(card.waiver for card in _other_cards(state, seat, spent)) else terms).bill
    return next(bill.payments(hand), None) is not None


def _other_cards(state: State, seat: int, spent: EventCard) -> list[EventCard]:
    return [CARDS[held] for held in holder_of(state, seat).hand if held != spent.id]


def _has_a_turn_left(state: State, seat: int) -> bool:
    return state.final_turns is None or (seat - state.turn) % len(state.players) < state.final_turns
