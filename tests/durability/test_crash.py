"""The crash test's short form, and proof that its audit can fail."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from testkit.server.audit import Ledger, seat_faults

DRAW, PASS = {"type": "draw_card", "slot": None}, {"type": "pass"}
EVENTS = [{"type": "card_drawn", "version": 1}, {"type": "passed", "version": 2}]


@pytest.mark.slow
@pytest.mark.parametrize("how", [["--kills", "5"], ["--kills", "2", "--sigterm"]], ids=["kill", "term"])
def test_no_move_is_lost_or_doubled_and_every_game_is_finished(how):
    command = [sys.executable, "-m", "bench.crash", "--tables", "2", "--seed", "1", *how]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    counts = json.loads(run.stdout)
    assert (counts["kills"], counts["finished"]) == (int(how[1]), counts["games"])
    assert min(counts["acknowledged"], counts["bot_moves"]) > 20


@pytest.mark.parametrize(
    ("stored", "events", "view", "found"),
    [
        ([DRAW, PASS], EVENTS, {}, []),
        ([DRAW], EVENTS, {}, ["lost"]),
        ([DRAW, PASS, PASS], EVENTS, {}, ["doubled"]),
        ([DRAW, DRAW], EVENTS, {}, ["lost", "doubled"]),
        ([DRAW, PASS], EVENTS[1:], {}, ["lost"]),
        ([DRAW, PASS], EVENTS, {"deck": 1}, ["astray"]),
    ],
)
def test_the_audit_finds_each_kind_of_fault(stored, events, view, found):
    ledger = Ledger(0, [(1, DRAW), (2, PASS)], EVENTS)
    log = [{"version": version, "seat": 0, "action": action} for version, action in enumerate(stored, 1)]
    assert [fault.split(":")[0] for fault in seat_faults(ledger, {"log": log}, view, events)] == found
