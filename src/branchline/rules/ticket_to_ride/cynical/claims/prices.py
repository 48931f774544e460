"""What every route costs a player who has event cards on display, or plays some with the claim."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from branchline.rules.errors import IllegalAction
from branchline.rules.ticket_to_ride.board.route_sets import Prices, RouteSets
from branchline.rules.ticket_to_ride.cynical.cards.definition import EventCard
from branchline.rules.ticket_to_ride.cynical.claims.terms import ClaimTerms
from branchline.rules.ticket_to_ride.cynical.pack import holder_of
from branchline.rules.ticket_to_ride.cynical.plays import fitted
from branchline.rules.ticket_to_ride.state import State


def prices_with(state: State, seat: int, cards: Sequence[EventCard]) -> Prices:
    """Every route's price for a claim with these cards. A route that the cards do not fit has no price."""
    return _prices(state.setup.board.sets, holder_of(state, seat).displayed, tuple(cards))


@lru_cache(maxsize=256)
def _prices(sets: RouteSets, displayed: tuple[EventCard, ...], cards: tuple[EventCard, ...]) -> Prices:
    bills = {}
    for route in sets.routes:
        with suppress(IllegalAction):
            bills[route.id] = fitted(ClaimTerms.printed(route).changed_by(displayed), cards).bill
    return Prices(sets, bills)
