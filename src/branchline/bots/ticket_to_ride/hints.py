"""A move for a person, with a line that says why."""

from typing import Any

from branchline.bots.core.bot import Situation
from branchline.bots.ticket_to_ride.levels import HardBot
from branchline.bots.ticket_to_ride.medium.choice import Choice
from branchline.rules.core.protocol import Json
from branchline.rules.errors import Reason
from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS

LINES = {
    "keep_tickets": "Keep {tickets}: the best return for the trains and time that you have.",
    "more_tickets": "Draw tickets: your network is likely to complete more.",
    "take_card": "Take the {color} card: it does most for the routes that you need.",
    "take_locomotive": "Take the locomotive: it is worth more to you than two other cards.",
    "draw_blind": "Draw from the deck: it promises more than the cards on display.",
    "ticket_route": "Claim {route}: it is on your way for {ticket}.",
    "bottleneck": "Claim {route} before a rival does: {ticket} has no cheap way round it.",
    "longest_path": "Claim {route}: it adds to your longest path.",
    "points": "Claim {route}: it is a good use of your spare trains.",
    "block": "Claim {route}: a rival seems to need it.",
    "end_game": "Claim {route}: it starts the last round, and an early end suits you.",
    "last_ticket": "Claim {route}: it completes a ticket on your last turn.",
    "last_points": "Claim {route}: it scores most on your last turn.",
    "station": "Build a station in {city}: a rival’s route there can serve your tickets.",
    "pay_extra": "Pay the extra: giving up would waste the turn.",
    "pay_anew": "Pay the new bill for {route}: giving up would waste the turn.",
    "give_up": "Give up: the claim costs more than you can spare.",
    "event_card": "Play {card}: this is a good moment for it.",
    "counter": "Play {card}: the card on top of the stack would cost you dearly.",
    "hinder": "Play {card}: it sets a rival back.",
    "outrage": "Play {card}: it changes nothing, but it may help you to feel better.",
    "take_over": "Claim {route} with your event card: it is worth having, though a rival got there first.",
    "draw_event": "Draw an event card: it promises more than train cards do.",
    "discard": "Discard {card}: you will miss it least.",
    "pass": "Pass: there is nothing here worth spending a card on.",
    "nothing_better": "Nothing else would add to your score.",
}


def hint(situation: Situation) -> tuple[Json, Reason]:
    """What `hard` would do. The seat must be one that the game is waiting for."""
    choice = HardBot().decide(situation)
    return choice.action, reason_for(situation, choice)


def reason_for(situation: Situation, choice: Choice) -> Reason:
    action, board, line = choice.action, situation.board, LINES[choice.why]
    params: dict[str, Any] = {}
    names: dict[str, str] = {}
    if "{route}" in line:
        params["route"] = track = action["route"]
        names["route"] = (board.routes.get(track) or board.routes[track.rpartition(":")[0]]).name
    if "{ticket}" in line:
        params["ticket"], names["ticket"] = choice.ticket, board.tickets[choice.ticket].name
    if "{tickets}" in line:
        params["tickets"] = list(action["tickets"])
        *others, last = (board.tickets[ticket].name for ticket in action["tickets"])
        names["tickets"] = f"{', '.join(others)} and {last}" if others else last
    if "{city}" in line:
        params["city"], names["city"] = action["city"], board.cities[action["city"]]
    if "{color}" in line:
        params["color"] = names["color"] = situation.view["display"][action["slot"]]
    if "{card}" in line:
        params["card"], names["card"] = action["card"], CARDS[action["card"]].title
    return {"code": f"hint_{choice.why}", "detail": line.format(**names), "params": params}
