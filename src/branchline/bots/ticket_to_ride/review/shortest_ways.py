"""How far a ticket is from scoring, as a player would count it on the map."""

import math

from branchline.bots.ticket_to_ride.model.game import GameModel
from branchline.bots.ticket_to_ride.model.goals import Goal


def trains_needed(model: GameModel, goal: Goal, lent: int = 0) -> float:
    """The fewest more trains with which the ticket would score, building no station."""
    ground, indexed = model.ground, model.indexed
    costs = [
        0.0 if (ground.mine | lent) >> link & 1 else length if price else math.inf
        for link, (length, price) in enumerate(zip(indexed.lengths, ground.prices, strict=True))
    ]
    ends = [city for aim in goal.aims for city in aim.cities] or [goal.b]
    reaches = (indexed.distances(costs, start)[0] for start in goal.starts or [goal.a])
    return min(reach[end] for reach in reaches for end in ends)
