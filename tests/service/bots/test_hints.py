"""Hints, and the bots that think in a worker process."""

from branchline.service.game import attendance
from testkit import fixtures
from testkit.server.client import Caller
from testkit.server.tables import BOT_DELAY, attempt, do, table, take_turn, version

server = fixtures.module_server


def test_a_hint_is_an_action_to_post_and_a_reason(server, ada):
    game = table(server, ada, "easy")
    hint = ada.get(game, "hint")
    assert ada.get(game)["hints"]
    assert hint["reason"]["code"].startswith("hint_")
    assert ada.post(game, {"id": "a", "prompt": hint["prompt"], "action": hint["action"]}).is_success


def test_there_is_no_hint_off_turn(server, ada):
    game = table(server, ada, "easy")
    take_turn(ada, game)
    assert attempt(ada, "GET", game, "hint") == (409, "nothing_to_hint")


def test_there_is_no_hint_with_another_person_at_the_table_even_on_the_same_device(api, ada, bob):
    program = Caller(api, api.stranger.ok("POST", "/players", {"name": "Hal", "bot": True}))
    shared = ada.lobby()
    do(ada, "POST", shared, "seats", {"guest": "Gran"})
    do(ada, "POST", shared, "start")
    for game in (ada.start(bob), shared):
        assert (ada.get(game)["hints"], attempt(ada, "GET", game, "hint")) == (False, (403, "no_hints"))
    assert ada.get(ada.start(program))["hints"]


def test_medium_and_hard_move_from_a_worker(server, ada, monkeypatch):
    monkeypatch.setattr(attendance, "STAND_IN_LEVEL", "medium")
    game = ada.start("medium", "hard", preset="uk-cynical")
    do(ada, "POST", game, "seats/0/resign")
    for _ in range(6):
        server.advance(BOT_DELAY)
    assert version(ada, game) >= 8
    assert (server.service.bot_runner.faults, len(server.service.bot_runner.workers.processes) > 0) == (
        0,
        True,
    )
