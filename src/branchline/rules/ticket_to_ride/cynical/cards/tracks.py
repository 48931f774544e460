"""Tracks that are lost, closed, reopened and added."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from branchline.rules.ticket_to_ride.board.graph import Route
from branchline.rules.ticket_to_ride.cynical.events import tell
from branchline.rules.ticket_to_ride.cynical.pack import pack_of, with_pack
from branchline.rules.ticket_to_ride.play.claims import both_tracks
from branchline.rules.ticket_to_ride.play.events import Log
from branchline.rules.ticket_to_ride.state import State


def release(state: State, route: Route, log: Log) -> State:
    """Whoever holds the track loses it and its points, and gets the trains back."""
    seat = state.owners.get(route.id)
    if seat is None:
        return state
    tell(log, {"type": "route_lost", "seat": seat, "route": route.id, "points": route.points})
    player = state.players[seat]
    player = player._replace(trains=player.trains + route.length, score=player.score - route.points)
    owners = {held: owner for held, owner in state.owners.items() if held != route.id}
    return state.with_player(seat, player)._replace(owners=owners)


def linked(state: State, route: Route) -> tuple[str, ...]:
    """The tracks that close and reopen with this one: its twins too, where only one can be claimed."""
    return (route.id,) if both_tracks(state) else (route.id, *route.twins)


def close(state: State, tracks: Sequence[str], log: Log) -> State:
    closing = [track for track in tracks if track not in state.owners and track not in state.closed]
    tell(log, {"type": "tracks_closed", "seat": None, "routes": closing})
    return state._replace(closed=(*state.closed, *closing))


def reopen(state: State, tracks: Sequence[str], log: Log) -> State:
    tell(log, {"type": "tracks_reopened", "seat": None, "routes": [t for t in tracks if t in state.closed]})
    return state._replace(closed=tuple(track for track in state.closed if track not in tracks))


def is_free(state: State, route: Route) -> bool:
    """Not held, not closed, and not blocked by a held twin."""
    return route.id not in state.closed and not any(track in state.owners for track in linked(state, route))


def rivals_tracks(state: State, seat: int) -> dict[str, Route]:
    """The tracks that others hold, where the seat holds no twin."""
    # In the board's order, as a view does not tell the order in which they were claimed.
    routes = (route for route in state.setup.board.routes.values() if route.id in state.owners)
    return {
        route.id: route for route in routes if seat not in map(state.owners.get, (route.id, *route.twins))
    }


def new_tracks(state: State, seat: int) -> dict[str, Route]:
    """A grey track beside each rival's route that has no free track left. It copies the first one held."""
    routes, found = state.setup.board.routes, dict[str, Route]()
    for route in sorted(rivals_tracks(state, seat).values(), key=lambda route: route.id):
        if not any(is_free(state, routes[twin]) for twin in route.twins):
            track = _beside(route)
            found.setdefault(track.id, track)
    return found


def add(state: State, track: Route) -> State:
    """Puts one of `new_tracks` on the board."""
    source = min(twin for twin in track.twins if twin in state.owners)
    return with_added(state, {**pack_of(state).added, track.id: source})


def with_added(state: State, added: Mapping[str, str]) -> State:
    """Makes the state's board the printed one, with these tracks added."""
    earlier = pack_of(state).added
    if not added and not earlier:
        return state
    routes = {
        track: replace(route, twins=tuple(twin for twin in route.twins if twin not in earlier))
        for track, route in state.setup.board.routes.items()
        if track not in earlier
    }
    for source in added.values():
        track = _beside(routes[source])
        for twin in track.twins:
            routes[twin] = replace(routes[twin], twins=(*routes[twin].twins, track.id))
        routes[track.id] = track
    setup = replace(state.setup, board=state.setup.board.with_routes(routes))
    return with_pack(state._replace(setup=setup), added=added)


def _beside(route: Route) -> Route:
    twins = tuple(sorted((route.id, *route.twins)))
    return replace(
        route, id=f"{twins[0]}:{len(twins) + 1}", bill=route.bill._replace(color=None), twins=twins
    )


def ring_is_held(state: State) -> bool:
    board = state.setup.board
    return all(
        any(
            route.far_end(city) == board.ring[number - 1] and route.id in state.owners
            for route in board.routes_at[city]
        )
        for number, city in enumerate(board.ring)
    )


def surplus_grey_tracks(state: State) -> list[str]:
    """From each printed grey double route, the last of its free tracks."""
    routes, added = state.setup.board.routes, pack_of(state).added
    surplus = {}
    for route in routes.values():
        printed = [routes[track] for track in (route.id, *route.twins) if track not in added]
        grey_double = len(printed) > 1 and not any(track.bill.color for track in printed)
        if grey_double and route.id not in added and is_free(state, route):
            surplus[frozenset((route.a, route.b))] = route.id
    return list(surplus.values())
