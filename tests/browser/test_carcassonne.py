"""Carcassonne's table, from stored positions."""

import re

import pytest
from playwright.sync_api import expect

from branchline.rules import carcassonne
from testkit.browser.carcassonne import (
    TWO_THIEVES,
    Builder,
    TypingBuilder,
    lay,
    middle,
    position,
    stored,
)
from testkit.browser.games import StoredGame
from testkit.browser.people import DESKTOP, PHONE
from testkit.browser.tables import toast
from testkit.ticket_to_ride.positions import position as railway_position

pytestmark = pytest.mark.slow

WAYS = pytest.mark.parametrize(
    ("device", "kind"),
    [(DESKTOP, Builder), (PHONE, Builder), (DESKTOP, TypingBuilder)],
    ids=["mouse", "finger", "keyboard"],
)


def scores(someone):
    return someone.page.locator(".count-score")


@WAYS
def test_the_last_tiles_are_played_to_the_final_score(server, person, device, kind):
    table = stored(server, position(tiles="E B U M"))
    ada = table.seat(person(device, kind))
    ada.play(lay(0, -1, 2, "n1"))
    table.act(1, lay(0, 1, 0, "m"))
    ada.play(lay(1, 0, 1, "e"))
    table.act(1, lay(1, -1, 0, "n"))

    expect(ada.page.get_by_role("heading", name="Ada and Brunel share the win")).to_be_visible()
    expect(ada.page.locator(".account-total")).to_have_text(["5", "5"])
    account = ada.page.locator('.account[data-seat="0"]')
    expect(account).to_contain_text("Road of 2 tiles, unfinished at the start+2")
    if device is PHONE:
        ada.press(account.locator("summary"))
    ada.press(account.get_by_role("button", name="Field beside 1 completed city"))
    expect(ada.page.locator('.glow[data-mood="lit"]')).to_have_attribute("data-pieces", "4")
    expect(ada.button("Rematch", exact=True)).to_be_visible()
    ada.click("Features on the map")
    expect(ada.button("Road of 2 tiles 2 points in the final scoring")).to_be_visible()


@WAYS
def test_thieves_are_relocated_by_picking_a_city(server, person, device, kind):
    table = stored(server, position(*TWO_THIEVES, tiles="U V V EU E B", roads_of_europe=True))
    brunel = table.seat(person(device, kind), 1)
    brunel.lay(2, 0, 0)
    expect(brunel.note).to_contain_text("It takes 2 thieves off the road.")
    brunel.go_on()
    expect(brunel.status).to_have_text("Pick a city for your thief.")
    expect(brunel.page.locator(".quarantine")).to_be_attached()
    brunel.pick_spot("0,0,n")
    brunel.go_on()
    expect(brunel.meeple("0,0,n")).to_be_attached()
    expect(brunel.page.locator(".announcer")).to_contain_text("No city was left, so a thief went home (Ada).")
    expect(brunel.status).to_have_text("Place a meeple, or none, and confirm.")
    brunel.go_on()

    expect(brunel.status).to_have_text("Your bonus turn: pick a marked square.")
    brunel.play(lay(0, -1, 2))
    expect(scores(brunel)).to_have_text(["0", "4"])
    expect(brunel.page.locator(".announcer")).to_contain_text("City of 2 tiles: +4 for Brunel.")


def test_a_reload_lands_in_the_same_half_finished_turn(server, person):
    ada = stored(server, position(tiles="E B")).seat(person(kind=Builder))
    ada.lay(0, -1, 2)
    ada.go_on()
    ada.pick_spot("0,-1,s")
    expect(ada.note).to_contain_text("Ada scores 4.")
    ada.page.reload()
    expect(ada.spot("0,-1,s")).to_have_attribute("data-chosen", "true")
    expect(ada.trial).to_have_attribute("data-rotation", "2")
    expect(ada.note).to_contain_text("Ada scores 4.")
    ada.click("Back", exact=True)
    ada.lay(0, 1, 1)
    expect(ada.note).not_to_contain_text("scores")


