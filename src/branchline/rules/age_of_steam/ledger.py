"""What the end of the turn will do to a player's money, as things stand."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from branchline.rules.age_of_steam.money import bill
from branchline.rules.age_of_steam.state import Player, State
from branchline.rules.age_of_steam.turns import MOVE_ROUNDS


class Ledger(TypedDict):
    cash: int
    income: int
    shares: int
    upkeep: int
    bill: int
    cash_after: int
    spare: Annotated[int, Field(description="What can be spent now without a shortfall.")]
    spare_tiles: Annotated[int, Field(description="How many tiles that pays for.")]
    shortfall: Annotated[int, Field(description="What cash and income do not cover.")]
    reduction: int
    income_after: Annotated[int, Field(description="Below 0, the player is out.")]
    certain: Annotated[bool, Field(description="No deliveries or shares can still cover the shortfall.")]


def ledger(state: State, seat: int, player: Player | None = None) -> Ledger:
    """For a seat, or for what it would be after a choice."""
    board, player = state.board, player or state.players[seat]
    left = player.cash + player.income - bill(board, player)
    shortfall, spare = max(0, -left), max(0, min(player.cash, left))
    reduction = board.reduction(player.income - shortfall)
    return {
        "cash": player.cash,
        "income": player.income,
        "shares": player.shares,
        "upkeep": board.upkeep[player.links, player.capacity],
        "bill": bill(board, player),
        "cash_after": max(0, left),
        "spare": spare,
        "spare_tiles": spare // board.numbers["tile_cost"],
        "shortfall": shortfall,
        "reduction": reduction,
        "income_after": player.income - shortfall - reduction,
        "certain": shortfall > 0 and shortfall > _most_relief(state, seat, player),
    }


def _most_relief(state: State, seat: int, player: Player) -> int:
    """An upper bound on what the rest of the turn can add to the player's money, or take off their bill."""
    numbers, phase = state.board.numbers, state.phase
    relief = 0
    if phase == "shares" and seat in state.queue:
        relief += (numbers["max_shares"] - player.shares) * (numbers["share_price"] - 1)
    before_moving = phase not in ("move", "restock")
    movers = list(state.order) * (MOVE_ROUNDS - state.round)
    movers += [] if before_moving else state.queue[phase == "restock" :]
    if seat in movers and player.improvements < numbers["improvements_per_turn"]:
        # More Links put Capacity back to 1, which can cost less.
        now = state.board.upkeep[player.links, player.capacity]
        relief += max(0, now - state.board.upkeep.get((player.links + 1, 1), now))
    may_build = phase in ("shares", "auction", "actions") or (phase == "build" and seat in state.queue)
    if may_build or state.track.sections()[seat]:
        relief += sum(_most_earned(state, state.players[mover]) for mover in movers)
    return relief


def _most_earned(state: State, mover: Player) -> int:
    """By one delivery, with an improvement and the Locomotive if they can still be had."""
    chosen = state.phase not in ("shares", "auction", "actions")
    extra = not chosen or (mover.action == "locomotive" and not mover.action_used)
    more = extra + (state.round < MOVE_ROUNDS)
    return max(
        links * capacity
        for links, capacity in state.board.upkeep
        if max(0, links - mover.links) + max(0, capacity - mover.capacity) <= more
    )
