"""`branchline backup`."""

import os
import shutil
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from threading import Event

import pytest
from click.testing import CliRunner

from branchline.cli import main
from branchline.store.admin import backup as backups
from testkit import fixtures
from testkit.server.client import PATIENCE, Api
from testkit.server.live import BRANCHLINE, clean_environment, store_position
from testkit.server.threaded import ThreadedServer
from testkit.ticket_to_ride.positions import draw, position

server = fixtures.own_server


def backup(file, database):
    arguments = ["backup", str(file), "--database", str(database)]
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def complaint(file, database):
    result = backup(file, database)
    assert (result.exit_code, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    return line


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.fixture(scope="module")
def stopped(tmp_path_factory):
    with ThreadedServer(tmp_path_factory.mktemp("stopped")) as server, Api(server.url) as api:
        api.player().start("easy")
    return server.database


@pytest.fixture
def database(stopped, tmp_path):
    return shutil.copy(stopped, tmp_path / "a live one?.db")


def test_a_backup_made_under_load_restores_every_move_made_before_it(server, ada, bob, tmp_path):
    state, enough, moves = position(deck="900 white"), Event(), {}

    def keep_playing():
        while not enough.is_set():
            game = store_position(server.database, state, [ada.registration, bob.registration])
            for number in range(40):
                player = (ada, bob)[number // 2 % 2]
                move = player.move(game, draw())
                moves[game] = player, move, player.ok("POST", f"/games/{game}/actions", move)["version"]
                begun.set()
                if enough.is_set():
                    return

    begun, restored = Event(), tmp_path / "restored"
    restored.mkdir()
    with ThreadPoolExecutor() as pool:
        tables = [pool.submit(keep_playing) for _ in range(2)]
        try:
            assert begun.wait(PATIENCE)
            before = dict(moves)
            environment = clean_environment(BRANCHLINE_DATABASE=str(server.database))
            command = [*BRANCHLINE, "backup", restored / "games.db"]
            subprocess.run(command, env=environment, check=True, timeout=4 * PATIENCE)
            assert dict(moves) != before
        finally:
            enough.set()
        for table in tables:
            table.result()  # No move was refused meanwhile.

    assert [path.name for path in restored.iterdir()] == ["games.db"]
    live = {player: type(player)(player.api, player.registration) for player in (ada, bob)}
    with ThreadedServer(restored) as again, Api(again.url) as ada.api:
        bob.api = ada.api
        for game, (player, move, version) in before.items():
            assert player.post(game, {**move, "prompt": "spent"}).json() == {"version": version}
        for game in (listed["id"] for listed in ada.ok("GET", "/games", limit=100)["games"]):
            now = ada.get(game, "view")
            assert now == live[ada].get(game, "view", version=now["version"])
            assert (ada, bob)[now["view"]["turn"]].act(game, draw()) == now["version"] + 1


def test_it_replaces_an_earlier_backup_and_leaves_nothing_else(database, tmp_path):
    file, before = tmp_path / "copy.db", contents(tmp_path)
    for _ in range(2):
        assert backup(file, database).stdout == f"Backed up 1 game to {file}.\n"
    assert contents(tmp_path) == {**before, "copy.db": file.read_bytes()}
    assert file.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("suffix", ["", "-wal", "-shm", "-journal", ".lock"])
def test_it_never_writes_over_the_live_database(database, suffix):
    assert "is part of the live database" in complaint(f"{database}{suffix}", database)


@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_nor_by_another_name(database, tmp_path, link):
    link(database, tmp_path / "link")
    assert "is part of the live database" in complaint(tmp_path / "link", database)


def test_nor_when_the_arguments_are_swapped_nor_over_any_other_file(database, tmp_path):
    backup(tmp_path / "copy.db", database)
    (tmp_path / "notes.txt").write_text("Mine")
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    os.mkfifo(tmp_path / "pipe")
    before = contents(tmp_path)
    for file in (database, tmp_path / "notes.txt", tmp_path / "other.db", tmp_path / "pipe"):
        assert "is not an earlier backup" in complaint(file, tmp_path / "copy.db")
    assert "belongs to another program" in complaint(tmp_path / "new.db", tmp_path / "other.db")
    assert "is not a SQLite file" in complaint(tmp_path / "new.db", tmp_path / "notes.txt")
    assert contents(tmp_path) == before


def test_it_names_what_is_wrong_with_its_arguments(database, tmp_path):
    before = contents(tmp_path)
    assert "does not exist" in complaint(tmp_path / "copy.db", tmp_path / "none.db")
    assert "No such file or directory" in complaint(tmp_path / "nowhere" / "copy.db", database)
    assert "is a folder" in complaint(tmp_path, database)
    assert "pg_dump" in complaint(tmp_path / "copy.db", "postgresql:///games")
    assert contents(tmp_path) == before


def test_a_corrupt_database_does_not_replace_a_good_backup(database, tmp_path):
    backup(tmp_path / "copy.db", database)
    with closing(sqlite3.connect(database)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'moves'").fetchone()
        (size,) = connection.execute("PRAGMA page_size").fetchone()
    with database.open("r+b") as opened:
        opened.seek((page - 1) * size)
        opened.write(b"\xff" * size)
    before = contents(tmp_path)
    assert "integrity check" in complaint(tmp_path / "copy.db", database)
    assert contents(tmp_path) == before


def test_a_backup_that_runs_out_of_room_leaves_the_last_one(database, tmp_path):
    resource = pytest.importorskip("resource")
    backup(tmp_path / "copy.db", database)
    before, half = contents(tmp_path), database.stat().st_size // 2
    failed = subprocess.run(
        [*BRANCHLINE, "backup", tmp_path / "copy.db", "--database", database],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (half, half)),
        capture_output=True,
        text=True,
    )
    assert (failed.returncode, contents(tmp_path)) == (1, before)
    assert "copy.db cannot be written: its disk is full" in failed.stderr


def test_both_ends_of_a_backup_flush_fully_and_make_no_checkpoint(database, tmp_path, monkeypatch):
    settings = []

    class Watched(sqlite3.Connection):
        def close(self):
            names = ("fullfsync", "checkpoint_fullfsync", "wal_autocheckpoint")
            settings.append([self.execute(f"PRAGMA {name}").fetchone()[0] for name in names])
            super().close()

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Watched))
    assert backup(tmp_path / "copy.db", database).exit_code == 0
    assert settings == [[1, 1, 0]] * 2


def test_a_backup_that_is_interrupted_leaves_nothing(database, tmp_path, monkeypatch):
    def interrupt(descriptor):
        raise KeyboardInterrupt

    before = contents(tmp_path)
    monkeypatch.setattr(backups.os, "fsync", interrupt)
    assert (backup(tmp_path / "copy.db", database).exit_code, contents(tmp_path)) == (1, before)
