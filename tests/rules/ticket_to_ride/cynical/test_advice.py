"""Advice and quotes at chosen moments. The random games compare them with `legal` at many more."""

from collections import Counter
from itertools import combinations

import pytest

from branchline.rules import ticket_to_ride as ttr
from branchline.rules.ticket_to_ride.cynical.pack import with_pack
from testkit.ticket_to_ride.cynical_games import advice_for
from testkit.ticket_to_ride.cynical_positions import act, claim_with, event
from testkit.ticket_to_ride.cynical_table import (
    ANGER,
    BLUE_3,
    BUSING,
    ELECTRIFICATION,
    GRANT,
    GREEN_BRIDGE_3,
    LEAVES,
    PRIVATISATION,
    PURCHASE,
    RED_4,
    SOFA,
    TILTING,
    payments,
    seen,
    uk,
)
from testkit.ticket_to_ride.positions import cards, claim, row


def quote(state, route, *events):
    return advice_for(state, 0, {"type": "claim_route", "route": route, "events": list(events)})["quote"]


def test_a_bill_is_itemised():
    state = act(
        uk("4 green", ELECTRIFICATION, [SOFA, GRANT]),
        0,
        claim_with(GREEN_BRIDGE_3, "3 green", ELECTRIFICATION),
    )
    items = seen(act(state, 1, event(SOFA)))["claim"]["bill"]["items"]
    expected = [("route", 3), ("bridge", 1), (ELECTRIFICATION, -1), (SOFA, 1)]
    assert [(item["card"] or item["kind"], item["cards"]) for item in items] == expected


@pytest.mark.parametrize(
    "events", [[], [ELECTRIFICATION], [PRIVATISATION], [PRIVATISATION, SOFA], [SOFA, LEAVES]]
)
@pytest.mark.parametrize("route", [BLUE_3, "dublin:holyhead"])
def test_a_quote_lists_exactly_the_payments_that_are_accepted(route, events):
    hand = "3 blue red pink 2 loco"
    state, accepted = uk(hand, events), set()
    for paid in {paid for count in range(7) for paid in combinations(row(hand), count)}:
        try:
            ttr.apply(state, 0, claim_with(route, " ".join(paid), *events))
        except ttr.IllegalAction:
            continue
        accepted.add(frozenset(Counter(paid).items()))
    listed = quote(state, route, *events)["payments"]
    assert Counter(frozenset(paid.items()) for paid in listed) == Counter(accepted) != {}
    assert listed[0].get("locomotive", 0) == min(paid.get("locomotive", 0) for paid in listed)


def test_a_quote_that_cannot_be_paid_gives_the_bill_and_the_reason():
    answer = quote(uk("2 red", ELECTRIFICATION), RED_4, ELECTRIFICATION)
    assert (answer["bill"]["cards"], answer["payments"], answer["refusal"]["code"]) == (
        3,
        [],
        "not_enough_cards",
    )


def test_each_card_that_cannot_be_played_says_why():
    advice = advice_for(uk("", [GRANT, SOFA, ANGER, TILTING, BUSING]), 0)
    assert {card: reason["code"] for card, reason in advice["event_cards"].items()} == {
        SOFA: "no_open_claim",
        ANGER: "not_your_route",
        TILTING: "play_with_claim",
        BUSING: "end_game_card",
    }
    assert advice["claim_cards"] == [TILTING]


def test_orders_are_advised_only_where_they_can_work():
    state = uk("", [GRANT, SOFA, "competent-contractors", "immigrant-workers", "ministerial-intervention"])
    useful = {"possible": True, "on_claim": [SOFA], "counters": ["competent-contractors"]}
    assert advice_for(state, 0)["orders"] == useful
    banned = with_pack(state, late_ban=True)
    assert advice_for(banned, 0)["orders"] == {"possible": False, "on_claim": [], "counters": None}


@pytest.mark.parametrize(("hand", "claimable"), [("4 red blue", {RED_4}), ("4 red", set())])
def test_while_a_new_payment_is_owed_no_other_route_is_called_claimable(hand, claimable):
    state = act(act(uk(hand, [], SOFA), 0, claim(RED_4, "4 red")), 1, event(SOFA))
    assert state.setup.board.routes.keys() - advice_for(state, 0)["routes"].keys() == claimable
    assert payments(state) == [cards(hand)] * len(claimable)


def test_a_track_that_is_being_added_is_not_called_blocked():
    state = act(
        uk("4 red", PURCHASE, SOFA, routes={1: [RED_4]}), 0, claim_with(f"{RED_4}:2", "4 red", PURCHASE)
    )
    assert advice_for(state, None)["blocked"] == []
