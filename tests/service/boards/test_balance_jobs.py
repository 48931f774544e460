"""Balance reports on a server: the queue, its limits, and every way in which a job can end."""

import json
import os
import sys

import pytest
from click.testing import CliRunner

from branchline.api.limits import rates
from branchline.cli import main
from branchline.service.boards import balance_runner, balance_worker
from branchline.service.boards.balance_jobs import KEPT
from branchline.service.support import job_runner, low_priority
from branchline.service.support.process_pool import ProcessPool
from branchline.store import schema
from branchline.store.queries import balance_jobs
from branchline.workshop import board_tools
from testkit.server.client import Api, Caller, refusal
from testkit.server.databases import threaded
from testkit.server.services import eventually, postgresql
from testkit.server.threaded import ThreadedServer

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("eager")]

PATH = "/balance-reports"
QUICK = {"board": board_tools.template(), "level": "easy", "games": 20, "players": 2, "seed": 7}
LONG = {**QUICK, "games": 1000}


@pytest.fixture(scope="module")
def lasting_server(tmp_path_factory):
    with ThreadedServer(tmp_path_factory.mktemp("balance"), rate_limits=True) as running:
        yield running


@pytest.fixture
def server(lasting_server):
    """With an empty queue."""
    yield lasting_server
    lasting_server.run(
        lasting_server.store.write(lambda connection: connection.execute(schema.balance_jobs.delete()))
    )


@pytest.fixture
def api(server):
    with Api(server.url) as opened:
        yield opened


@pytest.fixture
def ada(api):
    return api.player("Ada")


@pytest.fixture
def unattended(server, monkeypatch):
    """Jobs stay in the queue."""
    monkeypatch.setattr(server.service.balance.runner, "wake", lambda: None)


def begin(caller, asked):
    return f"{PATH}/{caller.ok('POST', PATH, asked)['id']}"


def until(caller, job, test):
    return eventually(lambda: test(seen := caller.ok("GET", job)) and seen)


def ended(caller, job):
    return until(caller, job, lambda seen: seen["status"] in ("finished", "failed"))


def workers(server):
    return server.service.balance.runner.workers.processes


def test_the_server_gives_the_command_s_report_to_its_owner_for_a_day(server, api, ada, tmp_path):
    job = begin(ada, QUICK)
    done = ended(ada, job)
    (file := tmp_path / "board.json").write_text(json.dumps(QUICK["board"]))
    settings = [f"--{name}={value}" for name, value in QUICK.items() if name != "board"]
    printed = CliRunner().invoke(main, ["board", "balance", str(file), "--json", "--jobs=1", *settings])
    assert (done["played"], done["report"]) == (20, json.loads(printed.stdout))
    for method in ("GET", "DELETE"):
        assert refusal(api.player("Bob").call(method, job)) == (404, "unknown_balance_report")
    server.restart()
    assert ada.ok("GET", job) == done
    server.advance(balance_runner.KEPT_SECONDS + 1)
    assert refusal(ada.call("GET", job)) == (404, "unknown_balance_report")


def test_a_report_stays_with_its_draft_and_then_its_board_whatever_else_is_run(server, api, ada):
    def kept(**subject):
        return [job["id"] for job in ada.ok("GET", PATH, **subject)]

    asked = {**QUICK, "seed": None, "options": {"stations": 1}, "draft": "one"}
    done = ended(ada, begin(ada, asked))
    seed = done["report"]["seed"]
    assert done["terms"] == {
        "players": 2,
        "level": "easy",
        "games": 20,
        "seed": seed,
        "options": {"stations": 1},
    }
    for _ in range(KEPT.for_a_board + 1):
        ada.ok("DELETE", begin(ada, {**LONG, "draft": "one"}))
    assert (kept(draft="one"), kept(draft="other"), kept()) == ([done["id"]], [], [])

    board, bob = ada.ok("POST", "/boards", QUICK["board"])["id"], api.player("Bob")
    move = {"draft": "one", "saved_board": board}
    assert refusal(bob.call("PATCH", PATH, move)) == (404, "unknown_board")
    assert refusal(bob.call("POST", PATH, {**QUICK, "saved_board": board})) == (422, "unknown_board")
    ada.ok("PATCH", PATH, move)
    server.restart()
    server.advance(balance_runner.KEPT_SECONDS + 1)
    assert (kept(draft="one"), kept(saved_board=board)) == ([], [done["id"]])
    assert bob.ok("GET", PATH, saved_board=board) == []

    again = ended(ada, begin(ada, {"board": board, **done["terms"]}))
    assert again["report"] == done["report"]
    assert kept(saved_board=board) == [again["id"], done["id"]]
    ada.ok("DELETE", f"/boards/{board}")
    assert refusal(ada.call("GET", f"{PATH}/{done['id']}")) == (404, "unknown_balance_report")


@pytest.mark.usefixtures("unattended")
def test_a_job_says_when_the_machine_has_no_time_for_it(server, ada, monkeypatch):
    job, gauge, used = begin(ada, QUICK), low_priority.Starvation(), iter([0, 1, 2, 3, 3, 3, 3.1])
    monkeypatch.setattr(low_priority, "cpu_seconds", lambda pid: next(used))
    assert [gauge.starved([1], second) for second in range(7)] == [False] * 6 + [True]
    job_id, _ = server.run(server.store.write(balance_jobs.take_next, server.clock.now()))
    assert ada.ok("GET", job)["waiting"]["code"] == "first_game"
    server.run(server.store.write(balance_jobs.note, job_id, server.clock.now(), starved=True))
    assert ada.ok("GET", job)["waiting"]["code"] == "server_busy"
    assert ada.ok("GET", begin(ada, QUICK))["waiting"]["params"] == {
        "ahead": 1,
        "own": 1,
        "games": 20,
        "starved": True,
    }


