"""Response windows in games where nobody is expected at the table."""

import pytest
from playwright.sync_api import expect

from testkit.browser.games import NAMES
from testkit.browser.tables import Table, from_menu
from testkit.ticket_to_ride.cynical_positions import discard, position
from testkit.ticket_to_ride.positions import PASS, claim

pytestmark = pytest.mark.slow

CLAIM = claim("aberdeen:inverness", "4 red")
WATCH_FOR_WINDOWS = """() => {
    window.windowsSeen = 0;
    new MutationObserver(() => { windowsSeen += document.querySelectorAll(".countdown").length; })
        .observe(document.body, { childList: true, subtree: true });
}"""


def brunel_holds(server, card, **settings):
    state = position("4 red 2 blue", board="uk", events={1: [card]})
    return Table(server, state, NAMES[:2], "uk-cynical", **settings)


def saving_orders(someone):
    return someone.page.expect_response(
        lambda response: response.url.endswith("/orders") and response.request.method == "PUT"
    )


def test_with_orders_only_a_card_plays_itself_and_no_window_shows(server, person):
    table = brunel_holds(server, "sofa-on-the-lines", orders_only=True)
    brunel = table.seat(person(), 1)
    from_menu(brunel, "Standing orders")
    with saving_orders(brunel):
        brunel.page.get_by_role("combobox", name="Sofa on the Lines").select_option("On Ada’s next claim")
    with saving_orders(brunel):
        brunel.page.get_by_label("Counter anything played on me").check()
    brunel.page.keyboard.press("Escape")
    expect(brunel.button("Standing orders (2)")).to_be_visible()
    brunel.page.evaluate(WATCH_FOR_WINDOWS)
    table.act(0, CLAIM)
    expect(brunel.status).to_have_text("Ada has a new bill to pay.")
    expect(brunel.log).to_contain_text("Brunel played Sofa on the Lines")
    expect(brunel.button("Standing orders (1)")).to_be_visible()
    assert brunel.page.evaluate("windowsSeen") == 0
    table.act(0, {"type": "give_up"})
    brunel.page.reload()
    expect(brunel.page.locator(".since")).to_contain_text("Your standing order played Sofa on the Lines.")


def test_a_quick_game_shows_how_it_passes_and_offers_only_orders_that_can_work(server, person):
    events = {1: ["competent-contractors", "sofa-on-the-lines"]}
    state = position("4 red", board="uk", events=events, options={"late_ban": True}, trains={0: 14})
    table = Table(server, state, NAMES[:2], "uk-cynical")
    table.call(1, "PUT", "/orders", {"orders": [{"type": "pass", "when": "always"}]})
    brunel = table.seat(person(), 1)
    expect(brunel.page.get_by_role("checkbox", name="Always pass")).to_be_checked()
    from_menu(brunel, "Standing orders")
    dialog = brunel.page.locator("dialog")
    expect(dialog.locator(".card-order b")).to_have_text(["Sofa on the Lines"])
    table.act(0, CLAIM)
    expect(dialog).to_contain_text("The late ban is on")
    expect(dialog.locator("input, select")).to_have_count(0)


def test_in_a_game_of_days_a_window_lasts_hours_and_passing_is_an_order(server, person):
    table = brunel_holds(server, "busing", clock="days", slow_window_minutes=150)
    ada, brunel = table.seat(person()), table.seat(person(), 1)
    table.act(0, CLAIM)
    expect(brunel.stack.get_by_role("timer")).to_have_text("2 h 30 min")
    with saving_orders(brunel):
        brunel.page.get_by_role("checkbox", name="Pass for me when I can play nothing").check()
    assert table.call(1, "GET", "/orders")["orders"] == [{"type": "pass", "when": "nothing_playable"}]
    expect(ada.log).to_contain_text("Ada claimed")


def test_in_a_game_of_days_against_bots_that_order_is_left_by_default(server, person):
    table = Table(server, position(events={0: ["busing"]}), ["Ada", "easy"], "uk-cynical", clock="days")
    ada = person()
    with saving_orders(ada):
        table.seat(ada)
    passing = ada.page.get_by_role("checkbox", name="Pass for me when I can play nothing")
    with saving_orders(ada):
        passing.uncheck()
    with ada.page.expect_response("**/orders"):
        ada.page.reload()
    expect(passing).not_to_be_checked()
    assert table.call(0, "GET", "/orders")["orders"] == []


def test_the_dialog_shows_the_orders_that_the_server_has(server, person):
    table = brunel_holds(server, "sofa-on-the-lines", clock="days")
    brunel = table.seat(person(), 1)
    page, dialog = brunel.page, brunel.page.locator("dialog")
    from_menu(brunel, "Standing orders")
    counter = page.get_by_label("Counter anything played on me")
    expect(counter).to_be_enabled()
    refused = {"code": "unreachable", "detail": "", "params": {}}
    page.route("**/orders", lambda route: route.fulfill(status=503, json=refused))
    counter.click()
    expect(dialog.get_by_role("alert")).to_contain_text("could not be saved")
    expect(counter).not_to_be_checked()
    page.unroute("**/orders")

    table.act(0, CLAIM)
    page.get_by_role("combobox", name="Sofa on the Lines").select_option("On anyone’s next claim")
    expect(dialog).to_contain_text("the claim that is open now does not count")
    expect(dialog.get_by_role("alert")).to_have_count(0)
    table.act(1, PASS)
    expect(dialog).not_to_contain_text("does not count")
    expect(page.locator(".orders-button")).to_have_text("Standing orders (1)")
    table.act(1, discard("sofa-on-the-lines"))
    expect(page.locator(".orders-button")).to_have_text("Standing orders")
