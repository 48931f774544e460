"""The words of the story and of a move's faults. Tickets and routes are given by id, and seats by number."""

from typing import Any

from branchline.rules.errors import Reason
from branchline.rules.ticket_to_ride.board.graph import Board

LINES = {
    "story_ticket_completed": "You completed {ticket}, for {points} points.",
    "story_ticket_missed": "You missed {ticket} by {trains} trains, and lost {points} points.",
    "story_ticket_cut_off": "You missed {ticket}, as no way was left, and lost {points} points.",
    "story_route_lost": "Seat {seat} took {route}, which made your way for {ticket} {trains} trains longer.",
    "story_route_cut": "Seat {seat} took {route}, your last way for {ticket}.",
    "story_route_closed": "An event card cost you {route}, on your way for {ticket}.",
    "story_cards_left": "You ended with {cards} cards unplayed: about {turns} turns of drawing.",
    "story_turns_wasted": "{turns} of your turns came to nothing.",
    "story_tunnels_lucky": "Your {tunnels} tunnels took {extra} extra cards, where {expected} is usual.",
    "story_tunnels_unlucky": "Your {tunnels} tunnels took {extra} extra cards, where {expected} is usual.",
    "story_tunnels_usual": "Your {tunnels} tunnels took {extra} extra cards: about the usual number.",
    "fault_ticket_too_far": "{ticket} was unlikely to be completed with the trains and time that you had.",
    "fault_ticket_costly": "{ticket} asked more in trains and turns than it was worth.",
    "fault_early_end": "It started the last round, and a longer game suited you.",
    "fault_ticket_returned": "{ticket} was within easy reach, and you gave it back.",
    "fault_late_tickets": "New tickets were more likely to cost points than to bring them.",
    "fault_ticket_dropped": "It put {ticket} out of reach.",
    "fault_off_plan": "{route} did nothing for your tickets, and took cards and trains.",
    "fault_locomotives": "It spent {count} more locomotives than it had to.",
    "fault_needless_station": "You did not need that station, and an unused one scores 4 points.",
    "fault_gave_up": "You could have paid for {route}, and lost the turn instead.",
    "fault_no_time": "There was too little time left to spend the turn on cards.",
}


def line(board: Board, code: str, **params: Any) -> Reason:
    names = dict(params)
    if "ticket" in params:
        names["ticket"] = board.tickets[params["ticket"]].name
    if track := params.get("route"):
        names["route"] = (board.routes.get(track) or board.routes[track.rpartition(":")[0]]).name
    return {"code": code, "detail": LINES[code].format(**names), "params": params}
