"""A COMMIT that gets no answer: the caller is told the truth, and the same request again does no harm."""

import asyncio
from contextlib import closing
from itertools import count

import pytest

from branchline.store import doubt
from branchline.store.database import Database
from branchline.store.errors import InDoubt, Unreachable
from branchline.store.queries import players
from testkit.server.client import PATIENCE, Api, refusal
from testkit.server.databases import threaded
from testkit.server.services import postgresql, sql
from testkit.waiting import eventually
from tests.store.lossy_link import LossyLink


@pytest.fixture(autouse=True)
def eager(monkeypatch):
    monkeypatch.setattr(doubt, "ASK_EVERY_SECONDS", 0.01)
    monkeypatch.setattr(doubt, "FIND_OUT_SECONDS", PATIENCE)


@pytest.fixture
def impatient(eager, monkeypatch):
    monkeypatch.setattr(doubt, "FIND_OUT_SECONDS", 0.05)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    url = postgresql().new_database()
    with LossyLink(url) as link, threaded(tmp_path_factory.mktemp("lossy"), link.url) as running:
        running.link, running.direct = link, url
        yield running


@pytest.fixture
def api(server):
    with Api(server.url) as opened:
        yield opened
    server.link.mend()


def rows(server, table):
    return sql(server.direct, f"SELECT count(*) FROM {table}")[0][0]


def revisions(server):
    return sql(server.direct, "SELECT coalesce(sum(revision), 0) FROM progress")[0][0]


def a_write(name, server, api):
    """Returns the request, and a number that doing it raises by one."""
    ada = api.player()
    game = ada.lobby("easy", "easy")
    if name == "sign-in":
        code = ada.ok("POST", "/players/me/device-link")["code"]
        devices = "tokens WHERE kind = 'device'"
        return lambda: api.stranger.call("POST", "/players/sign-in", {"code": code}), lambda: rows(
            server, devices
        )
    if name == "player":
        return lambda: api.stranger.call("POST", "/players", {"name": "Bob"}), lambda: rows(server, "players")
    if name == "account":
        return lambda: ada.call("DELETE", "/players/me"), lambda: -rows(server, "players")
    method, path, body, table = {
        "game": ("POST", "/games", {"preset": "europe"}, "games"),
        "board": ("POST", "/boards", name == "board" and ada.get(game, "board"), "saved_boards"),
        "bot": ("POST", f"/games/{game}/seats", {"bot": "easy"}, None),
        "chat": ("POST", f"/games/{game}/chat", {"text": "Hello"}, None),
        "order": ("PUT", f"/games/{game}/seat-order", {"order": [1, 2, 0]}, None),
        "free": ("DELETE", f"/games/{game}/seats/1", None, None),
    }[name]
    return lambda: ada.call(method, path, body), lambda: rows(server, table) if table else revisions(server)


def until_answered(send):
    answers = []
    eventually(lambda: answers.append(send()) or answers[-1].status_code != 503)
    return answers[-1]


def put_off(answer):
    assert refusal(answer) == (503, "storage_unavailable")
    assert "may have been stored" in answer.json()["detail"]
    return answer.json()["params"] == {"in_doubt": True}


@pytest.mark.parametrize(
    "name", ["game", "board", "bot", "chat", "order", "free", "player", "sign-in", "account"]
)
def test_whichever_answer_is_lost_the_same_request_is_done_once(server, api, impatient, name):
    for earlier in count():
        send, done = a_write(name, server, api)
        before = done()
        server.link.lose("answer", after=earlier, stay_down=True)
        first = send()
        if not server.link.broke.is_set():
            assert (earlier > 0, first.is_success) == (True, True)
            server.link.mend()
            break
        assert put_off(first)
        assert put_off(send())
        server.link.mend()
        assert (until_answered(send).is_success, done()) == (True, before + 1)


def test_a_lost_answer_is_not_noticed_if_the_database_can_be_asked(server, api):
    send, done = a_write("game", server, api)
    before = done()
    server.link.lose("answer", after=1)
    assert (send().status_code, server.link.broke.is_set(), done()) == (201, True, before + 1)


def test_nothing_has_changed_is_said_only_of_a_commit_that_never_arrived(server, api):
    send, done = a_write("bot", server, api)
    before = done()
    server.link.lose("commit")
    assert ("Nothing has changed" in send().json()["detail"], done()) == (True, before)
    assert (send().status_code, done()) == (201, before + 1)


