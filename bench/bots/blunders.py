"""Bad moves to plant in a game. None is chosen with the review's help."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from branchline.bots.core.bot import Situation
from branchline.rules.core.protocol import Json

Plant = Callable[[Situation, Sequence[Json], Random], Json | None]
"""Given the steps that `hard` took, a bad action in their place; or None if this is no place for it."""


def any_move(situation: Situation, _played: Sequence[Json], random: Random) -> Json:
    """Not always a blunder: the true loss of those that are not flagged shows what was missed."""
    legal = situation.legal
    return random.choice(legal.of_type(random.choice(sorted(legal.types()))))


def _one_of(situation: Situation, action_type: str, random: Random) -> Json | None:
    actions = situation.legal.of_type(action_type)
    return random.choice(actions) if actions else None


def needless_station(situation: Situation, played: Sequence[Json], random: Random) -> Json | None:
    return None if played[0]["type"] == "build_station" else _one_of(situation, "build_station", random)


def stray_route(situation: Situation, played: Sequence[Json], random: Random) -> Json | None:
    """A route of up to three trains, away from the seat's own, where `hard` drew a card."""
    routes, view = situation.board.routes, situation.view
    own = [routes[track] for track in view["players"][view["you"]]["routes"] if track in routes]
    cities = {city for route in own for city in (route.a, route.b)}
    strays = [
        claim
        for claim in situation.legal.of_type("claim_route")
        if (route := routes.get(claim["route"])) and route.length <= 3 and not cities & {route.a, route.b}
    ]
    return random.choice(strays) if strays and len(own) > 2 and played[0]["type"] == "draw_card" else None


def wrong_tickets(situation: Situation, played: Sequence[Json], random: Random) -> Json | None:
    """After the opening, keeps just the tickets that `hard` gave back."""
    if situation.view["phase"] != "tickets":
        return None
    returned = set(situation.view["offered"]) - set(played[0].get("tickets", ()))
    return next(
        (keep for keep in situation.legal.of_type("keep_tickets") if {*keep["tickets"]} == returned), None
    )


def tunnel_given_up(situation: Situation, played: Sequence[Json], random: Random) -> Json | None:
    return _one_of(situation, "give_up", random) if played[0]["type"] == "pay_extra" else None


def idle_last_turn(situation: Situation, played: Sequence[Json], random: Random) -> Json | None:
    """Draws a card on the last turn, where `hard` claimed a route of three trains or more."""
    route = situation.board.routes.get(played[0].get("route"))
    last = situation.view["final_turns"] is not None
    return _one_of(situation, "draw_card", random) if last and route and route.length >= 3 else None


OWN_PLANTS: Mapping[str, Sequence[Plant]] = {
    "ticket_to_ride": (needless_station, stray_route, wrong_tickets, tunnel_given_up, idle_last_turn),
}


def plants_for(title: str) -> dict[str, Plant]:
    return {plant.__name__.replace("_", " "): plant for plant in (*OWN_PLANTS.get(title, ()), any_move)}
