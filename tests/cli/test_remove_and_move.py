"""Removing games and players beside a running server, and moving to PostgreSQL."""

import re
import sqlite3
import time
from contextlib import closing

import pytest
from click.testing import CliRunner
from sqlalchemy import select

from branchline.cli import main
from branchline.service.timing.outage_clock import BEAT_SECONDS
from branchline.store import schema
from branchline.store.backends.backend import backend_of
from testkit.server.client import Api, Caller, refusal
from testkit.server.databases import threaded
from testkit.server.live import store_position
from testkit.server.services import PASSWORD, sql
from testkit.ticket_to_ride.positions import draw, position


def run(*arguments, answer=None):
    result = CliRunner().invoke(main, [str(each) for each in arguments], input=answer, catch_exceptions=False)
    assert PASSWORD not in result.output
    return result


def refused(*arguments):
    result = run(*arguments)
    assert result.exit_code == 1
    return result.stderr


def at_the_real_time(server, ago=0):
    """A command reads the real clock."""
    server.clock.time = time.time() - ago
    return server


@pytest.fixture
def server(tmp_path, url):
    with at_the_real_time(threaded(tmp_path, url)) as running, Api(running.url) as running.api:
        yield running


def test_a_removed_game_closes_its_sockets_and_leaves_the_others(server, url):
    ada = server.api.player("Ada")
    game, other = ada.start("easy"), ada.lobby()
    socket, link = ada.socket(game), ada.get(game)["watch_link"]
    declined = run("remove", "game", link, "--database", url, answer="n\n")
    assert (declined.exit_code, "game of Ada, " in declined.output) == (1, True)
    assert run("remove", "game", link, "--database", url, answer="y\n").exit_code == 0
    server.advance(BEAT_SECONDS)
    assert socket.next("error")["code"] == "unknown_game"
    assert [listed["id"] for listed in ada.ok("GET", "/games")["games"]] == [other]
    assert "no such game" in refused("remove", "game", game, "--database", url, "--yes")


def test_a_server_that_has_not_heard_yet_cannot_bring_a_removed_game_back(server, url):
    ada = server.api.player("Ada")
    lobby = ada.lobby()
    run("remove", "game", lobby, "--database", url, "--yes")
    assert refusal(ada.call("POST", f"/games/{lobby}/seats", {"bot": "easy"})) == (404, "unknown_game")
    assert everything(url)["games"] == []


def test_a_removed_player_is_signed_out_and_a_bot_plays_on_for_them(server, url):
    ada, bob = server.api.player("Ada"), server.api.player("Bob")
    game = store_position(url, position("6 red", deck="90 white"), [ada.registration, bob.registration])
    hers, his = ada.socket(game), bob.socket(game)
    assert "Removed the player Ada" in run("remove", "player", "Ada", "--database", url, "--yes").output
    server.advance(60)
    assert hers.next("error")["code"] == "invalid_token"
    assert refusal(ada.call("GET", "/players/me")) == (401, "invalid_token")
    while his.view["waiting_for"] != [1]:
        server.advance(2)
        his.news()
    assert bob.get(game)["seats"][0]["name"] == "Former player"
    assert everything(url)["site"][0].downtime == 0


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_a_name_that_two_players_have_removes_neither(server, url):
    ids = [server.api.player("Ada").registration["id"] for _ in range(2)]
    server.api.player(ids[0])
    assert all(each in refused("remove", "player", "Ada", "--database", url, "-y") for each in ids)
    assert "No player" in refused("remove", "player", "Eve", "--database", url, "-y")
    run("remove", "player", ids[0], "--database", url, "-y")
    assert sorted(row.name for row in everything(url)["players"]) == sorted(["Ada", ids[0]])


def test_a_sign_in_link_signs_one_device_in_beside_a_running_server(server, url):
    ada = server.api.player("Ada").registration
    printed = run("sign-in-link", "Ada", "--database", url, "--public-url", "https://trains.example/").stdout
    link, about = printed.splitlines()
    address, _, code = link.partition("#")
    assert (address, "once, within 10 minutes" in about) == ("https://trains.example/sign-in", True)
    first, second = (server.api.stranger.call("POST", "/players/sign-in", {"code": code}) for _ in range(2))
    assert (first.json()["id"], refusal(second)) == (ada["id"], (401, "invalid_code"))


