"""What a game's options mean for a bot's judgement."""

from typing import NamedTuple

from branchline.rules.core.protocol import Json
from branchline.rules.ticket_to_ride.options import FOR_LONGEST_PATH, FOR_MOST_TICKETS, Options
from branchline.rules.ticket_to_ride.play.claims import PLAYERS_FOR_BOTH_TRACKS
from branchline.rules.ticket_to_ride.scoring.final import EXPRESS_POINTS

GLOBETROTTER_SHARE = 2
"""The bonus for the most tickets is spread over them: each counts as this much more, won or lost."""

_DEFAULTS = Options.model_validate({}).model_dump()


class HouseRules(NamedTuple):
    both_tracks: bool
    tunnels: bool
    ferries: bool
    express: int
    """The points for the longest path."""
    ticket_premium: int
    long_tickets: int
    """The most that a player can hold."""
    tickets_drawn: int
    drawn_tickets_kept: int


def house_rules(options: Json, seats: int) -> HouseRules:
    chosen = {**_DEFAULTS, **options}
    long = chosen["long_tickets_dealt"]
    return HouseRules(
        seats >= PLAYERS_FOR_BOTH_TRACKS or chosen["doubles_open"],
        chosen["tunnels"],
        chosen["ferries"],
        EXPRESS_POINTS if chosen["bonus"] in FOR_LONGEST_PATH else 0,
        GLOBETROTTER_SHARE if chosen["bonus"] in FOR_MOST_TICKETS else 0,
        min(long, 1) if chosen["one_long_ticket"] else long,
        chosen["tickets_drawn"],
        chosen["drawn_tickets_kept"],
    )
