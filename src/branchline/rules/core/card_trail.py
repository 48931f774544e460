"""Follows a deck through one viewer's events, and deals the hidden cards to fit them.

Each shuffle makes a pile, whose contents are known but not its order. A card that is drawn unseen is a slot
of that pile. A card that a seat then shows must have come from one of its earlier slots.
"""

from collections import Counter, deque
from collections.abc import Hashable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from branchline.rules.core.card_search import Contradiction, Search, Taken
from branchline.rules.core.shuffle import Stream

CardT = TypeVar("CardT", bound=Hashable)


class Deal(NamedTuple, Generic[CardT]):
    hands: list[tuple[CardT, ...]]
    """The cards that a seat drew last come last."""
    deck: tuple[CardT, ...]
    discards: tuple[CardT, ...]
    stream: Stream


class CardTrail(Generic[CardT]):
    """Tell it what happened, in order, and then `deal` once. Any method may raise `Contradiction`."""

    def __init__(self, deck: Iterable[CardT], seats: int) -> None:
        self._piles = [Counter(deck)]
        self._deck = deque([0] * self._piles[0].total())
        self._discards: list[CardT | Taken[CardT]] = []
        self._pile_of: list[int] = []
        """By slot."""
        self._slots: list[list[int]] = [[] for _ in range(seats)]
        self._unknown = [0] * seats
        self._known: list[list[CardT]] = [[] for _ in range(seats)]
        self._taken: list[Taken[CardT]] = []

    def turn_up(self, cards: Iterable[CardT]) -> None:
        """These cards were seen to come off the deck."""
        for card in cards:
            self._piles[self._top()][card] -= 1

    def draw(self, seat: int, count: int, seen: Sequence[CardT] | None = None) -> None:
        if seen is None:
            for _ in range(count):
                self._add_slot(seat, self._top())
        else:
            self.turn_up(seen)
            self.gain(seat, seen)

    def gain(self, seat: int, cards: Iterable[CardT]) -> None:
        self._known[seat] += cards

    def lose(self, seat: int, cards: Iterable[CardT]) -> None:
        known = self._known[seat]
        for card in cards:
            if card in known:
                known.remove(card)
            else:
                self._take(seat, Taken(tuple(self._slots[seat]), card))

    def show(self, seat: int, cards: Sequence[CardT]) -> None:
        self.lose(seat, cards)
        self.gain(seat, cards)

    def lose_unseen(self, seat: int, count: int, of_last: int = 0) -> list[Taken[CardT]]:
        """Cards left the hand face down: any of it, or some `of_last` that it drew."""
        if not of_last and (known := self._known[seat]):
            self._piles.append(Counter(known))
            for _ in known:
                self._add_slot(seat, len(self._piles) - 1)
            known.clear()
        slots = tuple(self._slots[seat][-of_last:])
        return [self._take(seat, Taken(slots, None, face_down=True)) for _ in range(count)]

    def gain_unseen(self, seat: int, cards: Sequence[Taken[CardT]]) -> None:
        pile = self._new_pile(cards)
        for _ in cards:
            self._add_slot(seat, pile)

    def discard(self, cards: Iterable[CardT | Taken[CardT]]) -> None:
        self._discards += cards

    def shuffle(self, count: int) -> None:
        """The first so many discards went under the deck."""
        self._deck += [self._new_pile(self._discards[:count])] * count
        if count > len(self._discards):
            raise Contradiction
        del self._discards[:count]

    def deal(self, stream: Stream) -> Deal[CardT]:
        search = Search(self._piles, self._pile_of, self._taken, stream)
        search.run()
        stream, piles = search.stream, []
        for pile in self._piles:
            cards, stream = stream.shuffle(pile.elements())
            piles.append(iter(cards))
        hands = [
            (*known, *(next(piles[self._pile_of[slot]]) for slot in slots if slot not in search.filled))
            for known, slots in zip(self._known, self._slots, strict=True)
        ]
        discards = (each.card if isinstance(each, Taken) else each for each in self._discards)
        deck = tuple(next(piles[pile]) for pile in self._deck)
        return Deal(hands, deck, tuple(card for card in discards if card is not None), stream)

    def _top(self) -> int:
        if not self._deck:
            raise Contradiction
        return self._deck.popleft()

    def _add_slot(self, seat: int, pile: int) -> None:
        self._slots[seat].append(len(self._pile_of))
        self._pile_of.append(pile)
        self._unknown[seat] += 1

    def _take(self, seat: int, taken: Taken[CardT]) -> Taken[CardT]:
        if not self._unknown[seat]:
            raise Contradiction
        self._unknown[seat] -= 1
        if not self._unknown[seat]:
            # Every slot so far is spoken for, which narrows the search for later cards.
            self._slots[seat] = []
        self._taken.append(taken)
        return taken

    def _new_pile(self, cards: Sequence[CardT | Taken[CardT]]) -> int:
        for each in cards:
            if isinstance(each, Taken):
                each.into = len(self._piles)
        self._piles.append(Counter(each for each in cards if not isinstance(each, Taken)))
        return len(self._piles) - 1
