"""The Roads of Europe: one tile that clears the roads it extends, and puts them in quarantine."""

from typing import Literal

from branchline.rules.carcassonne.events import Log
from branchline.rules.carcassonne.geometry import Square
from branchline.rules.carcassonne.land import Feature, Land
from branchline.rules.carcassonne.state import State
from branchline.rules.errors import IllegalAction

PLAYERS_FOR_PENALTY = 3


def after_laying(state: State, log: Log) -> State:
    """Takes the thieves off the roads that the last tile has extended, or joined to a quarantine."""
    land = state.land
    europe = land.placed[-1].face.europe
    for number in dict.fromkeys(land.on_newest()):
        road = land.features[number]
        if road.quarantined:
            state = _clear(state, number, "joined", log)
        elif europe and road.kind == "road" and road.size > 1:
            state = _extend(state, number, road, log)
    return _go_on_relocating(state, log) if state.displaced else state


def _extend(state: State, number: int, road: Feature, log: Log) -> State:
    if road.meeples:
        state = state._replace(bonus="earned")
    if road.complete:
        return _clear(state, number, "closed", log)
    state = state._replace(land=state.land.changed({number: road._replace(quarantined=True)}))
    state = _clear(state, number, "extended", log)
    log.append({"type": "road_quarantined", "seat": state.turn, "segments": state.land.names(road.segments)})
    return state


def _clear(state: State, number: int, cause: Literal["extended", "closed", "joined"], log: Log) -> State:
    road = state.land.features[number]
    if not road.meeples:
        return state
    meeples = state.land.named_meeples(road.meeples)
    log.append({"type": "thieves_removed", "seat": state.turn, "cause": cause, "meeples": meeples})
    state = state._replace(land=state.land.changed({number: road.holding(())}))
    if cause == "extended":
        return state._replace(displaced=tuple(sorted([*state.displaced, *meeples.values()])))
    return state.with_returned(list(meeples.values()))


def beside_quarantine(land: Land) -> set[Square]:
    return {gap for road in land.features.values() if road.quarantined for gap in road.gaps}


def refuges(land: Land) -> list[int]:
    """The cities that can take a displaced thief."""
    return sorted(
        number
        for number, city in land.features.items()
        if city.kind == "city" and city.gaps and not city.meeples
    )


def relocate(state: State, owner: int, segment: int | None, log: Log) -> State:
    if owner not in state.displaced:
        raise IllegalAction("no_such_thief", "No thief of that player is waiting for a city.", owner=owner)
    land = state.land
    if segment is None or (city := land.features[land.feature_of[segment]]).kind != "city":
        raise IllegalAction("no_such_city", "There is no city there.")
    if city.complete:
        raise IllegalAction("city_complete", "That city is finished. A thief needs an unfinished one.")
    if city.meeples:
        raise IllegalAction("city_occupied", "That city has a knight already. A thief needs an empty one.")
    log.append({"type": "thief_relocated", "seat": state.turn, "owner": owner, "segment": land.name(segment)})
    displaced = list(state.displaced)
    displaced.remove(owner)
    state = state._replace(land=land.with_meeple(segment, owner), displaced=tuple(displaced))
    return _go_on_relocating(state, log)


def _go_on_relocating(state: State, log: Log) -> State:
    if state.displaced and refuges(state.land):
        return state._replace(phase="relocate")
    return send_displaced_home(state, log)


def send_displaced_home(state: State, log: Log) -> State:
    if state.displaced:
        log.append({"type": "thieves_returned", "seat": state.turn, "owners": list(state.displaced)})
    return state.with_returned(list(state.displaced))._replace(phase="meeple", displaced=())


def end_quarantines(state: State, log: Log) -> State:
    """Charges the other players for each quarantined road that the last tile has completed."""
    land, seats = state.land, range(len(state.points))
    for number in dict.fromkeys(land.on_newest()):
        road = land.features[number]
        if road.quarantined and road.complete:
            payers = [seat for seat in seats if seat != state.turn and len(seats) >= PLAYERS_FOR_PENALTY]
            log.append(
                {
                    "type": "quarantine_ended",
                    "seat": state.turn,
                    "segments": land.names(road.segments),
                    "tiles": road.size,
                    "payers": payers,
                    "penalty": road.size if payers else 0,
                }
            )
            state = state.with_points(payers, "penalty", -road.size)
            state = state._replace(land=state.land.changed({number: road._replace(quarantined=False)}))
    return state
