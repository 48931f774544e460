"""What holds throughout games of random play, and of players who build and deliver."""

from collections import Counter
from itertools import combinations, combinations_with_replacement

import pytest

from branchline.rules import age_of_steam as aos
from branchline.rules.age_of_steam.board import COLORS, opposite
from branchline.rules.age_of_steam.drafting import supply
from branchline.rules.age_of_steam.moving import reach
from testkit.age_of_steam.positions import BOARD, GAMES, TITLE, busy_game, legal
from testkit.conformance import Conformance, Played


def states():
    random = [Played.at_random(TITLE, {"triple_tiles": triples}, seats, seats) for seats, triples in GAMES]
    return [[step.after for step in game.steps] for game in (*random, *(busy_game(*game) for game in GAMES))]


@pytest.fixture
def played():
    return busy_game(4, True)


class TestABusyGame(Conformance):
    pass


def test_busy_games_reach_the_rarer_rules():
    events = [event for game in GAMES for step in busy_game(*game).steps for event in step.events]
    assert {"restationed", "waited", "restocked"} <= {event["type"] for event in events}
    assert any(sum(event.get("cubes", {}).values()) > 1 for event in events if event["type"] == "delivered")
    assert all(any(event.get(field) for event in events) for field in ("towns", "locomotive", "out"))


def cubes_of(state):
    return Counter(state.delivered) + Counter(
        cube for city in state.cities for cube in city.cubes + city.column
    )


def check_track(state):
    tiles, cities = state.track.tiles, {city.hex for city in state.cities}
    assert min(supply(state).values()) >= 0
    assert not cities & tiles.keys()
    for at, tile in tiles.items():
        assert not tile.is_town or len(tile.sections) in (3, 4, 6)
        for edges, owner in tile.sections:
            assert owner is None or owner in state.order
            for edge in edges:
                beyond = BOARD.neighbours[at][edge]
                assert beyond in cities or tiles[beyond].section_at(opposite(edge)).owner == owner
    assert all(link.to != stop for stop, links in state.track.links(BOARD).items() for link in links.values())


def test_the_invariants():
    for game in states():
        cubes, track = cubes_of(game[0]), None
        assert cubes.total() == 80
        assert all(BOARD.distance(a.hex, b.hex) >= 3 for a, b in combinations(game[0].cities, 2))
        for state in game:
            assert cubes_of(state) == cubes
            if state.track is not track:
                track = state.track
                check_track(state)
                assert sorted(city.name for city in state.cities if city.name) == list("ABCDEFGH")
                assert all(BOARD.distance(a.hex, b.hex) > 1 for a, b in combinations(state.cities, 2))
            for player in state.players:
                assert player.cash >= 0
                assert 2 <= player.shares <= 25
                assert (player.links, player.capacity) in BOARD.upkeep
                assert (player.income < 0) == (player.out_in is not None)
            assert sorted(state.order) == [seat for seat, p in enumerate(state.players) if p.out_in is None]
            assert set(state.queue) <= set(state.order)


def all_paths(links, stops, most):
    yield stops
    for link in links.get(stops[-1], {}).values() if most else ():
        if link.to not in stops:
            yield from all_paths(links, [*stops, link.to], most - 1)


def test_the_loads_listed_are_those_that_a_search_of_every_path_finds():
    moments = [state for game in states() for state in game if state.phase == "move" and not state.delivery]
    for state in moments[::5]:
        colors = {city.hex: BOARD.colors.get(city.name) for city in state.cities}
        found = set()
        for city in state.cities:
            for size, most in reach(state).items():
                paths = all_paths(state.track.links(BOARD), [city.hex], most)
                met = {frozenset(map(colors.get, path[1:])) for path in paths}
                for load in combinations_with_replacement(sorted(COLORS), size):
                    if Counter(load) <= Counter(city.cubes) and any(set(load) <= seen for seen in met):
                        found.add((city.hex, load))
        listed = [
            (BOARD.hex_at(s["hex"]), tuple(Counter(s["cubes"]).elements())) for s in legal(state, "load")
        ]
        assert sorted(listed) == sorted(found)


def test_a_timeout_always_has_a_move():
    for game in states():
        for state in game[:-1]:
            assert aos.apply(state, state.seat, TITLE.on_timeout(state, state.seat))[1]
