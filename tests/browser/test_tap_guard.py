"""A press commits only what the player has had time to see. The page's clock moves only when told to."""

import pytest
from playwright.sync_api import expect

from testkit.browser.games import StoredGame
from testkit.browser.people import DESKTOP, SMALL_PHONE, Person
from testkit.browser.tables import Table
from testkit.ticket_to_ride.positions import claim, draw, position

pytestmark = pytest.mark.slow

NOTE_MOVES = """window.moves = [];
const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (frame) {
    const { type, action } = JSON.parse(frame);
    if (type === "act") moves.push(action);
    send.call(this, frame);
};"""


class Watched(Person):
    hasty = False

    def __init__(self, browser, device):
        super().__init__(browser, device)
        self.context.add_init_script(NOTE_MOVES)
        self.context.clock.install()

    def stop_the_clock(self):
        self.context.clock.pause_at(4_000_000_000)
        self.look()

    def look(self):
        self.context.clock.run_for(600)

    @property
    def moves(self):
        return self.page.evaluate("() => moves")


@pytest.fixture
def sit(server, person):
    def at(state, device=SMALL_PHONE):
        game = StoredGame(server, state)
        ada = game.seat(person(device, Watched))
        expect(ada.slot(0)).to_be_visible()
        if state.turn == 0:  # The legal actions come by the socket, and change the buttons when they do.
            expect(ada.slot(0)).to_be_enabled()
        ada.page.wait_for_load_state("networkidle")
        ada.stop_the_clock()
        return game, ada

    return at


def test_a_double_click_takes_one_card_and_another_card_needs_no_wait(sit):
    _, ada = sit(position(), DESKTOP)
    ada.slot(1).click()
    expect(ada.status).to_have_text("Take your second card.")
    ada.slot(1).click()
    ada.slot(4).click()
    assert ada.moves == [draw(1), draw(4)]


def test_the_deck_can_be_tapped_twice(sit):
    _, ada = sit(position())
    ada.slot(None).tap()
    expect(ada.status).to_have_text("Take your second card.")
    ada.slot(None).tap()
    assert ada.moves == [draw(), draw()]


def test_a_press_counts_though_a_sleep_has_put_the_events_clock_out(sit):
    _, ada = sit(position())
    ada.page.evaluate("""() => {
        const get = () => performance.now() - 300_000;
        Object.defineProperty(PointerEvent.prototype, "timeStamp", { get });
    }""")
    ada.page.set_viewport_size({"width": 375, "height": 620})
    ada.look()
    ada.slot(0).tap()
    assert ada.moves == [draw(0)]


def test_a_held_key_draws_one_card(sit):
    _, ada = sit(position(), DESKTOP)
    ada.slot(None).focus()
    ada.look()
    ada.page.keyboard.down("Enter")
    expect(ada.status).to_have_text("Take your second card.")
    expect(ada.slot(None)).to_be_enabled()
    ada.look()
    ada.page.keyboard.down("Enter")
    assert ada.moves == [draw()]


def test_a_double_enter_neither_claims_nor_gives_up(sit):
    _, ada = sit(position("3 green", deck="green red blue 9 white"), DESKTOP)
    ada.route("venezia:zurich").focus()
    ada.page.keyboard.press("Enter")
    expect(ada.decision).to_be_focused()
    ada.page.keyboard.press("Enter")
    assert ada.moves == []
    ada.look()
    ada.page.keyboard.press("Enter")
    ada.click("Give up")
    assert ada.moves == [claim("venezia:zurich", "2 green")]
    ada.look()
    ada.click("Give up")
    assert ada.moves[1:] == [{"type": "give_up"}]


def test_a_button_that_comes_with_the_turn_is_not_live_at_once(sit):
    game, ada = sit(position("red", turn=1))
    ada.pick_city("wien")
    ada.look()
    game.act(1, draw())
    game.act(1, draw())
    ada.click("Build station")
    assert ada.moves == []
    ada.look()
    ada.click("Build station")
    assert [move["type"] for move in ada.moves] == ["build_station"]


def test_a_card_that_has_just_moved_or_been_uncovered_is_not_taken(sit):
    _, ada = sit(position())
    ada.page.set_viewport_size({"width": 375, "height": 620})
    ada.slot(0).tap()
    ada.click("How to play")
    expect(ada.page.locator("dialog")).to_be_visible()
    ada.look()
    ada.click("Close")
    ada.slot(0).tap()
    assert ada.moves == []
    ada.look()
    ada.slot(0).tap()
    assert ada.moves == [draw(0)]


def test_a_rivals_tunnel_covers_no_card_and_lets_no_tap_through(sit):
    game, ada = sit(position(hands={1: "2 green"}, turn=1))
    before = ada.slot(0).bounding_box()
    game.act(1, claim("venezia:zurich", "2 green"))
    expect(ada.decision).to_contain_text("No extra cost")
    ada.look()
    news = ada.decision.bounding_box()
    assert ada.slot(0).bounding_box() == before
    assert news["y"] + news["height"] <= before["y"]
    ada.page.locator(".revealed").tap()
    expect(ada.decision).to_contain_text("No extra cost")
    assert ada.moves == []


def test_a_notices_button_is_not_live_at_once(server, person):
    table = Table(server, position())
    ada = table.seat(person(SMALL_PHONE, Watched))
    expect(ada.slot(0)).to_be_enabled()
    ada.stop_the_clock()
    table.call(0, "POST", "/pause")
    calls = []
    ada.page.on("request", lambda request: request.url.endswith("/resume") and calls.append(request))
    ada.click("Resume")
    ada.look()
    expect(ada.status).to_have_text("Paused")
    assert calls == []
    ada.click("Resume")
    expect(ada.status).to_contain_text("Your turn")
