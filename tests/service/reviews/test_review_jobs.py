"""Reviews on a server: the queue, its fairness and limits, and every way in which a job can end."""

import os
import sqlite3
from contextlib import closing
from itertools import count

import pytest

from branchline.api.limits import rates
from branchline.client import Client
from branchline.rules.errors import Malformed
from branchline.service.reviews import review_runner, review_worker
from branchline.service.support.job_runner import SILENT_SECONDS
from branchline.store import schema
from branchline.store.admin.download import write_download
from branchline.store.queries import reviews
from testkit.server.client import Api, Caller
from testkit.server.databases import threaded
from testkit.server.records import record_among_bots
from testkit.server.services import eventually, postgresql
from testkit.server.tables import attempt, do, finished, table, take_turn
from testkit.server.threaded import ThreadedServer
from testkit.ticket_to_ride.positions import position

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("eager")]

OWN = "seats/0/review"


@pytest.fixture(scope="module")
def lasting_server(tmp_path_factory):
    with ThreadedServer(tmp_path_factory.mktemp("reviews"), rate_limits=True) as running:
        yield running


@pytest.fixture
def server(lasting_server):
    """With an empty queue."""
    yield lasting_server
    write(lasting_server, lambda connection: connection.execute(schema.reviews.delete()))


@pytest.fixture
def unattended(server, monkeypatch):
    """Jobs stay in the queue."""
    monkeypatch.setattr(server.service.reviews.runner, "wake", lambda: None)


def write(server, query, *arguments):
    return server.run(server.store.write(query, *arguments))


def take(server, claim="ours"):
    return write(server, reviews.take_next, server.clock.now(), claim)


def ended(caller, game, part=OWN):
    return eventually(lambda: (job := caller.get(game, part))["status"] in ("finished", "failed") and job)


def workers(server):
    return server.service.reviews.runner.workers.processes


def test_a_played_on_game_s_review_begins_at_its_fresh_deal_and_is_shared(server, api, ada, monkeypatch):
    heard = []
    monkeypatch.setattr(review_runner._Taken, "hear", lambda _, share: heard.append(share))
    record = record_among_bots("europe")
    earlier, at = ada.ok("POST", "/records", record)["id"], record["log"][-8]["version"]
    with Client(server.url, ada.token) as client:
        game = client.play_on(earlier, at, seat=0, level="easy")
        for turn in game.turns():
            game.act(turn.legal[0], turn.prompt)
        review = client.review(game.id, 0)
    assert heard == sorted(heard)
    assert 0 < heard[0] < heard[-1] == 1
    assert review["chances"][0]["version"] == at + 1
    own = [move for move in ada.get(game.id, "record")["log"] if move["seat"] == 0 and move["version"] > at]
    assert 0 < review["judged"] == review["decisions"] < len(own)
    stored = api.stranger.get(game.summary["watch_id"], OWN)
    assert (stored["status"], stored["progress"], stored["review"]) == ("finished", 1, review)
    assert do(api.player(), "POST", game.id, OWN) == stored


@pytest.mark.usefixtures("unattended")
def test_only_the_moves_that_a_player_chose_are_judged(server, ada, bob):
    game = table(server, ada, bob, state=position(final_turns=2), clock="bank", bank_minutes=1)
    take_turn(ada, game)
    server.advance(200)
    eventually(lambda: server.settle() or ada.get(game)["status"] == "finished")
    for seat, chosen in ((0, True), (1, False)):
        do(ada, "POST", game, f"seats/{seat}/review")
        task = server.run(server.service.reviews.runner._task(take(server)))
        assert {entry.chosen for entry in task.log if entry.seat == seat and "draw" in str(entry)} == {chosen}


@pytest.mark.usefixtures("unattended")
def test_players_take_turns_however_many_reviews_one_asks_for(server, ada, bob, cy):
    games = [finished(server, ada, bob) for _ in range(4)]
    for game in games[:3]:
        do(ada, "POST", game, OWN)
    assert do(bob, "POST", games[0], "seats/1/review")["ahead"] == 1
    assert ada.get(games[2], OWN)["ahead"] == 3
    order = []
    while job := take(server):
        order.append((games.index(job.game_id), job.seat))
        write(server, reviews.note, job, 0, {"status": "finished"})
        if len(order) == 3:
            do(cy, "POST", games[3], OWN)
    assert order == [(0, 0), (0, 1), (1, 0), (2, 0), (3, 0)]


