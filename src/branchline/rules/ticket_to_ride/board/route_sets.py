"""Sets of routes as bit sets, so that finding the legal claims does not visit every route."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, compress
from operator import or_
from typing import TYPE_CHECKING

from branchline.rules.ticket_to_ride.play.bills import Bill, Cost
from branchline.rules.ticket_to_ride.play.cards import FULL_DECK, LOCOMOTIVE, PLAIN_COLORS, Cards

if TYPE_CHECKING:
    from branchline.rules.ticket_to_ride.board.graph import Route


class RouteSets:
    """Gives each route of a board one bit of an integer, in the board's order.

    The bits are a byte apart, which lets `compress` list a set's members with no loop in Python.
    """

    __slots__ = ("_by_length", "_ids", "_singles", "bits", "routes")

    def __init__(self, routes: Iterable["Route"]) -> None:
        self.routes = tuple(routes)
        self.bits = {route.id: 1 << 8 * number for number, route in enumerate(self.routes)}
        self._ids = tuple(self.bits)
        self._by_length = _at_most((route.length, self.bits[route.id]) for route in self.routes)
        singles = _at_most((route.length, self.bits[route.id]) for route in self.routes if not route.twins)
        self._singles = tuple(routes.bit_count() for routes in singles)

    def members(self, routes: int) -> Iterator[str]:
        return compress(self._ids, routes.to_bytes(len(self._ids), "little"))

    def no_longer_than(self, trains: int) -> int:
        return self._by_length[trains if trains < len(self._by_length) else -1]

    def count_singles(self, trains: int) -> int:
        """How many routes without a twin are no longer than this."""
        return self._singles[trains if trains < len(self._singles) else -1]


class Prices:
    """What routes cost, indexed by what a hand needs to pay for them."""

    __slots__ = ("_by_color", "_by_locomotives", "bills")

    def __init__(self, sets: RouteSets, bills: Mapping[str, Cost]) -> None:
        self.bills = bills
        least: list[tuple[Bill, int]] = [(bill.least(), sets.bits[route]) for route, bill in bills.items()]
        self._by_locomotives = _at_most((bill.locomotives, bit) for bill, bit in least)
        self._by_color = [
            (color, _at_most((bill.cards, bit) for bill, bit in least if bill.color in (color, None)))
            for color in PLAIN_COLORS
        ]

    def within_means(self, hand: Cards) -> int:
        """A shortlist of routes.

        Holds every route that the hand can pay for and, where the bills are plain, no other.
        """
        wild, routes = hand[LOCOMOTIVE], 0
        for color, by_cards in self._by_color:
            routes |= by_cards[hand[color] + wild]
        return routes & self._by_locomotives[wild]


def _at_most(needs: Iterable[tuple[int, int]]) -> Sequence[int]:
    """For each number of cards that a hand can hold, the routes that need no more."""
    exactly: dict[int, int] = {}
    for need, bit in needs:
        exactly[need] = exactly.get(need, 0) | bit
    sets = list(accumulate((exactly.get(need, 0) for need in range(max(exactly, default=0) + 1)), or_))
    return (*sets, *sets[-1:] * (len(FULL_DECK) + 1 - len(sets)))
