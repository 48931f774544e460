"""Event cards on the bot's own claims."""

from branchline.bots.ticket_to_ride.easy.analysis import SHORTCUT_CARDS, Analysis
from branchline.bots.ticket_to_ride.easy.card_values import least_useful
from branchline.rules.core.protocol import Json

WAIVERS = ("competent-contractors", "immigrant-workers")
RECOLOURINGS = ("government-privatisation", "new-rail-company")
SHORTEST_TO_RECOLOUR = 3

# In train cards: a card goes with a claim if it saves more than this, or there is no paying without it.
_PRICES = {
    "electrification": 0.4,
    "high-speed-tilting-train": 0.3,
    **dict.fromkeys(WAIVERS, 0.5),
    **dict.fromkeys(RECOLOURINGS, 0.8),
    **dict.fromkeys(SHORTCUT_CARDS, 3.0),
}


def price(claim: Json) -> float:
    return sum(_PRICES[card] for card in claim.get("events", ()))


def is_sensible(bot: Analysis, claim: Json) -> bool:
    cards = claim.get("events", ())
    return all(card in _PRICES for card in cards) and all(_suits(bot, card, claim["route"]) for card in cards)


def _suits(bot: Analysis, card: str, track: str) -> bool:
    if card in SHORTCUT_CARDS:
        return bot.shortcut is not None and bot.shortcut.track in (track, *bot.routes[track].twins)
    return card not in RECOLOURINGS or bot.routes[track].length >= SHORTEST_TO_RECOLOUR


def holds_waiver(bot: Analysis) -> bool:
    return any(card in WAIVERS for card in bot.playable)


def waiver(bot: Analysis) -> Json | None:
    plays = [play for play in bot.legal["play_event"] if play["card"] in WAIVERS]
    return least_useful(plays) if plays else None