@pytest.mark.usefixtures("unattended")
def test_the_allowance_counts_only_new_reviews(server, api, ada, bob, monkeypatch):
    monkeypatch.setattr(rates, "OWN_REVIEWS", rates.OWN_REVIEWS._replace(most=1))
    monkeypatch.setattr(rates, "ALL_REVIEWS", rates.ALL_REVIEWS._replace(most=2))
    monkeypatch.setattr(rates, "REVIEWS", rates._rate("few reviews", 2, 3600))
    game, other = finished(server, ada, bob), finished(server, ada, bob)
    for _ in range(3):
        assert attempt(ada, "POST", game, OWN) == (202, None)
        assert attempt(ada, "POST", other, OWN) == (429, "too_many_reviews")
    do(bob, "POST", game, "seats/1/review")
    assert attempt(api.player(), "POST", other, OWN) == (429, "review_queue_full")
    for expected in ((202, None), (429, "rate_limited")):
        while job := take(server):
            write(server, reviews.note, job, 0, {"status": "failed"})
        assert attempt(ada, "POST", game, OWN) == expected


@pytest.mark.usefixtures("unattended")
def test_a_review_outlives_who_asked_for_it_but_not_its_game(server, ada, bob, cy):
    game = finished(server, ada, bob)
    assert attempt(cy, "POST", game, "seats/2/review") == (404, "unknown_seat")
    do(cy, "POST", game, OWN)
    cy.ok("DELETE", "/players/me")
    job = take(server)
    assert ada.get(game, OWN)["status"] == "running"
    for person in (ada, bob):
        person.ok("DELETE", "/players/me")
    assert not write(server, reviews.note, job, 0, {})


@pytest.mark.usefixtures("unattended")
def test_a_downloaded_backup_keeps_reviews_but_no_game_that_is_being_played_on(server, ada, bob, tmp_path):
    game = finished(server, ada, bob)
    do(ada, "POST", game, OWN)
    running = do(ada, "POST", game, "play-on", {"version": 0})["id"]
    server.run(server.store.read(write_download, file := tmp_path / "backup.db"))
    with closing(sqlite3.connect(file)) as copy:
        assert copy.execute("SELECT game_id, status FROM reviews").fetchall() == [(game, "queued")]
    assert running.encode() not in file.read_bytes()


def test_neither_a_restart_nor_a_dead_worker_loses_a_review(server, ada, bob):
    game = finished(server, ada, bob)
    do(ada, "POST", game, OWN)
    eventually(lambda: workers(server))
    server.restart()
    (worker,) = eventually(lambda: set(workers(server)))
    os.kill(worker.pid, 9)
    assert ended(ada, game)["review"]["decisions"] > 0


def test_a_review_that_never_ends_is_stopped():
    with pytest.raises(Malformed, match="too long to review"), review_worker.cpu_limit(0.01):
        any(number < 0 for number in count())


def test_another_server_takes_over_from_one_that_fell_silent(tmp_path, monkeypatch):
    url = postgresql().new_database()
    with (
        threaded(tmp_path, url) as one,
        threaded(tmp_path, url) as other,
        Api(one.url) as first,
        Api(other.url) as second,
    ):
        monkeypatch.setattr(one.service.reviews.runner, "wake", lambda: None)
        here = first.player()
        there, game = Caller(second, here.registration), here.start("easy")
        do(here, "POST", game, "abandon")
        do(here, "POST", game, OWN)
        lost = take(one)
        other.advance(SILENT_SECONDS - 11)
        assert there.get(game, OWN)["status"] == "running"
        other.advance(11)
        assert ended(there, game)["status"] == "finished"
        assert not write(one, reviews.note, lost, 0, {"status": "failed"})
