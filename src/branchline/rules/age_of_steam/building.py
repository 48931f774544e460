"""The build phase: drafting and building a route, and restationing a city."""

from collections.abc import Mapping
from dataclasses import replace

from branchline.rules.age_of_steam.actions import Step
from branchline.rules.age_of_steam.board import Hex
from branchline.rules.age_of_steam.drafting import Drafter, Fault
from branchline.rules.age_of_steam.events import Log
from branchline.rules.age_of_steam.state import City, Route, State
from branchline.rules.age_of_steam.track import Track
from branchline.rules.age_of_steam.turns import next_seat
from branchline.rules.errors import IllegalAction

MOST_BACKS = 50
"""In one player's build, so that it must end."""

FAULTS: Mapping[Fault, str] = {
    "not_an_end": "A route must end at a city, on a tile with one track, or at a town with three exits.",
    "through_city": "A route cannot pass through a city.",
    "cannot_pass": "A route cannot pass through that town.",
    "no_town_here": "A route passes as a town only where it meets other track, between its ends.",
    "no_such_tile": "No tile has those tracks.",
    "no_tile_left": "The supply has no tile of that kind left.",
    "no_disc_left": "The supply has no town disc left.",
    "edge_taken": "Track already crosses that edge.",
    "off_board": "That hex is not on the board.",
    "hex_repeated": "The route has already been through that hex.",
    "hex_full": "That hex can take no more track.",
    "route_too_short": "A route needs two ends.",
    "cannot_afford": "You cannot pay for another tile.",
}


def refusal(fault: Fault) -> IllegalAction:
    return IllegalAction(fault, FAULTS[fault])


def build_steps(state: State) -> list[Step]:
    steps: list[Step] = []
    place = state.board.place
    if state.route:
        drafter = Drafter(state)
        steps += [{"type": "lay", "edge": e, "town": town} for e, town, _ in drafter.extensions(state.route)]
        if not isinstance(drafter.finish(state.route), str):
            steps.append({"type": "finish"})
        if state.backs < MOST_BACKS:
            steps.append({"type": "back"})
    else:
        if state.phase == "build":
            steps += [{"type": "begin", "hex": place(at)} for at in Drafter(state).beginnings()]
        towns = restation_towns(state)
        steps += [
            {"type": "restation", "city": c, "hex": place(at)} for c in state.board.colors for at in towns
        ]
    return [*steps, {"type": "pass"}]


def begin(state: State, at: Hex) -> State:
    drafter, route = Drafter(state), Route((at,))
    if not drafter.can_end_on(at):
        raise refusal("not_an_end")
    if not any(drafter.extensions(route)):
        if any(Drafter(state, on_credit=True).extensions(route)):
            raise refusal("cannot_afford")
        raise IllegalAction("no_way_out", "No track can be laid from there.")
    return replace(state, route=route)


def lay(state: State, route: Route, edge: int, town: bool) -> State:
    if isinstance(longer := Drafter(state).lay(route, edge, town), str):
        raise refusal(longer)
    return replace(state, route=longer)


def back(state: State, route: Route) -> State:
    if state.backs >= MOST_BACKS:
        raise IllegalAction(
            "too_many_backs", f"You can go back {MOST_BACKS} times in one build.", most=MOST_BACKS
        )
    shorter = Route(route.hexes[:-1], route.tiles[:-1]) if route.tiles else None
    return replace(state, route=shorter, backs=state.backs + 1)


def finish(state: State, route: Route, log: Log) -> State:
    drafter, old, place = Drafter(state), state.track.tiles, state.board.place
    if isinstance(laid := drafter.finish(route), str):
        raise refusal(laid)
    cost = drafter.cost(route)
    towns = [place(at) for at, tile in laid.items() if tile.is_town and not old[at].is_town]
    hexes = [place(at) for at in route.hexes]
    log.append({"type": "route_built", "seat": state.seat, "hexes": hexes, "towns": towns, "cost": cost})
    state = state.with_player(state.seat, cash=state.player.cash - cost)
    state = replace(state, track=Track({**old, **laid}), route=None)
    return replace(state, phase="restation") if restation_towns(state) else next_seat(state, log)


def restation_towns(state: State) -> list[Hex]:
    """Those that the seat that is asked can move a city onto."""
    if state.player.action != "restation" or state.player.action_used:
        return []
    beside_cities = {at for city in state.cities for at in state.board.neighbours[city.hex]}
    return sorted(at for at, tile in state.track.tiles.items() if tile.is_town and at not in beside_cities)


def restation(state: State, name: str, at: Hex, log: Log) -> State:
    if state.player.action != "restation" or state.player.action_used:
        raise IllegalAction("cannot_restation", "Only the Restation player may move a city, and only once.")
    if (city := state.city_named(name)) is None:
        raise IllegalAction("unknown_city", f"There is no city {name}.", city=name)
    if at not in state.track.tiles or not state.track.tiles[at].is_town:
        raise IllegalAction("not_a_town", "A city can move only onto a town.")
    if at not in restation_towns(state):
        raise IllegalAction("beside_a_city", "That town is next to a city.")
    place = state.board.place
    log.append(
        {"type": "restationed", "seat": state.seat, "city": name, "hex": place(at), "left": place(city.hex)}
    )
    state = state.with_city(city, city._replace(hex=at, cubes=()), City(city.hex, None, city.cubes))
    state = replace(state, track=Track({own: tile for own, tile in state.track.tiles.items() if own != at}))
    state = state.with_player(state.seat, action_used=True)
    return next_seat(state, log) if state.phase == "restation" else state
