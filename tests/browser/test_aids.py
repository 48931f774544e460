"""The planner, the odds, the hints and what the table shows as it happens."""

import re

import pytest
from playwright.sync_api import expect

from testkit.browser.games import StoredGame
from testkit.browser.people import DESKTOP
from testkit.ticket_to_ride.positions import DRAW_TICKETS, claim, draw, position, station

pytestmark = pytest.mark.slow

LIVELY = {**DESKTOP, "reduced_motion": "no-preference"}


def ids(someone, selector):
    return sorted(someone.page.locator(selector).evaluate_all("(all) => all.map((one) => one.dataset.route)"))


def test_the_plan_is_drawn_and_prices_an_offered_ticket(seated):
    parts = {"routes": {0: ["budapest:sarajevo"]}, "tickets": {0: ["budapest:sofia"]}}
    ada = seated(position("red", ticket_pile=("sarajevo:sevastopol",), **parts))
    expect(ada.ticket("budapest:sofia")).to_contain_text("2 trains to go")
    assert ids(ada, "[data-planned]") == ["sarajevo:sofia"]
    expect(ada.page.locator(".plan-summary:visible")).to_have_text(
        "Plan: 2 trains. Short of 1 card for grey routes."
    )
    ada.click("Show my plan on the map")
    expect(ada.page.locator("[data-planned]")).to_have_count(0)
    ada.play(DRAW_TICKETS)
    expect(ada.ticket("sarajevo:sevastopol")).to_contain_text("6 more trains")
    expect(ada.city("sevastopol")).to_have_attribute("data-mark", "offered")
    ada.ticket("sarajevo:sevastopol").click()
    ada.status.click()
    expect(ada.city("sevastopol")).to_have_attribute("data-mark", "goal")


def test_a_ticket_is_cut_off_and_then_saved_by_a_station(server, person):
    parts = {"routes": {0: ["dieppe:london", "dieppe:paris"]}, "tickets": {0: ["edinburgh:paris"]}}
    game = StoredGame(server, position("red", hands={1: "4 black"}, turn=1, **parts))
    ada = game.seat(person())
    expect(ada.ticket("edinburgh:paris")).to_contain_text("4 trains to go")
    game.act(1, claim("edinburgh:london", "4 black"))
    expect(ada.page.locator(".toast")).to_have_text("Edinburgh–Paris is now cut off.")
    expect(ada.ticket("edinburgh:paris")).to_contain_text(re.compile("a station in (London|Edinburgh)"))
    expect(ada.page.locator(".since")).to_contain_text("Brunel claimed Edinburgh–London")
    assert ids(ada, "[data-route][data-recent]") == ["edinburgh:london"]

    ada.play(station("london", "red"))
    expect(ada.page.locator(".toast")).to_have_attribute("data-mood", "good")
    expect(ada.ticket("edinburgh:paris")).to_contain_text("Through a station")
    expect(ada.page.locator(".projected")).to_have_text("→ 18")


@pytest.mark.parametrize("allowed", [True, False])
def test_the_host_decides_on_the_planner_and_the_odds(seated, allowed):
    options = {"planner": allowed, "tunnel_odds": allowed}
    ada = seated(position("3 green", tickets={0: ["paris:wien"]}, options=options))
    with ada.page.expect_websocket() as socket:
        ada.page.reload()
    expect(ada.route("venezia:zurich")).to_have_attribute("data-claimable", "true")
    with socket.value.expect_event("framereceived", lambda frame: '"/about"' in frame and "zurich" in frame):
        ada.pick_route("venezia:zurich")
    expect(ada.page.locator(".projected")).to_be_visible()
    expect(ada.page.locator(".odds")).to_have_count(int(allowed))
    expect(ada.page.locator(".ticket-note")).to_have_count(int(allowed))


def test_a_colour_narrows_the_routes_and_a_second_enter_confirms(seated):
    ada = seated(position("2 red 2 blue"))
    expect(ada.route("bruxelles:paris")).to_have_attribute("data-claimable", "true")
    ada.click("2 blue", exact=True)
    expect(ada.route("bruxelles:paris")).not_to_have_attribute("data-claimable", "true")
    ada.route("wien:zagrab").press("Enter")
    expect(ada.decision).to_be_focused()
    ada.page.keyboard.press("Enter")
    expect(ada.log.get_by_role("img", name="2 blue")).to_be_visible()


def test_a_dismissed_hint_stays_away_until_it_is_asked_for(seated):
    ada = seated(position("2 red 2 loco"))
    ada.click("Got it")
    tip = ada.page.locator("[data-tip]")
    for route, kind in (("wien:zagrab", "claim"), ("venezia:zurich", "tunnel"), ("dieppe:london", "ferry")):
        ada.pick_route(route)
        expect(tip).to_have_attribute("data-tip", kind)
        ada.click("Got it")
        ada.page.keyboard.press("Escape")
    ada.page.reload()
    expect(ada.status).to_contain_text("Your turn")
    expect(tip).to_have_count(0)
    ada.click("Settings")
    ada.click("Show the first-game hints again")
    expect(tip).to_have_attribute("data-tip", "draw")


def test_a_wipe_is_seen_and_the_final_scoring_can_be_skipped(server, person):
    parts = {"routes": {0: ["edinburgh:london"]}, "tickets": {0: ["edinburgh:paris"]}}
    state = position(display="2 loco red blue green", deck="loco 20 white", final_turns=1, **parts)
    game = StoredGame(server, state)
    ada = person(LIVELY)
    ada.page.clock.install()
    game.seat(ada)
    expect(ada.slot(2)).to_be_enabled()
    # Ahead, but not so far that the socket seems to have gone silent.
    ada.page.clock.pause_at(ada.page.evaluate("() => Date.now() / 1000 + 10"))
    game.act(0, draw(2))
    expect(ada.page.get_by_text("Three locomotives: all change!")).to_be_visible()
    game.act(0, draw())
    expect(ada.page.locator(".scoring-card")).to_contain_text("Edinburgh–Paris")
    ada.click("Skip")
    expect(ada.page.locator('.account[data-seat="0"] .account-total')).to_have_text("22")


def test_a_city_is_found_by_its_english_name(seated):
    ada = seated(position())
    ada.click("Find a city")
    ada.page.get_by_role("searchbox").fill("vienna")
    expect(ada.page.locator(".board-list h3")).to_have_text([re.compile("Wien.*Vienna")])
    ada.page.keyboard.press("Enter")
    expect(ada.city("wien")).to_be_focused()
