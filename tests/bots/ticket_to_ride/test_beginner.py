from random import Random

import pytest

from branchline.bots.ticket_to_ride.beginner import HARMLESS_CARDS, BeginnerBot
from branchline.bots.ticket_to_ride.easy.bot import EasyBot
from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS
from branchline.titles import PRESETS
from testkit.ticket_to_ride import cynical_positions
from testkit.ticket_to_ride.bot_games import Game, choice
from testkit.ticket_to_ride.positions import position, situation


@pytest.mark.parametrize("preset", ["europe", "uk-cynical", "usa", "nordic", "switzerland"])
def test_it_ends_its_games_on_short_routes_with_most_tickets_done(preset):
    game = Game(2, 1, **PRESETS[preset].options)
    scores = game.result([BeginnerBot()] * 2)["players"]
    assert sum(p["tickets_completed"] for p in scores) > 0.5 * sum(len(p["tickets"]) for p in scores)
    lengths = [game.board.routes[track].length for track in game.state.owners]
    assert sum(lengths) / len(lengths) < 2.5


def test_easy_beats_it_by_far():
    games = [Game(2, seed).result([BeginnerBot(), EasyBot()])["players"] for seed in range(3)]
    assert sum(easy["total"] - beginner["total"] for beginner, easy in games) > 3 * 30


def test_a_spare_route_carries_on_its_own_line_and_keeps_clear_of_a_rivals():
    state = position("6 red 6 yellow 6 blue 6 green", routes={0: ["berlin:essen"], 1: ["essen:frankfurt"]})
    for seed in range(10):
        route = state.setup.board.routes[BeginnerBot().choose(situation(state, 0, Random(seed)))["route"]]
        assert route.length <= 2
        assert not {route.a, route.b} & {"essen", "frankfurt"}


@pytest.mark.parametrize(("card", "played"), [("son-of-brunel", True), ("vandalism-is-rife", False)])
def test_it_plays_an_event_card_for_itself_but_none_at_a_rival(card, played):
    state = cynical_positions.position(events={0: [card]}, displayed={1: ["tunnel-to-victory"]})
    assert choice(EasyBot, state)["card"] == card
    assert (choice(BeginnerBot, state).get("card") == card) == played
    assert CARDS.keys() >= HARMLESS_CARDS
