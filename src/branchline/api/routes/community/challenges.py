"""Routes for challenging a player, and for blocking one."""

from typing import Annotated, Any

from fastapi import Query, Response
from pydantic import Field

from branchline.api.auth import Allowed, IdInPath, KnownCaller, Services, Visit, answer, nothing, summary
from branchline.api.lazy_router import LazyRouter
from branchline.api.limits.rates import CHALLENGES
from branchline.api.problems import documented
from branchline.api.schemas import Body
from branchline.service.community import blocks
from branchline.service.community.challenge_terms import checked_terms
from branchline.service.community.challenges import ChallengeInfo, ChallengeList, PossibleOpponent
from branchline.service.game.access import Visitor
from branchline.service.game.summary import GameSummary, PlayerInfo, named
from branchline.service.support.text import MAX_NAME
from branchline.store.queries.community import challenges

router = LazyRouter(tags=["Challenges"])

_ANSWER = documented(404, 409)
_ID = "^[0-9a-f]{24}$"


class NewChallenge(Body):
    opponent: str = Field(pattern=_ID, description="A player's id.", examples=["0" * 24])
    preset: str | None = Field(None, max_length=64, examples=["europe"])
    mix: str | None = Field(None, pattern=_ID, description="A mix's id, in place of `preset`.")
    options: dict[str, Any] = Field({}, description="As for a new game.")
    settings: dict[str, Any] = Field({}, description="As for a new game.", examples=[{"clock": "days"}])


class Decline(Body):
    reason: challenges.DeclineReason | None = Field(
        None,
        description="`game`: not on those terms. `busy`: try later, at no cost to the day's challenges.",
        examples=["busy"],
    )


class Waiting(Body):
    presets: list[Annotated[str, Field(max_length=64)]] = Field(
        max_length=100, description="What it plays; none, to stop waiting.", examples=[["europe"]]
    )


@router.post(
    "/challenges", status_code=201, response_model=ChallengeInfo, responses=documented(400, 404, 409)
)
async def send_challenge(
    service: Services, caller: KnownCaller, allowed: Allowed, body: NewChallenge
) -> Response:
    """Offers a game to one of the caller's `opponents`, who gets an alert.

    It is open for 15 minutes with a `bank` clock, a week with `days`, and otherwise a day.
    """
    await allowed.check_room_for_a_game(caller.id)
    allowed.spend(CHALLENGES, caller.id)
    terms = await checked_terms(service.context, caller, body.preset, body.mix, body.options, body.settings)
    return answer(await service.challenges.send(caller, body.opponent, terms), 201)


@router.get("/challenges", response_model=ChallengeList)
async def list_challenges(service: Services, caller: KnownCaller) -> Response:
    """The challenges that wait for the caller, and their own."""
    return answer(await service.challenges.of_player(caller))


@router.get("/challenges/{challenge_id}", response_model=ChallengeInfo, responses=documented(404))
async def get_challenge(service: Services, caller: KnownCaller, challenge_id: IdInPath) -> Response:
    """One challenge, for either of its players, until a day after it would expire."""
    return answer(await service.challenges.get(caller, challenge_id))


@router.post("/challenges/{challenge_id}/accept", response_model=GameSummary, responses=_ANSWER)
async def accept_challenge(
    service: Services, caller: KnownCaller, allowed: Allowed, challenge_id: IdInPath
) -> Response:
    """Deals the game, which the challenger hosts, and answers with it. Accepting twice is harmless."""
    if (await service.challenges.get(caller, challenge_id))["status"] == "open":
        await allowed.check_room_for_a_game(caller.id)
    return answer(summary(Visit(await service.challenges.accept(caller, challenge_id), Visitor(caller))))


@router.post("/challenges/{challenge_id}/decline", response_model=ChallengeInfo, responses=_ANSWER)
async def decline_challenge(
    service: Services, caller: KnownCaller, challenge_id: IdInPath, body: Decline | None = None
) -> Response:
    """For the opponent."""
    reason = body.reason if body else None
    return answer(await service.challenges.close(caller, challenge_id, "declined", reason))


@router.delete("/challenges/{challenge_id}", response_model=ChallengeInfo, responses=_ANSWER)
async def withdraw_challenge(service: Services, caller: KnownCaller, challenge_id: IdInPath) -> Response:
    """For the challenger."""
    return answer(await service.challenges.close(caller, challenge_id, "withdrawn"))


@router.get("/players/me/opponents", response_model=list[PossibleOpponent])
async def list_opponents(
    service: Services,
    caller: KnownCaller,
    search: Annotated[str, Query(max_length=MAX_NAME, description="Part of a name.")] = "",
) -> Response:
    """Up to 100 whom the caller may challenge: waiting bots, those played, then members or the listed."""
    return answer(await service.challenges.opponents(caller, search))


@router.put("/players/me/waiting", status_code=204, responses=documented(400))
async def wait_for_challenges(service: Services, caller: KnownCaller, body: Waiting) -> Response:
    """For a program: shows it as online for the next 60 seconds, in which anyone may challenge it."""
    await service.challenges.set_waiting(caller, body.presets)
    return nothing()


@router.get("/players/me/blocked", response_model=list[PlayerInfo])
async def list_blocked(service: Services, caller: KnownCaller) -> Response:
    """Those whom the caller has blocked."""
    return answer(named(await service.database.read(challenges.blocked_by, caller.id)))


@router.put("/players/me/blocked/{player_id}", status_code=204, responses=_ANSWER)
async def block(service: Services, caller: KnownCaller, player_id: IdInPath) -> Response:
    """Keeps someone from the tables that the caller hosts. Their challenges seem to go unanswered."""
    await blocks.block(service.context, service.tables, caller.id, player_id)
    return nothing()


@router.delete("/players/me/blocked/{player_id}", status_code=204)
async def unblock(service: Services, caller: KnownCaller, player_id: IdInPath) -> Response:
    """Lets them back."""
    await service.database.write(challenges.unblock, caller.id, player_id)
    return nothing()
