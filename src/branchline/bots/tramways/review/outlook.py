"""Any seat's expected final score, in the HP of the bots' own prices."""

from dataclasses import replace
from random import Random

from branchline.bots.tramways.outlook import Outlook
from branchline.bots.tramways.planner import Planner
from branchline.bots.tramways.prices import ACTIONS_A_ROUND, prices_for, rounds_to_come
from branchline.bots.tramways.style import HARD
from branchline.bots.tramways.works import LARGER_HAND
from branchline.rules.tramways.scoring import score
from branchline.rules.tramways.state import State

ACTION = 2.5
"""What one brings, beyond the trips that are foreseen."""
CARDS_A_ROUND = 6
"""Those that a round uses, of a deck's usual quality."""


def standing(state: State, seat: int) -> float:
    """From what everyone can see: which of its cards are in the hand makes no difference."""
    outlook = _outlook_of(state, seat)
    prices = outlook.prices
    worth = outlook.worth(outlook.now, prices) - prices.stress(outlook.now.stress)
    return _banked(outlook) + worth + ACTION * prices.later


def planned(state: State, seat: int) -> float:
    """With the best plan for the seat's hand in what is left of the round."""
    outlook = _outlook_of(state, seat)
    planner = Planner(outlook, Random(0))
    if planner.actions:
        plan = planner.best()
        sketch, (purse, *_) = plan.sketch, plan.purses
        hand, stress, lost = purse.hand, sketch.stress + purse.stress, purse.penalties
    else:
        sketch, lost = outlook.now, 0
        hand, stress = planner.payer.bits(outlook.state.player.hand), sketch.stress
    prices = prices_for(state.board, outlook.later)
    worth = outlook.worth(sketch, prices) + planner.payer.worth(hand, sketch.workers, stress, 0)
    return _banked(outlook) + worth - prices.stress(stress) - lost + ACTION * outlook.later


def _outlook_of(state: State, seat: int) -> Outlook:
    actions = state.queue.count(seat) if state.phase == "actions" else ACTIONS_A_ROUND
    if state.resolving and state.phase == "actions" and state.seat == seat:
        actions -= 1
    alone = replace(state, phase="administration", queue=(seat,), steps=(), resolving=None)
    if actions and state.phase != "administration":
        alone = replace(alone, phase="actions", queue=(seat,) * actions)
    return Outlook(alone, HARD)


def _banked(outlook: Outlook) -> float:
    """The HP that are already sure, and what the deck will be worth in later rounds."""
    state = outlook.state
    parts = score(state, outlook.seat)
    cards = CARDS_A_ROUND * outlook.deck.usual() + LARGER_HAND * state.player.hand_limit
    return parts["hp"] + parts["links"] + parts["towers"] + cards * rounds_to_come(state)
