"""The toy's own tests. `test_new_title.py` runs them, on a copy of the package that holds the toy."""

import json
from random import Random

import pytest
from click.testing import CliRunner

from branchline.bots.core.bot import RandomBot
from branchline.cli import main
from branchline.titles import MANIFESTS
from testkit.reviews import play
from testkit.server.client import refusal
from testkit.server.live import LiveServer
from testkit.waiting import eventually
from tools import reference


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("toy")) as running:
        yield running


def test_a_person_plays_the_toy_against_workers_bots_across_a_crash(server, api, ada):
    game, random = ada.start("medium", "hard", preset="toy"), Random(1)
    socket = ada.socket(game, legal="compact", advice=True)
    assert socket.act(ada.move(game))["type"] == "ack"
    before = ada.view(game)
    assert socket.until(1) == before
    server.kill()
    server.start()
    assert ada.view(game) == before

    def finished():
        if actions := ada.get(game, "legal")["actions"]:
            ada.act(game, random.choice(actions))
        return ada.view(game)["result"]

    eventually(finished)
    assert 0 not in ada.view(game)["result"]["winners"]
    assert "failed" not in server.output.read_text()
    for viewer, seat in ((ada, 0), (api.stranger, None)):
        secret = [e for e in viewer.get(game, "events")["events"] if e["type"] in ("drawn", "discarded")]
        assert {event["seat"] for event in secret if "card" in event} == {seat} - {None}
        assert len(secret) > 20


def test_asking_the_toy_for_what_it_lacks_gets_a_clear_answer(ada, bob):
    game = ada.start(bob, preset="toy")
    assert refusal(ada.call("GET", f"/games/{game}/advice")) == (409, "no_advice")
    assert refusal(ada.call("PUT", f"/games/{game}/orders", {"orders": []})) == (409, "no_orders")
    assert (ada.get(game, "orders"), ada.get(game)["interrupts"]) == ({"orders": []}, False)
    socket = ada.socket(game, advice=True)
    socket.send({"type": "about", "prompt": ada.view(game)["prompt"], "about": {"type": "draw"}})
    assert socket.next("error")["detail"] == "This game has no aids, so it gives no advice."
    scored = CliRunner().invoke(main, ["score", "-"], json.dumps({"title": "toy", "players": []}))
    assert (scored.exit_code, "cannot be scored" in scored.stderr) == (1, True)


def test_the_toy_is_in_the_schema_and_the_reference(api):
    assert "ToyView" in api.http.get("/openapi.json").json()["components"]["schemas"]
    assert "`hint_best_now`" in reference.pages()["toy.md"]


def test_the_default_review_finds_the_toys_worst_moves():
    manifest = MANIFESTS["toy"]
    game = play(manifest, {}, [RandomBot(), manifest.bots["medium"]()])
    review = game.review(0)
    assert review["chances"][-2]["chance"] < 0.1
    assert review["mistakes"][0]["points"] > 20
    assert review["mistakes"][0]["reason"]["code"] == "hint_best_now"
