"""Lost answers, dropped sockets, busy servers and later releases."""

import pytest

from branchline.bots import RandomBot
from branchline.client import Client, Refused, Unreachable, feed
from testkit.server.live import LiveServer
from testkit.ticket_to_ride.positions import draw
from testkit.waiting import eventually


def is_current(game, client):
    path = f"/games/{game.id}"
    told = client.request("GET", f"{path}/view"), client.request("GET", f"{path}/events")["events"]
    return told == ({"version": game.version, "view": game.view}, game.events)


def test_an_action_whose_answer_is_lost_is_taken_once(meddler, ada, stored):
    game = ada.open(stored)
    meddler.lose_answer("/actions")
    assert game.act(draw()) == 1
    first, second = meddler.calls("/actions")
    assert first.body == second.body
    assert game.view["hand"]["white"] == 1


def test_a_call_that_would_do_harm_twice_is_not_sent_again(meddler, ada):
    game = ada.create_game("europe")
    meddler.lose_answer("/seats")
    with pytest.raises(Unreachable):
        game.add_bot("easy")
    assert len(ada.request("GET", f"/games/{game.id}")["seats"]) == 2


@pytest.mark.parametrize("status", [429, 503])
def test_a_busy_server_is_given_the_time_that_it_asks_for(status, meddler, ada):
    meddler.refuse("/games", status, "busy", {"Retry-After": "0.3"})
    assert ada.create_game("europe").status == "lobby"
    first, second = meddler.calls("/games")
    assert second.at - first.at >= 0.29


def test_a_wait_longer_than_the_clients_patience_is_left_to_the_caller(meddler, ada):
    meddler.refuse("/presets", 429, "rate_limited", {"Retry-After": "3600"})
    with pytest.raises(Refused, match="rate_limited") as caught:
        ada.presets()
    assert caught.value.retry_after == 3600


def test_a_proxys_error_page_is_waited_out(meddler, ada):
    meddler.answer("/presets", 502, b"<h1>Bad Gateway</h1>", times=2)
    assert "europe" in [preset["id"] for preset in ada.presets()]


@pytest.mark.parametrize(
    ("status", "body", "headers", "words"),
    [
        (200, b"<html>", {}, "Is it a Branchline server"),
        (404, b"[]", {}, "status 404"),
        (308, b"", {"Location": "https://trains.example/api/v1/presets"}, r"to https://trains\.example\. If"),
    ],
)
def test_something_that_is_not_branchline_is_named_as_such(status, body, headers, words, meddler, ada):
    meddler.answer("/presets", status, body, headers)
    with pytest.raises(Unreachable, match=words):
        ada.presets()


