"""Carcassonne's bots and hints."""

from random import Random
from unittest.mock import Mock

import pytest

from branchline.bots import Situation
from branchline.bots.carcassonne import moves
from branchline.bots.carcassonne.appraisal import Appraisal
from branchline.bots.carcassonne.experience import STAGES, Experience, blend
from branchline.bots.carcassonne.hints import LINES, hint
from branchline.bots.carcassonne.lessons import FOR_MORE, FOR_TWO
from branchline.bots.carcassonne.moves import counted_odds, interests, ranked, settled, worth_to
from branchline.bots.carcassonne.search import MOST_SQUARES, Search
from branchline.bots.carcassonne.traits import traits
from branchline.bots.carcassonne.weights import JUDGEMENT
from branchline.rules import carcassonne
from branchline.rules.carcassonne.land import Meeple
from branchline.rules.carcassonne.tiles import built_in
from branchline.titles import MANIFESTS
from testkit import docs
from testkit.carcassonne.positions import lay, position, steps

LEVELS = MANIFESTS["carcassonne"].bots
every_level = pytest.mark.parametrize("level", LEVELS)
from_easy_up = pytest.mark.parametrize("level", ["easy", "medium", "hard"])
PLENTY = " ".join("UVWEDJNRB" * 4)


def situation(state):
    seat, options = state.turn, state.setup.options.model_dump()
    return Situation(
        built_in(), options, carcassonne.view(state, seat), carcassonne.legal(state, seat), [], Random(1)
    )


def choice(level, state):
    return LEVELS[level]().choose(situation(state))


def after(level, state):
    return carcassonne.apply(state, state.turn, choice(level, state))[0]


def positions(every, players=2, seed=1, **options):
    return [state for state, *_ in steps(carcassonne.new_game(players, seed, **options), seed)][2::every]


@from_easy_up
def test_a_bot_takes_the_points_that_it_is_offered(level):
    state = position("P1 N/1 (0,-1) +s; P2 U/1 (-1,0)", f"E {PLENTY}")
    assert after(level, state).scores() == [6, 0]


@from_easy_up
def test_the_last_tile_is_laid_for_the_best_final_score(level):
    state = next(state for state in positions(1) if state.phase == "tile" and not state.stack)

    def lead(ended):
        return ended.scores()[state.turn] - ended.scores()[1 - state.turn]

    turns = [action for action in carcassonne.legal(state, state.turn).all() if "meeple" in action]
    assert lead(after(level, state)) == max(lead(carcassonne.apply(state, state.turn, a)[0]) for a in turns)


@pytest.mark.parametrize(("level", "kept"), [("easy", 0), ("medium", 1), ("hard", 1)])
def test_only_easy_spends_its_last_meeple_on_a_short_road(level, kept):
    assert after(level, position("", f"U {PLENTY}")._replace(supplies=(1, 7))).supplies[0] == kept


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_bot_gives_the_one_city_to_its_own_thief(level):
    state = position("P1 U/1 (1,0) +e; P2 V/3 (1,1) +e; P1 V/1 (2,1)", f"EU {PLENTY}")
    moving, _ = carcassonne.apply(state, 1, lay(2, 0))
    action, reason = hint(situation(moving))
    assert (choice(level, moving)["owner"], action["owner"], reason["code"]) == (1, 1, "hint_relocate_own")


@pytest.mark.parametrize(("level", "most"), [("easy", 0), ("medium", 3), ("hard", 3)])
def test_relocations_are_played_out_for_few_of_the_layings_that_displace_a_thief(monkeypatch, level, most):
    state = position("P1 U/1 (1,0) +e; P2 V/3 (1,1) +e; P1 V/1 (2,1)", f"EU {PLENTY}")
    layings = {(action["x"], action["y"], action["rotation"]) for action in carcassonne.legal(state, 1).all()}
    assert sum(carcassonne.apply(state, 1, lay(*place))[0].phase == "relocate" for place in layings) > 3
    play_out = Mock(wraps=moves._played_out)
    monkeypatch.setattr(moves, "_played_out", play_out)
    after(level, state)
    assert play_out.call_count == most


def test_hard_counts_the_tiles_that_can_finish_a_city():
    def chance(stack):
        state = position("P1 N/1 (0,-1) +s; P2 D/0 (1,0) +n", f"U {stack}")
        return Appraisal(state, counted_odds(state, JUDGEMENT)).stake(0).prospect.chance

    assert 0 == chance("U U U U") < chance("N U U U") < chance("N N N U")


def appraised(state):
    return Appraisal(state, counted_odds(state, JUDGEMENT))


