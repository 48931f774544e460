from random import Random

import pytest

from branchline.bots.core.bot import RandomBot
from branchline.bots.ticket_to_ride.easy.bot import EasyBot
from branchline.rules import ticket_to_ride as ttr
from testkit.ticket_to_ride.positions import PASS, claim, draw, extra, finish, play, position, situation


def choice(state):
    return EasyBot().choose(situation(state, 0, Random(0)))


def test_it_claims_along_its_ticket_and_not_elsewhere():
    state = position("3 pink 4 blue", tickets={0: ["budapest:sofia"]})
    assert choice(state) == claim("budapest:sarajevo", "3 pink")


def test_it_takes_the_colour_that_its_path_needs():
    state = position(
        display="red blue pink black loco", routes={0: ["sarajevo:sofia"]}, tickets={0: ["budapest:sofia"]}
    )
    assert choice(state) == draw(2)


def test_it_goes_round_a_route_that_is_taken():
    state = position(
        "3 red", routes={0: ["sarajevo:sofia"], 1: ["budapest:sarajevo"]}, tickets={0: ["budapest:sofia"]}
    )
    assert choice(state) == claim("sarajevo:zagrab", "3 red")


def test_it_pays_a_tunnel_without_locomotives_if_it_can():
    state = play(position("3 green loco", deck="green red red"), claim("venezia:zurich", "2 green"))
    assert choice(state) == extra("green")


def test_it_passes_when_it_must():
    assert choice(position(display="5 -", deck="", ticket_pile=())) == PASS


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_it_finishes_games_with_most_tickets_done(players):
    results = [
        ttr.result(finish(ttr.new_game(players, seed), seed, [EasyBot()] * players)) for seed in range(3)
    ]
    scores = [player for result in results for player in result["players"]]
    assert sum(p["tickets_completed"] for p in scores) > 0.7 * sum(len(p["tickets"]) for p in scores)


def test_it_beats_random_play():
    for seed in range(5):
        assert ttr.result(finish(ttr.new_game(2, seed), seed, [EasyBot(), RandomBot()]))["winners"] == [0]
