"""What a host can do, in the lobby and in play."""

import json

import pytest
from websockets.sync.client import connect

from branchline.service.game.summary import HOSTS_PAUSE_SECONDS
from branchline.service.timing.outage_clock import BEAT_SECONDS
from testkit import fixtures
from testkit.server import contract
from testkit.server.client import PATIENCE, refusal
from testkit.server.tables import BOT_DELAY, attempt, do, notices, seats, table, take_turn, version

server = fixtures.module_server


def test_a_player_picks_a_free_colour_or_a_bots_and_only_the_host_takes_anothers(ada, bob):
    game = ada.lobby(bob, "easy")
    do(bob, "PATCH", game, "seats/1", {"color": "green"})
    assert seats(ada, game, "color") == ["red", "green", "blue"]
    assert attempt(bob, "PATCH", game, "seats/1", {"color": "red"}) == (409, "color_taken")
    assert attempt(bob, "PATCH", game, "seats/0", {"color": "black"}) == (403, "not_host")
    do(ada, "PATCH", game, "seats/0", {"color": "green"})
    assert seats(ada, game, "color") == ["green", "red", "blue"]


def test_the_host_changes_a_bots_level(ada, bob):
    game = ada.lobby(bob, "easy")
    assert do(ada, "PATCH", game, "seats/2", {"bot": "hard"})["seats"][2]["bot"] == "hard"
    assert attempt(ada, "PATCH", game, "seats/1", {"bot": "hard"}) == (409, "not_a_bot")


def test_seats_are_put_in_order_and_the_first_player_and_sockets_follow(ada, bob):
    game = ada.lobby(bob, "easy", first_player=1)
    socket = bob.socket(game)
    assert attempt(ada, "PUT", game, "seat-order", {"order": [0, 0, 1]}) == (409, "wrong_seat_order")
    do(ada, "PUT", game, "seat-order", {"order": [2, 0, 1]})
    do(ada, "POST", game, "start")
    assert seats(ada, game, "name") == ["Rocket", "Ada", "Bob"]
    assert (socket.until(0)["you"], socket.view["turn"]) == (2, 2)


def test_a_removed_player_cannot_sit_down_again_until_allowed(server, ada, bob):
    game, bobs = ada.lobby(bob), bob.registration["id"]
    assert do(ada, "DELETE", game, "seats/1")["barred"] == [{"id": bobs, "name": "Bob"}]
    server.restart()
    assert (attempt(bob, "POST", game, "seats"), bob.get(game)["barred"]) == ((403, "barred"), [])
    do(ada, "DELETE", game, f"barred/{bobs}")
    for _ in range(2):  # Leaving by oneself bars nobody.
        do(bob, "POST", game, "seats")
        do(bob, "DELETE", game, "seats/1")


def test_hosting_is_handed_over_to_a_person(server, ada, bob):
    game = table(server, ada, bob, "easy")
    assert attempt(ada, "PUT", game, "host", {"seat": 2}) == (409, "cannot_host")
    assert not do(ada, "PUT", game, "host", {"seat": 1})["you_host"]
    assert (attempt(ada, "POST", game, "pause"), notices(ada, game)) == (
        (403, "not_host"),
        [("host_changed", 1)],
    )
    assert do(bob, "POST", game, "pause")["paused"]


def test_any_player_can_end_a_pause_that_has_lasted_a_day(server, api, ada, bob):
    game = table(server, ada, bob)
    do(ada, "POST", game, "pause")
    server.advance(HOSTS_PAUSE_SECONDS - 1)
    assert attempt(bob, "POST", game, "resume") == (403, "not_host")
    server.advance(1)
    assert attempt(api.player(), "POST", game, "resume") == (403, "not_host")
    assert do(bob, "POST", game, "resume")["paused"] is None
    assert notices(api.stranger, game) == [("paused", None), ("resumed", None)]