def test_a_cancelled_job_and_a_dead_worker_both_make_way_for_the_next(server, api, ada):
    cancelled, killed, last = begin(ada, LONG), begin(ada, LONG), begin(bob := api.player("Bob"), QUICK)
    until(ada, cancelled, lambda seen: seen["played"])
    (first,) = workers(server)
    ada.ok("DELETE", cancelled)
    until(ada, killed, lambda seen: seen["played"])
    assert first.returncode is not None
    (second,) = workers(server)
    os.kill(second.pid, 9)
    assert ended(ada, killed)["error"]["code"] == "balance_failed"
    assert ended(bob, last)["status"] == "finished"
    eventually(lambda: not workers(server))


def test_a_restart_fails_the_running_job_and_keeps_the_queue(server, ada):
    running, waiting = begin(ada, LONG), begin(ada, QUICK)
    until(ada, running, lambda seen: seen["status"] == "running")
    server.restart()
    assert ada.ok("GET", running)["error"]["code"] == "balance_interrupted"
    assert ended(ada, waiting)["status"] == "finished"


@pytest.mark.usefixtures("unattended")
def test_a_job_whose_server_fell_silent_is_failed(server, ada):
    job = begin(ada, QUICK)
    server.run(server.store.write(balance_jobs.take_next, server.clock.now()))
    server.advance(job_runner.SILENT_SECONDS - 11)
    assert ada.ok("GET", job)["status"] == "running"
    server.advance(11)
    assert ada.ok("GET", job)["error"]["code"] == "balance_interrupted"


@pytest.mark.parametrize(("fewest", "code"), [(2, "cut_short"), (1000, "balance_too_slow")])
def test_a_job_that_uses_up_its_time_reports_on_the_games_so_far(ada, monkeypatch, fewest, code):
    monkeypatch.setattr(balance_runner, "CPU_SECONDS", balance_worker.BATCH_SECONDS)
    monkeypatch.setattr(balance_runner, "FEWEST_GAMES", fewest)
    done = ended(ada, begin(ada, {**QUICK, "games": 1000}))
    assert (done["error"] or done["report"]["findings"][0])["code"] == code
    assert done["played"] < 1000


@pytest.mark.usefixtures("unattended")
def test_the_queue_is_bounded_and_deleting_a_player_clears_their_jobs(server, api, ada, monkeypatch):
    monkeypatch.setattr(rates, "ALL_BALANCE_JOBS", rates.ALL_BALANCE_JOBS._replace(most=3))
    bob = api.player("Bob")
    for _ in range(2):
        begin(ada, QUICK)
    assert refusal(ada.call("POST", PATH, QUICK)) == (429, "too_many_balance_reports")
    job = begin(bob, QUICK)
    seen = bob.ok("GET", job)
    assert (seen["ahead"], seen["waiting"]["code"]) == (2, "behind_others")
    assert seen["waiting"]["params"] == {"ahead": 2, "own": 0, "games": 40, "starved": False}
    assert refusal(bob.call("POST", PATH, QUICK)) == (429, "balance_queue_full")
    ada.ok("DELETE", "/players/me")
    assert bob.ok("GET", job)["ahead"] == 0


@pytest.mark.usefixtures("unattended")
def test_what_cannot_work_is_refused_at_once(api, ada):
    theirs = (bob := api.player("Bob")).ok("POST", "/boards", QUICK["board"])["id"]
    for asked, expected in [
        ({"games": 1001}, (422, "malformed_request")),
        ({"level": "grandmaster"}, (422, "unknown_bot")),
        ({"players": 6}, (422, "player_count")),
        ({"options": {"trains": 1}}, (422, "invalid_options")),
        ({"board": {"cities": []}}, (422, "faulty_board")),
        ({"board": {"name": "x" * 2**21}}, (413, "too_large")),
        ({"board": theirs}, (422, "unknown_board")),
    ]:
        assert refusal(ada.call("POST", PATH, {**QUICK, **asked})) == expected
    assert bob.ok("POST", PATH, {**QUICK, "board": theirs})["status"] == "queued"


def test_any_server_on_one_database_shows_and_cancels_another_s_job(tmp_path):
    url = postgresql().new_database()
    with (
        threaded(tmp_path, url) as one,
        threaded(tmp_path, url) as other,
        Api(one.url) as first,
        Api(other.url) as second,
    ):
        here = first.player()
        there = Caller(second, here.registration)
        job, following = begin(here, LONG), begin(here, QUICK)
        until(there, job, lambda seen: seen["played"])
        there.ok("DELETE", job)
        assert ended(there, following)["report"]["games"] == 20


@pytest.mark.skipif(sys.platform != "linux", reason="It asks Linux's scheduler")
def test_the_worker_gives_way_to_everything(server, monkeypatch):
    monkeypatch.undo()

    async def priority():
        pool = ProcessPool(1)
        try:
            await pool.run(60, low_priority.lower_priority)
            (process,) = pool.processes
            return os.sched_getscheduler(process.pid), os.getpriority(os.PRIO_PROCESS, process.pid)
        finally:
            await pool.close()

    assert server.run(priority()) == (os.SCHED_IDLE, 19)
