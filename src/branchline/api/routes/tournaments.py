"""Routes for tournaments."""

import asyncio
from typing import Annotated, Any

from fastapi import Depends, Header, Path, Query, Response
from pydantic import AwareDatetime, Field

from branchline.api.auth import Allowed, IdInPath, KnownCaller, Member, Services, answer, nothing
from branchline.api.lazy_router import LazyRouter
from branchline.api.limits import rates
from branchline.api.problems import documented
from branchline.api.schemas import MAX_VERSION, Body
from branchline.service.app import Service
from branchline.service.game.seating import SEAT_COLORS
from branchline.service.support.errors import Invalid
from branchline.service.support.ids import new_id
from branchline.service.support.text import MAX_NAME
from branchline.service.tournaments import describing, entries, organising, taking_part
from branchline.service.tournaments.schedule import MOST_ROUNDS
from branchline.service.tournaments.shapes import TournamentInfo, TournamentList
from branchline.store.queries.community import challenges
from branchline.store.queries.players import Player
from branchline.store.queries.site import keyed_id
from branchline.store.tournaments import queries
from branchline.store.tournaments.model import Format, Tournament

router = LazyRouter(prefix="/tournaments", tags=["Tournaments"])

PAGE = 30
_ONE = "/{tournament_id}"
_TABLE = _ONE + "/rounds/{round}/tables/{table}"
_CHANGE = documented(400, 404, 409)
_LAST_DATE = 32_503_680_000
"""The year 3000. Later ones may not be writable in UTC."""

_Level = Annotated[str, Field(max_length=64)]
_Date = Annotated[AwareDatetime, Field(strict=False)]
_Number = Annotated[int, Path(ge=1, le=MAX_VERSION)]


class TournamentChange(Body):
    """What is left out stays as it is."""

    name: str | None = Field(None, max_length=MAX_NAME, examples=["Spring Open"])
    rounds: int | None = Field(
        None, ge=1, le=MOST_ROUNDS, description="Not for a knockout. By default it suits the field."
    )
    dates: list[_Date] | None = Field(
        None,
        max_length=MOST_ROUNDS,
        description="When each round opens by itself, from the first. Only a league's rounds overlap.",
    )
    max_entrants: int | None = Field(None, ge=2, le=entries.MOST_ENTRANTS)
    late_entry: bool | None = Field(None, description="Latecomers may enter, as by default. Not a knockout.")
    public: bool | None = Field(None, description="List it for everyone.")


class NewTournament(TournamentChange):
    """A tournament. `preset`, `board`, `options` and `settings` are as for a game."""

    name: str = Field(max_length=MAX_NAME, examples=["Spring Open"])
    format: Format = Field(examples=["swiss"])
    preset: str = Field(max_length=64, examples=["europe"])
    board: str | None = Field(None, max_length=64)
    options: dict[str, Any] | None = None
    settings: dict[str, Any] | None = Field(
        None, description="The `clock` is by default `bank`, or `days` for a league with dates."
    )
    table_size: int | None = Field(
        None, ge=2, le=len(SEAT_COLORS), description="By default 4, or as near as the game allows."
    )
    fast_bots: bool = False
    same_deal: bool = Field(
        False, description="A round's tables share a deal. Nobody can watch or review them until all end."
    )
    playing: bool = Field(False, description="The organiser enters too.")
    bots: list[_Level] = Field([], max_length=entries.MOST_BOTS, description="The levels of bots to enter.")


class NewEntrant(Body):
    """At most one of these, for the organiser. With none, the caller enters."""

    bot: str | None = Field(None, max_length=64, examples=["easy"])
    entrant: int | None = Field(
        None, ge=1, le=MAX_VERSION, description="Takes back someone who was removed, or did not show."
    )


class NewRound(Body):
    round: int | None = Field(
        None, ge=1, le=MOST_ROUNDS, description="With it, asking twice starts one round.", examples=[1]
    )


class TablePlaces(Body):
    places: list[Annotated[int, Field(ge=1, le=len(SEAT_COLORS))] | None] = Field(
        max_length=len(SEAT_COLORS),
        description="By seat. Equal places tie, and null is a no-show.",
        examples=[[2, 1]],
    )


