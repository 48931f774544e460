"""One game between two people and a bot, as every seat and a spectator saw it."""

import json
import re
from random import Random
from types import SimpleNamespace

import jsonpatch
import pytest

from branchline.service.records import record_file
from branchline.service.table.history import SNAPSHOT_EVERY
from testkit.server.client import Api, refusal
from testkit.ticket_to_ride.random_moves import choose


@pytest.fixture(scope="module")
def played(server):
    with Api(server.url) as api:
        ada, bob, random = api.player("Ada"), api.player("Bob"), Random(1)
        game = ada.lobby(bob, "easy", trains=20)
        watch_id = ada.get(game)["watch_id"]
        viewers = [(ada, game), (bob, game), (api.stranger, watch_id)]
        sockets = [caller.socket(known_id, legal="compact") for caller, known_id in viewers]
        ada.ok("POST", f"/games/{game}/start")
        early_record, watcher = ada.call("GET", f"/games/{game}/record"), sockets[2]
        watcher.until(0)
        while not watcher.view["result"]:
            if (seat := watcher.view["waiting_for"][0]) == 2:
                watcher.next()
                continue
            socket = sockets[seat]
            prompt = socket.until(watcher.version)["prompt"]
            while not (legal := [frame for frame in socket.of_type("legal") if frame["prompt"] == prompt]):
                socket.next()
            move = {"id": prompt, "prompt": prompt, "action": choose(legal[0]["actions"], random)}
            watcher.until(socket.act(move)["version"])
        for socket in sockets:
            socket.news()
        yield SimpleNamespace(
            id=game,
            watch_id=watch_id,
            ada=ada,
            viewers=viewers,
            sockets=sockets,
            early_record=early_record,
            record=api.stranger.get(watch_id, "record"),
        )


def views(socket):
    (snapshot,) = socket.of_type("snapshot")
    seen = [snapshot["view"]]
    for patch in socket.of_type("patch"):
        seen.append(jsonpatch.apply_patch(seen[-1], patch["ops"]))
    return seen


def test_the_patches_add_up_to_the_view_at_every_version(played):
    for (caller, known_id), socket in zip(played.viewers, played.sockets, strict=True):
        seen = views(socket)
        assert len(seen) == len(played.record["log"]) > SNAPSHOT_EVERY
        for version, view in enumerate(seen):
            assert caller.get(known_id, "view", version=version) == {"version": version, "view": view}


def test_the_patches_carry_the_events_of_the_log(played):
    for (caller, known_id), socket in zip(played.viewers, played.sockets, strict=True):
        told = [event for patch in socket.of_type("patch") for event in patch["events"]]
        assert told == caller.get(known_id, "events", since=0)["events"]


def test_catching_up_across_a_stored_snapshot_gives_the_same_patches(played):
    live = played.sockets[0].of_type("patch")[-SNAPSHOT_EVERY - 1 :]
    assert played.ada.socket(played.id, since=live[0]["from"]).of_type("patch") == live


def test_nobody_is_told_of_anothers_cards_or_tickets(played):
    for seat, (caller, known_id) in zip((0, 1, None), played.viewers, strict=True):
        for event in caller.get(known_id, "events")["events"]:
            if event["type"] in ("cards_dealt", "card_drawn", "tickets_drawn", "tickets_kept"):
                secrets = set(event) - {"type", "seat", "version", "count"}
                assert bool(secrets) == (event["seat"] == seat), event
    assert not any({"hand", "tickets", "offered"} & set(view) for view in views(played.sockets[2]))


def test_no_frame_before_the_last_move_holds_the_seed_or_anothers_ticket(played):
    events = [event for move in played.record["log"] for event in move["events"]]
    offers = [event for event in events if event["type"] == "tickets_drawn"]
    for seat, socket in zip((0, 1, None), played.sockets, strict=True):
        text = json.dumps(socket.frames[: socket.frames.index(socket.of_type("patch")[-1])])
        own = {ticket for offer in offers if offer["seat"] == seat for ticket in offer["tickets"]}
        named = {ticket for offer in offers for ticket in offer["tickets"]} & set(
            re.findall(r"\w+:\w+", text)
        )
        assert named == own
        assert played.record["seed"] not in text


def test_the_record_comes_only_at_the_end_and_follows_from_the_hash_shown_in_the_lobby(played):
    assert refusal(played.early_record) == (409, "not_finished")
    shown = played.sockets[2].frames[0]["game"]["seed_hash"]
    assert record_file.verify(record_file.read(played.record), shown) == played.sockets[0].view["result"]


def test_the_end_is_told_and_nothing_more_can_be_done(played):
    ada, result = played.ada, played.record["result"]
    summary = played.sockets[0].of_type("game")[-1]["game"]
    assert (summary["status"], summary["winners"]) == ("finished", result["winners"])
    assert ada.ok("GET", "/games", mine=True)["games"] == [{**summary, "your_turn": False}]
    assert ada.post(played.id, ada.move(played.id, {"type": "pass"})).json()["detail"] == "The game is over."


def test_nothing_sent_for_the_watch_only_id_holds_the_main_id(played):
    assert played.id not in json.dumps(played.sockets[2].frames)
    for part in ("", "/board", "/view", "/events", "/advice", "/legal", "/record", "/socket"):
        answer = played.ada.call("GET", f"/games/{played.watch_id}{part}")
        assert played.id[:8] not in f"{answer.headers}{answer.text}"


def test_the_watch_only_id_makes_a_spectator_even_of_the_host(ada, bob):
    game = ada.lobby("easy")
    watch_id = ada.get(game)["watch_id"]
    assert refusal(bob.call("POST", f"/games/{watch_id}/seats", {})) == (403, "watch_only")
    assert refusal(ada.call("POST", f"/games/{watch_id}/start")) == (403, "watch_only")
    game = ada.start(bob)
    watch_id = ada.get(game)["watch_id"]
    assert ada.view(watch_id)["you"] is None
    assert refusal(ada.post(watch_id, ada.move(game))) == (403, "watch_only")
    assert ada.socket(watch_id).act(ada.move(game))["code"] == "watch_only"
