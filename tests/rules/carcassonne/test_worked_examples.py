"""Eleven short games whose scores were worked out from the rules, played live and as written games."""

import pytest

from branchline.rules.carcassonne.title import Carcassonne
from testkit.carcassonne.positions import position, written

EXAMPLES = {
    "a two-tile city, claimed and scored at once": ("P1 E/2 (0,-1) +s", [4, 0]),
    "a road that comes back to its junction": (
        "P1 W/0 (0,1) +e; P2 V/0 (1,1); P1 V/1 (1,2); P2 V/2 (0,2)",
        [4, 0],
    ),
    "a shared city": ("P1 N/1 (0,-1) +s; P2 D/0 (1,0) +n; P1 M/2 (1,-1)", [10, 10]),
    "two knights beat one": (
        "P1 E/2 (0,1) +s; P2 B/0 (1,1); P1 E/3 (1,2) +w; P2 B/0 (-1,1); P1 U/1 (1,0); P2 E/1 (-1,2) +e;"
        "P1 Q/0 (0,2)",
        [10, 0],
    ),
    "the final scoring": (
        "P1 E/2 (0,-1) +n1; P2 B/0 (0,1) +m; P1 U/1 (1,0) +e; P2 M/0 (1,-1) +n; END",
        [5, 5],
    ),
    "relocation, a bonus turn and a claimed quarantine": (
        "P1 U/1 (1,0) +e; P2 EU/0 (2,0) [P1>(0,0)n] +n2; P2 E/2 (0,-1); P1 W/0 (-1,0); P2 A/0 (2,-1) +s",
        [4, 5],
    ),
    "the penalty": ("P1 EU/0 (1,0); P2 W/0 (-1,0); P3 A/0 (1,-1) +s", [-4, -4, 4]),
    "the penalty without a claim": ("P1 EU/0 (1,0); P2 W/0 (-1,0); P3 A/0 (1,-1) +m", [-4, -4, 0]),
    "immediate closure": (
        "P1 W/0 (-1,0) +e; P2 H/0 (0,-1); P3 A/0 (1,-1); P1 EU/0 (1,0); P1 B/0 (0,1)",
        [0, 0, 0],
    ),
    "two thieves and one city": (
        "P1 U/1 (1,0) +e; P2 V/3 (1,1) +e; P1 V/1 (2,1); P2 EU/0 (2,0) [P2>(0,0)n]; P2 E/2 (0,-1)",
        [0, 4],
    ),
    "a road that joins a quarantine": (
        "P1 EU/0 (1,0); P2 U/1 (2,0) +e; P1 V/3 (1,-1); P2 U/1 (2,-1); P1 V/0 (3,-1); P2 V/1 (3,0); END",
        [0, 0],
    ),
}


@pytest.mark.parametrize(("script", "scores"), EXAMPLES.values(), ids=EXAMPLES)
def test_an_example_scores_what_it_should(script, scores):
    turns, end = script.removesuffix("END"), script.endswith("END")
    state = position(turns, "" if end else "U U", len(scores))
    assert (state.scores(), state.phase) == (scores, "finished" if end else "tile")
    game = {"players": len(scores), "turns": written(turns), "end": end}
    assert Carcassonne().score(game)["scores"][-1] == scores
