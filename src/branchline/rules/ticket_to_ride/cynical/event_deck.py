"""The event deck, its discards, and the hands."""

from branchline.rules.ticket_to_ride.cynical.events import tell
from branchline.rules.ticket_to_ride.cynical.pack import holder_of, pack_of, with_holder, with_pack
from branchline.rules.ticket_to_ride.play.events import Log
from branchline.rules.ticket_to_ride.state import State


def can_draw(state: State) -> bool:
    pack = pack_of(state)
    return bool(pack.deck or pack.discards) and not pack.late_ban


def draw(state: State, seat: int, count: int, log: Log) -> tuple[State, tuple[str, ...]]:
    """Draws as far as the cards last. The discards are shuffled in at the moment of need."""
    deck, discards = pack_of(state).deck, pack_of(state).discards
    if len(deck) < count and discards:
        shuffled, stream = state.stream.shuffle(sorted(discards))
        tell(log, {"type": "event_deck_shuffled", "seat": None, "count": len(shuffled)})
        state, deck, discards = state._replace(stream=stream), deck + shuffled, ()
    drawn = deck[:count]
    tell(log, {"type": "events_drawn", "seat": seat, "count": len(drawn), "cards": list(drawn)})
    return into_hand(with_pack(state, deck=deck[count:], discards=discards), seat, drawn), drawn


def into_hand(state: State, seat: int, cards: tuple[str, ...]) -> State:
    return with_holder(state, seat, hand=holder_of(state, seat).hand + cards)


def out_of_hand(state: State, seat: int, card: str) -> State:
    return with_holder(state, seat, hand=tuple(held for held in holder_of(state, seat).hand if held != card))


def discard(state: State, card: str) -> State:
    return with_pack(state, discards=(*pack_of(state).discards, card))
