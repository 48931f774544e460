"""Whom to aim a card at, from what is on the table."""

from collections import Counter

from branchline.bots.ticket_to_ride.easy.analysis import Analysis
from branchline.rules.core.protocol import Json


def leader(bot: Analysis) -> int:
    """The rival with most points. Of equals, the next to play, so that no one seat takes every blow."""
    players = bot.state.players
    in_order = ((bot.seat + step) % len(players) for step in range(1, len(players)))
    return max(in_order, key=lambda seat: players[seat].score)


def at_leader(bot: Analysis, plays: list[Json]) -> Json | None:
    return next((play for play in plays if play["player"] == leader(bot)), None)


def tracks_by_city(bot: Analysis, seat: int) -> Counter[str]:
    routes = (bot.routes[track] for track in bot.state.routes_of(seat))
    return Counter(city for route in routes for city in (route.a, route.b))


def clear_of_plan(bot: Analysis, plays: list[Json]) -> list[Json]:
    return [play for play in plays if not bot.wants(play["route"])]
