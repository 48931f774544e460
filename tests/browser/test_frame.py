"""The frame around any title's table: its panes on a phone, what stays in view, and the focus."""

import pytest
from playwright.sync_api import expect

from branchline.rules import ticket_to_ride as ttr
from testkit.browser.games import bot_game
from testkit.browser.people import IN_SIGHT, SMALL_PHONE
from testkit.browser.tables import Table, toast
from testkit.ticket_to_ride.positions import EUROPE, claim, keep, position

pytestmark = pytest.mark.slow


def in_sight(someone, pieces):
    for piece in pieces.element_handles():
        someone.page.wait_for_function(IN_SIGHT, arg=piece)
    return pieces.count() > 0


def height_of_the_map(someone):
    return someone.page.locator(".map-window").bounding_box()["height"]


def test_a_decision_folds_away_and_comes_back_as_it_was(seated):
    ada = seated(position("2 red 2 blue", tickets={0: ["paris:wien"]}), device=SMALL_PHONE)
    ada.pick_route("wien:zagrab")
    ada.pay_with({"blue": 2})
    beside_it = height_of_the_map(ada)
    ada.click("Fold away")
    expect(ada.decision).to_be_hidden()
    assert height_of_the_map(ada) > beside_it + 100
    ada.show("tickets")
    expect(ada.ticket("paris:wien")).to_be_in_viewport(ratio=1)
    ada.click("Decide")
    expect(ada.page.get_by_role("radio", checked=True)).to_have_accessible_name("2 blue")
    ada.click("Claim route")
    expect(ada.slot(0)).to_be_in_viewport(ratio=1)
    expect(ada.log).to_contain_text("Ada claimed Wien–Zágráb")


def test_a_route_picked_at_the_edge_stays_in_view(seated):
    ada = seated(position("4 red", tickets={0: ["budapest:sofia"]}), device=SMALL_PHONE)
    ada.click("Fold away")
    lowest = ada.page.evaluate(
        f"""() => [...document.querySelectorAll("[data-route] .car:first-of-type")].filter({IN_SIGHT})
            .sort((a, b) => b.getBoundingClientRect().y - a.getBoundingClientRect().y)[0]
            .closest("[data-route]").dataset.route"""
    )
    ada.pick_route(lowest)
    expect(ada.decision).to_be_visible()
    assert in_sight(ada, ada.route(lowest).locator(".car"))


def test_the_tickets_on_offer_are_all_on_the_map_and_the_focus_outlives_them(seated):
    state = ttr.new_game(5, seed=1)
    offered = ttr.view(state, 0)["offered"]
    ada = seated(state, device=SMALL_PHONE)
    for ticket in map(EUROPE.tickets.get, offered):
        expect(ada.ticket(ticket.id)).to_be_in_viewport(ratio=1)
        assert in_sight(ada, ada.city(ticket.a).or_(ada.city(ticket.b)).locator(".city-dot"))
    ada.play(keep(*offered[:2]))
    expect(ada.status).to_be_focused()


def test_every_total_shows_at_once_and_rematch_is_near(seated):
    ada = seated(bot_game("europe", 5, 4)[-1][3], device=SMALL_PHONE)
    totals = ada.page.locator(".account-total")
    expect(totals).to_have_count(5)
    for total in totals.all():
        expect(total).to_be_in_viewport(ratio=1)
    totals.first.tap()
    ada.page.keyboard.press("ArrowDown")
    expect(ada.page.locator(".account-row").first).to_be_focused()
    for _ in range(5):
        ada.page.keyboard.press("Tab")
    expect(ada.button("Rematch", exact=True)).to_be_focused()


def test_a_tap_says_what_a_figure_is(seated):
    ada = seated(position(), device=SMALL_PHONE)
    ada.show("players")
    expect(ada.page.locator(".pane").get_by_text("45 trains left")).to_have_count(2)
    ada.page.locator(".projected").tap()
    expect(toast(ada)).to_contain_text("If the game ended now")
    toast(ada).tap()
    expect(toast(ada)).to_be_hidden()


def test_escape_cancels_every_pick_and_the_focus_stays_on_the_table(server, person):
    table = Table(server, position("3 black"), ["Ada", "easy"])
    ada = table.seat(person())
    ada.click("3 black", exact=True)
    expect(ada.status).to_contain_text("with black cards")
    ada.page.keyboard.press("Escape")
    expect(ada.status).to_contain_text("Your turn")
    ada.click("Hint", exact=True)
    ada.click("Close the hint")
    expect(ada.status).to_be_focused()

    table = Table(server, position("3 black"), take_backs=True)
    table.seat(ada)
    table.act(0, claim("amsterdam:bruxelles", "black"))
    ada.click("Take back")
    expect(ada.status).to_contain_text("Your turn")
    expect(ada.status).to_be_focused()


def test_a_toast_keeps_off_the_hint_that_it_is_about(server, person):
    ada = Table(server, position("3 black"), ["Ada", "easy"]).seat(person(SMALL_PHONE))
    ada.click("Hint", exact=True)
    expect(ada.button("Play it")).to_be_visible()
    hint = ada.page.locator(".banners").bounding_box()
    expect(toast(ada)).to_contain_text("unrated")
    ada.page.wait_for_function(
        "(bottom) => document.querySelector('.toast').getBoundingClientRect().top >= bottom - 1",
        arg=hint["y"] + hint["height"],
    )
