"""Reads a situation into the bots' model."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from branchline.bots.core.bot import Situation
from branchline.bots.ticket_to_ride.board_capacity import trains_in_play
from branchline.bots.ticket_to_ride.model.goals import Goal
from branchline.bots.ticket_to_ride.model.house_rules import house_rules
from branchline.bots.ticket_to_ride.model.indexed_board import (
    bit_set,
    indexed_board_of,
    longest_trail,
)
from branchline.bots.ticket_to_ride.model.position import (
    COLOR_NUMBER,
    LAST_TRAINS,
    Forecast,
    Ground,
    SeatPosition,
    counts,
    ground_of,
)
from branchline.bots.ticket_to_ride.model.scoring import apart, ticket_points
from branchline.bots.ticket_to_ride.model.weights import Weights
from branchline.rules.core.protocol import Json
from branchline.rules.ticket_to_ride.editions import known_state, prepare
from branchline.rules.ticket_to_ride.play.cards import COLORS, FULL_DECK
from branchline.rules.ticket_to_ride.play.claims import board_is_full
from branchline.rules.ticket_to_ride.state import State

FULL_COUNTS = tuple(FULL_DECK.count(color) for color in COLORS)
CARDS_BETWEEN_SEARCHES = 8
MOST_STAKES = 50
_DRAWS = ("card_taken", "card_drawn")
_LANDMARKS = ("route_claimed", "station_built", "tickets_kept")


class Moment(NamedTuple):
    """A point in the log, with the bot's hand and everyone's number of cards then."""

    events: int
    """How many had happened."""
    hand: tuple[int, ...]
    cards: list[int]
    """The size of each hand."""


class GameModel:
    """The bot's model of the game: the table, its own hand, and what anyone could tell from those."""

    def __init__(self, situation: Situation, weights: Weights) -> None:
        self.situation, self.weights = situation, weights
        self.view = view = situation.view
        _, setup = prepare(situation.board, situation.options, view["seed_hash"], view["rules_version"])
        self.board, self.options = setup.board, setup.options
        self.rules = rules = house_rules(setup.options, len(view["players"]))
        self.indexed = indexed_board_of(self.board, rules.ticket_premium)
        self.seat: int = view["you"]
        self.players: Sequence[Json] = view["players"]
        self.rivals: list[int] = [
            (self.seat + step) % len(self.players) for step in range(1, len(self.players))
        ]
        """In the order in which they play."""
        self.hand = counts(view["hand"])
        self.goals = tuple(self.indexed.goals[ticket] for ticket in view["tickets"])
        self.last_turn: bool = view["final_turns"] is not None
        self.ground: Ground = self.ground_for(self.seat)

    def ground_for(self, seat: int) -> Ground:
        view, printed = self.view, self.printed
        routes = tuple(tuple(map(printed, player["routes"])) for player in self.players)
        closed = tuple(track for track in view.get("closed", ()) if track in self.indexed.link_of)
        pack = view.get("event_cards")
        displayed = tuple(pack["players"][seat]["displayed"]) if pack else ()
        return ground_of(self.indexed, seat, routes, closed, displayed, self.rules)

    def printed(self, track: str) -> str:
        """The printed track behind this one.

        A track that an event card adds stands for the first one between its cities.
        """
        return track if track in self.indexed.link_of else track.rpartition(":")[0]

    def link(self, track: str) -> int:
        return self.indexed.link_of[self.printed(track)]

    def position_of(
        self, seat: int, hand: Sequence[int], goals: Sequence[Goal], ahead: Forecast
    ) -> SeatPosition:
        number = self.indexed.number
        stations = tuple(number[city] for city in self.players[seat]["stations"])
        return SeatPosition(
            self.ground if seat == self.seat else self.ground_for(seat),
            tuple(hand),
            self.players[seat]["trains"],
            tuple(goals),
            stations,
            self.options.stations - len(stations),
            bit_set([number[city] for player in self.players for city in player["stations"]]),
            ahead,
            seat == self.seat and "busing" in self.view.get("event_cards", {}).get("hand", ()),
        )

    @cached_property
    def position(self) -> SeatPosition:
        cards = [player["cards"] for player in self.players]
        return self.position_of(self.seat, self.hand, self.goals, self.forecast(cards))

    @cached_property
    def earlier(self) -> Moment:
        """The landmark: the last claim or choice of tickets, or a few draws on from it."""
        events, draws = self.situation.events, []
        start = len(events)
        while start and events[start - 1]["type"] not in _LANDMARKS:
            start -= 1
            if events[start]["type"] in _DRAWS:
                draws.append(start)
        own = [index for index in draws if events[index]["seat"] == self.seat]
        if len(own) >= CARDS_BETWEEN_SEARCHES:
            start = own[len(own) % CARDS_BETWEEN_SEARCHES] + 1
        hand, cards = list(self.hand), [player["cards"] for player in self.players]
        for event in (events[index] for index in draws if index >= start):
            cards[event["seat"]] -= 1
            if event["seat"] == self.seat and "card" in event:  # Not one from before a fresh deal.
                color = COLOR_NUMBER[event["card"]]
                hand[color] = max(0, hand[color] - 1)
        return Moment(start, tuple(hand), cards)

    @cached_property
    def landmark(self) -> SeatPosition:
        """The position in which plans are searched for, to be weighed in the present one.

        So a few cards drawn do not start a new search, which could lose the plan that they were drawn for.
        """
        forecast = self.forecast(self.earlier.cards)
        if forecast.turns < 7:
            return self.position
        return self.position._replace(hand=self.earlier.hand, forecast=forecast)

    def forecast(self, cards: Sequence[int]) -> Forecast:
        """The bot's forecast of its rivals. `cards` are the sizes of the hands."""
        return self.glance(self.seat, cards)

    def glance(self, seat: int, cards: Sequence[int]) -> Forecast:
        """What a seat can expect of the others from their routes, trains and number of cards."""
        trains = tuple(player["trains"] for player in self.players)
        if self.last_turn:
            turns, doubt = 1.0, 0.05
        else:
            others = (other for other in range(len(trains)) if other != seat)
            turns = 1 + min(self.turns_to_end(self.trains_in_play[other], cards[other]) for other in others)
            doubt = 0.25 + self.weights.doubt * turns
        ground = self.ground if seat == self.seat else self.ground_for(seat)
        return Forecast(turns, doubt, *_at_a_glance(ground, trains))

    @cached_property
    def stakes(self) -> tuple[Goal, ...]:
        """The tickets to weigh a last turn by: of too many, the dearest that are not complete."""
        if len(self.goals) <= (most := self.indexed.afford(MOST_STAKES)):
            return self.goals
        unfinished = apart(self.indexed.pieces(self.ground.mine), self.goals)
        return tuple(sorted(unfinished, key=lambda goal: -goal.points)[:most])

    @cached_property
    def trains_in_play(self) -> Sequence[int]:
        return trains_in_play(self.board, self.options.trains, [player["trains"] for player in self.players])

    def starts_last_round(self, seat: int, track: str) -> bool:
        """Whether the seat's claim of this track would start the last round."""
        trains = self.players[seat]["trains"] - self.indexed.links[self.link(track)].length
        if trains <= LAST_TRAINS:
            return True
        state = self._state.with_player(seat, self._state.players[seat]._replace(trains=trains))
        return board_is_full(state._replace(owners={**state.owners, track: seat}), claimed=True)

    @cached_property
    def _state(self) -> State:
        return known_state(self.situation.board, self.situation.options, self.view)

    def turns_to_end(self, trains: int, cards: int) -> float:
        """The turns in which a player would start the last round."""
        weights, to_place = self.weights, trains - LAST_TRAINS + 0.5
        claims = max(1.0, to_place / weights.rival_route + 0.3)
        return claims + max(0.0, weights.rival_cards * to_place + 2 - cards) / 2 + to_place / 25

    def known_held(self, seat: int) -> Sequence[int]:
        """By colour: the cards that a rival is known to have."""
        return counts({})

    def tickets_over(self, seat: int, link: int) -> float:
        """The points that a player would lose on tickets without this link, if nothing mended it."""
        indexed, held = self.indexed, self.ground.held[seat]
        before, after = indexed.pieces(held), indexed.pieces(held & ~(1 << link))
        hands = [self.goals] if seat == self.seat else self.guessed_tickets(seat)
        if hands:
            return sum(
                ticket_points(indexed, before, h, (), 0) - ticket_points(indexed, after, h, (), 0)
                for h in hands
            ) / len(hands)
        # The nearer the middle of a line, the more tickets run over it.
        sides = [piece.bit_count() for piece in after if piece & indexed.ends[link]] + [1, 1]
        if any(piece & indexed.ends[link] == indexed.ends[link] for piece in after):
            return 0.0
        return float(
            self.players[seat]["tickets"] * 40 * sides[0] * sides[1] / max(12, sides[0] + sides[1]) ** 2
        )

    def guessed_tickets(self, seat: int) -> list[tuple[Goal, ...]]:
        return []

    def last_harm(self, link: int) -> float:
        """What claiming the link in the last round would cost the rivals who are still to play."""
        return self.position.forecast.harms[link] if self.view["final_turns"] > 1 else 0.0

    @cached_property
    def unseen_cards(self) -> Sequence[float]:
        """By colour: the chance that the top card of the deck has it."""
        return self.deck_odds()

    def deck_odds(self) -> Sequence[float]:
        unseen = [full - held for full, held in zip(FULL_COUNTS, self.hand, strict=True)]
        for card in filter(None, self.view["display"]):
            unseen[COLOR_NUMBER[card]] -= 1
        total = sum(unseen) or 1
        return [max(0, count) / total for count in unseen]

    @cached_property
    def seen_tickets(self) -> set[str]:
        """The tickets that the bot holds, or has put back."""
        seen = {*self.view["tickets"], *self.view["offered"]}
        for event in self.situation.events:
            if event["type"] == "tickets_kept":
                seen.update(event.get("returned", ()))
        return seen

    @cached_property
    def pile(self) -> list[Goal]:
        """The tickets that a draw could bring."""
        regular = [goal for goal in self.indexed.goals.values() if not goal.long and goal not in self.goals]
        return [goal for goal in regular if goal.id not in self.seen_tickets] or regular


