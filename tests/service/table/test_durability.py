"""A move is on disk before anyone hears of it."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy.exc import OperationalError

from branchline.store.errors import StoreError
from branchline.store.queries import games, moves
from testkit.server.client import PATIENCE, refusal
from testkit.ticket_to_ride.positions import draw


def stored_version(server, game):
    with closing(sqlite3.connect(server.database)) as connection:
        return connection.execute("SELECT max(version) FROM moves WHERE game_id = ?", [game]).fetchone()[0]


def failing_after(query):
    def fail(*arguments):
        query(*arguments)
        raise OperationalError("COMMIT", None, sqlite3.OperationalError("disk I/O error"))

    return fail


def test_nobody_hears_of_a_move_until_it_is_committed(server, ada, bob, game, held_write):
    (reached, release), socket = held_write, bob.socket(game)
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(ada.act, game)
        assert reached.wait(PATIENCE)
        assert (socket.news(), ada.get(game, "view")["version"], answer.done()) == ([], 0, False)
        assert stored_version(server, game) == 0
        release.set()
        assert socket.next()["version"] == stored_version(server, game) == answer.result() == 1


def test_a_move_whose_sender_hangs_up_is_still_told(ada, bob, game, held_write):
    (reached, release), mover, other = held_write, ada.socket(game), bob.socket(game)
    mover.send({"type": "act", **ada.move(game)})
    assert reached.wait(PATIENCE)
    mover.connection.close()
    release.set()
    assert other.until(1) == bob.view(game)


def test_a_failed_write_tells_nobody_changes_nothing_and_can_be_retried(server, ada, bob, game, monkeypatch):
    before, move, mover, other = ada.get(game, "view"), ada.move(game), ada.socket(game), bob.socket(game)
    with monkeypatch.context() as patch:
        patch.setattr(moves, "append", failing_after(moves.append))
        assert refusal(ada.post(game, move)) == (503, "storage_unavailable")
        assert mover.act(move)["code"] == "storage_unavailable"
    assert (other.news(), ada.get(game, "view"), stored_version(server, game)) == ([], before, 0)
    assert ada.post(game, move).json() == {"version": 1}


@pytest.mark.parametrize(("path", "body"), [("seats", {"bot": "easy"}), ("start", None)])
def test_a_failed_write_leaves_a_lobby_as_it_was(ada, bob, monkeypatch, path, body):
    game = ada.lobby(bob)
    before, socket = bob.get(game), bob.socket(game)
    monkeypatch.setattr(games, "save", failing_after(games.save))
    assert refusal(ada.call("POST", f"/games/{game}/{path}", body)) == (503, "storage_unavailable")
    assert (socket.news(), bob.get(game)) == ([], before)


def test_a_commit_that_landed_but_reported_failure_is_caught_up_with(server, ada, bob, game, monkeypatch):
    write, move, socket = server.store.write_with_others, ada.move(game, draw()), bob.socket(game)

    async def land_then_fail(*arguments):
        await write(*arguments)
        raise StoreError("The database went quiet.")

    with monkeypatch.context() as patch:
        patch.setattr(server.store, "write_with_others", land_then_fail)
        assert ada.post(game, move).status_code == 503
    assert ada.post(game, move).json() == {"version": 1}
    assert ada.act(game, draw()) == 2
    assert socket.until(2) == bob.view(game)
