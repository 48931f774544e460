"""What happens in a game. All of it happens in the open, so everyone is told the same."""

from typing import Annotated, Literal, get_args, get_type_hints

from pydantic import Field
from typing_extensions import TypedDict

from branchline.rules.carcassonne.tiles import FeatureKind
from branchline.rules.core.protocol import BaseGameEnded, Json, Viewer

SegmentName = Annotated[str, Field(description="`x,y,spot`.", examples=["0,-1,s"])]
Meeples = Annotated[dict[str, int], Field(description="The owner of the meeple on each segment.")]


class CarcassonneStarted(TypedDict):
    """The seat takes the first turn."""

    type: Literal["game_started"]
    seat: int


class TileDrawn(TypedDict):
    """The seat drew a tile of this kind."""

    type: Literal["tile_drawn"]
    seat: int
    tile: str


class TileDiscarded(TypedDict):
    """The tile just drawn fits nowhere, and leaves the game."""

    type: Literal["tile_discarded"]
    seat: int
    tile: str


class TilePlaced(TypedDict):
    """The seat laid its tile."""

    type: Literal["tile_placed"]
    seat: int
    tile: str
    x: int
    y: int
    rotation: int


class MeeplePlaced(TypedDict):
    """The seat put a meeple on the tile that it laid."""

    type: Literal["meeple_placed"]
    seat: int
    segment: SegmentName
    kind: FeatureKind


class MeepleKept(TypedDict):
    """A turn that was taken in steps ends without a meeple."""

    type: Literal["meeple_kept"]
    seat: int


class FeatureScore(TypedDict):
    """What a feature pays, and why."""

    kind: FeatureKind
    segments: Annotated[list[str], Field(description="The first is the feature's id.")]
    complete: bool
    tiles: Annotated[int, Field(description="For a monastery, its own and those round it.")]
    pennants: int
    cities: Annotated[list[str], Field(description="The completed cities that a field borders.")]
    meeples: Meeples
    owners: Annotated[list[int], Field(description="The seats with most meeples on it.")]
    points: Annotated[int, Field(description="For each owner.")]


class FeatureScored(FeatureScore):
    """During play its meeples go home. In the final scoring, `seat` is null and they stay."""

    type: Literal["feature_scored"]
    seat: int | None


class ThievesRemoved(TypedDict):
    """Unscored, from a road that the Europe tile `extended` or `closed`, or that `joined` a quarantine.

    Those from an extended road are displaced. The others go home.
    """

    type: Literal["thieves_removed"]
    seat: int
    cause: Literal["extended", "closed", "joined"]
    meeples: Meeples


class ThiefRelocated(TypedDict):
    """A displaced thief of `owner` became a knight on this segment."""

    type: Literal["thief_relocated"]
    seat: int
    owner: int
    segment: SegmentName


class ThievesReturned(TypedDict):
    """No city is left for these displaced thieves, so they go home."""

    type: Literal["thieves_returned"]
    seat: int
    owners: list[int]


class RoadQuarantined(TypedDict):
    """The road with these segments is in quarantine."""

    type: Literal["road_quarantined"]
    seat: int
    segments: list[str]


class QuarantineEnded(TypedDict):
    """The seat has completed a quarantined road."""

    type: Literal["quarantine_ended"]
    seat: int
    segments: list[str]
    tiles: int
    payers: Annotated[list[int], Field(description="Who loses `penalty` points: nobody, with two players.")]
    penalty: int


class BonusTurn(TypedDict):
    """The seat plays again."""

    type: Literal["bonus_turn"]
    seat: int


class CarcassonneEnded(BaseGameEnded):
    """The game is over. After a claimed win, a drawn tile is put back, and a laid one stays and scores."""

    pass


Event = (
    CarcassonneStarted
    | TileDrawn
    | TileDiscarded
    | TilePlaced
    | MeeplePlaced
    | MeepleKept
    | FeatureScored
    | ThievesRemoved
    | ThiefRelocated
    | ThievesReturned
    | RoadQuarantined
    | QuarantineEnded
    | BonusTurn
    | CarcassonneEnded
)
TaggedEvent = Annotated[Event, Field(discriminator="type")]
Log = list[Event]

REVEALING = frozenset({"tile_drawn", "game_ended"})

_SHOWN = {get_args(fields["type"])[0]: tuple(fields) for fields in map(get_type_hints, get_args(Event))}


def event_view(event: Json, viewer: Viewer) -> Json | None:
    """The event as a seat, or with None a spectator, sees it: the fields that its type declares."""
    return {field: event[field] for field in _SHOWN[event["type"]] if field in event}
