"""The Python client and `branchline bot` play every title."""

import json

import pytest
from click.testing import CliRunner

from branchline.bots import RandomBot
from branchline.cli import main
from testkit.presets import bots_to_fill, every_title, shortest
from testkit.waiting import eventually


@pytest.mark.slow
@every_title
def test_a_client_and_the_bot_command_finish_a_game(server, ada, background, tmp_path, preset):
    game = ada.create_game(preset, shortest(preset))

    def host():
        eventually(lambda: len(game.summary["seats"]) == 2)
        for level in bots_to_fill(preset, 2):
            game.add_bot(level)
        game.start()
        return game.play(RandomBot(), seed=1)

    hosting = background(host)
    arguments = ["bot", "easy", "--join", f"{server.url}/games/{game.id}", "--json"]
    played = CliRunner().invoke(
        main, [*arguments, "--token-file", str(tmp_path / "token")], catch_exceptions=False
    )
    assert json.loads(played.stdout) == hosting.result(60) == game.record()["result"]
