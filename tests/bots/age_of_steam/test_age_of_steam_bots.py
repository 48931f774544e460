"""Age of Steam's bots: whole games, single judgements, other people's drafts, and hints."""

import json
import re
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from branchline.bots.age_of_steam.hints import LINES
from branchline.bots.age_of_steam.loads import Loads
from branchline.bots.age_of_steam.network import Network
from branchline.bots.core.bot import Situation
from branchline.rules import age_of_steam as aos
from branchline.rules.age_of_steam.building import MOST_BACKS
from branchline.rules.age_of_steam.moving import deliveries, earnings
from branchline.rules.age_of_steam.paths import Paths
from branchline.rules.age_of_steam.state import Delivery
from branchline.titles.age_of_steam import MANIFEST
from testkit.age_of_steam.positions import (
    A_TO_B,
    A_TO_C,
    BOARD,
    C_TO_T,
    GAMES,
    PASS,
    asking,
    build,
    busy_game,
    delivery,
    legal,
    opening,
    place,
    play,
    route,
    with_a_town,
)

LEVELS = ["beginner", "easy", "medium", "hard"]
CATALOGUE = Path(__file__).parents[3] / "static/src/titles/age_of_steam/locales/hints/en.json"


def situation(state):
    view, listed = aos.view(state, state.seat), aos.legal(state, state.seat)
    return Situation(state.board, state.terms.options, view, listed, [], Random(0))


def choice(level, state):
    return MANIFEST.bots[level]().choose(situation(state))


def outcome(level, state):
    """The events of the bot's move, by type."""
    return {event["type"]: event for event in aos.apply(state, state.seat, choice(level, state))[1]}


def game(levels, seed, **options):
    """Each state, to the last. Unlike `choice`, it keeps each bot and what that remembers."""
    state, bots = aos.new_game(len(levels), seed, **options), [MANIFEST.bots[level]() for level in levels]
    states = [state]
    while state.queue:
        states.append(state := play(state, bots[state.seat].choose(situation(state))))
    return states


@pytest.fixture(scope="module")
def mixed():
    return game(["hard", "medium", "easy", "easy"], 1)


def with_cubes(state, **cubes):
    """Only the cities named have any, and the columns are empty."""
    cities = (c._replace(cubes=tuple(cubes.get(c.name, "").split()), column=()) for c in state.cities)
    return replace(state, cities=tuple(cities))


def test_a_build_or_a_delivery_is_one_move(mixed):
    assert not any(
        state.route or state.delivery or state.phase in ("restation", "restock") for state in mixed
    )


def test_the_better_bots_outscore_easy(mixed):
    hard, medium, *easy = (score["total"] for score in aos.result(mixed[-1])["players"])
    assert min(hard, medium) > max(easy)


def test_a_bot_that_remembers_nothing_plays_the_same(mixed):
    for state, after in pairwise(mixed):
        if state.seat == 1:
            assert play(state, choice("medium", state)) == after


@pytest.mark.parametrize(("players", "triple_tiles"), [(3, True), (6, False)])
def test_medium_stays_solvent(players, triple_tiles):
    assert len(game(["medium"] * players, 2, triple_tiles=triple_tiles)[-1].order) == players


@pytest.mark.parametrize(("level", "every"), [("easy", 5), ("medium", 11), ("hard", 97)])
def test_a_stand_in_ends_the_turn_in_any_position(level, every):
    states = [step.after for size in GAMES for step in busy_game(*size).steps if step.after.queue]
    for state in states[::every]:
        action = choice(level, state)
        assert aos.preview(state, state.seat, action.get("steps", [action]))["complete"]


def test_loads_earn_what_the_rules_say_and_miss_no_better_one(mixed):
    state = next(state for state in reversed(mixed) if state.phase == "move")
    state = asking(state, 0, "move", links=3, capacity=3, action=None)
    paths = Paths(state)
    drafts = [play(state, load).delivery for load in legal(state, "load")]
    ways = [way for draft in drafts for way in deliveries(state, draft)]
    incomes = {
        (
            way.cubes,
            (way.source, *(link.to for link in paths.travelled(way))),
            earnings(state, paths, way)[0][0],
        )
        for way in ways
    }
    loads = Loads(Network.of(state), 0, 3, [0] * 4).for_train((3, 3))
    assert {(tuple(sorted(load.cubes)), load.stops, load.income) for load in loads} <= incomes
    assert loads[0].income == max(income for _, _, income in incomes)


