"""How `medium` and `hard` play event cards. On Europe's board."""

import pytest

from branchline.bots.ticket_to_ride.levels import HardBot, MediumBot
from testkit.ticket_to_ride.bot_games import LEVELS, Game, choice
from testkit.ticket_to_ride.cynical_positions import (
    act,
    all_pass,
    claim_with,
    discard,
    event,
    one_window,
    position,
)
from testkit.ticket_to_ride.positions import PASS, claim

each_level = pytest.mark.parametrize("level", LEVELS)

NORTH = ["essen:kobenhavn", "kobenhavn:stockholm", "petrograd:stockholm", "moskva:petrograd"]
PAPER, QUANGO = "government-white-paper", "stuck-in-a-quango"


@each_level
def test_a_card_that_can_only_help_is_displayed_at_once(level):
    assert choice(level, position(events={0: ["tunnel-to-victory"]})) == event("tunnel-to-victory")


@each_level
def test_a_discount_completes_a_ticket_on_the_last_turn(level):
    state = position(
        "2 pink",
        events={0: ["electrification"]},
        routes={0: ["sarajevo:sofia"]},
        tickets={0: ["budapest:sofia"]},
        final_turns=1,
    )
    assert choice(level, state) == claim_with("budapest:sarajevo", "2 pink", "electrification")


@each_level
def test_the_white_paper_is_kept_for_a_route_worth_closing(level):
    early = position(events={0: [PAPER]}, routes={1: ["dieppe:paris"]})
    assert choice(level, early)["type"] != "play_event"
    late = position(events={0: [PAPER]}, routes={1: NORTH}, final_turns=1)
    assert choice(level, late) == event(PAPER, route="petrograd:stockholm")


@each_level
def test_meddling_takes_a_long_route(level):
    state = position("8 red 3 loco", events={0: ["government-meddling"]}, routes={1: NORTH})
    chosen = choice(level, state)
    assert (chosen["route"], chosen["events"]) == ("petrograd:stockholm", ["government-meddling"])


@each_level
def test_a_mandate_waits_until_the_ticket_cannot_be_built(level):
    holding = {"events": {0: ["ministerial-mandate"]}}
    assert choice(level, position(**holding))["type"] != "play_event"
    assert choice(level, position(**holding, final_turns=1)) == event("ministerial-mandate", player=1)


@each_level
def test_a_blow_at_a_long_route_is_countered(level):
    state = position(events={0: [QUANGO], 1: [PAPER]}, routes={0: NORTH}, turn=1)
    assert choice(level, act(state, 1, event(PAPER, route="petrograd:stockholm"))) == event(QUANGO)


def test_hard_saves_its_only_counter_from_a_small_blow():
    theirs = ["government-mandate", "sofa-on-the-lines", "leaves-on-the-tracks", "busing"]
    state = act(position(events={0: [QUANGO], 1: theirs}, turn=1), 1, event("government-mandate", player=0))
    assert choice(MediumBot, state) == event(QUANGO)
    assert choice(HardBot, state) == PASS


@each_level
@pytest.mark.parametrize(("final_turns", "played"), [(None, False), (2, True)])
def test_punctuality_targets_wait_for_a_claim_that_cannot_be_made_again(level, final_turns, played):
    state = position(
        hands={1: "4 blue"}, events={0: ["gov-punctuality-targets"]}, turn=1, final_turns=final_turns
    )
    state = act(state, 1, claim("pamplona:paris", "4 blue"))
    assert choice(level, state) == (event("gov-punctuality-targets") if played else PASS)


@each_level
def test_a_raised_bill_is_paid(level):
    state = position("3 pink white", events={1: ["sofa-on-the-lines"]}, tickets={0: ["budapest:sofia"]})
    state = all_pass(act(act(state, 0, claim("budapest:sarajevo", "3 pink")), 1, event("sofa-on-the-lines")))
    assert choice(level, state) == claim("budapest:sarajevo", "3 pink white")


@each_level
def test_a_bot_never_hinders_its_own_claim(level):
    state = position("5 pink", events={0: ["leaves-on-the-tracks"], 1: ["sofa-on-the-lines"]})
    state = one_window(
        act(act(state, 0, claim("budapest:sarajevo", "3 pink")), 1, event("sofa-on-the-lines"))
    )
    assert choice(level, state) == PASS


@each_level
def test_a_tunnel_that_cannot_be_paid_is_waived(level):
    state = position("2 red", events={0: ["immigrant-workers"]}, deck="red red 9 white")
    assert choice(level, act(state, 0, claim("sarajevo:sofia", "2 red"))) == event("immigrant-workers")


@each_level
def test_the_least_useful_card_goes_at_the_hand_limit(level):
    state = position(events={0: [PAPER, "public-outrage", QUANGO, "busing"]}, options={"hand_limit": 3})
    assert choice(level, state) == discard("public-outrage")


def test_bots_do_not_spend_the_game_drawing_event_cards():
    game = Game(2, 4, board="uk", event_cards=True, event_draw="two_keep_both")
    game.result([MediumBot()] * 2)
    assert sum(happened["type"] == "events_drawn" for happened in game.events) < 20
