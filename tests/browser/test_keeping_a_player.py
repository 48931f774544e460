"""Ways in which a browser could lose its player, and the recovery code that guards against the rest."""

import pytest
from playwright.sync_api import expect

from testkit.browser.people import PHONE, PLAIN_HOST
from testkit.browser.visitors import call, lobby_of, visit

pytestmark = pytest.mark.slow


def offer(someone):
    return someone.page.get_by_role("region", name="Keep your games")


def test_two_tabs_that_both_enter_a_name_are_one_player(server, person):
    someone, held = person(), []
    tabs = first, second = someone.page, someone.context.new_page()
    someone.context.route("**/api/v1/players", lambda route: held.append(route))
    for tab, name in zip(tabs, ("Ada", "Brunel"), strict=True):
        tab.goto(f"http://{PLAIN_HOST}:{server.port}")
        tab.get_by_label("Your name").fill(name)
    with first.expect_request("**/api/v1/players"):
        first.get_by_role("button", name="Invite friends").click()
    second.get_by_role("button", name="Invite friends").click()
    expect(second.get_by_role("button", name="Invite friends")).to_be_disabled()
    # Two round trips, in which a tab that did not wait would have asked for a player too.
    second.evaluate("async () => { await fetch('/healthz'); await fetch('/healthz'); }")
    [registration] = held
    registration.continue_()
    expect(second.locator(".toast")).to_have_text("This browser plays as Ada.")
    for tab in tabs:
        expect(tab.locator(".seat-name")).to_have_text("Ada")
        expect(tab.get_by_role("button", name="Start the game")).to_be_visible()
    assert len(held) == 1


def test_a_guest_on_plain_http_takes_the_code_and_gets_back_in_at_another_address(server, person):
    host, guest = server.register("Ada"), person(PHONE)
    path = lobby_of(server, host)
    guest.page.goto(f"http://{PLAIN_HOST}:{server.port}{path}")
    assert guest.page.evaluate("navigator.clipboard") is None
    guest.page.get_by_label("Your name").fill("Brunel")
    guest.click("Take a seat")
    expect(guest.button("Make a recovery code")).to_be_in_viewport()
    guest.click("Make a recovery code")
    code = guest.page.get_by_label("Your recovery code").input_value()
    guest.press(offer(guest).get_by_role("button", name="Copy"))
    expect(offer(guest)).to_contain_text("Copied")
    with guest.page.expect_download() as download:
        guest.click("Download")
    assert code in download.value.path().read_text().splitlines()

    call(server, host, "POST", f"{path}/start")
    expect(guest.page.locator(".table")).to_be_visible()
    expect(offer(guest)).to_have_count(0)
    guest.page.evaluate("history.pushState(null, '', '/'); dispatchEvent(new Event('popstate'))")
    expect(guest.page.get_by_label("Your recovery code")).to_have_value(code)
    guest.click("I have saved it")
    expect(offer(guest)).to_have_count(0)

    guest.page.goto(f"{server.url}/sign-in#{code}")
    guest.click("Sign in")
    expect(guest.page.locator(".my-games")).to_contain_text("Brunel")


def test_the_home_page_offers_the_code_until_it_is_turned_down(server, person):
    ada = server.register("Ada")
    path = lobby_of(server, ada)
    someone = visit(person(), ada, server.url)
    someone.click("No thanks")
    expect(offer(someone)).to_have_count(0)
    someone.page.goto(server.url + path, wait_until="networkidle")
    expect(someone.button("Start the game")).to_be_visible()
    expect(offer(someone)).to_have_count(0)


def test_signing_in_again_leaves_one_device_and_its_warning(server, person):
    ada = server.register("Ada")
    code = call(server, ada, "POST", "/players/me/device-link")["code"]
    me = visit(person(), ada, f"{server.url}/sign-in#{code}")
    me.click("Replace Ada and sign in")
    me.press(me.page.get_by_role("link", name="Profile and devices"))
    me.click("Sign out", exact=True)
    expect(me.page.get_by_role("dialog")).to_contain_text("This is your only device")

    # As does a browser that has since lost its cookie.
    call(
        server,
        ada,
        "POST",
        "/players/sign-in",
        {"code": call(server, ada, "POST", "/players/me/device-link")["code"]},
    )
    me.page.reload()
    me.click("Sign out", exact=True)
    expect(me.page.get_by_role("dialog")).to_contain_text("You have no recovery code")


def test_a_player_who_is_replaced_first_gets_a_way_back(server, person):
    code = call(server, server.register("Ada"), "POST", "/players/me/device-link")["code"]
    someone = visit(person(), server.register("Brunel"), f"{server.url}/sign-in#{code}")
    someone.click("Replace Brunel and sign in")
    someone.click("First make a recovery code for Brunel")
    way_back = someone.page.get_by_label("Your recovery code").input_value()
    someone.click("Replace Brunel and sign in")
    expect(someone.page.get_by_role("heading", name="Welcome aboard, Ada")).to_be_visible()
    back = call(server, server.register("Clara"), "POST", "/players/sign-in", {"code": way_back})
    assert back["name"] == "Brunel"
