"""Dealing and applying actions in a game with event cards. Europe's own actions are passed on to it."""

from typing import Any, cast

from branchline.rules.core.protocol import Json, Terms
from branchline.rules.errors import IllegalAction
from branchline.rules.ticket_to_ride.board.graph import Board
from branchline.rules.ticket_to_ride.cynical import event_deck, plays, stack
from branchline.rules.ticket_to_ride.cynical.actions import Action, read_action
from branchline.rules.ticket_to_ride.cynical.cards.conditions import require
from branchline.rules.ticket_to_ride.cynical.claims import declaring
from branchline.rules.ticket_to_ride.cynical.events import tell
from branchline.rules.ticket_to_ride.cynical.options import LATE_BAN_TRAINS, cards_in_pack, options_of
from branchline.rules.ticket_to_ride.cynical.pack import Holder, Pack, pack_of, with_pack
from branchline.rules.ticket_to_ride.cynical.steps import Step, step_of, waiting_for
from branchline.rules.ticket_to_ride.play import actions as europe_actions
from branchline.rules.ticket_to_ride.play import claims, dealing
from branchline.rules.ticket_to_ride.play import engine as europe
from branchline.rules.ticket_to_ride.play.cards import tidy
from branchline.rules.ticket_to_ride.play.events import Log
from branchline.rules.ticket_to_ride.state import Setup, State

_ANSWERS: dict[Step, tuple[tuple[str, ...], str, str]] = {
    "window": (("pass", "hold_on"), "window_open", "A response window is open: play an event card, or pass."),
    "new_payment": (
        ("claim_route", "give_up"),
        "new_payment_owed",
        "The bill has changed: pay anew, or give up.",
    ),
    "keep_event": ((), "discard_first", "First discard one of the event cards that you drew."),
    "hand_limit": ((), "discard_first", "First discard down to the hand limit."),
}


def deal(setup: Setup, terms: Terms[Board]) -> tuple[State, Log]:
    state, log = dealing.deal(setup, terms)
    deck, stream = state.stream.shuffle(card.id for card in cards_in_pack(setup))
    state = state._replace(stream=stream, extra=Pack((Holder(),) * terms.seats, deck))
    if count := options_of(setup).events_dealt:
        for seat in range(terms.seats):
            state, _ = event_deck.draw(state, seat, count, log)
    return _with_late_ban(state, log), log


def apply(state: State, seat: int, action: Json) -> tuple[State, Log]:
    checked = read_action(action)
    check_moment(state, seat, checked["type"])
    log: Log = []
    return _with_late_ban(_dispatch(state, seat, checked, log), log), log


def time_up(state: State) -> tuple[State, Log]:
    """Every silent seat passes at once."""
    require(pack_of(state).window, "no_countdown", "No time is running.")
    log: Log = []
    return _with_late_ban(stack.close_window(state, log), log), log


def check_moment(state: State, seat: int, action_type: str) -> None:
    step = step_of(state)
    if step not in ("opening_tickets", "finished") and 0 <= seat < len(state.players):
        if action_type == "play_event":
            return  # Each card has its own timing.
        if action_type == "discard_event" and step != "window":
            return
    if step in _ANSWERS:
        answers, code, detail = _ANSWERS[step]
        require(seat in waiting_for(state) or step == "window", "not_your_turn", "It is not your turn.")
        require(action_type in answers, code, detail)
        require(seat in waiting_for(state), "not_asked", "You are not being asked to respond.")
    elif action_type == "hold_on":
        raise IllegalAction("no_window", "No response window is open.")
    else:
        # Drawing an event card is a main action, with the same moment as drawing tickets.
        europe.check_moment(state, seat, "draw_tickets" if action_type == "draw_event" else action_type)


def _dispatch(state: State, seat: int, action: Action, log: Log) -> State:
    step = step_of(state)
    match action["type"]:
        case "claim_route":
            lay = declaring.pay_anew if step == "new_payment" else declaring.declare
            return lay(state, action["route"], tidy(action["cards"]), action.get("events", []), log)
        case "give_up":
            require(
                declaring.may_give_up(state), "must_go_on", "A moved claim that costs no more must be paid."
            )
            return claims.give_up(state, log)
        case "pass" if step == "window":
            return stack.pass_window(state, seat, log)
        case "hold_on":
            return stack.hold_on(state, seat, log)
        case "draw_event":
            return _draw_event(state, log)
        case "discard_event":
            return _discard_event(state, seat, action["card"], log)
        case "play_event":
            target: dict[str, Any] = {
                name: value for name, value in action.items() if name not in ("type", "card")
            }
            if "cards" in action:
                target["cards"] = tidy(action["cards"])
            card = plays.held_card(state, seat, action["card"])
            return stack.play_card(state, plays.check_play(state, seat, card, target), log)
    return europe.dispatch(state, seat, cast(europe_actions.Action, action), log)


def _draw_event(state: State, log: Log) -> State:
    require(not pack_of(state).late_ban, "late_ban", "The late ban is on: no event cards are drawn.")
    require(event_deck.can_draw(state), "event_deck_empty", "There are no event cards left to draw.")
    draw = options_of(state.setup).event_draw
    state, drawn = event_deck.draw(state, state.turn, 1 if draw == "one" else 2, log)
    choosing = draw == "two_keep_one" and len(drawn) == 2
    return stack.carry_on(with_pack(state, drawn=drawn if choosing else (), turn_spent=True), log)


def _discard_event(state: State, seat: int, card_id: str, log: Log) -> State:
    plays.held_card(state, seat, card_id)
    owed = seat == state.turn and step_of(state) in ("keep_event", "hand_limit")
    if owed and (drawn := pack_of(state).drawn):
        require(card_id in drawn, *_ANSWERS["keep_event"][1:])
    tell(log, {"type": "event_discarded", "seat": seat, "card": card_id})
    state = event_deck.discard(event_deck.out_of_hand(state, seat, card_id), card_id)
    return stack.carry_on(with_pack(state, drawn=()), log) if owed else state


def _with_late_ban(state: State, log: Log) -> State:
    due = options_of(state.setup).late_ban and any(
        player.trains <= LATE_BAN_TRAINS for player in state.players
    )
    if not due or pack_of(state).late_ban or state.phase == "finished":
        return state
    tell(log, {"type": "late_ban", "seat": None})
    return with_pack(state, late_ban=True)
