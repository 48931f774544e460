"""Positions in which a person would laugh at any other move. On Europe's board."""

from random import Random

import pytest

from branchline.bots.ticket_to_ride.levels import HardBot, MediumBot
from branchline.rules import ticket_to_ride as ttr
from testkit.ticket_to_ride.bot_games import LEVELS, choice
from testkit.ticket_to_ride.positions import PASS, cards, claim, draw, extra, play, position, situation

each_level = pytest.mark.parametrize("level", LEVELS)

NORTH = ["essen:kobenhavn", "kobenhavn:stockholm", "petrograd:stockholm", "moskva:petrograd"]
WEST = ["cadiz:madrid", "madrid:pamplona", "pamplona:paris", "frankfurt:paris", "berlin:frankfurt"]
TO_SOFIA = {"routes": {0: ["sarajevo:sofia"]}, "tickets": {0: ["budapest:sofia"]}}


def last_turn(hand, **rest):
    return position(hand, final_turns=1, **rest)


@each_level
def test_the_last_turn_completes_a_ticket_before_scoring_a_longer_route(level):
    assert choice(level, last_turn("3 pink 4 blue", **TO_SOFIA)) == claim("budapest:sarajevo", "3 pink")


@each_level
def test_the_last_turn_is_not_spent_drawing_cards(level):
    chosen = choice(level, last_turn("4 blue", routes={1: NORTH}))
    assert (chosen["type"], chosen["cards"]) == ("claim_route", cards("4 blue"))


@each_level
def test_the_last_turn_takes_the_longest_path_before_more_points(level):
    routes = {0: ["cadiz:madrid", "barcelona:madrid"], 1: ["berlin:warszawa", "danzig:warszawa"]}
    assert choice(level, last_turn("2 blue 3 red", routes=routes))["route"] in (
        "cadiz:lisboa",
        "barcelona:pamplona",
    )


@each_level
def test_a_station_saves_a_ticket_that_is_cut_off(level):
    routes = {0: ["dieppe:london", "dieppe:paris"], 1: ["edinburgh:london"]}
    state = last_turn("red", routes=routes, tickets={0: ["edinburgh:paris"]})
    chosen = choice(level, state)
    assert (chosen["type"], chosen.get("city")) in [
        ("build_station", "london"),
        ("build_station", "edinburgh"),
    ]


@each_level
def test_a_route_that_is_taken_is_planned_round(level):
    routes = {0: ["sarajevo:sofia", "budapest:zagrab"], 1: ["budapest:sarajevo"]}
    state = position(
        "3 red", routes=routes, tickets={0: ["budapest:sofia"]}, trains={1: 3}, hands={1: "9 white"}
    )
    assert choice(level, state) == claim("sarajevo:zagrab", "3 red")


@each_level
def test_the_only_way_goes_before_a_rival_reaches_it(level):
    routes = {0: ["dieppe:paris"], 1: ["amsterdam:london", "amsterdam:essen"]}
    state = position(
        "4 black 4 green 2 red",
        routes=routes,
        tickets={0: ["edinburgh:paris"], 1: ["athina:edinburgh", "berlin:london"]},
        trains={1: 25},
    )
    assert choice(level, state) == claim("edinburgh:london", "4 black")


@each_level
def test_the_missing_colour_is_taken_from_the_display(level):
    state = position("2 pink", display="red blue pink black white", trains={1: 12}, **TO_SOFIA)
    assert choice(level, state) == draw(2)


@each_level
def test_a_locomotive_is_taken_for_a_ferry(level):
    state = position(
        "2 red",
        display="red blue loco black white",
        routes={0: ["dieppe:paris", "edinburgh:london"], 1: ["amsterdam:london"]},
        tickets={0: ["edinburgh:paris"]},
        trains={1: 8},
    )
    assert choice(level, state) == draw(2)


@each_level
def test_no_locomotive_is_spent_where_the_colour_will_do(level):
    state = position("3 pink 2 loco", trains={1: 3}, hands={1: "9 white"}, **TO_SOFIA)
    assert choice(level, state) == claim("budapest:sarajevo", "3 pink")


@each_level
def test_a_tunnel_is_tried_in_the_colour_with_cards_to_spare(level):
    state = last_turn("2 red 4 green", routes={0: ["budapest:sarajevo"]}, tickets={0: ["budapest:sofia"]})
    assert choice(level, state) == claim("sarajevo:sofia", "2 green")


@each_level
def test_a_tunnel_s_extra_is_paid_without_locomotives(level):
    state = play(position("3 green loco", deck="green red red"), claim("venezia:zurich", "2 green"))
    assert choice(level, state) == extra("green")


