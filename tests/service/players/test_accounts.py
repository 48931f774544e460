"""Devices, codes, tokens, names and deleting a player."""

import pytest

from branchline.service.players.identity import LINK_SECONDS
from branchline.store.schema import metadata
from testkit import fixtures
from testkit.server.client import Caller, refusal
from testkit.server.tables import attempt, do, finished, seats, table

server = fixtures.module_server


def sign_in(api, code, **more):
    return api.stranger.call("POST", "/players/sign-in", {"code": code, **more})


def other_device(api, player):
    return Caller(
        api, sign_in(api, player.ok("POST", "/players/me/device-link")["code"], device="Phone").json()
    )


def everything_stored(server):
    def rows(connection):
        return [connection.execute(each.select()).all() for each in metadata.sorted_tables]

    return str([tuple(row) for found in server.run(server.store.read(rows)) for row in found])


def test_a_link_moves_a_player_to_another_device_once(server, api, ada, bob):
    game, link = table(server, ada, bob), ada.ok("POST", "/players/me/device-link")
    assert link["link"].endswith(f"/sign-in#{link['code']}")
    server.restart()
    response = sign_in(api, link["code"])
    assert response.headers["set-cookie"].startswith(
        f"{api.cookie_name}={response.json()['token']}; HttpOnly"
    )
    assert Caller(api, response.json()).view(game) == ada.view(game)
    assert refusal(sign_in(api, link["code"])) == (401, "invalid_code")


def test_a_link_is_ended_by_time_or_by_a_newer_one(server, api, ada):
    replaced, old = (ada.ok("POST", "/players/me/device-link")["code"] for _ in range(2))
    assert refusal(sign_in(api, replaced)) == (401, "invalid_code")
    server.advance(LINK_SECONDS)
    assert refusal(sign_in(api, old)) == (401, "invalid_code")


def test_a_recovery_code_lasts_and_forgives_copying_by_hand(server, api, ada):
    code = ada.ok("POST", "/players/me/recovery-code")["code"]
    server.advance(LINK_SECONDS * 1000)
    for typed in (code, f" {code.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')}\n"):
        assert sign_in(api, typed).json()["id"] == ada.registration["id"]
    assert code not in everything_stored(server)
    ada.ok("POST", "/players/me/recovery-code")
    assert refusal(sign_in(api, code)) == (401, "invalid_code")


def test_a_code_is_no_token_and_a_token_no_code(api, ada):
    code = ada.ok("POST", "/players/me/recovery-code")["code"]
    for token in (code, code.replace("-", "")):
        assert refusal(Caller(api, {"token": token}).call("GET", "/players/me")) == (401, "invalid_token")
    assert refusal(sign_in(api, ada.token)) == (401, "invalid_code")


def test_signing_other_devices_out_closes_their_sockets(server, api, ada, bob):
    game, phone = table(server, ada, bob), other_device(api, ada)
    listed = ada.ok("GET", "/players/me/tokens")
    assert sorted((token["label"], token["current"]) for token in listed) == [("", True), ("Phone", False)]
    lost, kept = phone.socket(game), ada.socket(game)
    ada.ok("DELETE", "/players/me/devices")
    assert (lost.next("error")["code"], lost.close_code()) == ("invalid_token", 1008)
    assert refusal(phone.call("GET", "/players/me")) == (401, "invalid_token")
    assert kept.act(ada.move(game))["type"] == "ack"


def test_an_api_token_plays_but_cannot_manage_and_can_be_revoked(server, api, ada, bob):
    game, made = table(server, ada, bob), ada.ok("POST", "/players/me/tokens", {"label": "Script"})
    program = Caller(api, made)
    assert program.act(game) == 1
    assert refusal(program.call("POST", "/players/me/recovery-code")) == (403, "api_token")
    assert refusal(bob.call("DELETE", f"/players/me/tokens/{made['id']}")) == (404, "unknown_token")
    ada.ok("DELETE", f"/players/me/tokens/{made['id']}")
    assert refusal(program.call("GET", "/players/me")) == (401, "invalid_token")


def test_revoking_the_token_in_use_clears_the_cookie(api, ada):
    [token] = ada.ok("GET", "/players/me/tokens")
    answer = api.stranger.call("DELETE", f"/players/me/tokens/{token['id']}", headers=ada.cookie())
    assert answer.headers["set-cookie"].startswith(f'{api.cookie_name}="";')
    assert "Max-Age=0" in answer.headers["set-cookie"]


def test_a_new_name_shows_in_unfinished_games_only(server, ada, bob):
    over, playing = finished(server, ada, bob), table(server, ada, bob)
    socket = bob.socket(playing)
    assert ada.ok("PATCH", "/players/me", {"name": " Bob "})["name"] == ada.ok("GET", "/players/me")["name"]
    assert [seat["name"] for seat in socket.next("game")["game"]["seats"]] == ["Bob 2", "Bob"]
    assert seats(bob, over, "name") == ["Ada", "Bob"]


@pytest.fixture
def leaver(api):
    return api.player("Quitterie")


def test_deleting_a_player_leaves_nothing_of_them_and_others_keep_their_games(server, api, leaver, bob):
    alone, lobby = leaver.start("easy"), leaver.lobby(bob)
    playing, over = table(server, leaver, bob), finished(server, leaver, bob)
    do(leaver, "POST", playing, "chat", {"text": "My address is 1 Secret Street"})
    bob.ok("PUT", f"/players/me/muted/{leaver.registration['id']}")
    removed_from, muted_in = bob.lobby(leaver), bob.lobby()
    do(bob, "DELETE", removed_from, "seats/1")
    do(bob, "PUT", muted_in, f"muted/{leaver.registration['id']}")
    watching, own = api.stranger.socket(alone), leaver.socket(playing)

    leaver.ok("DELETE", "/players/me")
    stored = everything_stored(server)
    assert [trace for trace in ("Quitterie", leaver.registration["id"], "Secret") if trace in stored] == []
    assert (watching.next("error")["code"], own.next("error")["code"]) == ("unknown_game", "invalid_token")
    assert attempt(bob, "GET", alone, "") == (404, "unknown_game")
    assert (seats(bob, lobby, "name"), bob.get(lobby)["you_host"]) == (["Bob"], True)
    assert (seats(bob, playing, "away"), bob.get(playing)["you_host"]) == (["resigned", None], True)
    assert (seats(bob, over, "name"), bob.get(over)["winners"]) == (["Former player", "Bob"], [0])
    assert [seat["name"] for seat in do(bob, "POST", over, "rematch")["seats"]] == ["Bob"]


def test_a_profile_has_statistics_and_a_record_against_each_friend_and_bot(server, ada, bob):
    for winner in (0, 0, 1):
        finished(server, ada, bob, winner=winner)
    finished(server, ada, "easy", "hard", winner=2)
    do(ada, "POST", table(server, ada, bob), "abandon")
    profile = ada.ok("GET", "/players/me/profile")
    assert profile["presets"] == [
        {"preset": "europe", "own_board": False, "games": 4, "wins": 2, "mean_score": 18, "best_score": 24}
    ]
    assert [(o["name"] or o["bot"], o["games"], o["ahead"], o["behind"]) for o in profile["opponents"]] == [
        ("Bob", 3, 2, 1),
        ("easy", 1, 0, 0),
        ("hard", 1, 0, 1),
    ]
