"""Advice on a socket, and the ways in which frames are spared."""

import json

import pytest
from websockets.frames import Frame, Opcode

from branchline.api.schemas import MAX_ABOUT
from branchline.api.server.socket_protocol import framed
from branchline.service.table import broadcast

DRAW = {"type": "draw_card", "slot": None}


def advised(caller, game):
    socket = caller.socket(game, advice=True)
    socket.news()
    return socket


def ask(socket, about, prompt=...):
    socket.send(
        {"type": "about", "prompt": socket.view["prompt"] if prompt is ... else prompt, "about": about}
    )
    return socket.news()


def test_each_viewer_is_sent_their_own_advice_as_it_changes(api, ada, bob):
    game = ada.lobby(bob, first_player=0)
    sockets = {caller: caller.socket(game, advice=True) for caller in (ada, bob, api.stranger)}
    ada.ok("POST", f"/games/{game}/start")
    for mover in (ada, bob, ada):
        mover.act(game)
        for caller, socket in sockets.items():
            socket.news()
            whole = caller.get(game, "advice")
            assert socket.advice.keys() == {*whole, "about"}
            assert socket.advice["standing"] == whole["standing"]
            assert (socket.advice["plan"] or {}).get("trains") == (whole["plan"] or {}).get("trains")
    assert advised(api.stranger, game).advice == sockets[api.stranger].advice


def test_a_rivals_draw_brings_no_advice_and_nor_does_a_plain_hello(ada, bob, game):
    rival, plain = advised(bob, game), ada.socket(game)
    ada.act(game, DRAW)
    assert "advice" not in {frame["type"] for frame in [*rival.news(), *plain.news()]}
    plain.send({"type": "about", "prompt": plain.view["prompt"], "about": None})
    assert plain.next()["code"] == "no_advice"


def test_a_question_is_answered_as_over_http_and_lapses_with_its_prompt(ada, game):
    socket, tunnel = advised(ada, game), {"type": "claim_route", "route": "barcelona:pamplona"}
    station = {"type": "build_station", "city": "paris"}
    ask(socket, tunnel)
    whole = ada.get(game, "advice", about=json.dumps(tunnel))
    assert (socket.advice["about"], socket.advice["odds"]) == (tunnel, whole["odds"])
    assert whole["odds"]
    assert ask(socket, station, prompt="long ago") == []
    ada.act(game, DRAW)
    socket.news()
    assert (socket.advice["about"], socket.advice["odds"], socket.advice["routes"]) == (None, [], {})
    ask(socket, station)
    assert socket.advice["cities"] == {"paris": ada.get(game, "advice")["cities"]["paris"]}


@pytest.mark.parametrize(
    ("about", "code"),
    [
        ({"type": "pass"}, "malformed_action"),
        ({"type": "build_station", "city": "x" * MAX_ABOUT}, "malformed_frame"),
    ],
)
def test_a_bad_question_is_refused_and_changes_nothing(ada, game, about, code):
    socket = advised(ada, game)
    socket.send({"type": "about", "prompt": socket.view["prompt"], "about": about})
    assert socket.next()["code"] == code
    assert (socket.news(), socket.advice["about"]) == ([], None)


def test_a_crowd_hears_of_new_spectators_together(api, ada, game, monkeypatch):
    monkeypatch.setattr(broadcast, "CROWD", 1)
    monkeypatch.setattr(broadcast, "CROWD_SECONDS", 3600)
    player = ada.socket(game)
    crowd = [api.stranger.socket(game) for _ in range(3)]
    assert [socket.of_type("presence")[0]["spectators"] for socket in crowd] == [1, 2, 3]
    assert player.news() == []
    ada.socket(game)
    assert player.next("presence")["spectators"] == 3
    monkeypatch.setattr(broadcast, "CROWD_SECONDS", 0)
    crowd[0].connection.close()
    assert player.next("presence")["spectators"] == 2


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_frames_are_as_the_library_would_write_them(size):
    text = "é" * (size // 2) + "e" * (size % 2)
    assert framed(text) == Frame(Opcode.TEXT, text.encode()).serialize(mask=False)
