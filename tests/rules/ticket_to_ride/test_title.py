"""The parts of the title protocol that are not rules of play."""

import pytest

from branchline.rules import ticket_to_ride as ttr
from branchline.rules.core.position import Position
from branchline.rules.core.protocol import Terms
from branchline.rules.ticket_to_ride.title import TicketToRide
from testkit.ticket_to_ride.positions import (
    DRAW_TICKETS,
    EUROPE,
    GIVE_UP,
    SEED,
    claim,
    draw,
    play,
    position,
    station,
    steps,
)

TITLE = TicketToRide()


def advice(state, viewer=0):
    return TITLE.advice(EUROPE, {}, ttr.view(state, viewer), [])


def test_a_prompt_changes_only_for_the_seat_that_acts_or_is_asked_anew():
    opening, _ = Position.opening(TITLE, Terms(EUROPE, {"first_player": 1}, 3, 1, SEED))
    assert len(set(opening.prompts)) == 3
    now, _ = opening.advance(1, opening.legal(1)[0])
    assert now.prompts == (opening.prompts[0], None, opening.prompts[2])
    for seat in (0, 2):
        now, _ = now.advance(seat, now.legal(seat)[0])
    later, _ = now.advance(1, draw())
    assert len({opening.prompts[1], now.prompts[1], later.prompts[1], None}) == 4


def test_the_opening_deal_is_told_to_its_owner_alone():
    _, events = TITLE.set_up(Terms(EUROPE, {}, 2, 1, SEED))
    for viewer in (0, 1, None):
        seen = [ttr.event_view(event, viewer) for event in events]
        assert {event["seat"] for event in seen if {"cards", "tickets"} & set(event)} == {viewer} - {None}


@pytest.mark.parametrize(
    ("action", "revealed"),
    [
        (claim("berlin:wien", "3 green"), False),
        (station("wien", "green"), False),
        (claim("venezia:zurich", "2 green"), True),
        (draw(), True),
        (draw(0), True),
        (DRAW_TICKETS, True),
    ],
)
def test_whether_an_action_revealed_anything(action, revealed):
    assert TITLE.revealed(ttr.apply(position("3 green"), 0, action)[1]) is revealed


def test_a_timeout_makes_only_a_forced_move():
    state = position("2 green", deck="3 green")
    assert TITLE.on_timeout(state, 0) is None
    assert TITLE.on_timeout(play(state, claim("venezia:zurich", "2 green")), 0) == GIVE_UP


def test_advice_says_why_a_route_cannot_be_claimed():
    state = position("6 red green", routes={1: ["budapest:wien"]})
    routes = advice(state)["routes"]
    assert routes["palermo:smyrna"]["detail"] == "Palermo–Smyrna needs 2 locomotives."
    assert routes["berlin:wien"] == {
        "code": "not_enough_cards",
        "detail": "Berlin–Wien needs 3 green cards; you are 2 short.",
        "params": {"cards": 3, "color": "green", "short": 2},
    }
    assert routes["budapest:wien"]["params"]["owner"] == 1
    assert "bruxelles:paris" not in routes
    assert advice(state._replace(turn=1))["routes"]["bruxelles:paris"]["code"] == "not_your_turn"
    assert advice(state, None) == {
        "routes": {},
        "cities": {},
        "blocked": ["budapest:wien:2"],
        "standing": {
            "projected": None,
            "completed": {},
            "longest": [{"length": 0, "routes": []}, {"length": 1, "routes": ["budapest:wien"]}],
        },
        "plan": None,
        "odds": [],
    }


def test_advice_names_the_completed_tickets():
    state = position(
        routes={0: ["budapest:sarajevo", "sarajevo:sofia"]}, tickets={0: ["paris:wien", "budapest:sofia"]}
    )
    assert list(advice(state)["standing"]["completed"]) == ["budapest:sofia"]


@pytest.mark.parametrize("players", [2, 4])
def test_advice_objects_to_exactly_what_is_not_legal(players):
    for state, seat, *_ in steps(ttr.new_game(players, seed=5), 5):
        legal, given = ttr.legal(state, seat), advice(state, seat)
        assert EUROPE.routes.keys() - given["routes"] == {a["route"] for a in legal.of_type("claim_route")}
        assert EUROPE.cities.keys() - given["cities"] == {a["city"] for a in legal.of_type("build_station")}
