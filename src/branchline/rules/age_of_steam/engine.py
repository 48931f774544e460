"""Setting up a game, listing a seat's steps, and taking one."""

from collections import Counter
from itertools import combinations

from branchline.rules.age_of_steam import auction, building, money, moving
from branchline.rules.age_of_steam.actions import Step, read_step
from branchline.rules.age_of_steam.board import Board, Hex
from branchline.rules.age_of_steam.events import Log
from branchline.rules.age_of_steam.state import City, Player, State
from branchline.rules.age_of_steam.track import Track
from branchline.rules.age_of_steam.turns import end_game, next_seat
from branchline.rules.core.protocol import Json, Terms
from branchline.rules.core.seating import draw_first_player
from branchline.rules.core.shuffle import Stream, seed_hash
from branchline.rules.errors import IllegalAction

_ASKED = {
    "shares": "Issue shares first, or none.",
    "auction": "The auction is on: bid, or drop out.",
    "actions": "Choose an action first.",
    "build": "It is time to build: begin a route, or pass.",
    "route": "Go on with your route, finish it, go back or pass.",
    "restation": "Your route is built. Move a city, or pass.",
    "move": "It is time to move goods: load cubes, improve your train, or pass.",
    "delivery": "Your cubes are loaded. Choose a link.",
    "restock": "Choose the city to restock first.",
}


def set_up(terms: Terms[Board]) -> tuple[State, Log]:
    """The opening state and its events. docs/programmers/shuffle.md fixes the order of these shuffles."""
    board, numbers = terms.board, terms.board.numbers
    names, stream = Stream(terms.seed).shuffle(board.colors)
    hexes, stream = _city_hexes(board, stream)
    cubes, stream = stream.shuffle(Counter(board.file["cubes"]).elements())
    first, stream = draw_first_player(stream, terms.seats, terms.options["first_player"])
    others, stream = stream.shuffle(seat for seat in range(terms.seats) if seat != first)
    order = (first, *others)
    on_city, each = numbers["cubes_per_city"], numbers["cubes_per_city"] + numbers["cubes_per_column"]
    cities = []
    for index, (name, at) in enumerate(sorted(zip(names, hexes, strict=True))):
        own = cubes[index * each : (index + 1) * each]
        cities.append(City(at, name, tuple(sorted(own[:on_city])), own[on_city:]))
    state = State(
        terms=terms,
        seed_hash=seed_hash(terms.seed),
        stream=stream,
        players=(Player(numbers["start_cash"], numbers["start_shares"]),) * terms.seats,
        cities=tuple(cities),
        track=Track({}),
        order=order,
        queue=order,
    )
    return state, [{"type": "turn_began", "seat": None, "turn": 1}]


def _city_hexes(board: Board, stream: Stream) -> tuple[list[Hex], Stream]:
    while True:
        hexes = []
        for region in board.file["dark_regions"]:
            places, stream = stream.shuffle(region)
            hexes.append(board.hex_at(places[0]))
        if all(board.distance(*pair) >= board.numbers["city_spacing"] for pair in combinations(hexes, 2)):
            return hexes, stream


def steps(state: State) -> list[Step]:
    """Those of the seat that is asked."""
    match state.phase:
        case "shares":
            return [{"type": "issue", "count": count} for count in range(money.shares_left(state) + 1)]
        case "auction":
            return auction.auction_steps(state)
        case "actions":
            return [{"type": "choose", "action": action} for action in auction.free_actions(state)]
        case "build" | "restation":
            return building.build_steps(state)
        case "move":
            return moving.move_steps(state)
    return [{"type": "restock", "city": name} for name in state.restock.cities] if state.restock else []


def on_timeout(state: State, seat: int) -> Step | None:
    if state.queue[:1] != (seat,):
        return None
    match state.phase:
        case "shares":
            return {"type": "issue", "count": money.fewest_shares(state)}
        case "auction":
            return {"type": "drop"}
        case "actions" | "restock":
            return steps(state)[0]
    return {"type": "unload"} if state.delivery else {"type": "pass"}


def take_step(state: State, seat: int, action: Json) -> tuple[State, Log]:
    step = read_step(action)
    _check_not_over(state)
    if seat != state.seat:
        raise IllegalAction("not_your_turn", "It is not your turn.")
    log: Log = []
    after = _step(state, step, log)
    if after is None:
        asked = "route" if state.route else "delivery" if state.delivery else state.phase
        raise IllegalAction("wrong_step", _ASKED[asked], asked=asked)
    return after, log or [{"type": "draft_changed", "seat": seat}]


def _step(state: State, step: Step, log: Log) -> State | None:
    """None if it is not the time for a step of this type."""
    phase, route, delivery, hex_at = state.phase, state.route, state.delivery, state.board.hex_at
    match step["type"]:
        case "issue" if phase == "shares":
            return next_seat(money.issue(state, step["count"], log), log)
        case "bid" if phase == "auction":
            return auction.bid(state, step["amount"], log)
        case "wait" if phase == "auction":
            return auction.wait(state, log)
        case "drop" if phase == "auction":
            return auction.drop(state, log)
        case "choose" if phase == "actions":
            return next_seat(auction.choose(state, step["action"], log), log)
        case "begin" if phase == "build" and not route:
            return building.begin(state, hex_at(step["hex"]))
        case "lay" if route:
            return building.lay(state, route, step["edge"], step["town"])
        case "back" if route:
            return building.back(state, route)
        case "finish" if route:
            return building.finish(state, route, log)
        case "restation" if phase in ("build", "restation") and not route:
            return building.restation(state, step["city"], hex_at(step["hex"]), log)
        case "load" if phase == "move" and not delivery:
            return moving.load(state, hex_at(step["hex"]), step["cubes"])
        case "go" if delivery:
            return moving.go(state, delivery, step["edge"], log)
        case "improve" if phase == "move" and not delivery:
            return moving.improve(state, step["what"], log)
        case "restock" if state.restock:
            return moving.restock(state, state.restock, step["city"], log)
    if step["type"] == ("unload" if delivery else "pass") and phase in ("build", "restation", "move"):
        log.append({"type": "passed", "seat": state.seat, "phase": phase})
        return next_seat(state, log)
    return None


def end_early(state: State) -> tuple[State, Log]:
    """Scores the game as it stands, with no last bill."""
    _check_not_over(state)
    log: Log = []
    return end_game(state, log, claimed=True), log


def _check_not_over(state: State) -> None:
    if state.phase == "finished":
        raise IllegalAction("game_over", "The game is over.")
