"""What only PostgreSQL can get wrong."""

import asyncio
import sys
from contextlib import ExitStack, closing
from threading import Barrier, Event

import pytest
from click.testing import CliRunner
from sqlalchemy import func, select, update

from branchline.cli import main
from branchline.store import schema
from branchline.store.database import Database
from branchline.store.errors import StoreError
from branchline.store.queries import boards, players, site
from testkit.server.client import PATIENCE, Api, refusal
from testkit.server.databases import get, metrics, threaded
from testkit.server.live import store_position
from testkit.server.services import PASSWORD, free_port, postgresql, sql
from testkit.ticket_to_ride.positions import draw, position


@pytest.fixture
def two(postgresql_url):
    with ExitStack() as stack:
        yield [stack.enter_context(closing(Database(postgresql_url))) for _ in range(2)]


def together(*writes):
    async def run():
        return await asyncio.gather(*writes)

    return asyncio.run(run())


def test_writes_that_check_and_then_insert_do_not_race(two):
    def slowly(connection, key):
        first = site.prepare(connection, 0, lambda: key)
        boards.keep(connection, {"id": "same"})
        connection.exec_driver_sql("SELECT pg_sleep(0.1)")
        return first

    outcomes = together(two[0].write(slowly, "one"), two[1].write(slowly, "two"))
    assert len({key for key, _ in outcomes}) == 1
    assert sorted(first for _, first in outcomes) == [False, True]


def test_the_loser_of_a_deadlock_is_run_again(two, postgresql_url):
    for name in "ab":
        asyncio.run(two[0].write(players.add, players.Player(name, ""), 0))
    both_hold_one, runs = Barrier(2, timeout=PATIENCE), []

    def append(connection, orders):
        connection.exec_driver_sql("SET LOCAL deadlock_timeout = '50ms'")
        runs.append(orders)
        for name in orders[0]:
            row = update(schema.players).where(schema.players.c.id == name)
            connection.execute(row.values(name=schema.players.c.name + "x"))
            if name == orders[0][0] and len(runs) <= 2:
                both_hold_one.wait()

    together(two[0].write_with_others(append, "ab"), two[1].write_with_others(append, "ba"))
    assert len(runs) > 2
    assert sql(postgresql_url, "SELECT name FROM players") == [("xx",), ("xx",)]


def test_a_server_that_freezes_in_a_write_holds_the_others_up_only_for_a_while(two, postgresql_url):
    frozen, thaw = Event(), Event()

    def freeze(connection):
        frozen.set()
        thaw.wait(PATIENCE)
        players.add(connection, players.Player("late", ""), 0)

    async def meanwhile():
        await asyncio.to_thread(frozen.wait, PATIENCE)
        await two[1].write(players.add, players.Player("early", ""), 0)
        assert sql(postgresql_url, "SELECT id FROM players") == [("early",)]
        thaw.set()

    together(two[0].write(freeze), meanwhile())
    assert sql(postgresql_url, "SELECT count(*) FROM players") == [(2,)]


def test_commits_wait_for_the_disk_whatever_the_default(postgresql_url):
    sql(postgresql_url, f"ALTER DATABASE {postgresql_url.rpartition('/')[2]} SET synchronous_commit = off")
    with closing(Database(postgresql_url)) as database:
        setting = select(func.current_setting("synchronous_commit"))
        assert asyncio.run(database.write(lambda connection: connection.scalar(setting))) == "on"


def test_an_error_quotes_no_row(two):
    with pytest.raises(StoreError) as raised:
        asyncio.run(two[0].write(players.add, players.Player("secret", None), 0))
    assert "secret" not in str(raised.value)
    assert raised.value.__cause__ is None


def test_an_outage_is_said_plainly_costs_no_clock_and_mends_by_itself(tmp_path, postgresql_url, caplog):
    with threaded(tmp_path, postgresql_url) as server, Api(server.url) as api:
        ada, bob = api.player("Ada"), api.player("Bob")
        sitters, state = [ada.registration, bob.registration], position("6 red", deck="90 white")
        game = store_position(postgresql_url, state, sitters, clock="bank", bank_minutes=1)
        ada.act(game, draw())
        move = ada.move(game, draw())
        postgresql().crash()
        try:
            answer = ada.post(game, move)
            assert refusal(answer) == refusal(get(server, "/readyz")) == (503, "storage_unavailable")
            assert answer.json()["detail"].startswith("The database cannot be reached. ")
            assert get(server, "/healthz").is_success
            assert metrics(server)["ready"] == 0
            server.advance(600)
        finally:
            postgresql().start()
        server.advance(2)
        assert get(server, "/readyz").is_success
        assert ada.get(game)["seats"][0]["away"] is None
        assert ada.post(game, move).json() == {"version": 2}
    assert PASSWORD not in caplog.text


def test_connections_that_were_cut_are_replaced_unnoticed(two, postgresql_url):
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    sql(postgresql_url, f"SELECT pg_terminate_backend(pid, 5000) {others}")
    asyncio.run(two[0].write(players.add, players.Player("a", "Ada"), 0))
    assert asyncio.run(two[1].read(players.get, "a")).name == "Ada"


def refused(*arguments):
    result = CliRunner().invoke(main, ["serve", "--port=0", *arguments])
    assert result.exit_code == 1
    [line] = result.stderr.splitlines()
    assert "sw0rd" not in line
    assert "fish" not in line
    return line


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (PASSWORD, f"{PASSWORD}2", "password authentication failed"),
        ("/games", "/missing", "does not exist"),
        (PASSWORD, "sw0rd@fish", "malformed"),
        (PASSWORD, "sw0rd/fish", "malformed"),
        (PASSWORD, "sw0rd%fish", "malformed"),
        ("@127.0.0.1:", "", "malformed"),
        ("://", ":/", "malformed"),
    ],
)
def test_a_wrong_url_gets_one_line_without_its_password(old, new, words):
    assert words in refused("--database", postgresql().url("games").replace(old, new))


def test_a_database_that_cannot_serve_gets_one_line(postgresql_url):
    nobody = f"postgres://127.0.0.1:{free_port()}/games?password={PASSWORD}"
    assert "Connection refused" in refused("--database", nobody)
    latin = postgresql().new_database("ENCODING 'LATIN1' TEMPLATE template0")
    assert "ENCODING 'UTF8'" in refused("--database", latin)
    sql(postgresql_url, "CREATE TABLE recipes (name text)")
    assert "belongs to another program" in refused("--database", postgresql_url)
    assert sql(postgresql_url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'") == [
        ("recipes",)
    ]


@pytest.mark.parametrize(
    ("broker", "words"),
    [
        (f"redis://:{PASSWORD}@127.0.0.1:1", "share a postgresql:// database"),
        (f"valkey://:{PASSWORD}@127.0.0.1:1", "share a postgresql:// database"),
        (f"http://:{PASSWORD}@127.0.0.1:1", "malformed"),
        ("redis://:sw0rd/fish@127.0.0.1:1", "malformed"),
        ("redis://127.0.0.1:1?swordfish=1", "malformed"),
    ],
)
def test_a_wrong_broker_gets_one_line(tmp_path, broker, words):
    assert words in refused("--database", str(tmp_path / "games.db"), "--broker", broker)


@pytest.mark.parametrize(("driver", "option"), [("psycopg", "--database"), ("redis.asyncio", "--broker")])
def test_a_missing_driver_names_the_extra(monkeypatch, driver, option):
    monkeypatch.setitem(sys.modules, driver, None)
    scheme = "postgresql" if driver == "psycopg" else "redis"
    assert "[cluster]" in refused(option, f"{scheme}://127.0.0.1:1")
