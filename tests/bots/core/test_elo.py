import math
from itertools import combinations
from random import Random

import pytest

from branchline.bots.core.elo import Score, duel_score, fit_ratings


def test_two_players_are_as_far_apart_as_their_odds_with_one_draw_added():
    ratings = fit_ratings({("a", "b"): Score(74.5, 99)}, "b", 1200)
    margin = 1.96 * 400 / math.log(10) / math.sqrt(100 * 0.75 * 0.25)
    gap = 400 * math.log10(3)
    assert ratings["b"] == (1200, 1200, 1200)
    assert ratings["a"] == pytest.approx((1200 + gap, 1200 + gap - margin, 1200 + gap + margin), abs=0.01)


@pytest.mark.parametrize("games", [1, 100, 10**9])
def test_ratings_are_finite_and_in_order_when_every_game_goes_one_way(games):
    ratings = fit_ratings(dict.fromkeys(combinations("abcde", 2), Score(games, games)), "c", 0)
    assert all(math.isfinite(figure) for rating in ratings.values() for figure in rating)
    assert sorted(ratings, key=ratings.get, reverse=True) == list("abcde")
    assert ratings["a"].value == pytest.approx(-ratings["e"].value, abs=0.1)


def test_the_intervals_hold_the_true_ratings_about_95_times_in_100():
    random, true, held = Random(1), {"a": 1200, "b": 950, "c": 1600, "d": 1750}, []

    def played(a, b):
        chance = 1 / (1 + 10 ** ((true[b] - true[a]) / 400))
        return Score(sum(random.random() < chance for _ in range(60)), 60)

    for _ in range(200):
        ratings = fit_ratings({pair: played(*pair) for pair in combinations(true, 2)}, "a", 1200)
        held += [ratings[name].low <= true[name] <= ratings[name].high for name in "bcd"]
    assert 0.92 < sum(held) / len(held) < 0.98


def test_a_larger_table_is_a_duel_between_each_two_seats_of_different_bots():
    assert duel_score([1, 2, 3], [True, False, True]) == 0.5
    assert duel_score([1, 1, 3, 4], [True, False, True, False]) == 2.5 / 4