def test_a_feature_is_lit_whole_with_its_owners_and_worth(server, person):
    table = stored(server, position(tiles="M U V E B"))
    table.act(0, lay(0, -1, 1, "e"))
    table.act(1, lay(1, 0, 1, "e2"))
    watcher = person(kind=Builder)
    watcher.page.goto(table.url)
    lit = watcher.page.locator('.glow[data-mood="lit"]')
    expect(watcher.page.locator(".projected")).to_have_text("→ 3")

    watcher.page.mouse.move(*middle(watcher.meeple("0,-1,e")))
    expect(watcher.inspector).to_contain_text("City of 2 tiles and a pennant")
    expect(watcher.inspector).to_contain_text("6 points if completed, 3 if the game ended now")
    expect(watcher.inspector).to_contain_text("Ada holds it.")
    expect(lit).to_have_attribute("data-pieces", "2")
    watcher.page.mouse.move(*middle(watcher.meeple("1,0,e2")))
    expect(watcher.inspector).to_contain_text("Brunel holds it.")

    watcher.page.goto(f"{table.url}#move=1")
    expect(watcher.page.locator("[data-tile]")).to_have_count(2)
    watcher.click("Features on the map")
    watcher.click("Road of 1 tile")
    expect(lit).to_have_attribute("data-pieces", "1")


def test_the_map_can_be_read_by_keyboard(server, person):
    ada = stored(server, position(lay(0, -1, 1, "e"), lay(1, 0, 1), tiles="M U B B")).seat(
        person(kind=TypingBuilder)
    )
    told = ada.page.locator(".land-told")
    expect(ada.page.locator(".dead-square").first).to_be_attached()
    ada.type_on_map("ArrowUp")
    expect(told).to_have_text("1 east, 1 north: empty.")
    expect(ada.inspector).to_have_text("No tile to come fits here.")
    ada.type_on_map("ArrowLeft")
    expect(told).to_contain_text("field to the north, city to the east")
    expect(told).to_contain_text("Ada’s knight.")
    ada.type_on_map("f")
    expect(ada.inspector).to_contain_text("It can no longer be completed: 3 points if the game ended now")
    expect(ada.page.get_by_role("img", name="monastery: 1 of 4 to come")).to_be_visible()


def test_one_device_is_passed_round_by_name_and_keeps_its_focus_and_take_back(server, person):
    table = stored(server, position(tiles="E B U", draw_by_hand=True), ["Ada", "Ada"], take_backs=True)
    both = table.seat(person(kind=TypingBuilder))
    expect(both.status).to_have_text("Ada’s turn: pick a marked square.")
    both.play(lay(0, -1, 2, "s"))
    expect(both.status).to_have_text("Brunel’s turn: draw a tile.")
    expect(both.page.get_by_role("application")).to_be_focused()
    both.page.reload()
    expect(both.status).to_have_text("Brunel’s turn: draw a tile.")
    both.click("Take back Ada’s move")
    expect(both.log).to_contain_text("taken back")
    expect(scores(both)).to_have_text(["0", "0"])

    both.play(lay(0, -1, 2))
    expect(both.button("Take back Ada’s move")).to_be_visible()
    both.go_on()
    expect(both.page.get_by_role("heading", name="Brunel’s tile")).to_be_visible()
    expect(both.button("Take back")).to_have_count(0)
    both.play(lay(0, 1, 0, "m"))
    expect(both.meeple("0,1,m")).to_be_attached()


def test_a_hint_lasts_while_its_move_is_on_the_map_and_a_bot_answers(server, person):
    ada = stored(server, position(tiles="E B"), ["Ada", "easy"]).seat(person(kind=Builder))
    expect(ada.square(0, -1)).to_be_attached()
    ada.click("Hint", exact=True)
    expect(ada.spot("0,-1,s")).to_have_attribute("data-chosen", "true")
    expect(ada.button("Play it")).to_be_visible()
    ada.pick_square(0, 1)
    expect(ada.trial).to_have_attribute("data-trial", "0,1")
    expect(ada.button("Play it")).to_have_count(0)
    ada.click("Hint", exact=True)
    ada.click("Play it")
    expect(ada.page.locator('.account[data-seat="0"] .account-total')).to_have_text("4")


def test_enter_goes_on_only_from_the_square_that_is_tried(server, person):
    ada = stored(server, position(tiles="E B")).seat(person(kind=TypingBuilder))
    expect(ada.square(0, -1)).to_be_attached()
    ada.type_on_map("ArrowUp", "Enter")
    expect(ada.trial).to_have_attribute("data-trial", "0,-1")
    ada.type_on_map("ArrowRight", "Enter", "Enter")
    expect(toast(ada)).to_contain_text("Your tile does not fit there.")
    expect(ada.main_button).to_have_text("Place")
    ada.type_on_map("ArrowLeft", "Enter")
    expect(ada.main_button).to_have_text("Confirm")


class UnhurriedBuilder(TypingBuilder):
    hasty = False