@pytest.mark.parametrize(("players", "lessons"), [(2, FOR_TWO), (3, FOR_MORE)], ids=["two", "more"])
def test_the_lessons_are_of_the_traits_that_positions_have(players, lessons):
    states = [state for seed in range(6) for state in positions(3, players, seed) if state.stack]
    # Random play seldom outnumbers a farmer.
    land = states[0].land
    field = next(number for number, feature in land.features.items() if feature.kind == "field")
    outnumbered = land.features[field].holding(tuple(Meeple(field, seat) for seat in (0, 0, 1)))
    states.append(states[0]._replace(land=land.changed({field: outnumbered})))
    assert {name for state in states for seat in traits(appraised(state)) for name in seat} == set(lessons)
    assert {len(weights) for weights in lessons.values()} == {len(STAGES)}


@pytest.mark.parametrize(
    ("left", "shares"),
    [(1, [0.5, 0, 0, 0, 0]), (10, [0, 1, 0, 0, 0]), (33, [0, 0, 0.75, 0.25, 0]), (99, [0, 0, 0, 0, 1])],
)
def test_a_lesson_runs_straight_between_stages_and_fades_at_the_end(left, shares):
    assert blend(left) == shares


def test_hard_has_learnt_that_an_open_city_is_a_gift_to_a_rival_who_has_a_meeple():
    def worth_to_the_rival(meeples):
        state = position("", f"U {PLENTY}")._replace(supplies=(7, meeples))
        closed = state._replace(land=position("P1 E/2 (0,-1)", f"U {PLENTY}", farmers=False).land)
        open_city, no_city = (Experience(FOR_TWO).values(appraised(each)) for each in (state, closed))
        return (open_city[1] - open_city[0]) - (no_city[1] - no_city[0])

    assert worth_to_the_rival(0) < 0 < worth_to_the_rival(7)


@pytest.mark.slow
@every_level
def test_a_shuffled_stack_gets_the_same_move(level):
    for state in positions(12):
        shuffled = state._replace(stack=tuple(Random(2).sample(state.stack, len(state.stack))))
        assert choice(level, state) == choice(level, shuffled)
        if level == "hard":  # The search itself is blind to the order, even when it is handed one.
            assert Search(state, JUDGEMENT).moves() == Search(shuffled, JUDGEMENT).moves()


@pytest.mark.slow
def test_the_search_is_bounded_by_work():
    searches = [Search(state, JUDGEMENT) for state in positions(9, seed=2)]
    for search in searches:
        search.moves()
    assert MOST_SQUARES / 2 < max(search.squares_tried for search in searches) <= MOST_SQUARES


@pytest.mark.slow
def test_the_shortlist_of_estimates_loses_little_against_appraising_every_move():
    losses = []
    for state in (state for state in positions(8) if state.phase == "tile"):
        odds, interest = counted_odds(state, JUDGEMENT), interests(state.scores(), state.turn)
        turns = [action for action in carcassonne.legal(state, state.turn).all() if "meeple" in action]
        best = max(worth_to(interest, Appraisal(settled(state, action), odds).values()) for action in turns)
        losses.append(best - ranked(state, odds)[0].worth)
    assert sum(losses) / len(losses) < 0.2


@pytest.mark.slow
@pytest.mark.parametrize("options", [{"draw_by_hand": True}, {"farmers": False}])
def test_the_levels_finish_a_game_of_six_and_can_take_over_in_any_step(options):
    state = carcassonne.new_game(6, 3, roads_of_europe=True, **options)
    rest = [tile for tile in state.stack if tile != "EU"]
    state, random = state._replace(stack=(*rest[:9], "EU", *rest[9:22])), Random(3)
    while state.phase != "finished":
        if random.random() < 0.2:
            action = carcassonne.legal(state, state.turn).all()[-1]
        elif state.turn % 3 == 2:
            action, reason = hint(situation(state))
            assert reason["detail"] == LINES[reason["code"].removeprefix("hint_")].format(**reason["params"])
        else:
            action = choice(("easy", "medium")[state.turn % 3], state)
        state, _ = carcassonne.apply(state, state.turn, action)


@pytest.mark.parametrize(
    ("script", "tile", "line"),
    [
        ("", "E", "This completes your city, for 4 points."),
        ("", "B", "Claim the monastery: it promises more than the meeple would earn in hand."),
        ("P1 N/1 (0,-1) +s; P2 U/1 (-1,0)", "F", "This adds to the worth of your city."),
        (
            "P1 U/1 (-1,0); P2 F/1 (0,-1) +s; P1 E/0 (-1,-1) +n; P2 M/2 (0,-2)",
            "R",
            "This works your way into a rival’s city.",
        ),
    ],
)
def test_a_hint_says_why(script, tile, line):
    state = position(script, f"{tile} {PLENTY}", farmers=False)
    # With meeples to spare, a new claim would be as good as adding to an old one.
    state = state._replace(supplies=(0, 6)) if script else state
    assert hint(situation(state))[1]["detail"] == line


def test_the_page_has_every_hint():
    page = docs.page("reference/carcassonne.md")
    assert [why for why, line in LINES.items() if f"| `hint_{why}` | {line} |" not in page] == []
