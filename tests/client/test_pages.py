"""The examples in the pages on bots and the client run as they are written."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from branchline import client as package
from branchline.bots import RandomBot
from testkit import docs
from testkit.server.live import clean_environment
from testkit.waiting import eventually

BOT_PAGE, CLIENT_PAGE = "programmers/your-own-bot.md", "programmers/python-client.md"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", docs.page(page), re.MULTILINE | re.DOTALL)


@pytest.fixture
def shell(tmp_path):
    """Starts a script in a folder that holds the page's bot, with `branchline` on the path."""
    (tmp_path / "greedy.py").write_text(docs.block(BOT_PAGE, "python"))
    path, started = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}", []

    def start(script, **variables):
        home = {"HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}
        environment = clean_environment(PATH=path, **home, **variables)
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        started.append(subprocess.Popen(["bash", "-ec", script], cwd=tmp_path, env=environment, **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


def host(game, guest):
    """Plays the person's part. Returns the result, and what the guest printed."""
    eventually(lambda: len(game.summary["seats"]) == 2 or guest.poll() is not None, 60)
    assert guest.poll() is None, guest.communicate()
    assert game.summary["seats"][1]["program"]
    game.start()
    result = game.play(RandomBot())
    output, errors = guest.communicate(timeout=60)
    assert guest.returncode == 0, errors
    return result, output


def test_the_bot_runs_in_the_simulator(shell):
    simulator = shell(blocks(BOT_PAGE, "sh")[0])
    output, errors = simulator.communicate(timeout=120)
    assert (simulator.returncode, "greedy:Greedy" in output) == (0, True), errors


@pytest.mark.parametrize("preset", ["europe", "uk-cynical"])
def test_the_same_bot_plays_a_person_on_a_server(preset, server, ada, shell):
    game = ada.create_game(preset, {"trains": 10})
    command = blocks(BOT_PAGE, "sh")[1].replace("LINK", f"{server.url}/games/{game.id}")
    result, output = host(game, shell(command))
    assert output.split()[:2] == ["Ada", "Greedy"]
    assert re.search(r"total +{total} +".format(**result["players"][0]), output)


@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("jq")), reason="needs curl and jq")
def test_the_curl_script_plays_a_whole_game(server, ada, shell):
    game = ada.create_game("europe", {"trains": 10})
    result, output = host(game, shell(docs.block(BOT_PAGE, "bash"), LINK=f"{server.url}/games/{game.id}"))
    assert output == "[{},{}]\n".format(*(player["total"] for player in result["players"]))


def test_the_monte_carlo_bot_beats_random_play(shell, tmp_path):
    (tmp_path / "monte_carlo.py").write_text(blocks(BOT_PAGE, "python")[1])
    (command,) = (block.strip() for block in blocks(BOT_PAGE, "sh") if "monte_carlo" in block)
    output, errors = shell(f"{command} --games 2 --seed 1 --jobs 1 --json").communicate(timeout=120)
    assert output, errors
    searching, random = json.loads(output)["bots"]
    assert searching["win_rate"] == 1
    assert searching["mean_score"] > random["mean_score"] + 80


@pytest.mark.parametrize("number", [0, 1], ids=["blocking", "asyncio"])
def test_the_clients_scripts_play_whole_games(number, server):
    command = [sys.executable, "-c", blocks(CLIENT_PAGE, "python")[number], server.url]
    finished = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (bool(re.fullmatch(r"Totals: \[-?\d+, -?\d+\]\n", finished.stdout)), finished.stderr) == (True, "")


def test_the_page_names_every_call_and_attribute():
    names = [name for kind in (package.Client, package.Game) for name in dir(kind) if name[0] != "_"]
    assert [name for name in names if not re.search(rf"`{name}[`(]", docs.page("reference/python.md"))] == []
