"""Asks for advice as a server does, and plays the seeded games that several tests share."""

from functools import cache

from branchline.rules import ticket_to_ride as ttr
from branchline.rules.core.protocol import Terms
from branchline.rules.ticket_to_ride.board.built_in import built_in
from testkit.ticket_to_ride import cynical_games, positions
from testkit.ticket_to_ride.cynical_positions import EXTENSIONS

TITLE = ttr.TicketToRide()
GAMES = [(2, 1, False), (5, 2, False), (3, 3, True), (4, 4, True)]


def advice(state, viewer=0, about=None, events=()):
    options = state.setup.options
    seen = [ttr.event_view(event, viewer) for event in events]
    return TITLE.advice(built_in(options.board), options.model_dump(), ttr.view(state, viewer), seen, about)


def claiming(route, *events):
    return {"type": "claim_route", "route": route, "events": list(events)}


@cache
def game(players, seed, event_cards):
    """Each state of a game played at random, with the events that led to it from the one before."""
    options = {"board": "uk", "event_cards": True, "extension_cards": EXTENSIONS} if event_cards else {}
    board = built_in(options.get("board", "europe"))
    state, events = TITLE.set_up(Terms(board, options, players, TITLE.rules_version, bytes([seed]) * 32))
    steps = (cynical_games if event_cards else positions).steps(state, seed)
    return [(state, events), *((after, caused) for *_, after, caused in steps)]
