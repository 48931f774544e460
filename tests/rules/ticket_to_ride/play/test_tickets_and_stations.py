import pytest

from branchline.rules import ticket_to_ride as ttr
from testkit.ticket_to_ride.positions import DRAW_TICKETS, cards, keep, play, position, refusal, row, station

A, B, C, D = PILE = ("paris:wien", "berlin:roma", "budapest:sofia", "essen:kyiv")


def test_unwanted_tickets_go_under_the_pile_in_the_order_drawn():
    state = play(position(ticket_pile=PILE), DRAW_TICKETS)
    assert ttr.view(state, 0)["offered"] == [A, B, C]
    assert refusal(state, keep()).detail == "You must keep at least 1 ticket."
    state = play(state, keep(B))
    assert (state.players[0].tickets, state.ticket_pile, state.turn) == ((B,), (D, A, C), 1)


def test_a_short_pile_gives_what_remains_and_an_empty_one_nothing():
    state = play(position(ticket_pile=(A,)), DRAW_TICKETS)
    assert ttr.legal(state, 0).all() == [keep(A)]
    assert refusal(play(state, keep(A)), DRAW_TICKETS).code == "ticket_pile_empty"


def test_a_connected_ticket_may_be_kept():
    state = position(routes={0: ["budapest:sarajevo", "sarajevo:sofia"]}, ticket_pile=(C, A))
    assert play(state, DRAW_TICKETS, keep(C)).players[0].tickets == (C,)


@pytest.mark.parametrize(
    ("built", "ways"),
    [
        ([], ["red", "blue", "loco"]),
        (["roma"], ["2 red", "red loco", "blue loco"]),
        (["roma", "riga"], ["2 red loco"]),
        (["roma", "riga", "paris"], []),
    ],
)
def test_stations_cost_one_two_and_three_cards_of_a_colour(built, ways):
    legal = ttr.legal(position("2 red blue loco", stations={0: built}), 0).of_type("build_station")
    assert [action["cards"] for action in legal if action["city"] == "wien"] == [cards(way) for way in ways]


def test_a_station_is_paid_for_and_ends_the_turn():
    state = play(position("2 red"), station("wien", "red"))
    assert (state.stations, state.discards, state.turn) == ({"wien": 0}, row("red"), 1)


def test_a_station_is_refused_with_the_reason():
    state = position("3 red blue", stations={0: ["roma"], 1: ["wien"]})
    assert refusal(state, station("wien", "2 red")).detail == "Wien already has a station."
    assert refusal(state, station("atlantis", "2 red")).code == "unknown_city"
    assert refusal(state, station("riga", "red blue")).code == "mixed_colors"
    assert (
        refusal(state, station("riga", "red")).detail
        == "Your next station needs 2 cards of one colour, not 1."
    )
    assert (
        refusal(position("red", options={"stations": 0}), station("riga", "red")).code == "no_stations_left"
    )
