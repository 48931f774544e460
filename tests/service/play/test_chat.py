"""Chat: two rooms, and muting."""

import pytest

from branchline.service.play import chat
from testkit import fixtures
from testkit.server.tables import attempt, do, notices, table

server = fixtures.module_server


def say(caller, game, text):
    return do(caller, "POST", game, "chat", {"text": text})


def read(caller, game):
    return [message["text"] for message in caller.get(game, "chat")["messages"] if not message["notice"]]


def heard(socket):
    socket.news()
    return [frame["message"]["text"] for frame in socket.of_type("chat")]


def test_what_is_said_is_heard_live_and_stored_with_the_game(server, ada, bob):
    game = ada.lobby(bob)
    socket, said = bob.socket(game), say(ada, game, " <b>Grüß\n dich</b> 🚂")
    assert (said["name"], said["room"], said["text"]) == ("Ada", "table", "<b>Grüß dich</b> 🚂")
    assert socket.next("chat")["message"] == said
    do(ada, "POST", game, "start")
    server.restart()
    assert bob.get(game, "chat") == {"messages": [said], "next": None, "room": "table"}
    assert bob.get(game, "view")["version"] == 0


def test_players_see_the_spectators_room_only_once_the_game_is_over(server, api, ada, bob, cy):
    game = table(server, ada, bob)
    watch_id = ada.get(game)["watch_id"]
    sockets = [ada.socket(game), ada.socket(watch_id), api.stranger.socket(watch_id)]
    say(cy, watch_id, "Block her!")
    say(bob, game, "Hello")
    assert [heard(socket) for socket in sockets] == [["Hello"], [], ["Block her!"]]
    assert [read(ada, game), read(ada, watch_id), read(cy, game)] == [["Hello"], [], ["Block her!"]]
    assert attempt(ada, "POST", watch_id, "chat", {"text": "Psst"}) == (403, "watch_only")
    do(ada, "POST", game, "abandon")
    assert [read(ada, game), read(cy, game)] == [["Block her!", "Hello"], ["Block her!"]]


def test_the_spectators_room_does_not_give_the_invitation_away(ada, cy):
    game = ada.start("easy")
    summary = ada.get(game)
    assert say(cy, game, summary["link"])["text"] == summary["watch_link"]


def test_a_player_mutes_someone_for_themselves(server, ada, bob, cy):
    game, bobs = table(server, ada, bob, cy), bob.registration["id"]
    sockets = [player.socket(game) for player in (ada, cy)]
    ada.ok("PUT", f"/players/me/muted/{bobs}")
    say(bob, game, "Boo")
    assert ([heard(socket) for socket in sockets], read(ada, game)) == ([[], ["Boo"]], [])
    assert ada.ok("GET", "/players/me/muted") == [{"id": bobs, "name": "Bob"}]
    ada.ok("DELETE", f"/players/me/muted/{bobs}")
    assert read(ada, game) == ["Boo"]


def test_the_host_mutes_someone_for_everyone(server, ada, bob):
    game, bobs = table(server, ada, bob), bob.registration["id"]
    assert do(ada, "PUT", game, f"muted/{bobs}")["muted"] == [{"id": bobs, "name": "Bob"}]
    assert attempt(bob, "POST", game, "chat", {"text": "Boo"}) == (403, "muted")
    assert attempt(bob, "DELETE", game, f"muted/{bobs}") == (403, "not_host")
    do(ada, "DELETE", game, f"muted/{bobs}")
    assert say(bob, game, "Sorry")["number"] == 1


def test_pages_add_up_to_the_room(ada):
    game = ada.lobby()
    said = [say(ada, game, text) for text in "abc"]
    first = ada.get(game, "chat", limit=2)
    assert first["messages"] + ada.get(game, "chat", since=first["next"])["messages"] == said


@pytest.mark.parametrize("text", ["", " \n", "\0", "\u202a\u202c", "a" * (chat.MAX_MESSAGE + 1)])
def test_a_message_that_cannot_be_shown_is_refused(ada, text):
    assert attempt(ada, "POST", ada.lobby(), "chat", {"text": text})[0] == 422


def test_spectators_cannot_fill_the_chat_for_the_players(ada, cy, monkeypatch):
    monkeypatch.setattr(chat, "MOST_MESSAGES", 2)
    game = ada.lobby()
    for caller in (cy, ada):
        say(caller, game, "Hello")
        assert attempt(caller, "POST", game, "chat", {"text": "Again"}) == (409, "chat_full")


def test_an_invited_friend_talks_with_the_lobby_before_sitting_down(api, ada, bob, cy):
    game = ada.lobby()
    socket, watch_id = ada.socket(game), ada.get(game)["watch_id"]
    say(bob, game, "Two minutes")
    say(cy, watch_id, "Only watching")
    say(ada, game, "Hurry")
    assert heard(socket) == read(bob, game) == ["Two minutes", "Hurry"]
    assert (read(cy, watch_id), read(api.stranger, game)) == (["Only watching"], [])
    assert say(api.player("\u0410da"), game, "Start without me")["name"] == "\u0410da 2"


def test_a_removed_player_is_told_so_and_reads_no_more(ada, bob):
    game = ada.lobby(bob)
    do(ada, "DELETE", game, "seats/1")
    say(ada, game, "At last")
    assert attempt(bob, "POST", game, "chat", {"text": "Why?"}) == (403, "barred")
    assert (bob.get(game)["you_barred"], read(bob, game)) == (True, [])


def test_a_guest_speaks_under_their_own_name(ada, bob):
    game = ada.lobby(bob)
    do(ada, "POST", game, "seats", {"guest": "Gran"})
    names = [do(ada, "POST", game, "chat", {"text": "Hello", "seat": seat})["name"] for seat in (2, 0, None)]
    assert names == ["Gran", "Ada", "Ada"]
    assert attempt(ada, "POST", game, "chat", {"text": "I resign", "seat": 1}) == (403, "not_your_seat")


def test_a_notice_keeps_the_name_of_its_day_until_that_player_is_deleted(server, ada, bob, cy):
    game = table(server, ada, bob)
    do(ada, "PUT", game, "host", {"seat": 1})
    ada.ok("PUT", f"/players/me/muted/{bob.registration['id']}")
    bob.ok("PATCH", "/players/me", {"name": "Robert"})
    assert [message["text"] for message in ada.get(game, "chat")["messages"]] == ["Bob is now the host."]
    say(cy, game, "Boo")
    socket = ada.socket(game)
    for erasures, player in enumerate((bob, cy), 1):
        player.ok("DELETE", "/players/me")
        socket.news()
        assert socket.of_type("game")[-1]["game"]["chat_erasures"] == erasures
    assert notices(ada, game) == [("host_changed", 1), ("host_changed", 0)]
    assert [message["about"] for message in ada.get(game, "chat")["messages"]] == ["Former player", "Ada"]
