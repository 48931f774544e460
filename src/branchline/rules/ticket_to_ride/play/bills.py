"""What a route, a tunnel's extra or a station costs, and the ways to pay it."""

from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple, Protocol

from branchline.rules.errors import IllegalAction, counted
from branchline.rules.ticket_to_ride.play.cards import LOCOMOTIVE, PLAIN_COLORS, Cards, Color

_plain_counts = itemgetter(*PLAIN_COLORS)


class Cost(Protocol):
    """Anything that can be paid in train cards."""

    def payments(self, hand: Cards) -> Iterator[dict[Color, int]]: ...

    def count_payments(self, hand: Cards) -> int: ...

    def least(self) -> "Bill":
        """A plain bill that every hand able to pay this one could pay too."""

    def check_hand(self, hand: Cards, subject: str) -> None: ...

    def check_payment(self, payment: Cards, hand: Cards, subject: str) -> None: ...


class Bill(NamedTuple):
    """Cards of one colour, any of which locomotives may replace."""

    cards: int
    color: Color | None = None
    """None when the payer chooses the colour."""
    locomotives: int = 0
    """How many of the cards must be locomotives."""

    def colors(self) -> tuple[Color, ...]:
        return (self.color,) if self.color else PLAIN_COLORS

    def least(self) -> "Bill":
        return self

    def short_by(self, hand: Cards) -> int:
        """How many more cards the hand needs."""
        most = hand[self.color] if self.color else max(_plain_counts(hand))
        return max(0, self.cards - min(most, self.cards - self.locomotives) - hand[LOCOMOTIVE])

    def payments(self, hand: Cards) -> Iterator[dict[Color, int]]:
        """Every way for the hand to pay, cheapest in locomotives first."""
        cards, colors, held = self.cards, self.colors(), hand[LOCOMOTIVE]
        for wild in range(self.locomotives, (held if held < cards else cards) + 1):
            plain = cards - wild
            if not plain:
                yield {LOCOMOTIVE: wild} if wild else {}
                continue
            for color in colors:
                if hand[color] >= plain:
                    yield {color: plain, LOCOMOTIVE: wild} if wild else {color: plain}

    def count_payments(self, hand: Cards) -> int:
        """How many `payments` there are, without building them."""
        cards, color, locomotives = self
        wild = hand[LOCOMOTIVE]
        # A payment in a colour holds between these numbers of cards of that colour.
        fewest, most = cards - wild if wild < cards else 1, cards - locomotives
        count = 1 if wild >= cards else 0
        if most < fewest:
            return count
        for held in (hand[color],) if color else _plain_counts(hand):
            if held >= fewest:
                count += (held if held < most else most) - fewest + 1
        return count

    def check_hand(self, hand: Cards, subject: str) -> None:
        """Raises unless the hand has some way to pay."""
        self.check_locomotives(hand, subject)
        if short := self.short_by(hand):
            raise IllegalAction(
                "not_enough_cards",
                f"{subject} needs {self.in_words()}; you are {short} short.",
                cards=self.cards,
                color=self.color,
                short=short,
            )

    def check_payment(self, payment: Cards, hand: Cards, subject: str) -> None:
        """Raises unless the payment, which has no zeros, settles the bill exactly and is in the hand."""
        if self.locomotives:
            self.check_locomotives(payment, subject)
        if (paid := sum(payment.values())) != self.cards:
            raise IllegalAction(
                "wrong_card_count",
                f"{subject} needs {self.in_words()}, not {paid}.",
                cards=self.cards,
                paid=paid,
            )
        colors = [*payment]
        if LOCOMOTIVE in payment:
            colors.remove(LOCOMOTIVE)
        if self.color and colors and colors != [self.color]:
            wrong = [color for color in colors if color != self.color]
            raise IllegalAction(
                "wrong_color",
                f"{subject} takes {self.color} cards or locomotives, not {wrong[0]}.",
                color=self.color,
                paid=wrong[0],
            )
        if len(colors) > 1:
            raise IllegalAction(
                "mixed_colors", f"{subject} takes cards of one colour, not {' and '.join(colors)}."
            )
        check_held(payment, hand)

    def check_locomotives(self, cards: Cards, subject: str) -> None:
        if cards.get(LOCOMOTIVE, 0) < self.locomotives:
            raise IllegalAction(
                "needs_locomotives",
                f"{subject} needs {counted(self.locomotives, 'locomotive')}.",
                locomotives=self.locomotives,
            )

    def in_words(self) -> str:
        if self.cards == 0:
            return "no cards"
        if self.locomotives == self.cards:
            return counted(self.cards, "locomotive")
        if self.color:
            return counted(self.cards, f"{self.color} card")
        return counted(self.cards, "card") + (" of one colour" if self.cards > 1 else "")


def check_held(cards: Cards, hand: Cards) -> None:
    for color, count in cards.items():
        if hand[color] < count:
            raise IllegalAction(
                "cards_not_in_hand",
                f"You hold {counted(hand[color], f'{color} card')}, not {count}.",
                color=color,
                held=hand[color],
            )
