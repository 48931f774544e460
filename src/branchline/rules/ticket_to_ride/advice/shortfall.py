"""What a hand lacks to pay several bills."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from branchline.rules.ticket_to_ride.play.bills import Bill
from branchline.rules.ticket_to_ride.play.cards import COLORS, LOCOMOTIVE, PLAIN_COLORS, Cards, Color

_MOST_SHARINGS = 12


class Shortfall(NamedTuple):
    by_color: dict[Color, int]
    any_color: int

    @property
    def total(self) -> int:
        return sum(self.by_color.values()) + self.any_color


def shortfall(bills: Iterable[Bill], hand: Cards) -> Shortfall:
    """The cards that the hand lacks.

    Cards go to bills of their own colour first, and spare locomotives to the colour most lacking.
    """
    left, grey = {**hand}, []
    for cards, color, locomotives in bills:
        left[LOCOMOTIVE] -= locomotives
        if color:
            left[color] -= cards - locomotives
        else:
            grey.append(cards - locomotives)
    spare = sorted([left[color] for color in PLAIN_COLORS if left[color] > 0])
    any_color = _uncovered(tuple(sorted(grey, reverse=True)), tuple(spare)) if grey and spare else sum(grey)
    for _ in range(left[LOCOMOTIVE]):
        most = min(PLAIN_COLORS, key=left.__getitem__)
        if left[most] < 0:
            left[most] += 1
        elif any_color:
            any_color -= 1
    return Shortfall({color: -left[color] for color in COLORS if left[color] < 0}, any_color)


@lru_cache(4096)
def _uncovered(grey: tuple[int, ...], spare: tuple[int, ...]) -> int:
    """How many cards the grey bills lack.

    Each grey bill draws on one colour. The best ways to share them out are carried from bill to bill.
    """
    sharings = [spare]
    for cards in grey:
        after = {
            tuple(sorted((*left[:n], max(0, held - cards), *left[n + 1 :])))
            for left in sharings
            for n, held in enumerate(left)
            if held
        }
        # A bill may be better left to other cards, so that a later one gets these.
        sharings = sorted({*after, *sharings}, key=lambda left: (sum(left), left))[:_MOST_SHARINGS]
    return sum(grey) - (sum(spare) - sum(sharings[0]))
