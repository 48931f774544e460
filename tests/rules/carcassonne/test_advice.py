"""What the browser is told about features, squares and a move that it previews."""

import pytest

from branchline.rules import carcassonne
from branchline.rules.carcassonne.tiles import built_in
from branchline.rules.carcassonne.title import Carcassonne
from testkit.carcassonne.positions import DRAW, lay, meeple, position

TITLE = Carcassonne()
RIVALS = "P1 N/1 (0,-1) +s; P2 D/0 (1,0) +n"


def advice(state, about=None, viewer=0):
    options = state.setup.options.model_dump()
    return TITLE.advice(built_in(), options, carcassonne.view(state, viewer), [], about)


def test_a_feature_has_its_segments_owners_and_worth_now_and_at_the_end():
    given = advice(position(RIVALS, "M U"), viewer=None)
    assert given["features"]["0,0,n"] == {
        "kind": "city",
        "segments": ["0,0,n", "0,-1,e"],
        "tiles": 2,
        "pennants": 0,
        "cities": [],
        "owners": [0],
        "complete": False,
        "if_completed": 4,
        "at_end": 2,
        "quarantined": False,
        "stuck": False,
    }
    field = given["features"]["0,0,e1"]
    assert (field["cities"], field["if_completed"], field["at_end"]) == (["0,0,n", "1,0,n"], 6, 0)
    assert (given["squares"], given["projected"]) == ({"1,-1": ["M"]}, [2, 1])


def test_a_square_is_dead_once_no_tile_to_come_fits_it():
    given = advice(position(RIVALS, "U E"))
    assert (given["dead"], given["squares"], given["features"]["0,0,n"]["stuck"]) == (
        ["1,-1"],
        {"1,-1": []},
        True,
    )


def test_at_the_end_the_projection_is_the_result():
    state = position(RIVALS, "")
    assert (advice(state)["projected"], advice(state)["dead"]) == ([2, 1], [])


def test_a_preview_tells_what_a_turn_would_score_and_why_a_spot_is_taken():
    state = position(RIVALS, "M U")
    preview = advice(state, lay(1, -1, 2, meeple=None))["preview"]
    assert (preview["refusal"], preview["points"], len(preview["scored"])) == (None, [10, 10], 1)
    city, field = preview["spots"]
    assert (city["joins"], city["refusal"]["code"], field["refusal"]) == (
        ["0,0,n", "1,0,n"],
        "feature_occupied",
        None,
    )
    laid, _ = carcassonne.apply(state, 0, lay(1, -1, 2))
    assert advice(laid, meeple(None))["preview"]["points"] == [10, 10]


def test_a_preview_names_the_thieves_that_would_go():
    assert advice(position("P1 U/1 (1,0) +e", "EU U"), lay(2, 0), 1)["preview"]["removed"] == ["1,0,e"]


@pytest.mark.parametrize(
    ("about", "viewer", "code"),
    [
        (lay(1, -1), 0, "edges_differ"),
        (lay(1, -1, 2), None, "not_your_turn"),
        (meeple("n"), 0, "place_tile_first"),
    ],
)
def test_a_preview_says_why_not(about, viewer, code):
    assert advice(position(RIVALS, "M U"), about, viewer)["preview"]["refusal"]["code"] == code


def test_only_a_tile_or_a_meeple_can_be_asked_about():
    with pytest.raises(carcassonne.Malformed):
        advice(position(), DRAW)


def test_an_advice_source_follows_a_take_back():
    advice_source, state = TITLE.advice_source(built_in(), {}), position(RIVALS, "U V")
    for action in (lay(2, 0, 1), lay(-1, 0, 1), None):
        now = carcassonne.apply(state, 0, action)[0] if action else state
        assert advice_source.advice(carcassonne.view(now, 0), [], None) == advice(now)
