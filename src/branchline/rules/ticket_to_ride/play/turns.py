"""The end of a turn, the last round and the end of the game."""

from branchline.rules.ticket_to_ride.play.deck import refill
from branchline.rules.ticket_to_ride.play.events import Ending, Log
from branchline.rules.ticket_to_ride.state import State

LAST_ROUND_TRAINS = 2


def end_turn(state: State, log: Log, *, passed: bool = False, claimed: bool = False) -> State:
    state = refill(state.setup.variant.after_turn(state), log)
    players, turn = state.players, state.turn
    seats = len(players)
    passes = state.passes + 1 if passed else 0
    final_turns = state.final_turns
    if final_turns is not None:
        final_turns -= 1
    elif players[turn].trains <= LAST_ROUND_TRAINS:
        final_turns = seats
        log.append({"type": "last_round", "seat": state.turn, "trains": state.player.trains})
    elif state.setup.variant.board_is_full(state, claimed):
        # Otherwise everyone would have to draw every card and ticket before they could pass.
        final_turns = seats
        log.append({"type": "last_round", "seat": turn, "trains": state.player.trains, "board_full": True})

    if final_turns == 0 or passes == seats:
        state = state._replace(final_turns=final_turns, passes=passes)
        return end_game(state, "last_round" if final_turns == 0 else "all_passed", log)
    if passes != state.passes or final_turns is not None:
        state = state._replace(final_turns=final_turns, passes=passes)
    return state._replace(turn=(turn + 1) % seats, phase="action")


def end_game(state: State, reason: Ending, log: Log) -> State:
    log.append({"type": "game_ended", "seat": None, "reason": reason, "seed": state.stream.seed.hex()})
    return state._replace(phase="finished")
