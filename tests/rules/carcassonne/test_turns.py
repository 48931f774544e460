"""Laying tiles, placing meeples, tiles that fit nowhere, and the end."""

import pytest

from branchline.rules import carcassonne
from branchline.rules.carcassonne import IllegalAction, Malformed
from branchline.rules.carcassonne.tiles import built_in
from branchline.rules.carcassonne.title import Carcassonne
from testkit.carcassonne.positions import DRAW, lay, meeple, played, position, relocate

TITLE = Carcassonne()
CLOSED = "P1 E/2 (0,-1)"
"""No city is open, so the four-sided one fits nowhere."""


def refusal(state, action, seat=None):
    with pytest.raises(IllegalAction) as raised:
        carcassonne.apply(state, state.turn if seat is None else seat, action)
    return raised.value


def test_the_box_has_its_tiles():
    assert [len(built_in().stack(europe)) for europe in (False, True)] == [71, 72]


@pytest.mark.parametrize(
    "change",
    [
        {"id": "A"},
        {"set": "roads_of_europe"},
        {"count": 10**9},
        {"count": 99},
        {"sides": "cccc"},
        {"roads": []},
        {"roads": [{"edges": ["e", "w"]}, {"edges": []}]},
        {"fields": [{"halves": ["e1", "e2", "s1", "s2", "w1", "w2"], "cities": [1]}]},
    ],
)
def test_a_file_whose_start_tile_was_spoilt_is_refused(change):
    sound = built_in().file
    tiles = [{**entry, **change} if entry["id"] == "D" else entry for entry in sound["tiles"]]
    with pytest.raises(Malformed) as raised:
        TITLE.read_board({**sound, "tiles": tiles})
    assert raised.value.code == "malformed_board"


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (lay(0, 0), "square_taken"),
        (lay(2, 1), "no_neighbour"),
        (lay(100, -100), "no_neighbour"),
        (lay(2, 0), "edges_differ"),
        (lay(2, 0, 1, meeple="w"), "feature_occupied"),
        (lay(2, 0, 1, meeple="n"), "no_such_spot"),
        (lay(2, 0, 1, meeple="m"), "no_such_spot"),
        (meeple(None), "place_tile_first"),
        (relocate(0, "0,0,n"), "place_tile_first"),
        (DRAW, "place_tile_first"),
    ],
)
def test_a_refusal_has_its_code(action, code):
    assert refusal(position("P1 U/1 (1,0) +e"), action).code == code


def test_a_refusal_says_which_edge_is_wrong():
    assert refusal(position(), lay(0, -1)).reason() == {
        "code": "edges_differ",
        "detail": "The tile’s south edge is road, but it would meet a city.",
        "params": {"side": "s", "has": "road", "meets": "city"},
    }


@pytest.mark.parametrize(
    "action",
    [
        lay(1, 0, 4),
        lay(1.0, 0),
        lay(True, 0),
        lay(10**9, 0),
        lay(1, 0, meeple="x"),
        relocate(0, "0,0"),
        {},
        None,
    ],
)
def test_what_is_no_action_is_malformed(action):
    with pytest.raises(Malformed):
        carcassonne.apply(position(), 0, action)


def test_only_the_seat_on_turn_acts_and_nobody_after_the_end():
    assert refusal(position(), lay(1, 0, 1), 1).code == "not_your_turn"
    assert carcassonne.legal(position(), 1).all() == []
    over = position(CLOSED, "")
    assert (refusal(over, lay(1, 0, 1)).code, carcassonne.legal(over, over.turn).all()) == ("game_over", [])


def test_a_field_is_occupied_through_the_tile_itself():
    # The monastery's one field runs round the end of the road, and joins the fields on both sides.
    state = position("P1 U/1 (1,0) +n1", "A U")
    assert refusal(state, lay(2, 0, 1, meeple="s1")).code == "feature_occupied"


def test_a_meeple_that_this_turn_frees_comes_home_too_late():
    state = position("P1 N/1 (0,-1) +s; P2 U/1 (1,0)", "E U")._replace(supplies=(0, 7))
    assert refusal(state, lay(1, -1, 3, meeple="n1")).code == "no_meeples_left"
    assert carcassonne.apply(state, 0, lay(1, -1, 3, meeple=None))[0].supplies == (1, 7)


def test_without_farmers_no_field_is_offered_or_advised_on():
    state = position(farmers=False)
    assert refusal(state, lay(1, 0, 1, meeple="n1")).code == "no_farmers"
    assert {action.get("meeple") for action in carcassonne.legal(state, 0).all()} == {None, "e"}
    advice = TITLE.advice(built_in(), {"farmers": False}, carcassonne.view(state, 0), [])
    assert list(advice["features"]) == ["0,0,n", "0,0,e"]


