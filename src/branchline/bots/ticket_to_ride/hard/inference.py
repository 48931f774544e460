"""The table as `hard` sees it: with the cards counted and the rivals read."""

from collections.abc import Sequence
from functools import cached_property
from math import exp, inf, sqrt
from typing import NamedTuple

from branchline.bots.ticket_to_ride.hard.hazard_weights import EVER, SOON
from branchline.bots.ticket_to_ride.hard.hazards import Racer, Rival, hazards
from branchline.bots.ticket_to_ride.hard.intentions import Intentions, intentions
from branchline.bots.ticket_to_ride.hard.tickets import Evidence
from branchline.bots.ticket_to_ride.model.game import FULL_COUNTS, GameModel
from branchline.bots.ticket_to_ride.model.goals import Goal
from branchline.bots.ticket_to_ride.model.planner import best_plans
from branchline.bots.ticket_to_ride.model.position import STATION_POINTS, Forecast, counts
from branchline.rules.ticket_to_ride.cynical.adviser import CynicalCardCount

CLOSE_RACE = 15.0
"""A rival this many points behind another is e times less of a threat."""
MOST_HARM = 15.0
"""Beyond this, a block only hands the game to another rival."""


class CountedCards(NamedTuple):
    """The card count at one moment."""

    held: list[tuple[int, ...]]
    """By seat: the cards known to be in that hand."""
    deck: tuple[int, ...]
    """The cards of which the deck is a part."""
    unseen: tuple[int, ...]
    """The cards of which the deck and the rivals' blind draws are a part."""


class InferredModel(GameModel):
    """The game model, with the cards counted and the rivals' plans inferred."""

    @cached_property
    def _tallies(self) -> tuple[CountedCards, CountedCards]:
        """The card counts at the landmark, and now."""
        count, events, seats = CynicalCardCount(), self.situation.events, range(len(self.players))
        tallies = []
        for stretch in (events[: self.earlier.events], events[self.earlier.events :]):
            for event in stretch:
                if "seat" in event:
                    count.see(event)
            held = [counts(count.held[seat]) for seat in seats]
            tallies.append(CountedCards(held, counts(count.pool), counts(count.pool + count.elsewhere)))
        if count.deck_size == self.view["deck"] and count.display == self.view["display"]:
            return tallies[0], tallies[1]
        # The events do not lead to this position, as when a game starts from a stored one.
        unseen = tuple(round(100 * chance) for chance in super().deck_odds())
        unknown = CountedCards([counts({})] * len(seats), unseen, unseen)
        return unknown, unknown

    @property
    def tally(self) -> CountedCards:
        return self._tallies[1]

    def deck_odds(self) -> Sequence[float]:
        return _odds(self.tally.deck) if self.view["deck"] >= 2 else super().deck_odds()

    def known_held(self, seat: int) -> Sequence[int]:
        return self.tally.held[seat]

    def guessed_tickets(self, seat: int) -> list[tuple[Goal, ...]]:
        return [guess.position.goals for guess in self.intentions[seat].guesses]

    def known_cards(
        self, rival: int, tally: CountedCards, size: int
    ) -> tuple[tuple[int, ...], int, tuple[float, ...]]:
        """What the rival is known to hold, how many more cards they have, and the odds for those."""
        return tally.held[rival], max(0, size - sum(tally.held[rival])), _odds(tally.unseen)

    @cached_property
    def intentions(self) -> dict[int, Intentions]:
        """Each rival's inferred plans, as they stood at the landmark."""
        earlier = self.earlier
        own = self.position_of(self.seat, earlier.hand, self.goals, self.glance(self.seat, earlier.cards))
        own_trail = best_plans(own, self.weights, 4)[0].trail
        found = {}
        for rival in self.rivals:
            known, blind, odds = self.known_cards(rival, self._tallies[0], earlier.cards[rival])
            seen = self.position_of(rival, known, (), self.glance(rival, earlier.cards))
            found[rival] = intentions(seen, self.evidence(rival), blind, odds, own_trail, self.weights)
        return found

    def evidence(self, rival: int) -> Evidence:
        """What the rival's tickets are guessed from."""
        player, pack = self.players[rival], self.view.get("event_cards")
        shown = [holder["shown_tickets"] for holder in pack["players"]] if pack else [[]] * len(self.players)
        return Evidence(
            self.indexed,
            self.ground_for(rival).mine,
            player["trains"],
            player["tickets"],
            self._tallies[0].held[rival],
            tuple(self.indexed.goals[ticket] for ticket in shown[rival]),
            frozenset(self.seen_tickets).union(*shown),
            self.rules.long_tickets,
        )

    def forecast(self, cards: Sequence[int]) -> Forecast:
        glance = self.glance(self.seat, cards)._replace(hazards=self._hazards)
        if not self._reads_rivals:
            return glance
        trail = max(rival.trail for rival in self.intentions.values())
        return glance._replace(trail=0.2 * glance.trail + 0.8 * trail, harms=self._harms)

    @property
    def _reads_rivals(self) -> bool:
        """With no route of theirs to go by, or nothing left for them to do, guessing tells nothing."""
        return bool(self.ground.theirs) and self.view["final_turns"] != 1

    def racer(self, hand: tuple[int, ...]) -> Racer:
        return Racer(self.ground, hand, self.options.stations > 0)

    def _rivals(self, tally: CountedCards, cards: Sequence[int]) -> tuple[Rival, ...]:
        unread = (0.0,) * len(self.ground.prices)
        return tuple(
            Rival(
                self.ground_for(seat),
                self.players[seat]["trains"],
                *self.known_cards(seat, tally, cards[seat]),
                self.intentions[seat].wants if self._reads_rivals else unread,
            )
            for seat in self.rivals
        )

    @cached_property
    def rivals_now(self) -> tuple[Rival, ...]:
        return self._rivals(self.tally, [player["cards"] for player in self.players])

    @cached_property
    def hazards_now(self) -> tuple[float, ...]:
        """By link: the chance that a rival takes it before the bot's next turn."""
        return hazards(self.racer(self.hand), self.rivals_now, SOON)

    @cached_property
    def _hazards(self) -> tuple[float, ...]:
        """As they stood at the landmark, so that a few cards drawn start no new search."""
        return hazards(
            self.racer(self.earlier.hand), self._rivals(self._tallies[0], self.earlier.cards), EVER
        )

    @cached_property
    def _harms(self) -> tuple[float, ...]:
        read = list(zip(self.intentions.values(), self._threats(), strict=True))
        most = MOST_HARM if len(read) > 1 else inf
        return tuple(
            self.weights.block * sum([threat * min(most, rival.harms[link]) for rival, threat in read])
            if price and (price.tracks == 1 or not self.rules.both_tracks)
            else 0.0
            for link, price in enumerate(self.ground.prices)
        )

    def _threats(self) -> list[float]:
        """By rival: how much of their loss is the bot's gain. One who cannot win is not worth a block."""
        standings = [
            self.players[seat]["score"] - STATION_POINTS * len(self.players[seat]["stations"]) + read.promise
            for seat, read in self.intentions.items()
        ]
        odds = [exp((standing - max(standings)) / CLOSE_RACE) for standing in standings]
        # The other rivals gain from a block too, and pay nothing for it.
        return [odd / sum(odds) / sqrt(len(odds)) for odd in odds]


def _odds(cards: Sequence[int]) -> tuple[float, ...]:
    cards = cards if sum(cards) > 0 else FULL_COUNTS
    return tuple(max(0, count) / sum(cards) for count in cards)
