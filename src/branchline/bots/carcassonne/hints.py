"""A move for a person, with a line that says why."""

from collections.abc import Iterator
from typing import Any

from branchline.bots.carcassonne.appraisal import Appraisal
from branchline.bots.carcassonne.levels import HardBot
from branchline.bots.carcassonne.moves import counted_odds, settled
from branchline.bots.core.bot import Situation
from branchline.rules.carcassonne import turns
from branchline.rules.carcassonne.state import State
from branchline.rules.core.protocol import Json
from branchline.rules.errors import Reason

LINES = {
    "draw_tile": "Draw your tile.",
    "complete": "This completes your {kind}, for {points} points.",
    "claim": "Claim the {kind}: it promises more than the meeple would earn in hand.",
    "extend": "This adds to the worth of your {kind}.",
    "join": "This works your way into a rival’s {kind}.",
    "block": "This makes a rival’s {kind} hard to finish.",
    "clear_road": "This clears the thieves off a road.",
    "relocate_own": "Move your own thief to the most promising city.",
    "relocate_rival": "Move a rival’s thief to the city that promises least.",
    "keep_meeple": "Keep your meeple: nothing here is worth one.",
    "quiet": "This gives your rivals least.",
}
NOTICEABLE = 0.5

Why = tuple[str, dict[str, Any]]


def hint(situation: Situation) -> tuple[Json, Reason]:
    """What `hard` would do. The seat must be one that the game is waiting for."""
    bot = HardBot()
    action = bot.choose(situation)
    why, params = _why(bot, bot.read(situation), action)
    return action, {"code": f"hint_{why}", "detail": LINES[why].format(**params), "params": params}


def _why(bot: HardBot, state: State, action: Json) -> Why:
    if action["type"] == "draw_tile":
        return "draw_tile", {}
    if action["type"] == "relocate":
        return "relocate_own" if action["owner"] == state.turn else "relocate_rival", {}
    unscored = state
    if action["type"] == "place_tile":
        unscored = settled(state, {name: part for name, part in action.items() if name != "meeple"})
        if unscored.displaced or unscored.supplies != state.supplies:
            return "clear_road", {}
    if spot := action["meeple"]:
        unscored = turns.place_meeple(unscored, spot, [])
    elif action["type"] == "place_meeple":
        return "keep_meeple", {}

    odds = counted_odds(state, bot.weights)
    effects = _effects(state.turn, Appraisal(state, odds), Appraisal(unscored, odds))
    size, why = max(effects, key=lambda effect: effect[0], default=(0, ("quiet", {})))
    return why if spot or size >= NOTICEABLE else ("quiet", {})


def _effects(seat: int, before: Appraisal, after: Appraisal) -> Iterator[tuple[float, Why]]:
    """What the move does to each occupied feature, and by how many points."""
    for number, stake in after.held.items():
        kind, points = {"kind": stake.kind}, stake.prospect.points
        parts = [part for old, part in before.held.items() if after.land.feature_of[old] == number]
        gain = points - sum(part.prospect.points for part in parts if seat in part.owners)
        if seat not in stake.owners:
            if len(parts) == 1 and stake.kind != "field":
                yield (parts[0].prospect.chance - stake.prospect.chance) * points, ("block", kind)
        elif after.land.features[number].complete:
            yield points + NOTICEABLE, ("complete", {**kind, "points": round(points)})
        elif any(part.owners != (seat,) for part in parts) and len(parts) > 1:
            yield points + NOTICEABLE, ("join", kind)
        elif parts:
            yield gain, ("extend", kind)
        else:
            contests = [contest for contest in after.contests if number in contest.features]
            hoped = sum(contest.chance * contest.gains[seat] for contest in contests)
            yield points + hoped + NOTICEABLE, ("join" if hoped > NOTICEABLE else "claim", kind)
