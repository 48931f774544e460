"""Values a move near the end by playing the game out under the real rules."""

from random import Random

from branchline.bots.core.bot import Situation
from branchline.bots.core.review.imagined import Imagined
from branchline.bots.ticket_to_ride.hard.inference import InferredModel
from branchline.bots.ticket_to_ride.hard.tickets import sample_tickets
from branchline.bots.ticket_to_ride.levels import MediumBot
from branchline.bots.ticket_to_ride.model.weights import MEDIUM
from branchline.rules.core.protocol import Json

MOST_ACTIONS_A_SEAT = 16
HANDS_OF_TICKETS = 32
"""Drawn for each rival. `hard` chose its move to suit the first few, so play-outs take them from the end."""
QUICK_BOT = MediumBot(MEDIUM._replace(plans=3))
"""So near the end there are few plans to choose from."""


def with_likely_tickets(game: Imagined, model: InferredModel, number: int) -> Imagined:
    """The deal, with tickets that suit each rival's routes. With random ones they would play at random."""
    state, source = game.state, game.source
    for rival in model.rivals:
        hands = sample_tickets(model.evidence(rival), HANDS_OF_TICKETS)
        tickets = tuple(goal.id for goal in hands[-1 - number % HANDS_OF_TICKETS])
        state = state.with_player(rival, state.players[rival]._replace(tickets=tickets))
    # The past is of little use now, and what the rivals knew of it is unknown.
    forgetful = Situation(source.board, source.options, source.view, (), (), source.random, game.title)
    return game._replace(state=state, source=forgetful)


def played_out(game: Imagined) -> Json:
    """The result. A game that drags on is scored as it stands."""
    random = Random(0)
    for _ in range(MOST_ACTIONS_A_SEAT * len(game.state.players)):
        if game.over():
            break
        game = game.advanced(QUICK_BOT, random)
    result = game.title.result(game.state if game.over() else game.title.end_early(game.state)[0])
    assert result
    return result
