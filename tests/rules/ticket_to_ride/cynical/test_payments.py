"""A claim whose bill changes, is moved, or meets a tunnel."""

from branchline.rules import ticket_to_ride as ttr
from branchline.rules.ticket_to_ride.editions import known_state
from testkit.ticket_to_ride.cynical_positions import act, all_pass, claim_with, event, one_window
from testkit.ticket_to_ride.cynical_table import (
    BLUE_3,
    BLUE_TUNNEL_3,
    BUSING,
    ELECTRIFICATION,
    FERRY_4,
    GREEN_BRIDGE_3,
    GREY_1,
    GREY_TUNNEL_4,
    INTERVENTION,
    PRIVATISATION,
    QUANGO,
    RED_4,
    RED_DOUBLE,
    RING,
    SNOW,
    SOFA,
    TILTING,
    WORKERS,
    events_of,
    payments,
    refused,
    seen,
    uk,
)
from testkit.ticket_to_ride.positions import GIVE_UP, cards, claim, draw, hand_of


def with_sofa(hand, route, laid, *own, **rest):
    state = act(uk(hand, list(own), SOFA, **rest), 0, claim_with(route, laid, *own))
    return all_pass(act(state, 1, event(SOFA)))


def test_a_new_payment_may_be_in_another_colour_but_only_for_the_same_track():
    state = with_sofa("red 2 blue", GREY_1, "red")
    assert (hand_of(state), seen(state)["claim"]["returned"]) == (cards("red 2 blue"), {"red": 1})
    assert act(state, 0, claim(GREY_1, "2 blue")).owners == {GREY_1: 0}
    assert (
        refused(state, 0, claim("bristol:cardiff", "red")) == refused(state, 0, draw()) == "new_payment_owed"
    )


def test_giving_up_returns_the_train_cards_but_not_the_event_cards():
    state = act(with_sofa("4 red", RED_4, "3 red", ELECTRIFICATION), 0, GIVE_UP)
    assert (hand_of(state), events_of(state, 0), state.owners, state.turn) == ({"red": 4}, [], {}, 1)


def test_a_claimer_who_cannot_pay_is_still_asked():
    assert ttr.legal(with_sofa("4 red", RED_4, "4 red"), 0).all() == [GIVE_UP]


def test_cancelled_privatisation_leaves_the_printed_bill():
    state = uk("3 blue red pink", PRIVATISATION, QUANGO)
    state = act(act(state, 0, claim_with(BLUE_3, "red blue pink", PRIVATISATION)), 1, event(QUANGO))
    assert payments(state) == [{"blue": 3}]


def test_a_discount_takes_a_ferrys_locomotives_last():
    state = uk("2 red 2 loco", [ELECTRIFICATION, TILTING])
    assert refused(state, 0, claim_with(FERRY_4, "red loco", ELECTRIFICATION, TILTING)) == "needs_locomotives"
    assert act(state, 0, claim_with(FERRY_4, "2 loco", ELECTRIFICATION, TILTING)).owners == {FERRY_4: 0}


def test_a_payment_of_no_cards_meets_a_tunnel_as_locomotives_do():
    state = uk("red loco", ELECTRIFICATION, deck="red loco red")
    state = act(state, 0, claim_with(f"{RING[0]}:2", "", ELECTRIFICATION))
    assert payments(state, "pay_extra") == [{"locomotive": 1}]


def test_a_card_of_any_colour_does_not_count_in_a_tunnel():
    state = with_sofa("3 blue red 3 loco", BLUE_TUNNEL_3, "3 blue", deck="red red blue")
    assert seen(act(state, 0, claim(BLUE_TUNNEL_3, "3 blue red")))["tunnel"]["extra"] == 1
    assert act(state, 0, claim(BLUE_TUNNEL_3, "3 loco blue")).owners == {BLUE_TUNNEL_3: 0}


def test_a_card_of_any_colour_may_match_under_privatisation():
    state = with_sofa("2 red blue pink", BLUE_3, "red blue pink", PRIVATISATION)
    assert payments(state) == [cards("2 red blue pink")]


def test_where_the_card_of_any_colour_is_open_it_is_the_one_that_leaves_the_tunnel_payable():
    tunnel = f"{RING[0]}:2"
    for spare in ("red", "blue"):
        state = with_sofa(f"red blue {spare}", tunnel, "red", deck="loco 2 white")
        assert payments(act(state, 0, claim(tunnel, "red blue")), "pay_extra") == [{spare: 1}]
        state = with_sofa(f"red blue {spare}", tunnel, "red", PRIVATISATION, deck="loco 2 white")
        assert payments(act(state, 0, claim(tunnel, "red blue")), "pay_extra") == [{spare: 1}]


def test_locomotives_alone_meet_a_tunnel_as_usual_under_privatisation():
    state = uk("4 loco red", PRIVATISATION, deck="blue blue loco")
    state = act(state, 0, claim_with(BLUE_TUNNEL_3, "3 loco", PRIVATISATION))
    assert payments(state, "pay_extra") == [{"locomotive": 1}]


def test_a_waiver_after_the_cards_are_turned_returns_no_bridge_card():
    state = act(uk("4 green", WORKERS, SNOW, deck="3 green"), 0, claim(GREEN_BRIDGE_3, "4 green"))
    state = act(all_pass(act(state, 1, event(SNOW))), 0, event(WORKERS))
    assert (state.owners, hand_of(state)) == ({GREEN_BRIDGE_3: 0}, {})


def moved(hand, laid, first, second, card, **rest):
    state = act(uk(hand, [], INTERVENTION, [card, BUSING], **rest), 0, claim(first, laid))
    return one_window(act(state, 1, event(INTERVENTION, route=second)))


def test_a_moved_claim_may_be_given_up_only_when_something_extra_is_owed():
    dearer = all_pass(act(moved("5 red", "4 red", RED_4, RED_DOUBLE, SOFA), 2, event(SOFA)))
    tunnel = all_pass(moved("5 red", "4 red", RED_4, GREY_TUNNEL_4, SOFA, deck="3 red"))
    for state in (dearer, tunnel):
        assert act(state, 0, GIVE_UP).owners == {}
    cheaper = all_pass(act(moved("4 loco", "4 loco", RED_4, GREEN_BRIDGE_3, WORKERS), 2, event(WORKERS)))
    assert refused(cheaper, 0, GIVE_UP) == "must_go_on"
    assert payments(cheaper) == [{"locomotive": 3}]
    for state in (dearer, tunnel, cheaper):
        known = known_state(state.setup.board, state.setup.options.model_dump(), seen(state, 0))
        assert ttr.legal(known, 0).all() == ttr.legal(state, 0).all()
