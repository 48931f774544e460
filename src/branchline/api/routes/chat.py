"""Routes for chat, and for muting."""

from typing import Annotated

from fastapi import Query, Response
from pydantic import Field

from branchline.api.auth import (
    Allowed,
    IdInPath,
    KnownCaller,
    Services,
    TakingPart,
    Visiting,
    answer,
    nothing,
    summary,
)
from branchline.api.lazy_router import LazyRouter
from branchline.api.limits.rates import MESSAGES
from branchline.api.problems import documented
from branchline.api.schemas import MAX_VERSION, Body, SeatNumber
from branchline.service.game.chat_messages import ChatMessage
from branchline.service.game.summary import GameSummary, PlayerInfo, named
from branchline.service.play import chat
from branchline.store.queries import players

router = LazyRouter(tags=["Chat"])


class NewMessage(Body):
    text: str = Field(min_length=1, max_length=chat.MAX_MESSAGE, examples=["Good luck!"])
    seat: SeatNumber | None = Field(
        None, description="Who speaks, for a player who holds several seats.", examples=[0]
    )


@router.get("/games/{id}/chat", response_model=chat.ChatPage, responses=documented(404))
async def read_chat(
    at: Visiting,
    since: Annotated[int, Query(ge=0, le=MAX_VERSION, description="Start after this number.")] = 0,
    limit: Annotated[int, Query(ge=1, le=1000)] = 500,
) -> Response:
    """The caller's room, and the server's notices. Players see the spectators' room once the game is over."""
    return answer(await chat.read(*at, since, limit))


@router.post(
    "/games/{id}/chat", status_code=201, response_model=ChatMessage, responses=documented(400, 404, 409)
)
async def say(at: Visiting, caller: KnownCaller, allowed: Allowed, body: NewMessage) -> Response:
    """Says something to the players or, without a seat in a game that has begun, to the spectators.

    Invisible characters are dropped, but for those that an emoji or a script needs.
    """
    allowed.spend(MESSAGES, caller.id)
    return answer(await chat.say(*at, body.text, body.seat), 201)


@router.put("/games/{id}/muted/{player_id}", response_model=GameSummary, responses=documented(404, 409))
async def silence(at: TakingPart, player_id: IdInPath) -> Response:
    """Stops someone from speaking in this game. For the host."""
    await chat.silence(*at, player_id, silent=True)
    return answer(summary(at))


@router.delete("/games/{id}/muted/{player_id}", response_model=GameSummary, responses=documented(404))
async def let_speak(at: TakingPart, player_id: IdInPath) -> Response:
    """Lets them speak again. For the host."""
    await chat.silence(*at, player_id, silent=False)
    return answer(summary(at))


@router.get("/players/me/muted", response_model=list[PlayerInfo])
async def list_muted(service: Services, caller: KnownCaller) -> Response:
    """Those whose messages the caller is not shown."""
    return answer(named(await service.database.read(players.muted_by, caller.id)))


@router.put("/players/me/muted/{player_id}", status_code=204, responses=documented(404, 409))
async def mute(service: Services, caller: KnownCaller, player_id: IdInPath) -> Response:
    """Hides someone's messages from the caller, in every game. They are not told."""
    await service.accounts.set_muted(caller, player_id, muted=True)
    return nothing()


@router.delete("/players/me/muted/{player_id}", status_code=204)
async def unmute(service: Services, caller: KnownCaller, player_id: IdInPath) -> Response:
    """Shows their messages again."""
    await service.accounts.set_muted(caller, player_id, muted=False)
    return nothing()
