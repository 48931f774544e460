"""Screens, fingers, themes and connections."""

import pytest
from playwright.sync_api import expect

from testkit.browser.games import StoredGame
from testkit.browser.people import DESKTOP, IN_SIGHT, PHONE, PHONE_ON_ITS_SIDE
from testkit.ticket_to_ride import cynical_positions
from testkit.ticket_to_ride.positions import draw, position

pytestmark = pytest.mark.slow

SMALL_TARGETS = """() => [...document.querySelectorAll("button, a")].filter((target) => {
    const { width, height } = target.getBoundingClientRect();
    return width > 0 && Math.min(width, height) < 43.5;
}).map((target) => target.ariaLabel ?? target.textContent)"""
BRIGHTNESS = """(element) =>
    getComputedStyle(element).color.match(/\\d+/g).slice(0, 3).reduce((a, b) => +a + +b) / 765"""


def overlap(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    return all(
        a[at] + 1 < b[at] + b[size] and b[at] + 1 < a[at] + a[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize("device", [PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "on its side"])
def test_a_full_table_on_a_phone_has_room_for_a_finger(seated, device):
    hand = "red orange yellow green blue pink white loco"
    parts = {"events": {0: ["busing"]}, "tickets": {0: ["paris:wien"]}}
    ada = seated(cynical_positions.position(hand, players=5, **parts), device=device)
    page = ada.page
    for pane in ("cards", "events", "tickets", "players"):
        ada.show(pane)
        expect(page.locator(f".pane[data-pane={pane}]")).to_be_visible()
        assert page.evaluate(SMALL_TARGETS) == []
    expect(page.locator(".projected")).to_be_visible()
    assert not overlap(page.locator(".projected"), page.locator(".pane [data-you=true] .seat-badge"))
    assert not overlap(page.locator(".map-controls"), page.locator(".map-window"))


def test_a_phone_opens_at_its_owners_tickets(seated):
    ada = seated(position(tickets={0: ["rostov:smolensk"]}), device=PHONE)
    assert ada.city("rostov").locator(".city-dot").evaluate(IN_SIGHT)
    assert not ada.city("paris").locator(".city-dot").evaluate(IN_SIGHT)


def test_the_map_follows_a_pinch(seated):
    ada = seated(position(), device=PHONE)
    dot = ada.city("wien").locator(".city-dot")
    before = dot.bounding_box()
    devtools = ada.context.new_cdp_session(ada.page)
    for kind, spread in (("touchStart", 30), ("touchMove", 45), ("touchMove", 60), ("touchEnd", 0)):
        fingers = [{"x": before["x"] + side * spread, "y": before["y"]} for side in (-1, 1) if spread]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert dot.bounding_box()["width"] == pytest.approx(2 * before["width"], rel=0.05)
    expect(ada.decision).to_be_hidden()


def test_the_map_follows_the_wheel_and_a_drag_picks_nothing(seated):
    ada = seated(position("red"))
    dot, mouse = ada.city("wien").locator(".city-dot"), ada.page.mouse
    fitted = dot.evaluate("(dot) => dot.getBoundingClientRect().width")
    dot.hover()
    mouse.wheel(0, -500)
    ada.page.wait_for_function(
        "([dot, width]) => dot.getBoundingClientRect().width > 1.9 * width",
        arg=[dot.element_handle(), fitted],
    )
    before = dot.bounding_box()
    mouse.down()
    mouse.move(before["x"] + before["width"] / 2 + 100, before["y"], steps=3)
    mouse.up()
    assert dot.bounding_box()["x"] == pytest.approx(before["x"] + 100, abs=4)
    expect(ada.decision).to_be_hidden()


def test_the_theme_follows_the_system_until_one_is_chosen(seated):
    ada = seated(position(), device={**DESKTOP, "color_scheme": "dark"})
    ada.click("Settings")
    panel, table = ada.page.locator("dialog"), ada.page.locator(".hand")
    assert panel.evaluate(BRIGHTNESS) > 0.8
    ada.page.get_by_label("Light").check()
    ada.page.reload()
    ada.click("Settings")
    assert max(panel.evaluate(BRIGHTNESS), table.evaluate(BRIGHTNESS)) < 0.2


def test_a_table_without_a_connection_says_so_and_catches_up(server, person):
    game = StoredGame(server, position(turn=1))
    ada = game.seat(person())
    ada.context.set_offline(True)
    expect(ada.page.locator(".table")).not_to_have_attribute("data-connection", "live")
    game.act(1, draw())
    game.act(1, draw())
    ada.context.set_offline(False)
    expect(ada.status).to_contain_text("Your turn")
    expect(ada.page.locator(".table")).to_have_attribute("data-connection", "live")
