"""SIGTERM."""

import shutil
import socket

import orjson

from testkit.server.client import PATIENCE, Api
from testkit.server.live import LiveServer, store_position
from testkit.server.threaded import ThreadedServer
from testkit.ticket_to_ride.positions import draw, position

SERVICE_RESTART = 1012


def test_it_answers_the_call_in_hand_sends_sockets_away_and_leaves_one_whole_file(tmp_path):
    with LiveServer(tmp_path) as server, Api(server.url) as api:
        ada, bob = api.player("Ada"), api.player("Bob")
        game = store_position(server.database, position(), [ada.registration, bob.registration])
        watching, move = bob.socket(game), orjson.dumps(ada.move(game, draw()))
        with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as call:
            call.sendall(
                f"POST /api/v1/games/{game}/actions HTTP/1.1\r\nHost: 127.0.0.1\r\n"
                f"Authorization: Bearer {ada.token}\r\nContent-Type: application/json\r\n"
                f"Content-Length: {len(move)}\r\nExpect: 100-continue\r\n\r\n".encode()
            )
            assert call.recv(1000).startswith(b"HTTP/1.1 100")
            server.process.terminate()
            assert watching.close_code() == SERVICE_RESTART
            call.sendall(move)
            assert call.makefile("rb").read().endswith(b'{"version":1}')
        assert server.process.wait(PATIENCE) == 0
    assert "ERROR" not in server.output.read_text()

    (elsewhere := tmp_path / "elsewhere").mkdir()
    shutil.copy(server.database, elsewhere)
    with ThreadedServer(elsewhere) as again, Api(again.url) as bob.api:
        assert [frame["version"] for frame in bob.socket(game, since=0).of_type("patch")] == [1]
