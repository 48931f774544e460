"""Carcassonne's table on a small screen."""

import pytest
from playwright.sync_api import expect

from branchline.rules import carcassonne
from testkit.browser.carcassonne import (
    CROSSING,
    Builder,
    bot_game,
    lay,
    middle,
    played_to,
    position,
    stored,
)
from testkit.browser.people import PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE

pytestmark = pytest.mark.slow


def test_the_focus_stays_in_the_panel_as_a_phone_goes_round(server, person):
    both = stored(server, position(tiles="E B U"), ["Ada", "Ada"]).seat(person(SMALL_PHONE, Builder))
    both.play(lay(0, -1, 2))
    expect(both.status).to_have_text("Brunel’s turn: pick a marked square.")
    expect(both.page.locator(".turn:focus-within")).to_contain_text("Brunel’s tile")


def test_nine_meeple_choices_and_a_penalty_show_at_once_on_a_small_phone(server, person):
    state = position(*CROSSING, tiles="EU W X B", players=6, roads_of_europe=True)
    clara = stored(server, state, clock="bank").seat(person(SMALL_PHONE, Builder), 2)
    clara.lay(1, -1, 0)
    clara.go_on()
    clara.pick_spot("1,-1,s")
    expect(clara.note).to_contain_text("Clara scores 4. Ada, Brunel, Dido, Emil, and Freya lose 4 each.")
    expect(clara.page.get_by_role("radio", name="Road, south")).to_be_checked()
    expect(clara.page.get_by_role("heading", name="Thief: Road, south")).to_be_visible()
    choices = clara.page.locator(".turn .choice").all()
    assert len(choices) == 9
    for part in [*choices, clara.note, clara.main_button, clara.trial]:
        expect(part).to_be_in_viewport(ratio=0.99)


def test_the_map_frames_itself_turn_after_turn_on_a_phone(server, person):
    game = bot_game(2)
    table = stored(server, game[30][0])
    ada = table.seat(person(SMALL_PHONE, Builder))
    for state, move in game[30:36]:
        if state.turn == 0:
            ada.play(move)
        else:
            table.act(1, move)
    expect(ada.page.locator("[data-tile]")).to_have_count(37)
    expect(ada.page.locator(".open-square").first).to_be_attached()
    start = ada.page.locator('[data-tile="0,0"]')
    framed = middle(start)
    ada.click("Show the whole map")
    assert middle(start) == pytest.approx(framed, abs=1.5)
    for square in ada.page.locator(".open-square").all():
        expect(square).to_be_in_viewport(ratio=0.99)


def test_six_players_fit_a_tablet_and_a_phone_both_ways_up(server, person):
    game = bot_game(6, roads_of_europe=True)
    step = max(index for index, (state, move) in enumerate(game) if move and state.turn == 0)
    ada = played_to(server, game, step, logged=1, clock="bank").seat(person(PHONE, Builder))
    expect(ada.page.locator("[data-tile]")).to_have_count(len(carcassonne.view(game[step][0], 0)["tiles"]))
    ada.page.set_viewport_size({"width": 820, "height": 1180})
    names = ada.page.locator(".player-name bdi")
    assert names.evaluate_all("(all) => all.map((name) => name.scrollWidth - name.clientWidth)") == [0] * 6
    for device in (PHONE_ON_ITS_SIDE, PHONE):
        ada.page.set_viewport_size(device["viewport"])
        for part in [*ada.page.locator(".player").all(), ada.main_button]:
            expect(part).to_be_in_viewport(ratio=1)
        assert ada.page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]
    ada.play(game[step][1])


def test_a_spectator_takes_little_of_a_phones_status_line(server, person):
    table = stored(server, position(tiles="E B"))
    ada = table.seat(person(PHONE, Builder))
    alone = ada.status.bounding_box()["width"]
    person().page.goto(table.url)
    expect(ada.page.locator(".spectators")).to_have_text("1 watching")
    assert ada.status.bounding_box()["width"] > 0.75 * alone
