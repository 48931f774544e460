"""Age of Steam's part of the review: what it flags, and what it calls the fault."""

from dataclasses import replace
from random import Random

import pytest

from branchline.bots.core.bot import Situation
from branchline.rules import age_of_steam as aos
from branchline.titles.age_of_steam import MANIFEST
from testkit.age_of_steam.positions import PASS, asking, busy_game, opening, with_a_town
from testkit.reviews import fault_found


def situation(state):
    view, listed = aos.view(state, state.seat), aos.legal(state, state.seat)
    return Situation(state.board, state.terms.options, view, listed, [], Random(0), MANIFEST.rules)


def fault(state, *played):
    return fault_found(MANIFEST, situation(state), *played)


def test_too_many_shares_are_flagged_and_hards_own_are_not():
    state = opening(4)
    needed = MANIFEST.hint(situation(state))[0]["count"]
    assert fault(state, {"type": "issue", "count": needed}) is None
    assert fault(state, {"type": "issue", "count": needed + 8}) == {"code": "fault_extra_shares", "count": 8}


def test_too_few_shares_for_the_bill_are_flagged_as_ruin():
    state = asking(opening(4), 0, "shares", cash=0, shares=6)
    assert fault(state, {"type": "issue", "count": 0}) == {"code": "fault_bankrupt"}


def test_a_bid_of_all_the_cash_is_flagged():
    state = asking(opening(4), 0, "auction", cash=20, shares=5, income=3)
    assert fault(state, {"type": "bid", "amount": 18}) == {"code": "fault_dear_bid", "amount": 18}


def test_an_idle_build_or_round_is_flagged():
    assert fault(asking(opening(4), 0, "build", cash=20), PASS) == {"code": "fault_no_route"}
    last_round = replace(asking(with_a_town(), 0, "move", links=3), turn=10, round=2)
    assert fault(last_round, PASS) == {"code": "fault_passed"}


def test_a_seat_that_is_out_has_no_chance():
    state = replace(opening(4), order=(0, 1, 2), queue=(0, 1, 2))
    appraiser = MANIFEST.appraiser()
    chances = [appraiser.chance_from(appraiser.features(state, 0), seat) for seat in range(4)]
    assert chances == pytest.approx([1 / 3, 1 / 3, 1 / 3, 0], abs=0.001)


def test_there_is_a_chance_in_every_phase_and_in_the_middle_of_a_draft():
    states = [step.before for step in busy_game(3, False).steps]
    kinds = {(state.phase, bool(state.route or state.delivery)): state for state in states}
    assert len(kinds) >= 8
    for state in kinds.values():
        assert 0 <= MANIFEST.appraiser().chance(situation(state)) <= 1
