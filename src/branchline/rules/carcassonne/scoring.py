"""What features are worth, who gets the points, and the result."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from branchline.rules.carcassonne.events import FeatureScore, Log
from branchline.rules.carcassonne.land import Feature, Land, Meeple
from branchline.rules.carcassonne.state import State
from branchline.rules.core.protocol import game_ended
from branchline.rules.core.ranking import ranks_of, winners_of

CITY_FACTOR = 2
"""A completed city's tiles and pennants count double."""
MONASTERY_POINTS = 9
FIELD_POINTS = 3


class CarcassonneScore(TypedDict):
    """The total is the sum of the rest."""

    road_points: int
    city_points: int
    monastery_points: int
    field_points: int
    penalty_points: int
    total: int


class CarcassonneResult(TypedDict):
    players: list[CarcassonneScore]
    winners: list[int]
    ranks: Annotated[list[int], Field(description="By seat, from 1. Players who tie share one.")]
    final_scoring: Annotated[list[FeatureScore], Field(description="What was scored after the last tile.")]


@lru_cache(maxsize=1024)
def majority(seats: tuple[int, ...]) -> tuple[int, ...]:
    """The seats that are named most often."""
    most = max(map(seats.count, seats), default=0)
    return tuple(sorted({seat for seat in seats if seats.count(seat) == most}))


def owners(meeples: Sequence[Meeple]) -> list[int]:
    return list(majority(tuple([seat for _, seat in meeples])))


def worth(land: Land, feature: Feature) -> int:
    """What it would pay if it were scored as it stands."""
    if feature.kind == "field":
        return FIELD_POINTS * len(_cities_fed(land, feature))
    return worth_completed(land, feature) if feature.complete else feature.size + feature.pennants


def worth_completed(land: Land, feature: Feature) -> int:
    """What it would pay if completed at its present size or, for a field, with all its cities completed."""
    match feature.kind:
        case "road":
            return feature.size
        case "city":
            return CITY_FACTOR * (feature.size + feature.pennants)
        case "monastery":
            return MONASTERY_POINTS
        case "field":
            return FIELD_POINTS * len(land.cities_beside(feature))


def _cities_fed(land: Land, field: Feature) -> list[int]:
    return [city for city in land.cities_beside(field) if land.features[city].complete]


def feature_score(land: Land, feature: Feature) -> FeatureScore:
    return {
        "kind": feature.kind,
        "segments": land.names(feature.segments),
        "complete": feature.complete,
        "tiles": feature.size,
        "pennants": feature.pennants,
        "cities": land.names(_cities_fed(land, feature)),
        "meeples": land.named_meeples(feature.meeples),
        "owners": owners(feature.meeples),
        "points": worth(land, feature),
    }


def score_completed(state: State, log: Log) -> State:
    """Scores what the last tile has completed, and sends those meeples home."""
    for number, feature in completed(state.land):
        state = _pay(state, feature_score(state.land, feature), state.turn, log)
        state = state.with_returned([seat for _, seat in feature.meeples])
        state = state._replace(land=state.land.changed({number: feature.holding(())}))
    return state


def completed(land: Land) -> list[tuple[int, Feature]]:
    """The occupied features that the last tile has completed."""
    features, touched = land.features, dict.fromkeys([*land.on_newest(), *land.monasteries])
    return [(number, held) for number in touched if (held := features[number]).meeples and held.complete]


def end_game(state: State, log: Log, *, claimed: bool = False) -> State:
    for score in final_scoring(state.land):
        state = _pay(state, score, None, log)
    log.append(game_ended(state.stream.seed, claimed=claimed))
    return state._replace(phase="finished", tile=None, bonus=None)


def final_scoring(land: Land) -> list[FeatureScore]:
    """The score of each feature that holds a meeple. The fields come last."""
    held = [(feature.kind == "field", number) for number, feature in land.features.items() if feature.meeples]
    return [feature_score(land, land.features[number]) for _, number in sorted(held)]


def _pay(state: State, score: FeatureScore, seat: int | None, log: Log) -> State:
    log.append({"type": "feature_scored", "seat": seat, **score})
    return state.with_points(score["owners"], score["kind"], score["points"])


def result(state: State) -> CarcassonneResult | None:
    """The scores and winners, or None while the game goes on."""
    if state.phase != "finished":
        return None
    ranks = ranks_of(state.scores())
    return {
        "players": [
            {
                "road_points": points.road,
                "city_points": points.city,
                "monastery_points": points.monastery,
                "field_points": points.field,
                "penalty_points": points.penalty,
                "total": sum(points),
            }
            for points in state.points
        ],
        "winners": winners_of(ranks),
        "ranks": ranks,
        "final_scoring": final_scoring(state.land),
    }
