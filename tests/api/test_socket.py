"""Each frame of a game's socket."""

import json

import pytest

from branchline.api.middleware import MAX_BYTES
from branchline.api.server.socket_protocol import MOST_UNSENT_BYTES, SocketProtocol
from branchline.api.sockets import game as socket_routes
from branchline.service.records import past_views
from branchline.service.timing.outage_clock import BEAT_SECONDS
from testkit.ticket_to_ride.positions import DRAW_TICKETS, PASS, draw


def types(frames):
    return [frame["type"] for frame in frames]


def draw_cards(game, *players):
    for player in players:
        player.act(game, draw())


def test_hello_is_answered_by_a_snapshot_first(ada, game):
    socket = ada.socket(game)
    assert types(socket.frames) == ["snapshot", "game", "presence"]
    assert socket.frames[0] == {"type": "snapshot", **ada.get(game, "view")}


def test_the_token_may_come_in_a_header(ada, game):
    socket = ada.dial(game, additional_headers={"Authorization": f"Bearer {ada.token}"})
    socket.send({"type": "hello", "unknown": "fields are ignored"})
    assert socket.next()["view"]["you"] == 0


def test_an_action_is_patched_and_then_acknowledged_and_a_repeat_only_acknowledged(ada, game):
    socket, move = ada.socket(game), ada.move(game, draw())
    for _ in range(2):
        assert socket.act(move) == {"type": "ack", "id": move["id"], "version": 1}
    assert types(socket.frames[3:]) == ["patch", "ack", "ack"]
    assert socket.frames[3]["events"] == [{"type": "card_drawn", "seat": 0, "card": "white", "version": 1}]
    assert ada.post(game, move).json() == {"version": 1}


def test_a_refusal_names_its_action_and_leaves_the_socket_open(api, ada, game):
    socket, move = ada.socket(game), ada.move(game, id="a")
    for sender, sent, code in [
        (socket, {**move, "action": PASS}, "cannot_pass"),
        (socket, {**move, "prompt": "old"}, "stale_prompt"),
        (socket, {"id": "a"}, "malformed_frame"),
        (api.stranger.socket(game), move, "unauthenticated"),
        (api.player().socket(game), move, "not_seated"),
    ]:
        answer = sender.act(sent)
        assert (answer["id"], answer["code"]) == ("a", code)
    for nonsense in ("{", "", b"{}", "[]", {"type": "dance"}):
        socket.send(nonsense)
        assert socket.next("error")["code"] == "malformed_frame"
    assert socket.act(move)["type"] == "ack"


@pytest.mark.parametrize(
    ("first", "code"),
    [
        ({"type": "act", "id": "a", "prompt": None, "action": PASS}, "hello_first"),
        ({"type": "hello", "token": "wrong"}, "invalid_token"),
        ({"type": "hello", "since": -1}, "malformed_frame"),
        ("hello", "malformed_frame"),
    ],
)
def test_a_bad_first_frame_is_explained_and_the_socket_closed(ada, game, first, code):
    socket = ada.dial(game)
    socket.send(first)
    assert (socket.next()["code"], socket.close_code()) == (code, 1008)


def test_a_socket_on_an_unknown_game_is_told_so(ada):
    socket = ada.dial("0" * 24)
    socket.send({"type": "hello"})
    assert (socket.next()["code"], socket.close_code()) == ("unknown_game", 1008)


def test_a_socket_that_never_says_hello_is_closed(ada, game, monkeypatch):
    monkeypatch.setattr(socket_routes, "HELLO_SECONDS", 0)
    socket = ada.dial(game)
    assert (socket.next()["code"], socket.close_code()) == ("hello_first", 1008)


def test_a_frame_may_hold_64_kb(ada, game):
    socket, frame = ada.socket(game), json.dumps({"type": "act", **ada.move(game)}).ljust(MAX_BYTES)
    socket.send(frame)
    assert socket.next("ack", "error")["type"] == "ack"
    socket.send(frame + " ")
    assert socket.close_code() == 1009


def test_a_second_tab_lands_in_the_same_half_finished_choice_and_both_follow(ada, game):
    first = ada.socket(game)
    first.act(ada.move(game, DRAW_TICKETS))
    second = ada.socket(game)
    assert (second.view, len(second.view["offered"])) == (first.view, 3)
    second.act(ada.move(game))
    assert first.until(2) == second.view == ada.view(game)


def test_since_brings_just_the_patches_that_were_missed(ada, bob, game):
    steady = ada.socket(game)
    draw_cards(game, ada, ada, bob)
    back = ada.socket(game, since=1)
    draw_cards(game, bob)
    steady.news(), back.news()
    assert back.of_type("snapshot") == []
    assert back.of_type("patch") == steady.of_type("patch")[1:]
    assert len(back.of_type("patch")) == 3


