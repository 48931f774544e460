"""`branchline score`."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from branchline.cli import main
from testkit import docs

CASES = json.loads((Path(__file__).parents[1] / "data" / "scoring.json").read_bytes())


def test_every_case_prints_its_expected_score_as_json_alone(run):
    assert CASES
    for case in CASES:
        result = run("score", {**case, "expect": None}, "--json")
        assert (json.loads(result.stdout), result.exit_code) == (case["expect"], 0), case["name"]


def test_the_table_has_a_column_for_each_player(run):
    lines = run("score", {"players": [{"name": "Ada\n"}, {}]}).stdout.splitlines()
    assert lines[0].split() == ["Ada", "Seat", "1"]
    assert lines[-3].split() == ["total", "12", "12"]
    assert lines[-1] == "Ada and Seat 1 share the win."


@pytest.mark.parametrize(
    ("name", "heading"),
    [
        ("Zoe\u0308", "Zoë"),
        ("奥撤", "奥撤"),
        ("Al\u00a0B\u200c", "Al B"),
        ("\x1b[m", "?[m"),
        (" ", "Seat 0"),
    ],
)
def test_a_name_in_any_script_stands_over_its_column(run, name, heading):
    header, row, *_ = run("score", {"players": [{"name": name}, {"name": "Bo"}]}).stdout.splitlines()
    assert header.strip() == f"{heading}  Bo"
    assert len(header.replace("奥撤", "wide")) == len(row)


def test_a_name_that_the_output_cannot_encode_does_not_stop_the_table():
    position = json.dumps({"players": [{"name": "Zoë奥"}, {"name": "Bo"}]})
    result = CliRunner(charset="cp1252").invoke(main, ["score", "-"], position)
    assert result.stdout.endswith("Zoë? and Bo share the win.\n")


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (CASES[:2], "must hold one position"),
        ({}, "players: Field required"),
        ({"players": [{}]}, "takes 2 to 5 players"),
        ({"players": [{"ticket": []}, {}]}, "players.0.ticket"),
        ({"players": [{"routes": ["Paris:Dieppe"]}, {}]}, 'Did you mean "dieppe:paris"?'),
        ({"players": [{"routes": ["\ud800"]}, {}]}, "Error: "),
        ({"players": [{"stations": ["wien"]}] * 2}, "listed twice"),
        ({"board": "mars", "players": [{}, {}]}, "board"),
        ({"bord": "uk", "players": [{}, {}]}, 'no field "bord". Did you mean "board"?'),
        ({"Board ": "uk", "players": [{}, {}]}, 'Did you mean "board"?'),
        ({"Players": [{}, {}]}, 'Did you mean "players"?'),
        ({"title": "chess", "players": [{}, {}]}, 'no title "chess"'),
    ],
)
def test_a_position_that_cannot_be_gets_one_line(complaint, position, words):
    assert words in complaint("score", position)


def test_the_example_in_the_docs_prints_the_table_shown_there(run):
    assert run("score", docs.block("programmers/ticket-to-ride.md", "json").encode()).stdout == docs.block(
        "programmers/ticket-to-ride.md", "text"
    )


def test_a_position_on_the_uk_board_scores_a_bridge_by_its_length(run):
    held = {"routes": ["carlisle:liverpool", "holyhead:liverpool"], "tickets": ["carlisle:holyhead"]}
    first, _ = json.loads(run("score", {"board": "uk", "players": [held, {}]}, "--json").stdout)["players"]
    assert (first["route_points"], first["ticket_points"], first["longest"]) == (11, 7, 7)
