"""What a review judges and lists, whatever the title's appraiser says."""

from itertools import count

import pytest
from pydantic import TypeAdapter

from branchline.bots.core.manifest import Manifest
from branchline.bots.core.review import reviewer
from branchline.bots.core.review.appraiser import Appraiser, Verdict
from branchline.bots.core.review.replay import Entry
from branchline.bots.core.review.result import Review
from branchline.rules.core.position import CLAIM_WIN, RESIGN, TAKE_BACK
from branchline.titles import MANIFESTS
from testkit.reviews import play
from tools.fit_review import Example, fit

RAILWAY = MANIFESTS["ticket_to_ride"]


@pytest.fixture(scope="module")
def game():
    return play(RAILWAY, {"trains": 20}, [RAILWAY.bots["easy"]() for _ in range(2)])


def reviewed(game, costs=lambda events: None, **more):
    """Seat 0's review. `costs` gives a decision's points, error and lesson from the number of events seen."""

    class Scripted(Appraiser):
        def judge(self, situation, played):
            if not (cost := costs(len(situation.events))):
                return None
            reason = {"code": f"hint_{cost[2]}", "detail": "", "params": {}}
            return Verdict([{"type": "pass"}], reason, cost[0], cost[1], 0.4, 0.5)

    return game._replace(manifest=Manifest(RAILWAY.rules, appraiser=Scripted)).review(0, **more)


def test_the_five_costliest_are_listed_and_the_chance_runs_from_the_deal_to_the_result(game):
    shares = []
    review = reviewed(game, lambda events: (events, 0, events), progress=shares.append)
    TypeAdapter(Review).validate_python(review, strict=True)
    last = game.replay(0).decisions()[:-6:-1]
    assert [m["version"] for m in review["mistakes"]] == [each.before.position.version for each in last]
    assert review["mistakes_found"] == review["judged"] == review["decisions"] > 5
    won = game.replay(0).moments[-1].position.verdict["winners"] == [0]
    assert review["chances"][0] == {"version": 0, "chance": 0.5}
    assert review["chances"][-1] == {"version": len(game.log), "chance": won}
    assert shares == sorted(set(shares))
    assert shares[-1] == 1


@pytest.mark.parametrize(("points", "error"), [(2.9, 0), (10, 4), (-10, 0)])
def test_a_cost_within_the_noise_is_never_listed(game, points, error):
    review = reviewed(game, lambda events: (points, error, events))
    assert (review["mistakes"], review["mistakes_found"], review["agreed"]) == ([], 0, 0)


def test_a_mistake_that_is_repeated_counts_once(game):
    first, second, third = (each.before for each in game.replay(0).decisions()[1:4])
    costs = {first.seen: (5, 0, "same"), second.seen: (9, 0, "same"), third.seen: (4, 0, "other")}
    assert [mistake["points"] for mistake in reviewed(game, costs.get)["mistakes"]] == [9, 4]


def test_a_move_that_was_taken_back_is_neither_judged_nor_remembered(game):
    moments = game.replay(0).moments
    place = next(n for n, m in enumerate(moments) if m.position.undo and m.entry.seat == 0 and n > 2)
    log = [*game.log[:place], Entry(0, TAKE_BACK), *game.log[place - 1 :]]
    plain, retaken = game.replay(0), game._replace(log=log).replay(0)
    assert [each.played for each in retaken.decisions()] == [each.played for each in plain.decisions()]
    assert retaken.situation(retaken.moments[-1]).events == plain.situation(plain.moments[-1]).events
    assert place + 1 in [each.before.position.version for each in retaken.decisions()]


def test_moves_that_were_made_for_the_seat_are_not_judged(game):
    log = [entry._replace(chosen=number < 10) for number, entry in enumerate(game.log)]
    assert reviewed(game._replace(log=log))["decisions"] == sum(entry.seat == 0 for entry in log[:10])


def test_a_resignation_ends_the_seats_review(game):
    review = reviewed(game._replace(log=[*game.log[:10], Entry(0, RESIGN), *game.log[10:]]))
    assert review["chances"][-1] == {"version": 11, "chance": 0}
    assert review["decisions"] == sum(entry.seat == 0 for entry in game.log[:10])


def test_a_rival_who_resigned_cannot_win(game):
    review = reviewed(game._replace(log=[*game.log[:10], Entry(1, RESIGN), Entry(0, CLAIM_WIN)]))
    assert review["chances"][-2:] == [{"version": 11, "chance": 0.99}, {"version": 12, "chance": 1}]


def test_a_review_that_is_cut_short_is_spread_over_the_game(game, monkeypatch):
    whole, tasks = reviewed(game), count()
    rushed = reviewed(game, lambda events: (events, 0, events), out_of_time=lambda: next(tasks) > 20)
    assert 0 < rushed["judged"] < rushed["decisions"] / 2
    assert rushed["mistakes"][0]["version"] > 0.8 * len(game.log)
    assert rushed["chances"][-1] == whole["chances"][-1]
    monkeypatch.setattr(reviewer, "MOST_DECISIONS", 7)
    assert reviewed(game)["judged"] == 7


def test_the_steps_of_a_turn_are_one_decision_and_a_forced_step_is_none():
    manifest, spot = MANIFESTS["carcassonne"], {"type": "place_meeple", "meeple": None}

    class InSteps:
        def choose(self, situation):
            legal = situation.legal
            return (
                spot
                if "place_meeple" in legal.types()
                else {name: part for name, part in legal[0].items() if name != "meeple"}
            )

    decisions = play(manifest, {}, [InSteps(), InSteps()]).replay(0).decisions()
    assert {each.played[0]["type"] for each in decisions} == {"place_tile"}
    assert decisions[0].played[1:] == (spot,)


def test_the_fit_finds_the_odds_that_its_examples_show():
    won, lost = (Example([[1.0], [0.0]], wins) for wins in ([1, 0], [0, 1]))
    assert fit([won] * 3 + [lost], ridge=0) == pytest.approx([1.0986], abs=1e-3)
