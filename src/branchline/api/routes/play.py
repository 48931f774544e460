"""Routes for watching and playing a game."""

from typing import Annotated, Any

from fastapi import Query, Response
from pydantic import Json, TypeAdapter

from branchline.api.auth import Allowed, Seated, Services, Viewing, Visiting, WantedSeat, answer
from branchline.api.lazy_router import LazyRouter
from branchline.api.limits.rates import CALLS, EARNED_BY_A_MOVE, TAKE_BACKS
from branchline.api.limits.sizes import check_depth
from branchline.api.problems import documented
from branchline.api.schemas import (
    MAX_ABOUT,
    MAX_VERSION,
    Accepted,
    ActionRequest,
    Advice,
    Board,
    Clocks,
    Hint,
    LegalActions,
    Orders,
    OrdersRequest,
    Reference,
    TakeBackRequest,
    VersionedView,
)
from branchline.rules.core.capabilities import response_windows
from branchline.rules.errors import parse
from branchline.service.records import past_views
from branchline.service.table.advice_feed import events_for_the_title

router = LazyRouter(prefix="/games/{id}", tags=["Play"], responses=documented(404))

_ONCE_STARTED = documented(409)
_JSON_OBJECT: TypeAdapter[dict[str, Any]] = TypeAdapter(Json[dict[str, Any]])


@router.get("/board", response_model=Board)
async def get_board(at: Visiting) -> Response:
    """The game's own copy of its board, in the board file format."""
    return answer(at.table.board.file)


@router.get("/reference", response_model=Reference)
async def get_reference(at: Visiting) -> Response:
    """The game's other components, such as the event cards in its pack."""
    terms = at.table.terms
    return answer(at.table.title.reference(terms.board, terms.options, terms.rules_version))


@router.get("/view", response_model=VersionedView, responses=_ONCE_STARTED)
async def get_view(
    at: Visiting, viewer: Viewing, version: Annotated[int | None, Query(ge=0, le=MAX_VERSION)] = None
) -> Response:
    """What the caller sees, now or at an earlier version. Without a seat, the spectator's view."""
    if version is None:
        version = at.table.started().version_for(viewer)
    position = await past_views.position_at(at.table, version, viewer)
    return answer({"version": version, "view": position.view(viewer)})


@router.get("/advice", response_model=Advice, responses=_ONCE_STARTED)
async def get_advice(
    at: Visiting,
    viewer: Viewing,
    about: Annotated[
        str | None,
        Query(max_length=MAX_ABOUT, description="An action that you are putting together, as JSON."),
    ] = None,
    version: Annotated[int | None, Query(ge=0, le=MAX_VERSION)] = None,
) -> Response:
    """The caller's aids, worked out from what the caller has seen. They can be had off-turn too,
    and for an earlier version.
    """
    check_depth((about or "").encode())
    table, adviser = at.table, at.table.adviser()
    position = table.started() if version is None else await past_views.position_at(table, version, viewer)
    entries = await table.event_log.until(position.version)
    events = events_for_the_title(table.title, entries, viewer)
    draft = None if about is None else parse(_JSON_OBJECT, about, "malformed_request", "`about` is malformed")
    return answer(
        adviser.advice(table.board.indexed, table.game.options, position.view(viewer), events, draft)
    )


@router.get("/hint", response_model=Hint, responses=_ONCE_STARTED)
async def get_hint(service: Services, at: Seated) -> Response:
    """What a good bot would do in the caller's seat, and why. It makes the game unrated.

    Only in a game with no other people.
    """
    prompt, action, reason = await service.play.hint(*at)
    return answer({"prompt": prompt, "action": action, "reason": reason})


@router.get("/legal", response_model=LegalActions)
async def list_legal_actions(at: Visiting, viewer: Viewing) -> Response:
    """Every action open to the caller, each ready to post. Empty when there is nothing to do."""
    live = at.table.live
    legal: dict[str, Any] = {"prompt": None, "actions": []}
    if live.position and live.may_act(viewer):
        legal = {"prompt": live.position.prompt(viewer), "actions": live.position.legal(viewer)}
    if countdown := live.countdown(at.table.context.time.now()):
        legal["countdown"] = countdown
    if (version := live.takeable(viewer)) is not None:
        legal["takeable"] = version
    return answer(legal)


@router.get("/clocks", response_model=Clocks)
async def get_clocks(at: Visiting) -> Response:
    """The time that each seat has left."""
    return answer({"clocks": at.table.live.clocks(at.table.context.time.now())})


@router.post("/actions", response_model=Accepted, responses=documented(400, 409))
async def act(
    service: Services, at: Seated, allowed: Allowed, body: ActionRequest, seat: WantedSeat = None
) -> Response:
    """Takes an action. The id is checked first, then the prompt (409), then the rules (422)."""
    wanted = body.seat if seat is None else seat
    before = at.table.position
    version = await service.play.act(*at, wanted, body.id, body.prompt, body.action)
    if at.table.position is not before:  # Not for a repeat.
        allowed.give_back(CALLS, at.visitor.participant().id, EARNED_BY_A_MOVE)
    return answer({"version": version})


@router.post("/take-back", response_model=Accepted, responses=documented(400, 409))
async def take_back(
    service: Services, at: Seated, allowed: Allowed, body: TakeBackRequest, seat: WantedSeat = None
) -> Response:
    """Undoes the caller's last action, as a new version. A repeat gets the first answer."""
    allowed.spend(TAKE_BACKS, at.visitor.participant().id)
    return answer({"version": await service.play.take_back(*at, seat, body.version)})


@router.get("/orders", response_model=Orders)
async def get_orders(service: Services, at: Seated, seat: WantedSeat = None) -> Response:
    """The caller's standing orders. Nobody else can see them."""
    game = at.table.game
    own, position = at.visitor.actor(game, seat), at.table.live.position
    orders = game.seats[own].orders
    if orders and position:
        orders = tuple(response_windows(position.title).standing_orders(position.state, own, orders))
    versions = await service.play.carried_out(at.table, own)
    return answer({"orders": orders, **({"carried_out": versions} if versions else {})})


@router.put("/orders", response_model=Orders, responses=documented(400, 409))
async def leave_orders(
    service: Services, at: Seated, body: OrdersRequest, seat: WantedSeat = None
) -> Response:
    """Replaces them. They answer for the seat when it is asked out of turn, the first that applies."""
    await service.play.leave_orders(*at, seat, body.orders)
    return await get_orders(service, at, seat)
