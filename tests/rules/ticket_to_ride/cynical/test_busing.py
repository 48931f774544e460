"""Busing and the stations, chosen together, against trying every choice."""

from itertools import product
from random import Random

import pytest

from branchline.rules import ticket_to_ride as ttr
from branchline.rules.ticket_to_ride.board.built_in import built_in
from testkit.ticket_to_ride.cynical_table import BUSING, uk

BOARD = built_in("uk")


def reached(city, routes):
    found = {city}
    while (
        more := {end for route in routes if {route.a, route.b} & found for end in (route.a, route.b)} - found
    ):
        found |= more
    return found


def best_by_trying_all(own, rivals, stations, tickets):
    best = (0, 0)
    for borrowed in product(*([None, *(r for r in rivals if city in (r.a, r.b))] for city in stations)):
        routes = [*own, *filter(None, borrowed)]
        done, one_short = [], []
        for ticket in tickets:
            here, there = reached(ticket.a, routes), reached(ticket.b, routes)
            if ticket.b in here:
                done.append(ticket.points)
            elif any({r.a, r.b} & here and {r.a, r.b} & there for r in BOARD.routes.values()):
                one_short.append(ticket.points)
        for bus in ([], *([points] for points in one_short)):
            best = max(best, (sum(done + bus), len(done + bus)))
    return best


@pytest.mark.parametrize("seed", range(4))
def test_the_bus_and_the_stations_are_used_to_the_best_advantage(seed):
    random, together = Random(seed), 0
    for _ in range(15):
        tracks = random.sample([route for route in BOARD.routes.values() if route.id.count(":") == 1], 70)
        own, rivals = tracks[:30], tracks[30:]
        stations, tickets = (
            random.sample(list(BOARD.cities), 3),
            random.sample(list(BOARD.tickets.values()), 8),
        )
        state = uk(
            "",
            BUSING,
            routes={0: [route.id for route in own], 1: [route.id for route in rivals]},
            stations={0: stations},
            tickets={0: [ticket.id for ticket in tickets]},
            phase="finished",
        )
        result = ttr.result(state)
        points, count = best_by_trying_all(own, rivals, stations, tickets)
        player, workings = result["players"][0], result["workings"][0]
        assert player["ticket_points"] == 2 * points - sum(ticket.points for ticket in tickets)
        assert player["tickets_completed"] == count
        assert "spare_track" not in result["workings"][1]
        if bus := workings["spare_track"]:
            used = [BOARD.routes[route] for route in (*workings["borrowed"].values(), bus["route"])]
            assert BOARD.tickets[bus["ticket"]].b in reached(BOARD.tickets[bus["ticket"]].a, own + used)
            together += bool(workings["borrowed"])
    assert together
