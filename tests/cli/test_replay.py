"""`branchline replay`, on a record that the server wrote."""

import json

import jsonpatch
import pytest

from branchline.cli.results import result_table
from testkit.server.client import Api
from testkit.server.threaded import ThreadedServer


@pytest.fixture(scope="module")
def record(tmp_path_factory):
    with ThreadedServer(tmp_path_factory.mktemp("server")) as server, Api(server.url) as api:
        host = api.player()
        game = host.lobby("easy", "easy", trains=10)
        host.ok("DELETE", f"/games/{game}/seats/0")
        host.ok("POST", f"/games/{game}/start")
        socket = host.socket(game)
        while not socket.view["result"]:
            socket.next()
        return host.get(game, "record")


def changed(record, path, value):
    return jsonpatch.apply_patch(record, [{"op": "replace", "path": path, "value": value}])


def test_a_true_record_prints_its_result(run, record):
    result = run("replay", record, "--hash", f" {record['seed_hash'].upper()}")
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.startswith(f"All {len(record['log']) - 1} moves follow from the seed")
    assert result.stdout.splitlines()[2].split() == ["Rocket", "Mallard"]
    assert json.loads(run("replay", record, "--json").stdout) == record["result"]


def test_a_hash_other_than_the_one_seen_fails(complaint, record):
    assert "the hash that you gave" in complaint("replay", record, "--hash", "0" * 64)


@pytest.mark.parametrize("given", ["", "630dcd29…", "g" * 64])
def test_a_hash_copied_badly_is_a_wrong_argument_and_no_verdict(run, record, given):
    result = run("replay", record, "--hash", given)
    assert (result.exit_code, "64 hexadecimal digits" in result.stderr) == (2, True)


def test_a_file_given_to_the_wrong_command_is_sent_to_the_right_one(complaint, record):
    assert "`branchline replay`" in complaint("score", record)
    assert "`branchline score`" in complaint("replay", {"players": [{}, {}]})


def test_the_total_comes_after_the_points_that_event_cards_add():
    result = {"players": [{"route_points": 7, "total": 11, "bonus_points": 4}], "winners": [0]}
    rows = [line.split() for line in result_table(result, ["Ada"]).splitlines()]
    assert rows[2:4] == [["bonus", "points", "4"], ["total", "11"]]


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("/seed", "0" * 64, "does not match the record's own hash"),
        ("/seed", "abc", "The record is damaged: seed"),
        ("/seed_hash", "0" * 64, "does not match the record's own hash"),
        ("/log/0/events/1/cards", ["locomotive"] * 5, "The set-up does not follow from the seed"),
        ("/log/0/action", {"type": "pass"}, "The set-up cannot have"),
        ("/log/3/events", [], "Move 3 does not follow from the seed"),
        ("/log/3/action", {"type": "pass"}, "Move 3 is not legal"),
        ("/log/3/action", None, "Move 3 has no action"),
        ("/log/3/seat", -1, "Move 3 has no action, or no seat"),
        ("/log/3/version", 4, "Move 3 is missing"),
        ("/log", [], "The record is damaged: log"),
        ("/result/players/0/total", 999, "result does not follow"),
        ("/result/winners", [], "result does not follow"),
        ("/options/trains", 45, "does not follow"),
        ("/options/trains", "many", "options are not valid"),
        ("/seats", [], "takes 2 to 5 players"),
        ("/board/tickets", [], "too few tickets"),
        ("/board/routes/0/a", "atlantis", 'names "atlantis"'),
        ("/format", "other", "not a Branchline game record"),
        ("/format_version", 4, "A newer Branchline"),
        ("/rules_version", 99, "Upgrade"),
        ("/title", "chess", "cannot play chess"),
    ],
)
def test_a_tampered_record_gets_one_line_that_says_where(complaint, record, path, value, words):
    assert words in complaint("replay", changed(record, path, value))


def test_a_log_that_stops_early_or_runs_on_fails(complaint, record):
    log = record["log"]
    assert "stop before the game is over" in complaint("replay", {**record, "log": log[:-1]})
    assert "The game is over" in complaint("replay", {**record, "log": [*log, log[-1]]})


def test_a_board_unlike_ours_is_pointed_out(run, record):
    result = run("replay", changed(record, "/board/cities/0/name", "Elsewhere"), "--json")
    assert json.loads(result.stdout) == record["result"]
    assert "board differs" in result.stderr


def test_a_tool_that_writes_whole_numbers_with_a_point_does_not_change_the_table(run, record):
    rewritten = json.loads(json.dumps(record), parse_int=float)
    assert run("replay", rewritten).output == run("replay", record).output