def _details(body: TournamentChange) -> dict[str, Any]:
    """Under the names of the tournament's own fields."""
    dates = None if body.dates is None else tuple(date.timestamp() for date in body.dates)
    if any(not 0 < date < _LAST_DATE for date in dates or ()):
        raise Invalid("wrong_dates", "A round's date must be between 1970 and the year 3000.")
    given = body.model_dump(include={"name", "max_entrants", "late_entry", "public"})
    given |= {"round_count": body.rounds, "dates": dates}
    return {name: value for name, value in given.items() if value is not None}


async def _shown(
    service: Service, tournament: Tournament, caller: Player | None, status: int = 200
) -> Response:
    player_id = caller.id if caller else None
    return answer(await asyncio.to_thread(describing.describe, tournament, player_id, service.site), status)


async def _organised(
    service: Services, caller: KnownCaller, allowed: Allowed, tournament_id: IdInPath
) -> Tournament:
    tournament = await service.tournaments.get(tournament_id)
    organising.check_organiser(tournament, caller)
    allowed.spend(rates.TOURNAMENT_CHANGES, caller.id)
    return tournament


Organised = Annotated[Tournament, Depends(_organised)]


@router.post("", status_code=201, response_model=TournamentInfo, responses=documented(400, 409))
async def create_tournament(
    service: Services,
    caller: KnownCaller,
    allowed: Allowed,
    body: NewTournament,
    idempotency_key: Annotated[
        str | None,
        Header(alias="Idempotency-Key", description="The same key and body again give the same tournament."),
    ] = None,
) -> Response:
    """Opens a tournament for entries, with the caller as its organiser."""
    database, tournament_id = service.database, new_id()
    if idempotency_key:
        tournament_id = await database.read(keyed_id, caller.id, idempotency_key, ascii(body))
        if made := await database.read(queries.get, tournament_id):
            return await _shown(service, made, caller, 201)
    if allowed.enforced and await database.read(queries.unfinished_of, caller.id) >= rates.TOURNAMENTS.most:
        raise rates.reached(rates.TOURNAMENTS, "Finish or delete one.")
    allowed.spend(rates.NEW_TOURNAMENTS, caller.id)
    wanted = organising.Wanted(
        body.format,
        body.preset,
        body.board,
        body.options or {},
        body.settings or {},
        body.table_size,
        body.fast_bots,
        body.same_deal,
        body.playing,
        body.bots,
    )
    tournament = await organising.create(service.tournaments, caller, tournament_id, wanted, _details(body))
    return await _shown(service, tournament, caller, 201)


@router.get("", response_model=TournamentList)
async def list_tournaments(
    service: Services, caller: Member, offset: Annotated[int, Query(ge=0, le=MAX_VERSION)] = 0
) -> Response:
    """Those that the caller organises or has entered, and the public ones. Unfinished ones come first."""
    player_id = caller.id if caller else None
    found = await service.database.read(queries.page, player_id, offset, PAGE + 1)
    listed = [describing.summarise(one, player_id, service.site) for one in found[:PAGE] if one]
    return answer({"tournaments": listed, "next": offset + PAGE if len(found) > PAGE else None})


@router.get(
    _ONE,
    response_model=TournamentInfo,
    responses={204: {"description": "It is still at the revision `after`."}, **documented(404)},
)
async def get_tournament(
    service: Services,
    caller: Member,
    tournament_id: IdInPath,
    after: Annotated[
        int | None, Query(ge=0, le=MAX_VERSION, description="The `revision` that you have.")
    ] = None,
) -> Response:
    """Its terms, standings and rounds, and the caller's tables. To follow it, ask every few seconds."""
    if after is not None and await service.database.read(queries.revision, tournament_id) == after:
        return nothing()
    return await _shown(service, await service.tournaments.get(tournament_id), caller)


@router.get(
    _ONE + "/standings.csv",
    response_class=Response,
    responses={
        200: {
            "content": {"text/csv": {"schema": {"type": "string", "examples": ['"rank","name"\r\n1,"Ada"']}}}
        },
        **documented(404),
    },
)
async def export_standings(service: Services, caller: Member, tournament_id: IdInPath) -> Response:
    """The standings. An apostrophe precedes a name that a spreadsheet would not take for text."""
    file = await asyncio.to_thread(describing.standings_csv, await service.tournaments.get(tournament_id))
    headers = {"Content-Disposition": 'attachment; filename="standings.csv"'}
    return Response(file, media_type="text/csv", headers=headers)


@router.patch(_ONE, response_model=TournamentInfo, responses=_CHANGE)
async def change_tournament(
    service: Services, caller: KnownCaller, tournament: Organised, body: TournamentChange
) -> Response:
    """Changes its name, rounds, dates and who may enter. For the organiser."""
    return await _shown(
        service, await organising.edit(service.tournaments, tournament.id, _details(body)), caller
    )


