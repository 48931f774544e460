"""The words of the story and of a move's faults. Tickets and routes are given by id, and seats by number."""

import re
from typing import Any

from branchline.rules.errors import Reason
from branchline.rules.ticket_to_ride.board.graph import Board

LINES = {
    "story_ticket_completed": "You completed {ticket}, for {points} points.",
    "story_ticket_missed": "You missed {ticket} by {trains} trains, and lost {points} points.",
    "story_ticket_cut_off": "You missed {ticket}, as no way was left, and lost {points} points.",
    "story_route_lost": "Seat {seat} took {route}, adding {trains} trains to the shortest way for {ticket}.",
    "story_route_cut": "Seat {seat} took {route}, which left no way to build for {ticket}.",
    "story_route_closed": "An event card cost you {route}, on your way for {ticket}.",
    "story_cards_left": "You ended with {cards} cards unplayed: about {turns} turns of drawing.",
    "story_turns_wasted": "{turns} of your turns came to nothing.",
    "story_tunnels_lucky": "Your {tunnels} tunnels took {extra} extra cards, where {expected} is usual.",
    "story_tunnels_unlucky": "Your {tunnels} tunnels took {extra} extra cards, where {expected} is usual.",
    "story_tunnels_usual": "Your {tunnels} tunnels took {extra} extra cards: about the usual number.",
    "fault_ticket_too_far": "{ticket} was unlikely to be completed with the trains and time that you had.",
    "fault_ticket_costly": "{ticket} asked more in trains and turns than it was worth.",
    "fault_early_end": "It started the last round, and a longer game suited you.",
    "fault_ticket_returned": "{ticket} was worth building for, and you gave it back.",
    "fault_late_tickets": "New tickets were more likely to cost points than to bring them.",
    "fault_ticket_dropped": "After it, {ticket} was likely to fail.",
    "fault_off_plan": "{route} did nothing for your tickets, and took cards and trains.",
    "fault_locomotives": "It spent {count} more locomotives than it had to.",
    "fault_locomotives_early": "It spent {count} locomotives where ordinary cards would have done, later.",
    "fault_cards_needed": "It spent cards that you needed for {route}.",
    "fault_weaker_line": "Your cards and trains would have done more on a line that takes in {route}.",
    "fault_tickets_unfinished": "You still had about {trains} trains to lay for the tickets that you held.",
    "fault_longest_path": "After it, the bonus for the longest path was likely to go to a rival.",
    "fault_needless_station": "You did not need that station, and an unused one scores 4 points.",
    "fault_gave_up": "You could have paid for {route}, and lost the turn instead.",
    "fault_no_time": "There was too little time left to spend the turn on cards.",
}
ONE_OF_MANY = re.compile(r"\b(1 (?:more |extra )?(?:point|train|card|tunnel|locomotive))s\b")


def line(board: Board, code: str, **params: Any) -> Reason:
    names = dict(params)
    if "ticket" in params:
        names["ticket"] = board.tickets[params["ticket"]].name
    if track := params.get("route"):
        names["route"] = (board.routes.get(track) or board.routes[track.rpartition(":")[0]]).name
    detail = ONE_OF_MANY.sub(r"\1", LINES[code].format(**names))
    return {"code": code, "detail": detail, "params": params}
