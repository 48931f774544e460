"""The simulator's worker processes."""

import importlib
import os
import subprocess
import sys

import pytest

from branchline.cli.simulate.pool import play_in_processes

SERIES = """
import os, sys, time

class Bulky:
    def play(self, number):
        return bytes(10_000_000)

class Noisy:
    def play(self, number):
        os.write(1, b"from a C library")
        return number, sys.stdin.read()

class Faulty:
    def play(self, number):
        raise KeyError("the cause")

class Endless:
    def play(self, number):
        print("playing", flush=True)
        time.sleep(100)
"""


@pytest.fixture
def series(tmp_path, monkeypatch):
    (tmp_path / "some_series.py").write_text(SERIES)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    yield importlib.import_module("some_series")
    del sys.modules["some_series"]


def test_a_process_that_is_ended_half_way_through_its_answer_is_not_waited_for(series):
    script = """
from some_series import Bulky
from branchline.cli.simulate.pool import play_in_processes

for _ in range(3):
    games = play_in_processes(Bulky, range(1000), 2, "nobody", 0)
    print(len(next(games)))
    games.close()
"""
    assert subprocess.check_output([sys.executable, "-c", script], timeout=120).split() == [b"10000000"] * 3


def test_games_come_in_order_whatever_a_bot_does_with_the_standard_streams(series):
    games = play_in_processes(series.Noisy, range(3, 200), 2, "nobody", 0)
    assert list(games) == [(number, "") for number in range(3, 200)]


def test_an_error_in_a_worker_keeps_its_message(series):
    with pytest.raises(RuntimeError, match="KeyError: 'the cause'"):
        next(play_in_processes(series.Faulty, range(1), 2, "nobody", 0))


def test_a_worker_ends_in_the_middle_of_a_game_when_its_parent_is_killed(series):
    script = """
from some_series import Endless
from branchline.cli.simulate.pool import play_in_processes

next(play_in_processes(Endless, range(1), 2, "nobody", 0))
"""
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE) as parent:
        try:
            assert parent.stderr.readline().strip() == b"playing"
        finally:
            parent.kill()
        # The worker holds standard error open for as long as it lives.
        assert parent.communicate(timeout=60)[1] == b""