@router.delete(_ONE, status_code=204, responses=documented(404, 409))
async def delete_tournament(service: Services, tournament: Organised) -> Response:
    """Deletes it, but not its games. For the organiser, while no table plays."""
    await organising.delete(service.tournaments, tournament.id)
    return nothing()


@router.post(_ONE + "/entrants", status_code=201, response_model=TournamentInfo, responses=_CHANGE)
async def enter_tournament(
    service: Services,
    caller: KnownCaller,
    allowed: Allowed,
    tournament_id: IdInPath,
    body: NewEntrant | None = None,
) -> Response:
    """Enters the caller, or brings them back. Twice is harmless. A latecomer plays from the next round."""
    bot, number = (body.bot, body.entrant) if body else (None, None)
    if bot is not None and number is not None:
        raise Invalid("malformed_request", "Give only one of `bot` and `entrant`.")
    allowed.spend(rates.TOURNAMENT_CHANGES, caller.id)
    organiser_id = (await service.tournaments.get(tournament_id)).organiser_id
    blocked = await service.database.read(challenges.has_blocked, organiser_id, caller.id)

    def entered(tournament: Tournament) -> Tournament:
        if bot is not None:
            organising.check_organiser(tournament, caller)
            return entries.with_bot(tournament, bot)
        if number is not None:
            organising.check_organiser(tournament, caller)
            return entries.readmitted(tournament, number)
        return entries.with_player(tournament, caller, blocked)

    return await _shown(service, await service.tournaments.change(tournament_id, entered), caller, 201)


@router.delete(_ONE + "/entrants/{entrant}", response_model=TournamentInfo, responses=documented(404, 409))
async def withdraw_entrant(
    service: Services, caller: KnownCaller, allowed: Allowed, tournament_id: IdInPath, entrant: _Number
) -> Response:
    """Withdraws the caller or, for the organiser, removes anyone. They resign a game that they are in."""
    allowed.spend(rates.TOURNAMENT_CHANGES, caller.id)
    tournament = await taking_part.withdraw(service.tournaments, tournament_id, caller, entrant)
    return await _shown(service, tournament, caller)


@router.post(_ONE + "/rounds", status_code=201, response_model=TournamentInfo, responses=_CHANGE)
async def start_round(
    service: Services,
    caller: KnownCaller,
    allowed: Allowed,
    tournament: Organised,
    body: NewRound | None = None,
) -> Response:
    """Pairs the next round, deals its tables and alerts their players. For the organiser."""
    allowed.spend(rates.ROUNDS, caller.id)
    started = await organising.start_round(service.tournaments, tournament.id, body.round if body else None)
    return await _shown(service, started, caller, 201)


@router.post(_TABLE + "/abandon", response_model=TournamentInfo, responses=documented(404))
async def abandon_table(
    service: Services, caller: KnownCaller, tournament: Organised, round: _Number, table: _Number
) -> Response:
    """Ends a table's game as a tie between those who came and did not resign. For the organiser."""
    return await _shown(
        service, await organising.abandon(service.tournaments, tournament, round, table), caller
    )


@router.put(_TABLE + "/result", response_model=TournamentInfo, responses=_CHANGE)
async def correct_result(
    service: Services,
    caller: KnownCaller,
    tournament: Organised,
    round: _Number,
    table: _Number,
    body: TablePlaces,
) -> Response:
    """Sets a table's places by hand, and ends its game if need be. For the organiser. Ratings stay."""
    corrected = await organising.correct(service.tournaments, tournament, round, table, body.places)
    return await _shown(service, corrected, caller)


@router.delete(_TABLE + "/result", response_model=TournamentInfo, responses=documented(404, 409))
async def restore_result(
    service: Services, caller: KnownCaller, tournament: Organised, round: _Number, table: _Number
) -> Response:
    """Goes back to the game's own result. For the organiser."""
    restored = await organising.correct(service.tournaments, tournament, round, table, None)
    return await _shown(service, restored, caller)


@router.post(_ONE + "/finish", response_model=TournamentInfo, responses=documented(404, 409))
async def finish_tournament(service: Services, caller: KnownCaller, tournament: Organised) -> Response:
    """Ends it early, with the standings as they are. For the organiser, while no table plays."""
    return await _shown(service, await organising.finish(service.tournaments, tournament.id), caller)
