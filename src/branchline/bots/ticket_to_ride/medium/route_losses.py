"""What it costs a player to lose a route that they hold."""

from branchline.bots.ticket_to_ride.medium.card_values import chances_left
from branchline.bots.ticket_to_ride.model.game import GameModel
from branchline.bots.ticket_to_ride.model.indexed_board import longest_trail
from branchline.bots.ticket_to_ride.model.plan import logistic


def cut(model: GameModel, seat: int, link: int) -> float:
    """Its points, the tickets that run over it and the longest path, as far as there is no time to mend."""
    indexed, held = model.indexed, model.ground.held
    rest = held[seat] & ~(1 << link)
    others = max(longest_trail(indexed, links).length for other, links in enumerate(held) if other != seat)
    before, after = (
        logistic((longest_trail(indexed, own).length - others) / 2) for own in (held[seat], rest)
    )
    lasting = 0.25 + 0.75 / (1 + (chances_left(model) / 4) ** 2)
    damage = model.tickets_over(seat, link) + 2 * model.rules.express * (before - after)
    return indexed.links[link].points + lasting * damage
