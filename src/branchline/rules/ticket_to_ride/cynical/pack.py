"""The event cards' part of a state."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from branchline.rules.core.tuples import quick_replace
from branchline.rules.ticket_to_ride.cynical.cards.definition import EventCard, Play
from branchline.rules.ticket_to_ride.cynical.claims.bills import MixedBill
from branchline.rules.ticket_to_ride.play.cards import Cards
from branchline.rules.ticket_to_ride.state import State


@quick_replace
class Holder(NamedTuple):
    """What the event cards add to a player."""

    hand: tuple[str, ...] = ()
    displayed: tuple[EventCard, ...] = ()
    shown_tickets: tuple[str, ...] = ()
    bonus_points: int = 0


class Window(NamedTuple):
    """A chance to respond: to the top of the stack or, if that is empty, to the open claim."""

    silent: tuple[int, ...]
    """The seats that were asked and have not passed. This is a secret."""
    held_by: tuple[int, ...] = ()
    """The seats that have asked for more time. Only how many is public."""


@quick_replace
class Declared(NamedTuple):
    """What the event cards add to an open claim."""

    paid: MixedBill | None
    """The bill that the laid cards pay; None if they pay none."""
    new_track: str | None = None
    """The claimed track, if it was added for this claim."""
    cards: tuple[EventCard, ...] = ()
    """The cards that have settled on it."""
    contested: bool = False
    """A card has been played in response, so the claimer is asked too."""
    moved: bool = False
    returned: Cards | None = None
    """The laid cards, back in the hand while a new payment is awaited."""


@quick_replace
class Pack(NamedTuple):
    """The event cards' part of a state: hands, piles, the stack and the open window."""

    holders: tuple[Holder, ...]
    deck: tuple[str, ...]
    """Top card first."""
    discards: tuple[str, ...] = ()
    stack: tuple[Play, ...] = ()
    """Top card last."""
    window: Window | None = None
    windows: int = 0
    """How many have been opened, which tells one from the next."""
    declared: Declared | None = None
    drawn: tuple[str, ...] = ()
    """Two cards in the turn player's hand, of which one must go."""
    added: Mapping[str, str] = {}
    """Each added track, and the track that it copies."""
    played_in_turn: bool = False
    turn_spent: bool = False
    """The turn ends as soon as nothing is pending."""
    late_ban: bool = False


def pack_of(state: State) -> Pack:
    pack: Pack = state.extra
    return pack


def with_pack(state: State, **changes: Any) -> State:
    return state._replace(extra=state.extra._replace(**changes))


def holder_of(state: State, seat: int) -> Holder:
    return pack_of(state).holders[seat]


def with_holder(state: State, seat: int, **changes: Any) -> State:
    holders = list(pack_of(state).holders)
    holders[seat] = holders[seat]._replace(**changes)
    return with_pack(state, holders=tuple(holders))


def declared_of(state: State) -> Declared:
    declared = pack_of(state).declared
    assert declared is not None
    return declared


def with_declared(state: State, **changes: Any) -> State:
    return with_pack(state, declared=declared_of(state)._replace(**changes))
