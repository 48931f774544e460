"""Routes for picking a game up again: which ones wait, the last visit, and a private note."""

from typing import Annotated

from fastapi import Response
from pydantic import Field
from typing_extensions import TypedDict

from branchline.api.auth import Allowed, KnownCaller, Seated, Services, answer, nothing
from branchline.api.lazy_router import LazyRouter
from branchline.api.limits.rates import BOOKMARKS
from branchline.api.problems import documented
from branchline.api.schemas import MAX_VERSION, Body
from branchline.service.lobby.waiting_games import WaitingGame, waiting_games
from branchline.store.queries.slow_games import notes, visits
from branchline.store.queries.slow_games.visits import Seen

router = LazyRouter(tags=["Slow games"])

MAX_NOTE = 4000


class Note(Body):
    text: str = Field(max_length=MAX_NOTE, description="Empty for none.", examples=["Bob wants Wien."])


class SeenVersion(Body):
    version: int = Field(ge=0, le=MAX_VERSION, examples=[42])


class LastVisit(TypedDict):
    version: Annotated[int, Field(description="Give it to `/events` as `since`.", examples=[42])]
    seconds_ago: float


class WaitingGames(TypedDict):
    games: Annotated[list[WaitingGame], Field(examples=[[]])]


@router.get("/players/me/waiting-games", response_model=WaitingGames)
async def list_waiting_games(service: Services, caller: KnownCaller) -> Response:
    """The games that wait for the caller, with the least time left first."""
    return answer(
        {"games": await service.database.read(waiting_games, caller.id, service.context.time.now())}
    )


@router.get("/games/{id}/visit", response_model=LastVisit, responses=documented(404))
async def get_last_visit(service: Services, at: Seated) -> Response:
    """The latest version that the caller has seen on any device, or has made."""
    game, player = at.table.game, at.visitor.participant()
    seen = await service.database.read(visits.last, game.id, player.id, at.visitor.seats(game))
    seconds_ago = max(0, service.clock.now() - (seen.seen_at or game.created_at))
    dealt = game.played_on.version + 1 if game.played_on else 0
    return answer({"version": max(seen.version, dealt), "seconds_ago": round(seconds_ago)})


@router.put("/games/{id}/visit", status_code=204, responses=documented(400, 404, 409))
async def mark_seen(service: Services, at: Seated, allowed: Allowed, body: SeenVersion) -> Response:
    """The caller has seen the game up to a version. It never goes back, and nobody else is told."""
    game, player = at.table.game, at.visitor.participant()
    allowed.spend(BOOKMARKS, player.id)
    latest = max(map(at.table.started().version_for, at.visitor.seats(game)))
    await service.database.write(
        visits.keep, game.id, player.id, Seen(min(body.version, latest), service.clock.now())
    )
    return nothing()


@router.get("/games/{id}/note", response_model=Note, responses=documented(404))
async def get_note(service: Services, at: Seated) -> Response:
    """The caller's private note on this game. It belongs to the player, and does not pass with the seat."""
    text = await service.database.read(notes.of, at.table.game.id, at.visitor.participant().id)
    return answer({"text": text})


@router.put("/games/{id}/note", status_code=204, responses=documented(400, 404))
async def save_note(service: Services, at: Seated, allowed: Allowed, body: Note) -> Response:
    """Replaces the caller's private note."""
    player = at.visitor.participant()
    allowed.spend(BOOKMARKS, player.id)
    await service.database.write(notes.keep, at.table.game.id, player.id, body.text)
    return nothing()
