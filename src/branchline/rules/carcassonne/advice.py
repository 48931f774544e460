"""Aids, worked out from a view: the features, the squares that are hard to fill, and a move's preview."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from pydantic import Field, TypeAdapter
from typing_extensions import TypedDict

from branchline.rules.carcassonne import engine, scoring, turns
from branchline.rules.carcassonne.actions import PlaceMeeple, PlaceTile
from branchline.rules.carcassonne.events import FeatureScore, Log
from branchline.rules.carcassonne.geometry import Spot, Square, coordinates
from branchline.rules.carcassonne.land import Feature, Land
from branchline.rules.carcassonne.saving import ViewReader
from branchline.rules.carcassonne.state import State
from branchline.rules.carcassonne.tiles import FeatureKind, TileSet
from branchline.rules.core.protocol import Json, Viewer
from branchline.rules.errors import IllegalAction, Reason, parse


class FeatureWorth(TypedDict):
    kind: FeatureKind
    tiles: Annotated[int, Field(description="For a monastery, its own and those round it.")]
    pennants: int
    complete: bool
    owners: Annotated[list[int], Field(description="The seats with most meeples on it.")]
    if_completed: Annotated[
        int, Field(description="Its points if completed at this size; a field's, if all its cities are.")
    ]
    at_end: Annotated[int, Field(description="Its points if it were scored as it stands.")]
    quarantined: bool


class FeatureAdvice(FeatureWorth):
    segments: Annotated[
        list[str], Field(description="Oldest first. The view's `meeples` tells who is on them.")
    ]
    cities: Annotated[list[str], Field(description="The cities that a field borders, complete or not.")]
    stuck: Annotated[bool, Field(description="It needs a square that no tile to come fits.")]


class SpotAdvice(FeatureWorth):
    """The feature of one of the tile's segments, with the tile joined in and no new meeple."""

    spot: Spot
    joins: Annotated[list[str], Field(description="The features on the table that are part of it.")]
    refusal: Annotated[Reason | None, Field(description="Why no meeple may go there.")]


class TurnPreview(TypedDict):
    refusal: Annotated[Reason | None, Field(description="Why the action is not allowed.")]
    spots: Annotated[list[SpotAdvice], Field(description="Empty if the tile does not fit.")]
    scored: Annotated[list[FeatureScore], Field(description="The features that it would score.")]
    removed: Annotated[list[str], Field(description="The segments whose thieves it would remove unscored.")]
    points: Annotated[list[int], Field(description="What each seat would gain or lose by it.")]


class CarcassonneAdvice(TypedDict):
    """The same for everyone, but for the preview."""

    features: Annotated[dict[str, FeatureAdvice], Field(description="By id: the oldest segment's name.")]
    squares: Annotated[
        dict[str, list[str]],
        Field(
            description="By `x,y`, each empty square between two tiles or more: the kinds to come that fit."
        ),
    ]
    dead: Annotated[list[str], Field(description="The squares, as `x,y`, that no tile to come fits.")]
    projected: Annotated[list[int], Field(description="Each seat's total if the game ended now.")]
    preview: Annotated[TurnPreview | None, Field(description="Of the action given as `about`.")]


_ABOUT = TypeAdapter[PlaceTile | PlaceMeeple](Annotated[PlaceTile | PlaceMeeple, Field(discriminator="type")])