@each_level
def test_the_game_is_not_ended_with_a_ticket_unfinished(level):
    routes = {0: ["frankfurt:paris", "budapest:kyiv"], 1: WEST[:2]}
    state = position("4 blue 2 pink", routes=routes, tickets={0: ["paris:wien"]}, trains={0: 6})
    chosen = choice(level, state)
    assert chosen["type"] == "draw_card" or chosen.get("route") == "frankfurt:munchen"


@each_level
def test_late_on_only_a_ticket_that_is_complete_is_kept(level):
    state = position(
        routes={0: [*NORTH, "essen:frankfurt"]},
        trains={1: 4},
        ticket_pile=("barcelona:munchen", "frankfurt:kobenhavn", "roma:smyrna"),
    )
    assert choice(level, play(state, {"type": "draw_tickets"}))["tickets"] == ["frankfurt:kobenhavn"]


@each_level
def test_tickets_are_drawn_for_a_network_that_reaches_far(level):
    spread = [
        *("frankfurt:paris", "frankfurt:munchen", "munchen:wien", "wien:zagrab", "venezia:zagrab"),
        *("budapest:wien", "berlin:essen", "essen:frankfurt", "dieppe:paris", "dieppe:london"),
        *("roma:venezia", "munchen:zurich", "marseille:zurich", "brindisi:roma", "brest:dieppe"),
    ]
    assert choice(level, position(routes={0: spread}, tickets={0: ["berlin:roma"]}))["type"] == "draw_tickets"


@each_level
def test_no_tickets_are_drawn_when_there_is_no_time_for_them(level):
    state = position(routes={0: WEST[:2]}, trains={1: 5})
    assert choice(level, state)["type"] == "draw_card"


@each_level
def test_it_passes_when_it_must(level):
    assert choice(level, position(display="5 -", deck="", ticket_pile=())) == PASS


def rival_with_a_gap(players=2):
    """Seat 1 runs from Cadiz to Frankfurt and from Kobenhavn to Moskva, and has most of the trains."""
    routes = {
        0: [
            "amsterdam:frankfurt",
            "bruxelles:frankfurt",
            "berlin:warszawa",
            "kyiv:warszawa",
            "budapest:kyiv",
        ],
        1: [*WEST[:4], "essen:frankfurt", "kobenhavn:stockholm", "petrograd:stockholm"],
    }
    tickets = {0: [], 1: ["cadiz:stockholm", "frankfurt:kobenhavn"]}
    return position("2 red loco", players=players, routes=routes, tickets=tickets, hands={1: "4 white"})


def test_hard_guesses_a_ticket_from_the_routes_claimed_for_it():
    model = HardBot().turn(situation(rival_with_a_gap(), 0, Random(0))).model
    hands = [{goal.id for goal in hand} for hand in model.guessed_tickets(1)]
    assert sum("cadiz:stockholm" in hand for hand in hands) > len(hands) / 2


def test_hard_blocks_the_one_link_between_a_rival_s_lines():
    assert choice(HardBot, rival_with_a_gap()) == claim("essen:kobenhavn", "2 red loco")
    assert choice(MediumBot, rival_with_a_gap()).get("route") != "essen:kobenhavn"


@pytest.mark.parametrize(("third_score", "blocks"), [(-60, True), (150, False)])
def test_hard_blocks_only_a_rival_who_could_win(third_score, blocks):
    state = rival_with_a_gap(players=3)
    state = state.with_player(2, state.players[2]._replace(score=third_score))
    model = HardBot().turn(situation(state, 0, Random(0))).model
    assert (model.position.forecast.harms[model.link("essen:kobenhavn")] > 2) == blocks


@pytest.mark.parametrize(("lead", "ends_it"), [(25, True), (-12, False)])
def test_hard_ends_the_game_only_when_it_would_win(lead, ends_it):
    """Cadiz–Madrid, with the orange cards on display, would give it the longest path."""
    routes = {0: ["lisboa:madrid", "cadiz:lisboa"], 1: ["berlin:warszawa", "danzig:warszawa"]}
    state = position(
        "2 red",
        display="orange orange orange white white",
        routes=routes,
        trains={0: 4, 1: 30},
        hands={1: "6 blue 6 green 6 black" if ends_it else ""},
        ticket_pile=(),
    )
    state = state.with_player(0, state.players[0]._replace(score=state.players[1].score + lead))
    after, _ = ttr.apply(state, 0, choice(HardBot, state))
    assert (after.final_turns is not None) == ends_it
