"""The rules' worked examples, and situations that other versions got wrong."""

from dataclasses import replace

import pytest

from branchline.rules import age_of_steam as aos
from branchline.rules.age_of_steam.moving import reach
from branchline.rules.age_of_steam.track import Section, Tile, Track
from branchline.rules.core.position import TAKE_BACK, Position
from testkit.age_of_steam.positions import (
    A_TO_B,
    A_TO_C,
    B_TO_T,
    BOARD,
    C_TO_T,
    COLUMN,
    CUBES,
    DROP,
    FINISH,
    PASS,
    TITLE,
    T,
    asking,
    build,
    cheapest,
    delivery,
    each,
    legal,
    opening,
    place,
    play,
    route,
    with_a_town,
)

WAIT = {"type": "wait"}


def bid(amount):
    return {"type": "bid", "amount": amount}


def restationed(state, city, to=T):
    return play(
        asking(state, 2, "build", action="restation"), {"type": "restation", "city": city, "hex": list(to)}
    )


def tile_at(state, at):
    tile = state.track.tiles[BOARD.hex_at(at)]
    return tile.kind, [edge for section in tile.sections for edge in section.edges]


def links_of(state, seat):
    links = state.track.links(BOARD).values()
    return sum(link.owner == seat for stop in links for link in stop.values()) // 2


def refusal(state, *actions):
    before = play(state, *actions[:-1])
    assert actions[-1] not in aos.legal(before, before.seat).all()
    with pytest.raises(aos.IllegalAction) as refused:
        play(before, actions[-1])
    return refused.value.code


def settled(state):
    """After the last pass of the turn."""
    return play(replace(state, phase="move", round=2, queue=state.order[:1]), PASS)


def test_shares():
    state = play(opening(), {"type": "issue", "count": 3})
    assert (each(state, "cash")[0], each(state, "shares")[0]) == (20, 5)
    nearly_all = opening().with_player(0, shares=23)
    assert [step["count"] for step in legal(nearly_all, "issue")] == [0, 1, 2]
    assert refusal(nearly_all, {"type": "issue", "count": 3}) == "share_limit"


def test_an_auction():
    state = play(replace(opening(5), phase="auction"), *map(bid, (1, 3, 4, 5, 6)), *[DROP] * 4)
    assert (state.phase, state.order) == ("actions", (4, 3, 2, 1, 0))
    assert [8 - cash for cash in each(state, "cash")] == [0, 2, 2, 5, 6]


def test_waiting():
    start = replace(opening(), phase="auction", may_wait=1)
    state = play(start, bid(2), WAIT, bid(3), DROP, bid(4), DROP)
    assert (state.order, each(state, "cash")) == ((1, 2, 0), [8, 4, 5])
    assert refusal(start, DROP, WAIT) == "too_few_to_wait"
    assert refusal(start, bid(2), WAIT, bid(3), bid(4), WAIT) == "cannot_wait"
    assert (refusal(start, bid(2), bid(2)), refusal(start, bid(9))) == ("bid_too_low", "bid_over_cash")


def test_the_highest_bidder_is_skipped_and_last_place_is_free_even_for_two():
    assert play(replace(opening(), phase="auction", may_wait=1), bid(2), WAIT, DROP).seat == 1
    two = replace(opening(), phase="auction", order=(0, 1), queue=(0, 1))
    assert each(play(two, bid(2), bid(3), DROP), "cash")[:2] == [8, 5]


def test_the_actions_set_who_builds_and_moves_first_and_who_may_wait():
    start = replace(opening(), phase="actions")
    choices = [{"type": "choose", "action": name} for name in ("turn_order", "first_move", "first_build")]
    assert refusal(start, choices[0], choices[0]) == "action_taken"
    assert refusal(start, {"type": "choose", "action": "engineer"}) == "no_engineer"
    state, queues = play(start, *choices), []
    for _ in range(3):
        queues.append(state.queue)
        state = play(state, PASS, PASS, PASS)
    assert queues == [(2, 0, 1), (1, 0, 2), (1, 0, 2)]
    assert (state.turn, state.phase, state.may_wait, each(state, "action")) == (2, "shares", 0, [None] * 3)


