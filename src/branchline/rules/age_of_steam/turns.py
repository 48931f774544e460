"""The order of play: who is asked next, and which phase follows which."""

from dataclasses import replace

from branchline.rules.age_of_steam.events import Log
from branchline.rules.age_of_steam.money import settle_bills
from branchline.rules.age_of_steam.state import SpecialAction, State
from branchline.rules.core.protocol import game_ended

MOVE_ROUNDS = 2


def next_seat(state: State, log: Log) -> State:
    """The seat that was asked is done, outside the auction."""
    state = replace(state, queue=state.queue[1:], route=None, backs=0, delivery=None, restock=None)
    match state.phase:
        case "shares":
            return state if state.queue else replace(state, phase="auction", queue=state.order)
        case "actions":
            return (
                state if state.queue else replace(state, phase="build", queue=_led_by(state, "first_build"))
            )
        case "build" | "restation" if state.queue:
            return replace(state, phase="build")
        case _ if state.queue:
            return replace(state, phase="move")
        case _ if state.round < MOVE_ROUNDS:
            return replace(state, phase="move", round=state.round + 1, queue=_led_by(state, "first_move"))
    return _end_turn(settle_bills(state, log), log)


def _led_by(state: State, action: SpecialAction) -> tuple[int, ...]:
    return tuple(sorted(state.order, key=lambda seat: state.players[seat].action != action))


def _end_turn(state: State, log: Log) -> State:
    if state.turn == state.last_turn or len(state.order) < 2:
        return end_game(state, log)
    log.append({"type": "turn_began", "seat": None, "turn": state.turn + 1})
    return replace(
        state,
        turn=state.turn + 1,
        phase="shares",
        round=0,
        queue=state.order,
        may_wait=next((seat for seat in state.order if state.players[seat].action == "turn_order"), None),
        players=tuple(p._replace(action=None, action_used=False, improvements=0) for p in state.players),
    )


def end_game(state: State, log: Log, *, claimed: bool = False) -> State:
    log.append(game_ended(state.stream.seed, claimed=claimed))
    return replace(state, phase="finished", queue=(), route=None, delivery=None, restock=None)
