"""Of the seats on one device, only the one that holds it is timed."""

import pytest

from branchline.service.timing.seat_clocks import HANDOVER_SECONDS
from testkit import fixtures
from testkit.server.tables import clocks, do, seats, table, take_turn

server = fixtures.module_server

BANK = {"clock": "bank", "bank_minutes": 2, "increment_seconds": 0}


@pytest.fixture
def opening(ada, bob):
    """Ada, Bob and Ada's guest all choose their tickets."""
    game = ada.lobby(bob, settings=BANK, first_player=0)
    do(ada, "POST", game, "seats", {"guest": "Gran"})
    do(ada, "POST", game, "start")
    return game


def test_a_guests_clock_waits_while_another_chooses_tickets(server, ada, opening):
    do(ada, "POST", opening, "seats/0/take-device")
    server.advance(100)
    assert clocks(ada, opening) == [(20, True), (20, True), (120, False)]
    ada.act(opening, seat=0)
    server.advance(10)
    socket = ada.socket(opening)
    do(ada, "POST", opening, "seats/2/take-device")
    server.advance(5)
    assert clocks(ada, opening) == [(20, False), (5, True), (115, True)]
    assert socket.news()[-1]["clocks"][2] == {"seconds_left": 120, "running": True}


def test_a_device_that_nobody_takes_holds_up_the_game_for_a_minute_only(server, ada, opening):
    server.advance(HANDOVER_SECONDS)
    assert clocks(ada, opening)[::2] == [(120, True), (120, False)]
    for seconds in (120, HANDOVER_SECONDS, 120):
        server.advance(seconds)
    assert seats(ada, opening, "away") == ["out_of_time"] * 3


def test_a_first_move_starts_the_clock_and_no_idle_seat_can_stop_it(server, ada):
    game = table(server, ada, ada, **BANK)
    take_turn(ada, game, 0)
    server.advance(30)
    assert clocks(ada, game) == [(120, False), (120, False)]
    ada.act(game, seat=1)
    do(ada, "POST", game, "seats/0/take-device")
    server.advance(30)
    assert clocks(ada, game) == [(120, False), (90, True)]
