"""Places and winners, and the standard result that is made of them."""

from collections.abc import Collection, Sequence
from typing import Annotated, Any

from pydantic import Field
from typing_extensions import TypedDict


class StandardScore(TypedDict):
    total: int


class StandardResult(TypedDict):
    """A title may add fields to it, and to each player's score."""

    players: list[StandardScore]
    winners: list[int]
    ranks: Annotated[list[int], Field(description="By seat, from 1. Players who tie share one.")]


def standard_result(totals: Sequence[int]) -> StandardResult:
    """The highest total wins."""
    ranks = ranks_of(totals)
    return {"players": [{"total": total} for total in totals], "winners": winners_of(ranks), "ranks": ranks}


def ranks_of(standings: Sequence[Any]) -> list[int]:
    """Each seat's place, from 1, with the greatest standing first. Seats that tie share a place."""
    return [1 + sum(other > standing for other in standings) for standing in standings]


def ranks_after_forfeit(ranks: Sequence[int], resigned: Collection[int]) -> list[int]:
    """The places with the resigned seats last. Otherwise the order stays."""
    return ranks_of([(seat not in resigned, -rank) for seat, rank in enumerate(ranks)])


def winners_of(ranks: Sequence[int], resigned: Collection[int] = ()) -> list[int]:
    return [seat for seat, rank in enumerate(ranks) if rank == 1 and seat not in resigned]
