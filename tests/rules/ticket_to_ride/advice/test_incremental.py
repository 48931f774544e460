"""Advice that is kept from move to move must be as good as advice that is worked out afresh."""

import pytest

from branchline.bots.ticket_to_ride.easy.bot import EasyBot
from branchline.rules import ticket_to_ride as ttr
from branchline.rules.ticket_to_ride.advice import layouts
from branchline.rules.ticket_to_ride.board.built_in import built_in
from branchline.rules.ticket_to_ride.editions import known_state
from branchline.rules.ticket_to_ride.play.claims import obstacle
from branchline.rules.ticket_to_ride.scoring.longest_path.trails import Network
from testkit.ticket_to_ride.advice import TITLE, advice, claiming, game
from testkit.ticket_to_ride.seeded_games import moves, terms_of

ONLY_ON_REQUEST = {"routes": {}, "cities": {}}


def advice_source_for(state):
    options = state.setup.options
    return TITLE.advice_source(built_in(options.board), options.model_dump())


def bots_states(preset, seats):
    return [move.after for move in moves(terms_of(preset, seats, seats), EasyBot)]


def check_plan(state, plan, afresh):
    options = state.setup.options
    state = known_state(built_in(options.board), options.model_dump(), ttr.view(state, 0))
    board, player = state.setup.board, state.players[0]
    assert plan["tickets"].keys() == afresh["tickets"].keys()
    assert not any(obstacle(state, 0, board.routes[route]) for route in plan["routes"])
    assert plan["trains"] == sum(board.routes[route].length for route in plan["routes"])
    cut_off = {ticket for ticket, way in plan["tickets"].items() if way["cut_off"]}
    assert cut_off == {ticket for ticket, way in afresh["tickets"].items() if way["cut_off"]}
    if cut_off:
        return
    if len(player.tickets) <= 4:
        assert plan["trains"] == afresh["trains"]
    if not state.stations_of(0):
        joined = Network.of(board.routes[route] for route in (*state.routes_of(0), *plan["routes"]))
        assert all(joined.joins(board.tickets[t].a, board.tickets[t].b) for t in player.tickets)


@pytest.mark.parametrize(
    "states",
    [
        lambda: bots_states("europe", 2),
        lambda: bots_states("europe", 4),
        lambda: bots_states("europe", 5)[::-1],  # As take-backs would have it.
        lambda: bots_states("uk-cynical", 4)[::2],
        lambda: [state for state, _ in game(3, 3, True)[:400:2]],
    ],
)
def test_it_agrees_with_advice_given_afresh(states):
    states = states()
    advice_source = advice_source_for(states[0])
    for state in states:
        kept, afresh = advice_source.advice(ttr.view(state, 0), (), None), advice(state)
        assert {**kept, "plan": None, **ONLY_ON_REQUEST} == {**afresh, "plan": None, **ONLY_ON_REQUEST}
        if afresh["plan"]:
            check_plan(state, kept["plan"], afresh["plan"])
        else:
            assert kept["plan"] is None


def test_most_moves_need_no_search(monkeypatch):
    searches, board = [], layouts.OpenBoard
    monkeypatch.setattr(layouts, "OpenBoard", lambda *given: searches.append(1) or board(*given))
    states = bots_states("europe", 4)
    advice_source = advice_source_for(states[0])
    for state in states:
        advice_source.advice(ttr.view(state, 0), (), None)
    assert 0 < len(searches) < len(states) / 10


def test_it_gives_the_refusal_of_what_it_is_asked_about_and_no_other():
    state = bots_states("europe", 2)[20]
    advice_source, view, whole = advice_source_for(state), ttr.view(state, 0), advice(state)
    route, reason = next(iter(whole["routes"].items()))
    assert advice_source.advice(view, (), claiming(route))["routes"] == {route: reason}
    assert advice_source.advice(view, (), claiming("nowhere"))["routes"] == {}
    assert advice_source.advice(view, (), None)["routes"] == {}
