"""Routes for balance reports."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import Field, ValidationError
from typing_extensions import TypedDict

from branchline.api import allowances
from branchline.api.callers import Allowed, IdInPath, KnownCaller, Services, answer, nothing
from branchline.api.problems import TooLarge, documented
from branchline.api.routes import Routes
from branchline.api.schemas import MAX_SEAT, Body
from branchline.api.sizes import check_depth, read_body
from branchline.bots.balance import FEWEST_GAMES, USUAL_GAMES, USUAL_LEVEL
from branchline.bots.bot_game import SEED_BITS
from branchline.bots.registry import STUDIES
from branchline.rules.errors import Reason
from branchline.service.balance import MOST_GAMES, Wish
from branchline.service.clock import Moment
from branchline.service.nesting import containers
from branchline.sheets.board_files import MAX_FILE_BYTES
from branchline.store.balance_jobs import Load, Status

MOST_CONTAINERS = 50_000
"""Lists and objects, of which the largest board has 13,000. The body is parsed on the event loop."""

router = Routes(prefix="/balance-reports", tags=["Boards"])

if TYPE_CHECKING:
    Report = dict[str, Any]
else:
    Report = reduce(or_, (study.schema for study in STUDIES.values()))


class NewBalanceReport(Body):
    board: dict[str, Any] | str = Field(
        description="A board file, or the id of a built-in or saved board.", examples=["uk"]
    )
    title: str = Field(next(iter(STUDIES)), max_length=64)
    options: dict[str, Any] = Field(
        {}, description="Those left out suit the board.", examples=[{"trains": 30}]
    )
    players: int | None = Field(None, ge=1, le=MAX_SEAT, description="By default 4, or as many as fit.")
    level: str = Field(USUAL_LEVEL, max_length=64, description="Of every bot.")
    games: int = Field(USUAL_GAMES, ge=FEWEST_GAMES, le=MOST_GAMES)
    seed: int | None = Field(None, ge=0, lt=2**SEED_BITS, description="The same seed gives the same report.")


class BalanceJob(TypedDict):
    id: str
    status: Status
    games: int
    played: int
    ahead: Annotated[int, Field(description="While it is queued: how many jobs come first.")]
    report: Annotated[Report | None, Field(description="Once it is finished.")]
    error: Annotated[Reason | None, Field(description="If it failed.")]
    expires_at: Moment


_BODY = {"required": True, "content": {"application/json": {"schema": NewBalanceReport.model_json_schema()}}}


@router.post("", status_code=202, response_model=BalanceJob, openapi_extra={"requestBody": _BODY})
async def start_balance_report(
    service: Services, caller: KnownCaller, allowed: Allowed, request: Request
) -> Response:
    """Queues a job in which bots play the board. Ask for the job until it is `finished` or `failed`."""
    with allowed.holding(allowances.OWN_UPLOADS, caller.id), allowed.holding(allowances.ALL_UPLOADS):
        allowed.spend(allowances.BALANCE_REPORTS, caller.id)
        allowed.spend(allowances.BALANCE_REPORTS_BY_ADDRESS, allowances.address_of(request))
        wish = _read(await read_body(request.scope, request.receive, MAX_FILE_BYTES))
        own, every = allowances.OWN_BALANCE_JOBS, allowances.ALL_BALANCE_JOBS
        job = await service.balance.begin(
            caller, wish, Load(own.most, every.most) if allowed.enforced else None
        )
    if isinstance(job, Load):
        raise allowances.reached(own if job.own >= own.most else every)
    return answer(job, 202)


def _read(body: bytes) -> Wish:
    if containers(body) > MOST_CONTAINERS:
        detail = f"The request has over {MOST_CONTAINERS:,} lists and objects, as no board does."
        raise TooLarge("too_large", detail, most=MOST_CONTAINERS)
    check_depth(body)
    try:
        return Wish(**dict(NewBalanceReport.model_validate_json(body)))
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None


@router.get("/{report_id}", response_model=BalanceJob, responses=documented(404))
async def get_balance_report(service: Services, caller: KnownCaller, report_id: IdInPath) -> Response:
    """How far the caller's job has come, and at the end its report."""
    return answer(await service.balance.look(caller, report_id))


@router.delete("/{report_id}", status_code=204, responses=documented(404))
async def delete_balance_report(service: Services, caller: KnownCaller, report_id: IdInPath) -> Response:
    """Stops the job if it is unfinished, and forgets it."""
    await service.balance.remove(caller, report_id)
    return nothing()
