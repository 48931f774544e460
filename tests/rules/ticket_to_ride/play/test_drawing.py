from branchline.rules import ticket_to_ride as ttr
from testkit.ticket_to_ride.positions import (
    DRAW_TICKETS,
    cards,
    claim,
    draw,
    hand_of,
    play,
    position,
    refusal,
    row,
    station,
)


def test_two_cards_end_the_turn_and_the_display_is_replaced_between_them():
    state = play(position(deck="pink orange white"), draw(1))
    assert (state.phase, state.display) == ("second_card", row("red pink green yellow black"))
    state = play(state, draw())
    assert (hand_of(state), state.turn) == (cards("blue orange"), 1)


def test_a_display_locomotive_is_the_whole_turn():
    state = play(position(display="loco red red red red"), draw(0))
    assert (hand_of(state), state.turn) == (cards("loco"), 1)


def test_a_blind_locomotive_is_an_ordinary_card():
    state = play(position(deck="loco loco"), draw(), draw())
    assert hand_of(state) == cards("2 loco")


def test_a_begun_draw_cannot_be_swapped_for_another_action():
    state = play(position("2 red"), draw())
    for action in (claim("bruxelles:paris", "2 red"), DRAW_TICKETS, station("wien", "red")):
        assert refusal(state, action).code == "second_card_owed"


def test_the_discards_are_shuffled_only_when_a_card_is_needed():
    state = play(position(deck="pink", discards="3 orange"), draw())
    assert (state.deck, len(state.discards)) == ((), 3)
    state, events = ttr.apply(state, 0, draw())
    assert [event["type"] for event in events] == ["deck_shuffled", "card_drawn"]
    assert (state.deck, state.discards) == (row("2 orange"), ())


def test_a_wipe_between_picks_does_not_cost_the_second():
    state = play(position(display="loco loco red blue green", deck="loco 5 pink white"), draw(2))
    assert (state.display, state.phase) == (row("5 pink"), "second_card")
    assert sorted(state.discards) == sorted(row("3 loco blue green"))


def test_a_wipe_is_repeated_but_five_times_at_most():
    state, events = ttr.apply(position(display="loco loco red blue green", deck="31 loco 9 pink"), 0, draw(2))
    assert sum(event["type"] == "display_wiped" for event in events) == 5
    assert state.display == row("5 loco")
    assert ttr.legal(state, 0).all() == [draw()]
    # The next check, at the end of the turn, starts a new count.
    assert play(state, draw()).display.count("locomotive") < 3


def test_three_plain_cards_in_play_are_enough_for_a_wipe():
    _, events = ttr.apply(position(display="loco loco red blue green", deck="loco pink"), 0, draw(2))
    assert "display_wiped" in [event["type"] for event in events]


def test_gaps_are_filled_lowest_first_and_other_cards_stay_put():
    state = position("pink", display="- red - blue -", deck="")
    assert play(state, claim("dieppe:paris", "pink")).display == row("pink red - blue -")


def test_a_dry_deck_leaves_only_the_display():
    state = position(display="red - blue - -", deck="")
    assert ttr.legal(state, 0).of_type("draw_card") == [draw(0), draw(2)]
    assert refusal(state, draw()).code == "deck_empty"
    assert refusal(state, draw(1)).code == "slot_empty"
    assert play(state, draw(0), draw(2)).display == row("5 -")
