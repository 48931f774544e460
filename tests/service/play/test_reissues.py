"""Handing a seat over by a link: never behind its owner's back."""

import pytest

from branchline.service.game.settings import DAY
from branchline.service.play.reissues import LONGEST_SITTING, REISSUE_SECONDS
from testkit import fixtures
from testkit.server.tables import attempt, do, notices, seats, table, take_turn
from testkit.ticket_to_ride.positions import draw, position

server = fixtures.module_server

WAIT = 300


def test_a_reissued_seat_changes_hands_once_and_everyone_is_told(server, api, ada, bob, cy):
    game = table(server, ada, bob)
    take_turn(ada, game)
    view, new = bob.view(game), cy.socket(game)
    issued = do(ada, "POST", game, "seats/1/reissue")
    assert issued["link"].endswith(f"/games/{game}#seat={issued['code']}")
    assert attempt(ada, "POST", game, "seats", {"code": issued["code"]}) == (409, "already_seated")

    server.advance(issued["opens_in"])
    assert do(cy, "POST", game, "seats", {"code": issued["code"].lower()})["seat"] == 1
    old = bob.socket(game)
    new.news()
    assert (new.view, old.view) == (view, api.stranger.view(game))
    assert notices(api.stranger, game) == [("seat_reissued", 1), ("seat_claimed", 1)]
    assert old.act(cy.move(game, draw()))["code"] == "not_seated"
    assert attempt(api.player(), "POST", game, "seats", {"code": issued["code"]}) == (403, "invalid_code")
    assert cy.act(game, draw()) == 3
    assert [player.socket(game, since=2).frames[0]["type"] for player in (bob, cy)] == ["snapshot"] * 2


def test_a_seat_is_neither_reissued_nor_taken_while_its_owner_is_connected(server, ada, bob, cy):
    game = table(server, ada, bob)
    code = do(ada, "POST", game, "seats/1/reissue")["code"]
    server.advance(WAIT)
    bob.socket(game, looking=False)
    assert attempt(cy, "POST", game, "seats", {"code": code}) == (409, "owner_connected")
    assert attempt(ada, "POST", game, "seats/1/reissue") == (409, "owner_connected")
    assert attempt(ada, "POST", game, "seats/0/reissue") == (409, "owner_connected")


@pytest.mark.parametrize(
    ("settings", "played_for", "wait"),
    [
        ({"clock": "bank"}, 0, 120),
        ({}, 0, WAIT),
        ({"absence_minutes": 1}, 0, 120),
        ({"absence_minutes": 10080}, 0, DAY),
        ({}, LONGEST_SITTING + 1, DAY // 2),
        ({"clock": "days", "days_per_turn": 1}, 0, DAY // 2),
        ({"clock": "days", "days_per_turn": 7}, 0, DAY),
    ],
)
def test_the_owner_has_a_time_to_cancel_that_suits_the_game(server, ada, bob, cy, settings, played_for, wait):
    game = ada.start(bob, settings=settings)
    do(ada, "POST", game, "pause")
    server.advance(played_for)
    issued = do(ada, "POST", game, "seats/1/reissue")
    assert (issued["opens_in"], issued["seconds_left"]) == (wait, wait + REISSUE_SECONDS)
    server.advance(wait - 1)
    early = cy.call("POST", f"/games/{game}/seats", {"code": issued["code"]}).json()
    assert (early["code"], early["params"]) == ("reissue_pending", {"name": "Bob", "seconds": 1})
    server.advance(1)
    assert do(cy, "POST", game, "seats", {"code": issued["code"]})["your_seats"] == [1]


def test_a_reissue_is_cancelled_by_the_seats_owner_by_their_move_or_by_time(server, ada, bob, cy):
    game = ada.start(bob)
    for cancel in (
        lambda: do(bob, "DELETE", game, "seats/1/reissue"),
        lambda: bob.act(game),
        lambda: server.advance(REISSUE_SECONDS),
    ):
        code = do(ada, "POST", game, "seats/1/reissue")["code"]
        assert seats(bob, game, "reissued") == [False, True]
        cancel()
        server.advance(WAIT)
        assert attempt(cy, "POST", game, "seats", {"code": code}) == (403, "invalid_code")


def test_a_guest_is_moved_to_their_own_device_at_once_by_whoever_brought_them(ada, bob, cy):
    game = ada.lobby(bob)
    do(bob, "POST", game, "seats", {"guest": "Gran"})
    do(ada, "POST", game, "start")
    socket = bob.socket(game, seat=2)
    assert attempt(ada, "POST", game, "seats/2/reissue") == (409, "owner_connected")
    assert attempt(bob, "POST", game, "seats/1/reissue") == (403, "not_host")
    code = do(bob, "POST", game, "seats/2/reissue")["code"]
    bob.act(game, seat=2)
    assert do(cy, "POST", game, "seats", {"code": code})["your_seats"] == [2]
    socket.news()
    assert socket.view["you"] == 1


def test_a_seat_that_changed_hands_moves_nobodys_rating(server, api, ada, bob, cy):
    state = position(players=3, routes={0: ["berlin:essen"]}, final_turns=1)
    game, di = table(server, ada, bob, cy, state=state), api.player("Di")
    issued = do(ada, "POST", game, "seats/1/reissue")
    server.advance(issued["opens_in"])
    do(di, "POST", game, "seats", {"code": issued["code"]})
    take_turn(ada, game)
    assert seats(ada, game, "changed_hands") == [False, True, False]
    assert seats(ada, game, "rating_change") == [48, None, -48]