def test_a_monastery_scores_when_the_eighth_square_is_filled_by_anyone():
    ring = "P2 U/1 (1,0); P1 U/1 (-1,0); P2 B/0 (1,1); P1 B/0 (-1,1); P2 E/2 (0,2); P1 E/2 (1,2)"
    assert position(f"P1 B/0 (0,1) +m; {ring}").scores() == [0, 0]
    state = position(f"P1 B/0 (0,1) +m; {ring}; P2 E/2 (-1,2)")
    assert (state.scores(), state.supplies) == ([9, 0], (7, 7))


def test_a_scoring_event_says_what_scored_and_why():
    _, events = played("P1 N/1 (0,-1) +s; P2 D/0 (1,0) +n; P1 M/2 (1,-1)")
    assert events[-2] == {
        "type": "feature_scored",
        "seat": 0,
        "kind": "city",
        "segments": ["0,0,n", "0,-1,e", "1,0,n", "1,-1,s"],
        "complete": True,
        "tiles": 4,
        "pennants": 1,
        "cities": [],
        "meeples": {"0,-1,e": 0, "1,0,n": 1},
        "owners": [0, 1],
        "points": 10,
    }


def test_a_tile_that_fits_nowhere_leaves_and_the_same_player_draws_again():
    state, events = played(CLOSED, "C U V")
    assert [(event["type"], event["seat"], event["tile"]) for event in events[1:]] == [
        ("tile_drawn", 1, "C"),
        ("tile_discarded", 1, "C"),
        ("tile_drawn", 1, "U"),
    ]
    view = carcassonne.view(state, None)
    assert (view["turn"], view["tile"], view["discarded"], view["stack"]) == (1, "U", ["C"], 1)


def test_the_game_ends_when_the_last_tile_is_discarded_and_shows_its_seed():
    state, events = played(f"{CLOSED} +n1", "C")
    assert [event["type"] for event in events[-3:]] == ["tile_discarded", "feature_scored", "game_ended"]
    assert (state.scores(), events[-1]["seed"]) == ([3, 0], state.stream.seed.hex())


def test_one_city_pays_two_fields_of_one_player():
    assert position(f"{CLOSED} +n1; P2 B/0 (0,1); P1 U/1 (1,0) +n1", "").scores() == [6, 0]


def test_a_tie_shares_the_win_unless_one_of_them_resigned():
    state = position(f"{CLOSED} +n1; P2 B/0 (0,1) +m; P3 U/1 (1,0)", "", 3)
    result = carcassonne.result(state)
    assert (state.scores(), result["winners"], TITLE.places(result)) == ([3, 3, 0], [0, 1], [1, 1, 3])
    forfeited = TITLE.forfeit(result, [0])
    assert (forfeited["winners"], TITLE.places(forfeited)) == ([1], [3, 1, 2])


def test_a_turn_in_steps_comes_to_the_same_and_reveals_nothing_until_it_ends():
    state = position(then="E U")
    laid, events = carcassonne.apply(state, 0, lay(0, -1, 2))
    assert (TITLE.revealed(events), refusal(laid, lay(1, 0)).code) == (False, "tile_laid")
    ended, events = carcassonne.apply(laid, 0, meeple("s"))
    assert (TITLE.revealed(events), ended) == (
        True,
        carcassonne.apply(state, 0, lay(0, -1, 2, meeple="s"))[0],
    )


def test_drawing_by_hand_keeps_the_next_tile_hidden_after_a_whole_turn():
    state, events = played("P1 E/2 (0,-1) +s", draw_by_hand=True)
    assert (state.phase, state.tile, TITLE.revealed(events[1:])) == ("draw", None, False)
    assert (refusal(state, lay(1, 0, 1)).code, TITLE.on_timeout(state, 1)) == ("draw_tile_first", DRAW)
    assert TITLE.on_timeout(carcassonne.apply(state, 1, DRAW)[0], 1) is None


@pytest.mark.parametrize(
    ("players", "options", "code"),
    [
        (1, {}, "player_count"),
        (6, {}, "player_count"),
        (7, {"roads_of_europe": True}, "player_count"),
        (2, {"first_player": 2}, "first_player_absent"),
        (2, {"trains": 10}, "invalid_options"),
    ],
)
def test_terms_that_make_no_game_are_refused(players, options, code):
    with pytest.raises(Malformed) as raised:
        carcassonne.new_game(players, 1, **options)
    assert raised.value.code == code
