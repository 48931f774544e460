"""Routes for finding games and setting them up."""

from functools import cache
from typing import Annotated

from fastapi import Query, Response

from branchline.api.auth import (
    Allowed,
    IdInPath,
    KnownCaller,
    Member,
    Seated,
    SeatInPath,
    Services,
    TakingPart,
    Visit,
    Visiting,
    answer,
    summary,
)
from branchline.api.lazy_router import LazyRouter
from branchline.api.limits.rates import NEW_GAMES
from branchline.api.new_games import IdempotencyKey, made_once
from branchline.api.problems import documented
from branchline.api.schemas import (
    GameChange,
    NewGame,
    NewSeat,
    PresetInfo,
    RematchRequest,
    SeatChange,
    SeatOrder,
    SeatTaken,
)
from branchline.rules.core.protocol import Preset
from branchline.service.game.access import Visitor
from branchline.service.game.settings import Settings
from branchline.service.game.summary import GameSummary, player_range
from branchline.service.lobby import listing, lobbies, rematches
from branchline.service.play import reissues
from branchline.service.support.errors import Invalid
from branchline.store.queries.games import Game, Status
from branchline.store.queries.lists import Wanted
from branchline.titles import PRESETS, TITLES

router = LazyRouter(tags=["Lobbies"])

_CHANGE = documented(400, 404, 409)


def describe_preset(preset: Preset) -> PresetInfo:
    title = TITLES[preset.title]
    schema = title.schemas.options.model_json_schema()
    for name, default in title.check_options(preset.options).items():
        schema["properties"][name]["default"] = default
    return {
        "id": preset.id,
        "title": preset.title,
        "name": preset.name,
        "players": player_range(preset),
        "options": schema,
        "settings": Settings.model_json_schema(),
    }


@cache
def _presets() -> list[PresetInfo]:
    return [describe_preset(preset) for preset in PRESETS.values()]


@router.get("/presets", response_model=list[PresetInfo])
async def list_presets(schemas: bool = True) -> Response:
    """What can be played here, and with which options.

    With `schemas=false`, `options` and `settings` are empty, which saves most of the answer.
    """
    return answer([preset if schemas else {**preset, "options": {}, "settings": {}} for preset in _presets()])


@router.post("/games", status_code=201, response_model=GameSummary, responses=documented(400, 409))
async def create_game(
    service: Services,
    caller: KnownCaller,
    allowed: Allowed,
    body: NewGame,
    idempotency_key: IdempotencyKey = None,
) -> Response:
    """Opens a lobby, with the caller as its host and, unless `seated` is false, in seat 0."""

    async def make(game_id: str | None) -> Game:
        return await lobbies.create(
            service.context,
            caller,
            body.preset,
            body.options or {},
            body.settings or {},
            body.public,
            body.board,
            game_id,
            body.bots,
            body.choices(),
        )

    return await made_once(service, caller, allowed, idempotency_key, ascii(body), make)


@router.get("/games", response_model=listing.GameList)
async def list_games(
    service: Services,
    caller: Member,
    mine: Annotated[bool, Query(description="Leave out other people's public lobbies.")] = False,
    public: Annotated[bool, Query(description="Only the open public lobbies.")] = False,
    status: Status | None = None,
    cursor: Annotated[str | None, Query(pattern=listing.CURSOR)] = None,
    limit: Annotated[int, Query(ge=1, le=100)] = 50,
    results: Annotated[bool, Query(description="Add the `result` of each game that you played.")] = False,
) -> Response:
    """The caller's games and the open public lobbies.

    First those that wait for the caller, then other unfinished ones, then the rest: each newest first.
    """
    wanted = Wanted(caller.id if caller else None, own=not public, public=not mine, status=status)
    return answer(await listing.list_games(service.context, Visitor(caller), wanted, cursor, limit, results))


@router.get("/games/{id}", response_model=GameSummary, responses=documented(404))
async def get_game(at: Visiting) -> Response:
    """One game's seats, options and status."""
    return answer(summary(at))


