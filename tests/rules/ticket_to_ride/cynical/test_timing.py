"""Every card, at every moment of a turn."""

from dataclasses import replace

import pytest

from branchline.rules import ticket_to_ride as ttr
from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS
from testkit.ticket_to_ride.cynical_positions import act, all_pass, claim_with, event
from testkit.ticket_to_ride.cynical_table import (
    BACK_YARD,
    BRUNEL,
    COMPANY,
    COMPETENT,
    ELECTION,
    ELECTRIFICATION,
    EXTENSION,
    GOVERNMENT,
    GRANT,
    GREY_TUNNEL_4,
    HISTORICAL,
    INTERVENTION,
    LEAVES,
    MEDDLING,
    ON_ANY_CLAIM,
    OUTRAGE,
    PLAYS,
    PRIVATISATION,
    PURCHASE,
    RED_4,
    SOFA,
    TILTING,
    TIMINGS,
    TITLE,
    WHITE_PAPER,
    WORKERS,
    claim_for,
    full_table,
    refused,
    uk,
)
from testkit.ticket_to_ride.positions import DRAW_TICKETS, claim, draw, row


def accepts(state, seat, card):
    try:
        ttr.apply(state, seat, PLAYS[card])
    except ttr.IllegalAction:
        assert PLAYS[card] not in ttr.legal(state, seat).all()
        return False
    return True


def playable(seat, reach=lambda state, card: state):
    """The cards that the seat can play, once `reach` has brought the table to some moment."""
    tables = {card: full_table(*[[]] * seat, [card]) for card in TIMINGS}
    return {card for card, state in tables.items() if accepts(reach(state, card), seat, card)}


def timed(*timings):
    return {card for card, timing in TIMINGS.items() if timing in timings}


def test_the_cards_are_those_printed_and_in_that_order():
    printed = list(CARDS.values())[:40]
    assert [(card.id, card.timing) for card in printed] == list(TIMINGS.items())
    assert {card.id for card in printed if card.government} == GOVERNMENT
    assert [card.id for card in printed if card.extension] == EXTENSION
    assert all(card.extension for card in list(CARDS.values())[40:])


def test_before_the_main_action_a_player_has_in_turn_and_as_turn_cards():
    assert playable(0) == timed("in_turn", "as_turn") | {HISTORICAL, OUTRAGE}


def test_the_others_then_have_only_the_cards_that_need_nothing_pending():
    assert playable(1) == {HISTORICAL, OUTRAGE}


def test_an_as_turn_card_cannot_follow_an_in_turn_card():
    def after_another(card):
        first = GRANT if card != GRANT else BRUNEL
        return act(full_table([first, card]), 0, event(first))

    able = {card for card in TIMINGS if accepts(after_another(card), 0, card)}
    assert able == timed("in_turn") | {HISTORICAL, OUTRAGE}


def test_an_as_turn_card_may_follow_an_any_time_card_or_last_turns_in_turn_card():
    state = act(uk("", [GRANT, OUTRAGE, BACK_YARD]), 0, event(GRANT), draw(), draw())
    assert accepts(act(act(state, 1, draw(), draw()), 0, event(OUTRAGE)), 0, BACK_YARD)


@pytest.mark.parametrize("card", sorted(timed("in_turn", "as_turn")))
def test_only_a_claim_or_an_as_turn_card_ends_the_turn(card):
    state = all_pass(act(full_table([card]), 0, PLAYS[card]))
    assert state.turn == (TIMINGS[card] == "as_turn" or PLAYS[card]["type"] == "claim_route")


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("begun", [draw(), DRAW_TICKETS], ids=["cards", "tickets"])
def test_no_card_is_played_in_the_middle_of_a_draw(seat, begun):
    assert playable(seat, lambda state, card: act(state, 0, begun)) == set()


@pytest.mark.parametrize("phase", ["opening_tickets", "finished"])
def test_no_card_is_played_before_the_first_turn_or_after_the_last(phase):
    assert playable(0, lambda state, card: state._replace(phase=phase)) == set()


def test_a_rival_answers_a_claim_with_any_card_that_acts_on_one():
    assert playable(1, claim_for) == {*ON_ANY_CLAIM, INTERVENTION, OUTRAGE}


def test_the_claimer_has_those_cards_too_once_asked_but_not_the_out_of_turn_one():
    def contested(card):
        other = SOFA if card != SOFA else LEAVES
        return act(claim_for(full_table([card], [other]), card), 1, event(other))

    able = {card for card in TIMINGS if accepts(contested(card), 0, card)}
    assert able == {*ON_ANY_CLAIM, OUTRAGE, ELECTION}


def test_an_out_of_turn_card_waits_for_anothers_turn_even_if_it_needs_no_claim(monkeypatch):
    monkeypatch.setitem(CARDS, GRANT, replace(CARDS[GRANT], timing="out_of_turn"))
    assert refused(uk("", GRANT), 0, event(GRANT)) == "out_of_turn_only"
    assert act(uk("", [], GRANT), 1, event(GRANT)).players[1].trains == 46


@pytest.mark.parametrize(("seat", "expected"), [(0, {COMPETENT, WORKERS}), (1, set())])
def test_once_a_tunnels_cards_are_turned_there_are_only_the_claimers_waivers(seat, expected):
    def turned(state, card):
        return all_pass(act(state._replace(deck=row("3 red")), 0, claim(GREY_TUNNEL_4, "4 red")))

    assert playable(seat, turned) == expected


@pytest.mark.parametrize("card", [ELECTRIFICATION, TILTING, PRIVATISATION, COMPANY, MEDDLING, PURCHASE])
def test_a_card_for_ones_own_claim_goes_with_it_and_never_earlier(card):
    assert refused(full_table([card]), 0, event(card)) == "play_with_claim"


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (event("no-such-card"), "unknown_event_card"),
        (event(SOFA), "event_card_not_held"),
        (event(GRANT, player=1), "wrong_target"),
        (event(WHITE_PAPER), "wrong_target"),
        (event(WHITE_PAPER, route=RED_4, player=1), "wrong_target"),
        (event(WHITE_PAPER, route="a:b"), "unknown_route"),
        (claim_with(RED_4, "2 red", ELECTRIFICATION, ELECTRIFICATION), "event_card_repeated"),
        (claim_with(RED_4, "4 red", GRANT), "not_with_claim"),
        (claim_with(RED_4, "3 red", TILTING), "event_card_not_held"),
    ],
)
def test_a_muddled_play_is_refused(action, code):
    assert refused(uk("4 red", [GRANT, WHITE_PAPER, ELECTRIFICATION]), 0, action) == code


@pytest.mark.parametrize("seat", [-1, 2])
def test_a_seat_that_nobody_sits_in_has_no_actions(seat):
    state = uk("", SOFA, OUTRAGE)
    assert ttr.legal(state, seat).all() == []
    assert refused(state, seat, event(OUTRAGE)) == "not_your_turn"


def test_an_optional_discard_is_never_made_as_a_forced_move():
    assert TITLE.on_timeout(uk("", [], SOFA), 1) is None
