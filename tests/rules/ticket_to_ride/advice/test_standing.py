"""The projected score, complete tickets and longest paths, and what holds for all the aids."""

from random import Random

import pytest
from pydantic import TypeAdapter

from branchline.rules import ticket_to_ride as ttr
from branchline.rules.ticket_to_ride.play.cards import EMPTY_HAND, plus, spread
from testkit.ticket_to_ride import cynical_positions
from testkit.ticket_to_ride.advice import GAMES, TITLE, advice, claiming, game
from testkit.ticket_to_ride.positions import keep, position

ADVICE = TypeAdapter(TITLE.schemas.advice)


def test_a_ticket_is_complete_through_a_station():
    state = position(
        routes={0: ["sarajevo:sofia"], 1: ["budapest:sarajevo"]},
        stations={0: ["sarajevo"]},
        tickets={0: ["budapest:sofia", "paris:wien"]},
    )
    assert advice(state)["standing"] == {
        "projected": 2 + 5 - 8 + 2 * 4,
        "completed": {
            "budapest:sofia": {"routes": ["budapest:sarajevo", "sarajevo:sofia"], "by_station": True}
        },
        "longest": [
            {"length": 2, "routes": ["sarajevo:sofia"]},
            {"length": 3, "routes": ["budapest:sarajevo"]},
        ],
    }


def test_an_offered_ticket_is_shown_complete_and_not_scored():
    state = position(routes={0: ["budapest:sarajevo", "sarajevo:sofia"]}, phase="tickets")
    given = advice(state.with_player(0, state.player._replace(offered=("budapest:sofia",))))
    assert given["standing"]["projected"] == 6 + 12 + 10
    assert not given["standing"]["completed"]["budapest:sofia"]["by_station"]
    assert given["plan"]["tickets"]["budapest:sofia"] == {
        "routes": [],
        "trains": 0,
        "cut_off": False,
        "stations": [],
    }


def test_busing_counts_in_the_score_alone():
    state = cynical_positions.position(
        events={0: ["busing"]}, routes={0: ["sarajevo:sofia"]}, tickets={0: ["budapest:sofia"]}
    )
    standing = advice(state)["standing"]
    assert (standing["projected"], standing["completed"]) == (2 + 5 + 12 + 10, {})


@pytest.mark.parametrize("terms", GAMES)
def test_the_last_projection_is_the_result(terms):
    state, _ = game(*terms)[-1]
    for seat, player in enumerate(ttr.result(state)["players"]):
        given = advice(state, seat)
        assert (given["standing"]["projected"], given["plan"]) == (player["total"], None)


@pytest.mark.parametrize("terms", GAMES)
def test_advice_is_the_same_whatever_is_hidden(terms):
    random, log = Random(0), []
    for number, (state, events) in enumerate(game(*terms)):
        log += events
        if number % 60:
            continue
        about = claiming(random.choice([r.id for r in state.setup.board.routes.values() if r.tunnel]))
        given = advice(state, 0, about, log)
        assert ADVICE.validate_python(given, strict=True) == given
        other_log = [{**e, "card": "red"} if e["type"] == "card_drawn" and e["seat"] else e for e in log]
        assert advice(redealt(state, random), 0, about, other_log) == given


def redealt(state, random):
    if state.phase == "finished":
        return state
    me, *rivals = state.players
    cards = [*state.deck, *(card for rival in rivals for card in spread(rival.hand))]
    tickets = [*state.ticket_pile, *(ticket for rival in rivals for ticket in rival.tickets)]
    random.shuffle(cards)
    random.shuffle(tickets)
    rivals = [
        rival._replace(
            hand=plus(EMPTY_HAND, [cards.pop() for _ in spread(rival.hand)]),
            tickets=tuple(tickets.pop() for _ in rival.tickets),
        )
        for rival in rivals
    ]
    return state._replace(players=(me, *rivals), deck=tuple(cards), ticket_pile=tuple(tickets))


@pytest.mark.parametrize("build", [position, cynical_positions.position])
@pytest.mark.parametrize(("planner", "odds"), [(True, False), (False, True)])
def test_the_host_can_switch_an_aid_off(build, planner, odds):
    state = build("2 green", options={"planner": planner, "tunnel_odds": odds})
    given = advice(state, 0, claiming("venezia:zurich"))
    assert (given["plan"] is not None, bool(given["odds"])) == (planner, odds)


@pytest.mark.parametrize("about", [{}, {"type": "pass"}, {"type": "claim_route"}, keep(7)])
@pytest.mark.parametrize("viewer", [0, None])
def test_a_malformed_about_is_refused(about, viewer):
    with pytest.raises(ttr.Malformed, match="`about` must be"):
        advice(position(), viewer, about)
