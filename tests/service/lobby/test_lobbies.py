"""From a new game to its start."""

from concurrent.futures import ThreadPoolExecutor

import jsonschema
import pytest

from testkit.server.client import refusal
from testkit.server.threaded import PUBLIC_URL


def names(summary):
    return [seat["name"] for seat in summary["seats"]]


def test_a_preset_describes_the_options_that_a_game_gets(api, ada):
    europe = api.stranger.ok("GET", "/presets")[0]
    assert (europe["id"], europe["players"]) == ("europe", {"min": 2, "max": 5})
    options = ada.get(ada.lobby())["options"]
    jsonschema.validate(options, europe["options"])
    assert options == {name: field["default"] for name, field in europe["options"]["properties"].items()}


def test_whoever_creates_a_game_is_its_host_and_seated(ada):
    response = ada.call("POST", "/games", {"preset": "europe"})
    made = response.json()
    assert (response.status_code, made["status"], names(made)) == (201, "lobby", ["Ada"])
    assert (made["you_host"], made["your_seats"]) == (True, [0])
    assert made["link"] == f"{PUBLIC_URL}/games/{made['id']}"
    assert ada.get(made["id"]) == made


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"preset": "mars"}, "unknown_preset"),
        ({"preset": "europe", "options": {"trains": 9}}, "invalid_options"),
        ({"preset": "europe", "options": {"seed": 1}}, "invalid_options"),
        ({"preset": "europe", "seed": 1}, "malformed_request"),
    ],
)
def test_a_game_with_a_wrong_preset_or_option_or_a_seed_is_not_made(ada, body, code):
    assert refusal(ada.call("POST", "/games", body)) == (422, code)
    assert ada.ok("GET", "/games", mine=True)["games"] == []


def test_sitting_down_twice_gives_the_same_seat_even_after_the_start(ada, bob):
    game = ada.lobby(bob)
    assert bob.ok("POST", f"/games/{game}/seats")["seat"] == 1
    ada.ok("POST", f"/games/{game}/start")
    again = bob.ok("POST", f"/games/{game}/seats", {})
    assert (again["seat"], names(again)) == (1, ["Ada", "Bob"])


def test_a_rush_for_seats_fills_each_once(api, ada):
    game, guests = ada.lobby(), [api.player() for _ in range(7)]
    with ThreadPoolExecutor(7) as pool:
        answers = list(pool.map(lambda guest: guest.call("POST", f"/games/{game}/seats", {}), guests))
    assert sorted(answer.json()["seat"] for answer in answers if answer.is_success) == [1, 2, 3, 4]
    assert [refusal(answer) for answer in answers if answer.is_error] == [(409, "game_full")] * 3
    assert len({seat["color"] for seat in ada.get(game)["seats"]}) == 5


def test_the_host_adds_and_removes_bots(ada):
    game = ada.lobby("easy", "easy")
    assert names(ada.ok("DELETE", f"/games/{game}/seats/1")) == ["Ada", "Mallard"]
    assert refusal(ada.call("DELETE", f"/games/{game}/seats/2")) == (404, "unknown_seat")
    assert refusal(ada.call("POST", f"/games/{game}/seats", {"bot": "genius"})) == (422, "unknown_bot")


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("PATCH", "", {"options": {"trains": 20}}),
        ("POST", "/seats", {"bot": "easy"}),
        ("DELETE", "/seats/0", None),
        ("POST", "/start", None),
    ],
)
def test_only_the_host_runs_the_lobby_and_only_until_the_start(api, ada, bob, method, path, body):
    game = ada.lobby(bob)
    before, path = ada.get(game), f"/games/{game}{path}"
    assert refusal(api.stranger.call(method, path, body)) == (401, "unauthenticated")
    assert refusal(bob.call(method, path, body)) == (403, "not_host")
    assert ada.ok("POST", f"/games/{game}/start") == {**before, "status": "playing"}
    assert refusal(ada.call(method, path, body)) == (409, "already_started")


