"""Carcassonne's screens. As in `screens`, they go by class, in any language."""

from playwright.sync_api import expect

from testkit.browser.carcassonne import TWO_THIEVES, lay, position, stored


def carcassonne(server, someone):
    page = someone.page
    state = position(*TWO_THIEVES, tiles="U V V EU E", roads_of_europe=True)
    table = stored(server, state, clock="bank")
    table.seat(someone, 1)
    expect(page.locator(".open-square").first).to_be_attached()
    someone.press(page.locator(".turn-buttons > button").first)
    expect(page.locator(".trial")).to_be_attached()
    yield "trying a tile"
    for name, opener in (
        ("tiles to come", page.locator(".map-tools > button").first),
        ("rules of Carcassonne", page.locator(".status-bar > button").first),
        ("features", page.locator(".map-tools > button").last),
    ):
        page.keyboard.press("Escape")
        someone.press(opener)
        expect(page.locator("dialog")).to_be_visible()
        yield name
    someone.press(page.locator(".feature-list button").first)
    table.act(1, {"type": "place_tile", "x": 2, "y": 0, "rotation": 0})
    expect(page.locator("[name=owner]")).to_have_count(2)
    yield "relocation"
    table.act(1, {"type": "relocate", "owner": 1, "city": "0,0,n"})
    expect(page.locator(".turn-choices small").first).not_to_be_empty()
    yield "meeple"
    table.act(1, {"type": "place_meeple", "meeple": "n2"}, lay(0, -1, 2))
    expect(page.locator(".score-sheet")).to_be_visible()
    yield "Carcassonne's score sheet"
