"""Carcassonne's screens. As in `screens`, they go by class, in any language."""

from playwright.sync_api import expect

from testkit.browser.carcassonne import CROSSING, TWO_THIEVES, lay, middle, position, stored


def carcassonne(server, someone):
    yield from two_players(server, someone)
    yield from six_players(server, someone)
    yield from one_device(server, someone)


def two_players(server, someone):
    page = someone.page
    state = position(*TWO_THIEVES, tiles="U V V EU E", roads_of_europe=True)
    table = stored(server, state, clock="bank")
    table.seat(someone, 1)
    expect(page.locator(".open-square").first).to_be_attached()
    someone.press(page.locator(".turn .decision-buttons > button").first)
    expect(page.locator(".trial")).to_be_attached()
    yield "trying a tile"
    for name, opener in (
        ("tiles to come", page.locator(".map-tools > button").first),
        ("rules of Carcassonne", page.locator(".status-bar > button").first),
        ("features", page.locator(".map-tools > button").last),
    ):
        if page.locator("dialog").count():
            page.keyboard.press("Escape")
        someone.press(opener)
        expect(page.locator("dialog")).to_be_visible()
        yield name
    someone.press(page.locator(".feature-list button").first)
    expect(page.locator(".inspector .feature-facts")).to_be_visible()
    yield "inspector"
    page.keyboard.press("Escape")
    table.act(1, {"type": "place_tile", "x": 2, "y": 0, "rotation": 0})
    expect(page.locator("[name=owner]")).to_have_count(2)
    yield "relocation"


def six_players(server, someone):
    page = someone.page
    state = position(*CROSSING, tiles="EU W X B", players=6, roads_of_europe=True)
    table = stored(server, state, clock="bank")
    table.seat(someone, 2)
    page.mouse.click(*middle(page.locator('[data-square="1,-1"] > rect')))
    someone.press(page.locator(".turn .primary"))
    someone.press(page.locator("[name=spot][value=s]"))
    expect(page.locator(".turn-note b")).to_contain_text("Freya")
    yield "nine meeple choices and a penalty"
    someone.press(page.locator(".turn .primary"))
    expect(page.locator(".turn")).to_have_count(0)
    yield "waiting for a rival's tile"
    someone.show("stack")
    yield "the stack's pane"
    someone.show("players")
    yield "six builders"
    table.act(3, lay(0, 1, 0, "m"))
    expect(page.locator(".score-sheet .account")).to_have_count(6)
    yield "Carcassonne's score sheet"


def one_device(server, someone):
    page = someone.page
    table = stored(server, position(tiles="E B U", draw_by_hand=True), ["Ada", "Ada"], take_backs=True)
    table.seat(someone)
    table.act(0, lay(0, -1, 2, "s"))
    expect(page.locator(".status-bar[data-yours=true]")).to_contain_text("Brunel")
    expect(page.locator(".take-back")).to_be_visible()
    yield "drawing on a shared device"
    stored(server, position(tiles="E B"), ["Ada", "easy"]).seat(someone)
    someone.press(page.locator(".table-controls > button").first)
    expect(page.locator(".turn-hint")).to_be_visible()
    yield "a hint for a tile"