def test_a_link():
    state = build(opening(), 0, *A_TO_B)
    assert (each(state, "cash")[0], each(state, "sections")[0]) == (90, 3)
    assert each(build(opening(4), 0, *A_TO_B, action="engineer"), "cash")[0] == 96
    assert refusal(asking(opening(), 0, "build", cash=8), *route(*A_TO_B)[:4]) == "cannot_afford"


def test_a_town():
    state = with_a_town()
    assert tile_at(state, T) == ("town_right", [2, 3, 5])
    assert (each(state, "cash")[1], each(state, "sections")) == (99 - 18, [4, 6, 0])
    assert (links_of(state, 0), links_of(state, 1)) == (2, 1)
    assert aos.view(state, None)["supply"]["straight"] == 42


@pytest.mark.parametrize(
    ("towns", "sections", "links", "discs"), [((), [4, 6, 7], 1, 8), ([(2, -2)], [4, 7, 8], 2, 7)]
)
def test_crossing_or_joining(towns, sections, links, discs):
    state = build(with_a_town(), 2, *A_TO_C, towns=towns)
    assert (each(state, "cash")[2], each(state, "sections")) == (99 - 21, sections)
    assert (tile_at(state, (2, -2))[0], aos.view(state, None)["discs"]) == ("cross_straights", discs)
    assert (links_of(state, 1), links_of(state, 2)) == (links, links)


def test_a_fourth_exit():
    start = asking(with_a_town(), 2, "build")
    assert refusal(start, *route(*B_TO_T, (2, -5))[:-1]) == "cannot_pass"
    assert refusal(start, *route("C", (4, -1), (4, -2), (4, -3), "B", (4, -5))[:-1]) == "through_city"
    assert refusal(start, *route("A", (0, -3), (0, -2), (1, -2))) == "not_an_end"
    state = play(start, *route(*B_TO_T))
    assert (each(state, "cash")[2], tile_at(state, T)) == (90, ("cross_straight_gentle", [1, 2, 3, 5]))
    assert (aos.view(state, None)["supply"]["town_right"], aos.view(state, None)["discs"]) == (2, 7)
    again = asking(state, 0, "build")
    assert refusal(again, *route("A", (1, -5), (2, -5), T)[:-1]) == "hex_full"
    assert refusal(again, route(T)[0]) == "not_an_end"


def test_triple_tiles_give_a_third_track_or_six_exits():
    third = ("B", (4, -3), (3, -3), (2, -2), (1, -1), (0, 0), (0, 1), (0, 2), (0, 3), "D")
    assert refusal(asking(build(with_a_town(), 2, *A_TO_C), 0, "build"), *route(*third)[:4]) == "hex_full"
    for before, after, sections, discs in (
        ((), (), 3, 8),
        ((), [(2, -2)], 6, 7),
        ([(2, -2)], [(2, -2)], 6, 7),
    ):
        state = build(build(with_a_town(triple_tiles=True), 2, *A_TO_C, towns=before), 0, *third, towns=after)
        tile = state.track.tiles[BOARD.hex_at((2, -2))]
        assert (tile.kind, len(tile.sections)) == ("triple_straights", sections)
        assert aos.view(state, None)["discs"] == discs


def test_a_restation():
    state = restationed(with_a_town(), "E")
    blank, moved = state.city_at(BOARD.hex_at(place("E"))), state.city_named("E")
    assert (blank.name, blank.cubes, blank.column) == (None, CUBES, ())
    assert (BOARD.place(moved.hex), moved.cubes, moved.column) == (list(T), (), COLUMN)
    assert each(state, "sections") == [2, 5, 0]
    assert (state.seat, legal(state, "restation"), bool(legal(state, "begin"))) == (2, [], True)
    beside = build(build(opening(), 0, *A_TO_B), 1, "A", (1, -5), (1, -4))
    move = {"type": "restation", "city": "E", "hex": [1, -4]}
    assert refusal(asking(beside, 2, "build", action="restation"), move) == "beside_a_city"


