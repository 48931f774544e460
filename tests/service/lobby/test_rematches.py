"""Playing again."""

from concurrent.futures import ThreadPoolExecutor

from testkit import fixtures
from testkit.server.tables import attempt, do, finished, seats, table

server = fixtures.module_server


def test_one_tap_each_starts_the_same_table_again_with_the_next_player_first(server, api, ada, bob):
    game = finished(server, ada, bob, "easy")
    socket = ada.socket(game)
    again = do(bob, "POST", game, "rematch")
    assert (again["status"], again["you_host"]) == ("lobby", True)
    assert [seat["ready"] for seat in again["seats"]] == [False, True, True]
    assert socket.next("game")["game"]["rematch_id"] == again["id"]
    assert api.stranger.get(game)["rematch_id"] == again["watch_id"]

    server.restart()
    assert do(ada, "POST", game, "rematch")["status"] == "playing"
    for field in ("name", "color", "player_id", "bot"):
        assert seats(ada, again["id"], field) == seats(ada, game, field)
    assert (ada.view(again["id"])["turn"], again["seed_hash"] == ada.get(game)["seed_hash"]) == (1, False)


def test_against_bots_it_starts_at_once_and_keeps_the_settings(server, ada):
    game = ada.start("easy", first_player=1, trains=20, settings={"take_backs": True})
    do(ada, "POST", game, "abandon")
    again = do(ada, "POST", game, "rematch")
    assert (again["status"], again["settings"]["take_backs"]) == ("playing", True)
    assert (again["options"]["trains"], again["options"]["first_player"]) == (20, 0)


def test_a_rematch_that_is_edited_waits_for_its_host(server, ada, bob):
    asked, changed = finished(server, ada, bob), finished(server, ada, bob)
    do(ada, "POST", asked, "rematch", {"edit": True})
    ada.ok("PATCH", f"/games/{do(ada, 'POST', changed, 'rematch')['id']}", {"options": {"trains": 20}})
    assert [do(bob, "POST", game, "rematch")["status"] for game in (asked, changed)] == ["lobby"] * 2


def test_two_who_ask_at_once_get_one_game(server, ada, bob):
    game = finished(server, ada, bob)
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda player: do(player, "POST", game, "rematch"), (ada, bob)))
    assert answers[0]["id"] == answers[1]["id"]
    assert ada.get(answers[0]["id"])["status"] == "playing"


def test_a_rematch_that_was_abandoned_can_be_offered_anew(server, ada, bob):
    game = finished(server, ada, bob)
    first = do(ada, "POST", game, "rematch")["id"]
    do(ada, "POST", first, "abandon")
    assert do(bob, "POST", game, "rematch")["id"] != first


def test_it_is_for_the_players_once_the_game_is_over(server, ada, bob, cy):
    assert attempt(ada, "POST", table(server, ada, bob), "rematch") == (409, "not_finished")
    assert attempt(cy, "POST", finished(server, ada, bob), "rematch") == (403, "not_seated")


def test_someone_who_neither_accepted_a_rematch_nor_moved_in_it_is_left_out_of_the_next(server, ada, bob, cy):
    again = do(ada, "POST", finished(server, ada, bob, cy), "rematch")["id"]
    do(ada, "POST", again, "start")
    cy.act(again)
    for player in (ada, cy):
        do(player, "POST", again, "abandon")
    assert [seat["name"] for seat in do(ada, "POST", again, "rematch")["seats"]] == ["Ada", "Cy"]


def test_a_rematch_that_goes_on_without_someone_lets_them_change_their_mind(server, ada, bob, cy):
    game = finished(server, ada, bob, cy)
    again = do(ada, "POST", game, "rematch")["id"]
    offer = do(cy, "DELETE", game, "rematch")["rematch"]
    assert (offer["status"], offer["waiting"], offer["declined"]) == ("offered", [1], [2])
    assert [message["text"] for message in ada.get(again, "chat")["messages"]] == ["Cy declined the rematch."]
    assert do(cy, "POST", game, "rematch")["id"] == again
    assert bob.get(game)["rematch"]["accepted"] == [0, 2]


def test_a_host_who_removes_the_only_rival_keeps_the_lobby(server, ada, bob):
    again = do(ada, "POST", finished(server, ada, bob), "rematch")["id"]
    assert do(ada, "DELETE", again, "seats/1")["status"] == "lobby"


def test_an_offer_that_a_crash_left_behind_is_mended_when_the_game_is_opened(server, ada, bob):
    game = finished(server, ada, bob)
    again = do(ada, "POST", game, "rematch")["id"]
    server.settle()
    server.service.context.listeners.clear()
    do(ada, "POST", again, "abandon")
    server.restart()
    assert bob.get(game)["rematch"]["status"] == "offered"
    bob.socket(game).news()
    server.settle()
    assert bob.get(game)["rematch"]["status"] == "called_off"
