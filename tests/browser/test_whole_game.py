"""One whole game of each title, by clicks. All other browser tests start from a stored position."""

import json
import subprocess
from random import Random
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from branchline.bots.age_of_steam.easy import EasyBot as EasyBaron
from branchline.bots.carcassonne.levels import EasyBot as EasyBuilder
from branchline.bots.core.bot import Situation
from branchline.bots.ticket_to_ride.easy.bot import EasyBot
from branchline.bots.tramways.bot import LEVELS as TRAM_BOTS
from branchline.rules import carcassonne, tramways
from testkit.age_of_steam.positions import BOARD as SUN
from testkit.browser.age_of_steam import SunPlayer
from testkit.browser.carcassonne import SEED, Builder
from testkit.browser.people import FRIENDLY_HOST, SMALL_PHONE
from testkit.browser.sun_map import ON_THE_MAP
from testkit.browser.tramways import TramPlayer
from testkit.browser.visitors import call, lobby_of, reader, token_of, visit
from testkit.server.live import BRANCHLINE, LiveServer
from testkit.ticket_to_ride.positions import EUROPE
from testkit.tramways.positions import LEISURE
from tests.promises.opening import expected_of
from tests.promises.releases import RELEASES, unpack

pytestmark = [pytest.mark.slow, pytest.mark.first]

TRAINS = 30
"""A third shorter than the usual game, and still with more lines than the log shows at first."""
RELOAD_AFTER = 15
RESTART_AFTER = 30


def invite(server, host, friend):
    host.page.goto(f"http://{FRIENDLY_HOST}:{server.port}")
    assert host.page.evaluate("() => [isSecureContext, 'clipboard' in navigator]") == [False, False]
    expect(host.page.get_by_text("Welcome aboard, Ada")).to_be_visible()
    host.click("Invite friends")
    host.button("Copy link").first.click()
    expect(host.button("Copied")).to_be_visible()

    # The friend gets what was really put on the clipboard.
    scratch = host.context.new_page()
    scratch.set_content("<input autofocus>")
    scratch.locator("input").press("ControlOrMeta+V")
    link = scratch.locator("input").input_value()
    scratch.close()
    assert link == host.page.url

    friend.page.goto(link)
    expect(friend.page.get_by_role("heading", name="Ada has invited you to play")).to_be_visible()
    friend.page.get_by_label("Your name").fill("Brunel")
    friend.click("Take a seat")
    expect(host.page.get_by_role("heading", name="Players (2 of 5)")).to_be_visible()
    host.click("Add a bot: easy")
    expect(friend.page.get_by_role("heading", name="Players (3 of 5)")).to_be_visible()
    host.page.locator("#option-trains").select_option(str(TRAINS))
    expect(friend.page.locator(".house-rule-tags .tag")).to_have_count(1)
    host.click("Start the game")
    expect(friend.page.locator(".table")).to_be_visible()
    return link.rpartition("/")[2]


def test_two_browsers_and_a_bot_play_through_a_reload_and_a_restart(tmp_path, person):
    """Over plain HTTP, on the first release's database. The host has the cookie that it gave."""
    people = host, friend = person(), person()
    server = LiveServer(tmp_path, public_host=FRIENDLY_HOST)
    server.database.write_bytes(unpack(RELEASES[0] / "games.db.xz"))
    host.sign_in({**expected_of(RELEASES[0])["players"]["Ada"], "cookie": "branchline"}, FRIENDLY_HOST)
    with server:
        game_id = invite(server, host, friend)
        readers = [reader(server, game_id, someone) for someone in people]
        random, clicks = Random(0), 0

        while (now := readers[0]("view"))["view"]["result"] is None:
            seat = min(now["view"]["waiting_for"])
            if seat == len(people):  # The bot's turn.
                host.wait_for_table("version", now["version"], past=True)
                continue
            someone, read = people[seat], readers[seat]
            view = read("view")["view"]
            action = EasyBot().choose(Situation(EUROPE, {}, view, read("legal")["actions"], [], random))
            someone.wait_for_table("prompt", view["prompt"])
            someone.play(action)
            someone.wait_for_table("prompt", view["prompt"], past=True)

            clicks += 1
            if clicks == RELOAD_AFTER:
                friend.page.reload()
            if clicks == RESTART_AFTER:
                server.kill()
                expect(host.page.get_by_text("Reconnecting")).to_be_visible()
                server.start()
                for waiting in people:
                    expect(waiting.page.get_by_text("Reconnecting")).to_be_hidden()

        assert clicks > RESTART_AFTER
        result = now["view"]["result"]
        claimed = sum(len(player["routes"]) for player in now["view"]["players"])
        for someone in people:
            for seat, score in enumerate(result["players"]):
                total = someone.page.locator(f'.account[data-seat="{seat}"] .account-total')
                expect(total).to_have_text(str(score["total"]).replace("-", "−"))
            expect(someone.page.locator("[data-route][data-owner]")).to_have_count(claimed)
            someone.press(someone.log.get_by_role("button", name="Earlier moves"))
            expect(someone.log.locator('[data-event="route_claimed"]')).to_have_count(claimed)

        with friend.page.expect_download() as download:
            friend.page.get_by_role("link", name="Download the record").click()
        replay = [*BRANCHLINE, "replay", download.value.path(), "--json", "--hash", now["view"]["seed_hash"]]
        assert json.loads(subprocess.run(replay, capture_output=True, check=True).stdout) == result


