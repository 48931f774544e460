"""A newer release that meets a PostgreSQL database on which an older one still runs."""

import asyncio
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest

from branchline.store import migrations
from branchline.store.database import Database
from branchline.store.errors import StoreError
from branchline.store.queries import players, site
from testkit.server.client import PATIENCE, Api, refusal
from testkit.server.databases import get, threaded
from testkit.server.services import sql
from testkit.waiting import eventually


@pytest.fixture
def start_newer(postgresql_url, tmp_path, monkeypatch):
    def start():
        head, folder = migrations.head(), shutil.copytree(migrations.MIGRATIONS, tmp_path / "later")
        (folder / "versions" / "later.py").write_text(
            f"revision, down_revision = 'later', {head!r}\ndef upgrade(): pass"
        )
        monkeypatch.setattr(migrations, "MIGRATIONS", folder)
        Database(postgresql_url).close()

    return start


def revision(url):
    return sql(url, "SELECT * FROM alembic_version")[0][0]


def test_it_does_not_migrate_under_a_server_that_beats(tmp_path, postgresql_url, start_newer, monkeypatch):
    monkeypatch.setattr(site, "OVERLAP_SECONDS", PATIENCE)
    old = threaded(tmp_path, postgresql_url)
    old.clock.time = time.time()
    with old, ThreadPoolExecutor() as pool:
        starting = pool.submit(start_newer)
        eventually(lambda: old.advance(1) or starting.done())
        with pytest.raises(StoreError, match="an older Branchline is running on it"):
            starting.result()
        assert get(old, "/readyz").is_success
    assert revision(postgresql_url) != "later"


def test_a_server_that_was_silent_meanwhile_stops_writing_and_is_not_ready(
    tmp_path, postgresql_url, start_newer, monkeypatch, caplog
):
    monkeypatch.setattr(site, "OVERLAP_SECONDS", 0.3)
    with threaded(tmp_path, postgresql_url) as old, Api(old.url) as api:
        ada = api.player()
        game = ada.start("easy")
        old.settle()
        move = ada.move(game)
        start_newer()
        for answer in (ada.post(game, move), ada.call("POST", "/games", {"preset": "europe"})):
            assert refusal(answer) == (503, "storage_unavailable")
        old.advance(1)
        assert refusal(get(old, "/readyz")) == (503, "storage_unavailable")
    assert "upgraded by a newer Branchline" in caplog.text


def test_a_migration_waits_for_a_move_that_is_under_way(postgresql_url, start_newer):
    begun, release = Event(), Event()

    def slowly(connection, names):
        begun.set()
        release.wait(PATIENCE)
        players.add(connection, players.Player(names[0], ""), 0)

    with closing(Database(postgresql_url)) as old, ThreadPoolExecutor() as pool:
        writing = pool.submit(asyncio.run, old.write_with_others(slowly, "a"))
        assert begun.wait(PATIENCE)
        starting = pool.submit(start_newer)
        waiting = "SELECT 1 FROM pg_locks WHERE relation = 'alembic_version'::regclass AND NOT granted"
        eventually(lambda: sql(postgresql_url, waiting))
        release.set()
        assert (writing.result(), starting.result(), revision(postgresql_url)) == (None, None, "later")
