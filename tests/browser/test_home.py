"""The home page's lists, and opening a record."""

import json
import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from testkit.browser.people import PHONE, SMALL_PHONE
from testkit.browser.visitors import call, finished_game, lobby_of, record_of_a_game, visit
from testkit.server.live import store_position
from testkit.ticket_to_ride.positions import position

pytestmark = pytest.mark.slow


def test_a_newcomer_sees_both_ways_to_start_without_scrolling(server, person):
    someone = person()
    someone.page.goto(server.url)
    for width, height in ((1366, 768), (375, 553), (320, 568), (740, 340)):
        someone.page.set_viewport_size({"width": width, "height": height})
        expect(someone.page.get_by_label("Your name")).to_be_in_viewport(ratio=1)
        for name in ("Invite friends", "Play against bots"):
            expect(someone.button(name)).to_be_in_viewport(ratio=1)


def test_a_box_is_picked_and_its_lobby_and_invitation_take_its_look(server, person):
    host, friend = person(SMALL_PHONE), person(SMALL_PHONE)
    host.page.goto(server.url)
    box = host.page.locator(".box", has_text="Carcassonne")
    expect(box).to_be_in_viewport(ratio=1)
    host.press(box)
    described = host.page.locator(".chosen-box > p")
    expect(described).to_contain_text(re.compile("Lay tiles.*2.5 players.*30.45 min"))
    expect(described).to_be_in_viewport(ratio=1)
    host.page.get_by_label("Version").select_option(label="Roads of Europe")
    expect(described).to_contain_text(re.compile("quarantine.*2.6 players"))
    expect(box.locator("img")).to_have_attribute("src", re.compile("^data:image/svg"))
    host.page.get_by_label("Your name").fill("Ada")
    host.click("Invite friends")
    expect(host.page.get_by_role("heading", name="At the city gates")).to_be_visible()

    with friend.page.expect_response("**/carcassonne-*.svg") as fetched:
        friend.page.goto(host.page.url)
    assert fetched.value.ok
    expect(friend.page.locator(".lobby-table")).to_contain_text("quarantine")
    expect(friend.button("Take a seat")).to_be_in_viewport(ratio=1)


def test_a_link_to_a_board_fetches_no_picture(seated):
    ada = seated(position())
    fetched = ada.page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assets = [name for name in fetched if "/assets/" in name]
    assert assets
    assert [name for name in assets if name.endswith(".svg") or "/pictures-" in name] == []


def test_games_that_wait_for_me_come_first_and_are_counted_in_the_title(server, person):
    ada, brunel = server.register("Ada"), server.register("Brunel")
    for _ in range(9):  # More than a page.
        store_position(server.database, position(), [ada, brunel])
    theirs = "/games/" + store_position(server.database, position(), [brunel, ada])
    for _ in range(8):
        lobby_of(server, ada)
    page = visit(person(), ada, server.url).page
    tags = page.locator(".my-games .game-link .tag")
    expect(page).to_have_title("(9) Your turn · Branchline")
    expect(tags).to_have_text(["Your turn"] * 9 + ["In the lobby"] * 7)
    page.get_by_role("button", name="Show more").click()
    expect(tags.last).to_have_text("In play")

    for move in "ab":
        prompt = call(server, brunel, "GET", f"{theirs}/legal")["prompt"]
        draw = {"id": move, "prompt": prompt, "action": {"type": "draw_card", "slot": None}}
        call(server, brunel, "POST", f"{theirs}/actions", draw)
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page).to_have_title("(10) Your turn · Branchline")


def test_a_guests_win_is_not_mine(server, person):
    ada = server.register("Ada")
    games = [finished_game(server, [ada, ada])[0] for _ in range(2)]
    [winner] = call(server, ada, "GET", games[0])["winners"]
    with closing(sqlite3.connect(server.database)) as database, database:
        for path, guest in zip(games, (winner, 1 - winner), strict=True):
            seat = path.removeprefix("/games/"), guest
            database.execute("UPDATE seats SET guest = 1 WHERE game_id = ? AND number = ?", seat)
    page = visit(person(), ada, server.url).page
    for path, tag in zip(games, ("Finished", "You won"), strict=True):
        expect(page.locator(f'.my-games [href="{path}"] .tag')).to_have_text(tag)


def test_a_public_lobby_is_listed_live_and_a_stranger_joins_it(server, person):
    isambard = server.register("Isambard")
    host = visit(person(), isambard, server.url + lobby_of(server, isambard))
    stranger = person(PHONE)
    stranger.page.goto(server.url)
    tables = stranger.page.get_by_role("region", name="Open tables")
    listed = tables.get_by_role("link", name="Isambard")
    expect(tables).to_be_visible()
    expect(listed).to_have_count(0)
    for count in (1, 0, 1):
        host.page.get_by_label("List it publicly").click()
        expect(listed).to_have_count(count)
    host.page.get_by_label("Clock", exact=True).select_option(label="Time bank")
    expect(listed).to_contain_text(re.compile(r"4 seats free.*15 min \+ 20 s"))
    stranger.press(listed)
    expect(stranger.page.get_by_role("heading", name="Isambard has invited you")).to_be_visible()
    stranger.page.get_by_label("Your name").fill("Clara")
    stranger.click("Take a seat")
    expect(host.page.locator(".seat-name")).to_have_text(["Isambard", "Clara"])


def test_the_bots_play_at_the_chosen_level(server, person):
    ada = visit(person(), server.register("Ada"), server.url)
    expect(ada.page.get_by_role("radio", name="beginner")).to_be_checked()
    ada.page.get_by_role("radio", name="medium").check()
    ada.click("Play against bots")
    expect(ada.page.get_by_role("img", name="Bot, medium")).to_have_count(2)


def test_a_record_is_opened_and_a_bad_one_is_explained(server, person):
    record = record_of_a_game(server, server.register("Ada"))
    forged = json.dumps({**json.loads(record), "seed": "00" * 32}).encode()
    someone = person()
    someone.page.goto(server.url)
    someone.click("Open a record")
    dialog = someone.page.get_by_role("dialog")
    dialog.get_by_label("Your name").fill("Clara")

    def upload(content):
        file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
        dialog.get_by_label("Record file").set_input_files(file)
        someone.click("Open", exact=True)

    for content, why in (
        (b" " * (4 * 2**20 + 1), "over 4 MB"),
        (b"Dear diary", "not a Branchline record"),
        (forged, "seed does not match"),
    ):
        upload(content)
        expect(dialog.get_by_role("alert")).to_contain_text(why)
    upload(record)
    expect(someone.page.get_by_role("heading", name="Rocket wins")).to_be_visible()
    someone.page.goto(server.url)
    expect(someone.page.locator(".my-games .tag")).to_have_text("Record")
