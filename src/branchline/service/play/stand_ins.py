"""Bots that play a person's seat: when time runs out, on resigning, or by the others' vote."""

from collections.abc import Sequence

from branchline.rules.core.position import RESIGN
from branchline.service.game.access import Visitor, seat_at
from branchline.service.game.attendance import with_stand_in
from branchline.service.game.chat_messages import notice
from branchline.service.support.errors import Conflict
from branchline.service.table.table import Played, Table
from branchline.store.queries import moves
from branchline.store.queries.chat import Message
from branchline.store.queries.games import Game


def with_owner_back(game: Game, seat: int) -> Game:
    return game.with_seat(seat, bot=None, away=None, absent=False, votes=(), ready=True)


def has_resigned() -> Conflict:
    return Conflict("resigned", "You have resigned, and a bot plays your seat.")


async def resign(table: Table, visitor: Visitor, wanted: int) -> None:
    async def change() -> None:
        await resign_seat(table, visitor.actor(table.game, wanted))

    await table.run_locked(change)


async def resign_seat(
    table: Table, seat: int, game: Game | None = None, said: Sequence[Message] = ()
) -> None:
    """The caller must hold the game's lock."""
    if table.require_in_play().seats[seat].away != "resigned":
        game = with_stand_in(game or table.game, seat, "resigned")
        played = Played(*table.started().advance(seat, RESIGN), seat, "resign", RESIGN)
        await table.commit(game, played, said)


async def mostly_stood_in_for(table: Table, last: Played | None = None) -> list[int]:
    """The seats in play whose stand-in has made over half of their moves, counting one not yet stored."""
    made = await table.context.database.read(moves.count_by_maker, table.game.id)
    if last and last.seat is not None and last.maker:
        made[last.seat, last.maker] += 1
    return [
        number
        for number, seat in enumerate(table.game.seats)
        if seat.away != "resigned"
        and made[number, "stand_in"] > made[number, "owner"] - made[number, "take_back"]
    ]


async def come_back(table: Table, visitor: Visitor, wanted: int) -> None:
    async def change() -> None:
        seat, game = visitor.actor(table.game, wanted), table.require_in_play()
        away = game.seats[seat].away
        if away == "resigned":
            raise has_resigned()
        if away:
            await table.commit(with_owner_back(game, seat), said=[notice("returned", seat)])

    await table.run_locked(change)


async def vote(table: Table, visitor: Visitor, number: int, agree: bool) -> None:
    """`attendance` counts the votes."""

    async def change() -> None:
        voter, game = visitor.actor(table.game, None), table.require_unpaused()
        seat = seat_at(game, number)
        if not seat.absent:
            raise Conflict("not_absent", f"{seat.name} has not been gone for long enough.")
        if number in visitor.seats(game) or game.seats[voter].away == "resigned":
            raise Conflict("cannot_vote", "Only the other players have a vote.")
        votes = {*seat.votes, voter} if agree else set(seat.votes) - {voter}
        await table.commit(game.with_seat(number, votes=tuple(sorted(votes))))

    await table.run_locked(change)
