"""A game of Ticket to Ride in the form that the conformance tests take."""

from branchline.rules.core.protocol import Terms
from branchline.rules.ticket_to_ride.board.built_in import built_in
from branchline.titles import TITLES
from testkit.conformance import Played


def as_played(steps):
    title, opening = TITLES["ticket_to_ride"], steps[0][0]
    options, seats, seed = opening.setup.options, len(opening.players), opening.stream.seed
    terms = Terms(built_in(options.board), options.model_dump(), seats, title.rules_version, seed)
    return Played(title, terms, steps)
