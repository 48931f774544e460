"""A smoke test of a real server on the oldest libraries that pyproject.toml admits.

`make lowest` installs them and runs it. Plain `pytest` does not collect this file.
"""

import re
import subprocess
from pathlib import Path

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from testkit.server import contract
from testkit.server.client import Api
from testkit.server.databases import Process
from testkit.server.live import clean_environment
from testkit.server.services import Redis, postgresql

LOWEST = [Path(__file__).parents[1] / ".venv" / "lowest" / "bin" / "python", "-m", "branchline.cli"]
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def run(*arguments):
    done = subprocess.run([*LOWEST, *arguments], env=clean_environment(), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def assert_nothing_went_wrong(server):
    assert not re.search("Traceback|ERROR|Warning", server.log()), server.log()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lowest")
    with Process(folder, LOWEST) as running:
        running.wait()
        running.database = folder / "branchline.db"
        yield running
        assert_nothing_went_wrong(running)


@pytest.fixture
def api(server):
    with Api(server.url) as opened:
        yield opened


def test_the_pages_and_their_files_are_served(api):
    for path in ("/", "/games/any", "/docs"):
        files = re.findall(r'(?:src|href)="([^"]+)"', api.http.get(path).raise_for_status().text)
        kinds = [api.http.get(file).raise_for_status().headers["content-type"] for file in files]
        assert any("javascript" in kind for kind in kinds), path
    assert "branchline_ready 1" in api.http.get("/metrics").text


def test_the_schema_is_that_of_the_locked_versions(api):
    assert api.http.get("/openapi.json").json() == contract.openapi()


@pytest.mark.parametrize("tail", ["/index.html?", "/../package.json?", "/../../pyproject.toml#"])
def test_a_crafted_host_chooses_no_file(api, tail):
    crafted = api.http.get("/sw.js", headers={"Host": api.url.removeprefix("http://") + tail})
    assert crafted.is_client_error or crafted.content == api.http.get("/sw.js").raise_for_status().content


def test_a_socket_to_a_file_is_turned_away(api):
    with pytest.raises(InvalidStatus, match=r"HTTP 40[34]"):
        connect(f"{api.url.replace('http', 'ws')}/assets/no.js", proxy=None)


def play_a_short_game(api):
    ada = api.player()
    game = ada.start("easy", trains=10)
    socket = ada.socket(game, advice=True)
    while ada.get(game)["status"] != "finished":
        if 0 in socket.view["waiting_for"]:
            socket.until(socket.act(ada.move(game))["version"])
        else:
            socket.news()
    socket.news()
    assert socket.view == ada.view(game)
    ada.ok("POST", "/records", ada.get(game, "record"))


def test_a_short_game_is_played_on_a_socket(api):
    play_a_short_game(api)


def test_so_is_one_on_postgresql_with_a_broker(tmp_path):
    with (
        Redis(tmp_path) as broker,
        Process(tmp_path, LOWEST, database=postgresql().new_database(), broker=broker.url) as server,
    ):
        server.wait()
        with Api(server.url) as api:
            play_a_short_game(api)
            assert "branchline_broker_connected 1" in api.http.get("/metrics").text
        assert_nothing_went_wrong(server)


def test_a_board_is_uploaded_as_a_workbook(api, tmp_path):
    run("board", "template", tmp_path / "board.xlsx")
    ada, workbook = api.player(), (tmp_path / "board.xlsx").read_bytes()
    saved = ada.call("POST", "/boards", content=workbook, headers={"Content-Type": XLSX})
    assert saved.status_code == 201, saved.text
    ada.ok("POST", "/games", {"preset": "europe", "board": saved.json()["id"]})


def test_a_command_works_beside_the_server(server, api):
    link = run("sign-in-link", api.player().registration["id"], "--database", server.database).split()[0]
    api.stranger.ok("POST", "/players/sign-in", {"code": link.partition("#")[2]})