@pytest.mark.parametrize(("name", "lost"), [("bot", "commit"), ("sign-in", "nothing")])
def test_an_outage_before_a_commit_or_between_two_is_as_harmless(server, api, impatient, name, lost):
    send, done = a_write(name, server, api)
    before = done()
    server.link.lose(lost, stay_down=True)
    assert put_off(send())
    server.link.mend()
    assert (until_answered(send).status_code, done()) == (201, before + 1)


@pytest.mark.parametrize("by", ["token", "cookie"])
def test_a_kept_answer_goes_to_the_same_request_alone_and_once(server, api, impatient, by):
    def create(player, preset="europe"):
        return api.stranger.call("POST", "/games", {"preset": preset}, headers=player)

    def register():
        answer = api.stranger.call("POST", "/players", {"name": "Ada"})
        if by == "token":
            return {"Authorization": f"Bearer {answer.json()['token']}"}
        return {"Cookie": answer.headers["set-cookie"].partition(";")[0], "Authorization": "Basic cHJveHk="}

    ada, bob = register(), register()
    earlier = set(sql(server.direct, "SELECT id FROM games"))
    server.link.lose("answer", after=1, stay_down=True)
    assert put_off(create(ada))
    [(stored,)] = set(sql(server.direct, "SELECT id FROM games")) - earlier
    server.link.mend()
    tries = (
        lambda: create(bob),
        lambda: create(ada, "carcassonne"),
        lambda: create(ada),
        lambda: create(ada),
    )
    assert [until_answered(each).json()["id"] == stored for each in tries] == [False, False, True, False]


def test_a_new_game_with_a_key_is_made_once_though_the_repeat_reaches_another_server(
    server, api, impatient, tmp_path
):
    def create(player, key="1", preset="europe"):
        return player.call("POST", "/games", {"preset": preset}, headers={"Idempotency-Key": key})

    ada, bob, before = api.player(), api.player(), rows(server, "games")
    server.link.lose("answer", after=1, stay_down=True)
    assert put_off(create(ada))
    with threaded(tmp_path, server.direct) as other, Api(other.url) as ada.api:
        bob.api, made = ada.api, create(ada)
        assert (made.status_code, rows(server, "games")) == (201, before + 1)
        others = (create(ada), create(ada, "2"), create(ada, preset="carcassonne"), create(bob))
        assert [each.json()["id"] == made.json()["id"] for each in others] == [True, False, False, False]


def add(database, name):
    return asyncio.run(database.write(players.add, players.Player(name, name), 0))


def test_a_write_that_no_request_waits_for_says_that_it_may_be_stored(postgresql_url, impatient):
    with LossyLink(postgresql_url) as link, closing(Database(link.url)) as database:
        link.lose("answer", stay_down=True)
        with pytest.raises(InDoubt, match="may have been stored"):
            add(database, "a")


def test_a_request_waits_for_the_database_until_the_server_stops(postgresql_url, impatient):
    with LossyLink(postgresql_url) as link, closing(Database(link.url)) as database:
        waits = count(1)

        async def request():
            doubt.ERRAND.set(doubt.Errand(lambda: next(waits) == 20 and database.stop_waiting()))
            await database.write(players.add, players.Player("a", "a"), 0)

        link.lose("answer", stay_down=True)
        with pytest.raises(InDoubt):
            asyncio.run(request())
        assert next(waits) == 21


def test_a_transaction_id_that_a_crash_gave_to_another_is_not_taken_for_ours(postgresql_url, monkeypatch):
    with LossyLink(postgresql_url) as link, closing(Database(link.url)) as database:
        find_out, statuses = database._find_out, {}

        def after_a_crash(receipt):
            if (xid := receipt["xid"]) not in statuses:
                postgresql().crash()
                postgresql().start()
                while int(sql(postgresql_url, "SELECT pg_current_xact_id()")[0][0]) < int(xid):
                    pass
                [(statuses[xid],)] = sql(postgresql_url, f"SELECT pg_xact_status('{xid}')")
            return find_out(receipt)

        def lose_one():
            link.lose("commit")
            with pytest.raises(Unreachable):
                asyncio.run(database.write(lambda connection: None))
            return "committed" in statuses.values()  # Unless PostgreSQL's own work saved the id in time.

        monkeypatch.setattr(database, "_find_out", after_a_crash)
        eventually(lose_one)
