"""Clocks, kept by the server."""

import pytest

from branchline.service.game.settings import DAY
from branchline.service.timing.outage_clock import BEAT_SECONDS, RESTART_GRACE_SECONDS
from branchline.service.timing.seat_clocks import LEAST_ON_RETURN
from testkit import fixtures
from testkit.carcassonne import positions
from testkit.server.client import refusal
from testkit.server.tables import (
    BOT_DELAY,
    CLAIM,
    HOUR,
    clocks,
    do,
    notices,
    seats,
    table,
    take_turn,
    version,
)
from testkit.ticket_to_ride import cynical_positions
from testkit.ticket_to_ride.positions import PASS, draw, position

server = fixtures.module_server

BANK = {"clock": "bank", "bank_minutes": 2, "increment_seconds": 10}


def test_by_default_a_game_has_no_clock_and_waits_for_ever(server, ada, bob):
    game = ada.start(bob)
    server.advance(30 * DAY)
    assert (clocks(ada, game), seats(ada, game, "bot")) == ([], [None, None])


def test_a_bank_runs_for_the_seat_on_move_and_gains_its_increment_once_a_turn(server, ada, bob):
    game = table(server, ada, bob, **BANK)
    server.advance(30)
    ada.act(game, draw())
    assert clocks(bob, game) == [(90, True), (120, False)]
    server.advance(5)
    ada.act(game, draw())
    server.advance(7)
    assert clocks(bob, game) == [(95, False), (113, True)]


def test_seats_that_choose_at_once_are_each_charged_their_own_time(server, ada, bob):
    game = ada.start(bob, settings=BANK)
    server.advance(20)
    bob.act(game)
    server.advance(20)
    assert clocks(ada, game) == [(80, True), (110, False)]


def test_whoever_is_last_to_choose_tickets_and_first_to_move_has_had_a_turn(server, ada, bob):
    game = ada.start(bob, settings=BANK, first_player=0)
    bob.act(game)
    server.advance(20)
    ada.act(game)
    assert clocks(ada, game) == [(110, True), (130, False)]


@pytest.mark.parametrize(
    ("settings", "given", "taken_back"),
    [(BANK, 100, 90), ({"clock": "days", "days_per_turn": 1}, DAY, DAY)],
)
def test_a_bonus_turn_gets_its_own_time(server, ada, bob, settings, given, taken_back):
    state = positions.position("P1 U/1 (1,0) +e; P2 E/2 (0,-1)", "EU U U", draw_by_hand=True)
    game = table(server, ada, bob, state=state, preset="carcassonne", take_backs=True, **settings)
    ada.act(game, positions.DRAW)
    server.advance(30)
    ada.act(game, positions.lay(2, 0))
    ada.act(game, positions.meeple(None))
    assert clocks(ada, game)[0] == (given, True)
    do(ada, "POST", game, "take-back", {"version": version(ada, game)})
    assert clocks(ada, game)[0] == (taken_back, True)


def test_sockets_hear_the_clocks_at_hello_and_when_one_starts_or_stops(server, api, ada, bob):
    game = table(server, ada, bob, **BANK)
    socket = api.stranger.socket(game)
    server.advance(4)
    take_turn(ada, game)
    socket.news()
    assert [[clock["seconds_left"] for clock in frame["clocks"]] for frame in socket.of_type("clocks")] == [
        [120, 120],
        [116, 120],
        [126, 120],
    ]


def test_days_are_given_anew_for_each_turn(server, ada, bob):
    game = table(server, ada, bob, clock="days", days_per_turn=2)
    server.advance(DAY)
    take_turn(ada, game)
    server.advance(2 * DAY - 1)
    assert clocks(ada, game) == [(2 * DAY, False), (1, True)]
    server.advance(1)
    assert seats(ada, game, "away") == [None, "out_of_time"]


def test_a_bot_plays_a_seat_that_ran_out_of_time_until_its_owner_returns(server, ada, bob):
    game = table(server, ada, bob, **BANK)
    take_turn(ada, game)
    server.advance(119)
    assert seats(ada, game, "bot") == [None, None]
    server.advance(1)
    assert (seats(ada, game, "bot"), notices(ada, game)) == ([None, "easy"], [("out_of_time", 1)])
    server.advance(BOT_DELAY)
    assert version(ada, game) == 3

    assert do(bob, "POST", game, "seats/1/return")["seats"][1]["bot"] is None
    server.advance(LEAST_ON_RETURN - 1)
    assert (version(ada, game), clocks(ada, game)[1], notices(ada, game)[-1]) == (
        3,
        (1, True),
        ("returned", 1),
    )


