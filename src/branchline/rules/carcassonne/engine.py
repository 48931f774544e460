"""Setting up a game, and applying an action to it."""

from branchline.rules.carcassonne import roads_of_europe, scoring, turns
from branchline.rules.carcassonne.actions import read_action
from branchline.rules.carcassonne.events import Log
from branchline.rules.carcassonne.geometry import square_at
from branchline.rules.carcassonne.land import Land
from branchline.rules.carcassonne.options import check_seats
from branchline.rules.carcassonne.state import MEEPLES, Phase, Points, Setup, State
from branchline.rules.core.protocol import Json
from branchline.rules.core.seating import draw_first_player
from branchline.rules.core.shuffle import Stream
from branchline.rules.errors import IllegalAction

_AWAITED: dict[Phase, tuple[str, str, str]] = {
    "draw": ("draw_tile", "draw_tile_first", "First draw a tile."),
    "tile": ("place_tile", "place_tile_first", "First lay the tile that you have drawn."),
    "relocate": ("relocate", "relocate_first", "First move the displaced thieves into cities."),
    "meeple": ("place_meeple", "tile_laid", "Your tile is laid. Place a meeple, or end the turn without."),
}


def set_up(setup: Setup, seats: int, seed: bytes) -> tuple[State, Log]:
    """The opening state and its events. docs/programmers/shuffle.md fixes the order of these shuffles."""
    check_seats(setup.options, seats)
    stack, stream = Stream(seed).shuffle(setup.tile_set.stack(setup.options.roads_of_europe))
    first, stream = draw_first_player(stream, seats, setup.options.first_player)
    log: Log = [{"type": "game_started", "seat": first}]
    return turns.begin_turn(opening(setup, seats, first, stack)._replace(stream=stream), log), log


def opening(setup: Setup, seats: int, first: int, stack: tuple[str, ...]) -> State:
    land = Land().lay(setup.tile_set.start_square, setup.tile_set.start, None)
    return State(setup, land, stack, (MEEPLES,) * seats, (Points(),) * seats, first)


def apply(state: State, seat: int, action: Json) -> tuple[State, Log]:
    """Returns the next state and the events that the action caused. The given state is unchanged.

    Raises `Malformed` for something that is no action, and `IllegalAction` for one that is not allowed.
    """
    checked = read_action(action)
    check_moment(state, seat, checked["type"])
    log: Log = []
    match checked["type"]:
        case "draw_tile":
            state = turns.draw(state, log)
        case "place_tile":
            state = lay_tile(state, checked["x"], checked["y"], checked["rotation"], log)
            if "meeple" in checked:
                check_moment(state, seat, "place_meeple")
                state = _finish(state, checked["meeple"], log)
        case "relocate":
            state = roads_of_europe.relocate(state, checked["owner"], named(state.land, checked["city"]), log)
        case "place_meeple":
            if checked["meeple"] is None:
                log.append({"type": "meeple_kept", "seat": seat})
            state = _finish(state, checked["meeple"], log)
    return state, log


def end_early(state: State) -> tuple[State, Log]:
    """Ends the game at once.

    A drawn tile goes back on the stack. A laid one stays, and what it has completed is scored.
    """
    if state.phase == "finished":
        raise IllegalAction("game_over", "The game is over.")
    log: Log = []
    if state.tile:
        state = state._replace(stack=(state.tile, *state.stack))
    elif state.phase != "draw":
        state = turns.score_turn(roads_of_europe.send_displaced_home(state, log), log)
    return scoring.end_game(state, log, claimed=True), log


def check_moment(state: State, seat: int | None, action_type: str) -> None:
    if state.phase == "finished":
        raise IllegalAction("game_over", "The game is over.")
    if seat != state.turn:
        raise IllegalAction("not_your_turn", "It is not your turn.")
    awaited, code, detail = _AWAITED[state.phase]
    if action_type != awaited:
        raise IllegalAction(code, detail)


def lay_tile(state: State, x: int, y: int, rotation: int, log: Log) -> State:
    assert state.tile is not None
    square, face = square_at(x, y), state.setup.tile_set.tiles[state.tile].faces[rotation]
    turns.check_fit(state, square, face)
    return turns.lay(state, square, face, log)


def named(land: Land, name: str) -> int | None:
    """The segment of this name, if there is one."""
    x, y, spot = name.split(",")
    return land.segment_at(square_at(int(x), int(y)), spot)


def _finish(state: State, spot: str | None, log: Log) -> State:
    return turns.end_turn(turns.place_meeple(state, spot, log) if spot else state, log)
