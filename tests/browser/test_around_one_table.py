"""A TV with phones in front of it, and one device passed round."""

import re

import pytest
from playwright.sync_api import expect

from branchline.rules import ticket_to_ride as ttr
from testkit.browser.people import PHONE
from testkit.browser.tables import Table, sign_in
from testkit.ticket_to_ride.positions import draw, position

pytestmark = pytest.mark.slow


def test_a_tv_shows_no_hand_and_a_phone_plays_without_the_map(server, person):
    table = Table(server, position("3 black", tickets={0: ["paris:wien"]}))
    tv = table.seat(person(), suffix="/tv")  # It is signed in as Ada.
    expect(tv.page.get_by_role("img", name="QR code of the link to this game")).to_be_visible()
    expect(tv.page.locator(".hand, .ticket")).to_have_count(0)
    ada = table.seat(person(PHONE), suffix="#hand")
    ada.click("Amsterdam–Bruxelles")
    expect(ada.page.locator(".map-window")).to_have_count(0)
    ada.click("Claim route")
    expect(tv.log).to_contain_text("Ada claimed Amsterdam–Bruxelles")
    ada.click("Show the map")
    expect(ada.page.locator(".map-window")).to_be_visible()


def test_a_tv_follows_a_lobby_into_its_game(server, person):
    table, tv = Table(server, position()), person()
    lobby = f"/games/{table.call(0, 'POST', '~/games', {'preset': 'europe'})['id']}"
    sign_in(tv, table.players[0])
    tv.page.goto(f"{server.url}{lobby}/tv")
    expect(tv.page.get_by_text("Scan to join")).to_be_visible()
    table.call(1, "POST", f"~{lobby}/seats", {})
    expect(tv.page.get_by_role("listitem")).to_have_text(["Ada", "Brunel"])
    table.call(0, "POST", f"~{lobby}/start")
    expect(tv.status).to_have_text("Waiting for Ada and Brunel to choose tickets.")
    expect(tv.page.locator(".hand, .ticket")).to_have_count(0)


def take_device(device, name):
    expect(device.page.get_by_role("heading", name=f"Pass the device to {name}")).to_be_visible()
    assert device.page.locator(".table, [data-ticket], .chips, .toast").count() == 0
    device.click(f"I am {name}")


def test_opening_tickets_are_chosen_in_turn_behind_the_cover(server, person):
    state = ttr.new_game(2, seed=4, first_player=0)
    device = Table(server, state, ["Ada", "Ada"]).seat(person())
    for seat, name in enumerate(("Ada", "Brunel")):
        take_device(device, name)
        offered = ttr.view(state, seat)["offered"]
        expect(device.page.locator(".offer .ticket-note")).to_have_count(4)  # The advice is this seat's.
        shown = device.page.locator("[data-ticket]").evaluate_all("all => all.map(one => one.dataset.ticket)")
        assert shown == list(offered)
        device.play({"type": "keep_tickets", "tickets": offered[:2]})
    take_device(device, "Ada")


def test_the_next_player_sees_nothing_of_the_last_ones_cards(server, person):
    device = Table(server, position("2 pink", hands={1: "red"}), ["Ada", "Ada"]).seat(person(PHONE))
    take_device(device, "Ada")
    device.click("Draw two from the deck")
    take_device(device, "Brunel")
    expect(device.hand()).to_have_text([re.compile("1 red")])
    expect(device.log).to_contain_text("Ada drew 2 cards from the deck")
    device.play(draw())
    expect(device.hand()).to_have_count(2)
    device.page.reload()
    take_device(device, "Brunel")
    expect(device.status).to_have_text("Take your second card.")


def expect_cover(device, heading):
    expect(device.page.get_by_role("heading", name=heading)).to_be_visible()
    assert device.page.locator(".table, [data-ticket], .chips, .toast").count() == 0


def test_a_hand_is_covered_through_a_remote_turn_and_on_request(server, person):
    table = Table(server, position("2 pink", players=3), ["Ada", "Brunel", "Ada"], clock="bank")
    device = table.seat(person(PHONE))
    take_device(device, "Ada")
    expect(device.page.get_by_role("timer").first).to_have_attribute("data-running", "true")
    device.click("Hide my hand")
    take_device(device, "Ada")
    device.click("Draw two from the deck")
    expect_cover(device, "Who has the device?")
    expect(device.page.get_by_text("The game waits for Brunel.")).to_be_visible()
    device.click("I am Ada")
    expect(device.hand().first).to_contain_text("2 pink")
    table.act(1, draw(), draw())
    expect_cover(device, "Pass the device to Clara")
    assert not any(clock["running"] for clock in table.call(0, "GET", "/clocks")["clocks"])


def test_the_last_to_choose_tickets_is_covered_while_another_device_begins(server, person):
    state = ttr.new_game(3, seed=4, first_player=1)
    for seat in (0, 1):
        state, _ = ttr.apply(state, seat, ttr.legal(state, seat).all()[0])
    device = Table(server, state, ["Ada", "Brunel", "Ada"]).seat(person())
    take_device(device, "Clara")
    device.play({"type": "keep_tickets", "tickets": ttr.view(state, 2)["offered"][:2]})
    expect_cover(device, "Who has the device?")


def test_a_guest_whose_seat_is_taken_over_is_not_shown_the_owners_hand(server, person):
    table, device = Table(server, position()), person()
    game = f"/games/{table.call(0, 'POST', '~/games', {'preset': 'europe'})['id']}"
    table.call(0, "POST", f"~{game}/seats", {"guest": "Gran"})
    table.call(0, "POST", f"~{game}/start")
    keep = table.call(0, "GET", f"~{game}/legal")
    table.call(
        0, "POST", f"~{game}/actions", {"id": "1", "prompt": keep["prompt"], "action": keep["actions"][0]}
    )
    sign_in(device, table.players[0])
    device.page.goto(server.url + game)
    take_device(device, "Gran")
    expect(device.page.locator(".offer")).to_be_visible()
    table.call(
        1, "POST", f"~{game}/seats", {"code": table.call(0, "POST", f"~{game}/seats/1/reissue")["code"]}
    )
    expect(device.page.get_by_role("heading", name="Pass the device to Ada")).to_be_visible()
    assert device.page.locator(".table").count() == 0
    device.click("I am Ada")
    expect(device.page.locator(".ticket")).to_have_count(len(keep["actions"][0]["tickets"]))
