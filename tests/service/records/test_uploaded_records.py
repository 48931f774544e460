"""What a player's opened records may take up, and making room."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import func, select

from branchline.api.limits import rates
from branchline.service.records import uploads as checking
from branchline.store import schema
from branchline.store.queries import uploads
from branchline.store.queries.uploads import Quota
from testkit import fixtures
from testkit.server.client import refusal
from testkit.server.records import finished_record

server = fixtures.module_server


@pytest.fixture(scope="module")
def recorded():
    return finished_record()


@pytest.fixture
def quota(server, monkeypatch):
    """Turns the limits on, and lowers one."""
    monkeypatch.setattr(server._server.config.app.state.rate_limits, "enforced", True)
    return lambda name, most: monkeypatch.setattr(rates, name, getattr(rates, name)._replace(most=most))


def renamed(record, name):
    return {**record, "seats": [{**record["seats"][0], "name": name}, *record["seats"][1:]]}


def on_a_heavy_board(record, mark):
    """Its drawing takes 0.4 MB."""
    scenery = {"width": 9, "height": 9, "land": f"M{mark}".ljust(400_000, "0")}
    return {**record, "board": {**record["board"], "scenery": scenery}}


def listed(player):
    return [game["id"] for game in player.ok("GET", "/games", mine=True)["games"]]


def rows(server, table):
    query = select(func.count()).select_from(table)
    return server.run(server.store.read(lambda connection: connection.scalar(query)))


def test_a_repeat_gives_the_stored_game_even_when_there_is_no_room(ada, bob, recorded, quota):
    quota("RECORDS", 1)
    first = ada.ok("POST", "/records", recorded)
    again = ada.call("POST", "/records", dict(reversed(recorded.items())))
    assert (again.status_code, again.json(), listed(ada)) == (201, first, [first["id"]])
    assert bob.ok("POST", "/records", recorded)["id"] != first["id"]


def test_another_game_from_the_same_seed_is_no_repeat(ada, recorded):
    others = [recorded, renamed(recorded, "Cy"), finished_record(choices=2)]
    opened = [ada.ok("POST", "/records", record)["id"] for record in others]
    assert [ada.get(game, "record") for game in opened] == others


def test_past_the_count_a_record_is_refused_until_one_is_deleted(ada, bob, recorded, quota):
    kept = [ada.ok("POST", "/records", renamed(recorded, name))["id"] for name in "AB"]
    quota("RECORDS", 2)
    refused = ada.call("POST", "/records", recorded)
    assert refusal(refused) == (429, "too_many_records")
    assert refused.json()["detail"] == "The limit of 2 opened records is reached. Delete one to make room."
    assert bob.ok("POST", "/records", recorded)
    ada.ok("DELETE", f"/records/{kept[0]}")
    assert {ada.ok("POST", "/records", recorded)["id"], kept[1]} == set(listed(ada))


def test_boards_count_towards_the_size_and_a_refused_one_is_not_stored(server, ada, recorded, quota):
    quota("RECORD_MEGABYTES", 1)
    for mark in (1, 2):
        ada.ok("POST", "/records", on_a_heavy_board(recorded, mark))
    before = [rows(server, table) for table in (schema.boards, schema.games, schema.moves)]
    refused = ada.call("POST", "/records", on_a_heavy_board(recorded, 3))
    assert refusal(refused) == (429, "records_too_large")
    assert [rows(server, table) for table in (schema.boards, schema.games, schema.moves)] == before
    assert ada.ok("POST", "/records", renamed(on_a_heavy_board(recorded, 2), "On a shared board"))


def test_a_record_is_as_large_in_the_rows_as_it_was_judged_to_be(server, ada, recorded):
    player = ada.registration["id"]
    upload = checking._check(ada.call("POST", "/records", recorded).request.content, player, 0)
    stored = server.run(server.store.read(uploads.sizes, player, 9, {}))
    assert list(stored.values()) == list(upload.sizes.values())
    # Sizes that were read before another upload landed do not hide it.
    other = upload._replace(moves=upload.moves[:-1])
    room = Quota(9, sum(stored.values()) + 1)
    assert server.run(server.store.write(uploads.keep, other, room, {})).records == 2


@pytest.mark.parametrize(("names", "statuses"), [("ABCD", [201, 429, 429, 429]), ("AAAA", [201] * 4)])
def test_uploads_at_once_store_no_more_than_one_by_one(ada, recorded, quota, names, statuses):
    quota("RECORDS", 1)
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda name: ada.call("POST", "/records", renamed(recorded, name)), names))
    assert (sorted(answer.status_code for answer in answers), len(listed(ada))) == (statuses, 1)


def test_only_its_uploader_deletes_a_record_and_no_other_game(server, api, ada, bob, recorded):
    moves = rows(server, schema.moves)
    opened = ada.ok("POST", "/records", recorded)
    path, watcher = f"/records/{opened['id']}", bob.socket(opened["id"])
    assert refusal(api.stranger.call("DELETE", path)) == (401, "unauthenticated")
    assert refusal(bob.call("DELETE", path)) == (403, "not_host")
    assert refusal(ada.call("DELETE", f"/records/{opened['watch_id']}")) == (403, "watch_only")
    assert refusal(ada.call("DELETE", f"/records/{ada.lobby()}")) == (409, "not_uploaded")
    assert ada.call("DELETE", path).status_code == 204
    assert watcher.next("error")["code"] == "unknown_game"
    assert refusal(ada.call("DELETE", path)) == (404, "unknown_game")
    assert rows(server, schema.moves) == moves
