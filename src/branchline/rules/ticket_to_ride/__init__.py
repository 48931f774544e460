"""Ticket to Ride at a Python prompt.

The names in `__all__` are public, and keep working from release to release. A `State` is opaque: read
it through `view`, `legal` and `result`. The submodules are internal.

>>> state = new_game(players=2, seed=7)
>>> state, events = apply(state, 0, legal(state, 0).all()[0])
>>> view(state, None)["waiting_for"]
[1]
"""

from typing import Any

from branchline.rules.errors import IllegalAction, Malformed, RuleError
from branchline.rules.ticket_to_ride.board.built_in import built_in
from branchline.rules.ticket_to_ride.editions import read_options
from branchline.rules.ticket_to_ride.play.action_lists import LegalActions
from branchline.rules.ticket_to_ride.state import State
from branchline.rules.ticket_to_ride.title import TicketToRide

__all__ = [
    "IllegalAction",
    "LegalActions",
    "Malformed",
    "RuleError",
    "State",
    "apply",
    "event_view",
    "legal",
    "new_game",
    "result",
    "view",
    "waiting_for",
]

_TITLE = TicketToRide()

apply = _TITLE.apply
event_view = _TITLE.event_view
legal = _TITLE.legal
result = _TITLE.result
view = _TITLE.view
waiting_for = _TITLE.waiting_for


def new_game(players: int, seed: int | bytes, **options: Any) -> State:
    """Deals a game. The seed is 32 bytes or, for experiments, any integer; the options are the lobby's."""
    return _TITLE.new_game(built_in(read_options(options).board), players, seed, options)