@router.patch("/games/{id}", response_model=GameSummary, responses=_CHANGE)
async def change_game(at: TakingPart, body: GameChange) -> Response:
    """Changes the name, seats, board, options and settings. For the host, in the lobby."""
    await lobbies.configure(
        *at, body.options, body.settings, body.public, body.board, body.reset, body.choices()
    )
    return answer(summary(at))


@router.post("/games/{id}/seats", status_code=201, response_model=SeatTaken, responses=_CHANGE)
async def take_seat(at: TakingPart, allowed: Allowed, body: NewSeat | None = None) -> Response:
    """Seats the caller, a guest on their device or, for the host, a bot. Sitting twice is harmless.

    A name that is taken gets a number, as in "Ada 2". A game that `interrupts` takes no guest.
    """
    body = body or NewSeat.model_validate({})
    if len(body.model_dump(exclude_none=True)) > 1:
        raise Invalid("malformed_request", "Give only one of `bot`, `guest` and `code`.")
    if body.bot is not None:
        seat = await lobbies.add_bot(*at, body.bot)
    elif body.guest is not None:
        seat = await lobbies.add_guest(*at, body.guest)
    elif body.code is not None:
        seat = await reissues.claim_seat(*at, body.code)
    else:
        if not at.visitor.seats(at.table.game):
            await allowed.check_room_for_a_game(at.visitor.participant().id)
        seat = await lobbies.sit(*at)
    return answer({"seat": seat, **summary(at)}, 201)


@router.patch("/games/{id}/seats/{n}", response_model=GameSummary, responses=_CHANGE)
async def change_seat(at: TakingPart, n: SeatInPath, body: SeatChange) -> Response:
    """Changes a seat's colour, or a bot's level. For its owner or the host, in the lobby."""
    await lobbies.change_seat(*at, n, body.color, body.bot)
    return answer(summary(at))


@router.delete("/games/{id}/seats/{n}", response_model=GameSummary, responses=documented(404, 409))
async def free_seat(at: TakingPart, n: SeatInPath) -> Response:
    """Leaves the lobby or, for the host, frees any seat and bars its owner. Later seats close up."""
    await lobbies.free_seat(*at, n)
    return answer(summary(at))


@router.delete("/games/{id}/barred/{player_id}", response_model=GameSummary, responses=documented(404, 409))
async def allow_back(at: TakingPart, player_id: IdInPath) -> Response:
    """Lets a removed player sit down again. For the host."""
    await lobbies.allow_back(*at, player_id)
    return answer(summary(at))


@router.put("/games/{id}/seat-order", response_model=GameSummary, responses=_CHANGE)
async def order_seats(at: TakingPart, body: SeatOrder) -> Response:
    """Puts the seats in another order. For the host, in the lobby."""
    await lobbies.reorder(*at, body.order)
    return answer(summary(at))


@router.post("/games/{id}/start", response_model=GameSummary, responses=documented(404, 409))
async def start_game(at: TakingPart) -> Response:
    """Deals the cards. For the host."""
    await lobbies.start(*at)
    return answer(summary(at))


@router.post("/games/{id}/rematch", response_model=GameSummary, responses=_CHANGE)
async def play_again(
    service: Services, at: Seated, allowed: Allowed, body: RematchRequest | None = None
) -> Response:
    """Offers or accepts a new game with the same seats and the next first player, and answers with it."""

    async def check_offer() -> None:
        await allowed.check_room_for_a_game(at.visitor.participant().id)
        allowed.spend(NEW_GAMES, at.visitor.participant().id)

    again = await rematches.rematch(service.tables, *at, bool(body and body.edit), check_offer)
    return answer(summary(Visit(again, at.visitor)))


@router.delete("/games/{id}/rematch", response_model=GameSummary, responses=documented(404, 409))
async def decline_rematch(service: Services, at: Seated) -> Response:
    """Declines the rematch, or withdraws from it. It is called off once nobody is left to play it with."""
    await rematches.decline(service.tables, *at)
    return answer(summary(at))
