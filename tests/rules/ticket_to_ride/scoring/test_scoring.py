import json
from itertools import pairwise
from random import Random

import pytest

from branchline.rules import ticket_to_ride as ttr
from branchline.rules.ticket_to_ride.scoring.longest_path.trails import Network, longest_trail
from branchline.rules.ticket_to_ride.scoring.written_position import score_position
from testkit import ROOT
from testkit.ticket_to_ride.positions import EUROPE, position

CASES = json.loads((ROOT / "tests" / "data" / "scoring.json").read_bytes())
each_case = pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])


@each_case
def test_a_written_position_scores_as_computed(case):
    assert score_position(case) == case["expect"]


@each_case
def test_a_finished_game_scores_the_same_and_its_workings_add_up(case):
    parts = {
        part: dict(enumerate(p[part] for p in case["players"])) for part in ("routes", "stations", "tickets")
    }
    result = ttr.result(position(players=len(case["players"]), phase="finished", **parts))
    assert result["winners"] == case["expect"]["winners"]
    assert result["winners"] == [
        seat for seat, working in enumerate(result["workings"]) if working["rank"] == 1
    ]
    for held, expected, player, working in zip(
        case["players"], case["expect"]["players"], result["players"], result["workings"], strict=True
    ):
        assert player == {**expected, "tickets": held["tickets"]}
        assert sum(line["points"] for line in working["routes"]) == player["route_points"]
        trail = [EUROPE.routes[route] for route in working["trail"]]
        assert sum(route.length for route in trail) == player["longest"]
        assert all({one.a, one.b} & {other.a, other.b} for one, other in pairwise(trail))
        network = Network.of(
            EUROPE.routes[route] for route in [*held["routes"], *working["borrowed"].values()]
        )
        assert working["completed"] == [
            ticket for ticket in held["tickets"] if network.joins(*ticket.split(":"))
        ]


def longest_by_brute_force(city, routes):
    onward = (
        route.length + longest_by_brute_force(route.far_end(city), routes - {route})
        for route in routes
        if city in (route.a, route.b)
    )
    return max(onward, default=0)


@pytest.mark.parametrize("seed", range(10))
def test_the_longest_trail_agrees_with_trying_every_walk(seed):
    random = Random(seed)
    crowded = {"paris", "dieppe", "bruxelles", "amsterdam", "frankfurt", "essen", "berlin", "london", "brest"}
    nearby = [route for route in EUROPE.routes.values() if {route.a, route.b} <= crowded]
    for size in range(1, 11):
        routes = random.sample(nearby, size)
        best = max(longest_by_brute_force(city, frozenset(routes)) for city in crowded)
        assert sum(route.length for route in longest_trail(routes)) == best
