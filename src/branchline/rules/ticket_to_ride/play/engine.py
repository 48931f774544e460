"""Applying an action: whether it is this seat's moment for it, then the rule that it falls under."""

from branchline.rules.core.protocol import Json
from branchline.rules.errors import IllegalAction
from branchline.rules.ticket_to_ride.play import claims, drawing, stations, tickets
from branchline.rules.ticket_to_ride.play.actions import Action, read_action
from branchline.rules.ticket_to_ride.play.cards import tidy
from branchline.rules.ticket_to_ride.play.events import Event, Log
from branchline.rules.ticket_to_ride.play.legal_actions import PHASE_ACTIONS, must_pass
from branchline.rules.ticket_to_ride.play.turns import end_turn
from branchline.rules.ticket_to_ride.state import Phase, State

_UNFINISHED: dict[Phase, tuple[str, str]] = {
    "opening_tickets": ("choose_tickets_first", "First choose which tickets to keep."),
    "tickets": ("choose_tickets_first", "First choose which tickets to keep."),
    "second_card": ("second_card_owed", "You have taken one card, and must now take a second."),
    "tunnel": ("tunnel_open", "First pay the tunnel's extra cards, or give up."),
}


def apply(state: State, seat: int, action: Json) -> tuple[State, list[Event]]:
    checked = read_action(action)
    check_moment(state, seat, checked["type"])
    log: Log = []
    return dispatch(state, seat, checked, log), log


def check_moment(state: State, seat: int, action_type: str) -> None:
    if state.phase == "finished":
        raise IllegalAction("game_over", "The game is over.")
    if seat not in state.waiting_for():
        raise IllegalAction("not_your_turn", "It is not your turn.")
    if action_type in PHASE_ACTIONS[state.phase]:
        return
    if state.phase in _UNFINISHED:
        raise IllegalAction(*_UNFINISHED[state.phase])
    if action_type == "keep_tickets":
        raise IllegalAction("no_tickets_offered", "You have no tickets to choose from.")
    raise IllegalAction("no_tunnel_open", "You are not in the middle of a tunnel.")


def dispatch(state: State, seat: int, action: Action, log: Log) -> State:
    match action["type"]:
        case "draw_card":
            return drawing.draw_card(state, action["slot"], log)
        case "claim_route":
            return claims.declare(state, action["route"], tidy(action["cards"]), log)
        case "pay_extra":
            return claims.pay_extra(state, tidy(action["cards"]), log)
        case "give_up":
            return claims.give_up(state, log)
        case "draw_tickets":
            return tickets.draw_tickets(state, log)
        case "keep_tickets":
            return tickets.keep_tickets(state, seat, action["tickets"], log)
        case "build_station":
            return stations.build_station(state, action["city"], tidy(action["cards"]), log)
        case "pass":
            if not must_pass(state, seat):
                raise IllegalAction("cannot_pass", "You may pass only when you can do nothing else.")
            log.append({"type": "passed", "seat": seat})
            return end_turn(state, log, passed=True)
