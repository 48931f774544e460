"""Bots that play a person's seat: when time runs out, on resigning, or by the others' vote."""

from collections.abc import Sequence
from dataclasses import replace

from branchline.rules.core.position import RESIGN
from branchline.service.game.access import Visitor, seat_at
from branchline.service.game.chat_messages import notice
from branchline.service.support.errors import Conflict
from branchline.service.table.table import Played, Table
from branchline.store.queries import moves
from branchline.store.queries.chat import Message
from branchline.store.queries.games import Away, Game
from branchline.titles import MANIFESTS

LEVEL = "medium"
"""Good enough to keep a seat in the game, and not so good that leaving pays."""


def with_stand_in(game: Game, seat: int, why: Away) -> tuple[Game, list[Message]]:
    """A host who is gone can neither pause nor reissue, so hosting passes to someone who is there."""
    levels = MANIFESTS[game.title].bots
    bot = LEVEL if LEVEL in levels else next(iter(levels))
    game = game.with_seat(seat, bot=bot, away=why, absent=False, votes=())
    said = [] if why == "resigned" else [notice(why, seat)]
    present = [
        n for n, other in enumerate(game.seats) if other.player_id and not (other.away or other.program)
    ]
    owners = [game.seats[number].player_id for number in present]
    if game.seats[seat].player_id == game.host_id and game.host_id not in owners and owners and owners[0]:
        game = replace(game, host_id=owners[0])
        said.append(notice("host_changed", present[0]))
    return game, said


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
        game, more = with_stand_in(game or table.game, seat, "resigned")
        played = Played(*table.started().advance(seat, RESIGN), seat, "resign", RESIGN)
        await table.commit(game, played, [*said, *more])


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
    """A bot stands in once all the other people who are there have agreed."""

    async def change() -> None:
        voter, game = visitor.actor(table.game, None), table.require_unpaused()
        seat = seat_at(game, number)
        if not seat.absent:
            raise Conflict("not_absent", f"{seat.name} has not been gone for long enough.")
        if number in visitor.seats(game) or game.seats[voter].away == "resigned":
            raise Conflict("cannot_vote", "Only the other players have a vote.")
        votes = {*seat.votes, voter} if agree else set(seat.votes) - {voter}
        there = (game.seats[other] for other in table.broadcast.connected(game))
        needed = {other.player_id for other in there if not (other.away or other.absent or other.program)}
        if agree and needed - {seat.player_id} <= {game.seats[other].player_id for other in votes}:
            game, said = with_stand_in(game, number, "voted")
            await table.commit(game, said=said)
        else:
            await table.commit(game.with_seat(number, votes=tuple(sorted(votes))))

    await table.run_locked(change)
