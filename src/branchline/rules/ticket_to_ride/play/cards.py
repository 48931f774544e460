"""Train cards, and sums over counts of them."""

from collections.abc import Iterable, Mapping
from typing import Final, Literal, get_args

Color = Literal["red", "orange", "yellow", "green", "blue", "pink", "white", "black", "locomotive"]
Cards = Mapping[Color, int]

LOCOMOTIVE: Final = "locomotive"
COLORS: tuple[Color, ...] = get_args(Color)
PLAIN_COLORS = COLORS[:-1]

FULL_DECK: tuple[Color, ...] = tuple(
    color for color in COLORS for _ in range(14 if color == LOCOMOTIVE else 12)
)
EMPTY_HAND: Cards = dict.fromkeys(COLORS, 0)
"""A hand lists every colour; a payment lists only those paid."""


def tidy(cards: Cards) -> dict[Color, int]:
    """The same cards in the standard order, without zeros."""
    if len(cards) == 1 and all(cards.values()):
        return {**cards}
    return {color: cards[color] for color in COLORS if cards.get(color)}


def spread(cards: Cards) -> tuple[Color, ...]:
    row: tuple[Color, ...] = ()
    for color, count in cards.items():
        row += (color,) * count
    return row


def plus(hand: Cards, cards: Iterable[Color]) -> Cards:
    more = {**hand}
    for color in cards:
        more[color] += 1
    return more


def minus(hand: Cards, cards: Cards) -> Cards:
    fewer = {**hand}
    for color, count in cards.items():
        fewer[color] -= count
    return fewer


def color_played(cards: Cards) -> Color | None:
    """The colour of a payment, or None if it is all locomotives."""
    return next((color for color in cards if color != LOCOMOTIVE), None)
