"""What it costs a player to lose a route that they hold."""

from branchline.bots.ticket_to_ride.medium.card_values import chances_left
from branchline.bots.ticket_to_ride.model.game import Table
from branchline.bots.ticket_to_ride.model.indexed_board import longest_trail
from branchline.bots.ticket_to_ride.model.plan import logistic


def cut(table: Table, seat: int, link: int) -> float:
    """Its points, the tickets that run over it and the longest path, as far as there is no time to mend."""
    chart, held = table.chart, table.ground.held
    rest = held[seat] & ~(1 << link)
    others = max(longest_trail(chart, links).length for other, links in enumerate(held) if other != seat)
    before, after = (logistic((longest_trail(chart, own).length - others) / 2) for own in (held[seat], rest))
    lasting = 0.25 + 0.75 / (1 + (chances_left(table) / 4) ** 2)
    damage = table.tickets_over(seat, link) + 2 * table.rules.express * (before - after)
    return chart.links[link].points + lasting * damage