def test_a_game_of_carcassonne_is_played_from_the_lobby_to_the_last_tile(server, person):
    player = server.register("Ada")
    path = lobby_of(server, player, preset="carcassonne")
    for _ in range(3):
        call(server, player, "POST", f"{path}/seats", {"bot": "easy"})
    ada = visit(person(kind=Builder), player, server.url + path)
    ada.click("Start the game")
    expect(ada.page.locator(".table")).to_be_visible()
    read = reader(server, path.removeprefix("/games/"), ada)
    setup, random = carcassonne.new_game(4, SEED).setup, Random(0)
    terms = setup.tile_set, setup.options.model_dump(mode="json")

    while (view := (now := read("view"))["view"])["result"] is None:
        if view["waiting_for"] == [0]:
            ada.wait_for_table("prompt", view["prompt"])
            ada.play(EasyBuilder().choose(Situation(*terms, view, read("legal")["actions"], [], random)))
        else:
            ada.wait_for_table("version", now["version"], past=True)

    for seat, score in enumerate(view["result"]["players"]):
        total = ada.page.locator(f'.account[data-seat="{seat}"] .account-total')
        expect(total).to_have_text(str(score["total"]))
    assert len(view["tiles"]) > 60  # Of 72. One that fits nowhere is set aside.
    expect(ada.page.locator("[data-tile]")).to_have_count(len(view["tiles"]))


def against_bots(server, ada):
    """Starts the game that the home page has chosen. Returns functions that read it, and post a move."""
    ada.page.get_by_label("Your name").fill("Ada")
    ada.page.get_by_role("radio", name="easy").check()
    ada.click("Play against bots")
    ada.page.locator(".table").wait_for()
    game_id, player = ada.page.url.rpartition("/")[2], {"token": token_of(ada)}

    def post(view, action):
        move = {"id": uuid4().hex, "prompt": view["prompt"], "action": action}
        call(server, player, "POST", f"/games/{game_id}/actions", move)

    return reader(server, game_id, ada), post


def asked_of(ada, read):
    """Her view each time that the table asks her to move. At the end, it must show everyone's score."""
    answered = ""
    while True:
        asked = f'.table:not([data-prompt="{answered}"]) > .status-bar[data-yours=true]'
        ada.page.locator(f"{asked}, .score-sheet").wait_for()
        if (view := read("view")["view"])["result"]:
            break
        answered = view["prompt"]
        ada.page.locator(f'.table[data-prompt="{answered}"]').wait_for()
        yield view
    for seat, score in enumerate(view["result"]["players"]):
        total = ada.page.locator(f'.account[data-seat="{seat}"] .account-total')
        expect(total).to_have_text(str(score["total"]).replace("-", "−"))


def test_a_game_of_age_of_steam_is_played_on_a_phone_from_the_home_page(server, person):
    """Six seats make it six turns. The map takes many taps, so in the middle turns its moves are posted."""
    ada = person(SMALL_PHONE, SunPlayer)
    ada.page.goto(server.url)
    ada.press(ada.page.locator(".box", has_text="Age of Steam"))
    ada.page.locator("[name=bots]").last.check()
    (read, post), random = against_bots(server, ada), Random(0)

    for view in asked_of(ada, read):
        situation = Situation(SUN, {"triple_tiles": False}, view, read("legal")["actions"], [], random)
        action = EasyBaron().choose(situation)
        if action["type"] in ON_THE_MAP and 2 < view["turn"] < view["turns"]:
            post(view, action)
        else:
            ada.play(action)
    expect(ada.page.locator(".income-chart polyline")).to_have_count(6)


def test_a_game_of_tramways_is_played_on_a_phone_from_the_home_page(server, person):
    """The draft, the first round and the last are tapped. The moves between them are posted."""
    ada = person(SMALL_PHONE, TramPlayer)
    ada.page.goto(server.url)
    ada.press(ada.page.locator(".box", has_text="Tramways"))
    ada.page.get_by_label("Version").select_option("tramways-leisure")
    ada.page.locator("[name=bots]").first.check()
    read, post = against_bots(server, ada)
    terms, random = tramways.new_game(2, 0, **LEISURE).terms, Random(0)

    for view in asked_of(ada, read):
        situation = Situation(terms.board, terms.options, view, read("legal")["actions"], [], random)
        action = TRAM_BOTS["easy"]().choose(situation)
        if 1 < view["round"] < terms.board.numbers["rounds"]:
            post(view, action)
        else:
            ada.play(action, view)
    view = read("view")["view"]
    assert len(view["players"]) == 2
    assert view["links"]
    expect(ada.page.locator(".tram-map [data-link]")).to_have_count(len(view["links"]))