def test_a_restation_is_offered_after_a_route_only_if_it_is_possible():
    first = build(opening(), 0, *A_TO_B, action="restation")
    assert (first.phase, first.seat) == ("build", 1)
    second = build(first, 1, *C_TO_T, action="restation")
    assert (second.phase, aos.legal(second, 1).types()) == ("restation", ["restation", "pass"])


def test_two_cubes():
    start = asking(restationed(with_a_town(), "E"), 1, "move", links=2, capacity=2)
    state = play(start, *delivery("C", "yellow blue", 5, 2))
    assert each(state, "income") == [1, 2, 0]
    assert state.city_named("C").cubes == ("black", "purple", "purple", "red", "red")
    assert refusal(start, *delivery("C", "red blue")) == "no_path"


def test_a_blank_source():
    start = asking(restationed(with_a_town(), "A"), 0, "move", links=2, capacity=2)
    state = play(start, *delivery("A", "red blue", 2, 2))
    assert (each(state, "income"), state.city_named("A").cubes) == ([3, 0, 0], COLUMN[:2])


def test_one_destination():
    start = asking(with_a_town(), 2, "move", links=2)
    state = play(start, *delivery("A", "black", 2, 3))
    assert (each(state, "income"), [step["city"] for step in legal(state, "restock")]) == (
        [1, 1, 0],
        ["A", "C"],
    )
    assert TITLE.on_timeout(state, 2) == {"type": "restock", "city": "A"}
    source = start.city_named("A")
    state = play(start.with_city(source, source._replace(column=())), *delivery("A", "black", 2, 3))
    assert (state.seat, len(state.city_named("C").cubes)) == (0, 6)
    assert refusal(start, *delivery("A", "black", 2, 2)) == "dead_end"
    assert refusal(start, *delivery("A", "red")) == "no_path"
    assert refusal(start, *delivery("A", "black blue")) == "over_capacity"


def test_trains():
    improve = {"type": "improve", "what": "links"}
    state = play(asking(opening(), 0, "move", links=2, capacity=3), improve)
    assert (each(state, "links")[0], each(state, "capacity")[0], each(state, "bill")[0]) == (3, 1, 2 + 3)
    assert refusal(state, PASS, PASS, improve) == "improved_already"
    assert reach(asking(opening(), 0, "move", links=4, capacity=3, action="locomotive")) == {1: 5, 2: 5, 3: 4}
    assert reach(asking(opening(), 0, "move", links=6, capacity=2, action="locomotive")) == {1: 6, 2: 6}
    assert reach(asking(opening(), 0, "move", links=2, capacity=1, action="locomotive")) == {1: 3, 2: 2}


@pytest.mark.parametrize(("links", "spent"), [(1, True), (2, False)])
def test_the_locomotive_is_spent_only_by_a_delivery_that_needs_it(links, spent):
    state = play(
        asking(with_a_town(), 0, "move", links=links, action="locomotive"), *delivery("A", "blue", 2, 2)
    )
    assert (each(state, "action_used")[0], each(state, "links")[0]) == (spent, links)


@pytest.mark.parametrize(("cash", "income", "left"), [(1, 9, 1), (0, 9, 0), (1, 8, -1)])
def test_a_shortfall(cash, income, left):
    state = settled(with_a_town().with_player(0, shares=12, links=3, capacity=2, cash=cash, income=income))
    out = left < 0
    assert [each(state, field)[0] for field in ("cash", "income", "out")] == [0, left, out]
    assert (0 not in state.order, links_of(state, None), links_of(state, 0)) == (out, 2 * out, 2 * (not out))


def test_a_small_shortfall_keeps_a_players_place_and_links():
    state = settled(with_a_town().with_player(0, shares=4, cash=0, income=4))
    assert (each(state, "income")[0], state.order[0], links_of(state, 0)) == (3, 0, 2)


