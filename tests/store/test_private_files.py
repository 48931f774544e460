"""The database holds the seeds of running games, so only its owner can read it."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from branchline.store import database
from branchline.store.database import Database
from branchline.store.errors import StoreError

PRIVATE = dict.fromkeys(("games.db", "games.db-wal", "games.db-shm", "games.db.lock"), 0o600)


@pytest.fixture(autouse=True)
def lax_umask():
    before = os.umask(0)
    yield
    os.umask(before)


def modes(folder):
    return {file.name: file.stat().st_mode & 0o777 for file in folder.iterdir()}


def test_a_new_database_is_private_before_anything_is_written_to_it(tmp_path, monkeypatch):
    migrate, early = database.migrate, {}
    monkeypatch.setattr(
        database, "migrate", lambda backend: early.update(modes(tmp_path)) or migrate(backend)
    )
    with closing(Database(str(tmp_path / "games.db"))) as opened:
        assert early == {"games.db": 0o600, "games.db.lock": 0o600}
        assert (modes(tmp_path), opened.is_new) == (PRIVATE, True)


def test_the_files_that_an_earlier_release_left_in_a_crash_are_made_private(tmp_path):
    (running := tmp_path / "running").mkdir()
    with closing(Database(str(running / "games.db"))):
        left = shutil.copytree(running, tmp_path / "left")
    for file in left.iterdir():
        file.chmod(0o644)
    with closing(Database(str(left / "games.db"))):
        assert modes(left) == PRIVATE


def test_another_programs_file_keeps_its_mode(tmp_path):
    with closing(sqlite3.connect(tmp_path / "recipes.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    with pytest.raises(StoreError, match="belongs to another program"):
        Database(str(tmp_path / "recipes.db"))
    assert modes(tmp_path)["recipes.db"] == 0o644
