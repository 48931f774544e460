"""The ledger, previews, the cheapest route and the ways to deliver."""

from dataclasses import replace

import pytest

from branchline.rules import age_of_steam as aos
from testkit.age_of_steam.positions import (
    A_TO_B,
    B_TO_T,
    BOARD,
    C_TO_T,
    CITIES,
    GAMES,
    TITLE,
    T,
    asking,
    build,
    busy_game,
    delivery,
    opening,
    place,
    play,
    route,
    with_a_town,
)
from testkit.conformance import adapter


def advice(state, about=None, viewer=None):
    view = aos.view(state, state.seat if viewer is None else viewer)
    given = TITLE.advice(BOARD, state.terms.options, view, (), about)
    assert adapter(TITLE.schemas.advice).validate_python(given, strict=True) == given
    return given


def test_the_ledger_shows_the_reduction():
    state = opening().with_player(0, income=10).with_player(1, income=49).with_player(2, income=50)
    assert [own["income_after"] for own in advice(state)["ledgers"]] == [10, 41, 40]


def test_what_can_be_spent_is_cash_that_the_bill_does_not_need():
    state = opening().with_player(1, income=9).with_player(2, cash=1)
    spare = [(own["spare"], own["spare_tiles"]) for own in advice(state)["ledgers"]]
    assert spare == [(5, 1), (8, 2), (0, 0)]


def test_the_outcomes_of_shares_and_bids():
    state = asking(opening(), 0, "shares", cash=2, income=3, shares=7, links=2)
    after = [outcome["ledger"] for outcome in advice(state)["outcomes"][:3]]
    assert [(own["bill"], own["shortfall"], own["cash_after"]) for own in after] == [
        (9, 4, 0),
        (10, 1, 0),
        (11, 0, 2),
    ]
    bids = advice(replace(opening(), phase="auction"))["outcomes"]
    assert [outcome["ledger"]["cash"] for outcome in bids] == [7, 6, 5, 4, 3, 2, 1, 0, 8]
    assert advice(state, viewer=1)["outcomes"] == []


def test_a_shortfall_is_certain_only_when_nothing_can_cover_it():
    hopeful = asking(with_a_town(), 0, "move", cash=1)
    assert [advice(hopeful)["ledgers"][0][field] for field in ("shortfall", "certain")] == [2, False]
    assert advice(asking(opening(), 0, "move", cash=1))["ledgers"][0]["certain"]


@pytest.mark.parametrize("game", GAMES)
def test_what_the_ledger_calls_certain_comes_true(game):
    warned = set()
    for step in busy_game(*game).steps:
        warned |= {seat for seat, own in enumerate(advice(step.before)["ledgers"]) if own and own["certain"]}
        if bills := [event for event in step.events if event["type"] == "bill_settled"]:
            assert warned <= {event["seat"] for event in bills if event["shortfall"]}
            warned = set()


def test_two_ends_give_the_cheapest_route_with_its_price_and_towns():
    state = asking(build(opening(), 0, *A_TO_B), 1, "build")
    about = {"type": "route", "steps": route("C")[:1], "to": list(T)}
    preview = advice(state, about)["preview"]
    assert (preview["cost"], preview["towns"], preview["complete"]) == (18, [list(T)], True)
    assert preview["view"] == aos.view(play(state, *preview["steps"]), 1)
    refusal = advice(state.with_player(1, cash=17), about)["refusal"]
    assert (refusal["code"], refusal["params"]) == ("route_too_dear", {"cost": 18, "cash": 17})
    assert advice(state, {**about, "to": [0, 0]})["refusal"]["code"] == "not_an_end"
    assert advice(state, about, viewer=0)["refusal"]["code"] == "not_your_turn"


def test_a_draft_is_previewed_hex_by_hex():
    state = asking(opening(), 0, "build", cash=20)
    preview = advice(state, {"type": "steps", "steps": route(*A_TO_B)[:3]})["preview"]
    assert (preview["cost"], preview["ledger"]["cash"], preview["complete"]) == (6, 14, False)
    assert {"type": "lay", "edge": 2, "town": False} in preview["legal"]


def test_every_way_to_deliver_is_offered_with_who_earns_what():
    state = asking(build(with_a_town(), 2, *B_TO_T), 2, "move", links=2)
    ways = advice(state, delivery("A", "blue")[0])["ways"]
    assert [way["income"] for way in ways] == [[1, 0, 1], [2, 0, 0]]
    assert ways[0]["hexes"] == [place(stop) for stop in ("A", (1, -4), *reversed(B_TO_T))]
    assert [player.income for player in play(state, *ways[0]["steps"]).players] == [1, 0, 1]


def test_a_begun_route_has_a_price_for_each_end_that_can_be_afforded():
    state = asking(build(opening(), 0, *A_TO_B), 1, "build", cash=12)
    begin = {"type": "begin", "hex": place("C")}
    ends = advice(state, {"type": "steps", "steps": [begin]})["preview"]["ends"]
    priced = {tuple(end["hex"]): end["cost"] for end in ends}
    assert priced[tuple(place("B"))] == 9
    for at in [*CITIES.values(), *A_TO_B[1:-1]]:
        asked = advice(state, {"type": "route", "steps": [begin], "to": list(at)})
        assert priced.get(at) == asked.get("preview", {}).get("cost")


def test_a_draft_that_could_end_on_track_counts_that_town():
    state = asking(build(opening(), 0, *A_TO_B), 1, "build")
    assert advice(state, {"type": "steps", "steps": route(*C_TO_T)[:-1]})["preview"]["towns"] == [list(T)]


def test_each_load_is_listed_with_its_best_way():
    state = asking(with_a_town(), 1, "move", links=2, capacity=2)
    loads = advice(state)["loads"]
    assert len(loads) == len(aos.legal(state, 1).of_type("load"))
    assert [load["income"] for load in loads] == [
        advice(state, load["step"])["ways"][0]["income"] for load in loads
    ]
    gains = [load["income"][1] for load in loads]
    assert gains == sorted(gains, reverse=True)


def test_a_delivery_that_a_program_began_has_the_ways_that_are_left():
    load, first, last = delivery("A", "black", 2, 3)
    state = play(asking(with_a_town(), 1, "move", links=2), load, first)
    assert [way["steps"] for way in advice(state)["ways"]] == [[last]]


def test_passing_the_last_move_can_make_a_shortfall_certain():
    state = replace(asking(with_a_town(), 0, "move"), round=2, queue=(0,)).with_player(0, links=2)
    state = state.with_player(0, cash=advice(state)["ledgers"][0]["bill"] - 2)
    given = advice(state, delivery("A", "blue")[0])
    passing = next(outcome for outcome in given["outcomes"] if outcome["step"]["type"] == "pass")
    assert [own["certain"] for own in (given["ledgers"][0], passing["ledger"])] == [False, True]
    assert given["ways"][0]["ledger"]["shortfall"] == 0
