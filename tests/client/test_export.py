"""`branchline export`."""

import json
import stat

import pytest
from click.testing import CliRunner

from branchline.bots import RandomBot
from branchline.cli import main
from testkit.server.live import store_position
from testkit.ticket_to_ride.positions import draw, position


@pytest.fixture
def export(server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("click.get_app_dir", lambda name: tmp_path / name)

    def invoke(*more, typed=None):
        return CliRunner().invoke(main, ["export", f"{server.url}/me", *more], typed, catch_exceptions=False)

    return invoke


def test_a_pasted_token_is_kept_and_each_game_played_is_a_row(export, ada, bob, tmp_path):
    game = ada.create_game("europe", {"trains": 10})
    game.add_bot("beginner")
    game.start()
    result = game.play(RandomBot())
    ada.request("POST", "/records", game.record())
    ada.create_game("usa")
    token = ada.request("POST", "/players/me/tokens", {"label": "Export"})["token"]

    first = export(typed=f" {token}\r\n")
    [row] = map(json.loads, first.stdout.splitlines())
    own, other = result["players"]
    assert (row["preset"], row["bots"], row["won"]) == ("europe", ["beginner"], 0 in result["winners"])
    assert (row["total"], row["margin"]) == (own["total"], own["total"] - other["total"])
    assert (row["score_route_points"], row["result"]) == (own["route_points"], result)
    assert token not in first.output
    assert game.id not in first.output
    [kept] = (tmp_path / "branchline" / "players").iterdir()
    assert stat.S_IMODE(kept.stat().st_mode) == 0o600

    assert export("--moves", "-o", "games.jsonl").stderr == "Exported 1 game of Ada.\n"
    moves = [{"seat": move["seat"], "action": move["action"]} for move in game.record()["log"][1:]]
    assert json.loads((tmp_path / "games.jsonl").read_text()) == {**row, "moves": moves}


def test_it_goes_on_past_a_page(export, server, ada, bob, monkeypatch):
    monkeypatch.setattr("branchline.client.async_client.PAGE", 2)
    for _ in range(5):
        state = position(final_turns=1, deck="90 white")
        game = ada.open(store_position(server.database, state, [ada.me(), bob.me()]))
        game.act(draw())
        game.act(draw())
    rows = [json.loads(line) for line in export(typed=bob.token).stdout.splitlines()]
    assert len({row["game"] for row in rows}) == len(rows) == 5
    assert {(row["name"], row["seat"], *row["opponents"]) for row in rows} == {("Bob", 1, "Ada")}


@pytest.mark.parametrize(
    ("arguments", "typed", "words"),
    [
        ([], "", "No token was given"),
        ([], "wrong", "That is no token"),
        (["--bot", "Nobody"], "", 'No bot named "Nobody"'),
        (["-o", "absent/games.jsonl"], "", "Cannot write"),
    ],
)
def test_a_failure_is_named_and_leaves_an_earlier_file_alone(export, tmp_path, arguments, typed, words):
    (tmp_path / "games.jsonl").write_text("earlier")
    failed = export("-o", "games.jsonl", *arguments, typed=typed)
    assert (failed.exit_code, words in failed.stderr) == (1, True)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("games.jsonl", "earlier")]
