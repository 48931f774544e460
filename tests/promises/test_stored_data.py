"""What a release stored opens whole in this one, and can be played on from."""

import json
import re

import pytest
from click.testing import CliRunner

from branchline.cli import main
from branchline.service.records import record_file
from tests.promises.opening import expected_of, losses, opened
from tests.promises.playing import belongings
from tests.promises.releases import RELEASES, unpack

GAMES = [(release, name) for release in RELEASES for name in expected_of(release)["games"]]
UNFINISHED = [game for game in GAMES if not game[1].endswith(("finished", "uploaded", "abandoned"))]
RECORDS = [record for release in RELEASES for record in sorted(release.glob("record-*"))]


def label(value):
    return getattr(value, "name", value)


@pytest.fixture(scope="module", params=RELEASES, ids=label)
def untouched(request, tmp_path_factory):
    with opened(request.param, tmp_path_factory.mktemp("release")) as old:
        yield old


@pytest.mark.parametrize("release", RELEASES, ids=label)
def test_every_preset_of_a_release_has_its_games_and_record(release):
    presets = re.findall(r'"preset ([\w-]+)"', (release / "programs.json").read_text())
    assert presets
    for preset in presets:
        assert {(release, f"{preset} finished"), (release, f"{preset} eventful")} <= set(GAMES)
        assert release / f"record-{preset}.json.xz" in RECORDS


def test_every_game_reads_as_it_did(untouched):
    assert [loss for name in untouched.expected["games"] for loss in untouched.losses(name)] == []


def test_players_keep_their_tokens_lists_and_results(untouched):
    host, expected = untouched.host, untouched.expected
    assert list(losses(expected["profile"], host.ok("GET", "/players/me/profile"), "profile")) == []
    listed = {game["id"] for game in host.ok("GET", "/games", limit=100)["games"]}
    assert listed >= {game["id"] for game in expected["games"].values()}


def test_players_keep_their_boards_and_mixes(untouched):
    expected = untouched.expected["belongings"]
    assert all(expected.values())
    assert list(losses(expected, belongings(untouched.host), "belongings")) == []


def test_an_old_move_that_is_sent_again_gets_its_first_answer(untouched):
    moved = {name: game["last_move"] for name, game in untouched.expected["games"].items()}
    for name, last in moved.items():
        if last and last["seat"] in (sitting := untouched.sitting(name)).people:
            assert sitting.call(last["seat"], "POST", "actions", last["move"]) == last["answer"]
    assert any(moved.values())


@pytest.mark.parametrize(("release", "name"), UNFINISHED, ids=label)
def test_a_game_is_played_on_to_an_end_that_follows_from_its_seed(release, name, tmp_path):
    with opened(release, tmp_path) as old:
        sitting = old.sitting(name)
        summary = old.host.get(sitting.game)
        if summary["status"] == "lobby" or summary["paused"]:
            sitting.call(0, "POST", "resume" if summary["paused"] else "start")
        sitting.finish()
        record = record_file.read(old.host.get(sitting.game, "record"))
        assert record_file.verify(record, summary["seed_hash"]) == sitting.view()["result"]


@pytest.mark.parametrize("record", RECORDS, ids=lambda path: f"{path.parent.name}-{path.name}")
def test_a_record_replays(record):
    result = CliRunner().invoke(main, ["replay", "-"], json.dumps(unpack(record)), catch_exceptions=False)
    assert result.exit_code == 0, result.output


def test_a_loss_is_noticed_and_an_addition_is_not():
    then = {"hand": {"red": 2}, "log": [1, 2], "seconds_left": 60}
    assert list(losses(then, {**then, "new": 1, "seconds_left": 70}, "")) == []
    assert len(list(losses(then, {"hand": {}, "log": [1], "seconds_left": 59}, ""))) == 3