def test_a_sign_in_link_takes_its_address_as_the_server_does(old, monkeypatch):
    def addresses(*options):
        printed = run("sign-in-link", "Bob", "--database", old.database, *options).stdout
        return re.findall(r"(\S+)/sign-in#", printed)

    monkeypatch.setattr("branchline.cli.serve.addresses.interfaces", lambda: [("eth0", "192.168.1.20")])
    assert addresses() == ["http://127.0.0.1:8000", "http://192.168.1.20:8000"]
    assert addresses("--host", "0.0.0.0", "--port", 9000) == ["http://192.168.1.20:9000"]
    assert addresses("--host", "::1") == ["http://[::1]:8000"]
    monkeypatch.setenv("BRANCHLINE_PUBLIC_URL", "https://trains.example")
    assert addresses() == ["https://trains.example"]
    assert run("sign-in-link", "Bob", "--public-url", "trains.example").exit_code == 2


@pytest.mark.parametrize(
    ("wanted", "listed"),
    [
        ("ada", ["Ada 🚂"]),
        ("BÖB", ["Bob"]),
        ("Bobb", ["Bob"]),
        ("", ["Ada 🚂", "Bob"]),
        ("Eve", ["Ada 🚂", "Bob"]),
    ],
)
def test_a_name_that_is_not_exact_gets_no_link_but_a_list(old, wanted, listed):
    complaint = refused("sign-in-link", wanted, "--database", old.database)
    assert sorted(re.findall(r"[0-9a-f]{24} .* games: 1 +(.+)", complaint)) == listed
    assert "link" not in {row.kind for row in everything(old.database)["tokens"]}


def test_a_removal_while_no_server_runs_charges_no_clock_for_the_outage(tmp_path):
    server = at_the_real_time(threaded(tmp_path, str(tmp_path / "games.db")), ago=3600)
    with server, Api(server.url) as api:
        people = [api.player(name).registration for name in ("Ada", "Bob")]
        game = store_position(server.database, position("6 red", deck="90 white"), people, clock="bank")
        Caller(api, people[0]).act(game, draw())
    run("remove", "player", "Ada", "--database", server.database, "--yes")
    with at_the_real_time(server), Api(server.url) as api:
        assert api.stranger.get(game)["seats"][0]["away"] == "resigned"
        assert all(
            clock["seconds_left"] > 800 for clock in api.stranger.socket(game).next("clocks")["clocks"]
        )


def test_removing_makes_no_database(tmp_path, postgresql_url):
    assert "does not exist" in refused("remove", "game", "x", "--database", tmp_path / "games.db")
    assert not list(tmp_path.iterdir())
    assert "is empty" in refused("remove", "game", "x", "--database", postgresql_url)


def everything(url):
    engine = backend_of(url).connect()
    with engine.connect() as connection:
        rows = {
            table.name: connection.execute(select(table)).all() for table in schema.metadata.sorted_tables
        }
    engine.dispose()
    return {name: sorted(found, key=repr) for name, found in rows.items()}


@pytest.fixture
def old(tmp_path):
    """A stopped server whose SQLite file has a game in mid-play."""
    with threaded(tmp_path, str(tmp_path / "games.db")) as server, Api(server.url) as api:
        ada, bob = api.player("Ada 🚂"), api.player("Bob")
        server.ada, server.game = ada.registration, ada.start(bob)
        bob.act(server.game)
        bob.ok("POST", f"/games/{server.game}/chat", {"text": "Good luck"})
        server.move = ada.move(server.game, id="\x00")
        server.view = ada.view(server.game)
        assert "locked by another" in refused("move-database", server.database, "postgresql://127.0.0.1:1/x")
    return server


def test_a_moved_database_has_every_row_and_plays_on(old, tmp_path, postgresql_url):
    before = everything(old.database)
    assert "games: 1; moves: 2; players: 2" in run("move-database", old.database, postgresql_url).output
    assert everything(postgresql_url) == everything(old.database) == before
    assert "has players already" in refused("move-database", old.database, postgresql_url)
    with threaded(tmp_path, postgresql_url) as new, Api(new.url) as api:
        ada = Caller(api, old.ada)
        assert ada.view(old.game) == old.view
        assert [ada.post(old.game, old.move).json() for _ in range(2)] == [{"version": 2}] * 2


def test_a_move_that_fails_copies_nothing_and_names_the_game_to_remove(old, postgresql_url):
    assert "SQLite file first" in refused("move-database", postgresql_url, old.database)
    with closing(sqlite3.connect(old.database)) as connection, connection:
        connection.execute("UPDATE snapshots SET position = '{'")
    assert f"Game {old.game} is damaged" in refused("move-database", old.database, postgresql_url)
    assert sql(postgresql_url, "SELECT count(*) FROM players") == [(0,)]
    assert "a damaged game" in run("remove", "game", old.game, "--database", old.database, "-y").output
    assert "games: 0" in run("move-database", old.database, postgresql_url).output


def test_a_database_is_not_moved_in_under_a_running_server(old, tmp_path, postgresql_url):
    with threaded(tmp_path, postgresql_url):
        assert "A server is using" in refused("move-database", old.database, postgresql_url)
