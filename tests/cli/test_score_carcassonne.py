"""`branchline score` on games that were written down turn by turn."""

import json
from pathlib import Path

import pytest

from testkit import docs
from testkit.carcassonne.positions import written

# Six games between people. They are not ours to distribute, so they lie beside the checkout if anywhere.
REAL_GAMES = Path(__file__).parents[3] / "shared" / "cases" / "carcassonne-games.json"
CITY = written("P1 E/2 (0,-1) +s")


@pytest.mark.skipif(not REAL_GAMES.exists(), reason="The recorded games are not beside this checkout.")
@pytest.mark.parametrize("number", range(6))
def test_a_real_game_has_its_recorded_totals_after_every_turn(run, number):
    game = json.loads(REAL_GAMES.read_bytes())["games"][number]
    recorded = {"scores": [turn["scores"] for turn in game["turns"]]}
    assert json.loads(run("score", game, "--json").stdout) == recorded
    for turn in game["turns"]:
        del turn["scores"]
    assert json.loads(run("score", game, "--json").stdout) == recorded


def test_the_page_shows_what_its_example_prints(run):
    assert run("score", json.loads(docs.block("programmers/carcassonne.md", "json"))).stdout == docs.block(
        "programmers/carcassonne.md", "text"
    )


def test_the_title_is_found_from_the_fields_if_it_is_not_named(run):
    assert json.loads(run("score", {"players": 2, "turns": CITY}, "--json").stdout) == {"scores": [[4, 0]]}
    assert run("score", {"players": 2, "turns": []}).stdout == "No turn has been played.\n"


def test_a_discarded_tile_is_a_turn_that_changes_nothing(run):
    turns = [*CITY, {"tile": "C", "discarded": True}, *written("P2 U/1 (1,0) +e")]
    scores = json.loads(run("score", {"players": 2, "turns": turns, "end": True}, "--json").stdout)["scores"]
    assert scores == [[4, 0], [4, 0], [4, 2]]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        (
            {"turns": written("P1 E/0 (0,-1)")},
            "Turn 1: The tile’s south edge is field, but it would meet a city.",
        ),
        ({"turns": written("P1 E/2 (0,-1); P1 U/1 (1,0)")}, "Turn 2: It is seat 1’s turn."),
        ({"turns": written("P1 C/0 (0,-1); P2 C/0 (0,-2)")}, "Turn 2: No tile C is left"),
        ({"turns": written("P1 Z/0 (0,-1)")}, 'There is no tile "Z"'),
        ({"turns": written("P3 E/2 (0,-1)")}, "There is no seat 2"),
        ({"turns": written("P1 U/1 (1,0) +e; P2 EU/0 (2,0)")}, "Turn 2: First move the displaced thieves"),
        ({"turns": written("P1 U/1 (1,0) [P1>(0,0)n]")}, "Turn 1: No thief is displaced"),
        ({"turns": written("P1 E/2 (0,-1) +n1"), "options": {"farmers": False}}, "without farmers"),
        ({"turns": [{"tile": "E", "discarded": True}]}, "must be laid"),
        ({"turns": [{"tile": "E"}]}, "x: Field required"),
        ({"turns": [{**CITY[0], "meple": "s"}]}, "meple"),
        ({"turns": CITY * 201}, "at most 200"),
        ({"turns": CITY, "players": 9}, "2 to 5 players"),
        ({"turns": CITY, "option": {}}, 'Did you mean "options"?'),
    ],
)
def test_a_game_that_could_not_happen_is_refused_in_one_line(complaint, fields, words):
    assert words in complaint("score", {"title": "carcassonne", "players": 2, **fields})
