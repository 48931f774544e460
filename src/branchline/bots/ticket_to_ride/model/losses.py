"""What it would cost a player to be denied each link of their plan."""

from functools import lru_cache
from math import inf

from branchline.bots.ticket_to_ride.model.indexed_board import bit_set, longest_trail, members
from branchline.bots.ticket_to_ride.model.plan import Layout, logistic
from branchline.bots.ticket_to_ride.model.planner import STATION_COST, link_costs
from branchline.bots.ticket_to_ride.model.position import SeatPosition
from branchline.bots.ticket_to_ride.model.weights import Weights


@lru_cache(maxsize=32)
def losses(position: SeatPosition, layout: Layout, rival_trail: float, weights: Weights) -> dict[int, float]:
    """By link, in points of lead: the way round it or a station, and the break in the longest path."""
    indexed, found = position.ground.indexed, {}
    network = position.ground.mine | bit_set((*layout.core, *layout.fill))
    planned = longest_trail(indexed, network)
    own_costs = link_costs(position, weights)
    costs = list(own_costs)
    for link in (*layout.core, *members(layout.borrowed)):
        costs[link] = 0.0
    free_trains = position.trains - sum([indexed.lengths[link] for link in layout.core])
    station = STATION_COST - 2 if position.stations_left > len(layout.sites) else inf
    doubt = 0.5 + position.forecast.trail_doubt

    def express(trail: float) -> float:
        return 2 * position.ground.rules.express * logistic((trail - rival_trail) / doubt)

    for link in (*layout.core, *layout.fill):
        a, b, length, _, _ = indexed.links[link]
        rest = network ^ 1 << link
        if link in layout.core:
            costs[link] = inf
            cost, way = indexed.path(costs, a, b)
            costs[link] = 0.0
            claims = [step for step in way if costs[step] and position.ground.prices[step]]
            longer = sum([indexed.lengths[step] for step in claims]) - length
            cost = cost if longer <= free_trains else inf
            stake = 2 * sum([goal.points for goal, route in layout.ways if route >> link & 1])
            loss = max(0.0, min(cost, station, stake) - own_costs[link] + 1.5)
            if cost <= station + 3:
                rest |= bit_set(claims)
                regained = -0.7 * longer
            else:
                regained = 0.6 * length
        else:
            loss, regained = indexed.premiums[link], 0.8 * length
        if planned.links >> link & 1 and planned.length > rival_trail - 3 * doubt:
            trail = min(planned.length, longest_trail(indexed, rest).length + regained)
            # With trains to spare, they will mend some of the break.
            loss += (express(planned.length) - express(trail)) * (0.8 if link in layout.core else 0.5)
        found[link] = loss
    return found
