"""Which step a game with event cards has reached, and whom it waits for."""

from typing import Literal

from branchline.rules.ticket_to_ride.cynical.options import options_of
from branchline.rules.ticket_to_ride.cynical.pack import holder_of, pack_of
from branchline.rules.ticket_to_ride.state import Phase, State

Step = Literal[Phase, "window", "new_payment", "keep_event", "hand_limit"]


def step_of(state: State) -> Step:
    pack = pack_of(state)
    if pack.window:
        return "window"
    if pack.declared and pack.declared.returned is not None:
        return "new_payment"
    if pack.drawn:
        return "keep_event"
    return "hand_limit" if state.phase == "action" and over_limit(state) else state.phase


def over_limit(state: State) -> bool:
    """Whether the turn player is over the hand limit. Only the player on turn ever gains a card."""
    options, holder = options_of(state.setup), holder_of(state, state.turn)
    held = len(holder.hand) + (len(holder.displayed) if options.limit_counts_displayed else 0)
    return options.hand_limit is not None and held > options.hand_limit


def waiting_for(state: State) -> list[int]:
    window = pack_of(state).window
    return list(window.silent) if window else state.waiting_for()
