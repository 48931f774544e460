"""The expansion's cases that the worked examples leave out."""

import pytest

from branchline.rules import carcassonne
from branchline.rules.carcassonne import IllegalAction
from branchline.rules.errors import Malformed
from testkit.carcassonne.positions import lay, meeple, played, position, relocate

TWO_THIEVES = "P1 U/1 (1,0) +e; P2 V/3 (1,1) +e; P1 V/1 (2,1)"
QUARANTINE = "P1 EU/0 (1,0); P2 U/1 (2,0) +e; P1 V/3 (1,-1); P2 U/1 (2,-1); P1 V/0 (3,-1)"


def after(state, *actions):
    for action in actions:
        state, _ = carcassonne.apply(state, state.turn, action)
    return state


def code(state, action):
    with pytest.raises(IllegalAction) as raised:
        after(state, action)
    return raised.value.code


def compact(state, x=None, y=None):
    groups = carcassonne.legal(state, state.turn).compact()
    return (
        groups if x is None else next(group["fits"] for group in groups if (group["x"], group["y"]) == (x, y))
    )


def test_no_thief_stands_on_the_tile_nor_on_a_road_in_quarantine():
    assert code(position(then="EU U"), lay(1, 0, meeple="e")) == "no_thief_on_europe"
    state = position("P1 EU/0 (1,0)", "W U")
    assert code(state, lay(-1, 0, meeple="e")) == "road_quarantined"
    assert carcassonne.view(state, None)["quarantined"] == ["0,0,e", "1,0,n"]


def test_thieves_must_be_relocated_before_the_turn_can_end():
    state = position(TWO_THIEVES, "EU U")
    assert code(state, lay(2, 0, meeple=None)) == "relocate_first"
    assert compact(state, 2, 0) == [{"rotation": 0, "spots": None}, {"rotation": 1, "spots": None}]
    moving = after(state, lay(2, 0))
    assert compact(moving) == [{"type": "relocate", "owners": [0, 1], "cities": ["0,0,n"]}]
    assert (moving.displaced, moving.supplies) == ((0, 1), (6, 6))
    assert code(moving, meeple(None)) == "relocate_first"


def test_a_thief_needs_an_unfinished_empty_city():
    state = position("P1 U/1 (1,0) +e; P2 H/0 (0,-1) +n; P1 E/2 (0,1)", "EU U")
    moving = after(state, lay(2, 0))
    refused = {
        "city_complete": relocate(0, "0,0,n"),
        "city_occupied": relocate(0, "0,-1,n"),
        "no_such_city": relocate(0, "1,0,e"),
        "no_such_thief": relocate(1, "0,1,s"),
    }
    assert [code(moving, action) for action in refused.values()] == list(refused)
    assert code(moving, relocate(0, "9,9,n")) == "no_such_city"
    assert carcassonne.view(after(moving, relocate(0, "0,1,s")), None)["meeples"] == {"0,-1,n": 1, "0,1,s": 0}


def test_with_no_city_the_thieves_go_home_and_one_may_be_the_farmer():
    state = position("P1 U/1 (1,0) +e; P2 E/2 (0,-1)", "EU U")._replace(supplies=(0, 7))
    assert compact(state, 2, 0)[0] == {"rotation": 0, "spots": ["n1", "n2", "e2"]}
    state = after(state, lay(2, 0, meeple="n2"))
    assert (state.supplies, state.turn, state.bonus) == ((0, 7), 0, "playing")


def test_there_is_one_bonus_turn_however_many_thieves_and_none_without_tiles():
    script = f"{TWO_THIEVES}; P2 EU/0 (2,0) [P2>(0,0)n]"
    state, events = played(f"{script}; P2 B/0 (0,1)")
    assert (state.turn, state.bonus, [event["type"] for event in events].count("bonus_turn")) == (0, None, 1)
    assert position(script, "").phase == "finished"


def test_two_extended_roads_are_judged_each_on_its_own():
    # One bend closes the road between the junction and the monastery. The other extends an open road.
    script = "P1 W/0 (-1,0) +e; P2 B/0 (0,1); P1 U/0 (1,1) +n; P2 H/0 (0,-1); P1 A/0 (1,-1)"
    state, events = played(f"{script}; P2 EU/0 (1,0) [P1>(0,-1)n]")
    causes = {event["cause"]: event["meeples"] for event in events if event["type"] == "thieves_removed"}
    assert causes == {"closed": {"-1,0,e": 0}, "extended": {"1,1,n": 0}}
    assert (state.scores(), state.supplies) == ([0, 0], (6, 7))
    assert carcassonne.view(state, None)["quarantined"] == ["1,1,n", "1,0,e"]