def test_a_sketched_town_cuts_links_as_a_built_one_does():
    before, crossing = with_a_town(), (2, -2)
    hexes = tuple(BOARD.hex_at(place(stop)) for stop in A_TO_C)
    sketched = Network.of(before).with_route(hexes, [BOARD.hex_at(crossing)], 2)
    built = Network.of(build(before, 2, *A_TO_C, towns=[crossing]))
    assert {(min(path, path[::-1]), owner) for path, owner in sketched.lines} == set(built.lines)


@pytest.mark.parametrize("level", LEVELS)
def test_it_builds_where_there_are_cubes_to_carry(level):
    state = asking(with_cubes(opening(), A="blue blue", B="red red"), 0, "build", cash=12)
    hexes = outcome(level, state)["route_built"]["hexes"]
    assert sorted([hexes[0], hexes[-1]]) == [place("A"), place("B")]


@pytest.mark.parametrize("level", LEVELS)
def test_it_borrows_enough_for_the_bill(level):
    state = asking(with_cubes(opening()), 0, "shares", cash=0, shares=8)
    assert choice(level, state)["count"] >= 3


@pytest.mark.parametrize("level", LEVELS)
def test_it_does_not_bid_the_money_for_the_bill(level):
    assert choice(level, asking(with_cubes(opening()), 0, "auction", cash=3)) == {"type": "drop"}


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_it_moves_the_city_that_its_cubes_are_for(level):
    state = build(build(opening(), 0, *A_TO_B), 0, "B", (4, -5), (3, -5), (2, -4))
    state = replace(with_cubes(state, A="purple purple purple", B="purple purple"), turn=8)
    state = asking(state, 0, "build", cash=0, income=10, action="restation")
    assert outcome(level, state)["restationed"]["city"] == "F"


@pytest.mark.parametrize("level", LEVELS)
def test_it_can_take_over_a_rich_seat_without_income_in_the_last_turn(level):
    state = asking(replace(build(build(opening(), 0, *A_TO_B), 1, *C_TO_T), turn=10), 1, "shares", cash=78)
    assert choice(level, state) == {"type": "issue", "count": 0}


def test_spare_cash_goes_on_sections_in_the_last_turn():
    state = replace(with_cubes(opening()), turn=10)
    assert outcome("hard", asking(state, 0, "build", cash=30, income=5))["route_built"]["cost"] == 30


@pytest.mark.parametrize("level", LEVELS)
def test_a_stand_in_takes_over_a_draft(level):
    drafting = play(asking(opening(), 0, "build"), *route(*A_TO_B)[:3])
    assert "route_built" in outcome(level, drafting)
    assert choice(level, replace(drafting, backs=MOST_BACKS)) == PASS
    loaded = play(asking(with_a_town(), 0, "move", links=2), *delivery("A", "black"))
    assert loaded.delivery == Delivery(BOARD.hex_at(place("A")), ("black",))
    assert {"delivered", "restocked"} <= outcome(level, loaded).keys()


def test_hints_are_what_hard_does_and_have_their_words(mixed):
    words, codes = json.loads(CATALOGUE.read_text()), set()
    assert words.keys() == {f"advice.hint_{why}" for why in LINES}
    for state, after in pairwise(mixed):
        if state.seat == 0:
            action, reason = MANIFEST.hint(situation(state))
            assert play(state, action) == after
            message = words[f"advice.{reason['code']}"]
            assert set(re.findall(r"{([a-z]+)[,}]", message)) == set(reason["params"])
            codes.add(reason["code"])
    assert {"hint_issue_to_build", "hint_choose", "hint_build", "hint_deliver", "hint_improve_links"} <= codes
