"""Follows the tickets through one viewer's events, and deals the hidden ones to fit them.

A ticket that the viewer put back may be drawn by a rival, and kept or put back again. If the viewer meets it
later, that tells which.
"""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from branchline.rules.core.card_search import MOST_REPAIRS, Contradiction
from branchline.rules.core.protocol import Json
from branchline.rules.core.shuffle import Stream
from branchline.rules.ticket_to_ride.state import Setup


@dataclass(eq=False, slots=True)
class Fresh:
    """A place in the first shuffle."""

    long: bool


@dataclass(eq=False, slots=True)
class _Choice:
    """A rival's choice among tickets. Those put back stay in order."""

    offer: Sequence["Place"]
    skipped: list[int]
    """For each one put back, how many kept ones came before it."""
    most: list[int]

    def origin(self, index: int) -> "Place":
        """Those put back are numbered first, and then the kept."""
        back = [number + skipped for number, skipped in enumerate(self.skipped)]
        return self.offer[[*back, *(n for n in range(len(self.offer)) if n not in back)][index]]

    def force(self, index: int, skipped: int) -> None:
        self.skipped = [
            skipped if number == index else (min if number < index else max)(own, skipped)
            for number, own in enumerate(self.skipped)
        ]


class _Chosen(NamedTuple):
    choice: _Choice
    number: int


Place = str | Fresh | _Chosen
"""A known ticket, or where an unknown one came from."""


class Places:
    """Where the tickets are now."""

    def __init__(self, setup: Setup, seats: int, stream: Stream) -> None:
        self.tickets, self.options, self.stream = setup.board.tickets, setup.options, stream
        self.pile: deque[Place] = deque()
        self.kept: list[list[Place]] = [[] for _ in range(seats)]
        self.offered: list[list[Place]] = [[] for _ in range(seats)]
        self.dropped: dict[int, list[Place]] = {}
        """By seat: opening tickets that are yet to go under the pile."""

    def names(self, fixed: Mapping[Fresh, str], seen: set[str]) -> dict[Place, str]:
        """A ticket for each place in use, as far as they last: a view does not give an offer's size."""
        stock: dict[bool, list[str]] = {}
        for long in (False, True):
            unseen = (name for name, t in self.tickets.items() if t.long == long and name not in seen)
            shuffled, self.stream = self.stream.shuffle(unseen)
            stock[long] = list(shuffled)
        names: dict[Place, str] = {}
        for places in (self.pile, *self.kept, *self.offered, *self.dropped.values()):
            for place in places:
                origin = _origin(place)
                if isinstance(origin, str):
                    names[place] = origin
                elif origin in fixed:
                    names[place] = fixed[origin]
                elif left := stock[origin.long] or stock[not origin.long]:
                    names[place] = left.pop()
        return names


class TicketTrail(Places):
    """Any method may raise `Contradiction`."""

    def __init__(self, setup: Setup, seats: int, stream: Stream, events: Sequence[Json]) -> None:
        super().__init__(setup, seats, stream)
        self.pile += (Fresh(long=False) for ticket in self.tickets.values() if not ticket.long)
        self._seen: set[str] = set()
        self._sightings: list[tuple[Place, str, bool]] = []
        """Each with whether it was the first of that ticket."""
        for event in events:
            match event["type"]:
                case "tickets_drawn":
                    long = 0 if self.kept[event["seat"]] else self.options.long_tickets_dealt
                    offer = [*(Fresh(long=True) for _ in range(long)), *self._draw(event["count"] - long)]
                    self.offered[event["seat"]] = self._see(offer, event.get("tickets"))
                case "tickets_kept":
                    self._keep(event)
                case "ticket_given" | "ticket_shown":
                    seen = [event["ticket"]] if "ticket" in event else None
                    self.kept[event["seat"]] += self._see(self._draw(1), seen)

    def deal(self) -> dict[Place, str]:
        """Changes the rivals' choices until they bring each ticket to where it was seen."""
        for _ in range(MOST_REPAIRS):
            wrong = [each for each in self._sightings if not self._fits(_origin(each[0]), *each[1:])]
            if not wrong:
                origins = ((_origin(place), ticket) for place, ticket, _ in self._sightings)
                return self.names({at: ticket for at, ticket in origins if isinstance(at, Fresh)}, self._seen)
            ways, self.stream = self.stream.shuffle(self._ways(*wrong[0]))
            if not ways:
                break
            for choice, index, skipped in ways[0]:
                choice.force(index, skipped)
        raise Contradiction

    def _draw(self, count: int) -> list[Place]:
        if count > len(self.pile):
            raise Contradiction
        return [self.pile.popleft() for _ in range(count)]

    def _see(self, places: list[Place], tickets: Sequence[str] | None) -> list[Place]:
        if tickets is None:
            return places
        self._sightings += [(at, t, t not in self._seen) for at, t in zip(places, tickets, strict=True)]
        self._seen.update(tickets)
        return list(tickets)

    def _keep(self, event: Json) -> None:
        seat, count, options = event["seat"], event["count"], self.options
        opening, offer = not self.kept[seat], self.offered[seat]
        if count > len(offer):
            raise Contradiction
        if "tickets" in event:
            kept, back = event["tickets"], event["returned"]
            if {*kept, *back} != {*offer}:
                raise Contradiction
        else:
            # Long tickets come first in an offer, so with a limit of one, all but one are put back first.
            limited = options.long_tickets_dealt - 1 if opening and options.one_long_ticket else 0
            most = [1 if number < limited else count for number in range(len(offer) - count)]
            order, self.stream = self.stream.shuffle(range(len(offer)))
            skipped = [min(at - number, most[number]) for number, at in enumerate(sorted(order[count:]))]
            choice = _Choice(offer, skipped, most)
            chosen = [_Chosen(choice, number) for number in range(len(offer))]
            kept, back = chosen[len(most) :], chosen[: len(most)]
        self.kept[seat] += kept
        self.offered[seat] = []
        if opening and options.dropped_tickets == "pile":
            self.dropped[seat] = back
            if len(self.dropped) == len(self.kept):
                self.pile += [place for each in range(len(self.kept)) for place in self.dropped.pop(each)]
        elif not opening and options.returned_tickets == "pile":
            self.pile += back

    def _fits(self, origin: str | Fresh, ticket: str, first: bool) -> bool:
        if isinstance(origin, str):
            return origin == ticket
        return first and origin.long == self.tickets[ticket].long

    def _ways(self, place: Place, ticket: str, first: bool) -> Iterator[list[tuple[_Choice, int, int]]]:
        """Each series of choices that would bring the ticket to this place."""
        if not isinstance(place, _Chosen):
            if self._fits(place, ticket, first):
                yield []
            return
        choice, number = place
        for skipped in range(choice.most[number] + 1):
            for way in self._ways(choice.offer[number + skipped], ticket, first):
                yield [(choice, number, skipped), *way]


def _origin(place: Place) -> str | Fresh:
    while isinstance(place, _Chosen):
        place = place.choice.origin(place.number)
    return place