@lru_cache(maxsize=64)
def _at_a_glance(
    ground: Ground, trains: tuple[int, ...]
) -> tuple[float, float, tuple[float, ...], tuple[float, ...]]:
    """A rough forecast of the rivals.

    A rival is likeliest to take a busy link, and one that carries on from their own.
    """
    indexed, trails = ground.indexed, []
    safe = [1.0] * len(indexed.links)
    for seat, held in enumerate(ground.held):
        if seat == ground.seat:
            continue
        left, trail = trains[seat], longest_trail(indexed, held).length
        joining = 0.5 * min(1.0, left / 20) * (indexed.length(held) - trail)
        trails.append((trail + joining + 0.68 * max(0, left - 2), 0.5 + 0.55 * left**0.5 + 0.2 * joining))
        odd, touched = indexed.loose_ends(held), sum(indexed.pieces(held))
        pace = 0.15 * (left / 45) ** 0.7
        for link, ends in enumerate(indexed.ends):
            if indexed.lengths[link] <= left:
                near = (0.4 if ends & touched else 0.8, 2.0, 4.0)[(ends & odd).bit_count()]
                safe[link] *= 1 - min(0.8, pace * near * indexed.traffic[link])
    both = ground.rules.both_tracks
    hazards = tuple(
        [
            0.4 * (1 - chance) ** 2 if both and price and price.tracks > 1 else 1 - chance
            for chance, price in zip(safe, ground.prices, strict=True)
        ]
    )
    trail_ahead, doubt = max(trails)
    return trail_ahead + 0.4 * doubt * (len(trails) - 1), doubt, hazards, (0.0,) * len(hazards)
