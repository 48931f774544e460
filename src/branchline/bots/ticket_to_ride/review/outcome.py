"""Where a move leads in one deal."""

from collections.abc import Collection
from typing import NamedTuple


class Outcome(NamedTuple):
    lead: float
    """Give or take a constant, which the moves of one decision share."""
    tickets: Collection[str]
    """Those that are completed, or likely to be."""
