"""Situations that other online versions have got wrong."""

import pytest

from branchline.rules import ticket_to_ride as ttr
from testkit.ticket_to_ride.positions import PASS, claim, draw, play, position, refusal, row


def scored(**parts):
    return ttr.result(position(phase="finished", **parts))


def test_no_endless_wipe():
    state = play(position(display="loco loco red blue green", deck="loco"), draw(2))
    assert state.display == row("3 loco blue green")
    assert ttr.legal(state, 0).all() == [draw(3), draw(4)]


def test_a_fresh_display_locomotive_is_no_second_card():
    state = play(position(deck="loco 5 white"), draw(0))
    assert refusal(state, draw(0)).code == "locomotive_second"
    assert (state.turn, state.phase) == (0, "second_card")


@pytest.mark.parametrize("display", ["red 4 -", "red loco 3 -"])
def test_the_turn_ends_after_the_last_card(display):
    state = play(position(display=display, deck=""), draw(0))
    assert (state.turn, state.phase) == (1, "action")


def test_the_second_pick_survives_the_last_blind_card():
    state = play(position(deck="pink"), draw())
    assert ttr.legal(state, 0).all() == [draw(slot) for slot in range(5)]


def test_a_short_display_recovers():
    state = play(position("2 red", display="blue green 3 -", deck=""), claim("bruxelles:paris", "2 red"))
    assert ttr.view(state, 1)["display"] == ["blue", "green", "red", "red", None]


def test_a_player_with_nothing_to_do_passes():
    state = position(display="5 -", deck="", ticket_pile=())
    assert ttr.legal(state, 0).all() == [PASS]
    assert play(state, PASS).turn == 1
    assert refusal(state._replace(ticket_pile=("paris:wien",)), PASS).code == "cannot_pass"


def test_a_tunnel_can_be_paid_in_locomotives_alone():
    action = claim("venezia:zurich", "2 loco")
    state = position("2 green 2 loco", deck="green green red")
    assert action in ttr.legal(state, 0).all()
    assert play(state, action).owners == {"venezia:zurich": 0}


def test_length_eight_scores():
    assert play(position("8 red"), claim("petrograd:stockholm", "8 red")).players[0].score == 21


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize(
    ("held", "other"), [("budapest:wien", "budapest:wien:2"), ("budapest:wien:2", "budapest:wien")]
)
def test_double_routes_are_guarded(players, held, other):
    state = position("loco", players=players, hands={1: "loco"}, routes={0: [held]})
    assert refusal(state, claim(other, "loco")).code == "twin_owned"
    state = state._replace(turn=1)
    if players < 4:
        assert refusal(state, claim(other, "loco")).code == "twin_blocked"
    else:
        assert play(state, claim(other, "loco")).owners[other] == 1


def test_trains_never_go_negative():
    error = refusal(position("3 green", trains={0: 2}), claim("berlin:wien", "3 green"))
    assert error.detail == "Berlin–Wien needs 3 trains; you have 2."


def test_everyone_gets_a_last_turn():
    state = play(position(players=3, turn=1, hands={1: "pink"}, trains={1: 3}), claim("dieppe:paris", "pink"))
    for seat in (2, 0, 1):
        assert (ttr.result(state), state.waiting_for()) == (None, [seat])
        state = play(state, draw(), draw())
    assert ttr.result(state) is not None


def test_a_star_counts_its_two_best_arms():
    arms = ["budapest:kyiv", "kharkov:kyiv", "kyiv:smolensk", "kyiv:wilno"]
    assert scored(routes={0: arms})["players"][0]["longest"] == 10


def test_everyone_tied_gets_the_express():
    routes = {
        0: ["budapest:kyiv"],
        1: ["palermo:smyrna"],
        2: ["berlin:wien"],
        3: ["brest:pamplona", "brest:dieppe"],
    }
    players = scored(players=4, routes=routes)["players"]
    assert [(player["longest"], player["express"]) for player in players] == [
        (6, True),
        (6, True),
        (3, False),
        (6, True),
    ]


def test_fewer_stations_break_a_tie_before_the_express():
    result = scored(
        routes={
            0: ["berlin:wien"],
            1: ["berlin:essen", "cadiz:lisboa", "roma:venezia", "moskva:smolensk", "kharkov:rostov"],
        },
        stations={0: ["riga"]},
    )
    assert [(player["total"], player["express"]) for player in result["players"]] == [(22, True), (22, False)]
    assert (result["winners"], result["tie_break"]) == ([1], "fewest_stations")


@pytest.mark.parametrize(("lent", "ticket_points"), [(["dieppe:london"], 7), ([], -7)])
def test_a_station_borrows_only_a_claimed_route(lent, ticket_points):
    result = scored(
        routes={0: ["edinburgh:london", "dieppe:paris"], 1: lent},
        stations={0: ["london"]},
        tickets={0: ["edinburgh:paris"]},
    )
    mine, theirs = result["players"]
    assert (mine["ticket_points"], mine["longest"]) == (ticket_points, 4)
    assert theirs["route_points"] == 2 * len(lent)
    assert list(result["workings"][0]["borrowed"].values()) == lent


def test_the_score_gives_no_ticket_away():
    before = position("2 red loco", routes={0: ["essen:frankfurt"]}, tickets={0: ["frankfurt:kobenhavn"]})
    action = claim("essen:kobenhavn", "2 red loco")
    after, events = ttr.apply(before, 0, action)
    assert ttr.view(after, 1)["players"][0]["score"] == 2 + 4
    assert events == ttr.apply(position("2 red loco"), 0, action)[1]
    assert ttr.result(after._replace(phase="finished"))["players"][0]["ticket_points"] == 5
