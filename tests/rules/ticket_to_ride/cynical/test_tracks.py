"""Double routes whose tracks are lost, closed, reopened and added."""

import pytest

from branchline.rules import ticket_to_ride as ttr
from testkit.ticket_to_ride.cynical_positions import act, claim_with, event
from testkit.ticket_to_ride.cynical_table import (
    ANGER,
    BACK_YARD,
    BLACK_DOUBLE,
    HISTORICAL,
    PURCHASE,
    RED_4,
    RED_DOUBLE,
    WHITE_PAPER,
    seen,
    settled,
    uk,
)
from testkit.ticket_to_ride.positions import claim, draw

THIRD = f"{BLACK_DOUBLE}:3"


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("routes", [{}, {1: [RED_DOUBLE]}], ids=["empty", "held"])
def test_twins_close_together_only_with_two_or_three_players(players, routes):
    state = act(uk("", WHITE_PAPER, players=players, routes=routes), 0, event(WHITE_PAPER, route=RED_DOUBLE))
    assert set(state.closed) == ({RED_DOUBLE, BLACK_DOUBLE} if players < 4 else {RED_DOUBLE})


def test_a_held_twin_does_not_close():
    state = act(uk("", BACK_YARD, routes={1: [BLACK_DOUBLE]}), 0, event(BACK_YARD, route=RED_DOUBLE))
    assert (state.closed, state.owners) == ((RED_DOUBLE,), {BLACK_DOUBLE: 1})


@pytest.mark.parametrize(("players", "left"), [(3, ()), (4, (BLACK_DOUBLE,))])
def test_twins_reopen_together_only_with_two_or_three_players(players, left):
    state = uk("", HISTORICAL, players=players, closed=[RED_DOUBLE, BLACK_DOUBLE])
    assert act(state, 0, event(HISTORICAL, route=RED_DOUBLE)).closed == left


def test_a_blocked_twin_is_free_once_neither_is_held():
    state = act(uk("4 red", ANGER, routes={0: [BLACK_DOUBLE]}), 0, event(ANGER, route=BLACK_DOUBLE))
    assert act(state, 0, claim(RED_DOUBLE, "4 red")).owners == {RED_DOUBLE: 0}


@pytest.mark.parametrize(
    "table",
    [
        {"routes": {1: [BLACK_DOUBLE]}},
        {"routes": {1: [BLACK_DOUBLE]}, "players": 4, "closed": [RED_DOUBLE]},
        {"routes": {1: [BLACK_DOUBLE], 2: [RED_DOUBLE]}, "players": 4},
    ],
    ids=["blocked", "closed", "held"],
)
def test_a_track_added_to_a_double_route_takes_the_next_suffix(table):
    state = act(uk("4 pink", PURCHASE, **table), 0, claim_with(THIRD, "4 pink", PURCHASE))
    assert (seen(state)["added"], state.routes_of(0)) == ({THIRD: BLACK_DOUBLE}, [THIRD])


def test_an_added_track_can_be_closed_and_scores_like_any_other():
    state = uk("4 pink", PURCHASE, WHITE_PAPER, routes={1: [BLACK_DOUBLE]})
    state, _ = settled(state, 0, claim_with(THIRD, "4 pink", PURCHASE))
    assert ttr.result(state._replace(phase="finished"))["players"][0]["route_points"] == 7
    state = act(state, 1, event(WHITE_PAPER, route=THIRD))
    assert (state.owners, state.players[0].trains) == ({BLACK_DOUBLE: 1}, 45)


def test_the_last_round_runs_on_when_trains_come_back():
    state = uk("", [], WHITE_PAPER, routes={0: [RED_4]}, trains={0: 2})
    state = act(act(state, 0, draw(), draw()), 1, event(WHITE_PAPER, route=RED_4))
    assert state.players[0].trains == 6
    assert ttr.result(act(state, 0, draw(), draw()))
