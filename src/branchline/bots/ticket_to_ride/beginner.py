"""A relaxed newcomer: its shortest tickets, then short routes that keep out of everybody's way."""

from collections.abc import Sequence
from functools import cached_property

from branchline.bots.core.bot import Situation
from branchline.bots.ticket_to_ride.easy import own_claims
from branchline.bots.ticket_to_ride.easy.bot import FULL_HAND, EasyMove
from branchline.rules.core.protocol import Json
from branchline.rules.ticket_to_ride.play.cards import LOCOMOTIVE

LONGEST_SPARE_ROUTE = 2
HOARD = 10
"""It holds this many cards before it thinks of a route that no ticket needs."""
CHANCE_OF_BLIND_DRAW = 0.5
HARMLESS_CARDS = frozenset(
    (
        *own_claims.WAIVERS,
        *own_claims.RECOLOURINGS,
        "electrification",
        "high-speed-tilting-train",
        "son-of-brunel",
        "tunnel-to-victory",
        "transport-monopoly",
        "grant-from-eu",
        "win-compensation",
    )
)
"""The event cards that it plays. None of them touches a rival."""


class BeginnerBot:
    def choose(self, situation: Situation) -> Json:
        return _Move(situation).choose()


class _Move(EasyMove):
    def __init__(self, situation: Situation) -> None:
        super().__init__(situation)
        self.playable = [card for card in self.playable if card in HARMLESS_CARDS]
        self.legal["play_event"] = [p for p in self.legal["play_event"] if p["card"] in HARMLESS_CARDS]

    def _worth_of_keeping(self, tickets: Sequence[str]) -> float:
        """Whatever is least work."""
        return -self.pathfinder.plan(tickets, self.plan).cost - len(tickets)

    def _draw_tickets(self) -> Json | None:
        return None

    def _claim_spare(self, claims: list[Json]) -> Json | None:
        """With its tickets done, it potters on from its own line. Only a full hand sends it further."""
        cards = sum(self.me.hand.values())
        if (self.wanted or cards < HOARD) and not self.last_turn:
            return None
        short = [claim for claim in claims if self._route(claim).length <= LONGEST_SPARE_ROUTE]
        quiet = [claim for claim in short if not self._ends(claim) & self._rivals_cities]
        choices = [claim for claim in quiet if self._ends(claim) & self._own_cities] or quiet
        if not choices and (self.last_turn or cards >= FULL_HAND):
            choices = [c for c in short if not self._ends(c) <= self._rivals_cities] or short or claims
        if not choices:
            return None
        route = self.random.choice(sorted({claim["route"] for claim in choices}))
        return self._best_claim([claim for claim in choices if claim["route"] == route])

    def _draw_card(self) -> Json | None:
        """It cannot resist a locomotive, and often does not look at the other cards."""
        draws = self.legal["draw_card"]
        for draw in draws:
            if draw["slot"] is not None and self.state.display[draw["slot"]] == LOCOMOTIVE:
                return draw
        blind = next((draw for draw in draws if draw["slot"] is None), None)
        return blind if blind and self.random.random() < CHANCE_OF_BLIND_DRAW else super()._draw_card()

    def _ends(self, claim: Json) -> set[str]:
        route = self._route(claim)
        return {route.a, route.b}

    @cached_property
    def _own_cities(self) -> set[str]:
        return self._cities_of({self.seat})

    @cached_property
    def _rivals_cities(self) -> set[str]:
        return self._cities_of(set(range(len(self.state.players))) - {self.seat})

    def _cities_of(self, seats: set[int]) -> set[str]:
        routes = (self.routes[track] for track, owner in self.state.owners.items() if owner in seats)
        return {city for route in routes for city in (route.a, route.b)}
