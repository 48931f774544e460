"""Bots move at stored deadlines."""

import math

import pytest

from branchline.bots.ticket_to_ride.easy.bot import EasyBot
from branchline.service.table.cache import IDLE_SECONDS
from branchline.service.timing.outage_clock import RESTART_GRACE_SECONDS
from branchline.service.timing.timers import RETRY_SECONDS
from branchline.store.errors import StoreError
from branchline.store.queries import moves, progress
from testkit.server.client import Api
from testkit.server.threaded import ThreadedServer

DELAY = 4


@pytest.fixture
def server(tmp_path):
    with ThreadedServer(tmp_path, DELAY) as running:
        yield running


def version(player, game):
    return player.get(game, "view")["version"]


def test_a_bot_pauses_before_each_action_and_anothers_move_does_not_put_it_off(server, ada):
    game = ada.start("easy", first_player=1)
    server.advance(DELAY - 1)
    assert ada.act(game) == 1
    for seconds, reached in [(1, 2), (DELAY - 1, 2), (1, 3)]:
        server.advance(seconds)
        assert version(ada, game) == reached


def test_a_deadline_that_fires_twice_moves_once(server, ada):
    game = ada.start("easy")

    async def fire_twice():
        server.clock.advance(DELAY)
        server.service.context.timers.set(game, 0)
        server.clock.advance(0)

    server.run(fire_twice())
    server.advance(0)
    assert version(ada, game) == 1


@pytest.mark.parametrize("choose", [lambda *_: 1 / 0, lambda *_: {"type": "pass"}], ids=["crash", "illegal"])
def test_a_failing_bot_moves_at_random(server, ada, monkeypatch, caplog, choose):
    monkeypatch.setattr(EasyBot, "choose", choose)
    game = ada.start("easy")
    server.advance(DELAY)
    assert version(ada, game) == 1
    assert "The easy bot failed" in caplog.text


def test_a_bots_move_that_could_not_be_written_is_tried_again(server, ada, monkeypatch):
    def fail(*arguments):
        raise StoreError("The database is on a full disk.")

    game = ada.start("easy")
    with monkeypatch.context() as patch:
        patch.setattr(moves, "append", fail)
        server.advance(DELAY)
    assert version(ada, game) == 0
    server.advance(RETRY_SECONDS)
    assert version(ada, game) == 1


def test_a_deadline_is_met_after_a_restart_though_nobody_is_looking(tmp_path):
    with ThreadedServer(tmp_path, 2 * IDLE_SECONDS) as server, Api(server.url) as api:
        game = api.player().start("easy")
    with ThreadedServer(tmp_path) as server, Api(server.url) as api:
        api.http.get("/healthz")
        assert server.games_in_memory() == set()
        server.advance(2 * IDLE_SECONDS + RESTART_GRACE_SECONDS)
        assert server.run(server.store.read(moves.between, game, 0)) != []
        assert version(api.stranger, game) == 1


def test_bots_alone_play_a_game_to_its_end(tmp_path):
    with ThreadedServer(tmp_path) as server, Api(server.url) as api:
        ada = api.player()
        game = ada.lobby("easy", "easy", "easy", trains=10)
        ada.ok("DELETE", f"/games/{game}/seats/0")
        socket = ada.socket(game)
        ada.ok("POST", f"/games/{game}/start")
        assert [socket.next("game")["game"]["status"] for _ in range(2)] == ["playing", "finished"]
        assert server.run(server.store.read(progress.due_by, math.inf)) == {}
