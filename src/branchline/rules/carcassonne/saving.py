"""A state as JSON and back, and as much of one as a view tells."""

from collections.abc import Iterable, Mapping, Sequence

from branchline.rules.carcassonne import views
from branchline.rules.carcassonne.engine import named
from branchline.rules.carcassonne.geometry import square_at
from branchline.rules.carcassonne.land import Land
from branchline.rules.carcassonne.options import read_options
from branchline.rules.carcassonne.state import Points, Setup, State
from branchline.rules.carcassonne.tiles import TileSet
from branchline.rules.core.protocol import Json
from branchline.rules.core.shuffle import Stream


def save(state: State) -> Json:
    return {
        "tiles": views.laid_tiles(state.land),
        "meeples": views.meeples_on(state.land),
        "quarantined": views.quarantined(state.land),
        "shuffles": state.stream.used,
        "stack": list(state.stack),
        "supplies": list(state.supplies),
        "points": [points._asdict() for points in state.points],
        "turn": state.turn,
        "phase": state.phase,
        "tile": state.tile,
        "discarded": list(state.discarded),
        "displaced": list(state.displaced),
        "bonus_turn": state.bonus,
    }


def load(setup: Setup, seed: bytes, saved: Json) -> State:
    land = _bare_land(setup.tile_set, saved["tiles"], Land())
    points = [Points(**own) for own in saved["points"]]
    state = _state(setup, land, saved, saved["stack"], saved["supplies"], points)
    return state._replace(stream=Stream(seed, saved["shuffles"]))


class ViewReader:
    """Makes states of one game's views. The stack is in order of kind, and scores are not itemised."""

    def __init__(self, tile_set: TileSet, options: Json) -> None:
        self._setup = Setup(tile_set, read_options(options), "", 0)
        self._tiles: list[Json] = []
        self._bare = Land()

    def reads(self, tile_set: TileSet, options: Json) -> bool:
        return tile_set is self._setup.tile_set and read_options(options) == self._setup.options

    def state(self, view: Json) -> State:
        tiles, known = view["tiles"], len(self._tiles)
        if tiles[:known] != self._tiles:
            self._bare, known = Land(), 0
        self._bare, self._tiles = _bare_land(self._setup.tile_set, tiles[known:], self._bare), list(tiles)
        return _state(
            self._setup._replace(rules_version=view["rules_version"]),
            self._bare,
            view,
            [tile for tile, count in sorted(view["remaining"].items()) for _ in range(count)],
            [player["meeples"] for player in view["players"]],
            [Points(road=player["score"]) for player in view["players"]],
        )


def itemised(state: State, events: Iterable[Json]) -> State:
    """A view's state, with each score split by its sources, if the events account for it."""
    counted = state._replace(points=(Points(),) * len(state.points))
    for event in events:
        if event["type"] == "feature_scored":
            counted = counted.with_points(event["owners"], event["kind"], event["points"])
        elif event["type"] == "quarantine_ended":
            counted = counted.with_points(event["payers"], "penalty", -event["penalty"])
    return counted if counted.scores() == state.scores() else state


def _bare_land(tile_set: TileSet, tiles: Sequence[Json], land: Land) -> Land:
    for laid in tiles:
        face = tile_set.tiles[laid["tile"]].faces[laid["rotation"]]
        land = land.lay(square_at(laid["x"], laid["y"]), face, laid["seat"])
    return land


def _peopled(land: Land, meeples: Mapping[str, int], quarantined: Sequence[str]) -> Land:
    for segment, seat in sorted((_segment(land, name), seat) for name, seat in meeples.items()):
        land = land.with_meeple(segment, seat)
    roads = {land.feature_of[_segment(land, name)] for name in quarantined}
    return land.changed({road: land.features[road]._replace(quarantined=True) for road in roads})


def _segment(land: Land, name: str) -> int:
    segment = named(land, name)
    if segment is None:
        raise KeyError(name)
    return segment


def _state(
    setup: Setup,
    land: Land,
    table: Json,
    stack: Sequence[str],
    supplies: Sequence[int],
    points: Sequence[Points],
) -> State:
    return State(
        setup=setup,
        land=_peopled(land, table["meeples"], table["quarantined"]),
        stack=tuple(stack),
        supplies=tuple(supplies),
        points=tuple(points),
        turn=table["turn"],
        phase=table["phase"],
        tile=table["tile"],
        discarded=tuple(table["discarded"]),
        displaced=tuple(table["displaced"]),
        bonus=table["bonus_turn"],
    )
