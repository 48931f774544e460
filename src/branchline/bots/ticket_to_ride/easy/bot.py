"""A friendly opponent: it goes for its tickets by shortest path, and never claims to block."""

from collections.abc import Sequence

from branchline.bots.core.bot import Situation
from branchline.bots.ticket_to_ride.easy import card_values, own_claims, own_turn, responses
from branchline.bots.ticket_to_ride.easy.analysis import Analysis
from branchline.bots.ticket_to_ride.ticket_choices import WEIGHED_IN_FULL, ranked_keeps
from branchline.rules.core.protocol import Json
from branchline.rules.ticket_to_ride.board.graph import Route
from branchline.rules.ticket_to_ride.play.cards import LOCOMOTIVE, color_played

TRAINS_FOR_MORE_TICKETS = 16
SPARE_ROUTE_LENGTH = 4
FULL_HAND = 16


class EasyBot:
    def choose(self, situation: Situation) -> Json:
        return EasyMove(situation).choose()


class EasyMove(Analysis):
    """One decision."""

    def choose(self) -> Json:
        legal = self.legal
        match self.view["phase"]:
            case "opening_tickets" | "tickets":
                return ranked_keeps(legal["keep_tickets"], self._worth_of_keeping)[0]
            case "window":
                return responses.respond(self) or legal["pass"][0]
            case "keep_event" | "hand_limit":
                return card_values.least_useful(legal["discard_event"])
            case "tunnel":
                # Payments are listed cheapest in locomotives first.
                return own_claims.waiver(self) or (legal["pay_extra"] + legal["give_up"])[0]
            case "new_payment":
                return self._best_claim(legal["claim_route"]) or legal["give_up"][0]
        claims = [claim for claim in legal["claim_route"] if own_claims.is_sensible(self, claim)]
        return (
            own_turn.before_action(self)
            or self._claim_wanted(claims)
            or self._draw_tickets()
            or self._claim_spare(claims)
            or own_turn.instead_of_drawing(self)
            or self._draw_card()
            or self._best_claim(claims)
            or (legal["build_station"] + legal["draw_tickets"] + legal["pass"])[0]
        )

    def _worth_of_keeping(self, tickets: Sequence[str]) -> float:
        if len(self.legal["keep_tickets"]) > WEIGHED_IN_FULL:
            # With so many choices to weigh, the tickets in hand keep their ways.
            plan = self.pathfinder.plan(tickets, self.plan)
        else:
            plan = self.pathfinder.plan((*self.me.tickets, *tickets))
        points = sum(self.state.setup.board.tickets[ticket].points for ticket in tickets)
        # Detours are likely, so a plan should leave trains over.
        overreach = max(0.0, plan.trains - 0.7 * self.trains_in_time)
        return points - 2 * plan.lost_points - 0.9 * plan.trains - 2 * overreach

    def _claim_wanted(self, claims: list[Json]) -> Json | None:
        return self._best_claim([c for c in claims if self.wants(c["route"]) and self._is_prudent(c)])

    def _is_prudent(self, claim: Json) -> bool:
        if self.last_turn or sum(self.me.hand.values()) >= FULL_HAND:
            return True
        terms, cards = self.terms(self._route(claim), claim.get("events", ())), claim["cards"]
        if (extra := sum(cards.values()) - terms.bill.main.cards) > 0 and terms.bill.main.takes_groups:
            return extra < -sum(need for need in self.needs.values() if need < 0)  # Only with cards to spare.
        wild = cards.get(LOCOMOTIVE, 0) - terms.bill.main.locomotives
        if wild > max(0, -self.needs[LOCOMOTIVE]):
            return False  # Those locomotives are wanted for a ferry.
        if not terms.turns_cards or own_claims.holds_waiver(self):
            return True
        color = color_played(cards)
        spare = self.me.hand[LOCOMOTIVE] + (self.me.hand[color] if color else 0) - sum(cards.values())
        return spare > 0 or self.random.random() < 0.25

    def _draw_tickets(self) -> Json | None:
        if self.wanted or self.trains_in_time < TRAINS_FOR_MORE_TICKETS:
            return None
        return next(iter(self.legal["draw_tickets"]), None)

    def _claim_spare(self, claims: list[Json]) -> Json | None:
        """With no ticket left to work on, or no time, turns cards into points."""
        if self.wanted and not self.last_turn:
            return None
        hurried = self.last_turn or sum(self.me.hand.values()) >= FULL_HAND
        shortest = 1 if hurried else min(SPARE_ROUTE_LENGTH, self.me.trains - 2)
        best = self._best_claim([claim for claim in claims if self._route(claim).length >= shortest])
        return own_turn.instead_of_claiming(self, self._route(best).points if best else 0) or best

    def _best_claim(self, claims: list[Json]) -> Json | None:
        # Where few routes take locomotives, coloured cards are the ones to save.
        dearer = 1 if self.state.setup.options.locomotives_on == "all" else -0.5

        def merit(claim: Json) -> tuple[int, float, int]:
            cards = claim["cards"]
            outlay = sum(cards.values()) + dearer * cards.get(LOCOMOTIVE, 0) + own_claims.price(claim)
            return self._route(claim).points, -outlay, -self.needs[color_played(cards) or LOCOMOTIVE]

        return max(claims, key=merit, default=None)

    def _draw_card(self) -> Json | None:
        def merit(draw: Json) -> float:
            card = None if draw["slot"] is None else self.state.display[draw["slot"]]
            if card is None:
                return 0.5
            if card == LOCOMOTIVE and self.state.setup.options.free_display_locomotives:
                return 1.9 if self.needs[card] > 0 or any(route.bill.wild for route in self.wanted) else 0
            if card == LOCOMOTIVE:
                return 1.5 if self.needs[card] > 0 else -1
            if self.wanted:
                return 2 + self.me.hand[card] / 10 if self.needs[card] > 0 else 0
            return self.me.hand[card] / 3

        return max(self.legal["draw_card"], key=merit, default=None)

    def _route(self, claim: Json) -> Route:
        return self.routes[claim["route"]]
