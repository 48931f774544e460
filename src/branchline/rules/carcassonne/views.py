"""What a viewer may see. A view names each thing that it shows, so the stack's order stays out of it."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from branchline.rules.carcassonne.events import Meeples
from branchline.rules.carcassonne.geometry import coordinates
from branchline.rules.carcassonne.land import Land
from branchline.rules.carcassonne.scoring import CarcassonneResult, result
from branchline.rules.carcassonne.state import Bonus, Phase, State
from branchline.rules.core.protocol import BaseView, Json, Viewer


class LaidTile(TypedDict):
    tile: str
    x: int
    y: int
    rotation: int
    seat: Annotated[int | None, Field(description="Who laid it; null for the start tile.")]


class CarcassonnePlayer(TypedDict):
    score: int
    meeples: Annotated[int, Field(description="In the player's supply.")]
    last_tile: Annotated[int | None, Field(description="An index into `tiles`.")]


class CarcassonneView(BaseView):
    """The same for everyone, but for `you` and `prompt`."""

    result: CarcassonneResult | None
    turn: int
    phase: Phase
    tile: Annotated[str | None, Field(description="The tile that is drawn, and yet to be laid.")]
    players: list[CarcassonnePlayer]
    tiles: Annotated[list[LaidTile], Field(description="In the order in which they were laid.")]
    meeples: Meeples
    stack: Annotated[int, Field(description="How many tiles are face down.")]
    remaining: Annotated[dict[str, int], Field(description="How many of each kind are face down.")]
    discarded: Annotated[list[str], Field(description="Tiles that fitted nowhere.")]
    quarantined: Annotated[list[str], Field(description="Every segment of a road in quarantine.")]
    displaced: Annotated[list[int], Field(description="The owner of each thief that waits for a city.")]
    bonus_turn: Bonus | None


def view(state: State, viewer: Viewer, prompt: str | None = None) -> CarcassonneView:
    """The game as a seat, or with None a spectator, sees it. Only a server has a prompt to give."""
    land, setup = state.land, state.setup
    last_tiles = {placed.seat: index for index, placed in enumerate(land.placed)}
    remaining = dict.fromkeys(setup.tile_set.counts(setup.options.roads_of_europe), 0)
    for tile in state.stack:
        remaining[tile] += 1
    return {
        "you": viewer,
        "waiting_for": state.waiting_for(),
        "prompt": prompt,
        "seed_hash": setup.seed_hash,
        "rules_version": setup.rules_version,
        "result": result(state),
        "turn": state.turn,
        "phase": state.phase,
        "tile": state.tile,
        "players": [
            {"score": score, "meeples": state.supplies[seat], "last_tile": last_tiles.get(seat)}
            for seat, score in enumerate(state.scores())
        ],
        "tiles": laid_tiles(land),
        "meeples": meeples_on(land),
        "stack": len(state.stack),
        "remaining": remaining,
        "discarded": list(state.discarded),
        "quarantined": quarantined(land),
        "displaced": list(state.displaced),
        "bonus_turn": state.bonus,
    }


def views(state: State, prompts: Mapping[Viewer, str | None]) -> Mapping[Viewer, Json]:
    shared = view(state, None)
    return {viewer: {**shared, "you": viewer, "prompt": prompt} for viewer, prompt in prompts.items()}


def laid_tiles(land: Land) -> list[LaidTile]:
    tiles: list[LaidTile] = []
    for square, face, seat in land.placed:
        x, y = coordinates(square)
        tiles.append({"tile": face.tile, "x": x, "y": y, "rotation": face.rotation, "seat": seat})
    return tiles


def meeples_on(land: Land) -> dict[str, int]:
    return land.named_meeples([meeple for feature in land.features.values() for meeple in feature.meeples])


def quarantined(land: Land) -> list[str]:
    return land.names(
        [segment for road in land.features.values() if road.quarantined for segment in road.segments]
    )
