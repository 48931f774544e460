"""A move for a person, with a line that says why."""

from typing import Any

from branchline.bots.age_of_steam.level import read
from branchline.bots.age_of_steam.moves import one_move
from branchline.bots.age_of_steam.planner import HardBot
from branchline.bots.core.bot import Situation
from branchline.rules.age_of_steam import auction, engine
from branchline.rules.age_of_steam.actions import Step
from branchline.rules.age_of_steam.state import State
from branchline.rules.core.protocol import Json
from branchline.rules.errors import Reason

LINES = {
    "issue_to_build": "Issue {count}: that pays for ${cost} of track, and for this turn’s bill.",
    "issue_for_bill": "Issue {count}, to cover this turn’s bill.",
    "issue_none": "Issue no shares: you can do without, and each costs 3 points.",
    "bid": "Bid ${amount}: an early choice of action is worth it, above all {action}.",
    "wait": "Wait: it keeps you in the auction for nothing.",
    "drop": "Drop out: the cash is worth more to you than an earlier place.",
    "choose": "Take {action}: of the actions that are left, it does most for you.",
    "build": "Build this route for ${cost}: it adds most to what you can deliver.",
    "build_for_sections": "Build this route for ${cost}: track scores at the end, and cash does not.",
    "build_and_restation": "Build this route for ${cost}, and then move city {city} onto your line.",
    "restation": "Move city {city} onto your line, so that cubes of its colour can end there.",
    "no_build": "Build nothing: no route that you can pay for would earn its price.",
    "no_restation": "Leave the cities where they are: no move would help you.",
    "deliver": "Make this delivery: it raises your income by {income}.",
    "improve_links": "Raise your Links to {links}: longer deliveries will repay the round.",
    "improve_capacity": "Raise your Capacity to {capacity}: every cube on the train earns.",
    "no_move": "Pass: no delivery or better train would pay.",
    "restock": "Restock city {city}: its next cubes suit your track at least as well.",
}

Why = tuple[str, dict[str, Any]]


def hint(situation: Situation) -> tuple[Json, Reason]:
    """What `hard` would do. The seat must be the one that the game is waiting for."""
    bot, state = HardBot(), read(situation)
    steps = bot.steps(state, situation.random)
    why, params = _why(bot, state, steps)
    words = {name: str(value).replace("_", " ").title() for name, value in params.items()}
    return one_move(steps), {"code": f"hint_{why}", "detail": LINES[why].format(**words), "params": params}


def _why(bot: HardBot, state: State, steps: list[Step]) -> Why:
    step = steps[0]
    match step["type"]:
        case "issue" if not step["count"]:
            return "issue_none", {}
        case "issue":
            builds = bot.builds(state)
            cost = builds.cost(builds.ranked(state.player, may_issue=True)[0][1], state.player)
            count = {"count": step["count"]}
            return ("issue_to_build", {**count, "cost": cost}) if cost else ("issue_for_bill", count)
        case "bid":
            wanted = max(auction.free_actions(state), key=bot.action_worths(state).__getitem__)
            return "bid", {"amount": step["amount"], "action": wanted}
        case "wait" | "drop":
            return step["type"], {}
        case "choose":
            return "choose", {"action": step["action"]}
        case "restock":
            return "restock", {"city": step["city"]}
    return _why_on_the_map(state, steps)


def _why_on_the_map(state: State, steps: list[Step]) -> Why:
    events: dict[str, Any] = {}
    after = state
    for step in steps:
        after, caused = engine.take_step(after, state.seat, step)
        events |= {event["type"]: event for event in caused}
    built, moved = events.get("route_built"), events.get("restationed")
    if built and moved:
        return "build_and_restation", {"cost": built["cost"], "city": moved["city"]}
    if built:
        return "build_for_sections" if state.turn == state.last_turn else "build", {"cost": built["cost"]}
    if moved:
        return "restation", {"city": moved["city"]}
    if delivered := events.get("delivered"):
        return "deliver", {"income": delivered["income"][state.seat]}
    if train := events.get("train_improved"):
        what = "links" if train["links"] > state.player.links else "capacity"
        return f"improve_{what}", {what: train[what]}
    return {"build": "no_build", "restation": "no_restation"}.get(state.phase, "no_move"), {}
