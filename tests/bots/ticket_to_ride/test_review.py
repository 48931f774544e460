"""The review's verdicts on single moves, and its story."""

from dataclasses import replace
from random import Random

import pytest

from branchline.bots.core.bot import RandomBot
from branchline.bots.core.review import reviewer
from branchline.bots.core.review.replay import Entry, Replay
from branchline.bots.ticket_to_ride.levels import HardBot
from branchline.bots.ticket_to_ride.model.indexed_board import bit_set
from branchline.bots.ticket_to_ride.review import appraiser as railway
from branchline.bots.ticket_to_ride.review import faults
from branchline.bots.ticket_to_ride.review.lines import line
from branchline.bots.ticket_to_ride.review.outcome import Outcome
from branchline.rules.core.position import RESIGN, Position
from branchline.titles import MANIFESTS, PRESETS
from testkit.reviews import play, terms_of
from testkit.ticket_to_ride import cynical_positions
from testkit.ticket_to_ride import positions as p

MANIFEST = MANIFESTS["ticket_to_ride"]
TO_MUNCHEN = {0: ["frankfurt:paris", "frankfurt:munchen"]}
LAST_LINK = p.claim("munchen:wien", "3 orange")
"""It completes Paris–Wien."""


def position(hand, build=p.position, **more):
    state = build(hand, **{"tickets": {0: ["paris:wien"]}, "routes": TO_MUNCHEN, **more})
    return state._replace(ticket_pile=state.ticket_pile[:20])


def mistake(state, action):
    appraiser = MANIFEST.appraiser()
    verdict = appraiser.judge(p.situation(state, 0, Random(0)), [action])
    return verdict if verdict and reviewer.is_mistake(appraiser, verdict) else None


def test_a_card_drawn_on_the_last_turn_costs_the_ticket_twice_and_the_route():
    verdict = mistake(position("3 orange", final_turns=1), p.draw())
    assert (verdict.better, verdict.points, verdict.error) == ([LAST_LINK], 2 * 8 + 4, 0)
    assert (verdict.reason["code"], verdict.fault["code"]) == ("hint_last_ticket", "fault_ticket_dropped")
    assert verdict.chance_played < verdict.chance_better


def test_a_move_that_hard_never_lists_gets_a_value():
    verdict = mistake(position("3 orange"), p.station("lisboa", "orange"))
    assert 5 < verdict.points < 14
    assert verdict.fault["code"] == "fault_needless_station"


def test_another_good_move_is_no_mistake():
    state = position("1 orange", display="orange orange red blue green")
    assert not any(mistake(state, p.draw(slot)) for slot in (0, 1, None))


def opening(hand, tickets):
    return position(hand, routes={}, tickets={0: tickets})


def test_claiming_a_planned_route_early_is_a_style_and_no_mistake():
    assert not mistake(opening("3 orange 1 red", ["paris:wien"]), LAST_LINK)


def test_a_route_is_called_useless_only_if_it_serves_no_ticket():
    def fault(claim):
        turn = HardBot().turn(p.situation(opening("3 yellow 2 pink", ["paris:zagrab"]), 0, Random(0)))
        plan = [Outcome(0, (), bit_set(turn.plans[0].layout.core) & ~(1 << turn.model.link(claim["route"])))]
        return faults.fault(turn, claim, p.draw(), [Outcome(0, ())], plan)["code"]

    assert fault(p.claim("rostov:sochi", "2 pink")) == "fault_off_plan"
    assert fault(p.claim("paris:zurich", "3 yellow")) == "fault_weaker_line"


def test_locomotives_spent_on_a_plain_route_are_named():
    state = opening("3 loco 1 red", ["moskva:palermo", "athina:wilno"])
    fault = mistake(state, p.claim("barcelona:madrid", "2 loco")).fault
    assert (fault["code"], fault["params"]) == ("fault_locomotives_early", {"count": 2})


def test_a_ticket_kept_early_costs_less_than_failing_it():
    state = position("", routes={}, tickets={0: ["moskva:palermo"]}, phase="tickets")
    offered = ("smyrna:sofia", "edinburgh:paris")
    state = state.with_player(0, state.players[0]._replace(offered=offered))
    state = state._replace(ticket_pile=tuple(t for t in state.ticket_pile if t not in offered))
    verdict = MANIFEST.appraiser().judge(p.situation(state, 0, Random(0)), [p.keep(*offered)])
    assert 0 < verdict.points < 7


def test_giving_up_the_longest_path_is_named():
    routes = {0: ["frankfurt:paris"], 1: ["berlin:warszawa"]}
    state = position("2 pink", routes=routes, tickets={}, final_turns=1)
    verdict = mistake(state, p.claim("rostov:sochi", "2 pink"))
    assert (verdict.points, verdict.fault["code"]) == (20, "fault_longest_path")


