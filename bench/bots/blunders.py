"""Bad moves to plant in a game. None is chosen with the review's help."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from branchline.bots.core.bot import Situation
from branchline.rules import carcassonne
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
    """Keeps just the tickets that `hard` gave back."""
    if played[0]["type"] != "keep_tickets":
        return None
    returned = set(situation.view["offered"]) - set(played[0]["tickets"])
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


def _steps(played: Sequence[Json]) -> list[Json]:
    return [step for action in played for step in action.get("steps", [action])]


def _scored(situation: Situation, action: Json) -> list[int]:
    """By seat, the points that an action of Carcassonne scores at once."""
    state = situation.sample()
    after, _ = carcassonne.apply(state, state.turn, action)
    return [new - old for new, old in zip(after.scores(), state.scores(), strict=True)]


def _layings(situation: Situation) -> list[Json]:
    """Whole turns of Carcassonne, but for the last, whose points are the final scoring's."""
    turns = situation.legal.of_type("place_tile") if situation.sample().stack else ()
    return [turn for turn in turns if "meeple" in turn]


def city_left_open(situation: Situation, played: Sequence[Json], random: Random) -> Json | None:
    """Lays the tile elsewhere, where `hard` scored 8 points or more."""
    seat, layings = situation.view["you"], _layings(situation)
    if not layings or _scored(situation, played[0])[seat] < 8:
        return None
    idle = [turn for turn in layings if not turn["meeple"] and not _scored(situation, turn)[seat]]
    return random.choice(idle) if idle else None


def rival_city_closed(situation: Situation, played: Sequence[Json], random: Random) -> Json | None:
    """Scores 8 points or more for a rival, and none for the seat."""
    seat = situation.view["you"]
    bare = [(turn, _scored(situation, turn)) for turn in _layings(situation) if not turn["meeple"]]
    gifts = [turn for turn, points in bare if max(points) >= 8 and not points[seat]]
    return random.choice(gifts) if gifts else None


def last_meeple_farms(situation: Situation, played: Sequence[Json], random: Random) -> Json | None:
    """With 20 tiles or more to come."""
    state = situation.sample()
    farmers = [turn for turn in _layings(situation) if len(turn["meeple"] or "") == 2]
    early_and_last = len(state.stack) >= 20 and state.supplies[state.turn] == 1
    return random.choice(farmers) if farmers and early_and_last else None


def nothing_built(situation: Situation, played: Sequence[Json], random: Random) -> Json | None:
    return _one_of(situation, "pass", random) if _steps(played)[0]["type"] == "begin" else None


def nothing_delivered(situation: Situation, played: Sequence[Json], random: Random) -> Json | None:
    """Passes, where `hard` delivered over three links or more."""
    links = sum(step["type"] == "go" for step in _steps(played))
    return _one_of(situation, "pass", random) if links >= 3 else None


def five_shares_too_many(situation: Situation, played: Sequence[Json], random: Random) -> Json | None:
    issues = situation.legal.of_type("issue")
    return next((issue for issue in issues if issue["count"] == played[0]["count"] + 5), None)


def cash_for_an_action(situation: Situation, played: Sequence[Json], random: Random) -> Json | None:
    return _one_of(situation, "take_cash", random)


def all_in_bid(situation: Situation, played: Sequence[Json], random: Random) -> Json | None:
    """Bids all that it can, if that is $10 or more."""
    bid = max(situation.legal.of_type("bid"), key=lambda bid: bid["amount"], default=None)
    return bid if bid and bid["amount"] >= 10 else None


OWN_PLANTS: Mapping[str, Sequence[Plant]] = {
    "ticket_to_ride": (needless_station, stray_route, wrong_tickets, tunnel_given_up, idle_last_turn),
    "carcassonne": (city_left_open, rival_city_closed, last_meeple_farms),
    "age_of_steam": (nothing_built, nothing_delivered, five_shares_too_many, all_in_bid),
    "tramways": (cash_for_an_action, all_in_bid),
}


def plants_for(title: str) -> dict[str, Plant]:
    return {plant.__name__.replace("_", " "): plant for plant in (*OWN_PLANTS.get(title, ()), any_move)}
