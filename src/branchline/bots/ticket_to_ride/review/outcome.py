"""Where a move leads in one deal."""

from collections.abc import Collection
from typing import NamedTuple


class Outcome(NamedTuple):
    lead: float
    """Give or take a constant, which the moves of one decision share."""
    tickets: Collection[str]
    """Those that are completed, or likely to be."""
    network: int = 0
    """The links that the seat holds or plans to claim, as a bit set. A play-out leaves it empty."""
    ways: int = 0
    """The links that its tickets would run over."""
    express: bool = False
    """Whether a play-out gave it the bonus for the longest path."""
