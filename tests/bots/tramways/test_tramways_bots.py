"""Tramways' bots: whole games, single judgements, other people's half-made turns, and hints."""

import json
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from branchline.bots.core.bot import Situation
from branchline.bots.core.bot_game import play_game
from branchline.bots.tramways.hints import LINES
from branchline.bots.tramways.network import Network
from branchline.bots.tramways.routes import Routes
from branchline.rules import tramways
from branchline.rules.tramways.advice.routes import cheapest_links
from branchline.rules.tramways.board import Board
from branchline.rules.tramways.play import network, trips
from branchline.rules.tramways.play.decisions import asked
from branchline.rules.tramways.play.rails import Builder
from branchline.rules.tramways.state import Link, Trip
from branchline.titles.tramways import MANIFEST
from testkit.tramways.positions import (
    BOARD,
    GAMES,
    GREEN,
    LEISURE,
    TITLE,
    G,
    H,
    P,
    Q,
    busy_game,
    example,
    lays,
    pay,
    play,
    ride,
    tiles,
)

LEVELS = ["beginner", "easy", "medium", "hard"]
CATALOGUE = Path(__file__).parents[3] / "static/src/titles/tramways/locales/hints/en.json"


def situation(state, events=()):
    view, listed = tramways.view(state, state.seat), tramways.legal(state, state.seat)
    seen = [tramways.event_view(event, state.seat) for event in events]
    return Situation(state.board, state.terms.options, view, listed, seen, Random(0))


def choice(level, state, events=()):
    return MANIFEST.bots[level]().choose(situation(state, events))


def outcome(level, state):
    """The events of the bot's move, by type."""
    return {event["type"]: event for event in tramways.apply(state, state.seat, choice(level, state))[1]}


@pytest.fixture(scope="module")
def mixed():
    """Each state of a game, with the events so far and the move that was made. Tuning leaves it alone."""
    levels = ["hard", "medium", "easy", "easy"]
    board = Board({**BOARD.file, "numbers": {**BOARD.numbers, "construct_hp": 3}})
    state, events = TITLE.set_up(TITLE.new_game(board, len(levels), 1, LEISURE).terms)
    moves = []
    while state.queue:
        moves.append((state, events, action := choice(levels[state.seat], state, events)))
        state, caused = tramways.apply(state, state.seat, action)
        events = [*events, *caused]
    return [*moves, (state, events, None)]


def test_a_turn_is_one_move_unless_it_turns_up_a_card(mixed):
    for state, events, _ in mixed:
        assert not state.steps
        assert not state.resolving or events[-1]["type"] == "market_refilled"


def test_hard_outscores_easy(mixed):
    hard, _, *easy = TITLE.points(mixed[-1][0])
    assert hard > max(easy)


def test_a_game_has_bids_and_every_part_of_the_expansion(mixed):
    events = mixed[-1][1]
    kinds = {"bid_made", "rails_built", "link_upgraded", "constructed", "tower_built", "converted"}
    assert kinds <= {event["type"] for event in events}
    assert {event["rider"] for event in events if event["type"] == "moved"} == {"passenger", "worker"}


@pytest.mark.parametrize(("level", "every"), [("easy", 3), ("medium", 7), ("hard", 41)])
def test_a_stand_in_ends_the_turn_in_any_position(level, every):
    by_kind = {}
    for size in GAMES:
        for step in busy_game(*size).steps:
            if (state := step.after).queue:
                by_kind.setdefault((asked(state), state.phase), []).append(state)
    for states in by_kind.values():
        for state in states[::every]:
            action = choice(level, state)
            preview = tramways.preview(state, state.seat, action.get("steps", [action]))
            assert preview["complete"] or preview["view"] is None


@pytest.mark.parametrize("level", LEVELS)
def test_a_stand_in_finishes_a_link_that_was_begun(level):
    begun = play(example("start-1", "start-2", "B1", towers=False), *lays((2, 3), "S", "N"))
    assert outcome(level, begun)["rails_built"]["end"]


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_it_finishes_a_link_that_an_earlier_action_left_open(level):
    state = example("start-2", "start-3", towers=False)
    state = replace(
        state, round=6, queue=(GREEN,), sites=tuple(s._replace(passengers=0) for s in state.sites)
    )
    state = state.with_link(3, Link(GREEN, "A1", tiles((2, 3), "S", "W"))).with_site("A1", owner=None)
    state = state.with_link(G, state.links[G]._replace(owner=1))
    assert outcome(level, state)["rails_built"]["link"] == 3


def test_hard_keeps_the_cards_for_its_second_action():
    state = example("B3", "start-1", "start-2", "A1", workers=0, discs=0, red_discs=0)
    state = replace(state, round=6, queue=(GREEN, GREEN, 1))
    first, events = tramways.apply(state, GREEN, choice("hard", state))
    assert "link_upgraded" in {event["type"] for event in events}
    assert "moved" in outcome("hard", first)


