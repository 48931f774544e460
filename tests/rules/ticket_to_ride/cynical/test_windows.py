"""Whom a response window asks, and how it ends."""

from branchline.rules import ticket_to_ride as ttr
from testkit.ticket_to_ride.cynical_positions import (
    HOLD_ON,
    act,
    all_pass,
    claim_with,
    discard,
    event,
    one_window,
)
from testkit.ticket_to_ride.cynical_table import (
    BAD_BRIDGE,
    BAD_TUNNEL,
    BRUNEL,
    BUSING,
    COMPETENT,
    ELECTION,
    ELECTRIFICATION,
    GRANT,
    LEAVES,
    MEDDLING,
    OUTRAGE,
    PRIVATISATION,
    QUANGO,
    RED_4,
    SOFA,
    TITLE,
    WHITE_PAPER,
    refused,
    seen,
    stack_of,
    uk,
)
from testkit.ticket_to_ride.positions import PASS, claim, draw, hand_of


def declared(*held, **rest):
    return act(uk("5 red", *held, **rest), 0, claim(RED_4, "4 red"))


def test_a_claim_asks_every_other_seat_that_holds_any_card():
    state = declared(SOFA, BUSING, [], GRANT)
    assert ttr.waiting_for(state) == [1, 3]
    assert [seen(state, viewer)["waiting_for"] for viewer in (0, 1, 2, 3, None)] == [[], [1], [], [3], []]
    assert refused(state, 0, event(SOFA)) == refused(state, 2, PASS) == "not_asked"


def test_with_nobody_to_ask_there_is_no_window():
    assert declared(SOFA, [], displayed={1: [BRUNEL]}).owners == {RED_4: 0}


def test_a_pass_makes_no_event_and_is_final_for_that_window():
    state, log = ttr.apply(declared([], SOFA, LEAVES), 1, PASS)
    assert (log, ttr.legal(state, 1).all(), state.passes) == ([], [], 0)
    assert refused(state, 1, event(SOFA)) == "not_asked"
    assert act(state, 2, PASS).owners == {RED_4: 0}


def test_a_seat_that_passed_is_asked_again_after_a_card_and_so_is_the_claimer():
    state = act(act(declared(GRANT, SOFA, [LEAVES, BUSING]), 1, PASS), 2, event(LEAVES))
    assert (stack_of(state), ttr.waiting_for(state)) == ([LEAVES], [0, 1])
    state = one_window(state)
    assert (stack_of(state), ttr.waiting_for(state)) == ([], [0, 1, 2])


def test_the_claimers_own_cards_have_their_windows_before_the_claims():
    state = uk("red blue pink", [PRIVATISATION, ELECTRIFICATION, GRANT], BUSING)
    state = act(state, 0, claim_with(RED_4, "red blue pink", PRIVATISATION, ELECTRIFICATION))
    assert (stack_of(state), ttr.waiting_for(state)) == ([PRIVATISATION], [1])
    state = one_window(state)
    assert (stack_of(state), ttr.waiting_for(state)) == ([], [1])


def test_a_covered_card_can_still_be_cancelled_when_it_is_on_top_again():
    state = act(act(declared(ELECTION, SOFA, LEAVES), 1, event(SOFA)), 2, event(LEAVES))
    state = all_pass(act(one_window(state), 0, event(ELECTION)))
    assert seen(state)["claim"]["events"] == [LEAVES]


def test_contractors_can_answer_contractors_until_one_side_runs_out():
    state = act(declared(COMPETENT, BAD_BRIDGE, BAD_TUNNEL), 1, event(BAD_BRIDGE))
    state = all_pass(act(act(state, 0, event(COMPETENT)), 2, event(BAD_TUNNEL)))
    bill = seen(state)["claim"]["bill"]
    assert (bill["cards"], bill["tunnel"]) == (5, False)


def test_an_election_cancels_a_counter_to_its_holders_card():
    state = act(uk("", [WHITE_PAPER, ELECTION], QUANGO), 0, event(WHITE_PAPER, route=RED_4))
    assert act(act(state, 1, event(QUANGO)), 0, event(ELECTION)).closed == (RED_4,)


def test_cancelled_meddling_fails_its_claim():
    state = act(uk("4 red", MEDDLING, QUANGO, routes={1: [RED_4]}), 0, claim_with(RED_4, "4 red", MEDDLING))
    state = act(state, 1, event(QUANGO))
    assert (state.owners, hand_of(state), state.turn) == ({RED_4: 1}, {"red": 4}, 1)


def test_outrage_leaves_the_window_running():
    start = act(declared([], [OUTRAGE, SOFA], GRANT, BUSING), 2, PASS)
    state = act(start, 1, event(OUTRAGE))
    assert (TITLE.countdown(state), ttr.waiting_for(state)) == (TITLE.countdown(start), [1, 3])


def test_each_asked_seat_may_hold_on_once_and_is_not_named():
    state, log = ttr.apply(declared([], BUSING, SOFA), 1, HOLD_ON)
    assert log == [{"type": "window_extended", "seat": None, "seconds": 20}]
    assert refused(state, 1, HOLD_ON) == "held_already"
    assert refused(state, 0, HOLD_ON) == "not_asked"
    assert [seen(state, seat)["event_cards"]["held_on"] for seat in range(3)] == [False, True, False]
    assert TITLE.countdown(act(state, 2, HOLD_ON)).seconds == 5 + 20 + 20
    assert TITLE.countdown(act(state, 2, event(SOFA))).seconds == 5
    assert refused(all_pass(state), 1, HOLD_ON) == "no_window"


def test_when_time_is_up_every_silent_seat_passes():
    state = declared([], SOFA, LEAVES)
    assert TITLE.time_up(state)[0] == TITLE.time_up(act(state, 1, PASS))[0] == all_pass(state)
    assert TITLE.countdown(all_pass(state)) is None


def test_a_window_allows_no_main_action_and_no_discard():
    state = declared([], SOFA)
    assert {refused(state, 0, draw()), refused(state, 1, draw()), refused(state, 1, discard(SOFA))} == {
        "window_open"
    }
