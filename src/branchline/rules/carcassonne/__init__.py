"""Carcassonne at a Python prompt.

The names in `__all__` are public, and keep working from release to release. A `State` is opaque: read
it through `view`, `legal` and `result`. The submodules are internal.

>>> state = new_game(players=2, seed=7, first_player=0)
>>> state, events = apply(state, 0, legal(state, 0).all()[0])
>>> view(state, None)["waiting_for"]
[1]
"""

from typing import Any

from branchline.rules.carcassonne.legal_actions import LegalActions
from branchline.rules.carcassonne.state import State
from branchline.rules.carcassonne.tiles import built_in
from branchline.rules.carcassonne.title import Carcassonne
from branchline.rules.errors import IllegalAction, Malformed, RuleError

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

_TITLE = Carcassonne()

apply = _TITLE.apply
event_view = _TITLE.event_view
legal = _TITLE.legal
result = _TITLE.result
view = _TITLE.view
waiting_for = _TITLE.waiting_for


def new_game(players: int, seed: int | bytes, **options: Any) -> State:
    """Starts a game. The seed is 32 bytes or, for experiments, any integer; the options are the lobby's."""
    return _TITLE.new_game(built_in(), players, seed, options)
