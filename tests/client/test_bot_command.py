"""`branchline bot`. The page's examples run it as a process of its own."""

import json
import stat
import sys

import pytest
from click.testing import CliRunner

from branchline.bots import RandomBot
from branchline.cli import main
from branchline.client import Game
from testkit.waiting import eventually

BOTS = """
from branchline.bots import RandomBot

class Chatty(RandomBot):
    def choose(self, situation):
        print("thinking")
        return super().choose(situation)

class Raising:
    def choose(self, situation):
        return 1 / 0

class Passing:
    def choose(self, situation):
        return {"type": "pass"}

class Silent:
    def choose(self, situation):
        pass

class Unready(RandomBot):
    def __init__(self):
        raise OSError("no weights")
"""


@pytest.fixture
def game(ada):
    return ada.create_game("europe", {"trains": 10})


@pytest.fixture
def run(server, game, tmp_path, monkeypatch):
    (tmp_path / "my_bots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setattr("click.get_app_dir", lambda name: tmp_path / name)

    def invoke(bot, *more, link=f"{server.url}/games/{game.id}"):
        return CliRunner().invoke(main, ["bot", bot, "--join", link, *more], catch_exceptions=False)

    yield invoke
    sys.modules.pop("my_bots", None)


@pytest.fixture
def hosting(game, background):
    """Ada starts once someone has sat down, and plays."""

    def host():
        eventually(lambda: len(game.summary["seats"]) == 2)
        game.start()
        return game.play(RandomBot())

    return background(host)


@pytest.fixture
def interrupted(monkeypatch):
    def press_ctrl_c(*arguments, **settings):
        raise KeyboardInterrupt

    monkeypatch.setattr(Game, "play", press_ctrl_c)


def test_a_bot_that_fails_can_be_mended_and_gets_its_seat_back(run, game, hosting, tmp_path):
    for bot, words in [
        ("Raising", "my_bots:Raising failed: ZeroDivisionError: division by zero (my_bots.py, line 11)"),
        ("Passing", "my_bots:Passing chose {'type': 'pass'}: "),
        ("Silent", "my_bots:Silent chose None: "),
    ]:
        failed = run(f"my_bots:{bot}", "--name", "Robby")
        assert (failed.exit_code, failed.stdout) == (1, "")
        assert words in failed.stderr
        assert "Its seat is kept" in failed.stderr

    mended = run("my_bots:Chatty", "--name", "Robby", "--json")
    assert (mended.exit_code, json.loads(mended.stdout)) == (0, hosting.result(60))
    assert "thinking" in mended.stderr
    assert [(seat["name"], seat["program"]) for seat in game.summary["seats"]][1:] == [("Robby", True)]
    [kept] = (tmp_path / "branchline" / "bots").iterdir()
    assert stat.S_IMODE(kept.stat().st_mode) == 0o600
    assert kept.read_text().strip() not in failed.output + mended.output


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["missing:Bot"], 'no module "missing"'),
        (["my_bots:Unready"], "OSError: no weights"),
        (["random", "--name", "x" * 41], "40 characters"),
        (["random", "--token-file", "my_bots.py"], "my_bots.py holds no token"),
        (["random", "--token-file", "my_bots.py/token"], "Cannot read"),
    ],
)
def test_a_bot_that_cannot_start_takes_no_seat(arguments, words, run, ada, game, tmp_path):
    failed = run(*arguments)
    assert (failed.exit_code, words in failed.stderr) == (1, True), failed.stderr
    assert len(ada.request("GET", f"/games/{game.id}")["seats"]) == 1
    assert (tmp_path / "my_bots.py").read_text() == BOTS


def test_a_link_that_gives_no_seat_is_explained(run, server, game):
    def refusal(link):
        failed = run("random", link=link)
        return failed.exit_code, failed.stderr.splitlines()[-1]

    games = f"{server.url}/games"
    assert refusal(game.id) == (
        2,
        "Error: Invalid value for --join: A game's link looks like http://127.0.0.1:8000/games/ID.",
    )
    assert refusal(f"{games}/{'0' * 24}")[1].endswith("(unknown_game)")
    assert refusal(f"{games}/{game.summary['watch_id']}")[1].endswith("(watch_only)")
    game.add_bot("easy")
    game.start()
    assert refusal(f"{games}/{game.id}") == (1, "Error: The game has already started. (already_started)")


@pytest.mark.usefixtures("interrupted")
def test_ctrl_c_in_the_lobby_frees_the_seat(run, ada, game):
    stopped = run("easy")
    assert stopped.exit_code == 130
    assert stopped.stderr == "Seated as easy. Waiting for the host to start.\nStopped, and left the lobby.\n"
    assert len(ada.request("GET", f"/games/{game.id}")["seats"]) == 1


@pytest.mark.usefixtures("interrupted")
def test_a_token_that_the_server_has_forgotten_is_replaced(run, tmp_path):
    run("random")
    [kept] = (tmp_path / "branchline" / "bots").iterdir()
    kept.write_text("forgotten")
    assert run("random").exit_code == 130
    assert "forgotten" not in kept.read_text()


@pytest.mark.usefixtures("interrupted")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_named_token_file_says_who_plays(encoding, run, bob, tmp_path):
    (tmp_path / "token").write_text(f"{bob.token}\r\n", encoding)
    assert run("random", "--token-file", "token").stderr.startswith("Seated as Bob.")
