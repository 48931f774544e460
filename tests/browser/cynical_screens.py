"""The event cards' screens. As in `screens`, they go by class, in any language."""

from playwright.sync_api import expect

from branchline.rules.ticket_to_ride.cynical.pack import with_pack
from testkit.browser.games import NAMES
from testkit.browser.tables import Table
from testkit.ticket_to_ride.cynical_positions import DRAW_EVENT, act, all_pass, event, position
from testkit.ticket_to_ride.positions import PASS, claim, draw

RED_FOUR = "aberdeen:inverness"
PAPER, ELECTION, MOVE = "government-white-paper", "pending-general-election", "ministerial-intervention"
SOFA, LEAVES, LEANING = "sofa-on-the-lines", "leaves-on-the-tracks", "non-tilting-tilting-train"


def cynical(server, someone):
    def sit(state, seat=0):
        table = Table(server, state, NAMES[: len(state.players)], "uk-cynical")
        table.seat(someone, seat)
        return table

    for part in (_own_cards, _windows, _own_steps):
        yield from part(sit, someone, someone.page)


def _uk(hand="", options=None, **parts):
    return position(hand, board="uk", options={"window_seconds": 60, **(options or {})}, **parts)


def _pick(someone, card):
    someone.show("events")
    someone.press(someone.event_card(card))


def _own_cards(sit, someone, page):
    events = {0: ["ministerial-mandate", PAPER, "cabinet-reshuffle", "electrification", ELECTION], 1: [SOFA]}
    parts = {"displayed": {1: ["son-of-brunel"]}, "closed": ["cork:limerick"], "routes": {1: [RED_FOUR]}}
    sit(_uk("3 green 2 blue red loco", events=events, players=4, **parts))
    someone.press(page.locator(".banners .tip button"))
    someone.show("events")
    expect(page.locator(".event-why:not(:empty)")).to_have_count(1)
    yield "event cards"
    _pick(someone, "ministerial-mandate")
    yield "naming a player"
    _pick(someone, "cabinet-reshuffle")
    yield "naming train cards"
    _pick(someone, PAPER)
    yield "aiming at a track"
    someone.pick_route(RED_FOUR)
    expect(page.locator(".decision [type=submit]")).to_be_enabled()
    yield "confirming a card"
    _pick(someone, "electrification")
    someone.pick_route("holyhead:liverpool")
    expect(page.locator(".bill-total")).to_be_visible()
    yield "a claim with a card"
    page.keyboard.press("Escape")
    someone.show("players")
    page.locator(".player-extras > button").scroll_into_view_if_needed()
    yield "displayed cards"


def _windows(sit, someone, page):
    held = [ELECTION, "eu-directive", "incompetent-contractors-tunnel", MOVE]
    events = {1: [SOFA, LEANING], 2: held, 3: [LEAVES, "gov-punctuality-targets"]}
    state = act(_uk("4 red 3 blue", events=events, players=4), 0, claim(RED_FOUR, "4 red"))
    table = sit(state, 2)
    expect(page.locator(".answer[data-playable=true]")).to_have_count(2)
    yield "response window"
    for seat, card in ((1, SOFA), (3, LEAVES), (1, LEANING), (3, "gov-punctuality-targets")):
        table.act(seat, event(card))
    expect(page.locator(".played")).to_have_count(4)
    someone.press(page.locator(".answer").first)
    expect(page.locator(".stack [type=submit]")).to_be_enabled()
    yield "a tall stack"

    sit(act(_uk(events={0: [PAPER], 1: ["busing"]}, players=3), 0, event(PAPER, route=RED_FOUR)), 2)
    expect(page.locator(".played")).to_be_visible()
    yield "watching a window"


def _own_steps(sit, someone, page):
    events = {1: [SOFA, PAPER]}
    state = _uk("4 red 2 blue", events=events)
    table = sit(act(act(state, 0, claim(RED_FOUR, "4 red")), 1, event(SOFA)))
    expect(page.locator(".responses-waiting")).to_be_visible()
    table.act(1, PASS)
    expect(page.locator(".decision [type=submit]")).to_be_enabled()
    yield "new bill"
    table.act(0, claim(RED_FOUR, "4 red blue"))
    table.act(1, event(PAPER, route=RED_FOUR))
    expect(page.locator(".since strong")).to_be_visible()
    yield "since your last turn"

    state = _uk("3 blue", events={0: ["immigrant-workers"]}, deck="3 blue 9 white")
    sit(all_pass(act(state, 0, claim("aberystwyth:cardiff", "3 blue"))))
    expect(page.locator(".answer")).to_be_visible()
    yield "a tunnel and a waiver"

    state = _uk(events={0: [ELECTION, MOVE, LEANING]}, options={"hand_limit": 3})
    sit(act(state, 0, DRAW_EVENT))
    someone.press(page.locator(".card-choices > button").first)
    yield "discarding"

    sit(with_pack(act(_uk(events={0: [SOFA]}), 0, draw(), draw()), late_ban=True))
    someone.show("events")
    expect(page.locator(".late-ban")).to_be_visible()
    yield "late ban"
