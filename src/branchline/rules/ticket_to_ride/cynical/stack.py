"""Response windows and the stack: from a card or claim, on to the next moment that someone must choose."""

from branchline.rules.ticket_to_ride.cynical import event_deck
from branchline.rules.ticket_to_ride.cynical.cards.conditions import require
from branchline.rules.ticket_to_ride.cynical.cards.definition import Play
from branchline.rules.ticket_to_ride.cynical.cards.effects import fail_claim
from branchline.rules.ticket_to_ride.cynical.claims.terms import open_bill, open_terms
from branchline.rules.ticket_to_ride.cynical.events import tell
from branchline.rules.ticket_to_ride.cynical.options import cards_in_pack
from branchline.rules.ticket_to_ride.cynical.pack import (
    Window,
    declared_of,
    holder_of,
    pack_of,
    with_declared,
    with_holder,
    with_pack,
)
from branchline.rules.ticket_to_ride.cynical.plays import is_aside
from branchline.rules.ticket_to_ride.cynical.steps import step_of
from branchline.rules.ticket_to_ride.play import claims
from branchline.rules.ticket_to_ride.play.cards import plus, spread
from branchline.rules.ticket_to_ride.play.events import Log
from branchline.rules.ticket_to_ride.play.turns import end_turn
from branchline.rules.ticket_to_ride.state import State

HOLD_ON_SECONDS = 20


def push(state: State, play: Play, log: Log) -> State:
    """Takes the card from its hand to the top of the stack."""
    pack, card = pack_of(state), play.card
    tell(
        log,
        {
            "type": "event_played",
            "seat": play.seat,
            "card": card.id,
            "player": play.target.get("player"),
            "route": play.target.get("route"),
            "counters": pack.stack[-1].card.id if play.counter else None,
        },
    )
    return with_pack(
        event_deck.out_of_hand(state, play.seat, card.id),
        stack=(*pack.stack, play),
        played_in_turn=pack.played_in_turn or card.timing == "in_turn",
        turn_spent=pack.turn_spent or card.timing == "as_turn",
    )


def play_card(state: State, play: Play, log: Log) -> State:
    state = push(state, play, log)
    if pack_of(state).window and is_aside(play.card):
        state = _settle_top(state, log)
        # A seat with no card left is not asked, and everyone can see that it has none.
        return state if holder_of(state, play.seat).hand else pass_window(state, play.seat, log)
    if state.claim:
        state = with_declared(state, contested=True)
    return carry_on(with_pack(state, window=None), log)


def pass_window(state: State, seat: int, log: Log) -> State:
    window = _window(state)
    silent = tuple(other for other in window.silent if other != seat)
    return with_pack(state, window=window._replace(silent=silent)) if silent else close_window(state, log)


def hold_on(state: State, seat: int, log: Log) -> State:
    window = _window(state)
    require(
        seat not in window.held_by, "held_already", "You have already asked for more time in this window."
    )
    tell(log, {"type": "window_extended", "seat": None, "seconds": HOLD_ON_SECONDS})
    return with_pack(state, window=window._replace(held_by=(*window.held_by, seat)))


def close_window(state: State, log: Log) -> State:
    state = with_pack(state, window=None)
    return carry_on(_settle_top(state, log), log) if pack_of(state).stack else _present_bill(state, log)


def abandon(state: State) -> State:
    """Clears the stack for an early end.

    Nobody is asked any more, and the cards on the stack are discarded with no effect.
    """
    for play in pack_of(state).stack:
        state = event_deck.discard(state, play.card.id)
    return with_pack(state, stack=(), window=None, drawn=())


def carry_on(state: State, log: Log) -> State:
    """Settles the stack and the claim until someone must choose.

    A card's window opens each time that it is on top, so one that was covered can still be countered.
    """
    while stack := pack_of(state).stack:
        top = stack[-1]
        if _could_be_countered(state, top) and (asked := _open_window(state, top.seat, top.card.id, log)):
            return asked
        state = _settle_top(state, log)

    if state.claim and state.phase == "tunnel":
        return state if open_terms(state).turns_cards else claims.settle(state, {}, log)
    if state.claim:
        not_asked = None if declared_of(state).contested else state.turn
        return _open_window(state, not_asked, None, log) or _present_bill(state, log)
    return end_turn(state, log) if pack_of(state).turn_spent and step_of(state) == "action" else state


def _could_be_countered(state: State, play: Play) -> bool:
    """Whether any card of the pack counters the play. What players really hold must make no difference."""
    others = [seat for seat in range(len(state.players)) if seat != play.seat]
    return any(
        card.counters(play, seat)
        for card in cards_in_pack(state.setup)
        if card.counters and card is not play.card
        for seat in others
    )


def _open_window(state: State, not_asked: int | None, card: str | None, log: Log) -> State | None:
    pack = pack_of(state)
    asked = tuple(seat for seat, holder in enumerate(pack.holders) if holder.hand and seat != not_asked)
    if not asked or pack.late_ban:
        return None
    tell(log, {"type": "window_opened", "seat": None, "card": card})
    return with_pack(state, window=Window(asked), windows=pack.windows + 1)


def _settle_top(state: State, log: Log) -> State:
    state, play = _pop(state)
    card = play.card
    tell(log, {"type": "event_settled", "seat": play.seat, "card": card.id})
    if play.counter:
        state, target = _pop(state)
        tell(log, {"type": "event_cancelled", "seat": target.seat, "card": target.card.id, "by": card.id})
        state = event_deck.discard(state, target.card.id)
        if target.card.reach:  # The claim stood on that card.
            state = fail_claim(state, play, log)
    elif card.displayed:
        return with_holder(state, play.seat, displayed=(*holder_of(state, play.seat).displayed, card))
    elif card.effect:
        state = card.effect(state, play, log)
    else:
        state = with_declared(state, cards=(*declared_of(state).cards, card))
    # Last, so that a card that draws from the event deck cannot draw itself.
    return event_deck.discard(state, card.id)


def _present_bill(state: State, log: Log) -> State:
    claim, route = claims.open_claim(state)
    if open_terms(state).bill == declared_of(state).paid:
        return claims.proceed(state, log)
    tell(log, {"type": "bill_changed", "seat": state.turn, "route": route.id, "bill": open_bill(state)})
    state = state.with_hand(plus(state.player.hand, spread(claim.cards)))._replace(
        claim=claim._replace(cards={})
    )
    return with_declared(state, paid=None, returned=claim.cards)


def _pop(state: State) -> tuple[State, Play]:
    stack = pack_of(state).stack
    return with_pack(state, stack=stack[:-1]), stack[-1]


def _window(state: State) -> Window:
    window = pack_of(state).window
    assert window is not None
    return window
