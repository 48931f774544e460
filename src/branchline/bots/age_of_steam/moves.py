"""A bot's choices as the steps that the rules take. A whole build or delivery is one move."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice, pairwise

from branchline.bots.age_of_steam.loads import Load
from branchline.rules.age_of_steam import building, moving
from branchline.rules.age_of_steam.actions import Step
from branchline.rules.age_of_steam.board import Hex
from branchline.rules.age_of_steam.paths import Paths
from branchline.rules.age_of_steam.state import Delivery, Route, State
from branchline.rules.core.protocol import Json

PASS: Step = {"type": "pass"}
MOST_WAYS = 8
"""How many ways to complete someone else's delivery are compared. `easy` does it on the event loop."""


def one_move(steps: Sequence[Step]) -> Json:
    return steps[0] if len(steps) == 1 else {"type": "steps", "steps": list(steps)}


def build(state: State, route: Route | None, restation: tuple[str, Hex] | None) -> list[Step]:
    """The route, if any, and then the restation or the `pass` that ends the build."""
    steps: list[Step] = []
    if route:
        steps.append({"type": "begin", "hex": state.board.place(route.hexes[0])})
        for index, (at, to) in enumerate(pairwise(route.hexes)):
            tile, edge = route.tiles[index], state.board.neighbours[at].index(to)
            steps.append({"type": "lay", "edge": edge, "town": bool(index and tile and tile.is_town)})
        steps.append({"type": "finish"})
        state = building.finish(state, route, [])
        if state.phase != "restation":
            return steps
    if restation:
        steps.append({"type": "restation", "city": restation[0], "hex": state.board.place(restation[1])})
    return steps if restation and state.phase == "restation" else [*steps, PASS]


def deliver(state: State, load: Load, restock: Callable[[State], Step]) -> list[Step]:
    """Between parallel links it takes its own, or else that of whoever has least income."""
    links = state.track.links(state.board)

    def gift(owner: int | None) -> int:
        return -2 if owner == state.seat else -1 if owner is None else state.players[owner].income

    edges = [
        min((gift(link.owner), edge) for edge, link in links[at].items() if link.to == to)[1]
        for at, to in pairwise(load.stops)
    ]
    cubes = tuple(sorted(load.cubes))
    first: Step = {"type": "load", "hex": state.board.place(load.stops[0]), "cubes": dict(Counter(cubes))}
    return [first, *_travel(state, Delivery(load.stops[0], cubes, tuple(edges)), 0, restock)]


def complete_delivery(state: State, draft: Delivery, restock: Callable[[State], Step]) -> list[Step]:
    paths = Paths(state)
    ways = islice(moving.deliveries(state, draft), MOST_WAYS)
    best = max(ways, key=lambda way: moving.earnings(state, paths, way)[0][state.seat])
    return _travel(state, best, len(draft.edges), restock)


def _travel(state: State, whole: Delivery, gone: int, restock: Callable[[State], Step]) -> list[Step]:
    steps: list[Step] = [{"type": "go", "edge": edge} for edge in whole.edges[gone:]]
    after = moving.go(state, whole._replace(edges=whole.edges[:-1]), whole.edges[-1], [])
    return [*steps, restock(after)] if after.restock else steps