def test_the_reduction():
    state = opening(6)
    for seat, income in enumerate((10, 11, 20, 21, 49, 50)):
        state = state.with_player(seat, income=income)
    assert each(settled(state), "income") == [10, 9, 18, 17, 41, 40]


def test_the_score():
    track = Track({at: Tile("straight", (Section((0, 3), 0),)) for at in range(24)})
    state = replace(opening(), turn=10, track=track).with_player(0, income=37, shares=20, cash=24)
    assert aos.result(settled(state))["players"][0] == {
        "income": 93,
        "shares": -60,
        "sections": 24,
        "total": 57,
    }


def test_those_who_are_out_rank_last_and_with_nobody_left_the_last_to_go_win():
    state = (
        opening().with_player(0, cash=0).with_player(1, cash=0, shares=3).with_player(2, cash=99, shares=25)
    )
    assert aos.result(settled(state))["ranks"] == [2, 3, 1]
    state = settled(opening().with_player(0, cash=2))
    state = settled(state.with_player(1, cash=0, shares=9).with_player(2, cash=0, shares=8))
    assert aos.result(state)["winners"] == [2]


def test_a_timeout():
    state = asking(opening(), 0, "shares", cash=2, income=3, shares=7, links=2)
    assert TITLE.on_timeout(state, 0) == {"type": "issue", "count": 2}
    loaded = play(asking(with_a_town(), 0, "move", links=2), *delivery("A", "blue", 2))
    assert refusal(loaded, PASS) == "wrong_step"
    state = play(loaded, TITLE.on_timeout(loaded, 0))
    assert (state.seat, state.delivery, state.cities) == (1, None, loaded.cities)


def test_taking_a_delivery_back_restores_its_city_its_column_and_the_incomes():
    before = Position.fresh(TITLE, asking(with_a_town(), 0, "move", links=2), 0, 3)
    steps = [*delivery("A", "blue", 2, 2), {"type": "restock", "city": "A"}]
    after, _ = before.advance(0, {"type": "steps", "steps": steps})
    assert after.view(None)["cities"] != before.view(None)["cities"]
    assert after.advance(0, TAKE_BACK)[0].view(None) == before.view(None)


def test_a_route_need_not_touch_its_builders_track():
    assert links_of(build(build(opening(), 0, *A_TO_B), 0, "D", (1, 4), (2, 4), (3, 4), "H"), 0) == 2


def test_a_restation_returns_its_towns_tile_to_the_supply():
    state = build(build(opening(), 0, *A_TO_B), 0, "F", (-3, 4), (-2, 4), (-1, 4), "D")
    state = build(build(state, 0, "D", (1, 4), (2, 4), (3, 4), "H"), 0, "D", (0, 5), (1, 5), (2, 5), (2, 4))
    state = build(state, 0, "F", (-4, 5), (-3, 5), (-2, 5), (-2, 4))
    assert refusal(asking(state, 1, "build"), *route(*C_TO_T)) == "no_tile_left"
    assert tile_at(build(restationed(state, "G", (2, 4)), 1, *C_TO_T), T)[0] == "town_right"


def test_a_draft_changes_nothing_and_going_back_is_limited():
    start, back = asking(opening(), 0, "build"), {"type": "back"}
    begin, lay, *_ = route(*A_TO_B)
    assert refusal(start, begin, FINISH) == "route_too_short"
    assert replace(play(start, begin, lay, back, back), backs=0) == start
    assert play(start, begin, lay, lay, PASS) == play(start, PASS)
    assert refusal(start, *[begin, back] * 51) == "too_many_backs"


def test_the_cheapest_route_crosses_track_and_keeps_within_cash():
    state, (a, c) = asking(with_a_town(), 2, "build"), (BOARD.hex_at(place(name)) for name in "AC")
    built = play(state, *cheapest(state, a, c))
    assert (each(built, "cash")[2], aos.view(built, None)["discs"]) == (99 - 21, 8)
    poor = state.with_player(2, cash=20)
    assert cheapest(poor, a, c) is None
