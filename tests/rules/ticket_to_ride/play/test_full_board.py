"""The last round begins when no open route is left that anyone has the trains for."""

from itertools import pairwise
from random import Random

import pytest

from branchline.bots.core.bot_game import play_game
from branchline.rules import ticket_to_ride as ttr
from branchline.rules.core.protocol import Terms
from branchline.rules.ticket_to_ride.board.graph import ROUTE_POINTS, Board
from branchline.rules.ticket_to_ride.cynical.pack import with_holder
from branchline.rules.ticket_to_ride.play.cards import EMPTY_HAND
from branchline.titles import MANIFESTS
from branchline.workshop.balance.game_stats import stats_of_game
from testkit.ticket_to_ride.cynical_positions import EXTENSIONS, event
from testkit.ticket_to_ride.cynical_table import BACK_YARD, GRANT, HISTORICAL, TITLE, VANDALISM, settled
from testkit.ticket_to_ride.positions import SEED, claim, draw, play

CITIES = "abcdefgh"
CARDS = {"event_cards": True, "extension_cards": EXTENSIONS, "events_dealt": 0}


def terms(first=(6,), rules_version=2, **options):
    """A line of routes 6 long. `first` has the length of each track between the first two cities."""
    spans = [("a", "b", length) for length in first]
    spans += [(a, b, 6) for a, b in pairwise(CITIES[1:])]
    board = {
        "cities": [{"id": city, "name": city.upper()} for city in CITIES],
        "routes": [
            {"a": a, "b": b, "length": length, "color": "grey", "tunnel": False, "ferry": 0}
            for a, b, length in spans
        ],
        "tickets": [{"a": a, "b": b, "points": 5, "long": False} for a in CITIES for b in CITIES if a < b],
    }
    options = {"trains": 10, "long_tickets_dealt": 0, "first_player": 0, **options}
    return Terms(Board(board), TITLE.check_options(options), 2, rules_version, SEED)


def begun(trains, *shape, **options):
    """Both players are down to these trains."""
    state, _ = TITLE.set_up(terms(*shape, **options))
    state = state._replace(players=tuple(player._replace(trains=trains) for player in state.players))
    for seat in (0, 1):
        state, _ = ttr.apply(state, seat, ttr.legal(state, seat).all()[0])
    return state.with_hand({**EMPTY_HAND, "red": 6})


def test_every_route_is_within_reach_at_the_deal():
    with pytest.raises(ttr.Malformed, match="trains"):
        TITLE.check_options({"trains": max(ROUTE_POINTS) - 1})


def test_with_four_trains_each_and_every_route_six_long_the_next_turn_starts_it():
    state, events = ttr.apply(play(begun(4), draw()), 0, draw())
    assert events[-1] == {"type": "last_round", "seat": 0, "trains": 4, "board_full": True}
    assert ttr.result(play(state, draw(), draw())) is None
    assert ttr.result(play(state, *[draw()] * 4))


def test_a_game_of_rules_version_1_goes_on():
    assert play(begun(4, rules_version=1), *[draw()] * 8).final_turns is None


def test_one_player_with_the_trains_keeps_the_game_going():
    state = play(begun(10), claim("a:b", "6 red"))
    assert state.final_turns is None
    assert play(state.with_hand({**EMPTY_HAND, "red": 6}), claim("b:c", "6 red")).final_turns == 2


@pytest.mark.parametrize(("doubles_open", "final_turns"), [(False, 2), (True, None)])
def test_the_barred_twin_of_a_double_route_is_not_open(doubles_open, final_turns):
    state = begun(5, (2, 2), doubles_open=doubles_open)
    assert play(state, claim("a:b", "2 red")).final_turns == final_turns


@pytest.mark.parametrize(("rules_version", "final_turns"), [(1, None), (2, 2)])
def test_a_card_that_closes_the_last_short_route_starts_it(rules_version, final_turns):
    state = with_holder(begun(5, (2,), rules_version, **CARDS), 0, hand=(BACK_YARD,))
    # A card that could reopen it is a secret, and so changes nothing.
    state = with_holder(state, 1, hand=(HISTORICAL,))
    assert settled(state, 0, event(BACK_YARD, route="a:b"))[0].final_turns == final_turns


@pytest.mark.parametrize(("cards", "final_turns"), [([VANDALISM], 2), ([VANDALISM, GRANT], None)])
def test_trains_that_cards_take_and_give_count_at_the_end_of_the_turn(cards, final_turns):
    state = with_holder(begun(6, **CARDS), 0, hand=tuple(cards))
    state = state.with_player(0, state.player._replace(trains=5))
    for card in cards:
        state, _ = settled(state, 0, event(card, player=1) if card == VANDALISM else event(card))
        assert state.final_turns is None
    assert play(state, draw(), draw()).final_turns == final_turns


@pytest.mark.parametrize("options", [{}, {**CARDS, "events_dealt": 2}], ids=["plain", "event-cards"])
@pytest.mark.parametrize("level", ["beginner", "easy", "medium", "hard"])
def test_bots_play_to_the_last_round_and_the_report_notes_the_full_board(level, options):
    game, log = terms(**options), []
    bots = [MANIFESTS[TITLE.id].bots[level]() for _ in range(2)]
    ending = play_game(TITLE, game, bots, [Random(0)] * 2, lambda *entry: log.append(entry), 200)
    notes = stats_of_game(game, log, ending.result)
    assert notes.ending == "board_full"
    assert notes.rounds < 20
