"""Finds which of a seat's unseen draws brought each card that it later gave up. `card_trail` says more."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from math import inf, log
from typing import Generic, TypeVar

from branchline.rules.core.shuffle import Stream

CardT = TypeVar("CardT", bound=Hashable)
T = TypeVar("T")

MOST_REPAIRS = 3000
"""Real games take a few. Events that contradict each other would take for ever."""
NOISE = 0.9
"""With much less, the search gets stuck in games with many face-down discards."""


class Contradiction(Exception):
    """No deal explains the events, as when a game starts from a stored position."""


@dataclass(eq=False, slots=True)
class Taken(Generic[CardT]):
    """A card that came from one of these slots."""

    slots: Sequence[int]
    card: CardT | None
    face_down: bool = False
    """Nobody saw it, so `card` is for the search to choose."""
    into: int | None = None
    """The pile that a face-down card went into."""
    slot: int | None = None


class Search(Generic[CardT]):
    """Min-conflicts search for a slot for each taken card. It leaves in `piles` the cards not taken."""

    def __init__(
        self, piles: list[Counter[CardT]], pile_of: list[int], taken: list[Taken[CardT]], stream: Stream
    ) -> None:
        self._piles, self._pile_of = piles, pile_of
        self._words, self.stream = stream.numbers()
        self.filled: dict[int, Taken[CardT]] = {}
        self._shown = [each for each in reversed(taken) if not each.face_down]
        self._face_down = [each for each in taken if each.face_down]
        self._short = [(number, card) for number, pile in enumerate(piles) for card in -pile]
        """Where a pile may have given more of a card than it had."""
        self._feeding: defaultdict[int | None, list[Taken[CardT]]] = defaultdict(list)
        for each in self._face_down:
            self._feeding[each.into].append(each)

    def run(self) -> None:
        for _ in range(len(self._shown) + len(self._face_down) + MOST_REPAIRS):
            while self._short and self._piles[self._short[-1][0]][self._short[-1][1]] >= 0:
                self._short.pop()
            if self._short:
                self._repair(*self._short[-1])
            elif self._shown:
                taken = self._shown.pop()
                self._place(taken, taken.card)
            elif unplaced := next((each for each in self._face_down if each.slot is None), None):
                self._place(unplaced, None)
            else:
                return
        raise Contradiction

    def _repair(self, pile: int, card: CardT) -> None:
        """Lets a face-down card bring one more such card into the pile, or moves one that took it."""
        culprit = self._cheapest(self._remedies(pile, card, {}))
        feeds = culprit.into == pile
        self._lift(culprit)
        if feeds:
            self._place(culprit, card)

    def _place(self, taken: Taken[CardT], card: CardT | None) -> None:
        piles, pile_of = self._piles, self._pile_of
        free = [slot for slot in taken.slots if slot not in self.filled]
        if card is None:
            slot = self._pick(free or taken.slots)
        elif fitting := [slot for slot in free if piles[pile_of[slot]][card] > 0]:
            slot = self._likely(fitting, card)
        else:
            slot = self._cheapest(self._slot_costs(taken, card, {}))
        if slot in self.filled:
            self._lift(self.filled[slot])
        if card is None:
            # The pile may lack a card until an earlier face-down one has its place again.
            if not (cards := list(piles[pile_of[slot]].elements())):
                return
            card = self._pick(cards)
        taken.slot, taken.card, self.filled[slot] = slot, card, taken
        self._move(card, pile_of[slot], taken.into)

    def _slot_costs(self, taken: Taken[CardT], card: CardT, costs: dict[int, float]) -> dict[int, float]:
        """For each slot, about how many others must move if this card came from it. `costs` is by pile."""
        for pile in {self._pile_of[slot] for slot in taken.slots} - costs.keys():
            spare = self._piles[pile][card] > 0
            costs[pile] = 0 if spare else min(self._remedies(pile, card, costs).values(), default=inf)
        return {slot: costs[self._pile_of[slot]] + (slot in self.filled) for slot in taken.slots}

    def _remedies(self, pile: int, card: CardT, costs: dict[int, float]) -> dict[Taken[CardT], float]:
        """Each way to find one more such card in a pile, with its cost."""
        remedies: dict[Taken[CardT], float] = {
            each: 3 for slot, each in self.filled.items() if each.card == card and self._pile_of[slot] == pile
        }
        for each in self._feeding[pile]:
            if each.card != card:
                remedies[each] = (each.slot is not None) + min(self._slot_costs(each, card, costs).values())
        return remedies

    def _cheapest(self, costs: dict[T, float]) -> T:
        """Noise keeps the search from going round in circles."""
        words = self._words
        noisy = {item: cost + NOISE * log(1 + next(words)) for item, cost in costs.items() if cost < inf}
        if not noisy:
            raise Contradiction
        return min(noisy, key=noisy.__getitem__)

    def _likely(self, slots: list[int], card: CardT) -> int:
        """One of the slots, each as often as it would hold the card."""
        if self._pile_of[slots[0]] == self._pile_of[slots[-1]]:
            return slots[-1]
        piles = [self._piles[self._pile_of[slot]] for slot in slots]
        odds = [pile[card] / max(pile[card], pile.total()) for pile in piles]
        left = next(self._words) / 2**32 * sum(odds)
        for slot, odd in zip(slots, odds, strict=True):
            if (left := left - odd) < 0:
                return slot
        return slots[-1]

    def _lift(self, taken: Taken[CardT]) -> None:
        if taken.slot is None or taken.card is None:
            return
        self._move(taken.card, taken.into, self._pile_of[taken.slot])
        del self.filled[taken.slot]
        taken.slot = None
        if taken.face_down:
            taken.card = None
        else:
            self._shown.append(taken)

    def _move(self, card: CardT, source: int | None, target: int | None) -> None:
        if target is not None:
            self._piles[target][card] += 1
        if source is not None:
            self._piles[source][card] -= 1
            if self._piles[source][card] < 0:
                self._short.append((source, card))

    def _pick(self, items: Sequence[T]) -> T:
        return items[next(self._words) % len(items)]