class Adviser:
    """For one game. It keeps the tiles that it has laid, and what it has said of each feature."""

    def __init__(self, tile_set: TileSet, options: Json) -> None:
        self._reader = ViewReader(tile_set, options)
        self._described: dict[int, tuple[Feature, FeatureAdvice]] = {}
        self._tiles: list[Json] = []

    def advice(self, view: Json, events: Iterable[Json], about: Json | None) -> CarcassonneAdvice:
        what = "`about` must be a place_tile or place_meeple"
        action = None if about is None else parse(_ABOUT, about, "malformed_action", what)
        state = self._reader.state(view)
        if view["tiles"][: len(self._tiles)] != self._tiles:
            self._described.clear()
        self._tiles = list(view["tiles"])

        land, fitting = state.land, _fitting(state)
        dead = {square for square, kinds in fitting.items() if not kinds}
        features = [
            self._describe(land, number, feature, dead)
            for number, feature in sorted(land.features.items())
            if feature.kind != "field" or state.setup.options.farmers
        ]
        projected = state.scores()
        if state.phase != "finished":
            for feature in features:
                for seat in feature["owners"]:
                    projected[seat] += feature["at_end"]
        return {
            "features": {feature["segments"][0]: feature for feature in features},
            "squares": {
                _square_name(square): kinds
                for square, kinds in fitting.items()
                if sum(1 for shift in (0, 2, 4, 6) if land.gaps[square].need >> shift & 3) > 1
            },
            "dead": [_square_name(square) for square in sorted(dead)],
            "projected": projected,
            "preview": None if action is None else _preview(state, view["you"], action),
        }

    def _describe(self, land: Land, number: int, feature: Feature, dead: set[Square]) -> FeatureAdvice:
        stuck = feature.kind != "field" and not dead.isdisjoint(feature.gaps)
        known = self._described.get(number)
        # A field's worth changes with its cities, though the field itself does not.
        if known is None or feature.cities or known[0] != feature or known[1]["stuck"] != stuck:
            described: FeatureAdvice = {
                **_worth(land, feature),
                "segments": land.names(feature.segments),
                "cities": land.names(land.cities_beside(feature)),
                "stuck": stuck,
            }
            known = self._described[number] = feature, described
        return known[1]


def _square_name(square: Square) -> str:
    x, y = coordinates(square)
    return f"{x},{y}"


def _fitting(state: State) -> dict[Square, list[str]]:
    """For each empty square, the kinds of tile to come that fit it.

    The drawn tile is still to come. Once none is, no square is worth remarking on.
    """
    to_come = Counter([*state.stack, *filter(None, [state.tile])])
    tiles = [tile for tile in state.setup.tile_set.tiles.values() if to_come[tile.id]]
    gaps = sorted(state.land.gaps.items()) if tiles else []
    return {square: [tile.id for tile in tiles if tile.fits[gap.need]] for square, gap in gaps}


def _worth(land: Land, feature: Feature) -> FeatureWorth:
    return {
        "kind": feature.kind,
        "tiles": feature.size,
        "pennants": feature.pennants,
        "complete": feature.complete,
        "owners": scoring.owners(feature.meeples),
        "if_completed": scoring.worth_completed(land, feature),
        "at_end": 0 if feature.quarantined and feature.gaps else scoring.worth(land, feature),
        "quarantined": feature.quarantined,
    }


def _preview(state: State, viewer: Viewer, action: PlaceTile | PlaceMeeple) -> TurnPreview:
    log: Log = []
    spots: list[SpotAdvice] = []
    try:
        engine.check_moment(state, viewer, action["type"])
        after = state
        if action["type"] == "place_tile":
            after = engine.lay_tile(state, action["x"], action["y"], action["rotation"], log)
        spots = _spots(state.land, after)
        if "meeple" in action:
            engine.check_moment(after, viewer, "place_meeple")
        if spot := action.get("meeple"):
            after = turns.place_meeple(after, spot, log)
    except IllegalAction as refusal:
        nothing = [0] * len(state.points)
        return {"refusal": refusal.reason(), "spots": spots, "scored": [], "removed": [], "points": nothing}
    totals = turns.score_turn(after, log).scores()
    return {
        "refusal": None,
        "spots": spots,
        "scored": [
            scoring.feature_score(after.land, feature) for _, feature in scoring.completed(after.land)
        ],
        "removed": [name for event in log if event["type"] == "thieves_removed" for name in event["meeples"]],
        "points": [now - before for now, before in zip(totals, state.scores(), strict=True)],
    }


def _spots(before: Land, laid: State) -> list[SpotAdvice]:
    land = laid.land
    spots: list[SpotAdvice] = []
    for own, number in enumerate(land.on_newest()):
        feature, refusal = land.features[number], turns.meeple_refusal(laid, own)
        joins = {
            before.feature_of[segment] for segment in feature.segments if segment < len(before.feature_of)
        }
        spots.append(
            {
                **_worth(land, feature),
                "spot": land.placed[-1].face.segments[own].spot,
                "joins": before.names(joins),
                "refusal": refusal.reason() if refusal else None,
            }
        )
    return spots
