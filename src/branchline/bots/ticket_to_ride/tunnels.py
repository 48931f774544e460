"""What a claim may cost on top, if it turns cards."""

from branchline.bots.ticket_to_ride.easy.own_claims import WAIVERS
from branchline.bots.ticket_to_ride.model.game import GameModel
from branchline.bots.ticket_to_ride.model.position import COLOR_NUMBER, WILD
from branchline.rules.core.protocol import Json


def extra_odds(model: GameModel, claim: Json) -> tuple[int, list[float]]:
    """The colour in which extras are owed, and the chance of owing none, one, two and three."""
    cards = claim["cards"]
    color = min((COLOR_NUMBER[color] for color in cards), default=WILD)
    route = model.board.routes[model.printed(claim["route"])]
    pack = model.view.get("event_cards")
    waived = pack and (
        "tunnel-to-victory" in model.ground.displayed
        or (not pack["late_ban"] and any(card in WAIVERS for card in pack["hand"]))
    )
    if not route.tunnel or waived or not model.view["deck"] + model.view["discards"]:
        return color, [1.0]
    hit = model.unseen_cards[WILD] + (model.unseen_cards[color] if color != WILD else 0.0)
    miss = 1 - hit
    return color, [miss**3, 3 * hit * miss**2, 3 * hit**2 * miss, hit**3]


def chance_of_paying(model: GameModel, claim: Json) -> float:
    color, odds = extra_odds(model, claim)
    if len(odds) == 1:
        return 1.0
    cards = claim["cards"]
    spare = sum(model.hand[n] - cards.get(name, 0) for name, n in COLOR_NUMBER.items() if n in (color, WILD))
    return sum(odds[: spare + 1])
