"""Which routes are fought over, and which are left alone."""

from collections.abc import Sequence

from branchline.bots.core.sampling import average_if_any, share, z_among
from branchline.rules.ticket_to_ride.board.graph import Board
from branchline.workshop.balance.game_stats import GameStats
from branchline.workshop.balance.needs import pair_of
from branchline.workshop.balance.schemas import RouteBalance

FOUGHT_OVER = 2
"""Times as often contested as the board's mean route."""
LEAST_FIGHT = 0.1
"""On a roomy board, twice the mean is still no fight."""
UNUSED = 1 / 4
"""Times as often claimed as the board's mean route."""


def judge_routes(board: Board, games: Sequence[GameStats]) -> list[RouteBalance]:
    routes = [route for route in board.routes.values() if route.id == pair_of(route.id)]
    count, z = len(games), z_among(len(routes))
    every = [fate for game in games for fate in game.routes.values()]
    mean_claimed = len(every) / (count * len(routes))
    mean_contested = sum(fate.contested for fate in every) / (count * len(routes))
    mean_blocked = sum(fate.blocked for fate in every) / (count * len(routes))
    mean_when = sum(fate.when for fate in every) / max(len(every), 1)
    judged = []
    for route in routes:
        fates = [game.routes[route.id] for game in games if route.id in game.routes]
        contested = sum(fate.contested for fate in fates)
        line: RouteBalance = {
            "id": route.id,
            "name": route.name,
            "length": route.length,
            "tracks": 1 + len(route.twins),
            "claimed": share(len(fates), count),
            "contested": share(contested, count),
            "blocked": share(sum(fate.blocked for fate in fates), count),
            "when": average_if_any([fate.when for fate in fates]),
            "flag": None,
        }
        wanted = share(contested, count, z)["low"] > max(FOUGHT_OVER * mean_contested, LEAST_FIGHT)
        # A double that two rivals want, and both get in their own time, is only busy.
        early = line["when"] is not None and line["when"]["high"] < mean_when
        if wanted and (early or line["blocked"]["low"] > FOUGHT_OVER * mean_blocked):
            line["flag"] = "fought_over"
        elif share(len(fates), count, z)["high"] < UNUSED * mean_claimed:
            line["flag"] = "unused"
        judged.append(line)
    return judged
