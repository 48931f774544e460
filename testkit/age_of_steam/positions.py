"""Age of Steam positions from a few words, and a player that builds enough to exercise the rules."""

from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

from branchline.rules import age_of_steam as aos
from branchline.rules.age_of_steam.board import DIRECTIONS, Board, built_in
from branchline.rules.age_of_steam.drafting import Drafter
from branchline.rules.age_of_steam.route_finder import cheapest_route
from branchline.rules.age_of_steam.state import City, Route
from branchline.rules.age_of_steam.title import AgeOfSteam
from testkit.conformance import Played

_PLAIN_UPKEEP = [
    {"links": links, "by_capacity": [links * capacity for capacity in range(1, 4 if links < 5 else 3)]}
    for links in range(1, 7)
]
BOARD = Board({**built_in().file, "train_upkeep": _PLAIN_UPKEEP})
"""The worked examples' board, where upkeep is Links times Capacity. Tuning the Sun leaves it alone."""
TITLE = AgeOfSteam()
CITIES = dict(
    zip("ABCDEFGH", [(0, -4), (4, -4), (4, 0), (0, 4), (-4, 0), (-4, 4), (-4, -4), (4, 4)], strict=True)
)
CUBES = ("black", "blue", "purple", "red", "yellow")
COLUMN = ("purple", "red", "blue", "black", "yellow")
T = (2, -4)
A_TO_B = ("A", (1, -4), T, (3, -4), "B")
C_TO_T = ("C", (3, 0), (2, 0), (2, -1), (2, -2), (2, -3), T)
A_TO_C = ("A", (0, -3), (0, -2), (1, -2), (2, -2), (3, -2), (4, -2), (4, -1), "C")
B_TO_T = ("B", (4, -5), (3, -5), T)
PASS = {"type": "pass"}
DROP = {"type": "drop"}
FINISH = {"type": "finish"}


def opening(players=3, **options):
    """The seats are in order, and each city is at its place in `CITIES` with one cube of each colour."""
    cities = tuple(City(BOARD.hex_at(at), name, CUBES, COLUMN) for name, at in CITIES.items())
    order = tuple(range(players))
    return replace(TITLE.new_game(BOARD, players, 1, options), cities=cities, order=order, queue=order)


def asking(state, seat, phase, **player):
    """The seat is first to be asked in a phase, with $99 unless told."""
    queue = (seat, *(other for other in state.order if other != seat))
    state = replace(state, phase=phase, queue=queue, round=int(phase == "move"))
    return state.with_player(seat, **{"cash": 99, **player})


def play(state, *actions):
    """Each action is by whoever is asked."""
    for action in actions:
        state, _ = aos.apply(state, state.seat, action)
    return state


def place(stop):
    return list(CITIES.get(stop, stop))


def route(*stops, towns=()):
    """The steps from `begin` to `finish`. A stop is a city's letter or a hex."""
    hexes = [tuple(place(stop)) for stop in stops]
    lays = [
        {"type": "lay", "edge": DIRECTIONS.index((to[0] - at[0], to[1] - at[1])), "town": at in towns}
        for at, to in pairwise(hexes)
    ]
    return [{"type": "begin", "hex": list(hexes[0])}, *lays, FINISH]


def build(state, seat, *stops, towns=(), **player):
    return play(asking(state, seat, "build", **player), *route(*stops, towns=towns))


def with_a_town(**options):
    return build(build(opening(**options), 0, *A_TO_B), 1, *C_TO_T)


def cheapest(state, start, end):
    found = cheapest_route(Drafter(state), Route((start,)), end)
    return found and [{"type": "begin", "hex": BOARD.place(start)}, *found.steps]


def delivery(source, colors, *edges):
    cubes = {color: colors.split().count(color) for color in colors.split()}
    return [
        {"type": "load", "hex": place(source), "cubes": cubes},
        *({"type": "go", "edge": e} for e in edges),
    ]


def each(state, field):
    return [player[field] for player in aos.view(state, None)["players"]]


def legal(state, kind):
    return aos.legal(state, state.seat).of_type(kind)


def busy_steps(state, random):
    """A whole game, as `Played` takes it. Its players build cheapest routes, and deliver what they can."""
    while state.queue:
        for action in _busy_turn(state, random):
            after, events = aos.apply(state, state.seat, action)
            yield state, state.seat, action, after, events
            state = after


def _busy_turn(state, random):
    listed = aos.legal(state, state.seat)
    if state.phase == "shares":
        wanted = TITLE.on_timeout(state, state.seat)["count"] + 2 * (state.player.cash < 12)
        return [{"type": "issue", "count": min(wanted, len(listed.all()) - 1)}]
    if state.phase == "auction":
        return listed.of_type("wait") or [random.choice([DROP, listed.all()[0]])]
    if (moves := listed.of_type("restation")) and random.random() < 0.6:
        return [random.choice(moves)]
    if ends := [BOARD.hex_at(begin["hex"]) for begin in listed.of_type("begin")]:
        for _ in range(8):
            start = random.choice([city.hex for city in state.cities] + ends)
            end = random.choice([at for at in ends if BOARD.distance(start, at) <= 5] or ends)
            if steps := cheapest(state, start, end):
                return [{"type": "steps", "steps": steps}] if random.random() < 0.5 else steps
    if state.phase == "move" and not state.delivery:
        loads, better = listed.of_type("load"), listed.of_type("improve")
        return [random.choice(better if better and (not loads or random.random() < 0.3) else loads or [PASS])]
    return [PASS if "pass" in listed.types() else random.choice(listed.all())]


GAMES = [(3, False), (4, True), (5, False), (6, True)]


@cache
def busy_game(players, triple_tiles):
    state = aos.new_game(players, players, triple_tiles=triple_tiles)
    return Played(TITLE, state.terms, busy_steps(state, Random(players)))
