"""Routes for learning from a game that is over: a seat's review, and playing on from a position."""

from typing import Any

from fastapi import Request, Response
from pydantic import Field

from branchline.api.auth import Allowed, KnownCaller, SeatInPath, Services, Visiting, answer
from branchline.api.lazy_router import LazyRouter
from branchline.api.limits import rates
from branchline.api.new_games import IdempotencyKey, made_once
from branchline.api.problems import documented
from branchline.api.schemas import MAX_SEAT, MAX_VERSION, Body
from branchline.service.game.summary import GameSummary
from branchline.service.lobby import playing_on
from branchline.service.reviews.review_jobs import ReviewJob
from branchline.store.queries.balance_jobs import Load
from branchline.store.queries.games import Game

router = LazyRouter(tags=["History"])


class PlayOn(Body):
    version: int = Field(ge=0, le=MAX_VERSION, description="The position to begin at.", examples=[40])
    seat: int | None = Field(None, ge=0, le=MAX_SEAT, description="The seat to take. By default, your own.")
    level: str | None = Field(
        None,
        max_length=64,
        description="Of every bot. By default a bot keeps its level, and `medium` plays for a person.",
    )
    settings: dict[str, Any] = Field(
        {}, description="By default there is no clock, and take-backs are as in the earlier game."
    )


@router.post(
    "/games/{id}/seats/{n}/review", status_code=202, response_model=ReviewJob, responses=documented(404, 409)
)
async def start_review(
    service: Services, caller: KnownCaller, at: Visiting, n: SeatInPath, allowed: Allowed, request: Request
) -> Response:
    """Queues a seat's review, once the game is over. One that exists and has not failed is given as it is."""
    allowances = (rates.REVIEWS, caller.id), (rates.REVIEWS_BY_ADDRESS, rates.address_of(request))

    def spend() -> None:
        for allowance in allowances:
            allowed.spend(*allowance)

    own, every = rates.OWN_REVIEWS, rates.ALL_REVIEWS
    most = Load(own.most, every.most) if allowed.enforced else None
    job = await service.reviews.begin(at.table, n, caller, most, spend)
    if isinstance(job, Load):
        for allowance in allowances:  # Clients try again by themselves.
            allowed.give_back(*allowance)
        raise rates.reached(own if job.own >= own.most else every)
    return answer(job, 202)


@router.get("/games/{id}/seats/{n}/review", response_model=ReviewJob, responses=documented(404, 409))
async def get_review(service: Services, at: Visiting, n: SeatInPath) -> Response:
    """How far a seat's review has come, and at the end the review. It is kept as long as the game."""
    return answer(await service.reviews.look(at.table, n))


@router.post(
    "/games/{id}/play-on", status_code=201, response_model=GameSummary, responses=documented(400, 404, 409)
)
async def play_on_from_position(
    service: Services,
    caller: KnownCaller,
    at: Visiting,
    allowed: Allowed,
    body: PlayOn,
    idempotency_key: IdempotencyKey = None,
) -> Response:
    """Starts an unrated game against bots, at a position of a game that is over.

    What the seat had not seen by then is dealt afresh.
    """

    async def make(game_id: str | None) -> Game:
        allowed.spend(rates.GAMES_PLAYED_ON, caller.id)
        return await playing_on.begin(*at, playing_on.PlayOnRequest(**dict(body)), game_id)

    asked = at.table.game.id + ascii(body)
    return await made_once(service, caller, allowed, idempotency_key, asked, make)
