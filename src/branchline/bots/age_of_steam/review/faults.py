"""What was wrong with a move, told by how it differs from `hard`'s."""

from typing import Any

from branchline.bots.age_of_steam.network import Network
from branchline.bots.age_of_steam.review.outlook import Outlooks
from branchline.bots.core.review.imagined import Imagined
from branchline.rules.age_of_steam.state import State
from branchline.rules.core.protocol import Json
from branchline.rules.errors import Reason

LINES = {
    "fault_bankrupt": "It left you no way to pay this turn’s bill and stay in the game.",
    "fault_extra_shares": "You issued {count} more than you needed, at 3 points each and $1 every turn.",
    "fault_few_shares": "It left you only ${cash} for this turn’s track and bill.",
    "fault_dear_bid": "A bid of ${amount} put at risk cash that you needed for track and the bill.",
    "fault_dropped_early": "Dropping out left the best actions to your rivals.",
    "fault_idle_action": "That action did little for this turn’s route and deliveries.",
    "fault_no_route": "You built nothing, so your railway gained no link to earn from.",
    "fault_needless_route": "It cost ${cost}, more than the route could earn back.",
    "fault_city_not_moved": "You had Restation, and moved no city.",
    "fault_poor_route": "It let you earn {played} income this turn, and the better route {better}.",
    "fault_route_apart": "It was not joined to your railway, so it made no delivery longer.",
    "fault_dear_route": "It cost ${extra} more, and earned no more this turn.",
    "fault_few_sections": "It added {played} sections, where {better} were to be had.",
    "fault_few_links": "It added {played} links to your railway, and the better route {better}.",
    "fault_small_delivery": "It raised your income by {played}, where {better} was on offer.",
    "fault_paid_rivals": "It gave your rivals {income} income.",
    "fault_small_train": "It earned {income} now, but left your train too small for better deliveries.",
    "fault_idle_train": "The larger train had too little to carry to repay the round and its upkeep.",
    "fault_wrong_train": "Your deliveries needed the other improvement.",
    "fault_passed": "You passed, and the round earned you nothing.",
}

Why = tuple[str, dict[str, Any]]


def fault_of(outlooks: Outlooks, before: Imagined, played: Imagined, better: Imagined) -> Reason | None:
    seat = before.seat
    ruined, saved = (
        seat not in game.state.order if game.over() else outlooks.goes_out(game.state, seat)
        for game in (played, better)
    )
    why: Why | None = None
    if ruined and not saved:
        why = "fault_bankrupt", {}
    elif before.state.phase == "shares":
        extra = played.state.players[seat].shares - better.state.players[seat].shares
        cash = played.state.players[seat].cash
        why = ("fault_extra_shares", {"count": extra}) if extra > 0 else ("fault_few_shares", {"cash": cash})
    elif before.state.phase == "auction":
        why = _of_bid(played)
    elif before.state.phase == "actions":
        why = "fault_idle_action", {}
    elif before.state.phase in ("build", "restation"):
        why = _of_build(outlooks, before.state, played, better)
    elif before.state.phase == "move":
        why = _of_move(played, better)
    return why and {"code": why[0], "detail": LINES[why[0]].format(**why[1]), "params": why[1]}


def _event(game: Imagined, event_type: str) -> Json | None:
    return next((event for event in game.events if event["type"] == event_type), None)


def _of_bid(played: Imagined) -> Why | None:
    if bid := _event(played, "bid_made"):
        return "fault_dear_bid", {"amount": bid["amount"]}
    return None if _event(played, "waited") else ("fault_dropped_early", {})


def _of_build(outlooks: Outlooks, before: State, played: Imagined, better: Imagined) -> Why | None:
    seat, own, best = before.seat, _event(played, "route_built"), _event(better, "route_built")
    if best and not own:
        return "fault_no_route", {}
    if _event(better, "restationed") and not _event(played, "restationed"):
        return "fault_city_not_moved", {}
    if own and not best:
        return "fault_needless_route", {"cost": own["cost"]}
    earned, on_offer = (outlooks.of(game.state, seat).earned for game in (played, better))
    if on_offer > earned:
        return "fault_poor_route", {"played": earned, "better": on_offer}
    if not own or not best:
        return None
    states = before, played.state, better.state
    if before.turn == before.last_turn:
        had, sections, most = (state.track.sections()[seat] for state in states)
        if most > sections:
            return "fault_few_sections", {"played": sections - had, "better": most - had}
    had, railways, fewest = (len(Network.of(state).railways(seat)) for state in states)
    if railways > had >= fewest:
        return "fault_route_apart", {}
    if own["cost"] > best["cost"] and on_offer == earned:
        return "fault_dear_route", {"extra": own["cost"] - best["cost"]}
    had, links, most = (sum(owner == seat for _, owner in Network.of(state).lines) for state in states)
    return ("fault_few_links", {"played": links - had, "better": most - had}) if most > links else None


def _of_move(played: Imagined, better: Imagined) -> Why | None:
    seat, own, best = played.seat, _event(played, "delivered"), _event(better, "delivered")
    improved, should_improve = _event(played, "train_improved"), _event(better, "train_improved")
    if improved:
        return "fault_wrong_train" if should_improve else "fault_idle_train", {}
    if not own:
        return "fault_passed", {}
    income, given = own["income"][seat], sum(own["income"]) - own["income"][seat]
    if should_improve:
        return "fault_small_train", {"income": income}
    if best and best["income"][seat] > income:
        return "fault_small_delivery", {"played": income, "better": best["income"][seat]}
    if given > (sum(best["income"]) - best["income"][seat] if best else 0):
        return "fault_paid_rivals", {"income": given}
    return None