def test_a_road_that_joins_a_quarantine_sends_its_thief_home_before_the_meeple_is_placed():
    state = position(QUARANTINE, "V U")._replace(supplies=(7, 0))
    state = after(state, lay(3, 0, 1, meeple="n2"))
    assert (state.supplies, state.turn) == ((7, 0), 0)
    assert list(carcassonne.view(state, None)["meeples"].values()) == [1]


def test_the_tile_that_joins_and_completes_a_quarantined_road_may_claim_it():
    script = "P1 EU/0 (1,0); P2 A/0 (1,-1); P3 B/0 (0,1); P1 B/0 (-1,1); P2 B/0 (-2,1); P3 A/3 (-2,0) +e"
    state = position(f"{script}; P1 U/1 (-1,0) +e", players=3)
    assert (state.scores(), state.supplies) == ([5, -5, -5], (7, 7, 7))
    assert carcassonne.view(state, None)["quarantined"] == []
    assert (
        carcassonne.result(position(f"{script}; P1 U/1 (-1,0)", "", 3))["players"][2]["penalty_points"] == -5
    )


def told(events, wanted, *fields):
    return [tuple(event[field] for field in fields) for event in events if event["type"] == wanted]


LOOP = "P1 E/2 (0,-1); P2 V/3 (1,-1) +e; P1 V/0 (2,-1); P2 V/1 (2,0)"


def test_a_road_that_holds_both_bends_is_treated_once():
    state, events = played(f"{LOOP}; P1 EU/0 (1,0)")
    assert told(events, "thieves_removed", "cause", "meeples") == [("extended", {"1,-1,e": 1})]
    assert [len(segments) for (segments,) in told(events, "road_quarantined", "segments")] == [6]
    assert (state.supplies, state.turn, state.bonus) == ((7, 7), 0, "playing")


def test_a_loop_that_the_tile_closes_pays_nobody_and_still_earns_the_bonus():
    state, events = played(f"{LOOP}; P1 EU/1 (1,0)")
    assert told(events, "thieves_removed", "cause") == [("closed",)]
    assert carcassonne.view(state, None)["quarantined"] == ["0,0,e", "1,0,s"]
    assert (state.scores(), state.turn, state.bonus) == ([0, 0], 0, "playing")


TWO_QUARANTINES = (
    "P1 U/1 (1,0); P2 V/3 (1,1); P3 V/1 (2,1); P1 EU/0 (2,0);"
    "P2 V/3 (2,-1); P3 V/0 (3,-1); P1 W/0 (-1,0); P2 A/2 (1,2)"
)
"""Each road has one end left, and both face the square (3,0)."""


def test_a_junction_that_ends_two_quarantines_charges_for_each_and_claims_one():
    state, events = played(f"{TWO_QUARANTINES}; P3 X/0 (3,0) +w", players=3)
    assert told(events, "quarantine_ended", "penalty", "payers") == [(7, [0, 1]), (5, [0, 1])]
    assert state.scores() == [-12, -12, 5]


def test_two_quarantines_that_a_tile_joins_are_one_road_with_each_tile_counted_once():
    state, events = played(f"{TWO_QUARANTINES}; P3 V/1 (3,0) +n", players=3)
    assert told(events, "quarantine_ended", "penalty") == [(10,)]
    assert state.scores() == [-10, -10, 10]


def test_the_tile_completes_a_monastery_after_the_relocation():
    ring = "P2 U/1 (-1,0); P1 B/0 (-1,1); P2 E/2 (0,2); P1 E/2 (-1,2); P2 V/3 (1,2); P1 V/2 (1,1)"
    state = position(f"P1 B/0 (0,1) +m; {ring}; P2 EU/0 (1,0)")
    assert state.scores() == [9, 0]


def test_a_sixth_seat_has_seven_meeples():
    assert carcassonne.new_game(6, 1, roads_of_europe=True).supplies == (7,) * 6
    with pytest.raises(Malformed, match="Only The Roads of Europe has a sixth seat"):
        carcassonne.new_game(6, 1)
