"""Puts the aids together. An edition overrides only what its rules change."""

from collections.abc import Iterable, Sequence
from functools import partial

from branchline.rules.core.protocol import Json, Viewer
from branchline.rules.ticket_to_ride.advice.about import About, AboutClaim
from branchline.rules.ticket_to_ride.advice.cache import AdviceCache
from branchline.rules.ticket_to_ride.advice.counting import CardCount
from branchline.rules.ticket_to_ride.advice.layouts import Standpoint
from branchline.rules.ticket_to_ride.advice.odds import odds
from branchline.rules.ticket_to_ride.advice.planner import plan
from branchline.rules.ticket_to_ride.advice.schemas import Aids, LongestPath, Standing
from branchline.rules.ticket_to_ride.advice.standing import (
    Progress,
    longest_path,
    points_without_express,
    progress,
)
from branchline.rules.ticket_to_ride.board.graph import Route
from branchline.rules.ticket_to_ride.play import claims
from branchline.rules.ticket_to_ride.play.bills import Bill
from branchline.rules.ticket_to_ride.play.cards import plus, spread
from branchline.rules.ticket_to_ride.scoring.final import Holding, express
from branchline.rules.ticket_to_ride.state import State
from branchline.rules.ticket_to_ride.views import by_seat


class Adviser:
    card_count: type[CardCount] = CardCount

    def aids(
        self, state: State, viewer: Viewer, events: Iterable[Json], about: About | None, cache: AdviceCache
    ) -> Aids:
        """The standing, plan and odds for one viewer.

        The state must be one that was rebuilt from the viewer's view.
        """
        longest = cache.recall("longest", state.owners, lambda: _longest_paths(state, cache))
        if viewer is None:
            return {
                "standing": {"projected": None, "completed": {}, "longest": longest},
                "plan": None,
                "odds": [],
            }
        options = state.setup.options
        so_far, points = _own_standing(state, viewer, cache)
        points += express(longest[viewer]["length"], [path["length"] for path in longest], options.bonus)
        standing: Standing = {"projected": points, "completed": so_far.completed, "longest": longest}
        aids: Aids = {"standing": standing, "plan": None, "odds": []}
        if state.phase == "finished":
            return aids
        if options.planner:
            # Cards laid for an open claim are still the player's, and its route is still in the plan.
            hand = state.players[viewer].hand
            if state.claim and state.turn == viewer:
                hand = plus(hand, spread(state.claim.cards))
            bill, tariff = partial(self.bill, state, viewer), self.tariff(state, viewer)
            keeping = about["tickets"] if about and about["type"] == "keep_tickets" else []
            aids["plan"] = plan(Standpoint(state, viewer, so_far, hand, bill, tariff), cache, keeping)
        claim = about if about and about["type"] == "claim_route" else None
        if options.tunnel_odds and claim and (attempts := self.attempts(state, viewer, claim)):
            aids["odds"] = odds(attempts, *self.card_count().piles(state, viewer, events))
        return aids

    def bill(self, state: State, seat: int, route: Route) -> Bill:
        """What the seat can expect to pay for the route."""
        return route.bill

    def tariff(self, state: State, seat: int) -> object:
        """All that `bill` depends on, besides the route."""
        return None

    def attempts(self, state: State, seat: int, about: AboutClaim) -> list[State]:
        """If the claim would turn cards: the state with each payment laid, as if in the seat's turn."""
        route = state.setup.board.routes.get(about["route"])
        if route is None or not route.tunnel or claims.obstacle(state, seat, route):
            return []
        state = state._replace(turn=seat)
        return [claims.lay(state, route, cards) for cards in route.bill.payments(state.player.hand)]


def _longest_paths(state: State, cache: AdviceCache) -> list[LongestPath]:
    def longest(own: Sequence[str]) -> LongestPath:
        return longest_path(tuple(map(state.setup.board.routes.__getitem__, own)))

    held = by_seat(state, state.owners)
    return [cache.recall(seat, own, partial(longest, own)) for seat, own in enumerate(held)]


def _own_standing(state: State, seat: int, cache: AdviceCache) -> tuple[Progress, int]:
    board, player = state.setup.board, state.players[seat]
    own = Holding(state.routes_of(seat), state.stations_of(seat), player.tickets)
    own = state.setup.variant.holding(state, seat, own)
    borrowable = [r.id for city in own.stations for r in board.routes_at[city] if r.id in state.owners]
    return cache.recall(
        "standing",
        (own, borrowable, player.offered),
        lambda: (progress(state, seat), points_without_express(state, own, borrowable)),
    )
