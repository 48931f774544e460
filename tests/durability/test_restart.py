"""A server process that is killed outright, and started again."""

import pytest

from testkit.server.client import Api
from testkit.server.live import LiveServer, store_position
from testkit.ticket_to_ride.positions import DRAW_TICKETS, claim, draw, position


@pytest.mark.slow
def test_every_game_carries_on_from_where_it_stood(tmp_path):
    with LiveServer(tmp_path, bot_delay=60) as server, Api(server.url) as api:
        ada, bob = api.player("Ada"), api.player("Bob")
        lobby, with_bot, half_turns = ada.lobby(bob), ada.start("easy"), []
        for action in (draw(), DRAW_TICKETS, claim("sarajevo:sofia", "2 red")):
            state = position("4 red", deck="red 20 white")
            game = store_position(server.database, state, [ada.registration, bob.registration])
            move = ada.move(game, action)
            ada.post(game, move)
            half_turns.append((game, move, ada.view(game), ada.move(game)))
        assert [view["phase"] for _, _, view, _ in half_turns] == ["second_card", "tickets", "tunnel"]

        server.kill()
        server.bot_delay = 0
        server.start()

        assert bob.get(lobby)["your_seats"] == [1]
        for game, move, view, next_move in half_turns:
            assert ada.socket(game).view == view
            assert ada.post(game, move).json() == {"version": 1}
            assert ada.post(game, next_move).json() == {"version": 2}
        assert ada.socket(with_bot).until(1)["waiting_for"] == [0]
        assert "Traceback" not in server.output.read_text()
