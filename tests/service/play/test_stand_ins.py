"""Resigning, and voting a bot into the seat of someone who has gone."""

from branchline.service.game.settings import DAY
from branchline.service.records import record_file
from testkit import fixtures
from testkit.server.client import refusal
from testkit.server.tables import BOT_DELAY, attempt, do, notices, seats, table, take_turn, version
from testkit.ticket_to_ride.positions import draw, position

server = fixtures.module_server

ABSENCE = 5 * 60


def test_a_seat_that_resigned_cannot_win_whatever_its_bot_scores(server, api, ada, bob):
    state = position(routes={1: ["budapest:kyiv"]}, final_turns=1)
    game = table(server, ada, bob, state=state)
    socket = api.stranger.socket(game)
    do(bob, "POST", game, "seats/1/resign")
    server.restart()
    take_turn(ada, game)
    result = ada.view(game)["result"]
    assert result["players"][1]["total"] > result["players"][0]["total"]
    assert (result["winners"], ada.get(game)["winners"], seats(ada, game, "place")) == ([0], [0], [1, 2])
    assert [working["rank"] for working in result["workings"]] == [1, 2]
    assert socket.next("patch")["events"] == [{"type": "resigned", "seat": 1, "version": 1}]


def test_resigning_is_for_good_and_twice_is_once(server, ada, bob):
    game = table(server, ada, bob)
    move = ada.move(game, draw())
    for _ in range(2):
        assert do(ada, "POST", game, "seats/0/resign")["seats"][0]["away"] == "resigned"
    assert (version(ada, game), ada.get(game, "legal")["actions"]) == (1, [])
    assert refusal(ada.post(game, move)) == attempt(ada, "POST", game, "seats/0/return") == (409, "resigned")
    assert attempt(ada, "POST", game, "seats/1/resign") == (403, "not_your_seat")
    server.advance(BOT_DELAY)
    assert version(ada, game) == 2


def test_resigning_and_taking_back_are_no_actions(server, ada, bob):
    game = table(server, ada, bob, take_backs=True)
    for action in ({"type": "resign"}, {"type": "take_back"}, {"type": "time_up"}):
        assert refusal(ada.post(game, ada.move(game, action))) == (422, "malformed_action")


def test_a_game_that_everyone_resigned_ends_with_no_winner_and_its_record_replays(server, ada, bob):
    game = ada.start(bob, trains=10)
    for seat, player in enumerate((ada, bob)):
        do(player, "POST", game, f"seats/{seat}/resign")
    while ada.get(game)["status"] == "playing":
        for _ in range(20):
            server.advance(BOT_DELAY)
    record = ada.get(game, "record")
    assert record_file.verify(record_file.read(record))["winners"] == []
    assert [seat["bot"] for seat in record["seats"]] == [None, None]
    assert [seat["away"] for seat in ada.ok("POST", "/records", record)["seats"]] == ["resigned"] * 2


def test_hosting_passes_on_when_a_bot_takes_the_hosts_seat(server, ada, bob):
    game = table(server, ada, "easy", bob)
    do(ada, "POST", game, "seats/0/resign")
    assert (seats(bob, game, "host"), notices(bob, game)) == ([False, False, True], [("host_changed", 2)])


def test_after_a_long_absence_all_who_are_there_can_agree_on_a_bot(server, ada, bob, cy):
    game = table(server, ada, bob, cy)
    sockets = [player.socket(game) for player in (bob, cy)]
    server.advance(ABSENCE - 1)
    assert attempt(bob, "PUT", game, "seats/0/vote") == (409, "not_absent")
    server.advance(1)
    assert sockets[0].next("game")["game"]["seats"][0]["absent"]
    assert attempt(ada, "PUT", game, "seats/0/vote") == (409, "cannot_vote")
    assert do(bob, "PUT", game, "seats/0/vote")["seats"][0]["votes"] == [1]
    assert do(bob, "DELETE", game, "seats/0/vote")["seats"][0]["votes"] == []
    assert do(cy, "PUT", game, "seats/0/vote")["seats"][0]["away"] is None
    assert do(bob, "PUT", game, "seats/0/vote")["seats"][0]["away"] == "voted"
    server.advance(BOT_DELAY)
    assert version(bob, game) == 1


def test_someone_else_who_has_gone_too_does_not_block_the_vote(server, ada, bob, cy):
    game = table(server, ada, bob, cy)
    server.advance(ABSENCE)
    assert do(bob, "PUT", game, "seats/0/vote")["seats"][0]["away"] == "voted"


def test_a_move_ends_an_absence_and_its_votes(server, ada, bob, cy):
    game = table(server, ada, bob, cy)
    cy.socket(game)
    server.advance(ABSENCE)
    do(bob, "PUT", game, "seats/0/vote")
    ada.act(game, draw())
    server.advance(ABSENCE - 1)
    assert (seats(ada, game, "absent")[0], seats(ada, game, "votes")[0]) == (False, [])


def test_nobody_is_absent_within_the_days_that_were_agreed(server, ada, bob):
    game = table(server, ada, bob, clock="days", days_per_turn=3)
    server.advance(2 * DAY)
    assert attempt(bob, "PUT", game, "seats/0/vote") == (409, "not_absent")
