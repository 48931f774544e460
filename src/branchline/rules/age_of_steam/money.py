"""Shares, the bill at the end of a turn, and the score."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from branchline.rules.age_of_steam.board import Board
from branchline.rules.age_of_steam.events import Log
from branchline.rules.age_of_steam.state import Player, State
from branchline.rules.core.ranking import ranks_of, winners_of
from branchline.rules.errors import IllegalAction, counted

POINTS_FOR_INCOME = 3
POINTS_FOR_A_SHARE = -3


class Score(TypedDict):
    """The points for each thing, and their total."""

    income: int
    shares: int
    sections: int
    total: int


class Result(TypedDict):
    players: list[Score]
    winners: list[int]
    ranks: Annotated[list[int], Field(description="By seat, from 1. Those who are out come last.")]


def shares_left(state: State) -> int:
    return state.board.numbers["max_shares"] - state.player.shares


def issue(state: State, count: int, log: Log) -> State:
    if count > (left := shares_left(state)):
        raise IllegalAction(
            "share_limit", f"You have only {counted(left, 'share')} left to issue.", left=left
        )
    player, cash = state.player, count * state.board.numbers["share_price"]
    log.append({"type": "shares_issued", "seat": state.seat, "count": count, "cash": cash})
    return state.with_player(state.seat, shares=player.shares + count, cash=player.cash + cash)


def bill(board: Board, player: Player) -> int:
    return player.shares + board.upkeep[player.links, player.capacity]


def fewest_shares(state: State) -> int:
    """The fewest that cover the coming bill as things stand, or all that are left."""
    player = state.player
    missing = bill(state.board, player) - player.cash - player.income
    # Each share adds a dollar to the bill.
    return min(shares_left(state), max(0, -(-missing // (state.board.numbers["share_price"] - 1))))


def settle_bills(state: State, log: Log) -> State:
    """Income, expenses and the income reduction, for all who are still in."""
    for seat in state.order:
        player = state.players[seat]
        owed = bill(state.board, player)
        left = player.cash + player.income - owed
        shortfall = max(0, -left)
        income = player.income - shortfall
        out = income < 0
        reduction = state.board.reduction(income)
        state = state.with_player(
            seat, cash=max(0, left), income=income - reduction, out_in=state.turn if out else None
        )
        if out:
            order = tuple(other for other in state.order if other != seat)
            state = replace(state, order=order, track=state.track.without_owner(seat))
        log.append(
            {
                "type": "bill_settled",
                "seat": seat,
                "received": player.income,
                "bill": owed,
                "shortfall": shortfall,
                "reduction": reduction,
                "out": out,
            }
        )
    return state


def scores(state: State) -> list[Score]:
    """As if the game ended now."""
    sections = state.track.sections()
    parts = [
        (POINTS_FOR_INCOME * player.income, POINTS_FOR_A_SHARE * player.shares, sections[seat])
        for seat, player in enumerate(state.players)
    ]
    return [{"income": a, "shares": b, "sections": c, "total": a + b + c} for a, b, c in parts]


def result(state: State) -> Result | None:
    """None while the game goes on."""
    if state.phase != "finished":
        return None
    # With nobody left, those who lasted into the final turn stand in for those who are still in.
    lasted = None if state.order else state.turn
    final = scores(state)
    ranks = ranks_of([(p.out_in == lasted, s["total"]) for p, s in zip(state.players, final, strict=True)])
    return {"players": final, "winners": winners_of(ranks), "ranks": ranks}
