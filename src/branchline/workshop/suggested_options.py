"""The options that suit a board's size."""

from typing import NamedTuple

from branchline.rules.core.protocol import Json
from branchline.rules.ticket_to_ride.board.graph import Board
from branchline.rules.ticket_to_ride.options import MAX_PLAYERS, MIN_PLAYERS, Options
from branchline.rules.ticket_to_ride.play.claims import PLAYERS_FOR_BOTH_TRACKS
from branchline.rules.ticket_to_ride.scoring.station_routes import most_stations
from branchline.workshop.draft import Draft, whole
from branchline.workshop.network import Network
from branchline.workshop.verdict import Suggestion

PIECES = ("trains", "stations")
SUITED = (
    *PIECES,
    "long_tickets_dealt",
    "tickets_dealt",
    "tickets_kept",
    "one_long_ticket",
    "tickets_drawn",
)
FEWEST_TRAINS = 10
FILLED = 0.8
"""How much of the track a full table's trains may cover. On Europe, five players' trains cover 0.73."""

_STANDARD = Options.model_validate({})


class Pile(NamedTuple):
    name: str
    tickets: int
    each: int
    """How many of them each player is dealt."""


def piles(draft: Draft) -> list[Pile]:
    """The piles of tickets that are dealt. Long ones stay in the box unless there are enough for a game."""
    tickets = draft.entries["ticket"]
    long = sum(ticket.get("long") is True for ticket in tickets)
    regular = Pile("regular", len(tickets) - long, _STANDARD.tickets_dealt)
    return [regular, Pile("long", long, 1)] if long >= MIN_PLAYERS else [regular]


def suggest(draft: Draft) -> Suggestion:
    dealt = piles(draft)
    players = min(MAX_PLAYERS, *(pile.tickets // pile.each for pile in dealt))
    options = {
        **suited_part({}),
        "trains": _trains(draft, max(players, MIN_PLAYERS)),
        "long_tickets_dealt": len(dealt) - 1,
    }
    return {"options": options, "max_players": players if players >= MIN_PLAYERS else 0}


def fitted(suggested: Suggestion, board_file: Json, preset_options: Json) -> Suggestion:
    """The suggestion, capped by the board and the preset.

    For a sound board. Very busy cities allow fewer stations, and a short game stays short.
    """
    options = dict(suggested["options"])
    options["stations"] = min(options["stations"], most_stations(Board(board_file)))
    for pieces in PIECES:
        options[pieces] = min(options[pieces], preset_options.get(pieces, options[pieces]))
    return {**suggested, "options": options}


def suited_part(options: Json) -> dict[str, object]:
    return {name: options.get(name, getattr(_STANDARD, name)) for name in SUITED}


def _trains(draft: Draft, players: int) -> int:
    tracks = [(draft.ends(route), whole(route.get("length")) or 0) for route in draft.entries["route"]]
    single, every = sum(dict(tracks).values()), sum(length for _, length in tracks)
    capacity = min(single / (PLAYERS_FOR_BOTH_TRACKS - 1), every / players)
    if capacity * FILLED >= _STANDARD.trains:
        return _STANDARD.trains
    return min(_STANDARD.trains, max(FEWEST_TRAINS, int(capacity * FILLED), _longest_ticket(draft)))


def _longest_ticket(draft: Draft) -> int:
    """The trains that the longest ticket takes.

    With fewer trains it could never be completed. Too many do no harm, as a full board ends the game.
    """
    network, pairs = Network(draft), filter(None, map(draft.ends, draft.entries["ticket"]))
    return max((network.distances(a).get(b, 0) for a, b in pairs), default=0)
