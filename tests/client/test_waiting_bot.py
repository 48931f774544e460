"""`branchline bot --wait`. The command runs in the test's thread, and its visitors in another."""

import json
import sys

import pytest
from click.testing import CliRunner

from branchline.bots import RandomBot
from branchline.cli import main
from branchline.cli.bot import trial, waiting
from branchline.service.game import summary
from branchline.service.play import hosting
from testkit.server.live import store_position
from testkit.ticket_to_ride.positions import position
from testkit.waiting import eventually

BOTS = """
from branchline.bots import RandomBot

class Trains(RandomBot):
    def choose(self, situation):
        assert situation.options["trains"] != 13, "unlucky"
        return super().choose(situation)
"""
SHORT = {"trains": 10}


@pytest.fixture
def robby(client, tmp_path):
    made = client()
    made.register("Robby", bot=True)
    (tmp_path / "token").write_text(made.token)
    return made


@pytest.fixture
def wait(server, tmp_path, monkeypatch):
    (tmp_path / "my_bots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setattr(waiting, "POLL_SECONDS", 0.05)
    monkeypatch.setattr(trial, "TRIAL_ACTIONS", 2)

    def invoke(bot, *more):
        command = ["bot", bot, "--wait", f"{server.url}/challenges", "--token-file", "token", *more]
        return CliRunner().invoke(main, command, catch_exceptions=False)

    yield invoke
    sys.modules.pop("my_bots", None)


@pytest.fixture
def visited(wait, robby, background):
    """Runs the command during a visit, and then ends it by revoking its token."""

    def run(visit, *arguments):
        def visit_and_revoke():
            try:
                visit()
            finally:
                [token] = robby.request("GET", "/players/me/tokens")
                robby.request("DELETE", f"/players/me/tokens/{token['id']}")

        visitor, outcome = background(visit_and_revoke), wait(*arguments)
        visitor.result(60)
        assert (outcome.exit_code, "does not know that token" in outcome.stderr) == (1, True)
        return outcome

    return run


def listed(person, robby):
    own_id = robby.me()["id"]
    return eventually(lambda: [each for each in person.community.opponents() if each["id"] == own_id])[0]


def answer(person, robby, preset, options=None):
    sent = person.community.challenge(listed(person, robby)["id"], preset, options)["id"]
    eventually(lambda: person.community.get_challenge(sent)["status"] != "open")
    return person.community.get_challenge(sent)


def test_it_accepts_what_it_can_play_and_resigns_where_it_fails(visited, robby, ada, bob):
    def visit():
        plays = listed(ada, robby)["waiting_for"]
        assert ("europe" in plays, "uk-cynical" in plays, "carcassonne" in plays) == (True, True, False)
        assert answer(ada, robby, "carcassonne")["reason"] == "game"
        unlucky = ada.open(answer(ada, robby, "europe", {"trains": 13})["game_id"])
        eventually(lambda: unlucky.summary["seats"][1]["away"] == "resigned")
        assert answer(bob, robby, "europe")["status"] == "accepted"
        assert answer(ada, robby, "usa")["status"] == "accepted"
        assert answer(bob, robby, "usa")["reason"] == "busy"

    outcome = visited(visit, "my_bots:Trains", "--games", "2")
    assert "my_bots:Trains failed: AssertionError: unlucky" in outcome.stderr


def test_it_takes_up_an_earlier_game_and_accepts_a_rematch(visited, robby, ada):
    game, results = ada.create_game("europe", SHORT), []
    robby.join(game.id).close()
    game.start()

    def visit():
        results.append(game.play(RandomBot()))
        again = ada.open(ada.request("POST", f"/games/{game.id}/rematch", {})["id"])
        eventually(lambda: again.view and again.view["players"][1]["tickets"])

    [line] = visited(visit, "easy", "--json").stdout.splitlines()
    assert json.loads(line) == {"link": game.summary["watch_link"], "seat": 1, "result": results[0]}


def test_games_that_people_walk_away_from_do_not_keep_it_busy(visited, robby, ada, monkeypatch):
    monkeypatch.setattr(waiting, "IDLE_SECONDS", 0)

    def visit():
        assert [answer(ada, robby, "europe")["status"] for _ in range(2)] == ["accepted"] * 2

    visited(visit, "random", "--games", "1")


@pytest.fixture
def left(server, robby, ada):
    """Makes the path of a nearly finished game without a clock, which has long waited for Ada."""

    def make():
        state = position("6 red", deck="90 white", trains={0: 2})
        path = f"/games/{store_position(server.database, state, [ada.me(), robby.me()])}"
        for step in ("pause", "resume"):  # A stored position has no deadlines yet.
            ada.request("POST", f"{path}/{step}")
        server.advance(600)
        return path

    return make


def test_after_a_restart_it_is_not_busy_and_ends_the_oldest_of_too_many_left_games(
    visited, robby, ada, left, monkeypatch
):
    monkeypatch.setattr(waiting, "MOST_IDLE", 1)
    older, newer = left(), left()

    def visit():
        eventually(lambda: ada.request("GET", older)["status"] == "finished")
        assert answer(ada, robby, "europe")["status"] == "accepted"
        assert ada.request("GET", newer)["seats"][0]["away"] is None

    assert "Voted for a bot to finish for Ada" in visited(visit, "easy", "--games", "1").stderr


def test_it_ends_a_game_that_was_left_for_long_even_in_a_pause(visited, ada, left, monkeypatch):
    monkeypatch.setattr(waiting, "DESERTED_SECONDS", 0)
    for module in (summary, hosting):  # So that it is over by the bot's clock, too.
        monkeypatch.setattr(module, "HOSTS_PAUSE_SECONDS", -(10**9))
    game = left()
    ada.request("POST", f"{game}/pause")
    visited(lambda: eventually(lambda: ada.request("GET", game)["status"] == "finished"), "easy")


def test_it_does_not_start_with_a_preset_that_it_fails_or_as_a_person(wait, ada, tmp_path):
    (tmp_path / "token").write_text(ada.token)
    failed = wait("my_bots:Trains", "--preset", "europe", "--preset", "carcassonne")
    assert "my_bots:Trains failed in a trial of carcassonne: KeyError" in failed.stderr
    assert "not_a_program" in wait("random").stderr
    assert "either --join LINK or --wait SERVER" in wait("random", "--join", "LINK").stderr
