"""The screens around a game in play and after it. As in `screens`, they go by class, in any language."""

from playwright.sync_api import expect

from testkit.browser.games import NAMES, bot_game, own_turn
from testkit.browser.reviews import mistake, store_review
from testkit.browser.tables import Table, last_moves
from testkit.ticket_to_ride import cynical_positions
from testkit.ticket_to_ride.positions import claim, draw, position


def in_play(server, someone):
    page = someone.page
    game = bot_game("europe", 5, 4)
    state = game[own_turn(game, 0.5)][0]
    table = Table(server, state, [*NAMES[:4], "hard"], clock="bank")
    table.call(3, "POST", "/seats/3/resign")
    table.call(1, "POST", "/chat", {"text": "Dido!"})
    table.call(0, "POST", "/chat", {"text": "Brunel?"})
    table.call(0, "POST", "/pause")
    table.seat(someone)
    expect(page.locator(".unread")).to_be_visible()
    yield "paused"
    someone.press(page.locator(".table-notice button"))
    someone.press(page.locator(".table-controls > :has(.unread)"))
    someone.press(page.locator("button.chat-options"))
    yield "chat"
    page.locator(".chat input").fill("So long. " * 60)
    expect(page.locator(".chat-too-long")).to_be_visible()
    yield "chat, too long"
    someone.press(page.locator(".chat-heading > button"))
    someone.press(page.locator(".table-controls > button").last)
    someone.press(page.locator(".hosting-row > button").last)
    expect(page.locator(".seat-link > .qr-code path")).not_to_have_attribute("d", "")
    yield "menu"

    table.seat(someone, suffix="#hand")
    page.reload()
    expect(page.locator(".moves select")).to_be_visible()
    yield "hand and moves"
    page.goto(f"{table.url}/tv")
    someone.show("aside")
    expect(page.locator(".tv-corner .qr-code path")).not_to_have_attribute("d", "")
    yield "TV"
    lobby = table.call(0, "POST", "~/games", {"preset": "europe"})
    page.goto(f"{server.url}/games/{lobby['id']}/tv")
    expect(page.locator(".tv-lobby .qr-code path")).not_to_have_attribute("d", "")
    yield "TV in the lobby"

    Table(server, state, ["Ada", *["easy"] * 4]).seat(someone)
    someone.press(page.locator(".table-controls > button").first)
    expect(page.locator(".table-notice")).to_be_visible()
    yield "hint"

    table = Table(server, position("3 black"), take_backs=True)
    table.seat(someone)
    table.act(0, claim("amsterdam:bruxelles", "black"))
    expect(page.locator(".take-back")).to_be_visible()
    yield "take back"
    someone.press(page.locator(".take-back"))
    table.call(0, "POST", "/abandon")
    expect(page.locator(".table-notice button")).to_have_count(2)
    yield "abandoned"

    Table(server, position(), ["Ada", "Ada"]).seat(someone)
    expect(page.locator(".cover button")).to_be_enabled()
    yield "cover"

    table = Table(server, position())
    table.act(0, draw(), draw())
    table.call(0, "PUT", "/host", {"seat": 1})
    table.call(1, "POST", "/abandon")
    table.seat(someone)
    expect(page.locator(".table-notice button")).to_have_count(2)
    yield "proposal to abandon"
    table.call(1, "POST", "/seats/1/resign")
    expect(page.locator(".table-notice button")).to_have_count(1)
    yield "ending early"

    events = {0: ["sofa-on-the-lines", "pending-general-election"], 1: ["electrification"]}
    state = cynical_positions.position(board="uk", events=events, hands={1: "4 red"}, players=3)
    table = Table(server, state, NAMES[:3], "uk-cynical", clock="days")
    table.act(0, draw(), draw())
    table.seat(someone)
    someone.show("events")
    someone.press(page.locator(".orders-button"))
    expect(page.locator(".card-order select")).to_be_enabled()
    yield "standing orders"
    page.keyboard.press("Escape")
    table.act(1, claim("aberdeen:inverness", "4 red"))
    expect(page.locator(".answer").first).to_be_enabled()
    yield "long window"


def afterwards(server, someone):
    page = someone.page
    table, _ = last_moves(server, 30, players=3)
    table.seat(someone)
    yield "rematch"
    table.call(1, "POST", "/rematch", {})
    expect(page.locator(".rematch[data-status=offered]")).to_be_visible()
    yield "rematch offered"
    table.call(1, "DELETE", "/rematch")
    expect(page.locator(".rematch[data-status=called_off]")).to_be_visible()
    yield "rematch called off"
    someone.press(page.locator(".table-controls > button").last)
    someone.press(page.locator(".menu-items > button").last)
    expect(page.locator(".verdict")).to_be_visible()
    yield "shuffle"
    page.keyboard.press("Escape")
    page.goto(f"{table.url}#move=20")
    expect(page.locator(".table[data-past=true] .log-line").first).to_be_visible()
    yield "history"
    someone.show("hands")
    expect(page.locator(".open-hand")).to_have_count(3)
    yield "open hands"
    played, better = claim("lisboa:madrid", "3 pink"), claim("moskva:petrograd", "4 white")
    story = [{"code": "story_cards_left", "detail": "", "params": {"cards": 6, "turns": 3}, "version": 5}]
    costly = mistake(20, played, better, "hint_points", route="moskva:petrograd")
    store_review(server, table, costly, story=story)
    someone.press(page.locator(".review-button"))
    expect(page.locator(".review-pin")).to_have_count(2)
    yield "review"
    someone.press(page.locator(".play-on"))
    expect(page.locator("dialog select")).to_have_count(2)
    yield "play on"
    page.keyboard.press("Escape")
    someone.press(page.locator(".mistake-heading > button").last)
    expect(page.locator(".review-summary ~ .rematch")).to_be_visible()
    yield "review's summary"
    if page.locator(".review-tabs").count():
        someone.press(page.locator(".review-tabs > button").last)
    someone.show("story")
    expect(page.locator(".railway-story")).to_be_visible()
    yield "review's story"