def test_nobody_joins_or_leaves_a_started_game(api, bob, game):
    assert refusal(api.player().call("POST", f"/games/{game}/seats", {})) == (409, "already_started")
    assert refusal(bob.call("DELETE", f"/games/{game}/seats/1")) == (409, "already_started")


def test_changed_options_join_the_others_and_shape_the_game(ada, bob):
    game = ada.lobby(bob, first_player=1)
    assert ada.ok("PATCH", f"/games/{game}", {"options": {"trains": 20}, "public": True})["public"]
    assert refusal(ada.call("PATCH", f"/games/{game}", {"options": {"trains": 2}}))[0] == 422
    ada.ok("POST", f"/games/{game}/start")
    view = ada.view(game)
    assert (view["turn"], view["players"][0]["trains"]) == (1, 20)


def test_a_host_who_leaves_hands_over_and_the_first_player_keeps_that_place(ada, bob):
    game = ada.lobby("easy", bob, first_player=2)
    assert not ada.ok("DELETE", f"/games/{game}/seats/0")["you_host"]
    now = bob.get(game)
    assert (now["you_host"], now["your_seats"], now["options"]["first_player"]) == (True, [1], 1)
    emptied = bob.ok("DELETE", f"/games/{game}/seats/1")
    assert (emptied["you_host"], emptied["options"]["first_player"]) == (True, None)


def test_a_game_that_cannot_be_dealt_stays_a_lobby(ada):
    alone, gap = ada.lobby(), ada.lobby("easy", first_player=3)
    assert refusal(ada.call("POST", f"/games/{alone}/start")) == (409, "too_few_players")
    assert refusal(ada.call("POST", f"/games/{gap}/start")) == (422, "first_player_absent")
    assert ada.get(gap)["status"] == "lobby"


def test_a_lobby_has_a_board_but_no_play(ada):
    game = ada.lobby()
    assert len(ada.get(game, "board")["routes"]) == 101
    assert ada.get(game, "legal") == {"prompt": None, "actions": []}
    assert ada.get(game, "events") == {"events": [], "next": None}
    for part in ("view", "advice"):
        assert refusal(ada.call("GET", f"/games/{game}/{part}")) == (409, "not_started")
    assert refusal(ada.post(game, ada.move(game, {"type": "pass"}))) == (409, "not_started")


def test_the_first_person_to_sit_in_a_deserted_lobby_is_its_host(api, ada, bob):
    game = ada.lobby("easy")
    ada.ok("DELETE", f"/games/{game}/seats/0")
    assert bob.ok("POST", f"/games/{game}/seats", {})["you_host"]
    assert not ada.ok("POST", f"/games/{game}/seats", {})["you_host"]
    assert [seat["host"] for seat in api.stranger.get(game)["seats"]] == [False, True, False]
    assert bob.ok("POST", f"/games/{game}/start")["status"] == "playing"


def test_a_repeated_name_sits_with_a_number(api, ada):
    game = ada.lobby(api.player("Ada"), api.player("ADA"), api.player("rocket"), "easy")
    names = [seat["name"] for seat in ada.get(game)["seats"]]
    assert names == ["Ada", "Ada 2", "ADA 3", "rocket", "Mallard"]


def test_a_numbered_name_is_no_longer_than_any_other(api):
    first, second = api.player("a" * 40), api.player("a" * 40)
    assert first.get(first.lobby(second))["seats"][1]["name"] == "a" * 38 + " 2"


def test_the_presets_are_listed_without_their_schemas_on_request(api):
    whole = api.stranger.ok("GET", "/presets")
    assert all(preset["options"] and preset["settings"] for preset in whole)
    brief = api.stranger.ok("GET", "/presets", schemas=False)
    assert brief == [{**preset, "options": {}, "settings": {}} for preset in whole]
