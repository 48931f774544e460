"""A turn: draw a tile, lay it, perhaps place a meeple, and score."""

from branchline.rules.carcassonne import roads_of_europe, scoring
from branchline.rules.carcassonne.events import Log
from branchline.rules.carcassonne.geometry import SIDE_NAMES, Square, coordinates
from branchline.rules.carcassonne.state import State
from branchline.rules.carcassonne.tiles import Face
from branchline.rules.errors import IllegalAction

_TERRAIN_NAMES = ("", "field", "road", "city")


def begin_turn(state: State, log: Log) -> State:
    return state._replace(phase="draw") if state.setup.options.draw_by_hand else draw(state, log)


def draw(state: State, log: Log) -> State:
    """Draws the next tile. Tiles that fit nowhere leave the game, which ends if none is left."""
    while state.stack:
        tile, rest = state.stack[0], state.stack[1:]
        log.append({"type": "tile_drawn", "seat": state.turn, "tile": tile})
        if state.land.has_room_for(state.setup.tile_set.tiles[tile]):
            return state._replace(stack=rest, tile=tile, phase="tile")
        log.append({"type": "tile_discarded", "seat": state.turn, "tile": tile})
        state = state._replace(stack=rest, discarded=(*state.discarded, tile))
    return scoring.end_game(state, log)


def check_fit(state: State, square: Square, face: Face) -> None:
    gap = state.land.gaps.get(square)
    if gap is None:
        if square in state.land.at:
            raise IllegalAction("square_taken", "A tile lies there already.")
        raise IllegalAction("no_neighbour", "The tile must share an edge with one on the table.")
    for side, name in enumerate(SIDE_NAMES):
        needed, own = gap.need >> 2 * side & 3, face.pattern >> 2 * side & 3
        if needed and needed != own:
            has, meets = _TERRAIN_NAMES[own], _TERRAIN_NAMES[needed]
            detail = f"The tile’s {name} edge is {has}, but it would meet a {meets}."
            raise IllegalAction("edges_differ", detail, side=name[0], has=has, meets=meets)


def lay(state: State, square: Square, face: Face, log: Log) -> State:
    """Lays the drawn tile. The tile must fit."""
    x, y = coordinates(square)
    seat = state.turn
    log.append(
        {"type": "tile_placed", "seat": seat, "tile": face.tile, "x": x, "y": y, "rotation": face.rotation}
    )
    state = state._replace(land=state.land.lay(square, face, seat), tile=None, phase="meeple")
    return roads_of_europe.after_laying(state, log) if state.setup.options.roads_of_europe else state


def meeple_refusal(state: State, own: int) -> IllegalAction | None:
    """Why no meeple may go on this segment of the tile just laid, if none may."""
    land = state.land
    feature = land.features[land.feature_of[land.newest(own)]]
    if feature.kind == "field" and not state.setup.options.farmers:
        return IllegalAction("no_farmers", "This game is played without farmers.")
    if feature.kind == "road" and land.placed[-1].face.europe:
        return IllegalAction("no_thief_on_europe", "No thief may stand on the Europe tile.")
    if feature.quarantined and not feature.complete:
        return IllegalAction("road_quarantined", "That road is in quarantine until it is completed.")
    if feature.meeples:
        return IllegalAction(
            "feature_occupied", f"That {feature.kind} has a meeple already.", kind=feature.kind
        )
    if not state.supplies[state.turn]:
        return IllegalAction("no_meeples_left", "All your meeples are on the board.")
    return None


def place_meeple(state: State, spot: str, log: Log) -> State:
    land, seat = state.land, state.turn
    face = land.placed[-1].face
    own = face.by_spot.get(spot)
    if own is None:
        lacking = "monastery" if spot == "m" else f"{'field' if spot[1:] else 'road or city'} at {spot}"
        raise IllegalAction("no_such_spot", f"The tile, as it lies, has no {lacking}.", spot=spot)
    if refusal := meeple_refusal(state, own):
        raise refusal
    segment = land.newest(own)
    log.append(
        {
            "type": "meeple_placed",
            "seat": seat,
            "segment": land.name(segment),
            "kind": face.segments[own].kind,
        }
    )
    supplies = (*state.supplies[:seat], state.supplies[seat] - 1, *state.supplies[seat + 1 :])
    return state._replace(land=land.with_meeple(segment, seat), supplies=supplies)


def score_turn(state: State, log: Log) -> State:
    state = scoring.score_completed(state, log)
    return roads_of_europe.end_quarantines(state, log) if state.setup.options.roads_of_europe else state


def end_turn(state: State, log: Log) -> State:
    state = score_turn(state, log)
    if not state.stack:
        return scoring.end_game(state, log)
    if state.bonus == "earned":
        log.append({"type": "bonus_turn", "seat": state.turn})
        return begin_turn(state._replace(bonus="playing"), log)
    return begin_turn(state._replace(turn=(state.turn + 1) % len(state.points), bonus=None), log)