@pytest.mark.parametrize("since", [0, 3, 99])
def test_since_brings_a_snapshot_when_patches_would_not_do(ada, bob, game, monkeypatch, since):
    monkeypatch.setattr(past_views, "MOST_MISSED_PATCHES", 2)
    draw_cards(game, ada, ada, bob)
    assert ada.socket(game, since=since).frames[0] == {"type": "snapshot", **ada.get(game, "view")}


def test_legal_comes_once_with_each_new_prompt_to_those_who_ask(ada, bob):
    game = ada.start(bob)
    asking, silent, expected = ada.socket(game, legal=True), ada.socket(game), [ada.get(game, "legal")]
    bob.act(game)
    ada.act(game)
    expected.append(ada.get(game, "legal"))
    asking.news(), silent.news()
    assert asking.of_type("legal") == [{"type": "legal", **legal} for legal in expected]
    assert silent.of_type("legal") == []


def test_compact_legal_holds_the_same_actions_in_fewer_bytes(ada, game):
    compact, full = ada.socket(game, legal="compact").next("legal"), ada.get(game, "legal")
    target = {"claim_route": "route", "build_station": "city"}
    expanded = [form for form in compact["actions"] if form["type"] not in target] + [
        {"type": form["type"], target[form["type"]]: where, "cards": cards}
        for form in compact["actions"]
        for where in form.get("targets", ())
        for cards in form["payments"]
    ]
    assert sorted(expanded, key=str) == sorted(full["actions"], key=str)
    assert len(str(compact)) < len(str(full)) / 4


def test_presence_follows_seats_and_spectators_as_they_come_and_go(api, ada, bob, game):
    socket = ada.socket(game)

    def presence():
        frame = socket.next("presence")
        return frame["connected"], frame["spectators"]

    tabs = [bob.socket(game), bob.socket(game), api.stranger.socket(game)]
    assert [presence() for _ in tabs] == [([0, 1], 0), ([0, 1], 0), ([0, 1], 1)]
    for tab, left in zip(tabs, [([0, 1], 1), ([0], 1), ([0], 0)], strict=True):
        tab.connection.close()
        assert presence() == left


def test_a_heartbeat_carries_the_version(server, ada, game):
    socket = ada.socket(game)
    ada.act(game)
    for _ in range(2):
        server.advance(BEAT_SECONDS)
        assert socket.next("heartbeat") == {"type": "heartbeat", "version": 1}


def test_a_socket_follows_its_player_through_the_lobby_into_the_game(api, ada, bob):
    game, eve = ada.lobby("easy"), api.player("Eve")
    socket, evicted = bob.socket(game, legal=True), eve.socket(game)
    assert types(socket.frames) == ["game", "presence"]
    eve.ok("POST", f"/games/{game}/seats")
    bob.ok("POST", f"/games/{game}/seats")
    for _ in range(2):
        ada.ok("DELETE", f"/games/{game}/seats/1")
    ada.ok("PATCH", f"/games/{game}", {"options": {"trains": 20}})
    ada.ok("POST", f"/games/{game}/start")
    assert types(socket.news())[-2:] == ["snapshot", "legal"]
    told = [frame["game"] for frame in socket.of_type("game")]
    assert [summary["your_seats"] for summary in told] == [[], [], [3], [2], [1], [1], [1]]
    assert (told[-1], socket.view) == (bob.get(game), bob.view(game))
    assert evicted.until(0) == api.stranger.view(game)


def test_a_slow_socket_is_dropped_and_holds_nobody_up(ada, bob, game, monkeypatch):
    write, stuck = SocketProtocol.write, []

    def stall_if_slow(protocol, frames):
        if (b"slow", b"yes") in protocol.scope["headers"] and '"patch"' in frames[0]:
            stuck.append(protocol)
        else:
            write(protocol, frames)

    monkeypatch.setattr(SocketProtocol, "write", stall_if_slow)
    monkeypatch.setattr(
        SocketProtocol, "unsent", lambda protocol: stuck.count(protocol) * MOST_UNSENT_BYTES // 5
    )
    quick, slow = ada.socket(game), bob.dial(game, additional_headers={"slow": "yes"})
    slow.send({"type": "hello", "token": bob.token})
    slow.next("presence")
    draw_cards(game, *[ada, ada, bob, bob] * 2)
    assert quick.until(8) == ada.view(game)
    assert (slow.close_code(), slow.version) == (1013, 0)
    assert bob.socket(game).view == bob.view(game)
