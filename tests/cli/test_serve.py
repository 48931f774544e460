"""`branchline serve`: starting, refusing to start, and stopping."""

import json
import re
import signal
import socket
import sqlite3
import subprocess
from contextlib import closing

import pytest
from click.testing import CliRunner

from branchline.cli import main
from branchline.cli.serve.logs import JsonLines
from branchline.store.database import Database
from testkit.server.client import PATIENCE, Api
from testkit.server.live import BRANCHLINE, LiveServer, clean_environment


@pytest.fixture
def refuse(tmp_path, monkeypatch):
    """The one line with which `serve` refuses to start."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("uvicorn.Server.run", lambda *_, **__: pytest.fail("The server started"))

    def refuse(*options):
        arguments = ["serve", "--host", "127.0.0.1", "--port", "0", "--database", "games.db", *options]
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        assert (result.exit_code, result.stdout) == (1, "")
        (line,) = result.stderr.splitlines()
        return line

    return refuse


def test_a_busy_port_gets_one_line_and_makes_no_database(refuse, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in refuse("--port", str(port))
    assert list(tmp_path.iterdir()) == []


def test_a_database_that_another_server_holds_gets_one_line(refuse):
    with closing(Database("games.db")):
        assert "is locked by another Branchline server" in refuse()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("UPDATE alembic_version SET version_num = '9999'", "written by a newer Branchline"),
        ("DROP TABLE alembic_version", "belongs to another program"),
    ],
)
def test_a_newer_or_foreign_database_gets_one_line(refuse, change, words):
    Database("games.db").close()
    with closing(sqlite3.connect("games.db")) as connection, connection:
        connection.execute(change)
    assert words in refuse()


@pytest.mark.parametrize(
    ("database", "words"),
    [
        ("notes.txt", "is not a SQLite file"),
        ("folder", "is a folder"),
        ("missing/games.db", "does not exist"),
        ("sqlite:///:memory:", "must be a file"),
        ("mysql://me:secret@db.example/games", "SQLite or PostgreSQL, not mysql"),
        ("://", "malformed"),
    ],
)
def test_something_that_is_no_sqlite_file_gets_one_line(refuse, tmp_path, database, words):
    (tmp_path / "notes.txt").write_text("Buy milk. " * 50)
    (tmp_path / "folder").mkdir()
    line = refuse("--database", database)
    assert words in line
    assert "secret" not in line


@pytest.mark.parametrize("option", ["--public-url=trains.example", "--bot-delay=nan", "--port=70000"])
def test_a_wrong_setting_is_named(refuse, option):
    result = CliRunner().invoke(main, ["serve", option])
    assert result.exit_code == 2
    assert f"Invalid value for '{option.partition('=')[0]}'" in result.stderr


def test_each_setting_is_also_a_variable(tmp_path):
    settings = clean_environment(
        BRANCHLINE_HOST="localhost",
        BRANCHLINE_PORT="0",
        BRANCHLINE_DATABASE="sqlite:///chosen.db",
        BRANCHLINE_PUBLIC_URL="https://trains.example",
        BRANCHLINE_BOT_DELAY="0",
        BRANCHLINE_RATE_LIMITS="off",
    )
    command = [*BRANCHLINE, "serve"]
    with subprocess.Popen(command, cwd=tmp_path, env=settings, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline() == "Branchline is running. Open https://trains.example\n"
            url = re.search(r"http://\S+", process.stdout.readline())[0]
            assert not url.endswith(":8000")
            with Api(url) as api:
                ada = api.player()
                assert ada.get(ada.lobby())["link"].startswith("https://trains.example/games/")
        finally:
            process.kill()
    assert (tmp_path / "chosen.db").is_file()


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Runs `serve` up to where it would take calls. Gives what it printed, and its application's state."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("branchline.cli.serve.logs.configure", lambda *_: None)
    states = []
    monkeypatch.setattr(
        "branchline.api.server.run.Server.run", lambda self, **_: states.append(self.config.app.state)
    )

    def start(*options):
        arguments = ["serve", "--port", "0", "--database", "games.db", *options]
        return CliRunner().invoke(main, arguments, catch_exceptions=False).stdout, states.pop()

    return start


def test_only_the_start_that_creates_the_database_says_so(start, tmp_path):
    assert f"Created a new, empty database: {tmp_path / 'games.db'}\n" in start()[0]
    assert "Created" not in start()[0]


def test_the_json_log_says_so_too(start, tmp_path, caplog):
    for _ in range(2):
        start("--log-format", "json")
    first, second = (json.loads(JsonLines().format(record)) for record in caplog.records)
    assert first["message"].endswith(f"Created a new, empty database: {tmp_path / 'games.db'}")
    assert (first["new_database"], second["new_database"]) == (True, False)
    assert second["message"] == "Branchline is running"


def test_host_names_are_checked_on_loopback_and_forwarded_metrics_are_asked_for(start):
    usual, opened = start()[1], start("--host", "0.0.0.0", "--forwarded-metrics", "on")[1]
    assert (usual.loopback, usual.forwarded_metrics) == (True, False)
    assert (opened.loopback, opened.forwarded_metrics) == (False, True)


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "Ctrl+C"])
def test_a_signal_stops_the_server_quietly_and_leaves_one_whole_file(tmp_path, stop):
    with LiveServer(tmp_path) as server, Api(server.url) as api:
        ada = api.player()
        game = ada.start("easy")
        summary, watching = ada.get(game), ada.socket(game)
        assert (summary["link"], summary["link_reach"]) == (f"{server.url}/games/{game}", "loopback")
        server.process.send_signal(stop)
        assert (watching.close_code(), server.process.wait(PATIENCE)) == (1012, 0)
    assert server.output.read_text().endswith(f"{server.database}. Press Ctrl+C to stop.\n")
    assert not (tmp_path / "games.db-wal").exists()
