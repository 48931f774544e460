"""Posting actions: who may, in which order they are checked, and what a repeat does."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from testkit.server.client import refusal
from testkit.server.live import store_position
from testkit.ticket_to_ride.positions import PASS, claim, draw, position


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return [future.result() for future in [pool.submit(*call) for call in calls]]


def test_the_token_is_checked_then_the_seat_then_the_prompt_then_the_rules(api, ada, game):
    wrong = {"id": "a", "prompt": "stale", "action": PASS}
    for move in (wrong, {}):
        assert refusal(api.stranger.post(game, move)) == (401, "unauthenticated")
        assert refusal(api.player().post(game, move)) == (403, "not_seated")
    assert refusal(ada.post(game, wrong)) == (409, "stale_prompt")
    assert refusal(ada.post(game, {**wrong, "action": 7})) == (409, "stale_prompt")
    assert refusal(ada.post(game, ada.move(game, PASS))) == (422, "cannot_pass")
    assert refusal(ada.post(game, ada.move(game, 7))) == (422, "malformed_action")


def test_a_refusal_says_why_in_the_games_terms_and_changes_nothing(ada, game):
    before, socket = ada.get(game, "view"), ada.socket(game)
    problem = ada.post(game, ada.move(game, claim("palermo:smyrna", "5 red loco"))).json()
    assert problem["code"] == "needs_locomotives"
    assert problem["detail"].startswith("Palermo–Smyrna needs 2 locomotives")
    assert (ada.get(game, "view"), socket.news()) == (before, [])


def test_advice_says_why_a_route_cannot_be_claimed_off_turn_too(api, ada, bob, game):
    assert ada.get(game, "advice")["routes"]["palermo:smyrna"]["code"] == "needs_locomotives"
    assert len(bob.get(game, "advice")["routes"]) == 101
    assert api.stranger.get(game, "advice")["routes"] == {}


def test_nobody_moves_out_of_turn_even_with_the_movers_prompt(ada, bob, game):
    assert bob.get(game, "legal") == {"prompt": None, "actions": []}
    for move in (ada.move(game), bob.move(game, draw())):
        answer = bob.post(game, move)
        assert (*refusal(answer), answer.json()["detail"]) == (409, "stale_prompt", "It is not your turn.")


@pytest.mark.parametrize("action_id", ["a", "x" * 64, "🚂" * 64, "a\0b", "deadline:v1s0"])
def test_a_repeated_id_gets_the_first_answer_whatever_comes_with_it(ada, game, action_id):
    first = ada.move(game, draw(), id=action_id)
    assert ada.post(game, first).json() == {"version": 1}
    after = ada.get(game, "view")
    for repeat in (first, ada.move(game, draw(1), id=action_id), ada.move(game, PASS, id=action_id)):
        assert ada.post(game, repeat).json() == {"version": 1}
    assert ada.get(game, "view") == after
    assert ada.post(game, ada.move(game, draw(), id=f"{action_id[:-1]}c")).json() == {"version": 2}


@pytest.mark.parametrize("action_id", ["", "x" * 65, 1, None])
def test_an_id_is_a_string_of_1_to_64_characters(ada, game, action_id):
    assert refusal(ada.post(game, ada.move(game, id=action_id))) == (422, "malformed_request")


def test_an_id_belongs_to_one_seat_of_one_game(ada, bob):
    for game in (ada.start(bob), ada.start(bob)):
        answers = [player.post(game, player.move(game, id="same")).json() for player in (ada, bob)]
        assert answers == [{"version": 1}, {"version": 2}]


def test_a_refusal_does_not_use_up_its_id(ada, game):
    assert ada.post(game, ada.move(game, PASS, id="a")).status_code == 422
    assert ada.post(game, ada.move(game, id="a", prompt="stale")).status_code == 409
    assert ada.post(game, ada.move(game, id="a")).json() == {"version": 1}


def test_one_request_sent_many_times_at_once_moves_once(ada, game):
    answers = at_once(*[(ada.post, game, ada.move(game, draw()))] * 6)
    assert [answer.json() for answer in answers] == [{"version": 1}] * 6
    assert ada.view(game)["hand"]["white"] == 1


def test_a_double_click_draws_one_card(ada, game):
    answers = at_once(*[(ada.post, game, ada.move(game, draw())) for _ in range(2)])
    assert sorted(answer.status_code for answer in answers) == [200, 409]
    assert ada.view(game)["hand"]["white"] == 1


def test_five_seats_choose_their_opening_tickets_at_once(api):
    host, *guests = players = [api.player() for _ in range(5)]
    game = host.start(*guests)
    answers = at_once(*[(player.post, game, player.move(game)) for player in players])
    assert sorted(answer.json()["version"] for answer in answers) == [1, 2, 3, 4, 5]
    assert host.view(game)["phase"] == "action"


def test_a_player_with_several_seats_names_the_one_meant(server, ada, bob):
    state = position("red", players=3, hands={1: "2 blue"}, turn=1)
    game = store_position(server.database, state, [ada.registration, ada.registration, bob.registration])
    assert ada.get(game)["your_seats"] == [0, 1]
    assert (ada.view(game)["you"], ada.view(game, seat=1)["hand"]["blue"]) == (0, 2)
    second = ada.socket(game, seat=1)
    assert refusal(ada.post(game, ada.move(game, draw(), seat=1))) == (409, "stale_prompt")
    assert ada.act(game, draw(), seat=1) == 1
    assert second.act(ada.move(game, draw(), seat=1))["version"] == 2
    assert second.view == ada.view(game, seat=1)
    assert ["card" in ada.get(game, "events", seat=seat)["events"][0] for seat in (0, 1)] == [False, True]


def test_naming_another_players_seat_is_refused_everywhere(api, ada, bob, game):
    for part in ("view", "legal", "events", "advice"):
        assert refusal(bob.call("GET", f"/games/{game}/{part}", seat=0)) == (403, "not_your_seat")
        assert api.stranger.call("GET", f"/games/{game}/{part}", seat=0).status_code == 401
    move = ada.move(game)
    assert refusal(bob.post(game, move, seat=0)) == (403, "not_your_seat")
    assert refusal(bob.post(game, {**move, "seat": 0})) == (403, "not_your_seat")
    assert bob.socket(game).act({**move, "seat": 0})["code"] == "not_your_seat"
    socket = bob.dial(game)
    socket.send({"type": "hello", "token": bob.token, "seat": 0})
    assert socket.next()["code"] == "not_your_seat"
