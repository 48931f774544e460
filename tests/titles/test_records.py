"""Each game record in `records/` replays to its result. To make a test of a bug report, add its file."""

import json
import lzma
from pathlib import Path

import pytest

from branchline.rules.core.protocol import Terms
from branchline.service.records import record_file
from branchline.titles import TITLES
from testkit.conformance import Played, check_finished

RECORDS = sorted((Path(__file__).parent / "records").iterdir())


@pytest.mark.parametrize("file", RECORDS, ids=lambda file: file.name)
def test_a_record_replays_and_every_position_can_be_shown_and_saved(file):
    text = lzma.decompress(file.read_bytes()) if file.suffix == ".xz" else file.read_bytes()
    record = record_file.read(json.loads(text))
    title, seed = TITLES[record["title"]], bytes.fromhex(record["seed"])
    board, seats = title.read_board(record["board"]), len(record["seats"])
    played = Played(title, Terms(board, record["options"], seats, record["rules_version"], seed), [])
    for position in record_file.replay(record):
        for viewer in played.viewers:
            played.check_schema("view", position.view(viewer))
        for seat in position.waiting_for():
            assert position.legal(seat, compact=True)
        assert title.save(played.loaded(position.state)) == title.save(position.state)
    check_finished(played, position.state, record["log"][-1]["events"])
