"""Tramways' part of the review: what it flags, and what it calls the fault."""

from dataclasses import replace
from random import Random

import pytest

from branchline.titles.tramways import MANIFEST
from testkit.reviews import fault_found, play
from testkit.tramways.positions import LEISURE


@pytest.fixture(scope="module")
def replay():
    return play(MANIFEST, LEISURE, [MANIFEST.bots[level]() for level in ("medium", "beginner")]).replay(0)


def decisions(replay, phase):
    return [each for each in replay.decisions() if each.before.position.state.phase == phase]


def test_cash_for_an_action_is_flagged_and_hards_own_move_is_not(replay):
    situation = replay.situation(decisions(replay, "actions")[-3].before)
    assert fault_found(MANIFEST, situation, {"type": "take_cash"}) == {"code": "fault_idle_action"}
    assert fault_found(MANIFEST, situation, MANIFEST.hint(situation)[0]) is None


def test_a_bid_of_everything_is_flagged(replay):
    situation = replay.situation(decisions(replay, "auction")[-1].before)
    bid = max(situation.legal.of_type("bid"), key=lambda bid: bid["amount"])
    assert fault_found(MANIFEST, situation, bid) == {"code": "fault_dear_bid", "amount": bid["amount"]}


def test_the_chance_does_not_depend_on_which_cards_were_drawn(replay):
    states = (decision.before.position.state for decision in decisions(replay, "auction"))
    state = max(states, key=lambda state: len(state.player.pile))
    appraiser, players = MANIFEST.appraiser(), []
    for player in state.players:
        cards = Random(0).sample(player.hand + player.pile, len(player.hand + player.pile))
        players.append(
            player._replace(hand=(*cards[: len(player.hand)],), pile=(*cards[len(player.hand) :],))
        )
    redealt = replace(state, players=tuple(players))
    assert {*redealt.player.hand} != {*state.player.hand}
    assert appraiser.outlook(redealt) == pytest.approx(appraiser.outlook(state))


def test_the_beginner_makes_only_short_trips_and_no_upgrade(replay):
    events = [event for moment in replay.moments for event in moment.events if event["seat"] == 1]
    assert max(len(event["links"]) for event in events if event["type"] == "moved") == 2
    assert not {"link_upgraded", "building_upgraded"} & {event["type"] for event in events}
