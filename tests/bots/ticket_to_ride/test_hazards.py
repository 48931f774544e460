"""What `hard` fears, and what it gives away. On Europe's board, unless stated."""

from random import Random

import numpy as np
import pytest

from branchline.bots.ticket_to_ride.levels import HardBot, MediumBot
from branchline.bots.ticket_to_ride.model.weights import HARD, HARD_WITHOUT_STATIONS, MEDIUM
from branchline.titles import MANIFESTS
from testkit.reviews import play
from testkit.ticket_to_ride.bot_games import Game, choice
from testkit.ticket_to_ride.positions import draw, position, situation
from tools import fit_hazards

GAP = {1: ["frankfurt:paris", "essen:frankfurt", "kobenhavn:stockholm", "petrograd:stockholm"]}


def hazards(state, route):
    """Before the next turn, and at all."""
    model = HardBot().turn(situation(state, 0, Random(0))).model
    link = model.link(route)
    return model.hazards_now[link], model.position.forecast.hazards[link]


def test_the_gap_in_a_rival_s_line_is_in_more_danger_than_a_route_far_from_it():
    state = position(routes=GAP, hands={1: "6 white 6 blue"})
    gap, far = hazards(state, "essen:kobenhavn"), hazards(state, "angora:erzurum")
    assert gap[0] > 10 * far[0]
    assert gap[1] > 0.5 > 0.1 > far[1]


def test_a_long_route_is_in_far_more_danger_from_a_large_hand():
    small, large = (
        hazards(position(hands={1: hand}), "budapest:kyiv")[0]
        for hand in ("4 white", "11 white 11 blue 11 red")
    )
    assert large > 20 * small


def test_a_route_that_no_rival_has_the_trains_for_is_safe():
    assert hazards(position(trains={1: 7}, hands={1: "9 white"}), "petrograd:stockholm") == (0, 0)


def test_hard_draws_blind_at_first_where_medium_shows_its_colour():
    state = position("2 pink", display="red blue pink black white", tickets={0: ["budapest:sofia"]})
    assert choice(MediumBot, state) != draw(None)
    assert choice(HardBot, state) == draw(None)


@pytest.mark.parametrize(
    ("options", "weights"),
    [({}, HARD), ({"stations": 0}, HARD_WITHOUT_STATIONS), ({"board": "usa"}, HARD_WITHOUT_STATIONS)],
)
def test_the_weights_follow_whether_there_are_stations(options, weights):
    assert HardBot().turn(Game(2, 1, **options).situation(0)).weights == weights


def test_the_fit_recovers_planted_weights():
    random, planted = np.random.default_rng(0), np.array([-2.0, 1.5, -0.5])
    rows = np.c_[np.ones(20_000), random.normal(size=(20_000, 2))]
    taken = random.random(20_000) < 1 / (1 + np.exp(-rows @ planted))
    assert fit_hazards.fit(rows, taken.astype(float)) == pytest.approx(planted, abs=0.1)


def test_a_link_that_is_taken_soon_is_also_taken_at_all():
    game = play(MANIFESTS["ticket_to_ride"], {"trains": 25}, [MediumBot()] * 3)
    labels = {(example.soon, example.ever) for example in fit_hazards.examples(game)}
    assert labels == {(False, False), (False, True), (True, True)}


@pytest.mark.parametrize("weights", [MEDIUM, HARD, HARD_WITHOUT_STATIONS])
def test_a_draw_of_tickets_that_promises_nothing_is_worth_less_than_an_idle_turn(weights):
    turn = HardBot(weights).turn(situation(position(routes={0: GAP[1]}, trains={1: 5}), 0, Random(0)))
    turn.ticket_gains = lambda: [0.0] * 10
    (tickets,) = turn.ticket_draws(0.0)
    assert tickets.value < turn.idle - turn.now