def test_one_of_a_thing_is_told_in_the_singular():
    told = line(position("").setup.board, "story_tunnels_usual", tunnels=1, extra=11)
    assert told["detail"].startswith("Your 1 tunnel took 11 extra cards")


def test_a_ticket_that_cannot_be_made_is_named():
    state = position("3 orange", trains={0: 9}, phase="tickets")
    offered = ("frankfurt:kobenhavn", "angora:kharkov")
    state = state.with_player(0, state.players[0]._replace(offered=offered))
    state = state._replace(ticket_pile=tuple(t for t in state.ticket_pile if t not in offered))
    fault = mistake(state, p.keep(*offered)).fault
    assert (fault["code"], fault["params"]) == ("fault_ticket_too_far", {"ticket": "angora:kharkov"})


def test_an_event_card_thrown_away_is_a_mistake():
    state = position("3 orange", cynical_positions.position, events={0: ["government-meddling"]})
    assert mistake(state, cynical_positions.discard("government-meddling"))


def test_luck_changes_no_verdict_and_no_chance():
    tunnel, seen = p.claim("paris:zurich", "3 orange"), []
    for deck, rival in (("20 white", "berlin:roma"), ("5 loco 15 orange", "kyiv:sochi")):
        state = position("3 orange", deck=deck, tickets={0: ["paris:wien"], 1: [rival]})
        replay, appraiser = replay_of(state, [(0, tunnel)]), MANIFEST.appraiser()
        [decision] = replay.decisions()
        situation = replay.situation(decision.before)
        seen.append((appraiser.chance(situation), appraiser.judge(situation, decision.played)))
    assert seen[0] == seen[1]
    assert seen[0][1].points > 0


def test_the_chance_follows_the_tickets_in_hand():
    def chance(ticket):
        state = position("", tickets={0: [ticket], 1: ["berlin:roma"]}, trains={0: 8, 1: 8})
        return MANIFEST.appraiser().chance(p.situation(state, 0, Random(0)))

    assert chance("paris:wien") > chance("angora:kharkov") + 0.2


def replay_of(state, log):
    terms = replace(terms_of(MANIFEST, {}, 2, p.SEED), options=state.setup.options.model_dump())
    return Replay(terms, (Position.fresh(MANIFEST.rules, state, 0, 2), []), [Entry(*each) for each in log], 0)


def story(state, log):
    return [
        (told["code"], told["version"], told["params"])
        for told in MANIFEST.appraiser().story(replay_of(state, log))
    ]


def test_the_story_tells_of_tickets_a_lost_route_waste_and_tunnels():
    state = position(
        "3 orange 2 green 1 red",
        hands={1: "3 orange"},
        deck="3 orange 17 white",
        routes={0: ["frankfurt:paris", "frankfurt:munchen", "bruxelles:frankfurt"]},
        tickets={0: ["paris:wien", "barcelona:bruxelles"]},
        trains={1: 4},
    )
    log = [(0, p.claim("paris:zurich", "3 orange")), (0, p.GIVE_UP), (1, LAST_LINK)]
    ending = [(0, p.station("munchen", "red")), (1, p.draw()), (1, p.draw())]
    lost = ("story_route_lost", 3, {"seat": 1, "trains": 3, "route": "munchen:wien", "ticket": "paris:wien"})
    wasted = ("story_turns_wasted", 2, {"turns": 1})
    tunnels = ("story_tunnels_unlucky", None, {"tunnels": 1, "extra": 3, "expected": 0.4})
    assert story(state, log + ending) == [
        ("story_ticket_completed", 6, {"ticket": "paris:wien", "points": 8}),
        ("story_ticket_missed", 6, {"ticket": "barcelona:bruxelles", "points": 8, "trains": 6}),
        lost,
        wasted,
        ("story_cards_left", 6, {"cards": 5, "turns": 2}),
        tunnels,
    ]
    assert story(state, [*log, (0, RESIGN), *ending]) == [lost, wasted, tunnels]


@pytest.mark.parametrize("preset", ["uk-cynical", "switzerland"])
def test_random_play_is_reviewed_to_the_end(preset, monkeypatch):
    for effort in ("GLANCE", "STUDY", "TICKET_STUDY"):
        monkeypatch.setattr(railway, effort, railway.Effort(deals=1, plans=2))
    game = play(MANIFEST, {**PRESETS[preset].options, "trains": 10}, [RandomBot(), MANIFEST.bots["easy"]()])
    monkeypatch.setattr(reviewer, "MOST_DECISIONS", 12)
    review = game.review(0)
    assert review["judged"] == min(12, review["decisions"])
    assert review["mistakes"]
    result = game.replay(0).moments[-1].position.verdict["players"][0]
    tickets = [told for told in review["story"] if told["code"].startswith("story_ticket")]
    signs = {"story_ticket_completed": 1}
    assert sum(signs.get(t["code"], -1) * t["params"]["points"] for t in tickets) == result["ticket_points"]
