"""Idle games leave memory, and come back as they were."""

import asyncio

from branchline.service.table.cache import IDLE_SECONDS
from testkit.ticket_to_ride.positions import draw


def test_an_idle_game_leaves_memory_and_comes_back(server, ada, game):
    move = ada.move(game, draw())
    ada.post(game, move)
    server.advance(3600)  # Past its alert and its absence, each of which loads it.
    before = ada.get(game, "view")
    server.advance(IDLE_SECONDS - 1)
    assert game in server.games_in_memory()
    server.advance(IDLE_SECONDS)
    assert game not in server.games_in_memory()
    assert ada.post(game, move).json() == {"version": 1}
    assert ada.get(game, "view") == before


def test_a_game_with_a_socket_stays(server, ada, game):
    socket = ada.socket(game)
    server.advance(2 * IDLE_SECONDS)
    ada.act(game)
    assert socket.until(1) == ada.view(game)


def test_a_game_asked_for_by_both_its_ids_at_once_is_loaded_as_one(server, ada):
    made = ada.ok("POST", "/games", {"preset": "europe"})

    async def ask():
        return await asyncio.gather(*map(server.service.tables.get, [made["id"], made["watch_id"]] * 2))

    assert len(set(server.run(ask()))) == 1
