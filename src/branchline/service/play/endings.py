"""Ending a game before its last move: abandoning it, or claiming the win."""

import math
from dataclasses import replace
from itertools import pairwise

from branchline.rules.core.position import CLAIM_WIN
from branchline.service.game.access import Visitor
from branchline.service.game.chat_messages import notice
from branchline.service.game.settings import DAY
from branchline.service.play import stand_ins
from branchline.service.support.errors import Conflict
from branchline.service.table.table import Played, Table
from branchline.store.queries import moves

LONGEST_PATIENCE = 7 * DAY


async def abandon(table: Table, visitor: Visitor) -> None:
    """The host proposes it, and the others agree by the same call. It happens once all who must have."""

    async def change() -> None:
        proposed = any(seat.abandons for seat in table.game.seats)
        if not (visitor.seats(table.game) and (proposed or table.game.status == "abandoned")):
            visitor.check_host(table.game)
        if table.game.status == "abandoned":
            return
        game, own = table.require_not_over(), visitor.seats(table.game)
        for number in own:
            game = game.with_seat(number, abandons=True)
        if all(game.seats[number].abandons for number in await _must_agree(table, own, proposed)):
            seats = tuple(seat.at_the_end() for seat in game.seats)
            ended = replace(game, status="abandoned", paused_at=None, barred={}, seats=seats)
            await table.commit(ended, said=[notice("abandoned")])
        elif game != table.game:
            await table.commit(game, said=[] if proposed else [notice("abandon_proposed", own[0])])

    await table.run_locked(change)


async def play_on(table: Table, visitor: Visitor) -> None:
    """Withdraws or turns down the proposal to abandon."""

    async def change() -> None:
        seat, game = visitor.actor(table.game, None), table.require_not_over()
        if game.seats[seat].away == "resigned" and not visitor.is_host(game):
            raise stand_ins.has_resigned()
        if any(other.abandons for other in game.seats):
            seats = tuple(other._replace(abandons=False) for other in game.seats)
            await table.commit(replace(game, seats=seats), said=[notice("abandon_declined", seat)])

    await table.run_locked(change)


async def claim_win(table: Table, visitor: Visitor) -> None:
    async def change() -> None:
        seat, game = visitor.actor(table.game, None), table.require_unpaused()
        if game.seats[seat].away == "resigned":
            raise stand_ins.has_resigned()
        rivals = [number for number in range(len(game.seats)) if number != seat]
        for number in rivals:
            name = game.seats[number].name
            if not (game.seats[number].away and _is_missing(table, number)):
                raise Conflict("rival_present", f"{name} has not left the game.", name=name)
            if minutes := await _minutes_to_wait(table, number):
                detail = f"{name} may yet return, at this game's pace. Try again in {minutes} minutes."
                raise Conflict("rival_may_return", detail, name=name, minutes=minutes)
        if seat in await stand_ins.mostly_stood_in_for(table):
            raise Conflict("mostly_away", "A bot made most of your moves, so you cannot claim the win.")
        for number in rivals:
            await stand_ins.resign_seat(table, number)
        played = Played(*table.started().advance(seat, CLAIM_WIN), seat, "claim_win", CLAIM_WIN)
        await table.commit(stand_ins.with_owner_back(table.game, seat), played, [notice("win_claimed", seat)])

    await table.run_locked(change)


async def _must_agree(table: Table, own: list[int], proposed: bool) -> list[int]:
    """Nobody, until another person has moved. Then all the other people who are still there."""
    others = [
        number
        for number, seat in enumerate(table.game.seats)
        if (seat.player_id or seat.away) and number not in own and not seat.program
    ]
    made = await table.context.database.read(moves.count_by_maker, table.game.id)
    if proposed or any(made[number, "owner"] for number in others):
        return [
            number
            for number in others
            if not _is_missing(table, number) or await _minutes_to_wait(table, number)
        ]
    return []


async def _minutes_to_wait(table: Table, number: int) -> int:
    """How long until a missing owner counts as gone. Without a clock, that goes by their own pace."""
    if table.live.settings.clock != "none" or table.game.seats[number].away == "resigned":
        return 0
    times = await table.context.database.read(moves.times_of_own_moves, table.game.id, number)
    longest_pause = max((later - earlier for earlier, later in pairwise(times)), default=0)
    gone_at = times[-1] + min(LONGEST_PATIENCE, 2 * longest_pause)
    return max(0, math.ceil((gone_at - table.context.clock.now()) / 60))


def _is_missing(table: Table, number: int) -> bool:
    seat = table.game.seats[number]
    if seat.away == "resigned":
        return True
    missing = bool(seat.away) or seat.absent or not seat.ready
    return missing and number not in table.broadcast.connected(table.game)
