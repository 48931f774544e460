import doctest
from collections import Counter

import pytest

from branchline.rules import ticket_to_ride as ttr
from testkit.ticket_to_ride.positions import EUROPE, draw, keep, refusal


def test_the_board_has_the_printed_components():
    routes = EUROPE.routes.values()
    assert len(EUROPE.cities) == 47
    assert len(routes) == 101
    assert sum(bool(route.twins) for route in routes) == 22
    assert sum(route.tunnel for route in routes) == 18
    assert sum(route.bill.locomotives > 0 for route in routes) == 13
    assert Counter(ticket.long for ticket in EUROPE.tickets.values()) == {True: 6, False: 40}


def test_the_later_track_of_a_double_is_the_second():
    assert EUROPE.routes["berlin:frankfurt"].bill.color == "black"
    assert EUROPE.routes["berlin:frankfurt:2"].bill.color == "red"


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_everyone_is_dealt_cards_trains_and_one_long_ticket(players):
    state = ttr.new_game(players, seed=3)
    for seat in range(players):
        view = ttr.view(state, seat)
        assert sum(view["hand"].values()) == 4
        assert view["players"][seat]["trains"] == 45
        assert sorted(EUROPE.tickets[ticket].long for ticket in view["offered"]) == [
            False,
            False,
            False,
            True,
        ]
    assert None not in state.display
    assert len(state.ticket_pile) == 40 - 3 * players
    assert not any(EUROPE.tickets[ticket].long for ticket in state.ticket_pile)


def test_the_opening_display_is_wiped_like_any_other():
    games = [ttr.new_game(2, seed) for seed in range(300)]
    assert any(state.discards for state in games)
    assert all(state.display.count("locomotive") < 3 for state in games)


@pytest.mark.parametrize(
    ("players", "options", "code"),
    [
        (1, {}, "player_count"),
        (6, {}, "player_count"),
        (2, {"first_player": 2}, "first_player_absent"),
        (2, {"trains": 0}, "invalid_options"),
        (2, {"trians": 30}, "invalid_options"),
    ],
)
def test_an_impossible_game_is_refused(players, options, code):
    with pytest.raises(ttr.Malformed) as caught:
        ttr.new_game(players, 1, **options)
    assert caught.value.code == code


def test_opening_tickets_are_chosen_at_once_and_the_first_turn_waits():
    state = ttr.new_game(3, seed=1, first_player=0)
    pile = state.ticket_pile
    assert state.waiting_for() == [0, 1, 2]
    for seat in (2, 0):
        state, _ = ttr.apply(state, seat, keep(*state.players[seat].offered[1:3]))
    assert state.waiting_for() == [1]
    assert refusal(state, draw(), seat=0).code == "not_your_turn"
    assert refusal(state, draw(), seat=1).code == "choose_tickets_first"
    state, _ = ttr.apply(state, 1, keep(*state.players[1].offered))
    assert (state.phase, state.waiting_for()) == ("action", [0])
    assert state.ticket_pile == pile


def test_at_least_two_opening_tickets_are_kept():
    state = ttr.new_game(2, seed=1)
    mine, theirs = state.players[0].offered, state.players[1].offered
    assert len(ttr.legal(state, 0).all()) == 11
    assert refusal(state, keep(mine[0]), 0).detail == "You must keep at least 2 tickets."
    assert refusal(state, keep(mine[0], mine[0]), 0).code == "ticket_repeated"
    assert refusal(state, keep(mine[0], theirs[0]), 0).code == "ticket_not_offered"


def test_the_first_player_is_random_unless_given():
    assert {ttr.new_game(4, seed).turn for seed in range(40)} == {0, 1, 2, 3}
    assert {ttr.new_game(4, seed, first_player=2).turn for seed in range(10)} == {2}


def test_an_option_sets_the_trains():
    state = ttr.new_game(2, seed=1, trains=20)
    assert [player.trains for player in state.players] == [20, 20]


def test_the_example_in_the_docstring_runs():
    failed, tried = doctest.testmod(ttr)
    assert (failed, tried) == (0, 3)


def test_the_public_names_are_these():
    assert ttr.__all__ == [
        *("IllegalAction", "LegalActions", "Malformed", "RuleError", "State"),
        *("apply", "event_view", "legal", "new_game", "result", "view", "waiting_for"),
    ]
