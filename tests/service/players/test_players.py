"""Names, tokens and the cookie."""

import pytest

from testkit.server.client import Caller, refusal
from testkit.server.threaded import PUBLIC_URL


def register(api, name="Ada", **headers):
    return api.stranger.call("POST", "/players", {"name": name}, headers=headers)


def test_a_name_buys_a_token_that_stands_for_the_player(api, ada):
    assert ada.ok("GET", "/players/me") == {"id": ada.registration["id"], "name": "Ada"}
    again = register(api)
    assert again.status_code == 201
    assert again.json()["id"] != ada.registration["id"]


def test_a_missing_token_and_a_wrong_one_are_told_apart(api):
    missing = api.stranger.call("GET", "/players/me")
    assert refusal(missing) == (401, "unauthenticated")
    assert missing.headers["www-authenticate"] == "Bearer"
    wrong = api.stranger.call("GET", "/games", headers={"Authorization": b"Bearer \xe9"})
    assert refusal(wrong) == (401, "invalid_token")


def test_a_page_can_ask_who_it_is_without_meeting_an_error(api, ada):
    assert api.stranger.ok("GET", "/players/session") is None
    assert api.stranger.ok("GET", "/players/session", headers=ada.cookie()) == ada.ok("GET", "/players/me")


def test_the_database_holds_no_token(server, ada):
    stored = server.run(server.store.read(lambda db: "".join(db.connection.driver_connection.iterdump())))
    assert ada.registration["id"] in stored
    assert ada.token not in stored


@pytest.mark.parametrize("letter", ["a", "ß", "Ж", "鉄", "ق", "🚂", "\u0958"])
def test_a_name_may_have_40_characters_in_any_script(api, letter):
    assert register(api, letter * 40).json()["name"] == letter * 40
    assert refusal(register(api, letter * 41)) == (422, "malformed_request")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("  Ada \n L ", "Ada L"), ("<b>O'Neil", "<b>O'Neil"), ("👩\u200d🔧", "👩\u200d🔧")],
)
def test_a_name_is_kept_as_typed_but_for_its_spacing(api, typed, kept):
    assert api.player(typed).ok("GET", "/players/me")["name"] == kept


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "\u3164", "\u2800", "\0", "\ud800", "\u202e", 7, None])
def test_a_name_that_cannot_be_shown_is_refused(api, name):
    assert register(api, name).status_code == 422


def test_the_cookie_is_http_only_and_secure_only_over_https(api):
    plain = register(api, Origin=api.url)
    assert plain.headers["set-cookie"].startswith(f"{api.cookie_name}={plain.json()['token']}; HttpOnly;")
    assert "SameSite=lax" in plain.headers["set-cookie"]
    assert "Secure" not in plain.headers["set-cookie"]
    assert "Secure" in register(api, Origin=PUBLIC_URL).headers["set-cookie"]


def test_the_cookie_works_from_our_own_pages(api, ada, game):
    for origin in (api.url, PUBLIC_URL):
        assert api.stranger.view(game, headers=ada.cookie(Origin=origin))["you"] == 0
        socket = api.stranger.dial(game, additional_headers=ada.cookie(), origin=origin)
        socket.send({"type": "hello"})
        assert socket.next()["view"]["you"] == 0


@pytest.mark.parametrize("origin", ["https://other.example", "http://127.0.0.1:1", "null", "http://["])
def test_the_cookie_does_not_work_from_another_site(api, ada, game, origin):
    headers = ada.cookie(Origin=origin)
    assert refusal(api.stranger.post(game, ada.move(game), headers=headers)) == (403, "wrong_origin")
    assert refusal(register(api, **headers)) == (403, "wrong_origin")
    socket = api.stranger.dial(game, additional_headers=headers)
    socket.send({"type": "hello"})
    assert socket.next()["code"] == "wrong_origin"
    assert socket.close_code() == 1008


def test_a_token_outranks_the_cookie_and_works_from_anywhere(ada, bob):
    assert bob.ok("GET", "/players/me", headers=ada.cookie(Origin="https://other.example"))["name"] == "Bob"


def test_a_cookie_that_the_server_does_not_know_makes_a_spectator(api, game):
    assert api.stranger.view(game, headers={"Cookie": f"{api.cookie_name}=old"})["you"] is None


def test_a_password_for_a_proxy_does_not_hide_the_cookie(api, ada, game):
    assert api.stranger.view(game, headers=ada.cookie(Authorization="Basic YTpi"))["you"] == 0


def test_a_program_is_marked_as_one_at_the_table(api, ada):
    program = Caller(api, api.stranger.ok("POST", "/players", {"name": "Hal", "bot": True}))
    assert [seat["program"] for seat in ada.get(ada.lobby(program))["seats"]] == [False, True]
