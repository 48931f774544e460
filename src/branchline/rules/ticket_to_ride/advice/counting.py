"""Counting the train cards, from the events that one viewer has seen."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from branchline.rules.core.protocol import Json
from branchline.rules.ticket_to_ride.play.cards import FULL_DECK, Cards, Color
from branchline.rules.ticket_to_ride.play.deck import DISPLAY_SLOTS
from branchline.rules.ticket_to_ride.state import State


class Pile(NamedTuple):
    """`size` cards, taken at random from those `known` and from `unknown` more that are among `unseen`."""

    size: int
    known: Counter[Color]
    unknown: int
    unseen: Counter[Color]


class CardCount:
    """Every card is in just one of `pool`, `elsewhere`, `held`, `discards`, `turned` and `display`."""

    def __init__(self) -> None:
        self.pool = Counter(FULL_DECK)
        """Shuffled into the present deck and not seen since: still there, or drawn blind by a rival."""
        self.elsewhere: Counter[Color] = Counter()
        """Unseen, and not known to have been shuffled into it."""
        self.held: defaultdict[int, Counter[Color]] = defaultdict(Counter)
        self.discards: Counter[Color] = Counter()
        self.turned: Sequence[Color] = ()
        self.display: list[Color | None] = [None] * DISPLAY_SLOTS
        self.deck_size = len(FULL_DECK)
        self.unknown_in_pool = self.unknown_discards = 0
        self._left_on_top = 0

    def piles(self, state: State, seat: int, events: Iterable[Json]) -> tuple[Pile, Pile]:
        """The deck and the discards, once these further events are counted."""
        for event in events:
            self.see(event)
        hand = Counter(state.players[seat].hand)
        laid = Counter(state.claim.cards if state.claim else {})
        counted = (self.deck_size, self.discards.total() + self.unknown_discards, tuple(self.display))
        own = hand + laid if state.turn == seat else hand
        if counted == (len(state.deck), len(state.discards), state.display) and self.held[seat] == own:
            return (
                Pile(len(state.deck), self.pool, self.unknown_in_pool, self.elsewhere),
                Pile(len(state.discards), self.discards, self.unknown_discards, self.elsewhere + self.pool),
            )
        # The events do not lead to this position, as when a game starts from a stored one.
        shown = Counter([*filter(None, state.display), *(state.claim.revealed if state.claim else ())])
        unseen = Counter(FULL_DECK) - hand - laid - shown
        deck, discards = (Pile(len(p), Counter(), len(p), unseen) for p in (state.deck, state.discards))
        return deck, discards

    def see(self, event: Json) -> None:
        seat = event["seat"]
        match event["type"]:
            case "card_drawn":
                self.draw(seat, 1, [event["card"]] if "card" in event else ())
            case "cards_dealt":
                self.draw(seat, event["count"], event.get("cards", ()))
            case "card_taken":
                self.held[seat][event["card"]] += 1
                self.display[event["slot"]] = None
            case "display_filled":
                dealt = [
                    new for old, new in zip(self.display, event["display"], strict=True) if new and not old
                ]
                self._take(len(dealt), dealt)
                self.display = list(event["display"])
            case "display_wiped":
                self.discards.update(event["cards"])
                self.display = [None] * DISPLAY_SLOTS
            case "deck_shuffled":
                self.elsewhere += self.pool
                self.pool, self.unknown_in_pool = self.discards, self.unknown_discards
                self.discards, self.unknown_discards = Counter(), 0
                self._left_on_top = self.deck_size
                self.deck_size += event["count"]
            case "tunnel_revealed":
                self.show(seat, event["cards"])
                self.turned = event["revealed"]
                self._take(len(self.turned), self.turned)
            case "route_claimed" | "station_built":
                self.spend(seat, event["cards"])
                self.clear_turned()
            case "gave_up":
                self.clear_turned()

    def draw(self, seat: int, count: int, seen: Sequence[Color]) -> None:
        self._take(count, seen)
        for card in seen:
            self.held[seat][card] += 1

    def show(self, seat: int, cards: Cards) -> None:
        """Records that the seat holds at least these cards."""
        held = self.held[seat]
        for color, count in cards.items():
            if (news := count - held[color]) > 0:
                held[color] = count
                # Nobody knows which blind draw brought it. This way, no card is wrongly ruled out.
                earlier = min(news, self.elsewhere[color])
                self.elsewhere[color] -= earlier
                self.pool[color] -= min(news - earlier, self.pool[color])

    def spend(self, seat: int, cards: Cards) -> None:
        self.show(seat, cards)
        for color, count in cards.items():
            self.held[seat][color] -= count
            self.discards[color] += count

    def spend_unseen(self, seat: int, count: int) -> None:
        """Records cards that were discarded face down.

        Any of the cards that the seat was known to hold may be among these.
        """
        doubtful = Counter({color: min(count, held) for color, held in self.held[seat].items()})
        self.held[seat] -= doubtful
        self.elsewhere += doubtful
        self.unknown_discards += count

    def clear_turned(self) -> None:
        self.discards.update(self.turned)
        self.turned = ()

    def _take(self, count: int, seen: Sequence[Color]) -> None:
        # What was left of the old deck lies on top of the new one, and goes in the same take.
        old, self._left_on_top = self._left_on_top, 0
        self.deck_size -= count
        for number, card in enumerate(seen):
            if number >= old and not self.pool[card]:
                self.unknown_in_pool = max(0, self.unknown_in_pool - 1)
            source = (
                self.elsewhere
                if (number < old and self.elsewhere[card]) or not self.pool[card]
                else self.pool
            )
            source[card] = max(0, source[card] - 1)
