"""Ticket to Ride: Europe, USA, Nordic Countries and Switzerland, their ticket sets, and UK Cynical."""

from branchline.bots.core.manifest import Manifest
from branchline.bots.ticket_to_ride.hints import hint
from branchline.bots.ticket_to_ride.levels import LEVELS
from branchline.bots.ticket_to_ride.review.appraiser import RailwayAppraiser
from branchline.rules.ticket_to_ride.title import TicketToRide

MANIFEST = Manifest(
    rules=TicketToRide(),
    bots=LEVELS,
    ratings={"beginner": 441, "medium": 1715, "hard": 1908},
    bot_names=("Rocket", "Mallard", "Adler", "Bayard", "Crocodile", "Planet"),  # Famous locomotives.
    hint=hint,
    appraiser=RailwayAppraiser,
    short_options={"trains": 12},
    rank=1,
)