def test_a_double_enter_or_click_does_not_skip_the_meeple(server, person):
    table = stored(server, position(tiles="E B"))
    ada = table.seat(person(kind=UnhurriedBuilder))
    ada.pick_square(0, -1)
    # However slow the machine, the second press comes too soon.
    ada.page.evaluate("document.documentElement.style.setProperty('--settle-ms', 1e6)")
    for twice in (
        lambda: ada.type_on_map("Enter", "Enter"),
        ada.main_button.dblclick,
        lambda: [ada.page.locator(".handle-on").click() for _ in range(2)],
    ):
        twice()
        expect(ada.main_button).to_have_text("Confirm")
        ada.click("Back", exact=True)
        expect(ada.main_button).to_have_text("Place")
    assert table.call(0, "GET", "/legal?seat=0")["prompt"] == ada.page.locator(".table").get_attribute(
        "data-prompt"
    )


def test_a_relocation_tells_two_cities_of_a_tile_apart_and_escape_keeps_the_thief(server, person):
    europe = {"type": "place_tile", "x": 2, "y": 0, "rotation": 0}
    moves = (*TWO_THIEVES, lay(-1, 0, 1), lay(-1, 1, 1), europe)
    state = position(*moves, tiles="U V V U H EU E B", roads_of_europe=True)
    brunel = stored(server, state).seat(person(kind=TypingBuilder), 1)
    brunel.page.get_by_role("radio", name="Ada").check()
    names = set()
    for city in carcassonne.legal(state, 1).compact()[0]["cities"]:
        brunel.pick_spot(city)
        names.add(brunel.note.inner_text())
    assert len(names) == 3
    brunel.type_on_map("Escape")
    expect(brunel.page.locator('[data-spot][data-chosen="true"]')).to_have_count(0)
    expect(brunel.status).to_have_text("Pick a city for Ada’s thief.")


def test_the_arrow_keys_step_through_the_history_after_a_click_on_the_map(server, person):
    table = stored(server, position(tiles="U U U"))
    table.act(0, lay(1, 0, 1))
    table.act(1, lay(2, 0, 1))
    ada = table.seat(person(kind=Builder), suffix="#move=2")
    tiles = ada.page.locator("[data-tile]")
    expect(tiles).to_have_count(3)
    ada.touch(tiles.first)
    ada.page.keyboard.press("ArrowLeft")
    expect(tiles).to_have_count(2)


def test_the_view_follows_the_map_until_the_player_moves_it(server, person):
    table = stored(server, position(tiles="U U U U"))
    ada = table.seat(person(kind=Builder))
    start = ada.page.locator('[data-tile="0,0"]')
    first = middle(start)
    # A press that slips a little is not a choice of view.
    ada.page.mouse.move(600, 150)
    ada.page.mouse.down()
    ada.page.mouse.move(604, 150)
    ada.page.mouse.up()
    table.act(0, lay(1, 0, 1))
    expect(ada.page.locator("[data-tile]")).to_have_count(2)
    assert middle(start)[0] < first[0]

    ada.page.mouse.move(600, 150)
    ada.page.mouse.down()
    ada.page.mouse.move(560, 170, steps=2)
    ada.page.mouse.up()
    chosen = middle(start)
    table.act(1, lay(2, 0, 1))
    expect(ada.page.locator("[data-tile]")).to_have_count(3)
    assert middle(start) == pytest.approx(chosen, abs=1.5)


def test_each_title_loads_only_its_own_code_styles_and_words(server, person):
    marks = {
        "carcassonne": ["place_tile", ".open-square", "No tile to come fits here"],
        "railway": ["claim_route", ".held-tickets", "Take your second card"],
    }
    tables = {
        "carcassonne": stored(server, position(tiles="E B")),
        "railway": StoredGame(server, railway_position()),
    }
    for title, table in tables.items():
        someone, responses = person(), []
        someone.page.on("response", lambda response, responses=responses: responses.append(response))
        table.seat(someone)
        files = [response.text() for response in responses if re.search(r"\.(js|css)$", response.url)]
        found = [mark for own in marks.values() for mark in own if any(mark in text for text in files)]
        assert found == marks[title]


def test_the_buttons_by_a_tile_leave_its_neighbour_in_sight(server, person):
    ada = stored(server, position(tiles="N E U")).seat(person(DESKTOP, Builder))
    ada.pick_square(0, -1)
    expect(ada.page.locator(".handle-on")).to_be_visible()
    tile, buttons = ada.square(0, -1).bounding_box(), ada.page.locator(".handles").bounding_box()
    assert buttons["x"] >= tile["x"] + tile["width"]
