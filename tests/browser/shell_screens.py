"""Tours of the pages around a game. Like those in `screens`, they go by class, so any language will do."""

from playwright.sync_api import expect

from testkit.browser.games import NAMES
from testkit.browser.visitors import call, finished_game, lobby_of, visit


def hosting(server, someone):
    page = someone.page
    ada, brunel, clara = (server.register(name) for name in NAMES[:3])
    program = call(server, ada, "POST", "/players", {"name": NAMES[3], "bot": True})
    path = lobby_of(server, ada, brunel, clara, program, public=True, settings={"clock": "bank"})
    call(server, ada, "DELETE", f"{path}/seats/2")
    call(server, ada, "POST", f"{path}/seats", {"bot": "hard"})
    visit(someone, ada, server.url + path)
    someone.press(page.locator(".seat > [aria-expanded]").last)
    expect(page.locator(".remembered")).to_be_visible()
    expect(page.locator(".recovery-offer")).to_be_visible()
    yield "a bot's seat"
    someone.press(page.locator(".seat > [aria-expanded]").nth(1))
    yield "a friend's seat"
    yield from _dialog(someone, ".invitation .link-row > .icon-button", "QR code")
    yield from _dialog(someone, ".add-guest", "guest")
    yield from _dialog(someone, ".lobby-table > .danger", "abandon")

    over, _ = finished_game(server, [brunel, ada])
    rematch = call(server, brunel, "POST", f"{over}/rematch", {})
    page.goto(server.url)
    expect(page.locator(".public-lobbies .game-link").first).to_be_visible()
    expect(page.locator(".my-games")).to_be_visible()
    someone.press(page.locator(".recovery-offer .recover"))
    expect(page.locator(".recovery-offer input")).to_be_visible()
    yield "open tables"
    yield from _dialog(someone, ".home-links > button", "open a record")
    page.goto(f"{server.url}/games/{rematch['id']}")
    expect(page.locator("[data-ready=false]")).to_be_visible()
    yield "rematch"
    call(server, ada, "POST", f"{path}/abandon")
    page.goto(server.url + path)
    expect(page.locator(".notice h1")).to_be_visible()
    yield "abandoned lobby"


def own_page(server, someone):
    page = someone.page
    ada, brunel = (server.register(name) for name in NAMES[:2])
    finished_game(server, [ada, brunel])
    call(server, ada, "PUT", f"/players/me/muted/{brunel['id']}")
    visit(someone, ada, f"{server.url}/me")
    someone.press(page.locator(".recover"))
    page.locator("[name=label]").fill(NAMES[0])
    page.keyboard.press("Enter")
    expect(page.locator(".secret input")).to_have_count(2)
    expect(page.locator(".entry")).to_have_count(3)
    expect(page.locator(".game-link")).to_be_visible()
    expect(page.locator(".figures")).to_have_count(3)
    yield "own page"
    yield from _dialog(someone, ".move", "another device")
    yield from _dialog(someone, ".panel > .danger", "delete")
    visit(someone, brunel, call(server, ada, "POST", "/players/me/device-link")["link"])
    someone.press(page.locator(".form [type=submit]"))
    expect(page.locator(".give-up")).to_be_visible()
    expect(page.locator(".form [role=alert]")).to_be_visible()
    yield "sign in"


def _dialog(someone, opener, name):
    someone.press(someone.page.locator(opener).first)
    expect(someone.page.locator("dialog")).to_be_visible()
    yield name
    someone.page.keyboard.press("Escape")
    expect(someone.page.locator("dialog")).to_have_count(0)
