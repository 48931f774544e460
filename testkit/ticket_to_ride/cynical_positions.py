"""Builds positions of a game with event cards from a few words."""

from branchline.rules import ticket_to_ride as ttr
from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS
from branchline.rules.ticket_to_ride.cynical.options import cards_in_pack
from branchline.rules.ticket_to_ride.cynical.pack import Holder, Pack, pack_of
from testkit.ticket_to_ride import positions
from testkit.ticket_to_ride.positions import PASS, claim

EXTENSIONS = [card.id for card in CARDS.values() if card.extension]

DRAW_EVENT = {"type": "draw_event"}
HOLD_ON = {"type": "hold_on"}


def position(hand="", *, events=None, displayed=None, board="europe", options=None, closed=(), **rest):
    """Seat 0 is to act. `events` and `displayed` are card ids by seat; the other cards are in the event deck.

    The rest is as in `testkit.ticket_to_ride.positions.position`.
    """
    events, displayed = events or {}, displayed or {}
    options = {"board": board, "event_cards": True, "extension_cards": EXTENSIONS, **(options or {})}
    state = positions.position(hand, options=options, closed=tuple(closed), **rest)
    pack = [card.id for card in cards_in_pack(state.setup)]
    dealt = [card for own in (*events.values(), *displayed.values()) for card in own]
    assert sorted(dealt) == sorted(set(dealt) & set(pack)), f"{dealt} are not different cards of the pack"
    holders = tuple(
        Holder(tuple(events.get(seat, ())), tuple(CARDS[card] for card in displayed.get(seat, ())))
        for seat in range(len(state.players))
    )
    return state._replace(extra=Pack(holders, tuple(card for card in pack if card not in dealt)))


def event(card, **target):
    return {"type": "play_event", "card": card, **target}


def discard(card):
    return {"type": "discard_event", "card": card}


def claim_with(route, paid, *card_ids):
    return {**claim(route, paid), "events": list(card_ids)}


def act(state, seat, *actions):
    for action in actions:
        state, _ = ttr.apply(state, seat, action)
    return state


def one_window(state):
    """Every seat asked in the open window passes. The next window, if there is one, is left open."""
    assert pack_of(state).window, "No window is open"
    for seat in ttr.waiting_for(state):
        state = act(state, seat, PASS)
    return state


def all_pass(state):
    """Everyone passes, in window after window, until none is open."""
    while pack_of(state).window:
        state = one_window(state)
    return state
