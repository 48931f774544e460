"""The UK board has the routes that the variant names, and plays with or without the cards."""

from branchline.bots.ticket_to_ride.easy.bot import EasyBot
from branchline.rules import ticket_to_ride as ttr
from branchline.rules.ticket_to_ride.board.built_in import built_in
from testkit.ticket_to_ride.cynical_positions import DRAW_EVENT
from testkit.ticket_to_ride.cynical_table import GREEN_BRIDGE_3, RING, seen
from testkit.ticket_to_ride.positions import claim, finish, play, position, refusal

ROUTES = built_in("uk").routes


def test_the_ferries_are_those_named():
    one = "stornoway:wick glasgow:londonderry belfast:stranraer douglas:stranraer douglas:liverpool"
    one += " dublin:holyhead douglas:dublin"
    expected = {**dict.fromkeys(one.split(), 1), "fort-william:stornoway": 2, "dublin:liverpool": 2}
    assert {
        route.id: route.bill.locomotives for route in ROUTES.values() if route.bill.locomotives
    } == expected


def test_the_tunnels_are_aberystwyths_and_one_track_of_each_side_of_london():
    welsh = {f"aberystwyth:{city}" for city in ("cardiff", "birmingham", "liverpool")}
    assert {route.id for route in ROUTES.values() if route.tunnel} == welsh | {f"{side}:2" for side in RING}
    assert [ROUTES[side].twins for side in RING] == [(f"{side}:2",) for side in RING]


def test_the_bridges_are_those_named():
    expected = {"aberdeen:newcastle", "holyhead:liverpool", "newquay:swansea"}
    assert {route.id for route in ROUTES.values() if route.bridge} == expected


def test_a_bridge_costs_one_more_card_of_its_colour_but_no_more_trains():
    state = position("4 green red loco", options={"board": "uk"}, trains={0: 3})
    assert refusal(state, claim(GREEN_BRIDGE_3, "3 green")).code == "wrong_card_count"
    assert refusal(state, claim(GREEN_BRIDGE_3, "3 green red")).code == "wrong_color"
    for paid in ("4 green", "3 green loco"):
        player = play(state, claim(GREEN_BRIDGE_3, paid)).players[0]
        assert (player.trains, player.score) == (0, 4)


def test_the_board_plays_to_the_end_without_cards():
    assert refusal(position(options={"board": "uk"}), DRAW_EVENT).code == "malformed_action"
    state = finish(ttr.new_game(3, 1, board="uk"), 1, [EasyBot()] * 3)
    assert "event_cards" not in seen(state)
    assert all(player["route_points"] for player in ttr.result(state)["players"])
