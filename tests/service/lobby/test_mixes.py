"""Saved mixes, and the refusal of options that cannot make a game."""

import pytest

from branchline.service.lobby import mixes
from testkit import fixtures
from testkit.server.client import refusal

server = fixtures.module_server

SUNDAY = {"name": "Sunday <b>rules</b>", "preset": "europe-mega", "options": {"tunnels": False}}


def test_a_friend_plays_a_mix_from_its_link_and_keeps_a_copy(api, ada, bob):
    saved = ada.ok("POST", "/mixes", {**SUNDAY, "options": {"tunnels": False, "first_player": 3}})
    assert ada.ok("GET", "/mixes") == {"mixes": [saved]}
    assert saved["yours"]
    assert saved["link"].endswith(f"/mixes/{saved['id']}")
    assert "first_player" not in saved["options"]

    shared = api.stranger.ok("GET", f"/mixes/{saved['id']}")
    assert shared == {**saved, "yours": False}
    assert shared["name"] == SUNDAY["name"]
    game = bob.start("easy", preset=shared["preset"], **shared["options"])
    assert (bob.get(game)["options"]["tunnels"], len(bob.view(game)["offered"])) == (False, 7)

    copy = bob.ok("POST", "/mixes", {field: shared[field] for field in SUNDAY})
    ada.ok("DELETE", f"/mixes/{saved['id']}")
    assert refusal(bob.call("GET", f"/mixes/{saved['id']}")) == (404, "unknown_mix")
    assert (ada.ok("GET", "/mixes"), bob.ok("GET", "/mixes")) == ({"mixes": []}, {"mixes": [copy]})


@pytest.mark.parametrize(
    ("change", "refused"),
    [
        ({}, (409, "mix_name_taken")),
        ({"name": " "}, (422, "invalid_name")),
        ({"name": "x" * 41}, (422, "malformed_request")),
        ({"preset": "mars"}, (422, "unknown_preset")),
        ({"options": {"seed": 1}}, (422, "invalid_options")),
        ({"options": {"tickets_kept": 8}}, (422, "keeps_more_than_dealt")),
    ],
)
def test_a_bad_mix_is_not_saved(ada, change, refused):
    saved = ada.ok("POST", "/mixes", SUNDAY)
    assert refusal(ada.call("POST", "/mixes", {**SUNDAY, **change})) == refused
    assert ada.ok("GET", "/mixes") == {"mixes": [saved]}


def test_a_player_has_room_for_so_many_mixes(ada, bob, monkeypatch):
    monkeypatch.setattr(mixes, "MOST_MIXES", 2)
    first, _ = (ada.ok("POST", "/mixes", {**SUNDAY, "name": name}) for name in "AB")
    assert refusal(ada.call("POST", "/mixes", SUNDAY)) == (409, "too_many_mixes")
    bob.ok("POST", "/mixes", SUNDAY)
    ada.ok("DELETE", f"/mixes/{first['id']}")
    ada.ok("POST", "/mixes", SUNDAY)


def test_mixes_go_with_their_player(api, ada):
    saved = ada.ok("POST", "/mixes", SUNDAY)
    ada.ok("DELETE", "/players/me")
    assert refusal(api.stranger.call("GET", f"/mixes/{saved['id']}")) == (404, "unknown_mix")


def test_terms_are_checked_when_a_lobby_is_made_changed_and_started(ada):
    body = {"preset": "europe-big-cities", "options": {"long_tickets_dealt": 1}}
    assert refusal(ada.call("POST", "/games", body)) == (422, "too_few_to_deal")

    game = ada.lobby("easy", "easy", long_tickets_dealt=2)
    before = ada.get(game)
    changed = ada.call("PATCH", f"/games/{game}", {"options": {"long_tickets_dealt": 3}})
    assert changed.json()["params"] == {"kind": "long", "each": 3, "players": 3, "needed": 9, "held": 6}
    assert ada.get(game) == before

    ada.ok("POST", f"/games/{game}/seats", {"bot": "easy"})
    assert refusal(ada.call("POST", f"/games/{game}/start")) == (422, "too_few_to_deal")
    ada.ok("PATCH", f"/games/{game}", {"options": {"long_tickets_dealt": 1}})
    ada.ok("POST", f"/games/{game}/start")
