"""Carcassonne's part of the review: what it flags, and what it calls the fault."""

from random import Random

from branchline.bots import Situation
from branchline.rules import carcassonne
from branchline.rules.carcassonne.tiles import built_in
from branchline.titles.carcassonne import MANIFEST
from testkit.carcassonne.positions import lay, meeple, position, steps
from testkit.reviews import fault_found

PLENTY = " ".join("UVWEDJNRB" * 4)
OWN_CITY = "P1 N/1 (0,-1) +s; P2 U/1 (-1,0)"


def situation(state):
    seat, options = state.turn, state.setup.options.model_dump()
    view, legal = carcassonne.view(state, seat), carcassonne.legal(state, seat)
    return Situation(built_in(), options, view, legal, [], Random(1), MANIFEST.rules)


def fault(state, *played):
    return fault_found(MANIFEST, situation(state), *played)


def test_a_city_left_open_is_flagged_and_closing_it_is_not():
    state = position(OWN_CITY, f"E {PLENTY}")._replace(supplies=(0, 7))
    assert fault(state, lay(0, 1, 2, meeple=None)) == {"code": "fault_meeple_not_freed"}
    assert fault(state, MANIFEST.bots["medium"]().choose(situation(state))) is None


def test_the_last_meeple_on_a_short_road_is_flagged_in_one_step_or_two():
    state = position("", f"U {PLENTY}")._replace(supplies=(1, 7))
    assert fault(state, lay(1, 0, 1, meeple="e")) == {"code": "fault_last_meeple"}
    assert fault(state, lay(1, 0, 1), meeple("e")) == {"code": "fault_last_meeple"}


def test_closing_a_rivals_city_is_flagged_with_its_points():
    own = position(OWN_CITY, f"E {PLENTY}")._replace(supplies=(0, 7))
    closing = {**MANIFEST.bots["easy"]().choose(situation(own)), "meeple": None}
    found = fault(own._replace(turn=1), closing)
    assert found == {"code": "fault_completed_rival", "kind": "city", "points": 6}


def test_the_tile_that_was_drawn_next_is_not_held_against_anyone():
    appraiser, state = MANIFEST.appraiser(), position(OWN_CITY, f"E {PLENTY}")
    unlucky = state._replace(tile=state.stack[0], stack=(state.tile, *state.stack[1:]))
    assert appraiser.outlook(unlucky) == appraiser.outlook(state)


def test_any_step_of_the_roads_of_europe_can_be_judged():
    moves = list(steps(carcassonne.new_game(3, 1, roads_of_europe=True), 1))
    unusual = [move for move in moves if "relocate" in (move[0].phase, move[2].phase)]
    assert unusual
    for before, action, *_ in (*unusual, *moves[-3:]):
        verdict = MANIFEST.appraiser().judge(situation(before), [action])
        assert not verdict or 0 <= verdict.chance_played <= 1