def test_an_abandoned_game_has_no_result_and_nothing_moves_in_it(server, ada):
    lobby, game = ada.lobby(public=True), ada.start("easy")
    move = ada.move(game)
    for abandoned in (lobby, game):
        assert do(ada, "POST", abandoned, "abandon")["status"] == "abandoned"
    server.restart()
    server.advance(60)
    assert (version(ada, game), ada.get(game)["winners"], ada.get(game, "legal")["actions"]) == (0, None, [])
    assert refusal(ada.post(game, move)) == (409, "stale_prompt")
    assert attempt(ada, "POST", lobby, "start") == attempt(ada, "POST", game, "pause") == (409, "game_over")
    assert lobby not in [listed["id"] for listed in ada.ok("GET", "/games", public=True)["games"]]


def test_any_player_can_make_the_bots_faster(server, ada, bob):
    game = table(server, ada, "easy", bob)
    assert do(bob, "PUT", game, "pace", {"fast_bots": True})["fast_bots"]
    take_turn(ada, game)
    server.advance(BOT_DELAY / 4)
    assert version(ada, game) == 3


def test_guests_share_a_device_and_leave_with_it(ada, bob):
    game = ada.lobby(bob)
    assert do(bob, "POST", game, "seats", {"guest": "Gran"})["your_seats"] == [1, 2]
    assert [seat["name"] for seat in do(bob, "DELETE", game, "seats/1")["seats"]] == ["Ada"]
    do(ada, "POST", game, "seats", {"guest": "Gran"})
    do(ada, "POST", game, "start")
    assert [ada.act(game, seat=seat) for seat in (1, 0)] == [1, 2]
    assert ada.socket(game, seat=1).frames[-1]["connected"] == [0, 1]


def test_no_device_is_shared_in_a_game_with_event_cards(ada):
    with_cards, with_guest = ada.lobby(preset="uk-cynical"), ada.lobby()
    do(ada, "POST", with_guest, "seats", {"guest": "Gran"})
    assert attempt(ada, "POST", with_cards, "seats", {"guest": "Gran"}) == (409, "no_pass_and_play")
    assert attempt(ada, "PATCH", with_guest, "", {"options": {"event_cards": True}}) == (
        409,
        "no_pass_and_play",
    )


def test_the_list_of_public_lobbies_is_live(server, api, ada, bob):
    def listed():
        frame = json.loads(socket.recv(PATIENCE))
        contract.check(frame, contract.named("LobbiesFrame"))
        return {game["id"]: len(game["seats"]) for game in frame["games"]}

    with connect(f"{api.url.replace('http', 'ws')}/api/v1/lobbies/socket", proxy=None) as socket:
        before = listed()
        ada.lobby()
        game = ada.lobby(public=True)
        assert listed() == {**before, game: 1}
        do(bob, "POST", game, "seats")
        assert listed() == {**before, game: 2}
        do(ada, "POST", game, "start")
        assert listed() == before
        server.advance(BEAT_SECONDS)
        assert json.loads(socket.recv(PATIENCE))["type"] == "heartbeat"


def test_my_games_start_with_those_that_wait_for_me_and_end_with_those_that_are_over(server, ada, bob):
    games = []
    for _ in range(4):
        games.append(ada.start(bob))
        server.advance(1)
    waiting, theirs, over, newest_of_theirs = games
    do(ada, "POST", over, "abandon")
    for game in (theirs, newest_of_theirs):
        ada.act(game)
    found, cursor = [], None
    for _ in games:
        page = ada.ok("GET", "/games", mine=True, limit=1, cursor=cursor)
        found, cursor = [*found, page["games"][0]["id"]], page["next"]
    assert (found, cursor) == ([waiting, newest_of_theirs, theirs, over], None)
    assert [game["id"] for game in ada.ok("GET", "/games", status="abandoned")["games"]] == [over]


@pytest.mark.parametrize(
    ("preset", "expansion", "most"), [("carcassonne", True, 6), ("carcassonne-roads-of-europe", False, 5)]
)
def test_the_limit_on_seats_follows_the_options(ada, preset, expansion, most):
    game = ada.lobby(*["easy"] * 4, preset=preset)
    changed = ada.ok("PATCH", f"/games/{game}", {"options": {"roads_of_europe": expansion}})
    sixth, _ = attempt(ada, "POST", game, "seats", {"bot": "easy"})
    assert (changed["players"]["max"], sixth < 400) == (most, expansion)
    do(ada, "POST", game, "abandon")
