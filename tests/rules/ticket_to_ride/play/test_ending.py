from dataclasses import replace

import pytest

from branchline.rules import ticket_to_ride as ttr
from testkit.ticket_to_ride.positions import EUROPE, PASS, SEED, claim, draw, play, position, refusal, station

DRY = {"display": "5 -", "deck": "", "ticket_pile": ()}


def test_three_trains_do_not_start_the_last_round():
    assert play(position("pink", trains={0: 4}), claim("dieppe:paris", "pink")).final_turns is None


@pytest.mark.parametrize(("rules_version", "final_turns"), [(1, None), (2, 2)])
def test_having_too_few_trains_for_every_route_that_is_left_does(rules_version, final_turns):
    short = [route.id for route in EUROPE.routes.values() if route.length <= 3]
    short.remove("amsterdam:bruxelles")
    state = position("black", routes={1: short}, trains={0: 4, 1: 3})
    state = state._replace(setup=replace(state.setup, rules_version=rules_version))
    assert play(state, claim("amsterdam:bruxelles", "black")).final_turns == final_turns


def test_the_countdown_never_restarts():
    state = position("pink", hands={1: "black"}, trains={0: 3, 1: 3})
    state = play(state, claim("dieppe:paris", "pink"), claim("amsterdam:bruxelles", "black"))
    assert state.final_turns == 1
    assert ttr.result(play(state, draw(), draw())) is not None


def test_a_pass_uses_up_a_last_turn():
    assert play(position(final_turns=1, **DRY), PASS).phase == "finished"


def test_the_game_ends_when_all_have_passed_in_a_row():
    state = play(position(players=3, **DRY), PASS, PASS)
    assert ttr.result(state) is None
    state, events = ttr.apply(state, 2, PASS)
    assert events[-1] == {"type": "game_ended", "seat": None, "reason": "all_passed", "seed": SEED.hex()}
    assert (state.waiting_for(), ttr.result(state)["winners"]) == ([], [0, 1, 2])
    assert refusal(state, PASS).code == "game_over"


def test_any_other_action_breaks_a_run_of_passes():
    state = play(position(hands={1: "red"}, **DRY), PASS, station("wien", "red"), draw(0))
    assert state.passes == 0


def test_an_unwelcome_station_forbids_a_pass():
    state = position("green", **DRY)
    assert ttr.legal(state, 0).types() == ["build_station"]
    assert refusal(state, PASS).code == "cannot_pass"
