"""Every kind of move, by keyboard alone and by touch alone."""

import pytest
from playwright.sync_api import expect

from branchline.rules import ticket_to_ride as ttr
from testkit.browser.games import StoredGame
from testkit.browser.people import DESKTOP, PHONE, Person
from testkit.browser.typist import Typist
from testkit.ticket_to_ride import cynical_positions
from testkit.ticket_to_ride.positions import (
    DRAW_TICKETS,
    GIVE_UP,
    PASS,
    claim,
    draw,
    extra,
    keep,
    position,
    station,
)

pytestmark = pytest.mark.slow

NOTE_POINTERS = """window.pointers = new Set();
addEventListener("pointerdown", ({ pointerType }) => pointers.add(pointerType), true);"""
RED_FOUR = "aberdeen:inverness"


@pytest.fixture(params=["keyboard", "touch"])
def ada(request, person):
    touch = request.param == "touch"
    someone = person(PHONE, Person) if touch else person(DESKTOP, Typist)
    someone.context.add_init_script(NOTE_POINTERS)
    yield someone
    assert someone.page.evaluate("() => [...pointers]") == (["touch"] if touch else [])


def sit(server, ada, state):
    game = StoredGame(server, state)
    game.seat(ada)
    return game


def pick_card(ada, card):
    ada.show("events")
    ada.press(ada.event_card(card))


def told(ada, words):
    """What a screen reader is given to say."""
    expect(ada.page.locator(".announcer")).to_contain_text(words)
    assert ada.page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")


def rival_draws(game):
    game.act(1, draw())
    game.act(1, draw())


def cynical(hand, **parts):
    return cynical_positions.position(hand, board="uk", options={"window_seconds": 60}, **parts)


def test_opening_tickets_are_kept(server, ada):
    state = ttr.new_game(2, seed=1)
    sit(server, ada, state)
    ada.play(keep(*ttr.view(state, 0)["offered"][1:3]))
    told(ada, "Ada kept 2 tickets")


def test_cards_and_tickets_are_drawn(server, ada):
    game = sit(server, ada, position(ticket_pile=("paris:wien", "berlin:roma", "budapest:sofia")))
    ada.play(draw(2))
    expect(ada.status).to_have_text("Take your second card.")
    ada.play(draw())
    expect(ada.hand()).to_have_count(2)
    rival_draws(game)
    ada.click("Draw two from the deck")
    expect(ada.button("3 white", exact=True)).to_be_visible()
    rival_draws(game)
    ada.play(DRAW_TICKETS)
    ada.play(keep("berlin:roma"))
    told(ada, "Ada kept 1 ticket")


def test_a_double_and_a_ferry_are_claimed_and_a_station_is_built(server, ada):
    game = sit(server, ada, position("4 red 3 blue 4 loco"))
    ada.play(claim("berlin:frankfurt:2", "2 red loco"))
    expect(ada.route("berlin:frankfurt:2")).to_have_attribute("data-owner", "red")
    rival_draws(game)
    ada.click("3 blue", exact=True)
    ada.play(claim("palermo:roma", "3 blue loco"))
    told(ada, "Ada claimed Palermo–Roma")
    rival_draws(game)
    ada.play(station("wien", "loco"))
    told(ada, "Ada built a station in Wien")


def test_a_tunnel_is_given_up_and_then_paid_for(server, ada):
    game = sit(server, ada, position("3 green loco", deck="green 4 white green 9 white"))
    ada.play(claim("venezia:zurich", "2 green"))
    ada.play(GIVE_UP)
    told(ada, "Ada gave up")
    rival_draws(game)
    ada.play(claim("venezia:zurich", "2 green"))
    expect(ada.decision).to_contain_text("It costs 1 more card.")
    ada.play(extra("loco"))
    told(ada, "Ada claimed")


def test_a_turn_is_passed(server, ada):
    sit(server, ada, position(display="5 -", deck="", ticket_pile=()))
    ada.play(PASS)
    told(ada, "Ada could do nothing, and passed.")
    expect(ada.log).to_contain_text("Ada could do nothing, and passed.")


def test_event_cards_are_aimed_discarded_and_drawn(server, ada):
    events = {0: ["vandalism-is-rife", "busing", "government-white-paper"]}
    game = sit(server, ada, cynical("", events=events))
    pick_card(ada, "government-white-paper")
    ada.pick_route(RED_FOUR)
    ada.click("Play it as my turn")
    expect(ada.route(RED_FOUR)).to_have_attribute("data-closed", "true")
    rival_draws(game)
    pick_card(ada, "vandalism-is-rife")
    ada.press(ada.decision.get_by_role("radio").first)
    ada.click("Play it", exact=True)
    expect(ada.page.get_by_role("img", name="44 trains left")).to_be_visible()
    pick_card(ada, "busing")
    ada.click("Discard", exact=True)
    ada.click("Really discard")
    told(ada, "Ada discarded Busing.")
    ada.show("events")
    ada.click("Draw an event card")
    ada.click("Draw", exact=True)
    told(ada, "Ada drew")
    ada.show("events")
    expect(ada.page.locator("[data-card]")).to_have_count(1)


def test_a_card_goes_with_a_claim_and_a_raised_bill_is_paid(server, ada):
    events = {0: ["electrification"], 1: ["sofa-on-the-lines"]}
    game = sit(server, ada, cynical("4 red", events=events))
    pick_card(ada, "electrification")
    ada.play(claim(RED_FOUR, "3 red"))
    expect(ada.stack).to_be_visible()
    game.act(1, cynical_positions.event("sofa-on-the-lines"))
    expect(ada.decision).to_contain_text("To pay:")
    ada.click("Pay", exact=True)
    told(ada, "Ada claimed Inverness–Aberdeen")


def test_a_window_is_held_answered_and_passed(server, ada):
    events = {0: ["sofa-on-the-lines", "busing"]}
    game = sit(server, ada, cynical("", events=events, hands={1: "4 red"}, turn=1))
    game.act(1, claim(RED_FOUR, "4 red"))
    ada.click("Hold on")
    told(ada, "Someone asked for 20 seconds more.")
    ada.press(ada.stack.get_by_role("button", name="Sofa on the Lines"))
    ada.click("Play it", exact=True)
    told(ada, "Ada played Sofa on the Lines")
    ada.play(PASS)
    expect(ada.status).to_have_text("Brunel has a new bill to pay.")
