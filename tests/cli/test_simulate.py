import csv
import json
import os
import signal
import subprocess
import sys
import time
from collections import Counter

import pytest
from click.testing import CliRunner

from branchline.bots.core.sampling import mean_interval, wilson_interval
from branchline.cli import main
from branchline.cli.simulate.game import seating

BOTS = """
import os, random, time
from branchline.bots import RandomBot

class Chatty:
    def choose(self, situation):
        print("thinking")
        return random.choice(situation.legal)

class Cheat:
    def choose(self, situation):
        return {"type": "pass"}

class Mute:
    def choose(self, situation):
        pass

class Broken:
    def choose(self, situation):
        return 1 / 0

class Stuck:
    def choose(self, situation):
        while True:
            try:
                time.sleep(1)
            except Exception:
                pass

class Dies:
    def choose(self, situation):
        os._exit(1)

class Needy(RandomBot):
    def __init__(self, depth): ...

class Idle: ...

number = 1
"""
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "my_bots.py").write_text(BOTS)
    (tmp_path / "unfinished.py").write_text("class (")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    sys.modules.pop("my_bots", None)


def simulate(bots, *options):
    """Short games in this process, unless the options say otherwise."""
    usual = ["--games", "4", "--seed", "1", "--jobs", "1", "--option", "trains=12"]
    return CliRunner().invoke(main, ["simulate", "--bots", bots, *usual, *options], catch_exceptions=False)


def report(bots, *options):
    result = simulate(bots, "--json", *options)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def outcome(totals):
    return totals["actions"], [(bot["name"], bot["win_rate"], bot["mean_score"]) for bot in totals["bots"]]


def rows(path):
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


def test_the_totals_list_the_bots_in_the_order_given_and_agree_with_the_csv(tmp_path):
    totals = report("random,easy,random", "--games", "6", "--csv", "games.csv")
    assert (totals["games"], [bot["name"] for bot in totals["bots"]]) == (6, ["random", "easy", "random"])
    assert sum(bot["win_rate"] for bot in totals["bots"]) == pytest.approx(1)
    assert sum(bot["moves"] for bot in totals["bots"]) == totals["actions"]
    for place, bot in enumerate(totals["bots"]):
        own = [row for row in rows(tmp_path / "games.csv") if row["bot"] == str(place)]
        assert Counter(row["seat"] for row in own) == {"0": 2, "1": 2, "2": 2}
        assert bot["mean_score"] == pytest.approx(sum(int(row["total"]) for row in own) / 6)
        assert bot["win_rate"] == pytest.approx(sum(float(row["win"]) for row in own) / 6)


def test_the_table_has_a_line_for_each_bot():
    totals, lines = report("easy,random"), simulate("easy,random").stdout.splitlines()
    for line, bot in zip(lines[1:3], totals["bots"], strict=True):
        assert line.split()[:2] == [bot["name"], f"{bot['win_rate']:.1%}"]
    assert lines[-1].startswith("4 games of europe with seed 1:")


def test_a_seed_gives_the_same_games_in_any_number_of_processes():
    alone = outcome(report("my_bots:Chatty,random"))
    assert outcome(report("my_bots:Chatty,random", "--jobs", "2")) == alone
    assert outcome(report("my_bots:Chatty,random", "--seed", "2")) != alone


def test_one_game_of_a_seed_can_be_played_again(tmp_path):
    report("random,random", "--records", "all")
    report("random,random", "--records", "one", "--first-game", "3", "--games", "1")
    (again,) = (tmp_path / "one").iterdir()
    assert again.read_bytes() == (tmp_path / "all" / "europe-1-00003.json").read_bytes()


@pytest.mark.parametrize("preset", ["europe", "uk-cynical"])
def test_a_record_replays_to_its_result(preset, tmp_path):
    totals = report("random,easy", "--preset", preset, "--games", "1", "--records", "out")
    (record,) = (tmp_path / "out").iterdir()
    replayed = CliRunner().invoke(main, ["replay", str(record), "--json"])
    assert (replayed.exit_code, replayed.stderr) == (0, "")
    scores = [player["total"] for player in json.loads(replayed.stdout)["players"]]
    assert scores == [bot["mean_score"] for bot in totals["bots"]]


