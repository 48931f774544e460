"""Aids for one viewer, computed from their own view."""

from collections.abc import Callable, Collection, Iterable
from typing import Annotated

from pydantic import Field

from branchline.rules.core.protocol import Viewer
from branchline.rules.errors import IllegalAction, Reason
from branchline.rules.ticket_to_ride.advice.about import About
from branchline.rules.ticket_to_ride.advice.cache import AdviceCache
from branchline.rules.ticket_to_ride.advice.schemas import Aids
from branchline.rules.ticket_to_ride.play import claims, stations
from branchline.rules.ticket_to_ride.state import State


class EuropeAdvice(Aids):
    """A spectator gets `blocked` and the longest paths; the rest is empty."""

    routes: Annotated[dict[str, Reason], Field(description="Each route that you cannot claim now, and why.")]
    cities: Annotated[dict[str, Reason], Field(description="Each city where you cannot build now, and why.")]
    blocked: Annotated[list[str], Field(description="Empty tracks that nobody can claim.")]


def advice(
    state: State,
    viewer: Viewer,
    check_moment: Callable[[State, int, str], None],
    aids: Aids,
    about: About | None,
    cache: AdviceCache,
) -> EuropeAdvice:
    board, blocked = state.setup.board, _blocked(state)
    if viewer is None:
        return {
            "routes": {},
            "cities": {},
            "blocked": blocked,
            **aids,
        }
    seat, player = viewer, state.players[viewer]

    # The turn is checked last: while waiting, what a player wants to know is what they still lack.
    def check_claim(route_id: str) -> None:
        route = board.routes[route_id]
        claims.check_route(state, seat, route)
        state.setup.variant.bill(state, seat, route).check_hand(player.hand, route.name)
        check_moment(state, seat, "claim_route")

    def check_station(city: str) -> None:
        stations.check_site(state, seat, city).check_hand(player.hand, stations.SUBJECT)
        check_moment(state, seat, "build_station")

    routes: Collection[str] = board.routes
    cities: Collection[str] = board.cities
    if cache.brief:
        routes = (
            [about["route"]] if about and about["type"] == "claim_route" and about["route"] in routes else []
        )
        cities = (
            [about["city"]] if about and about["type"] == "build_station" and about["city"] in cities else []
        )
    return {
        "routes": refusals(routes, check_claim),
        "cities": refusals(cities, check_station),
        "blocked": blocked,
        **aids,
    }


def _blocked(state: State) -> list[str]:
    seats = range(len(state.players))
    if claims.both_tracks(state):
        return []
    return [
        route.id
        for route in state.setup.board.routes.values()
        if route.twins and any(claims.obstacle(state, seat, route) == "twin_blocked" for seat in seats)
    ]


def refusals(targets: Iterable[str], check: Callable[[str], None]) -> dict[str, Reason]:
    reasons = {}
    for target in targets:
        try:
            check(target)
        except IllegalAction as refusal:
            reasons[target] = refusal.reason()
    return reasons
