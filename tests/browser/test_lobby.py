import re

import pytest
from playwright.sync_api import expect

from testkit.browser.people import PHONE

pytestmark = pytest.mark.slow


def open_lobby(server, host, name="Ada"):
    host.page.goto(server.url)
    host.page.get_by_label("Your name").fill(name)
    host.click("Invite friends")
    return host.page.get_by_label("Invitation link").input_value()


def join(link, friend, name):
    friend.page.goto(link)
    friend.page.get_by_label("Your name").fill(name)
    friend.click("Take a seat")
    expect(friend.button("Leave")).to_be_visible()


def test_one_person_plays_bots_at_once_and_finds_the_game_again(server, person):
    ada = person(PHONE)
    ada.page.goto(server.url)
    ada.page.get_by_label("Your name").fill("Ada")
    ada.press(ada.page.get_by_role("radio", name="3", exact=True))
    ada.click("Play against bots")
    expect(ada.status).to_have_text("Choose your tickets: keep at least 2.")
    expect(ada.page.locator(".player")).to_have_count(4)
    expect(ada.page).to_have_title(re.compile("Your turn"))

    ada.page.goto(server.url)
    expect(ada.page.get_by_role("heading", name="Welcome aboard, Ada")).to_be_visible()
    ada.press(ada.page.get_by_role("link", name="Your turn"))
    expect(ada.button("Pick 2 more")).to_be_disabled()


def test_a_loopback_server_says_so_beside_the_link(server, person):
    host = person()
    assert open_lobby(server, host) == host.page.url
    expect(host.page.locator(".invitation")).to_contain_text("works on this computer only")


def test_the_host_arranges_seats_and_options_and_everyone_sees(server, person):
    host, friend = person(), person(PHONE)
    link = open_lobby(server, host)
    expect(host.button("Start the game")).to_be_disabled()
    host.click("Add a bot: easy")
    join(link, friend, "Brunel")
    expect(host.page.get_by_role("img", name="Connected", exact=True)).to_have_count(2)

    host.page.get_by_label("First player").select_option(label="Brunel")
    host.page.get_by_label("Trains each").select_option("20")
    expect(friend.page.get_by_label("Trains each")).to_have_value("20")
    expect(friend.page.get_by_label("Trains each")).to_be_disabled()
    host.click("Remove Rocket")
    expect(friend.page.locator(".seat bdi")).to_have_text(["Ada", "Brunel"])

    host.click("Start the game")
    expect(friend.decision).to_be_visible()
    friend.show("log")
    expect(friend.log).to_contain_text("Brunel goes first")
    expect(friend.page.get_by_role("img", name="20 trains left")).to_have_count(2)


def test_a_double_click_adds_or_removes_one_seat(server, person):
    host = person()
    open_lobby(server, host)
    for names in (["Ada", "Rocket"], ["Ada", "Rocket", "Mallard"]):
        host.button("Add a bot: easy").dblclick(delay=100)
        expect(host.page.locator(".seat bdi")).to_have_text(names)
    host.button("Remove Rocket").dblclick(delay=100)
    host.click("Start the game")
    expect(host.page.locator(".player bdi")).to_have_text(["Ada", "Mallard"])


def test_a_tab_opened_before_joining_follows_into_the_seat(server, person):
    host, friend = person(), person()
    link = open_lobby(server, host)
    earlier = friend.context.new_page()
    earlier.goto(link)
    expect(earlier.get_by_label("Your name")).to_be_visible()
    join(link, friend, "Brunel")
    expect(earlier.get_by_role("button", name="Leave")).to_be_visible()


def test_the_cynical_options_appear_when_they_matter(server, person):
    host = person()
    open_lobby(server, host)
    expect(host.page.get_by_label("Map")).to_have_value("europe")
    expect(host.page.get_by_label("Late ban")).to_have_count(0)
    host.page.get_by_label("Event cards", exact=True).click()
    host.page.get_by_text("The event pack").click()
    host.click("Lively")
    expect(host.page.get_by_label("Late ban")).to_be_checked()
    expect(host.page.get_by_label("Drawing them")).to_have_value('"two_keep_one"')
    host.page.get_by_label("Hand limit").select_option("3")
    expect(host.page.get_by_label("Count displayed cards")).to_be_visible()
    host.page.get_by_text("Extension cards: 0 of 8").click()
    host.page.get_by_label("Grant from EU").click()
    expect(host.page.locator("summary", has_text="Extension cards: 1 of 8")).to_be_visible()
    host.click("Add a bot: easy")
    host.click("Start the game")
    expect(host.button("Draw an event card: 27 left")).to_be_visible()


def test_a_spectator_sees_the_table_and_no_hand(server, person):
    host, spectator = person(), person()
    open_lobby(server, host)
    spectator.page.goto(host.page.get_by_label("Link for spectators").input_value())
    expect(spectator.page.get_by_text("You are here to watch")).to_be_visible()
    host.click("Add a bot: easy")
    host.click("Start the game")
    expect(spectator.status).to_have_text("Waiting for Ada to choose tickets.")
    expect(spectator.page.locator(".hand, .tickets")).to_have_count(0)
    expect(host.page.get_by_text("1 watching")).to_be_visible()


def test_a_name_stays_text(server, person):
    name = "<img src=x onerror=alert(1)> {x} 李"
    host, friend = person(), person()
    friend.page.goto(open_lobby(server, host, name))
    expect(friend.page.get_by_role("heading", level=1)).to_have_text(f"{name} has invited you to play")
    expect(friend.page.locator("img")).to_have_count(0)


def test_a_blank_name_and_a_broken_link_are_explained(server, person):
    someone = person()
    someone.page.goto(server.url)
    someone.page.get_by_label("Your name").fill("   ")
    someone.click("Invite friends")
    expect(someone.page.get_by_role("alert")).to_contain_text("at least one visible character")
    someone.page.goto(f"{server.url}/games/abc")
    expect(someone.page.get_by_role("heading")).to_contain_text("There is no such game")


def test_the_api_documentation_needs_no_other_host(server, person):
    someone = person()
    someone.page.goto(f"{server.url}/docs")
    expect(someone.page.get_by_text("Create Player")).to_be_visible()
