"""The cards that a viewer has not seen, for dealing a state from a view."""

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import Generic, TypeVar

from branchline.rules.core.shuffle import Stream

CardT = TypeVar("CardT", bound=Hashable)


class Unseen(Generic[CardT]):
    """A shuffled pile of all cards but those seen. Take the cards whose place is known, then deal."""

    def __init__(self, cards: Iterable[CardT], seen: Iterable[CardT], stream: Stream) -> None:
        shuffled, self.stream = stream.shuffle((Counter(cards) - Counter(seen)).elements())
        self.left = list(shuffled)

    def take(self, wanted: Iterable[CardT], most: int) -> tuple[CardT, ...]:
        """Up to `most` of the wanted cards, as far as they are left."""
        taken: list[CardT] = []
        for card in wanted:
            if len(taken) < most and card in self.left:
                self.left.remove(card)
                taken.append(card)
        return tuple(taken)

    def deal(self, count: int, onto: tuple[CardT, ...] = ()) -> tuple[CardT, ...]:
        """The cards `onto`, and random ones to make up the count."""
        more = count - len(onto)
        dealt, self.left = self.left[:more], self.left[more:]
        return (*onto, *dealt)

    def shuffled(self, cards: Iterable[CardT]) -> tuple[CardT, ...]:
        shuffled, self.stream = self.stream.shuffle(cards)
        return shuffled