def test_the_bot_in_the_docs_beats_random_play(tmp_path, pytestconfig):
    page = (pytestconfig.rootpath / "docs" / "programmers/your-own-bot.md").read_text(encoding="utf-8")
    (tmp_path / "greedy.py").write_text(page.split("```python\n")[1].split("```")[0])
    assert report("greedy:Greedy,random", "--games", "10")["bots"][0]["win_rate"] > 0.7


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize(
    ("bot", "words"),
    [
        ("Cheat", "my_bots:Cheat chose {'type': 'pass'} in game 1 of seed 1. First choose which tickets"),
        ("Mute", "my_bots:Mute chose None in game 1 of seed 1. That is not an action"),
        ("Broken", "in game 1 of seed 1: ZeroDivisionError: division by zero (my_bots.py, line 20)"),
    ],
)
def test_a_faulty_bot_is_named_with_its_game(bot, words, jobs):
    result = simulate(f"random,my_bots:{bot}", "--jobs", jobs)
    assert (result.exit_code, result.stdout) == (1, "")
    assert words in result.stderr.splitlines()[-1]


@posix_only
def test_a_stuck_bot_is_stopped():
    result = simulate("my_bots:Stuck,random", "--move-limit", "0.05")
    assert result.exit_code == 1
    assert "my_bots:Stuck took over 0.05 s for a move" in result.stderr


def test_a_process_that_dies_is_reported():
    result = simulate("my_bots:Dies,random", "--jobs", "2")
    assert result.exit_code == 1
    assert "A process died" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["easy"], 2, "europe takes 2 to 5 bots, not 1"),
        (["easy,,easy"], 2, "A name is missing"),
        (["easy,best"], 1, 'There is no bot "best"'),
        (["easy,./a.py:B"], 1, "not of the form module:Class"),
        (["easy,absent:Bot"], 1, 'There is no module "absent"'),
        (["easy,unfinished:Bot"], 1, "Importing unfinished failed: SyntaxError"),
        (["easy,my_bots:Absent"], 1, 'has no class "Absent"'),
        (["easy,my_bots:number"], 1, "is not a class"),
        (["easy,my_bots:Idle"], 1, "has no method choose"),
        (["easy,my_bots:Needy"], 1, "must take no arguments"),
        (["easy,easy", "--option", "trains"], 2, "not of the form name=value"),
        (["easy,easy", "--option", "trains=99"], 1, "trains: Input should be less than or equal to 60"),
        (["easy,easy", "--option", "first_player=3"], 1, "nobody sits there"),
        (["easy,easy", "--move-limit", "nan"], 2, "--move-limit"),
        (["easy,easy", "--csv", "absent/games.csv"], 1, "Cannot write"),
        (["easy,easy", "--records", "my_bots.py/out"], 1, "Cannot write"),
    ],
)
def test_a_wrong_argument_is_named(arguments, status, words):
    result = simulate(*arguments)
    assert (result.exit_code, result.stdout) == (status, "")
    assert words in result.stderr


@posix_only
def test_a_terminal_gets_a_progress_bar_and_an_interrupt_keeps_the_games_so_far(tmp_path):
    screen, terminal = os.openpty()
    start = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    command = [sys.executable, "-c", f"{start}; from branchline.cli import main; main()", "simulate"]
    options = "--bots random,random --games 5000 --jobs 2 --records out --json"
    with subprocess.Popen([*command, *options.split()], stdout=subprocess.PIPE, stderr=terminal) as process:
        try:
            while len(list(tmp_path.glob("out/*.json"))) < 2 and process.poll() is None:
                time.sleep(0.01)
            process.send_signal(signal.SIGINT)
            totals = json.loads(process.communicate(timeout=60)[0])
        finally:
            process.kill()
    shown = os.read(screen, 1 << 16)
    os.close(screen)
    os.close(terminal)
    assert process.returncode == 130
    assert 0 < totals["games"] <= len(list(tmp_path.glob("out/*.json"))) < 5000
    assert b"1/5000" in shown


@pytest.mark.parametrize(("seats", "orders"), [(2, 2), (3, 6), (4, 24), (5, 120)])
def test_every_order_of_seats_comes_round(seats, orders):
    tables = [tuple(seating(number, seats)) for number in range(1, orders + 1)]
    assert len(set(tables)) == orders
    assert all(sorted(seat) == list(range(seats)) for seat in zip(*tables[:seats], strict=True))


def test_the_intervals_are_the_textbook_ones():
    assert wilson_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(1, 10) == pytest.approx((0.7225, 1), abs=1e-4)
    assert mean_interval(55, 385, 10) == pytest.approx((3.334, 7.666), abs=2e-3)
    assert mean_interval(5, 25, 1) is None


def test_a_bot_that_changes_the_folder_as_it_is_imported_runs_in_every_process(tmp_path):
    (tmp_path / "nets").mkdir()
    source = "import os\nos.chdir('nets')\nfrom branchline.bots import RandomBot as Bot\n"
    (tmp_path / "nets" / "wanderer.py").write_text(source)
    assert simulate("nets.wanderer:Bot,random", "--jobs", "2").exit_code == 0
