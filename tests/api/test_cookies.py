"""One browser's cookies: among several servers, after an upgrade, and through signing in and out."""

from http.cookiejar import CookieJar

import httpx
import pytest

from branchline.store.admin.backup import back_up
from branchline.store.queries import subscriptions
from branchline.store.queries.subscriptions import Subscription
from testkit import fixtures
from testkit.server.client import Api, Caller, refusal
from testkit.server.threaded import ThreadedServer

server = fixtures.module_server


@pytest.fixture
def jar():
    return CookieJar()


def browser_at(api, jar):
    """A caller who has no token but what the jar holds."""
    own = api.enter_context(Api(api.url))
    own.http.cookies, own.http.headers["Origin"] = jar, api.url
    return own.stranger


@pytest.fixture
def browser(api, jar):
    return browser_at(api, jar)


def held(jar):
    return {cookie.name: cookie.value for cookie in jar}


def keep_from_0_1_0(jar, token):
    httpx.Cookies(jar).set("branchline", token, "127.0.0.1")


def enter_name(browser, name):
    return Caller(browser.api, browser.ok("POST", "/players", {"name": name}))


def who(browser):
    player = browser.ok("GET", "/players/session")
    return player and player["name"]


def devices(player):
    return [token["id"] for token in player.ok("GET", "/players/me/tokens") if token["kind"] == "device"]


def sign_out(browser):
    [current] = (token for token in browser.ok("GET", "/players/me/tokens") if token["current"])
    browser.ok("DELETE", f"/players/me/tokens/{current['id']}")


def code_of(player, kind="recovery-code"):
    return {"code": player.ok("POST", f"/players/me/{kind}")["code"]}


def test_a_server_on_a_backup_leaves_the_live_servers_player_alone(server, browser, jar, tmp_path):
    back_up(str(server.database), tmp_path / "games.db")
    enter_name(browser, "Ada")
    with ThreadedServer(tmp_path) as second, Api(second.url) as api:
        on_the_copy = browser_at(api, jar)
        enter_name(on_the_copy, "Bob")
        assert (who(browser), who(on_the_copy), len(jar)) == ("Ada", "Bob", 1)
        sign_out(on_the_copy)
        assert (who(browser), who(on_the_copy)) == ("Ada", None)


def test_two_servers_on_one_host_leave_each_others_players_alone(browser, jar, tmp_path):
    enter_name(browser, "Ada")
    with ThreadedServer(tmp_path) as second, Api(second.url) as api:
        elsewhere = browser_at(api, jar)
        enter_name(elsewhere, "Bob")
        second.restart()
        assert (who(browser), who(elsewhere)) == ("Ada", "Bob")
        sign_out(elsewhere)
        assert (who(browser), who(elsewhere), len(jar)) == ("Ada", None, 1)


def test_an_old_cookie_signs_in_and_is_copied_to_the_new_name(api, browser, jar, ada, game):
    socket = api.stranger.dial(game, additional_headers={"Cookie": f"branchline={ada.token}"})
    socket.send({"type": "hello"})
    assert socket.next()["view"]["you"] == 0
    keep_from_0_1_0(jar, ada.token)
    assert browser.view(game)["you"] == 0
    assert held(jar) == {"branchline": ada.token, api.cookie_name: ada.token}
    assert "set-cookie" not in browser.call("GET", "/players/me").headers
    sign_out(browser)
    assert who(browser) is None


def test_an_old_cookie_of_another_server_outlives_everything(browser, jar, bob):
    keep_from_0_1_0(jar, "not-ours")
    enter_name(browser, "Ada")
    browser.ok("DELETE", "/players/me")
    browser.ok("POST", "/players/sign-in", code_of(bob))
    assert who(browser) == "Bob"
    sign_out(browser)
    assert held(jar) == {"branchline": "not-ours"}


@pytest.mark.parametrize("old", [False, True])
def test_a_new_player_replaces_no_valid_cookie(browser, jar, ada, old):
    if old:
        keep_from_0_1_0(jar, ada.token)
    else:
        enter_name(browser, "Ada")
    bob = enter_name(browser, "Bob")
    assert (who(browser), who(bob)) == ("Ada", "Bob")
    bob.ok("DELETE", "/players/me")
    assert who(browser) == "Ada"


def test_a_new_player_replaces_a_cookie_that_was_signed_out(api, browser):
    sign_out(Caller(api, enter_name(browser, "Ada").registration))
    enter_name(browser, "Bob")
    assert who(browser) == "Bob"


@pytest.mark.parametrize("kind", ["recovery-code", "device-link"])
def test_signing_in_again_keeps_the_device_with_its_alerts(server, browser, kind):
    ada = enter_name(browser, "Ada")
    [device] = devices(browser)
    subscription = Subscription(device, "https://push.example/1", "key", "secret")
    server.run(server.store.write(subscriptions.keep, subscription))
    code = code_of(browser, kind)
    browser.ok("POST", "/players/sign-in", code)
    assert devices(browser) == [device]
    assert server.run(server.store.read(subscriptions.of_player, ada.registration["id"])) == [subscription]
    assert browser.call("POST", "/players/sign-in", code).is_success == (kind == "recovery-code")


def test_signing_in_as_another_signs_the_first_out(api, browser, bob):
    ada = enter_name(browser, "Ada")
    socket, way_back = ada.socket(ada.lobby()), code_of(ada)
    browser.ok("POST", "/players/sign-in", code_of(bob))
    assert (who(browser), socket.next("error")["code"]) == ("Bob", "invalid_token")
    browser.ok("POST", "/players/sign-in", way_back)
    assert (who(browser), len(devices(browser)), len(devices(bob))) == ("Ada", 1, 1)


def test_a_player_with_no_recovery_code_is_given_up_only_by_name(browser, bob):
    ada, link = enter_name(browser, "Ada").registration, code_of(bob, "device-link")
    for give_up in (None, bob.registration["id"]):
        answer = browser.call("POST", "/players/sign-in", {**link, "give_up": give_up})
        assert refusal(answer) == (409, "no_recovery_code")
        assert answer.json()["params"] == {"id": ada["id"], "name": "Ada"}
    wrong = browser.call("POST", "/players/sign-in", {"code": "0", "give_up": ada["id"]})
    assert (refusal(wrong), who(browser)) == ((401, "invalid_code"), "Ada")
    browser.ok("POST", "/players/sign-in", {**link, "give_up": ada["id"]})
    assert who(browser) == "Bob"