@pytest.mark.parametrize(("missed", "snapshots"), [(2, 0), (60, 1)])
def test_a_dropped_socket_catches_up(missed, snapshots, meddler, ada, bob, stored, caplog):
    caplog.set_level("INFO", "branchline.client")
    game, frames = bob.open(stored), []
    meddler.close_new_sockets = 1013
    meddler.close_sockets()
    eventually(lambda: not game.connected)
    for move in range(missed):
        mover = (ada, bob)[move // 2 % 2]
        prompt = mover.request("GET", f"/games/{stored}/view")["view"]["prompt"]
        mover.request(
            "POST", f"/games/{stored}/actions", {"id": str(move), "prompt": prompt, "action": draw()}
        )
    meddler.rewrite_frame = lambda frame: frames.append(frame["type"]) or [frame]
    meddler.close_new_sockets = None
    eventually(lambda: game.connected)
    assert (game.version, frames.count("snapshot"), is_current(game, bob)) == (missed, snapshots, True)
    lost, back = [record.message for record in caplog.records if record.name == "branchline.client"]
    assert (lost.startswith("Lost the connection"), back) == (True, "Connected again.")


@pytest.mark.parametrize(
    "spoil",
    [
        lambda patch: [{**patch, "from": 7}],
        lambda patch: [{**patch, "ops": [{"op": "replace", "path": "/no/such", "value": 1}]}],
        lambda patch: [{"type": "heartbeat", "version": patch["version"]}],
    ],
    ids=["gap", "misfit", "heartbeat"],
)
def test_a_missed_or_broken_patch_brings_a_snapshot(spoil, meddler, ada, stored):
    game = ada.open(stored)
    meddler.rewrite_frame = lambda frame: spoil(frame) if frame["type"] == "patch" else [frame]
    game.act(draw())
    assert (game.version, is_current(game, ada)) == (1, True)
    assert [hello["since"] for hello in meddler.hellos] == [None, None]


def test_a_silent_socket_is_replaced(meddler, ada, stored, monkeypatch):
    monkeypatch.setattr(feed, "SILENCE_SECONDS", 0.3)
    game = ada.open(stored)
    meddler.rewrite_frame = lambda frame: [frame] if len(meddler.hellos) > 1 else []
    assert (game.act(draw()), is_current(game, ada)) == (1, True)


def test_patience_ends(meddler, client, bob, stored):
    game = client(token=bob.token, patience=1).open(stored)
    meddler.close_new_sockets = 1013
    meddler.close_sockets()
    with pytest.raises(Unreachable, match="No socket"):
        next(game.turns())


def test_a_revoked_token_ends_the_wait(meddler, bob, stored):
    game = bob.open(stored)
    meddler.refuse("/legal", 401, "invalid_token")
    meddler.close_sockets(1008)
    with pytest.raises(Refused, match="invalid_token"):
        next(game.turns())


def test_an_action_waits_out_a_pause(meddler, ada, stored, background):
    game = ada.open(stored)
    meddler.refuse("/actions", 409, "paused")
    acting = background(game.act, draw())
    eventually(lambda: meddler.calls("/actions"))
    with pytest.raises(TimeoutError):
        acting.result(0.2)
    meddler.tell({"type": "game", "game": game.summary})
    assert acting.result(20) == 1
    first, second = meddler.calls("/actions")
    assert first.body == second.body


def test_an_abandoned_game_ends_without_a_result(meddler, bob, stored, background):
    game = bob.open(stored)
    playing = background(game.play, RandomBot())
    meddler.tell({"type": "game", "game": {**game.summary, "status": "abandoned"}})
    assert (playing.result(20), game.over, game.status) == (None, True, "abandoned")


def test_frames_fields_and_events_of_a_later_release_do_no_harm(meddler, ada, stored):
    def embellish(frame):
        if frame["type"] == "patch":
            frame["events"].append({"type": "whistle", "seat": None, "version": frame["version"]})
        return [{"type": "weather"}, {**frame, "mood": "fair"}]

    meddler.rewrite_frame = embellish
    game = ada.open(stored)
    game.act(draw())
    assert [event["type"] for event in game.events] == ["card_drawn", "whistle"]


def test_a_move_that_was_taken_back_leaves_the_events(meddler, ada, stored):
    game = ada.open(stored)
    game.act(draw())
    undoing = [{"type": "taken_back", "seat": 0, "undone": 1, "version": 2}]
    meddler.rewrite_frame = lambda frame: [
        {**frame, "events": [*undoing, *frame["events"]]} if frame["type"] == "patch" else frame
    ]
    game.act(draw(0))
    assert [event["type"] for event in game.events] == ["card_taken", "display_filled"]
    assert [event["type"] for event in next(game.updates()).events][:2] == ["card_drawn", "taken_back"]


def test_a_bot_plays_on_through_a_crash_of_the_server(tmp_path, background):
    with LiveServer(tmp_path) as server, Client(server.url) as client:
        client.register("Ada")
        game = client.create_game("europe", {"trains": 10})
        game.add_bot("easy")
        game.start()
        chosen, restarts = [], []

        class Unlucky(RandomBot):
            def choose(self, situation):
                chosen.append(super().choose(situation))
                if len(chosen) == 4:
                    server.kill()
                    restarts.append(background(server.start))
                return chosen[-1]

        result = game.play(Unlucky())
        restarts[0].result(60)
        record = game.record()
        assert result == record["result"]
        assert [move["action"] for move in record["log"] if move["seat"] == 0] == chosen
        assert is_current(game, client)

    with Client(server.url) as newcomer, pytest.raises(Unreachable, match="No answer from"):
        newcomer.presets()
