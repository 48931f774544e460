"""What a host and their friends can do in a lobby."""

import json

import pytest
from playwright.sync_api import expect

from testkit.browser.people import PHONE
from testkit.browser.visitors import call, finished_game, lobby_of, scan, visit

pytestmark = pytest.mark.slow


@pytest.fixture
def two(server, person):
    """Ada hosts Brunel, who is on a phone. Also gives a way to read the game's summary."""
    ada, brunel = server.register("Ada"), server.register("Brunel")
    path = lobby_of(server, ada, brunel)
    host, friend = visit(person(), ada, server.url + path), visit(person(PHONE), brunel, server.url + path)
    return host, friend, lambda: call(server, ada, "GET", path)


@pytest.fixture
def host(server, person):
    ada = server.register("Ada")
    return visit(person(), ada, server.url + lobby_of(server, ada))


def names(someone):
    return someone.page.locator(".seat-name")


def test_each_link_is_also_a_qr_code(host):
    for number, label in enumerate(("Invitation link", "Link for spectators", "Link for a TV")):
        host.button("QR code").nth(number).click()
        assert scan(host) == host.page.get_by_label(label).input_value()
        host.page.keyboard.press("Escape")
        expect(host.page.locator("dialog")).to_have_count(0)
    expect(host.page.get_by_label("Link for a TV")).to_have_value(f"{host.page.url}/tv")


def test_colours_order_and_levels(two):
    host, friend, summary = two
    host.click("Add a bot: easy")
    friend.click("Change the seat of Brunel")
    expect(friend.button("Red", exact=True)).to_be_disabled()
    expect(friend.page.get_by_role("group", name="Seat")).to_have_count(0)
    expect(names(friend)).to_have_count(3)
    friend.click("Green")
    expect(friend.button("Green")).to_have_attribute("aria-pressed", "true")

    host.click("Change the seat of Rocket")
    host.click("hard", exact=True)
    expect(host.page.get_by_role("group", name="Level")).to_contain_text("Counts what is left")
    for place, order in (("1", ["Rocket", "Ada", "Brunel"]), ("2", ["Ada", "Rocket", "Brunel"])):
        host.button(place, exact=True).press("Enter")
        expect(names(host)).to_have_text(order)
        expect(host.button(place, exact=True)).to_be_focused()
    seats = [(seat["color"], seat["bot"]) for seat in summary()["seats"]]
    assert seats == [("red", None), ("blue", "hard"), ("green", None)]


def test_someone_removed_is_told_and_barred_until_allowed_back(two):
    host, friend, _ = two
    expect(friend.button("Leave")).to_be_visible()
    host.click("Remove Brunel")
    expect(friend.page.locator(".toast")).to_contain_text("no longer have a seat")
    expect(friend.page.locator(".chat")).to_contain_text("The host has removed you")
    friend.click("Take a seat")
    expect(friend.page.locator(".toast")).to_contain_text("The host has removed you")
    host.click("Allow Brunel back")
    expect(host.page.locator(".barred")).to_have_count(0)
    expect(friend.page.locator(".chat input")).to_be_visible()
    friend.click("Take a seat")
    expect(names(host)).to_have_text(["Ada", "Brunel"])


def test_hosting_is_handed_over_and_the_new_host_abandons(two):
    host, friend, _ = two
    host.click("Change the seat of Brunel")
    host.click("Make Brunel the host")
    expect(host.page.get_by_text("Waiting for the host")).to_be_visible()
    friend.click("Abandon this lobby")
    friend.click("Abandon", exact=True)
    closed = host.page.get_by_role("heading", name="The host closed this lobby")
    expect(closed).to_be_visible()
    host.page.reload()
    expect(closed).to_be_visible()


def test_the_lobby_has_a_chat(two):
    host, friend, _ = two
    friend.page.locator(".chat input").fill("Ready when you are")
    friend.page.keyboard.press("Enter")
    expect(host.page.locator(".chat-line")).to_contain_text("Ready when you are")


def test_settings_appear_when_they_matter_and_are_remembered(server, host):
    field = host.page.get_by_label
    field("Clock", exact=True).select_option(label="Days a turn")
    expect(field("Absent after")).to_have_count(0)
    expect(field("Time to respond")).to_have_count(0)
    field("Event cards", exact=True).click()
    field("Time to respond").select_option(label="8 hours")
    expect(host.page.get_by_text("Your next lobby starts with these")).to_be_visible()
    field("First player").select_option(label="Ada")
    with host.page.expect_response(lambda response: "take_backs" in (response.request.post_data or "")):
        field("Take-backs").click()
    expect(field("Take-backs")).to_be_checked()

    host.click("Add a bot: easy")
    host.page.get_by_role("link", name="Branchline").click()
    host.click("Invite friends")
    expect(field("Time to respond")).to_have_value("480")
    expect(field("Take-backs")).to_be_checked()
    expect(field("First player")).to_have_value("null")
    field("Orders only").click()
    expect(field("Time to respond")).to_have_count(0)
    host.click("Back to the standard game")
    expect(field("Clock", exact=True)).to_have_value('"none"')
    expect(field("Event cards", exact=True)).not_to_be_checked()


def test_choices_that_the_server_no_longer_takes_are_dropped(server, host):
    stale = json.dumps({"options": {"gauge": "broad"}, "settings": {}})
    host.page.evaluate("(stale) => localStorage.setItem('choices:europe', stale)", stale)
    host.page.goto(server.url)
    host.click("Invite friends")
    expect(host.page.get_by_label("Trains each")).to_have_value("45")


def test_a_guest_shares_the_device_but_not_with_event_cards(host):
    host.click("Add someone on this device")
    host.page.get_by_label("Their name").fill("Clara")
    host.page.keyboard.press("Enter")
    expect(host.page.locator(".seat", has_text="Clara")).to_contain_text("Guest")
    cards = host.page.get_by_label("Event cards", exact=True)
    cards.click()
    expect(host.page.locator(".toast")).to_contain_text("none can share a device")
    expect(cards).not_to_be_checked()
    host.click("Remove Clara")
    expect(names(host)).to_have_text(["Ada"])
    cards.click()
    expect(host.button("Add someone on this device")).to_have_count(0)


def test_a_program_is_marked(server, person):
    ada = server.register("Ada")
    program = call(server, ada, "POST", "/players", {"name": "Engine", "bot": True})
    host = visit(person(), ada, server.url + lobby_of(server, ada, program))
    expect(host.page.locator(".seat", has_text="Program").locator("bdi")).to_have_text("Engine")


def test_a_rematch_starts_once_it_is_accepted(server, person):
    ada, brunel = server.register("Ada"), server.register("Brunel")
    over, _ = finished_game(server, [ada, brunel])
    again = call(server, ada, "POST", f"{over}/rematch", {})
    host = visit(person(), ada, f"{server.url}/games/{again['id']}")
    expect(host.page.get_by_text("It starts by itself once Brunel accepts.")).to_be_visible()
    expect(host.page.locator("[data-ready]")).to_have_text(["Ready", "Not ready"])
    friend = visit(person(PHONE), brunel, server.url)
    friend.press(friend.page.get_by_role("link", name="Rematch offered"))
    friend.click("Accept the rematch")
    for someone in (host, friend):
        expect(someone.status).to_contain_text("Choose your tickets")
