"""Stepping through a game, and opening a record from elsewhere."""

import hashlib
import json

import pytest

from branchline.service.records.uploads import MAX_RECORD_BYTES
from branchline.service.support.process_pool import WorkerFailed
from testkit import fixtures
from testkit.server.client import Api, refusal
from testkit.server.tables import CLAIM, attempt, do, table, take_turn
from testkit.server.threaded import ThreadedServer

server = fixtures.module_server


@pytest.fixture(scope="module")
def record(tmp_path_factory):
    """From another server."""
    with ThreadedServer(tmp_path_factory.mktemp("elsewhere")) as server, Api(server.url) as api:
        host = api.player()
        game = host.lobby("easy", "easy", preset="uk-cynical", trains=10)
        do(host, "DELETE", game, "seats/0")
        do(host, "POST", game, "start")
        server.settle()
        return host.get(game, "record")


def test_secrets_are_shown_once_the_game_is_over_and_not_before(server, api, ada, bob):
    game, anyone = table(server, ada, bob), api.stranger
    take_turn(ada, game)
    own = [ada.get(game, "view", version=1), ada.get(game, "events")]
    assert attempt(bob, "GET", game, "views", version=1) == (409, "not_finished")
    assert attempt(bob, "GET", game, "events", everything=True) == (409, "not_finished")
    assert attempt(bob, "GET", game, "view", seat=0, version=1) == (403, "not_your_seat")
    assert bob.get(game)["seed"] is None

    summary = do(ada, "POST", game, "abandon")
    assert [anyone.get(game, "view", seat=0, version=1), anyone.get(game, "events", everything=True)] == own
    assert anyone.get(game, "views", version=1)["views"] == [own[0]["view"], bob.view(game, version=1)]
    assert attempt(anyone, "GET", game, "view", seat=2) == (404, "unknown_seat")
    assert hashlib.sha256(bytes.fromhex(summary["seed"])).hexdigest() == summary["seed_hash"]


def test_the_scores_are_given_for_each_version_that_changed_one(server, api, ada, bob):
    game = table(server, ada, bob, take_backs=True)
    ada.act(game, CLAIM)
    assert len(api.stranger.get(game, "scores")["steps"]) == 2
    do(ada, "POST", game, "take-back", {"version": 1})
    take_turn(ada, game)
    steps = api.stranger.get(game, "scores")["steps"]
    assert [(step["version"], step["points"]) for step in steps] == [(0, [0, 0]), (1, [2, 0]), (2, [0, 0])]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_opens_on_any_server(server, ada, record, encoding):
    response = ada.call("POST", "/records", content=json.dumps(record, indent=1).encode(encoding))
    opened = response.json()
    assert (response.status_code, opened["uploaded"], opened["your_seats"]) == (201, True, [])
    assert ada.get(opened["id"], "record") == record
    assert ada.view(opened["id"])["result"] == record["result"]
    assert len(ada.get(opened["id"], "views", version=len(record["log"]) // 2)["views"]) == 2
    totals = [player["total"] for player in record["result"]["players"]]
    assert ada.get(opened["id"], "scores")["steps"][-1]["points"] == totals
    assert [game["id"] for game in ada.ok("GET", "/games", mine=True)["games"]] == [opened["id"]]
    assert ada.ok("GET", "/players/me/profile")["games"] == 0


def test_a_record_that_does_not_follow_from_its_seed_is_refused_and_not_kept(ada, record):
    for changed, code in [
        ({"seed": "0" * 64}, "wrong_seed"),
        ({"log": record["log"][:-1]}, "wrong_result"),
        ({"format_version": 99}, "newer_record"),
        ({"seats": [{**seat, "name": "\0"} for seat in record["seats"]]}, "invalid_record"),
    ]:
        assert refusal(ada.call("POST", "/records", {**record, **changed})) == (422, code)
    assert refusal(ada.call("POST", "/records", content=b"\x89PNG")) == (422, "invalid_record")
    assert refusal(ada.call("POST", "/records", content=b" " * (MAX_RECORD_BYTES + 1))) == (413, "too_large")
    assert ada.ok("GET", "/games", mine=True)["games"] == []


def test_a_worker_that_dies_on_a_record_is_named_as_the_cause(server, ada, record, monkeypatch):
    async def die(*_):
        raise WorkerFailed("The worker process died.")

    monkeypatch.setattr(server.service.uploads.workers, "run", die)
    assert refusal(ada.call("POST", "/records", record)) == (500, "check_failed")