@pytest.mark.parametrize("level", LEVELS)
def test_it_spends_its_last_cash_at_a_leisure_but_keeps_the_fares(level):
    state = replace(example("start-3", "A1", with_h=True), round=6, queue=(GREEN, 1))
    asking = play(state, *ride("AR", "L", P, Q, H), pay("start-3 2", "A1 ticket"))
    assert choice(level, asking) == {"type": "buy", "hp": 3}


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_it_bids_to_escape_a_void_card_but_not_for_stress(level):
    state = example("start-1", "start-2", "start-3", "A1", phase="auction", cash=6)
    assert outcome(level, replace(state, offer=("auction-1", "void-stress")))["bid_made"]["amount"] == 1
    assert choice(level, replace(state, offer=("auction-1", "auction-1:2"))) == {"type": "pass"}


@pytest.mark.parametrize("level", LEVELS)
def test_in_administration_it_hires_and_calms_down(level):
    state = example("start-2", "building-R", "start-1", phase="administration", workers=0, stress=5)
    player = play(state, choice(level, state)).players[GREEN]
    assert (player.workers, player.stress, player.cash) == (1, 4, 5)


def test_its_routes_and_trips_agree_with_the_rules(mixed):
    state = next(state for state, _, _ in reversed(mixed) if state.phase == "actions")
    state = replace(state, queue=(0,)).with_player(0, cash=999)
    builder, routes, sketched = Builder(state), Routes(state, 999), Network.of(state)
    for start in builder.starts:
        beginnings = [way for way in builder.beginnings() if way[0].link == Link(state.seat, start)]
        cheapest = {work.link.end: work.points for work in cheapest_links(builder, beginnings)}
        found = [route for route in routes.from_site(start) if {start, route.end} not in builder.joined]
        assert {route.end: route.points for route in found} == cheapest
    journeys = [journey for start in sketched.exits for journey in sketched.journeys(start, 2)]
    assert any(journey.tower_money and journey.owed for journey in journeys)
    for sites, links, *earnings in journeys:
        assert links in [
            way.links for way in network.Network(state).trips(sites[0], state.site(sites[-1]).icon)
        ]
        way = network.Way(sites, links, network.fares_owed(state, links))
        moved = trips.account(state, Trip("passenger", links, None), way)
        assert earnings == [
            moved["hp"][state.seat],
            moved["fares"][state.seat],
            way.fares,
            moved["tower_money"],
        ]


def test_they_play_with_other_cards_and_numbers():
    file, random = BOARD.file, Random(4)
    slots = [slot for face in file["cards"] for slot in face["slots"] if not slot[0].startswith("parcel")]
    cards = [
        {**face, "slots": face["slots"][:1] + random.sample(slots, random.randrange(4)), "penalty": penalty}
        for face in file["cards"]
        for penalty in random.choices([None, "stress", "hp", "money", "worker"], [8, 1, 1, 1, 1])
    ]
    numbers = {**file["numbers"], "rounds": 3, "hand_limit": 5, "rail_tiles": 6}
    numbers |= {"worker_limit": 5, "workers": 25}
    other = {"stress_track": [0, 4], "leisure_prices": [0], "auction_stress_by_round": [0, 3, 0]}
    board = TITLE.read_board({**file, **other, "cards": cards, "numbers": numbers})
    bots = [MANIFEST.bots[level]() for level in LEVELS[1:]]
    for options in ({}, LEISURE):
        result = play_game(TITLE, TITLE.new_game(board, 3, 1, options).terms, bots, [Random(0)] * 3).result
        assert all(score["links"] for score in result["players"])


def test_hints_are_what_hard_does_and_have_their_words(mixed):
    words, codes = json.loads(CATALOGUE.read_text()), set()
    assert words.keys() == {"hint.next", *(f"advice.hint_{why}" for why in LINES)}
    for state, events, action in mixed[:-1]:
        if state.seat == 0:
            hinted, reason = MANIFEST.hint(situation(state, events))
            assert hinted == action
            message = words[f"advice.{reason['code']}"]
            assert set(re.findall(r"{([a-z]+)[,}]", message)) == reason["params"].keys() - {"next"}
            codes |= {reason["code"], *reason["params"]}
    assert {"hint_draft", "hint_pass", "hint_rails", "hint_play", "next"} <= codes


@pytest.mark.parametrize(
    ("steps", "code", "params"),
    [
        (ride("AR", "L", G, H), "trip_to_buy", {"hp": 2, "bought": 2}),
        (ride("AC", "R", G), "trip_to_calm", {"hp": 1}),
        (ride("AR", "I", P), "trip_for_workers", {"hp": 0}),
    ],
)
def test_the_hint_for_a_trip_says_what_it_gives(steps, code, params):
    state = example("start-1", "start-2", "start-3", with_h=True, stress=2, workers=0)
    _, reason = MANIFEST.hint(situation(play(replace(state, round=6), *steps)))
    assert (reason["code"], reason["params"]) == (f"hint_{code}", params)
