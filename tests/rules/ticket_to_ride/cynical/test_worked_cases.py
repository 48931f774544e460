"""Eight cases that were worked out with the rules. Seats 0, 1 and 2 are A, B and C."""

from testkit.ticket_to_ride.cynical_positions import act, all_pass, event, one_window, position
from testkit.ticket_to_ride.cynical_table import (
    BAD_BRIDGE,
    BLUE_3,
    BUSING,
    COMPETENT,
    DIRECTIVE,
    ELECTION,
    FERRY_4,
    HEATWAVE,
    LIED,
    MINISTER,
    MONOPOLY,
    NON_TILTING,
    OPEN_MANDATE,
    QUANGO,
    RED_4,
    SNOW,
    SOFA,
    WHITE_PAPER,
    payments,
    refused,
    seen,
    stack_of,
    uk,
)
from testkit.ticket_to_ride.positions import claim, extra, hand_of


def white_paper_minister_and_directive():
    state = uk("", [WHITE_PAPER, DIRECTIVE], QUANGO, MINISTER, routes={1: [RED_4]})
    state = act(state, 0, event(WHITE_PAPER, route=RED_4))
    return act(act(state, 2, event(MINISTER)), 0, event(DIRECTIVE))


def test_a_card_whose_counter_is_cancelled_gets_its_window_again_and_then_works():
    state = one_window(white_paper_minister_and_directive())
    assert (stack_of(state), seen(state)["phase"], state.closed) == ([WHITE_PAPER], "window", ())
    state = one_window(state)
    assert (state.closed, state.owners, state.turn) == ((RED_4,), {}, 1)


def test_a_quango_cannot_cancel_an_eu_directive():
    assert refused(white_paper_minister_and_directive(), 1, event(QUANGO)) == "nothing_to_counter"


def test_nothing_cancels_an_election_and_the_cancelled_turn_is_spent():
    start = uk("", [OPEN_MANDATE, LIED], ELECTION)
    state = act(act(start, 0, event(OPEN_MANDATE, player=1)), 1, event(ELECTION))
    assert refused(state, 0, event(LIED)) == "nothing_to_counter"
    assert (state.ticket_pile, state.players[1].tickets, state.turn) == (start.ticket_pile, (), 1)


def test_a_sofa_and_a_non_tilting_train_raise_the_bill_but_not_the_trains_or_points():
    state = act(uk("5 red loco blue", [], SOFA, NON_TILTING), 0, claim(RED_4, "4 red"))
    state = all_pass(act(act(state, 1, event(SOFA)), 2, event(NON_TILTING)))
    bill = seen(state)["claim"]["bill"]
    assert (bill["cards"], bill["color"], bill["any_color"]) == (5, "red", 1)
    assert refused(state, 0, claim(RED_4, "5 red")) == "wrong_payment"
    state = act(state, 0, claim(RED_4, "4 red loco blue"))
    assert (state.players[0].trains, state.players[0].score, hand_of(state)) == (41, 7, {"red": 1})


def test_a_heatwave_melts_the_snow_and_no_cards_are_turned():
    state = act(uk("3 blue", [], SNOW, HEATWAVE, deck="9 blue"), 0, claim(BLUE_3, "3 blue"))
    state = all_pass(act(act(state, 1, event(SNOW)), 2, event(HEATWAVE)))
    assert (state.owners, len(state.deck)) == ({BLUE_3: 0}, 9)


def test_contractors_played_as_a_counter_add_no_bridge():
    state = position("6 green", events={0: [COMPETENT], 1: [BAD_BRIDGE]}, deck="green loco red")
    state = all_pass(act(state, 0, claim("paris:zurich", "3 green")))
    state = all_pass(act(act(state, 0, event(COMPETENT)), 1, event(BAD_BRIDGE)))
    assert payments(state, "pay_extra") == [{"green": 2}]
    state = act(state, 0, extra("2 green"))
    assert (state.owners, hand_of(state)) == ({"paris:zurich": 0}, {"green": 1})


def test_a_monopolist_pays_for_a_ferry_with_plain_cards():
    state = act(uk("4 pink", MONOPOLY), 0, event(MONOPOLY), claim(FERRY_4, "4 pink"))
    assert state.owners == {FERRY_4: 0}


def test_a_bus_serves_only_the_better_of_two_tickets_that_lack_the_same_track():
    routes = ["amsterdam:essen", "essen:frankfurt", "frankfurt:munchen", "munchen:wien", "berlin:essen"]
    tickets = ["berlin:london", "london:wien"]
    state = position(events={0: [BUSING]}, routes={0: routes}, tickets={0: tickets}, phase="finished")
    result = seen(state)["result"]
    assert result["workings"][0]["spare_track"] == {"ticket": "london:wien", "route": "amsterdam:london"}
    assert (result["players"][0]["ticket_points"], result["players"][0]["tickets_completed"]) == (10 - 7, 1)
