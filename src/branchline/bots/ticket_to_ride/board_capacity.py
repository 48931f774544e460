"""A small board fills up before anyone runs out of trains, and that ends the game."""

from collections.abc import Sequence

from branchline.rules.ticket_to_ride.board.graph import Board


def trains_in_play(board: Board, each: int, left: Sequence[int]) -> Sequence[int]:
    """By seat: the trains left, but on such a board no more than a share of the empty spaces."""
    seats = len(left)
    spaces = sum([route.length for route in board.routes.values()])
    if spaces >= each * seats:
        return left
    share = max(0, spaces - each * seats + sum(left)) // seats
    return [min(trains, share + 2) for trains in left]
