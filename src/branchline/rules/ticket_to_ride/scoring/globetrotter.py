"""The bonus for the most tickets completed, which can change the best use of a player's stations."""

from collections.abc import Sequence

from branchline.rules.ticket_to_ride.scoring.station_routes import Outcome, Uses

GLOBETROTTER_POINTS = 15


def contest(players: Sequence[Uses]) -> list[Outcome]:
    """Each player's use of their stations.

    Each player gives up ticket points for more tickets if that secures the bonus, and is worth it.
    """
    affordable = [_affordable(uses) for uses in players]
    reach = [len(outcomes[-1].completed) for outcomes in affordable]
    chosen = []
    for seat, outcomes in enumerate(affordable):
        to_match = max(most for rival, most in enumerate(reach) if rival != seat)
        chosen.append(
            next((outcome for outcome in outcomes if len(outcome.completed) >= to_match), outcomes[0])
        )
    return chosen


def _affordable(uses: Uses) -> list[Outcome]:
    """The best use, then those with ever more tickets, while they cost less than the bonus brings."""
    outcomes = [uses.best()]
    while True:
        count = len(outcomes[-1].completed)
        more = uses.best(at_least=count + 1)
        # A ticket that is given up is not just missed: it counts against its holder.
        if len(more.completed) <= count or 2 * (_points(outcomes[0]) - _points(more)) >= GLOBETROTTER_POINTS:
            return outcomes
        outcomes.append(more)


def _points(outcome: Outcome) -> int:
    return sum(ticket.points for ticket in outcome.completed)
