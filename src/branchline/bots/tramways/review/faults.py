"""What was wrong with a move: of the ways in which it fell short of `hard`'s, the one that weighs most."""

from collections.abc import Iterator
from typing import Any

from branchline.bots.core.review.imagined import Imagined
from branchline.bots.tramways.prices import prices_now
from branchline.rules.core.protocol import Json
from branchline.rules.errors import Reason
from branchline.rules.tramways.scoring import score
from branchline.rules.tramways.state import State

LINES = {
    "fault_stress": "It left you with {steps} more stress, on a step that costs {hp} HP at the end.",
    "fault_fewer_hp": "It scored {played} HP, where {better} were on offer.",
    "fault_short_trip": "Your trip used {played} of your own links, and the better trip {better}.",
    "fault_early_trip": "It spent a passenger on a short trip, while your line still needed to grow.",
    "fault_line_neglected": "It added nothing to your line, and a longer one makes later trips pay more.",
    "fault_paid_rivals": "It gave your rivals {hp} HP, and their fares.",
    "fault_less_cash": "It left you ${cash} poorer, and cash buys HP at a Leisure.",
    "fault_idle_action": "Taking cash is the weakest action, and your hand could pay for more.",
    "fault_spent_cards": "It used {count} more cards, which your next action needed.",
    "fault_no_worker": "It left you without a worker, and rails need one.",
    "fault_idle_link": "That link opened fewer good trips than the better one.",
    "fault_unfinished_link": "An unfinished link earns nothing, and takes another action and worker.",
    "fault_dear_bid": "A bid is paid even if it loses, and ${amount} was more than the place was worth.",
    "fault_passed_early": "Passing left the better cards, and the first move, to your rivals.",
}
TELLING = 0.9
"""The least, in HP, that is worth naming."""
STRATEGY = 2.1
"""The size given to a fault whose cost comes later: more than a link's own HP."""
CARD = 0.7
SHORT_TRIP = 2

Fault = tuple[float, str, dict[str, Any]]
"""Its size in HP, its code and its parameters."""


def fault_of(before: Imagined, played: Imagined, better: Imagined) -> Reason | None:
    faults = [*_of_kind(before.state, played, better), *_of_results(before.state, played, better)]
    size, code, params = max(faults, key=lambda fault: fault[0], default=(0, "", {}))
    if size < TELLING:
        return None
    return {"code": code, "detail": LINES[code].format(**params), "params": params}


def _event(game: Imagined, event_type: str) -> Json | None:
    return next((event for event in game.events if event["type"] == event_type), None)


def _of_kind(before: State, played: Imagined, better: Imagined) -> Iterator[Fault]:
    """Some say it all, and the others serve only if nothing more exact is found."""
    seat, trip, best_trip = before.seat, _event(played, "moved"), _event(better, "moved")
    bid, best_bid = _event(played, "bid_made"), _event(better, "bid_made")
    if bid and (not best_bid or best_bid["amount"] < bid["amount"]):
        yield 99, "fault_dear_bid", {"amount": bid["amount"]}
    if _event(played, "passed"):
        yield 99, "fault_passed_early", {}
    if _event(played, "cash_taken"):
        yield 99, "fault_idle_action", {}
    rails, best_rails = _event(played, "rails_built"), _event(better, "rails_built")
    if best_rails and rails != best_rails and not before.last_round:
        if rails and not rails["end"]:
            yield 99, "fault_unfinished_link", {}
        elif rails:
            if {rails["start"], rails["end"]} != {best_rails["start"], best_rails["end"]}:
                yield STRATEGY, "fault_idle_link", {}
        elif trip and trip["hp"][seat] <= SHORT_TRIP:
            yield STRATEGY, "fault_early_trip", {}
        else:
            yield STRATEGY, "fault_line_neglected", {}
    if trip and best_trip and (own := trip["hp"][seat]) < (most := best_trip["hp"][seat]):
        yield 1.5 * (most - own), "fault_short_trip", {"played": own, "better": most}
    given, least = (sum(each["hp"]) - each["hp"][seat] if each else 0 for each in (trip, best_trip))
    yield given - least, "fault_paid_rivals", {"hp": given}


def _of_results(before: State, played: Imagined, better: Imagined) -> Iterator[Fault]:
    seat, prices = before.seat, prices_now(before)
    own, best = played.state.players[seat], better.state.players[seat]
    stress = {"steps": own.stress - best.stress, "hp": before.board.file["stress_track"][own.stress]}
    yield prices.stress(own.stress) - prices.stress(best.stress), "fault_stress", stress
    had, scored, most = (_sure_hp(state, seat) for state in (before, played.state, better.state))
    if scored >= had:
        yield most - scored, "fault_fewer_hp", {"played": scored - had, "better": most - had}
    if not before.last_round:
        yield (
            prices.cash(best.cash) - prices.cash(own.cash),
            "fault_less_cash",
            {"cash": best.cash - own.cash},
        )
        if best.workers and not own.workers and not _event(played, "rails_built"):
            yield prices.workers(1), "fault_no_worker", {}
    if before.phase == "actions" and before.queue.count(seat) > 1:
        paid, least = (len({card for card, _ in _slots(game)}) for game in (played, better))
        yield CARD * (paid - least), "fault_spent_cards", {"count": paid - least}


def _slots(game: Imagined) -> list[Any]:
    return [slot for event in game.events if event["type"] == "paid" for slot in event["slots"]]


def _sure_hp(state: State, seat: int) -> int:
    parts = score(state, seat)
    return parts["hp"] + parts["links"] + parts["towers"]
