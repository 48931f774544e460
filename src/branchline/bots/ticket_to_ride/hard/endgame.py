"""Playing the last few turns out, over guesses at the deck and at the rivals' cards and tickets."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from branchline.bots.ticket_to_ride.hard.inference import InferredModel
from branchline.bots.ticket_to_ride.hard.intentions import dealt
from branchline.bots.ticket_to_ride.model.goals import Goal
from branchline.bots.ticket_to_ride.model.indexed_board import IndexedBoard, longest_trail
from branchline.bots.ticket_to_ride.model.needs import balance, needs_of, station_price
from branchline.bots.ticket_to_ride.model.plan import Layout, StationSite, logistic
from branchline.bots.ticket_to_ride.model.position import (
    COLOR_NUMBER,
    LAST_TRAINS,
    STATION_POINTS,
    WILD,
    Hand,
    Price,
    SeatPosition,
    counts,
)
from branchline.bots.ticket_to_ride.model.scoring import ticket_points
from branchline.rules.core.protocol import Json

MOST_ROUNDS = 14
TURNED_CARDS = 3
CLOSE_GAME = 7.0
"""A lead of this many points in a play-out is taken as odds of e to 1 on winning."""


class World(NamedTuple):
    """One way that the hidden things could be."""

    rivals: list[tuple[SeatPosition, Layout, Hand]]
    deck: list[int]


class Payment(NamedTuple):
    color: int
    plain: int
    wild: int


def sample_worlds(model: InferredModel, count: int) -> list[World]:
    random, worlds = Random(model.view["deck"]), []
    for number in range(count):
        rivals: list[tuple[SeatPosition, Layout, Hand]] = []
        for rival, read in model.intentions.items():
            position, plan = read.guesses[number % len(read.guesses)]
            known, blind, odds = model.known_cards(rival, model.tally, model.players[rival]["cards"])
            rivals.append((position, plan.layout, dealt(known, blind, odds, random)))
        worlds.append(World(rivals, random.choices(range(WILD + 1), model.unseen_cards, k=60)))
    return worlds


def merit(model: InferredModel, worlds: Sequence[World], action: Json, layout: Layout) -> float:
    """The mean value of taking the action and then following the layout. A win counts more than a lead."""
    leads = [Playout(model, world, layout).lead(action) for world in worlds]
    return sum(0.3 * lead + 3 * CLOSE_GAME * logistic(lead / CLOSE_GAME) for lead in leads) / len(leads)


class Side:
    """One player in a playout."""

    def __init__(self, position: SeatPosition, layout: Layout, hand: Hand, player: Json) -> None:
        self.prices, self.goals, self.busing = position.ground.prices, position.goals, position.busing
        self.links, self.trains, self.hand = position.ground.mine, position.trains, list(hand)
        self.stations, self.stations_left = position.stations, position.stations_left
        self.core, self.fill, self.sites = list(layout.core), list(layout.fill), list(layout.sites)
        self.score: int = player["score"]

    def payment(self, price: Price) -> Payment | None:
        hand, (cards, colors, wild) = self.hand, price[:3]
        color = colors[0] if len(colors) == 1 else max(colors, key=hand.__getitem__)
        plain = min(cards, hand[color])
        if plain < cards and not price.wild:
            return None
        wild += cards - plain
        return Payment(color if plain else WILD, plain, wild) if wild <= hand[WILD] else None

    def next_station(self) -> Price:
        return station_price(len(self.stations) + 1)


class Playout:
    """A simulation of the last turns.

    Everyone takes the next step of their plan that they can pay for, or else draws for it.
    """

    def __init__(self, model: InferredModel, world: World, layout: Layout) -> None:
        self.model, self.indexed, self.deck, self.drawn = model, model.indexed, world.deck, 0
        self.display = [COLOR_NUMBER[card] if card else -1 for card in model.view["display"]]
        seats = (model.seat, *model.rivals)
        self.sides = [
            Side(*side, model.players[seat])
            for seat, side in zip(seats, [(model.position, layout, model.hand), *world.rivals], strict=True)
        ]
        if pack := model.view.get("event_cards"):
            for seat, side in zip(seats, self.sides, strict=True):
                side.score += pack["players"][seat]["bonus_points"]
        self.held = model.ground.mine | model.ground.theirs
        self.taken = 0
        """The links claimed in this play-out."""

    def lead(self, action: Json) -> float:
        sides = self.sides
        self._act(sides[0], action)
        seat, turns, ending = 0, MOST_ROUNDS * len(sides), False
        while turns:
            if not ending and (sides[seat].trains <= LAST_TRAINS or self._board_is_full()):
                turns, ending = len(sides), True
            seat, turns = (seat + 1) % len(sides), turns - 1
            if ending:
                self._last_turn(sides[seat])
            else:
                self._turn(sides[seat])
        trails = [longest_trail(self.indexed, side.links).length for side in sides]
        own, *others = (
            side.score
            + self._holdings(side, side.links, side.stations)
            + self.model.rules.express * (trail == max(trails))
            for side, trail in zip(sides, trails, strict=True)
        )
        return own - max(others)

    def _board_is_full(self) -> bool:
        for side in self.sides:
            for link in reversed(_by_length(self.indexed, side.trains)):
                if side.prices[link] and not self.taken >> link & 1:
                    return False
        return bool(self.model.view["rules_version"] > 1)

    def _act(self, side: Side, action: Json) -> None:
        if action["type"] == "draw_card":
            self._draw(side, -1 if action["slot"] is None else action["slot"])
            return
        paid = counts(action["cards"])
        side.hand = [held - count for held, count in zip(side.hand, paid, strict=True)]
        if action["type"] == "build_station":
            self._build(side, self.indexed.number[action["city"]], Payment(WILD, 0, 0))
            return
        side.hand = [held + count for held, count in zip(side.hand, paid, strict=True)]
        color = max(range(WILD), key=paid.__getitem__) if any(paid[:WILD]) else WILD
        for other in range(WILD):  # Cards of other colours are paid in groups, or stand apart.
            side.hand[other] -= paid[other] * (other != color)
        plain = paid[color] if color != WILD else 0
        self._claim(side, self.model.link(action["route"]), Payment(color, plain, paid[WILD]))

    def _turn(self, side: Side) -> None:
        lengths = self.indexed.lengths
        self._tidy(side)
        duties = len(side.core) + len(side.sites)
        for link in side.core:
            ends_it = side.trains - lengths[link] <= LAST_TRAINS
            if not (ends_it and duties > 2) and (payment := self._payment(side, link)):
                return self._claim(side, link, payment)
        if side.sites and (payment := side.payment(side.next_station())):
            return self._build(side, side.sites[0].city, payment)
        if not side.core:
            spare = side.fill or (self._dearest(side) if side.trains > LAST_TRAINS else [])
            for link in spare:
                worthwhile = side.fill or lengths[link] >= min(3, side.trains - LAST_TRAINS)
                if worthwhile and (payment := self._payment(side, link)):
                    return self._claim(side, link, payment)
        return self._draw(side, None)

    def _tidy(self, side: Side) -> None:
        """Updates a side's plan.

        A link that tickets need is borrowed if it has gone, and the fill gives way to the rest.
        """
        for link in [link for link in side.core if self.taken >> link & 1]:
            side.core.remove(link)
            if not side.links >> link & 1 and len(side.sites) < side.stations_left:
                side.sites.append(StationSite(self.indexed.links[link].a, link))
        spare_trains = side.trains - sum([self.indexed.lengths[link] for link in side.core])
        side.fill = [
            link
            for link in side.fill
            if not self.taken >> link & 1 and self.indexed.lengths[link] <= spare_trains
        ]

    def _last_turn(self, side: Side) -> None:
        indexed = self.indexed
        self._tidy(side)
        trail = longest_trail(indexed, side.links)
        longest = max(
            [longest_trail(indexed, other.links).length for other in self.sides if other is not side]
        )
        links = [*side.core, *self._dearest(side)]
        if -4 <= longest - trail.length <= 6:
            links += [
                link for city in (trail.start, trail.end) for link, _ in indexed.exits[city]
            ] + side.fill
        now = self._holdings(side, side.links, side.stations)
        best, choice = 0.0, None
        for link in links:
            if payment := self._payment(side, link):
                network = side.links | 1 << link
                gain: float = indexed.links[link].points
                if link in side.core:
                    gain += self._holdings(side, network, side.stations) - now
                if trail.length <= longest:
                    gain += 2 * self.model.rules.express * (longest_trail(indexed, network).length > longest)
                price = side.prices[link]
                if (
                    price
                    and price.tunnel
                    and side.hand[payment.color] + side.hand[WILD] <= payment.plain + payment.wild
                ):
                    gain /= 2
                if gain > best:
                    best, choice = gain, (link, payment)
        if side.sites and (fee := side.payment(side.next_station())):
            city = side.sites[0].city
            if self._holdings(side, side.links, (*side.stations, city)) - now > best:
                return self._build(side, city, fee)
        return self._claim(side, *choice) if choice else None

    def _holdings(self, side: Side, links: int, stations: tuple[int, ...]) -> float:
        theirs = (self.held | self.taken) & ~links if stations else 0
        return _tickets(
            self.indexed, links, side.goals, stations, theirs, side.busing
        ) - STATION_POINTS * len(stations)

    def _dearest(self, side: Side) -> list[int]:
        """The link worth most points that the side can pay for, if any."""
        most = min(side.trains, max(side.hand[:WILD]) + side.hand[WILD])
        for link in _by_length(self.indexed, most):
            if self._payment(side, link):
                return [link]
        return []

    def _payment(self, side: Side, link: int) -> Payment | None:
        price = side.prices[link]
        is_open = not self.taken >> link & 1 and self.indexed.lengths[link] <= side.trains
        return side.payment(price) if price and is_open else None

    def _claim(self, side: Side, link: int, payment: Payment) -> None:
        color, plain, wild = payment
        hand, price = side.hand, side.prices[link]
        if price and price.tunnel:
            extra = sum([self._top_card() in (color, WILD) for _ in range(TURNED_CARDS)])
            more = min(extra, hand[color] - plain) if color != WILD else 0
            plain, wild = plain + more, wild + extra - more
            if wild > hand[WILD]:
                return
        hand[color] -= plain
        hand[WILD] -= wild
        self.taken |= 1 << link
        side.links |= 1 << link
        side.trains -= self.indexed.lengths[link]
        side.score += self.indexed.links[link].points

    def _build(self, side: Side, city: int, payment: Payment) -> None:
        side.hand[payment.color] -= payment.plain
        side.hand[WILD] -= payment.wild
        side.stations, side.stations_left = (*side.stations, city), side.stations_left - 1
        side.sites = [site for site in side.sites if site.city != city]

    def _draw(self, side: Side, slot: int | None) -> None:
        """Plays a turn of drawing. `slot` fixes the first pick, with −1 for the deck."""
        display, hand = self.display, side.hand
        needs = needs_of([price for link in side.core or side.fill if (price := side.prices[link])])
        spare, free = balance(needs, hand), self.model.rules.free_locomotives
        for first in (True, False):
            if slot is None:
                short = -sum([count for count in spare if count < 0])
                wanted = [(spare[card], place) for place, card in enumerate(display) if 0 <= card < WILD]
                count, slot = min(wanted, default=(0.0, -1))
                if count >= 0:
                    takes_wild = (
                        (first or free) and WILD in display and (short or hand[WILD] < needs.locomotives)
                    )
                    slot = display.index(WILD) if takes_wild else -1
            card = self._top_card()
            if slot >= 0:
                card, display[slot] = display[slot], card
            hand[card] += 1
            if card != WILD:
                spare[card] += 1
            elif slot >= 0 and not free:
                return
            slot = None

    def _top_card(self) -> int:
        self.drawn += 1
        return self.deck[self.drawn % len(self.deck)]


@lru_cache(maxsize=2048)
def _tickets(
    indexed: IndexedBoard,
    links: int,
    goals: tuple[Goal, ...],
    stations: tuple[int, ...],
    theirs: int,
    busing: bool,
) -> float:
    return ticket_points(indexed, indexed.pieces(links), goals, stations, theirs, busing)


@lru_cache(maxsize=128)
def _by_length(indexed: IndexedBoard, most: int) -> list[int]:
    """The links no longer than this, longest first, and tunnels last among equals."""
    links = [link for link, length in enumerate(indexed.lengths) if length <= most]
    return sorted(links, key=lambda link: (-indexed.lengths[link], indexed.links[link].tracks[0].tunnel))
