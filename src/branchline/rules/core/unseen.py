"""The cards that a viewer has not seen, for dealing a state from a view."""

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import Generic, TypeVar

from branchline.rules.core.shuffle import Stream

CardT = TypeVar("CardT", bound=Hashable)


class Unseen(Generic[CardT]):
    """A shuffled pile of all cards but those seen."""

    def __init__(self, cards: Iterable[CardT], seen: Iterable[CardT], stream: Stream) -> None:
        shuffled, self.stream = stream.shuffle((Counter(cards) - Counter(seen)).elements())
        self.left = list(shuffled)

    def deal(self, count: int) -> tuple[CardT, ...]:
        dealt, self.left = self.left[:count], self.left[count:]
        return tuple(dealt)

    def shuffled(self, cards: Iterable[CardT]) -> tuple[CardT, ...]:
        shuffled, self.stream = self.stream.shuffle(cards)
        return shuffled