def test_making_a_move_takes_the_seat_back_too(server, ada, bob):
    game = table(server, ada, bob, **BANK)
    server.advance(120)
    assert seats(ada, game, "away") == ["out_of_time", None]
    ada.act(game, draw())
    server.advance(BOT_DELAY)
    assert (seats(ada, game, "away"), version(ada, game)) == ([None, None], 1)


def test_a_forced_move_is_made_for_a_seat_that_ran_out_and_it_needs_no_bot(server, ada, bob):
    dry = position(display="- - - - -", deck="", hands={1: "2 blue"}, ticket_pile=())
    game = table(server, ada, bob, state=dry, **BANK)
    assert ada.get(game, "legal")["actions"] == [PASS]
    server.advance(120)
    assert (ada.view(game)["turn"], seats(ada, game, "away")) == (1, [None, None])


def test_a_response_window_is_charged_to_nobody(server, ada, bob):
    state = cynical_positions.position("2 blue", events={1: ["busing"]}, options={"window_seconds": 60})
    game = table(server, ada, bob, state=state, preset="uk-cynical", **BANK)
    server.advance(100)
    ada.act(game, CLAIM)
    server.advance(59)
    assert clocks(ada, game) == [(20, False), (120, False)]
    server.advance(1)
    assert clocks(ada, game) == [(30, False), (120, True)]


def test_a_pause_stops_clocks_bots_and_moves(server, ada, bob):
    game = ada.start(bob, "easy", settings=BANK)
    server.advance(BOT_DELAY / 2)
    move, socket = ada.move(game), bob.socket(game)
    do(ada, "POST", game, "pause")
    server.advance(HOUR)
    assert (refusal(ada.post(game, move)), version(ada, game)) == ((409, "paused"), 0)
    assert [listed["your_turn"] for listed in bob.ok("GET", "/games", mine=True)["games"]] == [False]
    do(ada, "POST", game, "resume")
    socket.news()
    told = [frame["clocks"][0] for frame in socket.of_type("clocks")[1:]]
    assert told == [{"seconds_left": 119.5, "running": running} for running in (False, True)]
    server.advance(BOT_DELAY / 4)
    assert version(ada, game) == 0
    server.advance(BOT_DELAY / 4)
    assert ada.post(game, move).json() == {"version": 2}


def test_a_pause_holds_a_response_window_open(server, ada, bob):
    state = cynical_positions.position("2 blue", events={1: ["busing"]})
    game = table(server, ada, bob, state=state, preset="uk-cynical")
    ada.act(game, CLAIM)
    server.advance(2)
    do(ada, "POST", game, "pause")
    server.advance(HOUR)
    do(ada, "POST", game, "resume")
    assert bob.get(game, "legal")["countdown"] == {"seconds": 5, "seconds_left": 3}


def test_time_while_the_server_was_down_is_not_charged(server, ada, bob):
    game, paused = (table(server, ada, bob, **BANK) for _ in range(2))
    take_turn(ada, game)
    server.advance(50)
    do(ada, "POST", paused, "pause")
    server.restart(down_for=3 * DAY)
    server.advance(RESTART_GRACE_SECONDS)
    assert (clocks(ada, game), clocks(ada, paused)) == (
        [(130, False), (70, True)],
        [(70, False), (120, False)],
    )
    server.advance(70)
    assert seats(ada, game, "away") == [None, "out_of_time"]


def test_time_while_the_machine_slept_is_not_charged(server, ada, bob):
    game = table(server, ada, bob, **BANK)
    ada.act(game, draw())
    server.advance(BEAT_SECONDS)
    server.clock.time += HOUR
    server.clock.slept += HOUR
    # Real timers sleep with the machine, so the next beat comes before any of them.
    server.run(server.service.context.time.beat())
    server.advance(RESTART_GRACE_SECONDS)
    assert clocks(ada, game)[0] == (120 - BEAT_SECONDS, True)


@pytest.mark.parametrize(
    "settings",
    [{"clock": "sand"}, {"bank_minutes": 0}, {"days_per_turn": "2"}, {"speed": 1}, {"take_backs": 1}],
)
def test_wrong_settings_are_refused_by_name(ada, settings):
    response = ada.call("POST", "/games", {"preset": "europe", "settings": settings})
    assert refusal(response) == (422, "invalid_settings")
    assert next(iter(settings)) in response.json()["detail"]
