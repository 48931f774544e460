"""One damaged game takes down no other game, list or start-up."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from websockets.sync.client import connect

from branchline.service.table.history import SNAPSHOT_EVERY
from branchline.service.timing.outage_clock import BEAT_SECONDS, RESTART_GRACE_SECONDS
from testkit import fixtures
from testkit.server.client import PATIENCE, Api, refusal
from testkit.server.live import store_position
from testkit.server.records import record_among_bots
from testkit.server.threaded import ThreadedServer
from testkit.ticket_to_ride.positions import draw, position

server = fixtures.own_server

DAMAGED = (500, "damaged_game")
NOT_TEXT = "CAST(CAST({} AS BLOB) || x'ff' AS TEXT)"

OF_ANY_GAME = [
    "UPDATE games SET options = '{' WHERE id = :id",
    """UPDATE games SET options = '[1]' WHERE id = :id""",
    f"UPDATE games SET settings = {NOT_TEXT.format('settings')} WHERE id = :id",
    "UPDATE games SET title = 'chess' WHERE id = :id",
    "UPDATE games SET preset = 'mars' WHERE id = :id",
    "UPDATE games SET status = 'asleep' WHERE id = :id",
    "UPDATE games SET seed = 7 WHERE id = :id",
    "UPDATE games SET created_at = 'noon' WHERE id = :id",
    "UPDATE games SET created_at = 1e300 WHERE id = :id",
    "UPDATE games SET barred = '3' WHERE id = :id",
    "UPDATE seats SET votes = 'x' WHERE game_id = :id",
    "UPDATE seats SET color = 'tartan' WHERE game_id = :id",
    "UPDATE seats SET total = 'many', place = 1 WHERE game_id = :id",
    "DELETE FROM seats WHERE game_id = :id AND number = 0",
    "UPDATE progress SET timing = '{}', due_at = 0 WHERE game_id = :id",
    "UPDATE progress SET timing = 'x', due_at = 'soon' WHERE game_id = :id",
    "UPDATE progress SET revision = 'x', awaited = 'y' WHERE game_id = :id",
    "DELETE FROM progress WHERE game_id = :id",
]
OF_A_GAME_IN_PLAY = [
    "UPDATE games SET rules_version = 999 WHERE id = :id",
    "UPDATE games SET status = 'finished' WHERE id = :id",
    "DELETE FROM seats WHERE game_id = :id AND number = 1",
    "UPDATE snapshots SET position = substr(position, 1, 99) WHERE game_id = :id",
    f"UPDATE snapshots SET position = {NOT_TEXT.format('position')} WHERE game_id = :id",
    "UPDATE snapshots SET position = json_remove(position, '$.state.deck') WHERE game_id = :id",
    "UPDATE snapshots SET position = json_set(position, '$.prompts', json('[0]')) WHERE game_id = :id",
    "DELETE FROM snapshots WHERE game_id = :id",
    "UPDATE moves SET action = 'x' WHERE game_id = :id AND version = 1",
    """UPDATE moves SET action = '{"type":"give_up"}' WHERE game_id = :id AND version = 1""",
    # These two would replay without a refusal, to a position that nobody saw.
    """UPDATE moves SET action = '{"type":"draw_card","slot":1}' WHERE game_id = :id AND version = 1""",
    "DELETE FROM moves WHERE game_id = :id AND version = 2",
    "DELETE FROM moves WHERE game_id = :id AND version = 0",
]


def alter(server, statement, game):
    with closing(sqlite3.connect(server.database, PATIENCE)) as connection, connection:
        assert connection.execute(statement, {"id": game}).rowcount


def in_play(server, ada, other, moves=2):
    state = position("6 red", deck="90 white")
    game = store_position(server.database, state, [ada.registration, getattr(other, "registration", other)])
    for number in range(moves):
        (ada, other)[number // 2 % 2].act(game, draw())
    return game


@pytest.fixture(scope="module")
def wreck(tmp_path_factory):
    """A server that has started on a database with every kind of damage, among sound games."""
    with ThreadedServer(tmp_path_factory.mktemp("wreck"), 4) as server, Api(server.url) as api:
        ada, bob = api.player("Ada"), api.player("Bob")
        lobby = ada.lobby(bob, public=True)
        lobbies = {damage: ada.lobby(bob, public=True) for damage in OF_ANY_GAME}
        games = {damage: in_play(server, ada, bob, 3) for damage in OF_ANY_GAME + OF_A_GAME_IN_PLAY}
        game, with_bot = in_play(server, ada, bob), in_play(server, ada, "easy")
        for damage, damaged in [*lobbies.items(), *games.items()]:
            alter(server, "UPDATE progress SET due_at = 0 WHERE game_id = :id", damaged)
            alter(server, damage, damaged)
        server.restart()
        server.advance(RESTART_GRACE_SECONDS + BEAT_SECONDS)
        yield SimpleNamespace(**locals())


@pytest.mark.parametrize("damage", OF_ANY_GAME + OF_A_GAME_IN_PLAY)
def test_a_damaged_game_says_so_and_quotes_nothing(wreck, damage, caplog):
    for game in filter(None, (wreck.games[damage], wreck.lobbies.get(damage))):
        answer = wreck.ada.call("GET", f"/games/{game}/legal")
        assert refusal(answer) == DAMAGED
        assert f"Game {game[:6]}… is damaged" in caplog.text
        assert "white" not in answer.text + caplog.text


def test_a_socket_to_a_damaged_game_is_told_why(wreck):
    socket = wreck.ada.dial(wreck.games[OF_ANY_GAME[0]])
    socket.send({"type": "hello"})
    assert socket.next()["code"] == "damaged_game"


def test_the_other_games_play_on_and_their_bots_move_unwatched(wreck):
    assert wreck.with_bot in wreck.server.games_in_memory()
    assert wreck.ada.get(wreck.with_bot, "view")["version"] > 2
    assert wreck.bob.act(wreck.game) == 3


@pytest.mark.parametrize("limit", [1, 7, 100])
def test_lists_go_on_past_the_damage(wreck, limit):
    listed, page = [], {"next": None}
    while not listed or page["next"]:
        page = wreck.ada.ok("GET", "/games", limit=limit, cursor=page["next"])
        listed += [None, *(game["id"] for game in page["games"])]
    assert [listed.count(game) for game in (wreck.lobby, wreck.game, wreck.with_bot)] == [1, 1, 1]


def test_the_live_list_of_lobbies_does_too(wreck):
    with connect(f"{wreck.server.url.replace('http', 'ws')}/api/v1/lobbies/socket", proxy=None) as socket:
        assert wreck.lobby in [game["id"] for game in json.loads(socket.recv(PATIENCE))["games"]]


def test_a_player_of_damaged_games_has_a_profile_and_can_change_name(wreck):
    assert wreck.bob.ok("GET", "/players/me/profile")["games"] == 0
    wreck.bob.ok("PATCH", "/players/me", {"name": "Robert"})
    assert wreck.bob.get(wreck.game)["seats"][1]["name"] == "Robert"


def test_damage_to_a_game_in_memory_stops_no_other_games_deadlines(tmp_path):
    with ThreadedServer(tmp_path, 10 * BEAT_SECONDS) as server, Api(server.url) as api:
        ada, bob = api.player("Ada"), api.player("Bob")
        with_bot = in_play(server, ada, "easy")
        server.restart()
        game = in_play(server, ada, bob)
        alter(server, "UPDATE progress SET revision = 'x' WHERE game_id = :id", game)
        assert refusal(bob.post(game, bob.move(game))) == DAMAGED
        server.advance(20 * BEAT_SECONDS)
        assert with_bot in server.games_in_memory()


def test_damage_to_the_row_of_a_built_in_board_harms_no_game(server, ada, bob):
    game = in_play(server, ada, bob)
    board = bob.get(game, "board")
    alter(
        server,
        "UPDATE boards SET file = '{' WHERE hash IN (SELECT board_hash FROM games WHERE id = :id)",
        game,
    )
    server.restart()
    assert (bob.get(game, "board"), bob.act(game), bob.act(bob.start(ada))) == (board, 3, 1)


def mend_as_the_manual_says(server, game):
    manual = (Path(__file__).parents[2] / "docs/hosts/data.md").read_text()
    [statement] = re.findall(r"```sql\n(.*?)```", manual, re.DOTALL)
    alter(server, statement.replace("'a1b2c3%'", ":id"), game)


def test_deleting_a_damaged_snapshot_mends_the_game(server, ada, bob):
    game = in_play(server, ada, bob, SNAPSHOT_EVERY + 1)
    before = bob.view(game)
    alter(server, "UPDATE snapshots SET position = '' WHERE game_id = :id AND version > 0", game)
    server.restart()
    assert refusal(bob.call("GET", f"/games/{game}")) == DAMAGED
    mend_as_the_manual_says(server, game)
    assert bob.view(game) == before


def test_deleting_snapshots_spares_the_fresh_deal_of_a_game_that_was_played_on(server, ada):
    earlier = ada.ok("POST", "/records", record_among_bots("europe"))["id"]
    game = ada.ok("POST", f"/games/{earlier}/play-on", {"version": SNAPSHOT_EVERY + 2, "seat": 0})["id"]
    ada.ok("POST", f"/games/{game}/pause")
    before = ada.view(game)
    mend_as_the_manual_says(server, game)
    server.restart()
    assert ada.view(game) == before


def test_damage_before_the_last_snapshot_costs_only_the_history(server, ada):
    game = in_play(server, ada, "easy", 0)
    while ada.get(game, "view")["version"] <= SNAPSHOT_EVERY:
        ada.act(game, draw())
        server.settle()
    alter(server, "UPDATE moves SET events = '[' WHERE game_id = :id AND version = 1", game)
    server.restart()
    for part in ("events", "view?version=2"):
        assert refusal(ada.api.http.get(f"/api/v1/games/{game}/{part}")) == DAMAGED
    for _ in range(4):
        ada.act(game, draw())
        server.settle()
        assert ada.view(game)["waiting_for"] == [0]
