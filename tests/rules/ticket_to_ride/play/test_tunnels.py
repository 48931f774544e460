import pytest

from branchline.rules import ticket_to_ride as ttr
from testkit.ticket_to_ride.positions import (
    GIVE_UP,
    cards,
    claim,
    draw,
    extra,
    hand_of,
    play,
    position,
    refusal,
    row,
)

GREEN = "venezia:zurich"
GREY = "bucuresti:sofia"


@pytest.mark.parametrize(
    ("route", "paid", "deck", "owed"),
    [
        (GREEN, "2 green", "red blue pink", 0),
        (GREEN, "2 green", "green loco red", 2),
        (GREEN, "green loco", "green green green", 3),
        (GREY, "2 red", "red blue green", 1),
        (GREEN, "2 loco", "green loco green", 1),
    ],
)
def test_locomotives_and_the_colour_played_cost_extra(route, paid, deck, owed):
    state, events = ttr.apply(position(paid, deck=f"{deck} 5 white"), 0, claim(route, paid))
    shown = {"route": route, "cards": cards(paid), "revealed": list(row(deck)), "extra": owed}
    assert events[0] == {"type": "tunnel_revealed", "seat": 0, **shown}
    assert ttr.view(state, None)["tunnel"] == (shown if owed else None)
    assert (route in state.owners) == (owed == 0)


def test_extras_are_paid_in_the_colour_played_or_locomotives_and_score_nothing():
    state = play(position("3 red 2 blue 2 loco", deck="red loco pink"), claim(GREY, "2 red"))
    assert ttr.legal(state, 0).all() == [extra("red loco"), extra("2 loco"), GIVE_UP]
    assert refusal(state, extra("2 blue")).code == "wrong_color"
    assert refusal(state, extra("red")).code == "wrong_card_count"
    assert refusal(state, draw()).code == "tunnel_open"
    assert state.discards == ()
    state = play(state, extra("red loco"))
    assert (state.players[0].trains, state.players[0].score, state.turn) == (43, 2, 1)
    assert sorted(state.discards) == sorted(row("4 red 2 loco pink"))


def test_an_all_locomotive_payment_owes_locomotives():
    state = play(position("3 loco 3 green", deck="loco green green"), claim(GREEN, "2 loco"))
    assert ttr.legal(state, 0).all() == [extra("loco"), GIVE_UP]
    assert refusal(state, extra("green")).detail == "The extra for Venezia–Zürich needs 1 locomotive."


def test_giving_up_returns_the_cards_and_ends_the_turn():
    state = play(position("4 green", deck="green red red white"), claim(GREEN, "2 green"), GIVE_UP)
    assert (hand_of(state), state.turn, state.owners) == (cards("4 green"), 1, {})
    assert state.discards == row("green red red")


def test_a_player_who_cannot_pay_is_still_asked():
    state = play(position("2 green", deck="3 green"), claim(GREEN, "2 green"))
    assert (state.waiting_for(), ttr.legal(state, 0).all()) == ([0], [GIVE_UP])


def test_the_reveal_reshuffles_part_way_without_the_laid_cards():
    state = play(position("2 green", deck="loco", discards="5 red"), claim(GREEN, "2 green"))
    assert (state.claim.revealed, state.deck) == (row("loco 2 red"), row("3 red"))


def test_a_short_deck_reveals_what_it_has_and_never_the_display():
    state = position("3 green", deck="green", display="5 green")
    assert play(state, claim(GREEN, "2 green")).claim.revealed == ("green",)
    state, events = ttr.apply(state._replace(deck=()), 0, claim(GREEN, "2 green"))
    assert (events[0]["revealed"], state.owners) == ([], {GREEN: 0})


def test_revealed_locomotives_cause_no_wipe():
    before = position("2 green", deck="3 loco 5 white")
    assert play(before, claim(GREEN, "2 green"), GIVE_UP).display == before.display


def test_there_is_nothing_to_pay_or_give_up_outside_a_tunnel():
    assert refusal(position("red"), extra("red")).code == "no_tunnel_open"
    assert refusal(position(), GIVE_UP).code == "no_tunnel_open"
