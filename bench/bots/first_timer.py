"""A stand-in for someone's first game of Ticket to Ride, to measure `beginner` against.

branchline simulate --bots bench.bots.first_timer:FirstTimer,beginner,beginner
"""

from branchline.bots import Situation
from branchline.bots.ticket_to_ride.easy.bot import EasyBot
from branchline.rules.core.protocol import Json

CHANCE_OF_A_SLIP = 1 / 3


class FirstTimer:
    """Plays as `easy`, but a third of its choices are random among actions of the same type."""

    def choose(self, situation: Situation) -> Json:
        action = EasyBot().choose(situation)
        if situation.random.random() < CHANCE_OF_A_SLIP:
            return situation.random.choice(situation.legal.of_type(action["type"]))
        return action
