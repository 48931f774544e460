"""A player's own page, signing in, and taking a lost seat back."""

import pytest
from playwright.sync_api import expect

from testkit.browser.people import PHONE
from testkit.browser.visitors import call, finished_game, record_of_a_game, request, scan, visit

pytestmark = pytest.mark.slow


@pytest.fixture
def ada(server):
    return server.register("Ada")


@pytest.fixture
def me(server, person, ada):
    return visit(person(), ada, f"{server.url}/me")


def welcome(someone, name):
    return someone.page.get_by_role("heading", name=f"Welcome aboard, {name}")


def test_a_one_time_link_moves_a_player_who_then_signs_the_first_device_out(server, person, me):
    me.click("Play on another device")
    link = scan(me)
    assert link == me.page.get_by_label("One-time link").input_value()
    phone = person(PHONE)
    phone.page.goto(link)
    expect(phone.page).to_have_url(f"{server.url}/sign-in")
    phone.click("Sign in")
    expect(welcome(phone, "Ada")).to_be_visible()
    expect(me.page.locator(".toast")).to_have_text("The other device is signed in.")
    expect(me.page.get_by_role("region", name="Devices").get_by_role("listitem")).to_have_count(2)

    phone.press(phone.page.get_by_role("link", name="Profile and devices"))
    phone.click("Sign out all other devices")
    expect(phone.page.get_by_role("region", name="Devices").get_by_role("listitem")).to_have_count(1)
    me.page.reload()
    expect(me.page.get_by_text("This browser is not a player yet")).to_be_visible()
    me.page.get_by_label("Code").fill(link)
    me.click("Sign in")
    expect(me.page.locator(".form [role=alert]")).to_contain_text("used up")


def test_a_recovery_code_is_typed_and_warns_before_it_replaces_a_player(server, person, me):
    me.click("Make a recovery code")
    code = me.page.get_by_label("Your recovery code").input_value()
    other = visit(person(), server.register("Brunel"), f"{server.url}/sign-in")
    expect(other.page.locator(".warning")).to_contain_text("already plays as Brunel")
    other.page.get_by_label("Code").fill(code.lower().replace("-", " "))
    other.click("Replace Brunel and sign in")
    expect(other.page.locator(".form [role=alert]")).to_contain_text("Brunel has no recovery code")
    other.page.get_by_label("Brunel may be lost for good").check()
    other.click("Replace Brunel and sign in")
    expect(welcome(other, "Ada")).to_be_visible()

    me.click("Revoke the code")
    expect(me.button("Make a recovery code")).to_be_visible()
    assert (
        request(server, server.register("Clara"), "POST", "/players/sign-in", {"code": code}).status_code
        == 401
    )


def test_signing_out_of_the_only_device_warns_that_there_is_no_way_back(me):
    me.click("Sign out")
    expect(me.page.get_by_role("dialog")).to_contain_text("you cannot get back")
    me.page.get_by_role("dialog").get_by_role("button", name="Sign out").click()
    expect(me.page.get_by_role("link", name="I have a code")).to_be_visible()


def test_a_new_name_and_an_api_token(server, me):
    me.page.get_by_label("Your name").fill("Lady <b>Lovelace</b>")
    me.click("Rename")
    expect(me.page.get_by_role("heading", level=1)).to_have_text("Lady <b>Lovelace</b>")
    me.page.get_by_label("Token’s name").fill("My bot")
    me.click("Make a token")
    program = {"token": me.page.get_by_label("Your new token").input_value()}
    assert call(server, program, "GET", "/players/me")["name"] == "Lady <b>Lovelace</b>"
    me.click("Revoke My bot")
    expect(me.page.get_by_label("Your new token")).to_have_count(0)
    assert request(server, program, "GET", "/players/me").status_code == 401


def test_someone_is_unmuted(server, person, ada):
    call(server, ada, "PUT", f"/players/me/muted/{server.register('Brunel')['id']}")
    me = visit(person(), ada, f"{server.url}/me")
    me.click("Unmute Brunel")
    expect(me.page.get_by_role("region", name="Muted people")).to_contain_text("Nobody")
    assert call(server, ada, "GET", "/players/me/muted") == []


def test_deleting_asks_first(server, ada, me):
    me.click("Delete my data")
    expect(me.button("Close")).to_be_focused()
    assert request(server, ada, "GET", "/players/me").status_code == 200
    me.click("Delete for good")
    expect(me.page.get_by_role("heading", name="Pick a game")).to_be_visible()
    assert request(server, ada, "GET", "/players/me").status_code == 401


def test_the_profile_has_history_statistics_and_each_opponent(server, person, ada):
    brunel = server.register("Brunel")
    # One position with the seats swapped: Ada wins one and loses one against Brunel.
    games = [finished_game(server, sitters)[0] for sitters in ([ada, brunel], [brunel, ada], [ada, "hard"])]
    first, second = (seat["total"] for seat in call(server, ada, "GET", games[0])["seats"])
    wins = 2 if first > second else 1
    page = visit(person(), ada, f"{server.url}/me").page

    def row(name):
        return page.get_by_role("row", name=name).get_by_role("cell")

    mean = f"{round((2 * first + second) / 3, 1):g}"
    expect(row("Europe")).to_have_text(["3", str(wins), mean, str(max(first, second))])
    expect(row("Brunel")).to_have_text(["2", "1", "0", "1"])
    expect(row("Bot, hard")).to_have_text(["1", str(wins - 1), "0", str(2 - wins)])
    history = page.get_by_role("region", name="History")
    expect(history.get_by_role("link", name=f"1st, {max(first, second)} points")).to_have_count(wins)
    history.get_by_role("link").last.click()
    expect(page).to_have_url(server.url + games[0])


def test_the_profile_has_a_rating_and_what_each_game_did_to_it(server, person, ada):
    record_of_a_game(server, ada)
    page = visit(person(), ada, f"{server.url}/me").page
    expect(page.get_by_role("region", name="Ratings").get_by_role("cell")).to_have_text(["1", "1418?"])
    expect(page.get_by_role("region", name="History").get_by_role("link")).to_contain_text("Rating −82")


def test_a_guests_seat_is_taken_by_its_link_once(server, person, ada):
    game = f"/games/{call(server, ada, 'POST', '/games', {'preset': 'europe'})['id']}"
    call(server, ada, "POST", f"{game}/seats", {"guest": "Gran"})
    call(server, ada, "POST", f"{game}/start")
    link = call(server, ada, "POST", f"{game}/seats/1/reissue")["link"]
    friend = person(PHONE)
    friend.page.goto(link)
    friend.page.get_by_role("dialog").get_by_label("Your name").fill("Isambard")
    expect(friend.page).to_have_url(server.url + game)
    friend.click("Take the seat")
    expect(friend.page.locator(".offer")).to_be_visible()
    expect(friend.page.locator(".player bdi")).to_have_text(["Ada", "Isambard"])

    friend.page.goto(link)
    friend.click("Take the seat")
    expect(friend.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("used up")
