"""History, records, the shuffle's check and rematches."""

import json
import re

import pytest
from playwright.sync_api import expect

from branchline.rules import ticket_to_ride as ttr
from testkit.browser.people import PLAIN_HOST, SMALL_PHONE
from testkit.browser.tables import Table, from_menu, last_moves
from testkit.ticket_to_ride.positions import draw, position

pytestmark = pytest.mark.slow


def shows(someone, version):
    expect(someone.page.locator(".table[data-past=true]")).to_have_attribute("data-version", str(version))


def test_in_play_the_history_has_my_own_hand_and_outlasts_a_live_move(server, person):
    table = Table(server, position("2 pink", hands={1: "3 orange"}))
    table.act(0, draw(), draw())
    table.act(1, draw())
    ada = table.seat(person())
    ada.click("History")
    shows(ada, 3)
    ada.click("To the start")
    hands = ada.page.locator(".open-hand .chips")
    expect(hands).to_have_attribute("aria-label", "2 pink")
    ada.page.keyboard.press("ArrowRight")
    expect(hands).to_have_attribute("aria-label", "2 pink and 1 white")
    table.act(1, draw())
    expect(ada.page.get_by_role("slider")).to_have_attribute("aria-valuetext", "Move 1 of 4")
    shows(ada, 1)
    ada.log.locator(".log-line", has_text="Brunel drew 2 cards").click()
    shows(ada, 4)
    ada.click("Your turn: back to the game")
    ada.play(draw())
    expect(ada.status).to_have_text("Take your second card.")


def test_afterwards_a_link_to_a_move_shows_anyone_every_hand(server, person):
    table, steps = last_moves(server, 8)
    ada, stranger = table.seat(person()), person()
    ada.click("Replay")
    shows(ada, 0)
    ada.page.get_by_role("slider").fill("3")
    shows(ada, 3)
    ada.click("Link to this move")
    stranger.page.goto(ada.page.get_by_role("textbox", name="Link", exact=True).input_value())
    shows(stranger, 3)
    state = steps[3][0]
    for seat in (0, 1):
        tickets = stranger.page.locator(".open-hand").nth(seat).locator("[data-ticket]")
        shown = tickets.evaluate_all("all => all.map(one => one.dataset.ticket)")
        assert shown == list(ttr.view(state, seat)["tickets"])
    stranger.page.keyboard.press("End")
    ada_total, brunel_total = (player["total"] for player in ttr.result(steps[-1][3])["players"])
    summary = f"Now: Ada {ada_total} and Brunel {brunel_total}."
    expect(stranger.page.get_by_role("img", name=summary)).to_be_visible()
    stranger.page.keyboard.press("Escape")
    expect(stranger.page).to_have_url(table.url)


def test_an_uploaded_record_is_stepped_through_without_a_seat(server, person):
    table = Table(server, position())
    lobby = table.call(0, "POST", "~/games", {"preset": "europe", "options": {"trains": 10}})
    game = f"~/games/{lobby['id']}"
    table.call(0, "POST", f"{game}/seats", {"bot": "easy"})
    table.call(0, "POST", f"{game}/start")
    table.call(0, "POST", f"{game}/seats/0/resign")
    ada = table.seat(person())
    ada.page.goto(lobby["link"])
    with ada.page.expect_download() as download:
        ada.page.get_by_role("link", name="Download the record").click(timeout=90_000)
    record = json.loads(download.value.path().read_text())
    ada.page.goto(table.call(0, "POST", "~/records", record)["link"])
    ada.click("Replay")
    expect(ada.page.locator(".open-hand [data-ticket]")).to_have_count(8)
    ada.click("Back to the game")
    expect(ada.page.locator(".account", has_text="resigned")).to_contain_text("2nd")
    expect(ada.button("Rematch")).to_have_count(0)


def test_the_shuffle_is_checked_against_the_hash_seen_in_play(server, person):
    table, steps = last_moves(server, 1, left=1)
    watcher = person()
    watcher.page.goto(table.url.replace("127.0.0.1", PLAIN_HOST))
    assert watcher.page.evaluate("crypto.subtle") is None
    from_menu(watcher, "Check the shuffle")
    panel = watcher.page.locator(".shuffle")
    expect(panel).to_contain_text("The seed is revealed when the game is over.")
    table.act(*steps[-1][1:3])
    expect(panel).to_contain_text("They match: the seed was fixed by")
    key = f"seed-hash:{table.call(0, 'GET')['watch_id']}"
    watcher.page.evaluate(
        "([key, seen]) => localStorage.setItem(key, seen)", [key, '{"hash": "00", "seenAt": 0}']
    )
    watcher.page.reload()
    from_menu(watcher, "Check the shuffle")
    expect(panel).to_contain_text("They do not match")


def rematch(someone):
    return someone.page.locator(".rematch")


def test_an_offer_stays_live_until_one_is_accepted_and_a_tv_follows(server, person):
    table, _ = last_moves(server, 1)
    ada = table.seat(person(SMALL_PHONE))
    brunel, tv = table.seat(person(), 1), person()
    tv.page.goto(f"{table.url}/tv")
    heights = [rematch(ada).bounding_box()["height"]]
    brunel.click("Rematch", exact=True)
    expect(rematch(ada)).to_contain_text("Brunel offers a rematch.")
    expect(tv.page.get_by_text("Brunel offers a rematch.")).to_be_visible()
    heights.append(rematch(ada).bounding_box()["height"])
    ada.click("Decline")
    expect(rematch(brunel)).to_contain_text("Ada declined.")
    expect(brunel.page).to_have_url(table.url)

    brunel.click("Rematch", exact=True)
    expect(ada.button("Accept")).to_be_visible()
    brunel.click("Leave")
    expect(rematch(ada)).to_contain_text("Rematch called off.")
    expect(ada.button("Accept")).to_have_count(0)
    heights.append(rematch(ada).bounding_box()["height"])
    assert max(heights) <= 48

    ada.click("Rematch", exact=True)
    expect(ada.page).not_to_have_url(table.url)
    ada.page.go_back()
    expect(ada.button("Withdraw")).to_be_visible()
    brunel.click("Accept")
    for someone in (ada, brunel):
        expect(someone.status).to_contain_text("Choose your tickets")
    assert ada.page.url == brunel.page.url != table.url
    again = table.call(0, "GET", f"~/games/{table.call(0, 'GET')['rematch_id']}")
    expect(tv.page).to_have_url(f"{server.url}/games/{again['watch_id']}/tv")


def test_a_rematch_with_changes_waits_in_its_lobby(server, person):
    table, _ = last_moves(server, 1, players=3)
    ada, brunel, third = (table.seat(person(), seat) for seat in range(3))
    ada.click("Rematch with changes")
    expect(rematch(brunel)).to_contain_text("Ada offers a rematch, with changes.")
    brunel.click("Accept")
    expect(brunel.page).to_have_url(re.compile(table.call(0, "GET")["rematch_id"]))
    ada.click("Start without waiting")
    expect(brunel.status).to_contain_text("Choose your tickets")
    expect(rematch(third)).to_contain_text("The rematch has begun.")
